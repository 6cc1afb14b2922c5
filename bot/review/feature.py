"""What the review hands the client."""

from bot.messaging.feature import Feature
from bot.review.buttons import BUTTONS

FEATURE = Feature(commands=[], buttons=BUTTONS)
