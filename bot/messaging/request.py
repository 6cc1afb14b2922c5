"""Who asks for something, where and when."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from bot.reports.report import Report
from bot.store.files import Store
from bot.store.records import Records


class Unconfirmed(Exception):
    """Nothing was changed, since the user must first agree to the effect that `report` shows."""

    def __init__(self, report: Report, yes: str) -> None:
        self.report, self.yes = report, yes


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
    # The effect that the user has been shown, and has agreed to.
    agreed: Report | None = None

    def directs(self, director_role: int | None) -> bool:
        """Say whether the member who asks is a director."""
        return self.manages_server or director_role in self.roles

    def require_agreement(self, effect: Report, yes: str) -> None:
        """Stop and ask, unless the user has agreed to this very effect. `yes` labels the button."""
        if effect != self.agreed:
            raise Unconfirmed(effect, yes)
