"""Make .venv and install the project in it, unless it already matches pyproject.toml."""

import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"


def install(extra):
    wanted = str(ROOT).encode() + (ROOT / "pyproject.toml").read_bytes()
    stamp = VENV / ("installed-" + extra)
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    print("Installing tourneybot into .venv (first use only)...", file=sys.stderr)
    if not (VENV / "bin" / "pip").exists():
        venv.create(VENV, with_pip=True, symlinks=True)
    pip = [VENV / "bin" / "python", "-m", "pip", "--disable-pip-version-check"]
    if subprocess.call([*pip, "install", "-q", "-e", f"{ROOT}[{extra}]"], stdout=sys.stderr):
        sys.exit("The install failed; see pip's message above.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 - this runs before any version is enforced
        sys.exit("tourneybot needs Python 3.11 or newer. Name one with PYTHON=python3.12.")
    install(sys.argv[1])
