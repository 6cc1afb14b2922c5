"""What the screen hands the client."""

from bot.messaging.feature import Feature
from bot.screen.commands import screen
from bot.screen.web.serving import serving

FEATURE = Feature(commands=[], subcommands={"clock": [screen]}, lifespan=serving)
