"""One reading of an input, which is written only once a director has seen it and pressed Save."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.parsing.questions import Answers
from bot.reports.report import Report
from bot.review import store
from bot.store.files import Db


@dataclass(frozen=True)
class Effect:
    """What Save would do, and what to: `about` is as in `Request.require_agreement`."""

    report: Report
    about: object


class Unsaved(Exception):
    """Nothing was written, since a director must first review this effect."""

    def __init__(self, effect: Effect) -> None:
        self.effect = effect


class Draft(Answers):
    """The answers so far, and the effect on which Save was pressed, if it was.

    `shown` says that a review is already open, so that nothing may now go straight through.
    """

    def __init__(
        self, given: Mapping[str, str], agreed: Effect | None = None, *, shown: bool = False
    ) -> None:
        super().__init__(given)
        self.agreed, self.shown = agreed, shown

    async def require_saved(self, db: Db, report: Report, *, about: object) -> None:
        """Stop and show the report, unless Save was pressed on this very one.

        Call it last in the transaction that makes the change, which stopping takes back. So the
        review shows what the change really did, and Save checks everything afresh.
        """
        effect = Effect(report, about)
        if self.open or effect != self.agreed:
            raise Unsaved(effect)
        lasting = {key for key, question in self.asked.items() if question.remembered}
        if kept := {key: answer for key, answer in self.given.items() if key in lasting}:
            await store.remember(db, kept)
