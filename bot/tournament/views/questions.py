"""What only the room can answer. It is worked out from the seating, so it is never out of date."""

from bot.reports.report import Button, Controls, Menu, Report, in_rows
from bot.reports.tags import Namer
from bot.tournament.rules import floor
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from tourney_math import seating


def room_questions(action: Action, name: Namer) -> Report:
    night, t = action.night, action.tournament
    if t.status != "running":
        return Report()
    room, lines, buttons = t.room(), [], []
    if transfer := seating.next_transfer(room):
        giving, getting = transfer
        need = f"Table {giving} must send a player to table {getting}."
        if t.rules.mover == "big-blind":
            lines.append(f"{need} Table {giving}: who is due the big blind?")
            buttons += [
                Button(name(player), f"big-blind:{night.id}:{night.step}:{player}", "main")
                for player in room.at[giving].values()
            ]
        else:
            lines.append(need)
            buttons.append(Button("Balance", f"balance:{night.id}", "main"))
    if table := room.can_close:
        waiting = floor.breaks_wait(night, action.now) and t.rules.breaks == "auto"
        why = " It stays open in case players come back." if waiting else ""
        lines.append(f"Table {table} could break now.{why}")
        buttons.append(Button(f"Break table {table}", f"break:{night.id}:{night.step}:{table}"))
    return Report(blocks=lines, controls=in_rows(buttons))


def seat_choice(night: Night, player: int) -> Report:
    room = night.tournament.room()
    table, own = room.seated[player]
    seats, press = sorted([own, *room.free(table)]), f"sit:{night.id}:{player}:{table}"
    controls: Controls = [Button(f"Seat {seat}", f"{press}:{seat}", "go") for seat in seats]
    if len(seats) > 5:  # the next question may need all the other rows
        controls = Menu("The seat taken", press, [(f"Seat {seat}", str(seat)) for seat in seats])
    return Report(controls=[controls])
