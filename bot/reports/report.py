"""What the bot has to say, before any layout. All text is plain: the layout escapes it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

MOST_PINGS = 80  # what fits in one post


@dataclass(frozen=True)
class Heading:
    heading: str


@dataclass(frozen=True)
class Example:
    """A command to copy."""

    command: str


@dataclass(frozen=True)
class Commands:
    """Commands such as "league start", which can be tapped in a reply, and any words after them."""

    names: Sequence[str]
    after: str = ""


@dataclass(frozen=True)
class Countdown:
    """A label and then the time left, which Discord keeps live by itself."""

    label: str
    until: datetime


@dataclass(frozen=True)
class Moment:
    """A day and a time, which Discord shows in each reader's own time zone."""

    at: datetime


@dataclass(frozen=True)
class ChannelLink:
    """A channel's name, which can be tapped."""

    channel: int


@dataclass(frozen=True)
class Link:
    """An address of the bot's own making. No other text ever becomes a link."""

    url: str


@dataclass(frozen=True)
class TextTable:
    """A table in fixed-width text.

    Columns align right, except `names`, which aligns left and gives way on a phone.
    """

    header: Sequence[str]
    rows: Sequence[Sequence[str]]
    names: int | None = 0


Block = str | Heading | Example | Commands | Countdown | Moment | ChannelLink | Link | TextTable


@dataclass(frozen=True)
class Picture:
    """An image and its description.

    `draw` returns a PNG. It is called late and off the event loop, and never in a terminal.
    One that `leads` stands straight after the report's lead, and not at its end.
    """

    alt: str
    draw: Callable[[], bytes]
    leads: bool = False


@dataclass(frozen=True)
class File:
    name: str
    content: bytes


Tone = Literal["plain", "main", "go", "stop"]


@dataclass(frozen=True)
class Button:
    """A button as it is shown and stored. Make one with `Press.button`, which gives its id."""

    label: str
    press: str
    tone: Tone = "plain"


@dataclass(frozen=True)
class Menu:
    """A drop-down list.

    Pick `fewest` to `most` of the (label, value) choices; they follow `press`'s arguments.
    """

    prompt: str
    press: str
    choices: Sequence[tuple[str, str]]
    fewest: int = 1
    most: int = 1
    chosen: Sequence[str] = ()  # the values that are ticked already


Controls = Sequence[Button] | Menu  # one row


@dataclass(frozen=True)
class Report:
    """One message's content, for Discord or the terminal.

    `lead` is the answer in one sentence; `notes` is the small print.
    """

    title: str = ""
    lead: str = ""
    blocks: Sequence[Block] = ()
    notes: Sequence[str] = ()
    controls: Sequence[Controls] = ()
    picture: Picture | None = None
    files: Sequence[File] = ()


def in_rows(buttons: Sequence[Button], per_row: int = 5) -> list[Sequence[Button]]:
    """Split buttons into rows."""
    return [buttons[start : start + per_row] for start in range(0, len(buttons), per_row)]


def in_menus(
    prompt: str, press: Callable[[int], str], choices: Sequence[tuple[str, str]], most: int
) -> list[Menu]:
    """Spread choices, of which any may be ticked, over at most that many menus of Discord's 25.

    `press` gives the id of the menu with that number.
    """
    pages = [choices[start : start + 25] for start in range(0, len(choices), 25)][:most]
    return [
        Menu(
            f"{prompt}: {page[0][0][:20]} to {page[-1][0][:20]}" if len(pages) > 1 else prompt,
            press(number),
            page,
            most=len(page),
        )
        for number, page in enumerate(pages)
    ]
