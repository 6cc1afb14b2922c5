"""What cash games hand the client."""

from bot.cash.commands import cash, reading
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(cash.group)],
    subcommands={
        "cash": [
            *reading.COMMANDS,
        ],
    },
    buttons=[
        *reading.BUTTONS,
    ],
    forms=[
    ],
)
