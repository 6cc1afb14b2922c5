"""What the web server answers: the page, its files and its stream. Nothing here writes."""

import asyncio
from contextlib import suppress
from importlib.resources import files
from weakref import WeakValueDictionary

from aiohttp import web

from bot.refusal import Refusal
from bot.screen import service
from bot.screen.web.feeds import Feeds
from bot.settings import Settings
from bot.store.files import Store

MAX_PAGES = 500
MAX_PAGES_A_SERVER = 250

LINK = "/screen/{server:[0-9]{1,20}}/{secret:[0-9a-f]{32}}"
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
        "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
}
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "ttf": "font/ttf"}


class Site:
    """The routes. Every address in the page is relative, so a proxy may put a path in front."""

    def __init__(self, settings: Settings, store: Store, feeds: Feeds) -> None:
        self._settings, self._store, self._feeds = settings, store, feeds
        # A server's links are checked one at a time, so a crowd cannot queue ahead of its actions.
        self._checking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        own, fonts = files("bot.screen.web") / "files", files("font_source_sans_pro") / "files"
        self._files = {file.name: file.read_bytes() for file in own.iterdir() if file.is_file()}
        self._html = self._files.pop("screen.html")
        for weight in ("Semibold", "Bold"):
            self._files[f"{weight}.ttf"] = (fonts / f"SourceSansPro-{weight}.ttf").read_bytes()

    def application(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/screen/files/{name}", self._file)
        app.router.add_get(LINK, self._page)
        app.router.add_get(f"{LINK}/events", self._events, allow_head=False)
        app.on_response_prepare.append(_add_headers)
        return app

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        kind = _TYPES.get(name.rpartition(".")[2])
        if name not in self._files or not kind:
            raise web.HTTPNotFound
        return web.Response(body=self._files[name], content_type=kind)

    async def _page(self, request: web.Request) -> web.Response:
        await self._link(request)
        return web.Response(body=self._html, content_type="text/html", charset="utf-8")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        server, secret = await self._link(request)
        if self._feeds.pages >= MAX_PAGES or self._feeds.pages_of(server) >= MAX_PAGES_A_SERVER:
            raise web.HTTPTooManyRequests(text="Too many screens are open.")
        # The second header keeps nginx from holding events back.
        headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
        response = web.StreamResponse(headers=headers)
        with self._feeds.following(server, secret) as feed, suppress(ConnectionError):
            await response.prepare(request)
            async for event in feed.events():
                await response.write(event)
        return response

    async def _link(self, request: web.Request) -> tuple[int, str]:
        """Return the server and secret of the request's link, or answer 404 if it is wrong."""
        server, secret = int(request.match_info["server"]), request.match_info["secret"]
        if not self._settings.runs_server(server):
            raise web.HTTPNotFound
        lock = self._checking.setdefault(server, asyncio.Lock())
        try:
            async with lock:
                known = await service.is_link(self._store, server, secret)
        except Refusal:
            raise web.HTTPServiceUnavailable from None
        if not known:
            raise web.HTTPNotFound
        return server, secret


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
