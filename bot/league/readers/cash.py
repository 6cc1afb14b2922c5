"""Telling typed cash results from a tournament's, since they give no league points."""

import re

from bot.parsing.ledgers import is_ledger
from bot.refusal import Refusal

_LOSS = re.compile(r"[\s:][-−–][$€£]?[0-9]|[$€£][-−][0-9]")
_GAIN = re.compile(r"\+ ?[$€£]?[0-9]|[^\W\d]:? [$€£]?[0-9]")
_CASH = "Those are cash results, which give no league points. Use:"


def refuse_ledger(text: str) -> None:
    if is_ledger(re.findall(r"\w+", text.partition("\n")[0])):
        raise Refusal(_CASH, "/cash record")


def refuse_nets(text: str) -> None:
    """Refuse a list that has both gains and losses."""
    if _LOSS.search(text) and _GAIN.search(text):
        raise Refusal(_CASH, "/cash record")
