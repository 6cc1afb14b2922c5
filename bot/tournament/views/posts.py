"""The one public post that an action makes, and its form in the outbox."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic import TypeAdapter

from bot.reports.report import Block, Button, Controls, Report
from bot.reports.tags import tag, untag
from bot.tournament.rules.turn import Turn
from bot.tournament.views import clock, deals, questions
from bot.tournament.views.panel import panel
from bot.tournament.views.results import results_blocks
from bot.tournament.views.seats import seating_blocks

MOST_PINGS = 80  # what fits in a message

_JSON = TypeAdapter(Report)


def post(turn: Turn, league: Sequence[Block] = ()) -> Report:
    """Names are tags in it. It is made with the action, so it says what was so at that moment."""
    night, topics = turn.night, turn.topics
    parts = [Report(blocks=turn.lines)]
    if "clock" in topics:
        parts.append(clock.level_now(turn))
    if "seating" in topics:
        parts.append(Report(blocks=seating_blocks(turn.tournament, tag)))
    if "seat-choice" in topics:
        parts.append(questions.seat_choice(night, turn.getting_up[0]))
    if "room" in topics:
        parts.append(questions.room_questions(turn, tag))
    if "splits" in topics:
        parts.append(deals.splits(night, tag))
    if "vote" in topics:
        parts.append(deals.ballot(night, tag))
    if "dealt" in topics:
        parts.append(deals.struck(night))
    if turn.tournament.status == "finished":
        parts.append(Report(blocks=[*results_blocks(night, tag), *league]))
    controls: list[Controls] = [row for part in parts for row in part.controls]
    first, *blocks = [block for part in parts for block in part.blocks]
    assert isinstance(first, str)
    notes = [note for part in parts for note in part.notes]
    return Report(
        lead=first,
        blocks=blocks,
        notes=notes if "clock" in topics else [*notes, f"Step {night.step}"],
        controls=[*controls, _shortcuts(turn)],
    )


def receipt(turn: Turn, trouble: str = "") -> Report:
    """The actor's private answer. Where the channel may not get the post, it is the whole post."""
    names = turn.night.names()
    if not trouble:
        lead = untag(turn.lines[0], names.__getitem__) if turn.lines else ""
        return Report(lead=lead, blocks=turn.asides)
    whole = decode(encode(post(turn)), names) if turn.lines else panel(turn)
    return replace(whole, blocks=[*whole.blocks, *turn.asides, trouble])


def encode(report: Report) -> str:
    return _JSON.dump_json(report, exclude_defaults=True).decode()


def decode(stored: str, names: Mapping[int, str]) -> Report:
    return _JSON.validate_json(untag(stored, lambda player: json.dumps(names[player])[1:-1]))


def _shortcuts(turn: Turn) -> list[Button]:
    """The panel scrolls away, so each post has what is needed next."""
    night, status = turn.night, turn.tournament.status
    buttons = []
    if status == "signup":
        buttons.append(Button("Join", f"join:{night.id}"))
    if status == "running":
        buttons.append(Button("Bust", f"pick:{night.id}:bust"))
    if "seating" in turn.topics:
        buttons += [Button("My seat", f"my-seat:{night.id}"), Button("Seats", f"seats:{night.id}")]
    elif status != "signup" and not turn.topics & {"clock", "splits", "vote", "undone"}:
        buttons.append(Button("Undo", f"undo:{night.id}:{night.step}"))
    return [*buttons, Button("Panel", f"panel:{night.id}")]
