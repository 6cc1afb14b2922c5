"""What help hands the client."""

from bot.help.commands.checkup import BUTTONS, checkup
from bot.help.commands.overview import show_help
from bot.messaging.feature import Feature
from bot.messaging.options import anywhere, in_servers

FEATURE = Feature(commands=[anywhere(show_help), in_servers(checkup)], buttons=BUTTONS)
