"""Players' names: cleaning them, telling namesakes apart, and finding the one that was typed."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from bot.refusal import Refusal
from bot.words import listed, quoted

MAX_NAME = 40
MENTION = re.compile(r"<@!?(\d{1,19})>")

# Gives a player's name by id: the name itself, or `tag` for text that is to be stored.
Namer = Callable[[int], str]

_TAG = re.compile("\ue000(\\d+)\ue001")
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")


@dataclass(frozen=True)
class Player:
    """`account` is a Discord user's id; a guest has none."""

    id: int
    name: str
    account: int | None = None

    @property
    def numbered(self) -> str:
        """How they are shown, and can be typed, beside a namesake."""
        return f"{self.name} #{self.id}"


def tag(player: int) -> str:
    """Stands for a name in stored text, so that renaming or forgetting a player reaches it all."""
    return f"\ue000{player}\ue001"


def tagged(text: str) -> set[int]:
    return {int(player) for player in _TAG.findall(text)}


def untag(text: str, name: Namer) -> str:
    return _TAG.sub(lambda match: name(int(match[1])), text)


def tidy(text: str) -> str:
    """One line of visible characters. Private-use ones go too, so nobody can type a tag."""
    text = " ".join(_INVISIBLE.sub("", unicodedata.normalize("NFC", text)).split())
    return "".join(c for c in text if unicodedata.category(c) not in ("Cc", "Co", "Cs")).strip()


def clean_name(text: str) -> str:
    name = tidy(text)
    if not name:
        raise Refusal("A name needs at least one visible character.")
    if len(name) > MAX_NAME:
        raise Refusal(f"{quoted(name)} has {len(name)} characters; a name may have {MAX_NAME}.")
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case or spacing."""
    return tidy(name).casefold()


def labels(players: Collection[Player]) -> dict[int, str]:
    """Each player's name, with their id after it where another has the same."""
    uses = Counter(player.name.casefold() for player in players)
    return {p.id: p.name if uses[p.name.casefold()] == 1 else p.numbered for p in players}


def find_player(typed: str, players: Collection[Player], among: str) -> Player:
    """By mention, whole name, or a beginning that fits one player. `among` words the refusal."""
    if mention := MENTION.fullmatch(typed.strip()):
        for player in players:
            if player.account == int(mention[1]):
                return player
        raise Refusal(f"That member is not {among}.")
    key = name_key(typed)
    found = (
        [p for p in players if p.name.casefold() == key]
        or [p for p in players if p.numbered.casefold() == key]
        or [
            p for p in players if key and p.name.casefold().startswith(key.removeprefix("@") or key)
        ]
    )
    if not found:
        raise Refusal(f"Nobody called {quoted(typed)} is {among}. Pick a name from the list.")
    if len(found) > 1:
        names = labels(players)
        choices = [names[p.id] for p in found[:5]] + ["others"] * (len(found) > 5)
        raise Refusal(f"{quoted(typed)} could be {listed(choices, 'or')}. Say which one.")
    return found[0]
