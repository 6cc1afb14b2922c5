"""Deleting the copies made before an upgrade, in which forgotten players would stay for ever."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta

from bot.messaging.services import ClientWithServices
from bot.messaging.tasks import Tasks
from bot.store.backups import remove_old_upgrade_copies

_BETWEEN_CHECKS = timedelta(days=1)


@asynccontextmanager
async def removing_old_copies(client: ClientWithServices) -> AsyncIterator[None]:
    """Remove the copies that are too old, at the start and then daily."""

    async def daily() -> None:
        while True:
            folder = client.settings.data_dir
            await asyncio.to_thread(remove_old_upgrade_copies, folder, client.now())
            await asyncio.sleep(_BETWEEN_CHECKS.total_seconds())

    tasks = Tasks()
    tasks.start("old copies", daily())
    try:
        yield
    finally:
        await tasks.close()
