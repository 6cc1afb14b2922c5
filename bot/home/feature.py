"""What the front door hands the client."""

from bot.home.commands import checkup, poker, setup
from bot.home.forms import FORMS
from bot.messaging.feature import Feature
from bot.messaging.options import anywhere, in_servers

FEATURE = Feature(
    commands=[
        in_servers(poker.poker),
        anywhere(poker.show_help),
        in_servers(setup.setup),
        in_servers(checkup.checkup),
    ],
    buttons=[*poker.BUTTONS, *checkup.BUTTONS],
    forms=FORMS,
)
