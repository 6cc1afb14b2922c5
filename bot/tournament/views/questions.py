"""What only the room can answer. It is worked out from the seating, so it is never out of date."""

from collections.abc import Sequence
from dataclasses import replace

from bot.players.rules.names import Namesakes, labels
from bot.players.views import namesakes
from bot.reports.report import Menu, Report, in_rows
from bot.reports.tags import Namer
from bot.tournament.rules import floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.views import presses
from bot.words import count
from tourney_math import seating


def room_questions(action: Action, name: Namer) -> Report:
    """Ask about any move or table break that is due."""
    night, t = action.night, action.tournament
    if t.status != "running" or t.online:
        return Report()
    room, lines, buttons = t.room(), [], []
    if transfer := seating.next_transfer(room):
        giving, getting = transfer
        need = f"Table {giving} must send a player to table {getting}."
        if t.rules.mover == "big-blind":
            lines.append(f"{need} Table {giving}: who is due the big blind?")
            buttons += [
                presses.SendBigBlind(night.id, night.step, player).button(name(player), "main")
                for player in room.at[giving].values()
            ]
        else:
            lines.append(need)
            buttons.append(presses.Balance(night.id).button("Balance", "main"))
    if table := room.can_close:
        waiting = floor.breaks_wait(night, action.now) and t.rules.breaks == "auto"
        why = " It stays open in case players come back." if waiting else ""
        lines.append(f"Table {table} could break now.{why}")
        buttons.append(
            presses.BreakTable(night.id, night.step, table).button(f"Break table {table}")
        )
    return Report(blocks=lines, controls=in_rows(buttons))


def seat_choice(night: Night, player: int) -> Report:
    """Offer a moved player the free seats at their new table."""
    room = night.tournament.room()
    table, own = room.seated[player]
    seats = sorted([own, *room.free(table)])
    if len(seats) > 5:  # the next question may need all the other rows
        choices = [(f"Seat {seat}", str(seat)) for seat in seats]
        menu = Menu("The seat taken", presses.TakeSeat(night.id, player, table).id, choices)
        return Report(controls=[menu])
    buttons = [
        presses.TakeSeat(night.id, player, table, seat).button(f"Seat {seat}", "go")
        for seat in seats
    ]
    return Report(controls=[buttons])


def who_is_who(night: Night, pairs: Sequence[Namesakes], name: Namer | None = None) -> Report:
    """Ask the directors about the first of these namesakes. The panel goes on to the rest."""
    if not pairs:
        return Report()
    member, guest = pairs[0].member, pairs[0].guest
    same = presses.SameEntrant(night.id, member.id, guest.id)
    asked = namesakes.question(pairs[0], name or labels([member, guest]).__getitem__, same)
    if len(pairs) == 1:
        return asked
    more = f"After that, the panel asks about {count(len(pairs) - 1, 'more name')}."
    return replace(asked, blocks=[*asked.blocks, more])


def needs_an_answer(action: Action) -> bool:
    """Return whether play waits on a question. A break that is only on offer does not count."""
    t = action.tournament
    if t.status != "running" or t.online:
        return False
    room = t.room()
    return bool(seating.next_transfer(room) or (room.can_close and t.rules.breaks == "ask"))
