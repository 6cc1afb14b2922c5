"""Work that a transaction must wait for, kept off the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")


async def off_loop(work: Callable[[], T]) -> T:
    """Run `work` on a thread of its own. Call it only inside a transaction.

    A worker would not do, as the server's lock would be held while it served other servers.
    The store's limit on open transactions bounds these threads.
    """
    thread = ThreadPoolExecutor(1, "transaction")
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work)
    finally:
        thread.shutdown(wait=False)
