"""A command's options, described once for Discord and for the terminal."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin


@dataclass(frozen=True)
class Option:
    """One option of a command.

    `kind` is a type or a Literal of choices. `suggest` is Discord's autocomplete.
    """

    name: str
    kind: Any
    help: str
    required: bool
    suggest: Any = None

    @property
    def choices(self) -> tuple[str, ...]:
        return get_args(self.kind) if get_origin(self.kind) is Literal else ()


def options_of(function: Callable[..., object]) -> tuple[Option, ...]:
    """Return an option for each `Annotated` parameter of the function."""
    parameters = inspect.signature(function).parameters.values()
    return tuple(_option(p) for p in parameters if get_origin(p.annotation) is Annotated)


def _option(parameter: inspect.Parameter) -> Option:
    kind, help_text, *suggest = get_args(parameter.annotation)
    if get_origin(kind) in (Union, UnionType):
        kind, _none = get_args(kind)
    return Option(parameter.name, kind, help_text, parameter.default is parameter.empty, *suggest)
