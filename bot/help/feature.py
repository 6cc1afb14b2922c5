"""What help hands the client."""

from bot.help.commands import show_help
from bot.messaging.feature import Feature
from bot.messaging.options import anywhere

FEATURE = Feature(commands=[anywhere(show_help)])
