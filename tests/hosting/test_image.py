"""What .dockerignore lets into the image."""

from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).parents[2]
NEAR = ("bot", "tourney_math", "config", "data")


def let_in(folder):
    """Apply the patterns as Docker documents them: a folder takes all below it; the last wins."""
    kept = {path for name in NEAR for path in (folder / name).rglob("*")} | set(folder.iterdir())
    near, lines = set(kept), (ROOT / ".dockerignore").read_text().splitlines()
    for line in (line for line in lines if not line.startswith("#")):
        found = {path for path in near if matches(path.relative_to(folder), line.lstrip("!"))}
        kept = kept | found if line.startswith("!") else kept - found
    return {path for path in kept if path.is_file()}


def matches(path, pattern):
    names = path.parts if pattern.startswith("**/") else path.parts[:1]
    return any(fnmatch(name, pattern.removeprefix("**/")) for name in names)


def test_every_file_of_the_program_is_let_in():
    files = [path for name in ("bot", "tourney_math") for path in (ROOT / name).rglob("*.*")]
    files += [ROOT / "pyproject.toml", ROOT / "README.md"]
    assert {path for path in files if "__pycache__" not in path.parts} <= let_in(ROOT)


def test_secrets_and_data_are_kept_out_wherever_they_lie(tmp_path):
    for folder in (".", "config", "data", "bot", "bot/screen/web/files"):
        (tmp_path / folder).mkdir(parents=True, exist_ok=True)
        for name in (".env", "tourneybot.toml", "first-run.toml", "1.sqlite3", "1.v3.backup"):
            (tmp_path / folder / name).touch()
    assert not let_in(tmp_path)
