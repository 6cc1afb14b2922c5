"""The terminal command."""

import argparse
import io
import sys
import warnings
from collections.abc import Sequence

from bot.cli.calculators import add_calculators
from bot.cli.hosting import add_hosting
from bot.refusal import Refusal
from tourney_math.errors import InvalidInput


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows pipe has no arrow, and no 李
            stream.reconfigure(errors="backslashreplace")
    # openpyxl warns of each part of a workbook that it skips, and only the cells matter here.
    warnings.filterwarnings("ignore", module=r"openpyxl\b")
    args = build_parser().parse_args(argv)
    try:
        return int(args.handler(args) or 0)
    except (Refusal, InvalidInput) as error:
        example = getattr(error, "example", "")
        print(f"{error} Example: {example}" if example else error, file=sys.stderr)
        return 2
    except BrokenPipeError:  # such as from `| head`
        return 0


class _ShowVersion(argparse.Action):
    """Looks the version up only when asked, as that would slow every command's start."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(version("tourneybot"))
        parser.exit()


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tourneybot", description="A Discord bot for poker home games, and its calculators."
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="Print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    add_hosting(subparsers)
    add_calculators(subparsers)
    return parser
