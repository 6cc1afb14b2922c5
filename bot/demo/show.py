"""The demo: a page to click through, or a night printed in the terminal."""

import asyncio
import re
import tempfile
import time
from collections import deque
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.chat.connection import stop_on_signals
from bot.demo.night import MEMBERS, open_demo, play_night
from bot.demo.server import Server, buttons_of, simulated_server, text_of
from bot.refusal import Refusal

SIMULATED = "Discord is simulated here. The bot is the real one, on a temporary SQLite file."
WHAT_TO_TRY = """
You are Dana, the director, and Friday Night is under way. Things to try:
  - /poker, which leads to everything. Its answer is open at the bottom of the channel.
  - There, tap New night, or pick a calculator: each is a form with an example in it.
  - Tap Bust on the panel, pick a player, and watch three tables become two. Then tap Undo.
  - Switch the viewer to Al, Bea or Cy, who are players and not directors.
Answers come at the bottom of the channel: scroll down to them.
Ctrl-C stops it and deletes the file."""
SNAPSHOTS_KEPT = 32


def show(*, script: bool, port: int | None) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_show(Path(folder), script, port))


async def _show(folder: Path, script: bool, port: int | None) -> None:
    stop_on_signals()
    print(SIMULATED, flush=True)
    async with simulated_server(folder, screen=not script) as server:
        if script:
            await play_night(server)
            print("".join(f"\n{_printed(server, post)}\n" for post in server.posts()), end="")
            return
        screen = await server.screen_link()  # first, as the page opens on the last message
        await open_demo(server)
        viewers = [server.member(name) for name in MEMBERS]
        preview = server.env.preview(server.channel, viewers=viewers, layout="channel", port=port)
        page = LivePage(server, preview)
        try:
            async with preview:
                print(f"\nOpen {preview.url}\nThe room's screen, for a second window: {screen}")
                print(WHAT_TO_TRY, flush=True)
                await _keep_time(server, page)
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo's page: {error}") from None


class LivePage:
    """Refreshes SimCord's page without losing the taps that cross a refresh.

    SimCord fails a tap that arrives during a refresh. It also refuses one made on an earlier
    revision of the page, and a browser hears of a new revision up to half a second late.
    It has no public hook for either, so this wraps the handler of the version that we pin.
    """

    def __init__(self, server: Server, preview: simcord.Preview) -> None:
        self._server, self._preview = server, preview
        self._requests_shown = _channel_requests(server)
        self._turn = asyncio.Lock()
        self._replaced: deque[tuple[str, dict[str, Any]]] = deque(maxlen=SNAPSHOTS_KEPT)
        self._simcord_action = preview._action
        preview._action = self._action  # type: ignore[method-assign]

    async def refresh(self) -> None:
        """Show in every browser tab what the bot has posted or edited since the last refresh."""
        async with self._turn:
            requests = _channel_requests(self._server)
            if requests == self._requests_shown:
                return
            for tab in self._preview._pages.values():
                self._replaced.append((tab.id, tab.snapshot))
            await self._preview.refresh()
            self._requests_shown = requests

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        """Hand SimCord a tap or command, as of the latest revision if it means the same there."""
        async with self._turn:
            tab = self._preview._get_page(context_id)
            seen = self._snapshot_seen(tab.id, body)
            if seen and _controls(seen, body) == _controls(tab.snapshot, body):
                body = {**body, "published_revision": tab.revision}
            return await self._simcord_action(context_id, body)

    def _snapshot_seen(self, tab_id: str, body: object) -> dict[str, Any] | None:
        """Return the snapshot that an action was made on, if a refresh has replaced it."""
        if not isinstance(body, Mapping):  # SimCord refuses it
            return None
        for owner, snapshot in self._replaced:
            if owner == tab_id and snapshot["publishedRevision"] == body.get("published_revision"):
                return snapshot
        return None


def _controls(snapshot: dict[str, Any], body: Mapping[str, Any]) -> object:
    """Return the tapped message's controls. A tap names one by position, so none may have moved."""
    message = snapshot["messages"].get(str(body.get("target_id")), {})
    return message.get("components")


async def _keep_time(server: Server, page: LivePage) -> None:
    """Move simulated time along with real time, and refresh the page so that timed posts show."""
    last = time.time()
    while True:
        await asyncio.sleep(0.5)
        lag, last = time.time() - last, time.time()
        server.env.backend.advance_clock(max(0, lag))
        with suppress(simcord.SetupError):  # the page's own button has ended the session
            await page.refresh()


def _channel_requests(server: Server) -> int:
    return sum(request.path.startswith("/channels/") for request in server.env.http_requests)


def _printed(server: Server, post: discord.Message) -> str:
    text = re.sub(r"\*\*|```\n?|^-# ", "", text_of(post), flags=re.MULTILINE)
    for name, member in server.members.items():
        text = text.replace(member.mention, f"@{name}")
    text = re.sub(
        r"<t:(\d+):R>", lambda t: f"at {time.strftime('%H:%M', time.gmtime(int(t[1])))}", text
    )
    buttons = " ".join(f"[{label}]" for label in buttons_of(post))
    return "\n".join(filter(None, [f"--- {post.created_at:%H:%M}", text.strip(), buttons]))
