"""/clock: the blinds."""

from functools import partial
from typing import Annotated

from discord import app_commands

from bot.messaging.asking import begin
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_levels
from bot.parsing.units import read_hours
from bot.tournament.buttons import acting
from bot.tournament.buttons.acting import act
from bot.tournament.rules import timekeeping
from bot.tournament.service import actions
from bot.tournament.views.clock import structure

DEFAULT_MINUTES = 20

group = app_commands.Group(name="clock", description="The blind clock")

CloseAfter = Annotated[int | None, "Close entries and rebuys after this level; 0 for never"]


@command(group, "set")
async def set_levels(
    interaction: Interaction,
    levels: Annotated[str, "Such as 25/50, 50/100, break 10, 100/200/200"],
    minutes: Annotated[int, f"Minutes a level; {DEFAULT_MINUTES} if left out"] = DEFAULT_MINUTES,
    close_after: CloseAfter = None,
) -> None:
    """Use your own levels"""
    left_out = LeftOut()
    operation = partial(
        timekeeping.set_levels,
        levels=read_levels(levels, minutes, left_out=left_out),
        close_after=close_after,
    )
    action = await actions.act(await begin(interaction), operation)
    await acting.conclude(interaction, action, structure(action), left_out)


@command(group)
async def start(
    interaction: Interaction,
    hours: Annotated[
        str | None, "Make levels for a night this long, such as 3:30; 4 if none are set"
    ] = None,
    minutes: Annotated[int | None, "Minutes a level, for your own levels or for those made"] = None,
    close_after: CloseAfter = None,
) -> None:
    """Start the clock, with levels made for this tournament if none are set"""
    length = None if hours is None else read_hours(hours)
    await act(interaction, lambda action: timekeeping.start(action, length, minutes, close_after))


@command(group)
async def pause(interaction: Interaction) -> None:
    """Stop the clock for now"""
    await act(interaction, timekeeping.pause)


@command(group)
async def resume(interaction: Interaction) -> None:
    """Go on after a pause"""
    await act(interaction, timekeeping.resume)


@command(group, "next")
async def next_level(interaction: Interaction) -> None:
    """Skip to the next level"""
    await act(interaction, partial(timekeeping.skip, by=1))


@command(group)
async def back(interaction: Interaction) -> None:
    """Go back a level"""
    await act(interaction, partial(timekeeping.skip, by=-1))


@command(group)
async def adjust(
    interaction: Interaction, minutes: Annotated[int, "To add, or with a minus to take off"]
) -> None:
    """Change the time left in this level"""
    await act(interaction, partial(timekeeping.adjust, minutes=minutes))


@command(group)
async def close(
    interaction: Interaction, level: Annotated[int, "The last level to enter in; 0 for never"]
) -> None:
    """Have the clock close entries and rebuys after a level"""
    await act(interaction, partial(timekeeping.close_after, level=level))


@command(group)
async def alerts(
    interaction: Interaction,
    ping: Annotated[bool | None, "Whether a new level pings those still in"] = None,
    warn: Annotated[int | None, "Minutes of warning before a new level; 0 for none"] = None,
) -> None:
    """Ping those still in at a new level, and warn beforehand"""
    await act(interaction, partial(timekeeping.set_alerts, ping=ping, warn=warn))


@command(group)
async def show(interaction: Interaction) -> None:
    """The level, the time left and the whole structure"""
    await acting.show(interaction, structure)
