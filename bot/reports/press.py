"""A button's id, declared once: the same object builds it and reads it back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import BeforeValidator, TypeAdapter

from bot.reports.report import Button, Tone

# Several ids in one argument, written 3.5.8. A menu's choices arrive in this form too.
Ids = Annotated[tuple[int, ...], BeforeValidator(lambda text: text.split("."))]


def typed_in_form() -> Any:
    """Mark a field as a box of the form, whose text comes with the press and not in its id."""
    return field(default="", kw_only=True)


@dataclass(frozen=True)
class Press:
    """What a button, menu or form asks for. A subclass names a verb and lists its arguments.

    The id is `verb:first:second`, and is all that a press needs, so it outlives a restart. Old
    messages keep their ids: never rename a released verb or reorder its fields, and give each new
    field a default. A menu leaves off the last argument, which the choice then fills.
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
    def parse(cls, arguments: Sequence[str], typed: Mapping[str, str]) -> Self:
        """Read an id's arguments, and the boxes of a form, as this press's typed fields."""
        names = [each.name for each in fields(cls) if not each.kw_only]
        values = dict(zip(names, arguments, strict=False)) | dict(typed)
        kind: type = cls
        press: Self = _reader(kind).validate_python(values)
        return press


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
