"""What the tournament hands the client."""

from bot.messaging.feature import Feature
from bot.messaging.options import in_servers
from bot.tournament.buttons import busts, counts, deals, panel, seats, signup, targets
from bot.tournament.commands import clock, final, money, play, table, tourney
from bot.tournament.commands.forms import FORMS
from bot.tournament.service.posting import TOURNAMENTS
from bot.tournament.store.records import TournamentRecords

FEATURE = Feature(
    commands=[
        *map(in_servers, play.COMMANDS + money.COMMANDS),
        in_servers(tourney.group),
        in_servers(table.group),
        in_servers(clock.group),
    ],
    subcommands={"league": final.COMMANDS},
    buttons=signup.BUTTONS
    + busts.BUTTONS
    + seats.BUTTONS
    + targets.BUTTONS
    + deals.BUTTONS
    + counts.BUTTONS
    + panel.BUTTONS,
    forms=FORMS,
    subjects=[TOURNAMENTS],
    records=TournamentRecords(),
)
