"""What the calculators hand the client."""

from bot.calculators.commands.asking import BUTTONS, COMMANDS
from bot.calculators.commands.forms import FORMS
from bot.messaging.feature import Feature
from bot.messaging.options import anywhere

FEATURE = Feature(
    commands=[anywhere(command) for command in COMMANDS], buttons=BUTTONS, forms=FORMS
)
