"""Who sits where. Every function returns a plan as data and leaves the room as it was."""

from tourney_math.seating.balance import Mover, balance_tables, next_transfer, short_tables
from tourney_math.seating.breaks import BreakMode, break_spare_tables, break_table
from tourney_math.seating.draw import draw_seats, redraw_seats, seat_players
from tourney_math.seating.records import read_room
from tourney_math.seating.room import Dealer, Move, Plan, Room, Seat, Table

__all__ = [
    "BreakMode",
    "Dealer",
    "Move",
    "Mover",
    "Plan",
    "Room",
    "Seat",
    "Table",
    "balance_tables",
    "break_spare_tables",
    "break_table",
    "draw_seats",
    "next_transfer",
    "read_room",
    "redraw_seats",
    "seat_players",
    "short_tables",
]
