"""The demo: a page to click through, or a night printed in the terminal."""

import asyncio
import re
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import discord
import simcord

from bot.chat.connection import stop_on_signals
from bot.demo.night import MEMBERS, play_night, play_until_a_break
from bot.demo.server import Server, buttons_of, simulated_server, text_of
from bot.refusal import Refusal

SIMULATED = "Discord is simulated here. The bot is the real one, on a temporary SQLite file."
WHAT_TO_TRY = """
You are Dana, the director, and Friday Night is under way. Things to try:
  - Tap Bust on the panel, pick a player, and watch three tables become two. Then tap Undo.
  - /seats, /clock show, /tourney log
  - /icm with stacks "Al 5k, Bea 3k, Cy 2k" and prizes "500 300 200"
  - Switch the viewer to Al, Bea or Cy, who are players and not directors.
Ctrl-C stops it and deletes the file."""


def show(*, script: bool, port: int | None) -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_show(Path(folder), script, port))


async def _show(folder: Path, script: bool, port: int | None) -> None:
    stop_on_signals()
    print(SIMULATED, flush=True)
    async with simulated_server(folder) as server:
        if script:
            await play_night(server)
            print("".join(f"\n{_printed(server, post)}\n" for post in server.posts()), end="")
            return
        await play_until_a_break(server)
        viewers = [server.member(name) for name in MEMBERS]
        preview = server.env.preview(server.channel, viewers=viewers, layout="channel", port=port)
        try:
            async with preview as page:
                print(f"\nOpen {page.url}\n{WHAT_TO_TRY}", flush=True)
                await _keep_time(server, page)
        except (OSError, simcord.SetupError) as error:
            raise Refusal(f"Cannot serve the demo's page: {error}") from None


async def _keep_time(server: Server, page: simcord.Preview) -> None:
    """Move simulated time along with real time, and refresh the page so that timed posts show."""
    env, last, seen = server.env, time.time(), _channel_requests(server)
    while True:
        await asyncio.sleep(0.5)
        lag, last = time.time() - last, time.time()
        env.backend.advance_clock(max(0, lag))
        if (latest := _channel_requests(server)) != seen:
            with suppress(simcord.SetupError):  # a click is being served; try again next time
                await page.refresh()
                seen = latest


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
