"""Starting and stopping the web server with the bot."""

import asyncio
import contextvars
import errno
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial

from aiohttp import web

from bot.messaging.services import ClientWithServices
from bot.refusal import Refusal
from bot.screen.web.feeds import Feeds
from bot.screen.web.lobby import lobby_of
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
# Seconds in which it must take an answer, and then ask again or go.
READ_WITHIN = 10.0


@asynccontextmanager
async def serving(client: ClientWithServices) -> AsyncIterator[None]:
    """Serve the screen for the length of the block, if the settings ask for it."""
    address = client.settings.screen
    if not address:
        yield
        return
    # A simulated Discord waits for all work in the bot's context to end, and keeps its time there.
    # A stream never ends, so the server gets a context of its own and reads the time in the bot's.
    now = partial(contextvars.copy_context().run, client.now)
    feeds = Feeds(client.store, now)
    door = Door(Site(client.settings, client.store, feeds, lobby_of(client), now).application())
    async with AsyncExitStack() as stack:
        stack.push_async_callback(feeds.close)
        stack.enter_context(client.store.watching(feeds.server_changed))
        stack.push_async_callback(door.close)
        await contextvars.Context().run(asyncio.create_task, door.open(address))
        log.info("Serving the screen on %s", address)
        yield


class Door:
    """The listening socket, which lets in a bounded number of connections and drops idle ones."""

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
        self._deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = {}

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
        for timer in self._deadlines.values():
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
        self._allow(connection, FIRST_REQUEST_WITHIN, connection.force_close)
        return connection

    async def _answered(self, request: web.Request, response: web.StreamResponse) -> None:
        if request.transport:
            self._watch(request.protocol, request.transport, not isinstance(response, web.Response))

    def _watch(
        self, connection: web.RequestHandler, transport: asyncio.Transport, streams: bool
    ) -> None:
        """Time an answer out. A stream goes on for as long as what it sends is taken."""

        def check() -> None:
            if transport.get_write_buffer_size():
                transport.abort()  # closing would wait for the reader
            elif streams and not transport.is_closing():
                self._watch(connection, transport, streams)
            else:
                connection.force_close()

        self._allow(connection, READ_WITHIN, check)

    def _allow(
        self, connection: web.RequestHandler, seconds: float, then: Callable[[], None]
    ) -> None:
        """Give the connection a deadline, in place of any that it had."""

        def expire() -> None:
            del self._deadlines[connection]
            then()

        if connection in self._deadlines:
            self._deadlines[connection].cancel()
        self._deadlines[connection] = asyncio.get_running_loop().call_later(seconds, expire)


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
