"""What cash games hand the client."""

from bot.cash.buttons import BUTTONS
from bot.cash.commands import cash, either, reading
from bot.cash.service.records import CashRecords
from bot.cash.service.sheets import CASH_GAMES
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(cash.group), *map(in_servers, either.COMMANDS)],
    subjects=[CASH_GAMES],
    records=CashRecords(),
    subcommands={
        "cash": [
            *reading.COMMANDS,
        ],
    },
    buttons=[
        *BUTTONS,
        *reading.BUTTONS,
    ],
    forms=[
        *cash.FORMS,
    ],
)
