"""What the user docs show, and so what a program or a habit may rely on, one fact a line.

After adding to the docs, run `.venv/bin/python -m tests.hosting.surface` to add the new lines.
A line is only ever removed by hand, with its upgrade step in CHANGELOG.md.
"""

import argparse
import inspect
import re
from pathlib import Path

from discord import AppCommandType, app_commands

import tourney_math
from bot.calculators.catalogue import CALCULATORS
from bot.cash.views import export as cash_export
from bot.chat.client import FEATURES, create_bot
from bot.cli import build_parser
from bot.league.views import sheets as league_sheets
from bot.messaging.command_forms import CommandPresses
from bot.settings import Settings
from bot.tournament.views import results

SNAPSHOT = Path(__file__).with_suffix(".txt")
ROOT = Path(__file__).parents[2]
FOR_DEVELOPERS = {"architecture.md", "benchmarks.md"}
DOCS = "\n".join(
    page.read_text("utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if page.name not in FOR_DEVELOPERS
)
COMMANDS = create_bot(Settings()).tree.get_commands(type=AppCommandType.chat_input)
PRESSES = [route.press for feature in FEATURES for route in feature.buttons]
PRESSES += [route.press for route in CommandPresses([], []).routes]


def slash_commands():
    for top in COMMANDS:
        yield from top.commands if isinstance(top, app_commands.Group) else [top]


def button_verbs():
    return [press.verb for press in PRESSES]


def surface():
    """Yield each fact that is true of the code and shown in the docs."""
    for facts in (_commands, _flags, _json_keys, _columns, _python_names):
        yield from facts()
    example = (ROOT / "config" / "tourneybot.example.toml").read_text("utf-8")
    yield from (f"setting {name}" for name in Settings.model_fields if name in _words(example))


def _words(text):
    return set(re.findall(r"[\w-]+", text))


def _code(text):
    """The words of a page that are in backticks or in a block of code."""
    return _words(" ".join(code for _, code in re.findall(r"(?s)(`+)(.+?)\1", text)))


def _commands():
    """The reference has every command and option, which a test holds."""
    for command in slash_commands():
        name = f"/{command.qualified_name}"
        yield f"{name} requires {[p.name for p in command.parameters if p.required]}"
        for option in command.parameters:
            yield f"{name} {option.name}: {option.type.name}"
            yield from (f"{name} {option.name}={choice.value}" for choice in option.choices)


def _flags():
    """The docs give every calculator its options as flags, and name the other commands' flags."""
    shown = _code(DOCS)
    [subparsers] = [a for a in build_parser()._actions if isinstance(a, argparse._SubParsersAction)]
    for name, parser in subparsers.choices.items():
        for action in parser._actions:
            flag = (action.option_strings or [action.dest])[-1]
            if name in CALCULATORS or flag in shown:
                yield f"tourneybot {name} {flag}"


def _json_keys():
    cards = (ROOT / "docs" / "cards.md").read_text("utf-8")
    for section in cards.split("\n## "):
        if "The JSON has" in section:
            name = re.search(r"(?m)^/(\w+)", section)[1]
            shown = _code(section.partition("The JSON has")[2])
            figures = CALCULATORS[name].answer(**CALCULATORS[name].example).figures
            yield from (f"json {name} {k}" for k in _keys(figures) if set(k.split(".")) <= shown)


def _columns():
    sheets = {
        "tournament": results._COLUMNS,
        "standings": league_sheets._STANDINGS,
        "results": league_sheets._RESULTS,
    }
    exported = _code(re.search(r"(?m)^\| `/cash export` \|(.*)", DOCS)[1])
    yield from (f"cash.csv {column}" for column in cash_export.COLUMNS if column in exported)
    for sheet, columns in sheets.items():
        shown = _code(re.search(rf"(?m)^\| `{sheet}\.csv` \|(.*)", DOCS)[1])
        yield from (f"{sheet}.csv {column}" for column in columns.split() if column in shown)


def _python_names():
    """Each name, with the arguments that it needs and those that an example gives by name."""
    examples = "\n".join(re.findall(r"(?s)```python(.+?)```", DOCS))
    options = {option.name for command in slash_commands() for option in command.parameters}
    shown = _words(examples) | (set(re.findall(r"`(\w+)`", DOCS)) - options)
    for name in shown.intersection(tourney_math.__all__):
        yield f"tourney_math.{name}"
        if inspect.isfunction(thing := getattr(tourney_math, name)):
            for at, p in enumerate(inspect.signature(thing).parameters.values()):
                if p.default is p.empty or re.search(rf"\b{name}\(.*\b{p.name}=", examples):
                    yield f"tourney_math.{name} {'*' if p.kind is p.KEYWORD_ONLY else at} {p.name}"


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
