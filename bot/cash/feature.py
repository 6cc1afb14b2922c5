"""What cash games hand the client."""

from bot.cash.buttons import BUTTONS
from bot.cash.commands import cash, either, reading, recording
from bot.cash.service.records import CashRecords
from bot.cash.service.sheets import CASH_GAMES
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(cash.group), recording.FROM_A_MESSAGE, *map(in_servers, either.COMMANDS)],
    subjects=[CASH_GAMES],
    records=CashRecords(),
    subcommands={
        "cash": [
            recording.record,
            *reading.COMMANDS,
        ],
    },
    buttons=[
        *recording.BUTTONS,
        *BUTTONS,
        *reading.BUTTONS,
    ],
    forms=[
        recording.FORM,
        *cash.FORMS,
    ],
)
