"""Each calculator as a form of its most used options, filled from the channel's night."""

from collections.abc import Mapping
from functools import partial

from bot.calculators.commands.solving import live_night
from bot.calculators.menu import TITLES
from bot.calculators.tonight import FROM_A_NIGHT, Prefill
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.replies import Interaction

_STACKS = Box("stacks", "Stacks", "Al 5k, Bea 3k, Cy 2k", long=True)
_PRIZES = Box("prizes", "Prizes left", "500 300 200")
_ROUND_TO = Box("round_to", "Round to", "5")
_POT = Box("pot", "Pot before the bet", "100")
_BET = Box("bet", "Bet", "50")
_BLINDS = Box("blinds", "Blinds", "100/200")
_HAND = Box("hand", "Your cards", "AhKh", help="AhKh is the ace and king of hearts")
_BOARD = Box("board", "Board", "Qh 7h 2c")
_OUTS = Box("outs", "Or your outs", "9", help="How many cards make your hand")

_BOXES = {
    "icm": [_STACKS, _PRIZES, _ROUND_TO, Box("play_for", "Leave for the winner", "50")],
    "equity": [
        Box("hands", "Hands", "AhKh vs QsQd", help="AhKh is the ace and king of hearts"),
        _BOARD,
    ],
    "potodds": [_POT, _BET, _HAND, _BOARD, _OUTS],
    "outs": [_HAND, _BOARD, Box("against", "Their cards or range", "QsQd")],
    "shove": [
        Box("stacks", "Your stack", "8bb"),
        Box("behind", "Players still to act", "3"),
        _BLINDS,
        _HAND,
    ],
    "sidepots": [
        Box("bets", "What each player put in", "Al 3k, Bea 8k, Cy 12k", long=True),
        Box("folded", "Put in by those who folded", "500, 200"),
    ],
    "payouts": [
        Box("pool", "Prize pool", "760"),
        Box("entrants", "Players", "19"),
        Box("places", "Places paid", "3"),
        Box("curve", "How steeply prizes fall", "Standard"),
        _ROUND_TO,
    ],
    "blinds": [
        Box("players", "Players", "9"),
        Box("chips", "Starting stack", "10k"),
        Box("hours", "Hours to play", "3.5"),
        Box("denominations", "Your chips", "25 100 500"),
        Box("ante", "Big-blind ante", "No"),
    ],
    "pressure": [
        Box("chips", "Your stack", "4k"),
        _BLINDS,
        Box("players", "Players at your table", "9"),
    ],
    "riskpremium": [
        Box("you", "Your stack", "3k", help="After blinds and antes"),
        Box("villain", "The all-in stack", "5k", help="Or their name, in a running night"),
        Box("others", "Everyone else's stacks", "2k 1.5k"),
        _PRIZES,
        _HAND,
    ],
    "bubble": [_STACKS, _PRIZES],
    "mdf": [_POT, _BET, Box("equity", "A bluff's chance if called", "20%")],
    "icmfile": [Box("file", "Spreadsheet", help="Columns: name and chips"), _PRIZES, _ROUND_TO],
}


async def _from_the_night(calculator: str, interaction: Interaction) -> Mapping[str, object]:
    action = await live_night(interaction)
    return Prefill(action).for_form(calculator) if action else {}


FORMS = [
    CommandForm(
        name,
        title,
        name,
        _BOXES[name],
        present=partial(_from_the_night, name),
        implied=FROM_A_NIGHT.get(name, ()),
    )
    for name, title in TITLES.items()
]
