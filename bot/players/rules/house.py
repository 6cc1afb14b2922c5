"""What a server has chosen in /setup."""

from dataclasses import dataclass
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.refusal import NotAllowed


@dataclass(frozen=True)
class House:
    """A server's settings."""

    director_role: int | None = None
    currency: str = ""
    timezone: str = "UTC"
    zone_chosen: bool = False

    def local(self, moment: datetime) -> datetime:
        """Return the moment in the server's time zone."""
        return moment.astimezone(ZoneInfo(self.timezone))


def require_director(director: bool, to: str) -> None:
    """Refuse someone who is not a director. `to` is what they tried to do."""
    if not director:
        raise NotAllowed(
            f"Only a director can {to}. Directors have Manage Server or the director role."
        )
