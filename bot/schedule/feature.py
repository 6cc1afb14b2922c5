"""What the schedule hands the client."""

from bot.messaging.feature import Feature
from bot.messaging.options import in_servers
from bot.schedule.buttons import BUTTONS
from bot.schedule.commands.forms import FORMS
from bot.schedule.commands.planning import group
from bot.schedule.service.posting import SCHEDULED_NIGHTS
from bot.schedule.service.records import ScheduleRecords

FEATURE = Feature(
    commands=[in_servers(group)],
    buttons=BUTTONS,
    forms=FORMS,
    subjects=[SCHEDULED_NIGHTS],
    records=ScheduleRecords(),
)
