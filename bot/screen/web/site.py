"""What the web server answers: the pages, their files and their streams. Nothing here writes."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from importlib.resources import files
from weakref import WeakValueDictionary

from aiohttp import web

from bot.refusal import Refusal
from bot.screen import service
from bot.screen.web.feeds import HEARTBEAT, Feeds
from bot.screen.web.lobby import Lobby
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
# The second header keeps nginx from holding events back.
_STREAM = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml", "ttf": "font/ttf"}


class Site:
    """The routes. Every address in the page is relative, so a proxy may put a path in front."""

    def __init__(
        self,
        settings: Settings,
        store: Store,
        feeds: Feeds,
        lobby: Lobby,
        now: Callable[[], datetime],
    ) -> None:
        self._lobby, self._now = lobby, now
        self._settings, self._store, self._feeds = settings, store, feeds
        # A server's links are checked one at a time, so a crowd cannot queue ahead of its actions.
        self._checking: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        own, fonts = files("bot.screen.web") / "files", files("font_source_sans_pro") / "files"
        self._files = {file.name: file.read_bytes() for file in own.iterdir() if file.is_file()}
        self._html = self._files.pop("screen.html")
        self._tv_html = self._files.pop("tv.html")
        for weight in ("Semibold", "Bold"):
            self._files[f"{weight}.ttf"] = (fonts / f"SourceSansPro-{weight}.ttf").read_bytes()

    def application(self) -> web.Application:
        app = web.Application()
        app.router.add_get("/screen/files/{name}", self._file)
        app.router.add_get(LINK, self._page)
        app.router.add_get(f"{LINK}/events", self._events, allow_head=False)
        app.router.add_get("/tv", self._tv)
        app.router.add_get("/tv/events", self._tv_events, allow_head=False)
        app.router.add_get("/tv/", _without_slash)
        app.router.add_get("/{capitals:T[Vv]}", _in_small_letters)
        app.router.add_get(f"{LINK}/", _without_slash)
        app.on_response_prepare.append(_add_headers)
        return app

    async def _file(self, request: web.Request) -> web.Response:
        name = request.match_info["name"]
        kind = _TYPES.get(name.rpartition(".")[2])
        if name not in self._files or not kind:
            raise web.HTTPNotFound
        return web.Response(body=self._files[name], content_type=kind)

    async def _page(self, request: web.Request) -> web.Response:
        try:
            await self._link(request)
        except web.HTTPNotFound:
            if "tv" in request.query:  # it was paired, and now needs a new code
                raise web.HTTPFound("../../tv?new") from None
            raise
        return web.Response(body=self._html, content_type="text/html", charset="utf-8")

    async def _events(self, request: web.Request) -> web.StreamResponse:
        server, secret = await self._link(request)
        if self._feeds.pages >= MAX_PAGES or self._feeds.pages_of(server) >= MAX_PAGES_A_SERVER:
            raise web.HTTPTooManyRequests(text="Too many screens are open.")
        response = web.StreamResponse(headers=_STREAM)
        with self._feeds.following(server, secret) as feed, suppress(ConnectionError):
            await response.prepare(request)
            async for event in feed.events():
                await response.write(event)
        return response

    async def _tv(self, _: web.Request) -> web.Response:
        return web.Response(body=self._tv_html, content_type="text/html", charset="utf-8")

    async def _tv_events(self, request: web.Request) -> web.StreamResponse:
        """Tell a page its code at each heartbeat, a new one when that expires, and last a link."""
        if self._lobby.full:
            return web.Response(body=_event("full", ""), headers=_STREAM)
        response = web.StreamResponse(headers=_STREAM)
        with suppress(ConnectionError):
            while True:
                with self._lobby.waiting(self._now()) as tv:
                    await response.prepare(request)
                    while not tv.link and self._now() < tv.expires:
                        await response.write(_event("code", tv.code))
                        with suppress(TimeoutError):
                            await asyncio.wait_for(tv.paired.wait(), HEARTBEAT)
                if tv.link:
                    await response.write(_event("paired", tv.link))
                    break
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


def _event(name: str, text: str) -> bytes:
    return f"event: {name}\ndata: {json.dumps(text)}\n\n".encode()


async def _without_slash(request: web.Request) -> web.Response:
    query = f"?{request.rel_url.raw_query_string}" if request.query else ""
    raise web.HTTPFound(f"../{request.path.split('/')[-2]}{query}")


async def _in_small_letters(_: web.Request) -> web.Response:
    raise web.HTTPFound("tv")


async def _add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
