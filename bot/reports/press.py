"""A button's id, declared once: the same object builds it and reads it back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, TypeAdapter, ValidationError

from bot.reports.report import Button, Menu, Tone

PICK = "one-of"  # the verb of a menu whose values are presses

# Several ids in one argument, written 3.5.8. A menu's choices arrive in this form too.
Ids = Annotated[tuple[int, ...], BeforeValidator(lambda text: text.split("."))]


def typed_in_form() -> Any:
    """Mark a field as a box of the form, whose text comes with the press and not in its id."""
    return field(default="", kw_only=True)


@dataclass(frozen=True)
class Press:
    """What a button, menu or form asks for. A subclass names a verb and lists its arguments.

    The id is `verb:first:second`, and is all that a press needs, so it outlives a restart. Old
    messages keep their ids, so give the press a new verb if its arguments change their meaning.
    A menu leaves off the last argument, which the choice then fills.
    """

    verb: ClassVar[str]

    @property
    def id(self) -> str:
        arguments = [each for each in fields(self) if not each.kw_only]
        while arguments and getattr(self, arguments[-1].name) == arguments[-1].default:
            arguments.pop()
        return ":".join([self.verb, *(_written(getattr(self, each.name)) for each in arguments)])

    def button(self, label: str, tone: Tone = "plain") -> Button:
        return Button(label, self.id, tone)

    @classmethod
    def parse(cls, arguments: Sequence[str], typed: Mapping[str, str]) -> Self | None:
        """Read an id's arguments and a form's boxes as this press, or None if they do not fit."""
        names = [each.name for each in fields(cls) if not each.kw_only]
        if len(arguments) > len(names):
            return None
        values = dict(zip(names, arguments, strict=False)) | dict(typed)
        kind: type = cls
        try:
            press: Self = _reader(kind).validate_python(values)
        except ValidationError:
            return None
        return press


@dataclass(frozen=True)
class Run(Press):
    """Run a slash command that needs no option, such as "league standings"."""

    verb = "run-command"
    command: str
    target: int = 0


@dataclass(frozen=True)
class OpenForm(Press):
    """Open the form that a feature lists under this key."""

    verb = "open-form"
    key: str
    target: int = 0


def menu_of(prompt: str, buttons: Sequence[Button]) -> Menu:
    """Fold up to 25 buttons into one menu, in which a choice presses its button."""
    return Menu(prompt, f"{PICK}:{prompt}"[:100], [(each.label, each.press) for each in buttons])


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return ".".join(map(str, value))
    return str(value)


@cache
def _reader(press: type) -> TypeAdapter[Any]:
    return TypeAdapter(press)


def in_pairs(ids: Sequence[int]) -> list[tuple[int, int]]:
    """Read a menu's choices whose values are each two numbers, such as 3.2000."""
    return list(zip(ids[::2], ids[1::2], strict=True))
