"""The settings that /tourney create and /tourney edit both take."""

from bot.options import Option
from bot.tournament.rules.tournament import Breaks, Mover
from tourney_math.payouts import Curve

RULE_OPTIONS = [
    Option(name, kind, help_text, required=False)
    for name, kind, help_text in (
        ("buy_in", str, "What each player puts in the pool: 20"),
        ("seats", int, "Seats a table, from 2 to 12; 9 at first"),
        ("tables", int, "The most tables you have; 0 for no limit"),
        ("chips", str, "The starting stack; 10k at first"),
        ("mover", Mover, "Who moves to balance the tables; big-blind at first"),
        ("breaks", Breaks, "Break a table as soon as it can be, or ask first"),
        ("fee", str, "Paid on top of the buy-in, and kept out of the pool"),
        ("bounty", str, "Paid on top of the buy-in, and won by knocking that player out"),
        ("rebuy", str, "The price of a rebuy, or free, or off"),
        ("rebuy_chips", str, "Chips for a rebuy; the starting stack at first"),
        ("max_rebuys", int, "The most rebuys for one player; 0 for no limit"),
        ("addon", str, "The price of an add-on, or free, or off"),
        ("addon_chips", str, "Chips for an add-on; the starting stack at first"),
        ("max_addons", int, "The most add-ons for one player; 1 at first, 0 for no limit"),
        ("reentry", bool, "Whether a busted player may enter again"),
        ("max_reentries", int, "The most re-entries for one player; 0 for no limit"),
        ("places", int, "Places paid; 0 to go by the number of players"),
        ("curve", Curve, "How steeply the prizes fall"),
        ("percentages", str, "Your own split in place of a curve: 50 30 20"),
        ("round_to", str, "Round prizes to notes of this size, such as 5"),
        ("min_cash", str, "The least that a paid place gets"),
        ("counts", bool, "Whether it counts for league points"),
    )
]
