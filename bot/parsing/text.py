"""Names and titles as people type them."""

import re
import unicodedata

from bot.refusal import Refusal
from bot.words import quoted

MAX_NAME = 40
MAX_TITLE = 60
MENTION = re.compile(r"<@!?(\d{1,19})>")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


def tidy(text: str) -> str:
    """Reduce text to one line of visible characters.

    Private-use ones go too, so nobody can type a tag.
    """
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Co", "Cs")).strip()


def clean_name(text: str) -> str:
    """Tidy a player's name, refusing one that is empty or too long."""
    name = tidy(text)
    if not name:
        raise Refusal("A name needs at least one visible character.")
    if len(name) > MAX_NAME:
        raise Refusal(f"{quoted(name)} has {len(name)} characters; a name may have {MAX_NAME}.")
    return name


def name_key(name: str) -> str:
    """Return a key that is equal for names that differ only in case or spacing."""
    return tidy(name).casefold()


def read_title(text: str) -> str:
    """Tidy a tournament's or season's name, refusing one that is empty or too long."""
    title = tidy(text)
    if not 1 <= len(title) <= MAX_TITLE:
        raise Refusal(
            f"A name needs 1 to {MAX_TITLE} characters, not {len(title)}.", "name: Friday"
        )
    return title
