"""A server's settings."""

from dataclasses import replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from bot.messaging.request import Request
from bot.parsing.text import tidy
from bot.players.rules.house import House, require_director
from bot.players.store import house
from bot.refusal import NotAllowed, Refusal
from bot.store.files import Db
from bot.words import quoted

MAX_CURRENCY = 5


async def set_up(
    request: Request,
    role: int | None = None,
    currency: str | None = None,
    timezone: str | None = None,
) -> House:
    """Change the server's settings, and return them.

    A `role` of 0 is none. With nothing to change, this only reads.
    """
    if not request.manages_server:
        raise NotAllowed("Only a member with Manage Server can use /setup.")
    changes: dict[str, Any] = {}
    if role is not None:
        changes["director_role"] = role or None
    if currency is not None:
        changes["currency"] = _currency(currency)
    if timezone is not None:
        changes.update(timezone=_timezone(timezone), zone_chosen=True)
    transaction = request.store.write if changes else request.store.read
    async with transaction(request.server) as db:
        settings = replace(await house.load(db), **changes)
        if changes:
            await house.save(db, settings)
    return settings


async def directing(db: Db, request: Request, to: str) -> House:
    """Return the server's settings, refusing anyone but a director."""
    settings = await house.load(db)
    require_director(request.directs(settings.director_role), to)
    return settings


async def check_director(request: Request, to: str) -> None:
    """Refuse anyone but a director before slow work. The action itself checks again."""
    async with request.store.read(request.server) as db:
        await directing(db, request, to)


def timezones(typed: str) -> list[str]:
    """Return the time zones whose names contain what was typed."""
    key = _zone_key(typed)
    return [zone for zone in _zones() if key in zone.casefold()]


def _zone_key(typed: str) -> str:
    return typed.strip().casefold().replace(" ", "_")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() - {"Factory"})


def _timezone(typed: str) -> str:
    key = _zone_key(typed)
    found = [zone for zone in _zones() if zone.casefold() == key]
    found = found or [zone for zone in _zones() if zone.casefold().endswith(f"/{key}")]
    if not found:
        raise Refusal(
            f"I don't know the time zone {quoted(typed)}. Try the largest city in it.",
            "/setup timezone: Europe/London",
        )
    return found[0]


def _currency(typed: str) -> str:
    sign = tidy(typed)
    if len(sign) > MAX_CURRENCY or any(char.isdigit() for char in sign):
        raise Refusal(
            f"A currency is a sign or up to {MAX_CURRENCY} letters, or none.", "/setup currency: €"
        )
    return "" if sign.lower() == "none" else sign


async def is_director(request: Request) -> bool:
    async with request.store.read(request.server) as db:
        return request.directs((await house.load(db)).director_role)
