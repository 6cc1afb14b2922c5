"""What the league hands the client."""

from bot.league.buttons import BUTTONS
from bot.league.commands import forms, league, paying, reading
from bot.league.service.dues_books import DuesRecords
from bot.league.service.posts import RESULTS
from bot.league.store.records import LeagueRecords
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(league.group)],
    buttons=[*BUTTONS, *reading.BUTTONS, *forms.BUTTONS, *paying.BUTTONS],
    forms=[*forms.FORMS, *paying.FORMS],
    subjects=[RESULTS],
    records=LeagueRecords(),
)
# Listed between the league and the ledger, so that a merge finds the results already moved.
DUES = Feature(commands=[], records=DuesRecords())
