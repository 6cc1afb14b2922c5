"""What the posts have told each player that they got, and what an action changes of it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from bot.reports.tags import tag
from bot.tournament.rules import books
from bot.tournament.rules.action import Action
from bot.tournament.rules.tournament import Tournament
from bot.words import listed, ordinal

Money = Callable[[int], str]


class Award(NamedTuple):
    """One player's place and money. `share` is a deal's, and is part of `prize` once placed."""

    place: int | None = None
    tied: bool = False
    prize: int = 0
    share: int | None = None
    bounties: int = 0

    @property
    def position(self) -> str:
        place = ordinal(self.place or 0)
        return f"tied for {place}" if self.tied else place


def awards(t: Tournament) -> dict[int, Award]:
    """Return each entrant's award, best first. A cancelled tournament has none."""
    if t.status == "cancelled":
        return {}
    shares, found = books.deal_shares(t), {}
    for player, result in books.results(t).items():
        placed = result.place is not None
        found[player] = Award(
            place=result.place,
            tied=placed and result.sharing > 1,
            prize=result.prize if placed else 0,
            share=shares.get(player),
            bounties=result.bounties,
        )
    return found


def out_line(player: int, award: Award, money: Money, by: Sequence[int] = ()) -> str:
    """Write the line that tells a player that they are out."""
    line = f"{tag(player)} is out{',' if award.tied else ' in'} {award.position}"
    if by:
        line += f", by {listed(map(tag, by))}"
    if award.prize:
        line += f", and wins {money(award.prize)}"
    return f"{line}."


def changes(action: Action, was: dict[int, Award], now: dict[int, Award]) -> list[str]:
    """List each change to an award that the action's own lines do not give, money first."""
    t, money = action.tournament, action.night.money
    about_money: list[str] = []
    about_places: list[str] = []
    nothing = Award()
    for player in {**now, **was}:
        old, new = was.get(player, nothing), now.get(player, nothing)
        if old == new or (t.status == "finished" and new.place and not old.place):
            continue  # the results table gives the places that were decided last
        told = player in action.told
        if player not in now:
            if old.place and player not in t.entries and not told:
                about_places.append(f"{tag(player)} is no longer entered.")
            about_money += _taken_back(player, old, money)
            continue
        said = action.placed.get(player, 0) == new.place and not (old.prize or new.prize)
        if not said and (line := _place_line(player, old, new, money, told)):
            (about_money if old.prize or new.prize else about_places).append(line)
            if not old.place:
                action.announced.out.append(player)
        about_money += _other_money(player, old, new, money, told)
    return [*about_money, " ".join(about_places)] if about_places else about_money


def _taken_back(player: int, old: Award, money: Money) -> Iterator[str]:
    if prize := old.prize or old.share:
        yield f"{tag(player)} no longer wins {money(prize)}."
    if old.bounties:
        yield f"{tag(player)} no longer has {money(old.bounties)} in bounties."


def _place_line(player: int, old: Award, new: Award, money: Money, told: bool) -> str | None:
    name = tag(player)
    if not old.place:
        return out_line(player, new, money) if new.place and not told else None
    if not new.place:
        if old.prize and new.share is None:
            return f"{name} is still in, and no longer wins {money(old.prize)}."
        return None if told else f"{name} is still in."
    if new.prize != old.prize:
        verb = "is still" if new.position == old.position else "is now"
        wins = money(new.prize) if new.prize else "nothing"
        instead = f" instead of {money(old.prize)}" if old.prize else ""
        return f"{name} {verb} {new.position}, and wins {wins}{instead}."
    if new.position == old.position:
        return None
    still_wins = f", and still wins {money(new.prize)}" if new.prize else ""
    return f"{name} is now {new.position}{still_wins}."


def _other_money(player: int, old: Award, new: Award, money: Money, told: bool) -> Iterator[str]:
    name = tag(player)
    if not new.place and (new.share != old.share or (old.place and new.share is not None)):
        if new.share is None:
            yield f"{name} no longer has a deal share of {money(old.share or 0)}."
        elif old.share not in (None, new.share):
            yield f"{name}'s deal share is now {money(new.share)}, not {money(old.share or 0)}."
        elif old.place or not told:
            yield f"{name}'s deal share is {money(new.share)}."
    collected = told and not old.place and new.bounties > old.bounties
    if new.bounties != old.bounties and not collected:
        yield f"{name}'s bounties now come to {money(new.bounties)}, not {money(old.bounties)}."
