"""What a calculator is. Its function's signature is the one description of its options."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.options import Option, options_of
from bot.parsing.left_out import LeftOut
from bot.reports.report import File, Report


@dataclass(frozen=True)
class Answer:
    """A calculator's result.

    `report` is the whole answer, and `brief` is what Discord shows first, if that is less.
    `figures` is for `--json`; `sheet` is every row, however few the report shows.
    `needs_range` names an option in which a range would settle the question.
    `cautions` could overturn it, so they stand straight after the lead of both reports.
    """

    report: Report
    figures: Mapping[str, object]
    sheet: File | None = None
    brief: Report | None = None
    needs_range: str = ""
    cautions: Sequence[str] = ()


@dataclass(frozen=True)
class Job:
    """Work too slow for the event loop. `cost` is in the units of `icm_cost`."""

    cost: float
    work: Callable[[], Answer]


@dataclass(frozen=True)
class Calculator:
    """One calculator, as both Discord and the terminal offer it.

    `read` takes the options as typed, and refuses what it cannot read before any slow work.
    """

    name: str
    summary: str
    options: tuple[Option, ...]
    function: Callable[..., Answer | Job]
    example: Mapping[str, object]
    private: bool
    has_sheet: bool

    def read(self, left_out: LeftOut | None = None, **typed: object) -> Answer | Job:
        """Read the options as typed. Doubts will follow the lead, and unused text come last."""
        left_out = left_out or LeftOut()
        if "left_out" in inspect.signature(self.function).parameters:
            typed["left_out"] = left_out

        def with_lines(report: Report, first: Sequence[str]) -> Report:
            unused = [line for line in left_out.lines() if line not in left_out.doubts]
            return replace(report, blocks=[*first, *left_out.doubts, *report.blocks, *unused])

        def noted(answer: Answer) -> Answer:
            brief = answer.brief and with_lines(answer.brief, answer.cautions)
            return replace(answer, report=with_lines(answer.report, answer.cautions), brief=brief)

        step = self.function(**typed)
        if isinstance(step, Job):
            return Job(step.cost, lambda: noted(step.work()))
        return noted(step)

    def answer(self, **typed: object) -> Answer:
        """Do all the work in this thread."""
        step = self.read(None, **typed)
        return step.work() if isinstance(step, Job) else step


def calculator(
    *, example: Mapping[str, object], private: bool = False, has_sheet: bool = False
) -> Callable[[Callable[..., Answer | Job]], Calculator]:
    """Make a `Calculator` of the decorated function.

    The docstring is the summary users see, and each parameter is `Annotated` with its help.
    """

    def describe(read: Callable[..., Answer | Job]) -> Calculator:
        options, summary = options_of(read), inspect.getdoc(read) or ""
        return Calculator(read.__name__, summary, options, read, example, private, has_sheet)

    return describe
