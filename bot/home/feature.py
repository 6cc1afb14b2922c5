"""What help hands the client."""

from bot.home.commands import checkup, overview
from bot.messaging.feature import Feature
from bot.messaging.options import anywhere, in_servers

FEATURE = Feature(
    commands=[anywhere(overview.show_help), in_servers(checkup.checkup)],
    buttons=[*overview.BUTTONS, *checkup.BUTTONS],
)
