"""Getting in: sign-up, late entries, rebuys, add-ons and re-entries."""

from collections.abc import Sequence

from bot.players.rules.names import Player
from bot.refusal import Refusal
from bot.reports.tags import tag
from bot.tournament.rules import books, floor
from bot.tournament.rules.tournament import MAX_PLAYERS, Entry
from bot.tournament.rules.turn import Turn
from bot.words import count, listed


def join(turn: Turn) -> None:
    assert turn.actor is not None
    me = turn.night.players[turn.actor]
    if me.id in turn.tournament.entries:
        turn.require_stage("signup", "running")
        if turn.tournament.entries[me.id].out is None:
            raise Refusal("You have already joined.", "/seats")
    _enter(turn, [me])
    for other in (turn.night.players[player] for player in turn.tournament.entries):
        if other.account is None and other.name.casefold() == me.name.casefold():
            turn.say(
                f"There is also a guest called {tag(other.id)}. If that is the same person, "
                "a director should /tourney remove one."
            )


def add(turn: Turn, players: Sequence[Player]) -> None:
    turn.require("add players", "signup", "running")
    if not players:
        raise Refusal("Name at least one player.", "/tourney add players: Al, Bea, @Cy")
    _enter(turn, players)


def admit(turn: Turn, player: Player) -> Entry:
    """A new entry with no seat yet."""
    t = turn.tournament
    turn.night.players[player.id] = player
    if entry := t.entries.get(player.id):
        if entry.out is None:
            raise Refusal(f"{turn.name(entry)} is already entered. Give a namesake an initial.")
        raise Refusal(
            f"{turn.name(entry)} has played and is out.", f"/reenter player: {player.name}"
        )
    turn.require_open()
    require_field_size(len(t.entries) + 1)
    t.entries[player.id] = Entry(player=player.id)
    return t.entries[player.id]


def require_field_size(players: int) -> None:
    if players > MAX_PLAYERS:
        raise Refusal(f"A tournament holds {MAX_PLAYERS} players at most; that makes {players:,}.")


def leave(turn: Turn) -> None:
    turn.require_stage("signup", "running")
    entry = turn.own_entry()
    if turn.tournament.status == "running":
        raise Refusal(
            "Play has started. Report your bust, or ask a director to remove you.", "/bust"
        )
    _withdraw(turn, entry, "leaves")


def remove(turn: Turn, who: str) -> None:
    """As though they had never entered: their money leaves the pool."""
    turn.require("remove players", "signup", "running", "finished")
    t, entry = turn.tournament, turn.night.entry(who)
    if t.dealt:
        raise Refusal("A deal has shared out the pool, so nobody can be removed now.", "/undo")
    if t.status != "signup" and (t.left == [entry] or len(t.entries) == 2):
        raise Refusal(f"Without {turn.name(entry)} there is no game left.", "/tourney cancel")
    _withdraw(turn, entry, "is removed")


def rebuy(turn: Turn, who: str | int, stacks_bought: int | None = None) -> None:
    rules = turn.tournament.rules
    _require_offer(turn, "rebuys", rules.rebuy is not None, "rebuy: 20")
    entry = turn.playing(who, stacks_bought)
    _require_under(turn, entry, entry.rebuys, rules.max_rebuys, "rebuy")
    entry.rebuys += 1
    _say_bought(turn, entry, "rebuys", rules.rebuy or 0)


def addon(turn: Turn, who: str | int, stacks_bought: int | None = None) -> None:
    rules = turn.tournament.rules
    _require_offer(turn, "add-ons", rules.addon is not None, "addon: 20")
    entry = turn.playing(who, stacks_bought)
    _require_under(turn, entry, entry.addons, rules.max_addons, "add-on")
    entry.addons += 1
    _say_bought(turn, entry, "takes an add-on", rules.addon or 0)


def reenter(turn: Turn, who: str | int, stacks_bought: int | None = None) -> None:
    rules = turn.tournament.rules
    _require_offer(turn, "re-entries", rules.reentry, "reentry: True")
    entry = turn.night.entry(who)
    if entry.out is None:
        raise Refusal(f"{turn.name(entry)} is still in. A re-entry comes after a bust.")
    turn.require_unchanged(entry, stacks_bought)
    _require_under(turn, entry, entry.entries - 1, rules.max_reentries, "re-entry")
    entry.out, entry.seat = None, None
    entry.entries += 1
    _say_bought(turn, entry, "re-enters", rules.buy_in + rules.fee + rules.bounty)
    seat_late(turn, [entry])


def can_rebuy(turn: Turn, entry: Entry) -> bool:
    rules = turn.tournament.rules
    return (
        rules.rebuy is not None and turn.entries_open and under_cap(entry.rebuys, rules.max_rebuys)
    )


def under_cap(taken: int, cap: int | None) -> bool:
    return cap is None or taken < cap


def seat_late(turn: Turn, entries: Sequence[Entry]) -> None:
    with floor.moving(turn):
        floor.find_seats(turn, entries)
        floor.balance(turn)


def _enter(turn: Turn, players: Sequence[Player]) -> None:
    turn.require_stage("signup", "running")
    t = turn.tournament
    entries = [admit(turn, player) for player in players]
    floor.require_room(t, len(t.left))
    names = listed(tag(player.id) for player in players)
    turn.say(
        f"{names} {'is' if len(players) == 1 else 'are'} in: {count(len(t.entries), 'player')}."
    )
    if t.status == "running":
        seat_late(turn, entries)


def _withdraw(turn: Turn, entry: Entry, verb: str) -> None:
    t = turn.tournament
    refund = books.paid(t, entry)
    del t.entries[entry.player]
    for other in t.entries.values():
        other.knocked_out_by = [None if by == entry.player else by for by in other.knocked_out_by]
    turn.say(f"{tag(entry.player)} {verb}: {count(len(t.entries), 'player')}.")
    if refund and t.status != "signup":
        turn.say(f"Their {turn.night.money(refund)} is taken off the books.")
    with floor.moving(turn):
        floor.settle(turn)


def _require_offer(turn: Turn, what: str, offered: bool, setting: str) -> None:
    turn.require(f"record {what}", "running")
    if not offered:
        raise Refusal(f"This tournament has no {what}.", f"/tourney edit {setting}")
    turn.require_open()


def _require_under(turn: Turn, entry: Entry, taken: int, cap: int | None, what: str) -> None:
    if not under_cap(taken, cap):
        raise Refusal(f"{turn.name(entry)} has reached the {what} limit of {cap}.")


def _say_bought(turn: Turn, entry: Entry, verb: str, price: int) -> None:
    money, pool = turn.night.money, books.pool(turn.tournament)
    cost = f" for {money(price)}. The pool is {money(pool)}" if price else ""
    turn.say(f"{tag(entry.player)} {verb}{cost}.")
