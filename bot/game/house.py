"""What a server has chosen in /setup."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo


@dataclass(frozen=True)
class House:
    director_role: int | None = None
    currency: str = ""
    timezone: str = "UTC"

    def local(self, moment: datetime) -> datetime:
        return moment.astimezone(ZoneInfo(self.timezone))
