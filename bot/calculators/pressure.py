"""A stack against the blinds."""

from dataclasses import asdict, replace
from typing import Annotated

from bot.calculators.calculator import Answer, calculator
from bot.calculators.field import given
from bot.parsing.left_out import LeftOut
from bot.parsing.levels import read_blinds
from bot.parsing.numbers import read_number
from bot.parsing.units import is_in_big_blinds
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.words import count, number
from tourney_math.pressure import ZONES, Zone, stack_pressure

ADVICE: dict[Zone, str] = {
    "green": "There is room to play any hand.",
    "yellow": "Small pairs and suited connectors are losing their value.",
    "orange": "Be first in the pot, and ready to go all the way.",
    "red": "Move all-in or fold. /shove says with which hands.",
}


@calculator(example={"chips": "4k", "blinds": "100/200 bba"}, private=True)
def pressure(
    chips: Annotated[
        str | None, "Your stack: 12.5k or 8bb; your count in a running night if left out"
    ] = None,
    blinds: Annotated[
        str | None, "100/200/25 or 100/200 bba; the channel's clock if left out"
    ] = None,
    players: Annotated[int, "Players at your table; the night's, or 9, if left out"] = 9,
    *,
    left_out: LeftOut,
) -> Answer:
    """Your stack in big blinds, your M and your zone"""
    chips = given(chips, "your stack", "chips: 12.5k")
    stack = read_number(chips, "chips")
    if blinds is None:
        raise Refusal("There is no blind clock here, so give the blinds.", "blinds: 100/200/25")
    level = read_blinds(blinds, left_out=left_out)
    if is_in_big_blinds(chips, "chips"):
        stack *= level.big
    result = stack_pressure(stack, level.small, level.big, ante=level.ante, players=players)
    from_big_blind = level.ante == level.big
    ante = "no ante"
    if level.ante:
        ante = f"{'big-blind ante' if from_big_blind else 'ante'} {level.ante:,}"
    big_blinds, m = number(result.big_blinds, 1), number(result.m, 1)
    unit = "big blind" if big_blinds == "1" else "big blinds"
    limits = ", ".join(f"{zone} under M {ms} or {bbs} big blinds" for zone, ms, bbs in ZONES)
    assumed = (
        f"{number(stack)} chips at {level.small:,}/{level.big:,}, {ante}, "
        f"{count(players, 'player')}."
    )
    report = Report(
        title="Stack pressure",
        lead=f"You are in the {result.zone} zone, with {big_blinds} {unit} and an M of {m}.",
        blocks=[ADVICE[result.zone], assumed, f"An orbit costs {number(result.orbit)}."],
        notes=[f"M is the orbits your stack pays for. Zones: {limits}."],
    )
    asked = {
        "chips": stack,
        "small_blind": level.small,
        "big_blind": level.big,
        "ante": 0 if from_big_blind else level.ante,
        "big_blind_ante": level.ante if from_big_blind else 0,
        "players": players,
    }
    brief = replace(report, blocks=[ADVICE[result.zone], assumed], notes=[])
    return Answer(report, {**asked, **asdict(result)}, brief=brief)
