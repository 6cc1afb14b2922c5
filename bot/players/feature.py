"""What the players hand the client."""

from bot.messaging.feature import Feature
from bot.messaging.options import in_servers
from bot.players.buttons import BUTTONS
from bot.players.commands import player
from bot.players.service.old_copies import removing_old_copies

FEATURE = Feature(
    commands=[in_servers(player.group)],
    buttons=BUTTONS,
    lifespan=removing_old_copies,
)
