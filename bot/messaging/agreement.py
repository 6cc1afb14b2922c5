"""A question, and the Yes that holds a handler to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from bot.refusal import Refusal
from bot.reports.report import Report
from bot.store.files import Db, Store

CHANGED = "Things have changed since I asked."


@dataclass(frozen=True)
class Confirmation:
    """What the user is shown, the label of its Yes, and the thing that it is `about`."""

    effect: Report
    yes: str
    about: object


class Unconfirmed(Exception):
    """Nothing was changed, since the user must first answer this question."""

    def __init__(self, question: Confirmation) -> None:
        self.question = question


@dataclass
class Agreement:
    """A Yes. It is `met` once the handler, run again, has come to the very same question."""

    question: Confirmation
    met: bool = False

    def require_met(self) -> None:
        if not self.met:
            raise Refusal(f"{CHANGED} I changed nothing. If you still want it, start again.")


@dataclass(frozen=True)
class HeldToAgreement:
    """The store after a Yes, which saves nothing until that is met.

    Run again, a handler may find another night or season, about which it has no doubt to raise.
    """

    store: Store
    agreement: Agreement

    def __getattr__(self, name: str) -> object:
        return getattr(self.store, name)

    @asynccontextmanager
    async def write(self, server: int) -> AsyncIterator[Db]:
        async with self.store.write(server) as db:
            yield db
            self.agreement.require_met()
