"""Running under Docker, which restarts a bot at once, however it ended."""

import signal
import sys
import time
from collections.abc import Callable

from bot.chat.reconnecting import BETWEEN_LOGINS
from bot.refusal import Refusal
from bot.settings import Settings


def run_in_container(run: Callable[[], int]) -> int:
    """Run the bot. After a fault that no restart mends, say so and idle until stopped."""
    try:
        _interrupt_on_sigterm()
        try:
            return run()
        except Refusal as fault:
            _interrupt_on_sigterm()  # the event loop took the handler with it
            print(f"{fault}\nThe bot is not running. Mend that, then restart it.", file=sys.stderr)
            while True:
                time.sleep(3600)
    except KeyboardInterrupt:
        return 0


def space_out_starts(settings: Settings) -> None:
    """Wait until the last start is long enough ago for Discord's limit on logins.

    The time is kept in the data folder, so it also holds after a kill or in a new container.
    """
    stamp = settings.data_dir / f"shard-{min(settings.shard_ids or [0])}.started"
    gap = BETWEEN_LOGINS * settings.shard_count
    try:
        last = stamp.stat().st_mtime if stamp.exists() else 0
        wait = min(gap, last + gap - time.time())  # the clock may have been set back
        if wait > 0:
            print(f"Starting in {wait:.0f} seconds, as Discord limits logins.", file=sys.stderr)
            time.sleep(wait)
        stamp.touch(0o600)
    except OSError as error:
        raise Refusal(f"Cannot write {stamp}: {error.strerror}.") from None


def _interrupt_on_sigterm() -> None:
    signal.signal(signal.SIGTERM, signal.default_int_handler)
