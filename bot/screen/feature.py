"""What the screen hands the client."""

from bot.messaging.feature import Feature
from bot.screen.commands import FORMS, screen
from bot.screen.web.serving import serving

FEATURE = Feature(commands=[], subcommands={"clock": [screen]}, forms=FORMS, lifespan=serving)
