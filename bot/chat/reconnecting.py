"""How long a shard waits before it tries the gateway again."""

from time import monotonic

from discord.backoff import ExponentialBackoff

LONGEST_WAIT = 30
BETWEEN_LOGINS = 90  # 960 a day; at 1,000 Discord resets the token


class GatewayBackoff(ExponentialBackoff[bool]):
    """One shard's waits. A try that never reaches Discord is no login, so those can be frequent."""

    def __init__(self, shard_count: int) -> None:
        super().__init__()
        self._between_logins = BETWEEN_LOGINS * shard_count  # all shards share the day's logins
        self._next_login = 0.0

    def note_login(self) -> None:
        self._next_login = monotonic() + self._between_logins

    def delay(self) -> float:
        return max(min(super().delay(), LONGEST_WAIT), self._next_login - monotonic())
