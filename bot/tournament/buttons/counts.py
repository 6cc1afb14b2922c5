"""Counting everyone's chips in one form."""

from collections.abc import Iterable
from typing import Any

from bot.messaging.asking import begin, request_of
from bot.messaging.forms import Field, in_time_for_a_form, show_form
from bot.messaging.presses import Route
from bot.messaging.replies import Interaction
from bot.parsing.left_out import LeftOut
from bot.parsing.numbers import read_chips
from bot.parsing.units import in_chips
from bot.refusal import Refusal
from bot.tournament.buttons.acting import conclude
from bot.tournament.readers.counts import filled_lines
from bot.tournament.rules import counts
from bot.tournament.rules.action import Action, Operation
from bot.tournament.service import actions
from bot.tournament.views import presses
from bot.tournament.views.counts import MOST_IN_A_FORM, leaderboard


async def open_count_form(interaction: Interaction, press: presses.OpenCountForm) -> None:
    action = await in_time_for_a_form(actions.look(request_of(interaction, press.tournament)))
    action.require("count everyone's chips", "running")
    at, names = action.tournament.tables_by_player, action.night.names()
    players = [p for p in action.tournament.round_the_room if press.table in (None, at[p])]
    # Old counts are left out, as sending them again would make them look fresh.
    lines = "\n".join(f"{names[player]}: " for player in players[:MOST_IN_A_FORM])
    box = Field("stacks", "Chips after each name; skip any", lines, long=True)
    await show_form(interaction, "Chip counts", presses.ReportCounts(press.tournament), box)


async def report_counts(interaction: Interaction, press: presses.ReportCounts) -> None:
    def read(action: Action) -> None:
        action.require("count everyone's chips", "running")
        typed = []
        for name, amount in filled_lines(press.stacks):
            entry = action.night.entry(name)
            if entry.out is None:
                typed.append((name, amount))
            else:  # since the form was opened
                action.asides.append(f"{action.name(entry)} is out, so I left their stack out.")
        stacks = read_stacks(action, typed, "the form")
        if not stacks:
            raise Refusal("There is no stack after any name.", "Al: 12,500")
        counts.report(action, stacks)

    await store_counts(interaction, read, press.tournament)


async def store_counts(
    interaction: Interaction, reporting: Operation, tournament: int | None = None
) -> None:
    """Store chip counts, and answer with the leaderboard."""
    action = await actions.act(await begin(interaction, tournament), reporting)
    await conclude(interaction, action, leaderboard(action))


def read_stacks(action: Action, typed: Iterable[tuple[str, str]], where: str) -> dict[int, float]:
    """Read names and stacks, of players who are still in, as each player's chips."""
    stacks: dict[int, float] = {}
    for name, amount in typed:
        entry = action.playing(name)
        if entry.player in stacks:
            raise Refusal(f"{action.name(entry)} is in {where} twice.")
        stacks[entry.player] = read_stack(action, amount, f"{action.name(entry)}'s stack")
    return stacks


def read_stack(action: Action, typed: str, what: str) -> int:
    """Read one stack. Big blinds become chips if the clock has blinds."""
    if level := action.night.clock.blinds(action.now):
        typed = in_chips(typed, level.big, LeftOut())
    return read_chips(typed.strip(), what)


BUTTONS: list[Route[Any]] = [
    Route(presses.OpenCountForm, open_count_form),
    Route(presses.ReportCounts, report_counts),
]
