"""What a reader asks of whoever sent the input, and what they have answered.

A reader is a function of its input and these answers, so after each answer it simply runs again.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Question:
    """Something that only the sender can settle. Until they do, `default` stands, if there is one.

    With no `choices`, which are labels by value, the answer is typed.
    """

    key: str  # the same on every reading of the input
    topic: str  # a word or two, for the list of what can be changed
    text: str
    choices: Mapping[str, str] = field(default_factory=dict)
    default: str | None = None
    # Values by the label of a button that answers all open questions that have this label.
    for_all: Mapping[str, str] = field(default_factory=dict)
    # Whether any number of the choices may be ticked. The answer then has one to a line.
    several: bool = False
    # Whether the server keeps the answer for later input. Its key and value then hold no names.
    remembered: bool = False
    example: str = ""
    # Whether the choices that do not stand are buttons beside Save, so that one tap changes it.
    at_hand: bool = False

    def fits(self, answer: str) -> bool:
        """Say whether an answer, perhaps to an earlier reading, is still one of the choices."""
        return self.several or not self.choices or answer in self.choices


class Unanswered(Exception):
    """The reader can go no further until an open question is answered."""


class Answers:
    """The answers given so far, by key, and the questions that one reading has asked."""

    def __init__(self, given: Mapping[str, str] | None = None) -> None:
        self.given = given or {}
        self.asked: dict[str, Question] = {}
        # A file's first rows, which are shown for as long as it cannot be read.
        self.sample: Sequence[str] = ()

    def to(self, question: Question) -> str | None:
        """Return the answer that stands, or None if the question is open."""
        answer = self.given.get(question.key)
        return answer if answer is not None and question.fits(answer) else question.default

    def ask(self, question: Question) -> str | None:
        """Put a question in the review, and return its answer. An open one holds back Save."""
        self.asked[question.key] = question
        return self.to(question)

    def need(self, question: Question) -> str:
        """Do as `ask` does, but stop reading while the question is open."""
        if (answer := self.ask(question)) is None:
            raise Unanswered
        return answer

    def dropped(self, rows: Mapping[str, str]) -> set[str]:
        """Offer to leave out any of these rows, labels by key, and return the keys that are."""
        question = Question("drop", "Leave out", "Leave out…", rows, default="", several=True)
        return set(self.need(question).splitlines()) & rows.keys()

    @property
    def open(self) -> Sequence[Question]:
        return [question for question in self.asked.values() if self.to(question) is None]
