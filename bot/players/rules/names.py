"""Players' names: telling namesakes apart, and finding the one that was typed."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from bot.parsing.text import MENTION, name_key
from bot.refusal import NeedsDirector, Refusal
from bot.words import count, listed, quoted

# Reads any name key as a name, then perhaps " #3", then perhaps " (guest, 3 nights)".
_LABEL = re.compile(
    r"(?P<name>.*?)"
    r"(?: #(?P<id>[0-9]{1,18}))?"
    r"(?: \((?=[^)])(?P<kind>guest|member)?(?:, )?(?:(?P<nights>[0-9][0-9,]{0,8}) nights?)?\))?"
)


@dataclass(frozen=True)
class Player:
    """A member or a guest. `account` is a Discord user's id; a guest has none.

    `nights` is how many league nights they have a result in.
    """

    id: int
    name: str
    account: int | None = None
    nights: int = field(default=0, compare=False)

    @property
    def numbered(self) -> str:
        """Return their name with their id, which fits nobody else."""
        return f"{self.name} #{self.id}"

    @property
    def kind(self) -> str:
        return "member" if self.account else "guest"

    @cached_property
    def key(self) -> str:
        """Return what namesakes have in common: the `name_key` of a name that is already tidy."""
        return self.name.strip().casefold()


@dataclass(frozen=True)
class Namesakes:
    """A member and a guest of one name, who may be one person."""

    member: Player
    guest: Player


def nobody(id: int) -> Player:
    """Return what is left of a player who has been forgotten."""
    return Player(id, f"Former player {id}")


def labels(players: Collection[Player]) -> dict[int, str]:
    """Return what to call each player, so that people and `find_player` can tell them apart."""
    named = defaultdict(list)
    for player in players:
        named[player.key].append(player)
    kinds = Counter((player.key, player.kind) for player in players)
    found = {}
    for player in players:
        namesakes, alike = len(named[player.key]), kinds[player.key, player.kind]
        if namesakes > 1:
            found[player.id] = _beside_namesakes(player, alike > 1, alike < namesakes)
        elif MENTION.fullmatch(player.key) or _reads_as_a_label(player.key, named):
            found[player.id] = player.numbered
        else:
            found[player.id] = player.name
    return found


def numbered_labels(players: Collection[Player]) -> dict[int, str]:
    """Return each player's name, with their id after it where another has the same.

    These are for sheets, as they do not change from one night to the next.
    """
    uses = Counter(player.key for player in players)
    return {p.id: p.name if uses[p.key] == 1 else p.numbered for p in players}


def base_name(typed: str) -> str:
    """Return the name key inside a label: `al` for `Al #3` and for `Al (guest)`."""
    return _read(name_key(typed))["name"]


def matching(typed: str, players: Collection[Player]) -> list[Player]:
    """Return the players whom a label, even an old one, or else a whole name fits.

    Only those whose name key is `base_name(typed)` or `name_key(typed)`, less any @, can fit.
    """
    return called(typed, players) or list(dict.fromkeys(_linked_since(name_key(typed), players)))


def called(typed: str, players: Collection[Player]) -> list[Player]:
    """Return the players whom a label or a whole name fits now. A guest's label fits no member."""
    key = name_key(typed)
    found = (
        _labelled(key, players)
        or [player for player in players if player.key == key]
        or [player for player in players if f"@{player.key}" == key]  # as a phone may send it
    )
    return list(dict.fromkeys(found))


def beginning_with(typed: str, players: Collection[Player]) -> list[Player]:
    """Return the players whose names begin with what was typed, less any @."""
    key = name_key(typed)
    return [p for p in players if key and p.key.startswith(key.removeprefix("@") or key)]


def find_player(
    typed: str, players: Collection[Player], among: str, asker: int | None = None
) -> Player:
    """Find a player by mention, label, whole name, `me`, or a beginning that fits only one.

    `among` words the refusal. `asker` is the account that `me` stands for.
    """
    if mention := MENTION.fullmatch(typed.strip()):
        for player in players:
            if player.account == int(mention[1]):
                return player
        raise Refusal(f"That member is not {among}.")
    key = name_key(typed)
    if asker and key in ("me", "@me") and not matching(typed, players):
        for player in players:
            if player.account == asker:
                return player
        raise Refusal(f"You are not {among}.")
    found = matching(typed, players) or beginning_with(typed, players)
    if not found:
        raise Refusal(f"Nobody called {quoted(typed)} is {among}. Pick a name from the list.")
    if len(found) > 1:
        names = labels(players)
        choices = [names[p.id] for p in found[:5]]
        if len(found) > 5:
            choices.append("others")
        raise Refusal(f"{quoted(typed)} could be {listed(choices, 'or')}. Say which one.")
    return found[0]


def require_free_name(name: str, others: Collection[Player]) -> None:
    """Refuse a new name that would be read as someone else."""
    if MENTION.fullmatch(name):
        raise Refusal("A name cannot be a mention. Type the name itself.")
    if any(other.key == name_key(name) for other in others):
        raise NeedsDirector(
            f"Another player is called {name}.", "/player merge", advice="If it is one person:"
        )
    if taken := matching(name, others):
        raise Refusal(f"{quoted(name)} would be read as {taken[0].name}. Choose another name.")


def known_name(kept: Player, gone: Player) -> str:
    """Return the name for two merged records.

    A member's is the one with more league nights, and the guest's on a tie.
    """
    if not kept.account:
        return kept.name
    if kept.nights == gone.nights:
        return kept.name if gone.account else gone.name
    return kept.name if kept.nights > gone.nights else gone.name


def _beside_namesakes(player: Player, kind_is_shared: bool, kinds_differ: bool) -> str:
    looks_odd = MENTION.fullmatch(player.key) or base_name(player.key) != player.key
    name = player.numbered if kind_is_shared or looks_odd else player.name
    details = []
    if kinds_differ:
        details.append(player.kind)
    if player.nights:
        details.append(count(player.nights, "night"))
    return f"{name} ({', '.join(details)})" if details else name


def _read(key: str) -> re.Match[str]:
    label = _LABEL.fullmatch(key)
    assert label  # every part but the name is optional
    return label


def _labelled(key: str, players: Collection[Player]) -> list[Player]:
    """Return the players whom a label fits. Its nights may be out of date, so they are ignored."""
    label = _read(key)
    named = [player for player in players if player.key == label["name"]]
    if label["id"]:
        return [player for player in named if player.id == int(label["id"])]
    return [player for player in named if player.kind == label["kind"]]


def _reads_as_a_label(key: str, named: Mapping[str, list[Player]]) -> bool:
    """Say whether a name, such as `al #3`, would be taken for the label of one of the players."""
    if "#" not in key and "(" not in key:
        return False
    return bool(_labelled(key, named.get(base_name(key), [])))


def _linked_since(key: str, players: Collection[Player]) -> list[Player]:
    """Return the members who may have been the guest of this label when it was shown."""
    label = _read(key)
    if label["kind"] != "guest" or label["id"]:
        return []
    nights = int((label["nights"] or "0").replace(",", ""))
    return [p for p in players if p.key == label["name"] and p.nights >= nights]
