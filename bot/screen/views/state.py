"""A night as the page gets it. Whoever has the link sees this: no ids, debts or votes.

Nothing here depends on the time. The page works out the level from the clock's stored reading,
as the bot does, so it goes on counting while it is out of touch.
"""

from typing import Any

from bot.screen.rules import Move, Scene, moves
from bot.screen.views.names import endings
from bot.tournament.rules import books, targets
from bot.tournament.rules.clock import Clock
from bot.tournament.rules.night import Night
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
    return shown | {
        "left": len(t.left),
        "average": round(books.chips_in_play(t) / len(t.left)) if t.left else t.rules.chips,
        "closed": t.closed,
        "deal": bool(t.dealt),
        "payouts": _payouts(night, names),
        "clock": _clock(night.clock),
        "online": t.online,
        "tables": _tables(night, names),
        "unseated": sorted((names[e.player] for e in t.left if not e.seat), key=str.casefold),
        "moves": [_move(move, names) for move in moves(scene.earlier, t)],
        "call": _call(night),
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


def _tables(night: Night, names: dict[int, str]) -> list[Json]:
    tables: dict[int, list[Json]] = {}
    for player, seat in sorted(night.tournament.seated.items(), key=lambda seated: seated[1]):
        tables.setdefault(seat.table, []).append({"seat": seat.seat, "name": names[player]})
    return [{"number": number, "seats": seats} for number, seats in tables.items()]


def _move(move: Move, names: dict[int, str]) -> Json:
    seat = "any free seat" if move.choosing else f"seat {move.destination.seat}"
    if move.back:
        origin = f"goes back from {move.origin}" if move.origin else "is back in"
    else:
        origin = f"from {move.origin}" if move.origin else "joins"
    return {
        "name": names[move.player],
        "from": origin,
        "to": f"Table {move.destination.table}, {seat}",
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
        assert result.place
        place, won = ordinal(result.place), result.prize + result.bounties
        found.append(
            {
                "place": f"={place}" if result.sharing > 1 else place,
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
