"""Everything that a program or a habit may rely on, one fact a line.

After adding to it, run `.venv/bin/python -m tests.hosting.surface` to add the new lines.
"""

import argparse
import dataclasses
import inspect
from pathlib import Path

from discord import app_commands

import tourney_math
from bot.calculators.catalogue import CALCULATORS
from bot.chat.client import FEATURES, create_bot
from bot.cli import build_parser
from bot.league.views import sheets as league_sheets
from bot.reports.report import File
from bot.settings import Settings
from bot.tournament.views import results

SNAPSHOT = Path(__file__).with_suffix(".txt")
COMMANDS = create_bot(Settings()).tree.get_commands()
PRESSES = [route.press for feature in FEATURES for route in feature.buttons]


def slash_commands():
    for top in COMMANDS:
        yield from top.commands if isinstance(top, app_commands.Group) else [top]


def button_verbs():
    return [press.verb for press in PRESSES]


def surface():
    for command in slash_commands():
        name = f"/{command.qualified_name}"
        yield f"{name} requires {[p.name for p in command.parameters if p.required]}"
        for option in command.parameters:
            yield f"{name} {option.name}: {option.type.name}"
            yield from (f"{name} {option.name}={choice.value}" for choice in option.choices)
    yield from (f"button {verb}" for verb in button_verbs())
    for press in PRESSES:
        for at, p in enumerate(inspect.signature(press).parameters.values()):
            yield f"button {press.verb} {'box' if p.kind is p.KEYWORD_ONLY else at} {p.name}"
    [subparsers] = [a for a in build_parser()._actions if isinstance(a, argparse._SubParsersAction)]
    for name, parser in subparsers.choices.items():
        for action in parser._actions:
            yield f"tourneybot {name} {(action.option_strings or [action.dest])[-1]}"
    for name, calculator in CALCULATORS.items():
        upload = {"file": File("s.csv", b"2\n1")} if name == "icmfile" else {}
        figures = calculator.answer(**calculator.example | upload).figures
        yield from (f"json {name} {key}" for key in _keys(figures))
    sheets = {
        "tournament": results._COLUMNS,
        "standings": league_sheets._STANDINGS,
        "results": league_sheets._RESULTS,
    }
    yield from (
        f"{sheet}.csv {column}" for sheet, text in sheets.items() for column in text.split()
    )
    yield from (f"setting {name}" for name in Settings.model_fields)
    for name in tourney_math.__all__:
        yield f"tourney_math.{name}"
        thing = getattr(tourney_math, name)
        if inspect.isfunction(thing) or dataclasses.is_dataclass(thing):
            for at, p in enumerate(inspect.signature(thing).parameters.values()):
                yield f"tourney_math.{name} {'*' if p.kind is p.KEYWORD_ONLY else at} {p.name}"
        if inspect.isclass(thing):
            yield from (f"tourney_math.{name}.{m}" for m in vars(thing) if not m.startswith("_"))


def _keys(value):
    if isinstance(value, list | tuple) and value:
        yield from _keys(value[0])
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from (key, *(f"{key}.{name}" for name in _keys(inner)))


def promised():
    return set(SNAPSHOT.read_text().splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted(promised() | set(surface()))))
