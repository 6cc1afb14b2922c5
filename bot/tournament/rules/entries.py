"""Getting in: sign-up, late entries, rebuys, add-ons and re-entries."""

from collections.abc import Sequence

from bot.players.rules.house import require_director
from bot.players.rules.names import Player
from bot.refusal import NeedsDirector, Refusal
from bot.reports.report import Report
from bot.reports.tags import tag
from bot.tournament.rules import books, floor
from bot.tournament.rules.action import Action, AskFirst
from bot.tournament.rules.awards import awards
from bot.tournament.rules.settings import MAX_PLAYERS
from bot.tournament.rules.tournament import Entry, Tournament
from bot.words import count, listed

_NAMESAKE = "Give a namesake an initial."


def join(action: Action) -> None:
    """Enter the actor in the tournament."""
    assert action.actor is not None
    me = action.night.players[action.actor]
    if me.id in action.tournament.entries:
        action.require_stage("signup", "running")
        if action.tournament.entries[me.id].out is None:
            raise Refusal("You have already joined.", "" if action.tournament.online else "/seats")
    if refusal := _second_entry(action, me):
        raise refusal
    if action.tournament.final:
        action.require_stage("signup", "running")
        raise NeedsDirector(
            "The final is for those who qualified, and a director enters anyone else.",
            f"/tourney add players: {me.name}",
        )
    _enter(action, [me])


def add(action: Action, players: Sequence[Player]) -> None:
    """Enter the players that a director names."""
    action.require("add players", "signup", "running")
    if not players:
        raise Refusal("Name at least one player.", "/tourney add players: Al, Bea, @Cy")
    new: dict[int, Player] = {}
    skipped: list[Refusal] = []
    for player in players:
        if player.id in new:
            action.asides.append(f"{player.name} is listed twice, and entered once. {_NAMESAKE}")
        elif refusal := _second_entry(action, player):
            skipped.append(refusal)
        else:
            new[player.id] = player
    if not new:
        raise skipped[0]
    action.asides += map(str, skipped)
    _enter(action, list(new.values()))


def admit(action: Action, player: Player) -> Entry:
    """Make a new entry with no seat yet."""
    t = action.tournament
    if refusal := _second_entry(action, player):
        raise refusal
    action.require_open()
    require_field_size(len(t.entries) + 1)
    action.night.players[player.id] = player
    t.entries[player.id] = Entry(player=player.id)
    return t.entries[player.id]


def prize_won(t: Tournament) -> bool:
    return t.prize_told or any(award.prize for award in awards(t).values())


def guard_prizes(action: Action, question: str) -> None:
    """Once anyone has been told of a prize, let only a director enter a player, and ask first."""
    if prize_won(action.tournament):
        action.require_open()
        require_director(action.director, "enter a player now that a prize has been won")
        action.ask_first = AskFirst(Report(lead=question), "Yes, enter")


def _second_entry(action: Action, player: Player) -> Refusal | None:
    """Return why the player cannot enter, if they have done so before."""
    night = action.night
    if player.account and night.was_forgotten(player.account):
        return Refusal(f"{player.name} entered tonight before being forgotten, so has an entry.")
    if not (entry := night.tournament.entries.get(player.id)):
        return None
    if entry.out is None:
        return Refusal(f"{action.name(entry)} is already entered. {_NAMESAKE}")
    return NeedsDirector(
        f"{action.name(entry)} has played and is out.", f"/reenter player: {player.name}"
    )


def require_field_size(players: int) -> None:
    """Refuse more players than a tournament holds."""
    if players > MAX_PLAYERS:
        raise Refusal(f"A tournament holds {MAX_PLAYERS} players at most; that makes {players:,}.")


def leave(action: Action) -> None:
    """Withdraw the actor, which is allowed only before play starts."""
    action.require_stage("signup", "running")
    entry = action.own_entry()
    if action.tournament.status == "running":
        raise Refusal(
            "Play has started. Report your bust, or ask a director to remove you.", "/bust"
        )
    withdraw(action, entry, "leaves")


def remove(action: Action, who: str) -> None:
    """Remove a player as though they had never entered: their money leaves the pool."""
    action.require("remove players", "signup", "running", "finished")
    t, entry = action.tournament, action.night.entry(who)
    if t.dealt:
        raise Refusal("A deal has shared out the pool, so nobody can be removed now.", "/undo")
    if t.status != "signup" and (t.left == [entry] or len(t.entries) == 2):
        raise Refusal(f"Without {action.name(entry)} there is no game left.", "/tourney cancel")
    withdraw(action, entry, "is removed")


def drop_double(action: Action, member: int, guest: int) -> int:
    """Take out the spare entry of one person who was entered twice, and return whose it was."""
    t = action.tournament
    winners = t.stacks_won()
    for entry in (t.entries[member], t.entries[guest]):
        unplayed = entry.out is None and entry.stacks_bought == 1 and entry.player not in winners
        if unplayed and not t.dealt and (t.status == "signup" or len(t.left) > 2):
            action.topics.add("merged")
            t.entries[guest if entry.player == member else member].take_over(entry)
            withdraw(action, entry, "was entered twice, and now has one entry")
            cost = books.paid(t, entry)
            refund = f"Their second {action.night.money(cost)} comes off the books."
            lead = f"{tag(member)} is entered twice. Take the spare entry out, for good?"
            question = Report(lead=lead, blocks=[refund] if cost else [])
            action.ask_first = AskFirst(question, "Yes, one entry")
            return entry.player
    raise Refusal(
        "Both have played tonight. If one entry was a mistake, remove it first.", "/tourney remove"
    )


def seat_late(action: Action, entries: Sequence[Entry]) -> None:
    """Seat players who enter during play, and balance the tables."""
    with floor.moving(action):
        floor.find_seats(action, entries)
        floor.balance(action)


def _enter(action: Action, players: Sequence[Player]) -> None:
    action.require_stage("signup", "running")
    t, names = action.tournament, listed(tag(player.id) for player in players)
    guard_prizes(action, f"Enter {names}?")
    entries = [admit(action, player) for player in players]
    floor.require_room(t, len(t.left))
    entered = f"{names} {'is' if len(players) == 1 else 'are'} in"
    action.summary = f"{entered}."
    action.say(f"{entered}: {count(len(t.entries), 'player')}.")
    if t.status == "running":
        seat_late(action, entries)
    else:
        action.topics.add("quiet")


def withdraw(action: Action, entry: Entry, verb: str, *, settle: bool = True) -> None:
    """Take an entry out. Without `settle`, the tables wait for someone to take its place."""
    t = action.tournament
    cost = books.paid(t, entry)
    t.withdraw(entry.player)
    if t.final:
        t.final.dropped_out.append(entry.player)
    action.summary = f"{tag(entry.player)} {verb}."
    action.told.add(entry.player)
    action.say(f"{tag(entry.player)} {verb}: {count(len(t.entries), 'player')}.")
    if t.status == "signup" and not t.final:
        action.topics.add("quiet")
    elif cost:
        action.say(f"Their {action.night.money(cost)} is taken off the books.")
    if settle:
        with floor.moving(action):
            floor.settle(action)
