"""What the league hands the client."""

from bot.league.buttons import BUTTONS
from bot.league.commands import forms, league, reading
from bot.league.service.posts import RESULTS
from bot.league.store.records import LeagueRecords
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(league.group)],
    buttons=[*BUTTONS, *reading.BUTTONS, *forms.BUTTONS],
    forms=forms.FORMS,
    subjects=[RESULTS],
    records=LeagueRecords(),
)
