"""/table: seating by hand."""

from functools import partial
from typing import Annotated

from discord import app_commands

from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.tournament.buttons.acting import act
from bot.tournament.commands.play import StillIn
from bot.tournament.rules import tables
from tourney_math.seating import BreakMode, Dealer

group = app_commands.Group(name="table", description="Change the seating by hand")

Number = Annotated[int, "The table's number"]


@command(group)
async def move(
    interaction: Interaction,
    player: StillIn,
    table: Number,
    seat: Annotated[int | None, "Any free one if left out; a taken one swaps"] = None,
) -> None:
    """Put a player where they really sit"""
    await act(interaction, partial(tables.move, who=player, table=table, seat=seat))


@command(group)
async def balance(interaction: Interaction) -> None:
    """Even out the tables"""
    await act(interaction, tables.balance)


@command(group, "break")
async def break_table(
    interaction: Interaction,
    table: Annotated[int | None, "The emptiest if left out"] = None,
    mode: Annotated[BreakMode, "Move only its players, or redraw everyone"] = "closing-only",
) -> None:
    """Close a table and seat its players at the others"""
    await act(interaction, partial(tables.break_table, table=table, mode=mode))


@command(group)
async def redraw(interaction: Interaction) -> None:
    """Draw every seat again"""
    await act(interaction, tables.redraw)


@command(group)
async def edit(
    interaction: Interaction,
    table: Number,
    seats: Annotated[int | None, "Its seats, a dealer's included"] = None,
    dealer: Annotated[Dealer | None, "The seat kept free for a dealer"] = None,
    disabled: Annotated[bool | None, "Whether it is out of use"] = None,
) -> None:
    """Change one table's size, dealer seat or use"""
    await act(interaction, lambda action: tables.edit(action, table, seats, dealer, disabled))
