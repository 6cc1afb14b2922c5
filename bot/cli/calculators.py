"""The calculators in the terminal, with their options as flags."""

import argparse
import json
from functools import partial
from pathlib import Path
from typing import Any

from bot.calculators.calculator import Calculator
from bot.calculators.catalogue import CALCULATORS
from bot.calculators.icm import icm, icmfile
from bot.options import Option
from bot.parsing.sheets import MAX_BYTES, check_size
from bot.refusal import Refusal
from bot.reports.report import File
from bot.reports.text import as_text


def add_calculators(subparsers: "argparse._SubParsersAction[Any]") -> None:
    for calculator in CALCULATORS.values():
        parser = subparsers.add_parser(
            calculator.name,
            help=calculator.summary,
            description=f"{calculator.summary}.",
            epilog=f"example:\n  {_example(calculator)}",
            formatter_class=argparse.RawDescriptionHelpFormatter,
        )
        if calculator is icm:
            _add_icm_flags(parser)
        else:
            for option in calculator.options:
                _add_flag(parser, option, required=option.required)
        output = parser.add_mutually_exclusive_group()
        output.add_argument("--json", action="store_true", help="Print the figures as JSON")
        if calculator.has_sheet:
            output.add_argument("--csv", action="store_true", help="Print every row as CSV")
        parser.set_defaults(handler=partial(_run, calculator), csv=False, file=None)


def _add_icm_flags(parser: argparse.ArgumentParser) -> None:
    """Give `icm` both sources, as a terminal needs no second command: `--stacks` or `--file`."""
    stacks, *rest = icm.options
    source = parser.add_mutually_exclusive_group(required=True)
    for option in (stacks, icmfile.options[0]):
        _add_flag(source, option, required=False)
    for option in rest:
        _add_flag(parser, option, required=False)


def _add_flag(parser: argparse._ActionsContainer, option: Option, *, required: bool) -> None:
    how: dict[str, Any]
    if option.kind is bool:
        how = {"nargs": "?", "const": True, "type": _yes_or_no, "metavar": "yes|no"}
    elif option.kind is File:
        how = {"type": Path, "metavar": "PATH"}
    elif option.kind is int:
        how = {"type": int, "metavar": "N"}
    else:
        how = {"choices": option.choices or None}
    help_text = option.help.replace("%", "%%")
    parser.add_argument(_flag(option.name), required=required, help=help_text, **how)


def _run(calculator: Calculator, args: argparse.Namespace) -> None:
    if args.file:
        calculator = icmfile
    elif calculator is icm and args.prizes is None:
        raise Refusal("--stacks needs --prizes as well.", _example(icm))
    given = {option.name: getattr(args, option.name) for option in calculator.options}
    typed = {name: value for name, value in given.items() if value is not None}
    if args.file:
        typed["file"] = _read_file(args.file)
    answer = calculator.answer(**typed)
    if args.json:
        print(json.dumps(answer.figures, indent=2, allow_nan=False))
    elif args.csv and answer.sheet:
        print(answer.sheet.content.decode("utf-8-sig").replace("\r\n", "\n"), end="")
    else:
        print(as_text(answer.report))
        if answer.report.files:
            print("Add --csv to print the CSV.")


def _read_file(path: Path) -> File:
    try:
        check_size(path.name, path.stat().st_size)
        with path.open("rb") as source:
            content = source.read(MAX_BYTES + 1)  # a pipe has no size until it is read
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", "--file stacks.csv") from error
    check_size(path.name, len(content))
    return File(path.name, content)


def _yes_or_no(text: str) -> bool:
    if text.lower() not in ("yes", "true", "no", "false"):
        raise argparse.ArgumentTypeError(f"{text!r} is neither yes nor no")
    return text.lower() in ("yes", "true")


def _example(calculator: Calculator) -> str:
    flags = (f"{_flag(name)} {_quote(str(value))}" for name, value in calculator.example.items())
    return " ".join(["tourneybot", calculator.name, *flags])


def _quote(value: str) -> str:
    return f'"{value}"' if " " in value else value  # double quotes work on Windows too


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
