"""The terminal command."""

import argparse
import sys
from collections.abc import Sequence

from bot.cli.calculators import add_calculators
from bot.refusal import Refusal
from tourney_math.errors import InvalidInput


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="tourneybot", description="A Discord bot for poker home games, and its calculators."
    )
    add_calculators(parser.add_subparsers(title="commands", metavar="COMMAND", required=True))
    args = parser.parse_args(argv)
    try:
        args.handler(args)
    except (Refusal, InvalidInput) as error:
        example = getattr(error, "example", "")
        print(f"{error} Example: {example}" if example else error, file=sys.stderr)
        return 2
    return 0
