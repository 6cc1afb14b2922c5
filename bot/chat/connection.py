"""Connecting to Discord, and stopping cleanly."""

import asyncio
import gc
import logging
import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import aiohttp
import discord

from bot.chat.client import create_bot
from bot.refusal import Refusal
from bot.settings import Settings

CHECK_WITHIN = 30
CLOSE_WITHIN = 3
SHARDING_REQUIRED = 4011


class Unreachable(Exception):
    """Discord did not answer, so starting again later may work."""


class _WithoutToken(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "<token>")


def run(settings: Settings, token: str) -> int:
    """Run the bot until it is stopped, and return the exit status."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutToken(token))
    logging.basicConfig(level=settings.log_level.upper(), handlers=[handler])
    for library in ("aiosqlite", "discord"):  # their debug lines hold names and screens' links
        logging.getLogger(library).setLevel(max(logging.INFO, logging.root.level))
    _no_voice_warnings()
    tune_interpreter()
    try:
        asyncio.run(_serve(settings, token))
    except (KeyboardInterrupt, asyncio.CancelledError):
        # All is saved and closed. Python would still wait for a worker that is reading a big file.
        impatience = threading.Timer(1, os._exit, [0])
        impatience.daemon = True
        impatience.start()
    except (Refusal, Unreachable):
        raise
    except Exception:
        logging.exception("Stopped by an unexpected error")  # through the formatter above
        return 1
    return 0


def application_of(token: str) -> int | None:
    """Ask Discord for the id of the token's application. None means that it rejects the token."""

    async def ask() -> int | None:
        async with discord.Client(intents=discord.Intents(guilds=True)) as client:
            await asyncio.wait_for(client.login(token), CHECK_WITHIN)
            return client.application_id

    _no_voice_warnings()
    try:
        with _reaching_discord():
            return asyncio.run(ask())
    except discord.LoginFailure:
        return None
    except discord.HTTPException as error:
        raise Unreachable(
            f"Discord would not check the token (error {error.status}). Try again in a while."
        ) from None


def _no_voice_warnings() -> None:
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def tune_interpreter() -> None:
    """Keep the event loop quick beside busy workers. This changes the whole process, for good."""
    # Reading a big file is pure Python, and a bust waits this long for the lock at each of its
    # hundreds of turns.
    sys.setswitchinterval(0.00001)
    gc.freeze()  # or each full collection also walks every imported module, for 50 ms and more


def stop_on_signals() -> None:
    """Make SIGTERM and Ctrl-C cancel the current task, whichever thread they are delivered to."""
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task
    with suppress(NotImplementedError):  # on Windows, where asyncio handles Ctrl-C itself
        for stop in (signal.SIGTERM, signal.SIGINT):
            loop.add_signal_handler(stop, task.cancel)


async def _serve(settings: Settings, token: str) -> None:
    stop_on_signals()
    bot = create_bot(settings)
    try:
        with _reaching_discord():
            await bot.start(token)
    except discord.LoginFailure:
        raise Refusal(
            "Discord rejected the token. Reset it on the Bot page of your application at "
            "https://discord.com/developers/applications and set DISCORD_TOKEN to the new one."
        ) from None
    except discord.ConnectionClosed as closed:
        if closed.code == SHARDING_REQUIRED:
            raise Refusal(
                "The bot is in too many servers for its shards. Raise --shard-count."
            ) from None
        raise
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), CLOSE_WITHIN)


@contextmanager
def _reaching_discord() -> Iterator[None]:
    try:
        yield
    except aiohttp.ClientConnectorCertificateError as untrusted:
        # Not a refusal: a clock that is wrong just after boot mends itself, so a restart may work.
        raise Unreachable(_certificate_advice(untrusted.certificate_error)) from None
    except (aiohttp.ClientError, OSError, discord.DiscordServerError, discord.GatewayNotFound):
        raise Unreachable(
            "Cannot reach Discord. Check this machine's internet connection, then start again."
        ) from None


def _certificate_advice(error: Exception) -> str:
    cause = getattr(error, "verify_message", error)
    return (
        f"Cannot verify Discord's certificate: {cause}. With python.org's Python on a Mac, run "
        "Install Certificates.command, in Python's folder under Applications. Otherwise check "
        "this machine's date and its ca-certificates package, or, behind a proxy that inspects "
        "traffic, set SSL_CERT_FILE to the proxy's certificate."
    )
