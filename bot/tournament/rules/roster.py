"""Entering a sheet of players, with the seats and busts that it gives."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from bot.parsing.numbers import read_chips
from bot.players.rules.names import Player
from bot.refusal import Refusal
from bot.tournament.rules import books, busts, entries, floor, tables
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import ChipCount
from bot.tournament.rules.settings import SETTINGS
from bot.words import count
from tourney_math.seating import Seat


@dataclass(frozen=True)
class RosterEntry:
    """One row of a roster, with its name matched to a player."""

    row: int
    player: Player
    table: int | None = None
    seat: int | None = None
    out: bool = False
    place: int | None = None
    chips: str = ""


def take_roster(
    action: Action, listings: Sequence[RosterEntry], unusable: Sequence[tuple[int, str]]
) -> None:
    """Enter every row of a roster that can be used, and report the rest by number."""
    action.require("take a roster", "signup", "running")
    t, problems = action.tournament, list(unusable)
    entered, before = len(t.entries), t.seated
    if newcomers := {x.player.id for x in listings} - t.entries.keys():
        entries.guard_prizes(action, f"Enter {count(len(newcomers), 'new player')}?")
    usable: dict[int, RosterEntry] = {}
    for listing in listings:
        try:
            _enter(action, listing, usable)
            usable[listing.player.id] = listing
            if listing.seat and not (listing.table or listing.out or t.online):
                problems.append((listing.row, "It has a seat but no table, so a seat is drawn."))
        except Refusal as refusal:
            problems.append((listing.row, str(refusal)))
    with floor.moving(action, before):
        _mark_out(action, [listing for listing in usable.values() if listing.out])
        floor.require_room(t, len(t.left))
        if not t.online:
            placed = [x for x in usable.values() if x.table is not None and not x.out]
            problems += _seat(action, placed, before)
        if t.status == "running":
            floor.find_seats(action, [entry for entry in t.left if not entry.seat])
            floor.close_empty(action)
            if len(t.left) == 1:
                floor.finish(action)
    with_chips = [x for x in usable.values() if x.chips and not x.out]
    # Players who are out mean that the sheet is of a night in progress.
    if t.status == "signup" and len(t.left) == len(t.entries):
        problems += _give_stacks(action, with_chips)
    else:
        problems += _count_chips(action, with_chips)
    action.asides += [f"Row {row}: {why}" for row, why in sorted(problems)]
    if not usable:
        raise Refusal(" ".join(["No row could be used.", *action.asides[:10]]))
    summary = (
        f"Roster taken: {len(t.entries) - entered} new, {count(len(t.entries), 'player')} in all."
    )
    if problems:
        summary += f" {count(len(problems), 'row')} had a problem."
    action.lines.insert(0, summary)
    action.summary = "The roster is taken."


def _enter(action: Action, listing: RosterEntry, earlier: dict[int, RosterEntry]) -> None:
    if twin := earlier.get(listing.player.id):
        raise Refusal(f"{listing.player.name} is already on row {twin.row}.")
    entry = action.tournament.entries.get(listing.player.id) or entries.admit(
        action, listing.player
    )
    if entry.out is not None and not listing.out:
        raise Refusal(f"{listing.player.name} is already out.")


def _mark_out(action: Action, listings: Sequence[RosterEntry]) -> None:
    t = action.tournament
    going = [x for x in listings if t.entries[x.player.id].out is None]
    if going and len(going) == len(t.left):
        raise Refusal("That roster marks everyone out, which leaves no game.")
    going.sort(key=lambda listing: (listing.place is not None, -(listing.place or 0)))
    for _, tie in groupby(going, key=lambda listing: listing.place):
        busts.knock_out(t, [t.entries[listing.player.id] for listing in tie])
    if going:
        unordered = len([listing for listing in going if listing.place is None]) > 1
        advice = " Those with no place share one; /tourney fix can order them." if unordered else ""
        action.say(f"{count(len(going), 'player')} marked out.{advice}")


def _give_stacks(action: Action, listings: Sequence[RosterEntry]) -> list[tuple[int, str]]:
    """Set each player's own starting stack, and return the rows whose stack failed."""
    t, problems = action.tournament, []
    for listing in listings:
        entry = t.entries[listing.player.id]
        try:
            entry.chips = SETTINGS["chips"].read("chips", listing.chips)
            # It is also their count until they report another.
            stack = t.starting_stack(entry)
            action.night.counts[entry.player] = ChipCount(stack, action.now, entry.stacks_bought)
        except Refusal as refusal:
            problems.append((listing.row, f"{refusal} {listing.player.name} is in, without it."))
    if taken := len(listings) - len(problems):
        action.say(f"{count(taken, 'starting stack')} taken.")
    return problems


def _count_chips(action: Action, listings: Sequence[RosterEntry]) -> list[tuple[int, str]]:
    """Store the chip counts, and return the rows whose count failed."""
    t, problems = action.tournament, []
    in_play = books.chips_in_play(t)
    for listing in listings:
        entry = t.entries[listing.player.id]
        try:
            chips = read_chips(listing.chips, "chips")
            if not 0 < chips <= in_play:
                raise Refusal(f"A stack must be from 1 to the {in_play:,} chips in play.")
            action.night.counts[entry.player] = ChipCount(chips, action.now, entry.stacks_bought)
        except Refusal as refusal:
            problems.append((listing.row, f"{refusal} {listing.player.name} is in, uncounted."))
    if taken := len(listings) - len(problems):
        action.say(f"{count(taken, 'chip count')} taken.")
    return problems


def _seat(
    action: Action, listings: Sequence[RosterEntry], before: dict[int, Seat]
) -> list[tuple[int, str]]:
    """Seat players where the roster says, and return the rows that could not be followed.

    All stand up first, so that two players may swap; exact seats go before any-seat ones.
    """
    t, names, problems = action.tournament, action.night.names(), []
    for listing in listings:
        t.entries[listing.player.id].seat = None
    taken = set(t.seated.values())
    failed = []
    for listing in sorted(listings, key=lambda listing: listing.seat is None):
        entry, table = t.entries[listing.player.id], listing.table or 0
        own = before.get(entry.player)
        if own and own.table == table and own not in taken:
            entry.seat = own
        try:
            seat = tables.seat_at(action, entry, table, listing.seat, taken)
            if seat != entry.seat and seat in taken:
                raise Refusal(f"Someone else has {seat}.")
            entry.seat = seat
        except Refusal as refusal:
            problems.append(
                (listing.row, f"{refusal} {names[entry.player]} is in, at another seat.")
            )
            failed.append(entry)
        if entry.seat:
            taken.add(entry.seat)
    for entry in failed:
        if (own := before.get(entry.player)) and own not in taken:
            entry.seat = own
            taken.add(own)
    return problems
