"""The menu that leads to each calculator's form."""

from bot.reports.press import OpenForm, menu_of

TITLES = {
    "icm": "Deal: what each stack is worth",
    "equity": "Who wins this hand?",
    "potodds": "Pot odds: call or fold?",
    "outs": "Outs: will my draw come in?",
    "shove": "Short stack: all-in or fold?",
    "sidepots": "Side pots",
    "payouts": "Payouts from a pool",
    "blinds": "Plan the blinds",
    "pressure": "My stack in big blinds",
    "riskpremium": "Call an all-in for prize money?",
    "bubble": "Bubble factors",
    "mdf": "How often to defend or bluff",
    "icmfile": "ICM from a spreadsheet",
}

CALCULATOR_MENU = menu_of(
    "Calculators", [OpenForm(name).button(title) for name, title in TITLES.items()]
)
