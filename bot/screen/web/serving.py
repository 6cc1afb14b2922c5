"""Starting and stopping the web server with the bot."""

import asyncio
import contextvars
import errno
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web

from bot.messaging.services import ClientWithServices
from bot.refusal import Refusal
from bot.screen.web.feeds import Feeds
from bot.screen.web.site import Site
from bot.settings import host_and_port

log = logging.getLogger(__name__)
# aiohttp logs a traceback for each malformed request, with its path, which may hold a secret.
_requests_log = logging.getLogger(f"{__name__}.requests")
_requests_log.setLevel(logging.CRITICAL)

# With the store's files, this stays under the usual limit of 1,024 descriptors.
MAX_CONNECTIONS = 700
# Seconds in which a new connection must ask for something.
FIRST_REQUEST_WITHIN = 15.0


@asynccontextmanager
async def serving(client: ClientWithServices) -> AsyncIterator[None]:
    """Serve the screen for the length of the block, if the settings ask for it."""
    address = client.settings.screen
    if not address:
        yield
        return
    # A simulated Discord waits for all work in the bot's context to end, and keeps its time there.
    # A stream never ends, so the server gets a context of its own and reads the time in the bot's.
    feeds = Feeds(client.store, partial(contextvars.copy_context().run, client.now))
    door = Door(Site(client.settings, client.store, feeds).application())
    async with AsyncExitStack() as stack:
        stack.push_async_callback(feeds.close)
        stack.enter_context(client.store.watching(feeds.server_changed))
        stack.push_async_callback(door.close)
        await contextvars.Context().run(asyncio.create_task, door.open(address))
        log.info("Serving the screen on %s", address)
        yield


class Door:
    """The listening socket, which lets in a bounded number of connections."""

    def __init__(self, app: web.Application) -> None:
        app.on_response_prepare.append(self._answered)
        self._runner = web.AppRunner(
            app,
            access_log=None,
            logger=_requests_log,
            handler_cancellation=True,
            keepalive_timeout=FIRST_REQUEST_WITHIN,
        )
        self._listener: asyncio.Server | None = None
        self._silent: dict[web.RequestHandler, asyncio.TimerHandle] = {}

    async def open(self, address: str) -> None:
        """Listen on the address, or refuse with the reason why that cannot be done."""
        await self._runner.setup()
        host, port = host_and_port(address)
        try:
            self._listener = await asyncio.get_running_loop().create_server(self._admit, host, port)
        except (OSError, UnicodeError) as error:
            raise Refusal(f"Cannot serve the screen on {address}: {_cause(error)}.") from None

    async def close(self) -> None:
        if self._listener:
            self._listener.close()
        for timer in self._silent.values():
            timer.cancel()
        if self._runner.server:
            for connection in self._runner.server.connections:
                if connection.transport:
                    connection.transport.abort()  # or the server would wait for streams to end
        await self._runner.cleanup()

    def _admit(self) -> asyncio.Protocol:
        server = self._runner.server
        if not server or len(server.connections) >= MAX_CONNECTIONS:
            return _TurnedAway()
        connection = server()
        loop = asyncio.get_running_loop()
        self._silent[connection] = loop.call_later(FIRST_REQUEST_WITHIN, self._drop, connection)
        return connection

    def _drop(self, connection: web.RequestHandler) -> None:
        del self._silent[connection]
        connection.force_close()

    async def _answered(self, request: web.Request, _: web.StreamResponse) -> None:
        if timer := self._silent.pop(request.protocol, None):
            timer.cancel()


class _TurnedAway(asyncio.Protocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        transport.close()


def _cause(error: OSError | UnicodeError) -> str:
    if isinstance(error, UnicodeError):
        return "a part of that address is empty or too long. Check the setting screen"
    if error.errno == errno.EADDRINUSE:
        return "that port is in use. Stop what uses it, or put another in the setting screen"
    if error.errno == errno.EACCES:
        return "this user may not use that port. Put one above 1024 in the setting screen"
    return "that is not an address of this machine. Check the setting screen"
