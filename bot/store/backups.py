"""Consistent copies of data files, also while the bot is writing to them."""

import logging
import sqlite3
from contextlib import closing
from datetime import datetime, timedelta
from pathlib import Path

log = logging.getLogger(__name__)

DAYS_KEPT = 30  # of a copy made before an upgrade


def copy_file(source: Path, target: Path) -> None:
    """Copy one data file.

    The copy takes its name only once it is whole and has passed SQLite's own check.
    """
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        with closing(sqlite3.connect(source)) as old, closing(sqlite3.connect(partial)) as new:
            old.backup(new, sleep=0.01)
            (verdict,) = new.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the file is damaged: {verdict}")
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def copy_all(data_dir: Path, target: Path) -> dict[str, str | None]:
    """Copy every server's file. Return each file's name, with why it failed, if it did."""
    target.mkdir(mode=0o700, parents=True, exist_ok=True)
    faults: dict[str, str | None] = {}
    for source in sorted(data_dir.glob("*.sqlite3")):
        try:
            copy_file(source, target / source.name)
            faults[source.name] = None
        except (sqlite3.Error, OSError) as error:
            faults[source.name] = str(error)
    return faults


def has_upgrade_copy(file: Path) -> bool:
    """Say whether a copy of this data file, made before an upgrade, lies beside it."""
    return bool(_upgrade_copies(file.parent, file.stem))


def remove_old_upgrade_copies(data_dir: Path, now: datetime) -> None:
    oldest = (now - timedelta(days=DAYS_KEPT)).timestamp()
    for copy in _upgrade_copies(data_dir, "[0-9]*"):
        try:
            if copy.stat().st_mtime <= oldest:
                copy.unlink()
        except FileNotFoundError:  # another shard's process was first
            continue
        except OSError as error:
            log.warning("An old copy could not be deleted: %s", error)


def _upgrade_copies(data_dir: Path, server: str) -> list[Path]:
    """List the copies, with any that a crash left unfinished."""
    endings = ("backup", "backup.partial")
    return [copy for end in endings for copy in data_dir.glob(f"{server}.v[0-9]*.{end}")]
