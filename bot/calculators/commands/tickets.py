"""How a button finds its question, with nothing stored and nothing read from its message.

An answer is held in memory under a ticket, which goes in its buttons' ids. A short question is its
own ticket, so it can be worked out again once the answer is no longer held.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import parse_qsl, urlencode

from bot.calculators.calculator import Answer, Calculator
from bot.calculators.catalogue import CALCULATORS
from bot.messaging.held import KEPT_FOR, Held
from bot.refusal import Refusal

LONGEST_TICKET = 85  # of the 100 characters that Discord allows an id

_GONE = (
    f"I no longer have that answer: I keep it for {KEPT_FOR.seconds // 60} minutes, "
    "and not over a restart. Please ask again."
)


@dataclass(frozen=True)
class Question:
    """A calculator's options as they were given, and the answer if it is known.

    `ranged` is the option that was last filled from the menu of ranges.
    """

    calculator: Calculator
    given: Mapping[str, Any]
    answer: Answer | None = None
    ranged: str = ""


def issue(held: Held, asker: int, question: Question, *, repeatable: bool) -> str:
    """Hold a question and return its ticket. It is `repeatable` if its options alone decide it."""
    ticket = f"{question.calculator.name}?{urlencode(question.given, safe=',/$')}"
    if not repeatable or len(ticket) > LONGEST_TICKET:
        ticket = secrets.token_hex(8)
    held.hold(asker, question, f"{asker}:{ticket}")
    return ticket


def redeem(held: Held, asker: int, ticket: str) -> Question:
    """Return a ticket's question, or say that it is gone."""
    if isinstance(question := held.get(asker, f"{asker}:{ticket}"), Question):
        return question
    name, _, query = ticket.partition("?")
    if not (calculator := CALCULATORS.get(name)):
        raise Refusal(_GONE)
    kinds = {option.name: option.kind for option in calculator.options}
    given: dict[str, object] = {}
    for option, text in parse_qsl(query, keep_blank_values=True):
        if option not in kinds:  # it is from another version
            raise Refusal(_GONE)
        if kinds[option] is bool:
            given[option] = text == "True"
        else:
            given[option] = int(text) if kinds[option] is int else text
    return Question(calculator, given)
