"""A night as the page gets it. Whoever has the link sees this: no ids, debts or votes.

The page works out the level from the clock's stored reading, as the bot does, so it goes on
counting while it is out of touch.
"""

from typing import Any

from bot.screen.rules import Scene, news
from bot.screen.views.names import endings
from bot.tournament.rules import books, moments, targets
from bot.tournament.rules.announced import Sent
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.night import Night
from bot.tournament.rules.tournament import Entry
from bot.words import listed, ordinal, shortened
from tourney_math import seating

Json = dict[str, Any]

TARGET_LETTERS = 20  # that fit in the heading


def state(scene: Scene) -> Json:
    """Describe all that the page shows."""
    night = scene.night
    if not night:
        return _idle("No tournament yet", "This screen shows the channel's next one.")
    t = night.tournament
    if night.channel != scene.channel:
        moved = "This tournament has moved to another channel."
        return _idle(t.rules.name, f"{moved} Run /clock screen there for its link.")
    if t.status == "cancelled":
        return _idle(t.rules.name, "This tournament was cancelled.")
    names = night.names()
    shown = {
        "stage": t.status,
        "name": t.rules.name,
        "entered": len(t.entries),
        "endings": list(endings(names[player] for player in t.entries).items()),
        "pool": night.money(books.pool(t)) if books.pool(t) else "",
    }
    if held := books.held_back(t):
        shown["held"] = night.money(held)
    if night.target_worth and (standing := targets.standing(t)):
        shown["target"] = shortened(listed(names[player] for player in standing), TARGET_LETTERS)
    if t.status == "finished":
        return shown | {"results": _results(night, names)}
    latest = news(night, scene.said, scene.now)
    return shown | {
        "left": len(t.left),
        "average": round(books.chips_in_play(t) / len(t.left)) if t.left else t.rules.chips,
        "closed": t.closed,
        "deal": bool(t.dealt),
        "payouts": _payouts(night, names),
        "clock": _clock(night.clock),
        "online": t.online,
        "tables": _tables(night, names, latest.buttons),
        "unseated": sorted((names[e.player] for e in t.left if not e.seat), key=str.casefold),
        "moves": [_move(t.entries[p], sent, names) for p, sent in latest.moves.items()],
        "call": _call(night),
        "prices": _prices(night) if night.entries_open(scene.now) else [],
        "out": _just_out(night, names, latest.out),
        "bubble": "On the bubble" if moments.on_the_bubble(t, len(books.payouts(t))) else "",
    }


def _idle(name: str, message: str) -> Json:
    return {"stage": "idle", "name": name, "message": message}


def _clock(clock: Clock) -> Json:
    levels = [
        {
            "number": clock.number(index),
            "seconds": level.minutes * 60,
            "small": level.small,
            "big": level.big,
            "ante": level.ante,
            "colourUp": listed(f"{chip:,}s" for chip in level.colour_up),
        }
        for index, level in enumerate(clock.levels)
    ]
    closed = (index for index in range(len(levels) + 1) if clock.closes_entries(index))
    return {
        "state": clock.state,
        "levels": levels,
        "index": clock.reading.index,
        "secondsLeft": clock.reading.seconds_left,
        "takenAt": clock.taken_at.timestamp() if clock.taken_at else None,
        "closeAfter": clock.close_after,
        "closedFrom": next(closed, None),
    }


def _payouts(night: Night, names: dict[int, str]) -> list[Json]:
    """List the prizes yet to be won: by place, or by player after a deal."""
    t = night.tournament
    prizes = [(ordinal(place), prize) for place, prize in enumerate(books.prizes_left(t), 1)]
    if t.dealt:
        shares = [(names[player], share) for player, share in books.deal_shares(t).items()]
        shares.sort(key=lambda share: share[1], reverse=True)
        prizes = [("To play for", prize) for _, prize in prizes[:1]] + shares
    return [{"label": label, "prize": night.money(prize)} for label, prize in prizes]


def _prices(night: Night) -> list[Json]:
    """List what can be bought, each at all that it costs."""
    rules = night.tournament.rules
    optional = rules.bounty if rules.optional_bounty else 0
    prices = {
        "Buy-in": sum(books.entry_prices(rules).values()) - optional or None,
        "Optional bounty": optional or None,
        "Rebuy": None if rules.rebuy is None else books.rebuy_price(rules),
        "Add-on": rules.addon,
        "Re-entry": books.reentry_price(rules, Entry(player=0)) if rules.reentry else None,
    }
    return [
        {"label": label, "price": night.money(cents) if cents else "Free"}
        for label, cents in prices.items()
        if cents is not None
    ]


def _just_out(night: Night, names: dict[int, str], players: list[int]) -> list[Json]:
    """Give these players' places and prizes as they now stand, best first."""
    results = books.results(night.tournament) if players else {}
    return [
        {"name": names[p], "place": _place(r), "won": night.money(r.prize) if r.prize else ""}
        for p, r in results.items()
        if p in players
    ]


def _place(result: books.Result) -> str:
    assert result.place
    return f"={ordinal(result.place)}" if result.sharing > 1 else ordinal(result.place)


def _tables(night: Night, names: dict[int, str], buttons: dict[int, int]) -> list[Json]:
    tables: dict[int, list[Json]] = {}
    for player, seat in sorted(night.tournament.seated.items(), key=lambda seated: seated[1]):
        tables.setdefault(seat.table, []).append({"seat": seat.seat, "name": names[player]})
    return [{"number": n, "seats": seats, "button": buttons.get(n)} for n, seats in tables.items()]


def _move(entry: Entry, sent: Sent, names: dict[int, str]) -> Json:
    """Show a move as it was said, but to the seat that the player may since have picked."""
    assert entry.seat
    seat = "any free seat" if entry.choosing else f"seat {entry.seat.seat}"
    origin = f"table {sent.from_table}" + (f" seat {sent.from_seat}" if sent.from_seat else "")
    origins = {"moves": f"from {origin}", "goes back": f"goes back from {origin}"}
    return {
        "name": names[entry.player],
        "from": origins.get(sent.way, sent.way),
        "to": f"Table {entry.seat.table}, {seat}",
    }


def _call(night: Night) -> str:
    """Say which table must send a player, while nobody has been named."""
    t = night.tournament
    transfer = seating.next_transfer(t.room()) if t.status == "running" else None
    if not transfer:
        return ""
    giving, getting = transfer
    who = "the next big blind" if t.rules.mover == "big-blind" else "a player"
    return f"Table {giving}: send {who} to table {getting}"


def _results(night: Night, names: dict[int, str]) -> list[Json]:
    found = []
    for result in books.results(night.tournament).values():
        won = result.prize + result.bounties
        found.append(
            {
                "place": _place(result),
                "name": names[result.player],
                "won": night.money(won) if won else "",
                "note": _bounties_note(night, result.prize, result.bounties),
            }
        )
    return found


def _bounties_note(night: Night, prize: int, bounties: int) -> str:
    """Say how much of a player's winnings is bounties."""
    if not bounties:
        return ""
    return f"incl. {night.money(bounties)} in bounties" if prize else "in bounties"
