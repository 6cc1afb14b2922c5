"""The buttons under a calculator's answer."""

from dataclasses import dataclass

from bot.reports.press import Press


@dataclass(frozen=True)
class Share(Press):
    """Post a private answer in the channel."""

    verb = "share"
    calculator: str


@dataclass(frozen=True)
class UseBlinds(Press):
    """Give the channel's clock the structure in this answer."""

    verb = "use-blinds"
