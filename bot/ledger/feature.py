"""What the ledger hands the client."""

from bot.ledger.buttons import cashbox, settling
from bot.ledger.commands import balance
from bot.ledger.service.records import LedgerRecords
from bot.ledger.service.settling import SETTLEMENTS
from bot.messaging.feature import Feature
from bot.messaging.options import in_servers

FEATURE = Feature(
    commands=[in_servers(balance)],
    buttons=cashbox.BUTTONS + settling.BUTTONS,
    subjects=[SETTLEMENTS],
    records=LedgerRecords(),
)
