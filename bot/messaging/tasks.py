"""Background tasks, at most one for each key."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine, Hashable
from typing import Any, TypeVar

log = logging.getLogger(__name__)

T = TypeVar("T")


class Tasks:
    """The running background tasks, by key."""

    def __init__(self) -> None:
        self._running: dict[Hashable, asyncio.Task[object]] = {}
        self._closed = False

    def __contains__(self, key: Hashable) -> bool:
        return key in self._running

    def start(
        self, key: Hashable, work: Coroutine[Any, Any, object]
    ) -> asyncio.Task[object] | None:
        """Run `work` in the background, replacing the key's task if it has one."""
        self.cancel(key)
        if self._closed:
            work.close()
            return None
        self._running[key] = asyncio.create_task(work)
        self._running[key].add_done_callback(lambda task: self._ended(key, task))
        return self._running[key]

    def cancel(self, key: Hashable) -> None:
        if task := self._running.pop(key, None):
            task.cancel()

    async def close(self) -> None:
        """Cancel every task, wait for them to end, and start no more."""
        self._closed, tasks = True, list(self._running.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _ended(self, key: Hashable, task: asyncio.Task[object]) -> None:
        if self._running.get(key) is task:
            del self._running[key]
        if not task.cancelled() and task.exception():
            log.error("Background task %s failed", key, exc_info=task.exception())


async def finished_within(seconds: float, work: Awaitable[T]) -> asyncio.Future[T] | None:
    """Return the work once it is done, or else cancel it and return None.

    Unlike `asyncio.timeout`, this does not wait for the work to clear up, which a busy file delays.
    """
    task = asyncio.ensure_future(work)
    await asyncio.wait([task], timeout=seconds)
    if task.done():
        return task
    task.cancel()
    # Clearing up can itself fail, and nobody is left to hear of it.
    task.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
    return None
