"""Who asks for something, where and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.messaging.agreement import Agreement, Confirmation, Unconfirmed
from bot.reports.report import Report
from bot.store.files import Store
from bot.store.records import Records


@dataclass(frozen=True)
class Request:
    """All that a service knows of the command or press that called it."""

    store: Store
    server: int
    channel: int
    account: int
    nickname: str
    manages_server: bool
    roles: frozenset[int]
    now: datetime
    # The id of the thing that a button or an option names; None for the channel's own.
    target: int | None = None
    # Every feature's rows, for a change that reaches beyond its own feature.
    records: Sequence[Records] = ()
    # The Yes that has the handler run again, if that is why it runs.
    agreed: Agreement | None = None

    def directs(self, director_role: int | None) -> bool:
        """Say whether the member who asks is a director."""
        return self.manages_server or director_role in self.roles

    def require_agreement(self, effect: Report, yes: str, *, about: object) -> None:
        """Stop and ask, unless the user has agreed to this very effect on this very thing.

        `yes` labels the button. `about` must differ for another thing, even of the same name, and
        once the thing has changed: an id with a step, say, or the record itself.
        """
        question = Confirmation(effect, yes, about)
        if not self.agreed or self.agreed.question != question:
            raise Unconfirmed(question)
        self.agreed.met = True
