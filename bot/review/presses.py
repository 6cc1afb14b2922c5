"""A review's buttons and menus. Questions and choices go by their number in what was shown."""

from dataclasses import dataclass

from bot.reports.press import Ids, Press, typed_in_form


@dataclass(frozen=True)
class OnReview(Press):
    """A press on the review that is held under `token`, as it stood after `turn` changes."""

    token: str
    turn: int


@dataclass(frozen=True)
class Save(OnReview):
    """Write what the review shows."""

    verb = "save"


@dataclass(frozen=True)
class Discard(OnReview):
    """Drop the draft."""

    verb = "discard"


@dataclass(frozen=True)
class Edit(OnReview):
    """Open the typed text in a form."""

    verb = "retype"


@dataclass(frozen=True)
class Back(OnReview):
    """Return to the review from a list of choices."""

    verb = "review"


@dataclass(frozen=True)
class ListChanges(OnReview):
    """List all that can be changed, where one menu is too short."""

    verb = "changes"


@dataclass(frozen=True)
class Ask(OnReview):
    """Show one question's choices, or its form."""

    verb = "question"
    menu: int
    question: int = -1


@dataclass(frozen=True)
class Choose(OnReview):
    """Answer a question from that one of its menus."""

    verb = "choose"
    question: int
    menu: int
    choices: Ids = ()


@dataclass(frozen=True)
class ChooseForAll(OnReview):
    """Answer every open question that is like this one, by that one of its `for_all`."""

    verb = "forall"
    question: int
    choice: int


@dataclass(frozen=True)
class TypeIn(OnReview):
    """Answer a question with the text in a form."""

    verb = "typein"
    question: int
    text: str = typed_in_form()
