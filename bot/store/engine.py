"""What the store needs of the SQLite that Python came with."""

import sqlite3

from bot.refusal import Refusal


def require_recent_sqlite() -> None:
    """Refuse a SQLite that has no RETURNING."""
    if sqlite3.sqlite_version_info < (3, 35):
        raise Refusal(
            f"The bot needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}. "
            "Upgrade the system's SQLite, or install the bot on a Python that brings its own, "
            "such as one from uv or conda-forge."
        )
