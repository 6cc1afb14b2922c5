"""The buttons under a calculator's answer. Each names its question by a ticket."""

from dataclasses import dataclass

from bot.reports.press import Press


@dataclass(frozen=True)
class Show(Press):
    """Show the whole of an answer, or its brief again."""

    verb = "details"
    ticket: str
    whole: bool = True


@dataclass(frozen=True)
class Share(Press):
    """Post a private answer in the channel, as it is shown."""

    verb = "publish"
    ticket: str
    whole: bool = False


@dataclass(frozen=True)
class PickRange(Press):
    """Ask the question again, with the range that was chosen in this option."""

    verb = "range"
    ticket: str
    option: str
    range: str = ""


@dataclass(frozen=True)
class UseBlinds(Press):
    """Give the channel's clock the structure in this answer."""

    verb = "set-blinds"
    ticket: str
