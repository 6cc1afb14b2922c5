"""What a server has chosen in /setup."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.refusal import Refusal


@dataclass(frozen=True)
class House:
    director_role: int | None = None
    currency: str = ""
    timezone: str = "UTC"

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))


def require_director(director: bool, to: str) -> None:
    if not director:
        raise Refusal(
            f"Only a director can {to}. Directors have Manage Server or the role named in /setup.",
            "/setup director_role: @Directors",
        )
