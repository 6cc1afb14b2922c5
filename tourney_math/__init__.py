"""Tournament poker math: sync and pure, with randomness as an argument. Money is integer cents."""

from tourney_math.blinds import Level, Structure, blind_structure
from tourney_math.cards.equity import Equities, hand_equities
from tourney_math.cards.pots import Pot, SidePots, side_pots
from tourney_math.chips import starting_stack
from tourney_math.deals import Deal, split_prizes
from tourney_math.errors import InvalidInput, TooManyPlayers
from tourney_math.icm import finish_probabilities, icm_cost, icm_equities
from tourney_math.money import apportion
from tourney_math.next_card import next_card_equity
from tourney_math.odds import Bluff, Draw, PotOdds, bluff_odds, draw_odds, pot_odds
from tourney_math.payouts import default_places, payout_amounts
from tourney_math.points import Showing, points_system, shared_points
from tourney_math.pressure import Pressure, stack_pressure
from tourney_math.push_fold.solver import Decision, PushFold, solve_push_fold
from tourney_math.risk import (
    AllIn,
    Payoffs,
    Showdown,
    all_in,
    all_in_showdown,
    bubble_grid,
    calling_range,
)
from tourney_math.seating import (
    Move,
    Plan,
    Room,
    Seat,
    Table,
    balance_tables,
    break_table,
    draw_seats,
    read_room,
    seat_players,
)
from tourney_math.settling import Transfer, settle_up
from tourney_math.weitzman import weitzman_equities, weitzman_finish_probabilities

__all__ = [
    "AllIn",
    "Bluff",
    "Deal",
    "Decision",
    "Draw",
    "Equities",
    "InvalidInput",
    "Level",
    "Move",
    "Payoffs",
    "Plan",
    "Pot",
    "PotOdds",
    "Pressure",
    "PushFold",
    "Room",
    "Seat",
    "Showdown",
    "Showing",
    "SidePots",
    "Structure",
    "Table",
    "TooManyPlayers",
    "Transfer",
    "all_in",
    "all_in_showdown",
    "apportion",
    "balance_tables",
    "blind_structure",
    "bluff_odds",
    "break_table",
    "bubble_grid",
    "calling_range",
    "default_places",
    "draw_odds",
    "draw_seats",
    "finish_probabilities",
    "hand_equities",
    "icm_cost",
    "icm_equities",
    "next_card_equity",
    "payout_amounts",
    "points_system",
    "pot_odds",
    "read_room",
    "seat_players",
    "settle_up",
    "shared_points",
    "side_pots",
    "solve_push_fold",
    "split_prizes",
    "stack_pressure",
    "starting_stack",
    "weitzman_equities",
    "weitzman_finish_probabilities",
]
