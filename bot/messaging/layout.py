"""A report as a Discord message, within Discord's limits, with users' text kept as text."""

import asyncio
import io
import re
from collections.abc import Awaitable, Callable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.reports.report import (
    ChannelLink,
    Commands,
    Countdown,
    Example,
    Heading,
    Link,
    Menu,
    Moment,
    Report,
    TextTable,
)
from bot.reports.text import PHONE_WIDTH, as_text, table_lines
from bot.words import shortened

CONTENT_LIMIT = 2000
EMBED_LIMIT = 4096
FOOTER_LIMIT = 1200  # with a title and a full description, still under an embed's 6,000
MOST_LINES_ON_THE_LOOP = 200
FELT = 0x2E8B57
FENCE = "```"
STYLES = {
    "plain": discord.ButtonStyle.secondary,
    "main": discord.ButtonStyle.primary,
    "go": discord.ButtonStyle.success,
    "stop": discord.ButtonStyle.danger,
}

_MARKUP = re.compile(r"[\\*_~`|<\[]|^[#>+-]|(?:(?<=^\d)|(?<=^\d\d))\.(?= )", re.MULTILINE)
# Discord also makes links of its own addresses with no scheme, such as discord.gg/abc.
_LIVE = re.compile(r"(?<=@)(?=everyone|here)|(?<=:)(?=//)|(?<=\w\.)(?=[a-z]{2,20}/)", re.IGNORECASE)


@dataclass
class Message:
    """The parts of a Discord message, ready to send."""

    view: discord.ui.View
    content: str | None = None
    embeds: list[discord.Embed] = field(default_factory=list)
    files: list[discord.File] = field(default_factory=list)


async def lay_out(
    report: Report,
    *,
    embed: bool = True,
    attach: bool = True,
    room: int = CONTENT_LIMIT,
    command_ids: Mapping[str, int] | None = None,
    on_thread: Callable[[Callable[[], Message]], Awaitable[Message]] = asyncio.to_thread,
) -> Message:
    """Turn a report into a Discord message, on a thread if it is long or has a picture.

    A report with a title is an embed; others are plain text, which shows in notifications.

    `room` is what plain text may take. Text that fits neither is attached in full.
    """
    make = partial(_message, report, _view(report), embed, attach, room, command_ids or {})
    lines = sum(len(b.rows) if isinstance(b, TextTable) else 1 for b in report.blocks)
    letters = sum(len(block) for block in report.blocks if isinstance(block, str))
    if report.picture or lines > MOST_LINES_ON_THE_LOOP or letters > 10 * EMBED_LIMIT:
        return await on_thread(make)
    return make()


def _message(
    report: Report,
    view: discord.ui.View,
    embed: bool,
    attach: bool,
    room: int,
    ids: Mapping[str, int],
) -> Message:
    message = Message(view=view)
    files: list[tuple[str, bytes, str | None]] = [
        (file.name, file.content, None) for file in report.files
    ]
    body = "\n".join(markdown(report, titled=not embed, ids=ids))
    text = "\n".join([body, *(f"-# {escape(note)}" for note in report.notes)])
    boxed = embed and bool(report.title or report.picture or size(text) > room)
    text = body if boxed else text
    limit = EMBED_LIMIT if boxed else room
    if size(text) > limit:
        rest = "The rest is in the attached file." if attach else "The rest needs Attach Files."
        text = f"{first_page(text, limit - 40)}\n{rest}"
        files.append(("full.txt", as_text(report).encode(), None))
    if boxed:
        box = discord.Embed(title=escape(report.title) or None, description=text, colour=FELT)
        if report.notes:
            box.set_footer(text=shortened(_defused("\n".join(report.notes)), FOOTER_LIMIT))
        message.embeds = [box]
        if report.picture and attach:
            png = report.picture.draw()
            files.insert(0, ("picture.png", png, report.picture.alt[:1024]))
            if report.picture.leads:
                message.embeds.insert(0, _split_off_lead(box))
            message.embeds[0].set_image(url="attachment://picture.png")
    else:
        message.content = text
    if attach:
        message.files = [
            discord.File(io.BytesIO(content), name, description=alt) for name, content, alt in files
        ]
    return message


def _split_off_lead(box: discord.Embed) -> discord.Embed:
    """Move the title and first line to an embed of their own, since an image ends its embed."""
    lead, _, rest = (box.description or "").partition("\n")
    top = discord.Embed(title=box.title, description=lead, colour=FELT)
    box.title, box.description = None, rest
    return top


def markdown(
    report: Report, *, titled: bool, ids: Mapping[str, int] | None = None
) -> Iterator[str]:
    """Yield the report's title, lead and blocks in Discord's markdown."""
    if titled and report.title:
        yield f"### {escape(report.title)}"
    if report.lead:
        bold = report.title or report.blocks
        yield f"**{escape(report.lead)}**" if bold else escape(report.lead)
    for block in report.blocks:
        match block:
            case Heading(heading):
                yield f"**{escape(heading)}**"
            case Example(command):
                yield f"`` {_in_code(command)} ``" if "`" in command else f"`{command}`"
            case Commands(names, after):
                yield " ".join(
                    [*(_mention(name, ids or {}) for name in names), escape(after)]
                ).strip()
            case Countdown(label, until):
                # A phone can leave the countdown frozen, but the time of day stays true.
                left, at = (discord.utils.format_dt(until, style) for style in ("R", "t"))
                yield f"{escape(label)} {left} ({at})"
            case Moment(moment):
                yield discord.utils.format_dt(moment, "F")
            case ChannelLink(channel):
                yield f"<#{channel}>"
            case Link(url):
                yield f"<{url}>"  # the brackets stop a preview
            case TextTable():
                yield "\n".join([FENCE, *map(_in_code, table_lines(block, PHONE_WIDTH)), FENCE])
            case _:
                yield escape(block)


def _mention(command: str, ids: Mapping[str, int]) -> str:
    id = ids.get(command.split()[0])
    return f"</{command}:{id}>" if id else f"`/{command}`"


def first_page(text: str, limit: int) -> str:
    """Cut between lines where it can, closing a code block that is left open."""
    fitting = text.encode("utf-16-le", "replace")[: 2 * (limit - 4)].decode("utf-16-le", "ignore")
    page = fitting.rpartition("\n")[0] or fitting
    return f"{page}\n{FENCE}" if page.split("\n").count(FENCE) % 2 else page


def escape(text: str) -> str:
    """Make text show as it was typed, with no markup, link or live @everyone."""
    return _defused(_MARKUP.sub(r"\\\g<0>", text))


def size(text: str) -> int:
    """Return the length in UTF-16 units, the stricter of the ways Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def _defused(text: str) -> str:
    """Break any @everyone and any link, so that neither is live."""
    return _LIVE.sub("\u200b", text)


def _in_code(text: str) -> str:
    return _defused(text).replace("`", "`\u200b")


def _view(report: Report) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, controls in enumerate(report.controls):
        if isinstance(controls, Menu):
            view.add_item(
                discord.ui.Select(
                    custom_id=controls.press,
                    placeholder=controls.prompt,
                    options=[
                        discord.SelectOption(
                            label=label, value=value, default=value in controls.chosen
                        )
                        for label, value in controls.choices
                    ],
                    min_values=controls.fewest,
                    max_values=controls.most,
                    row=row,
                )
            )
            continue
        for button in controls:
            style = STYLES[button.tone]
            view.add_item(
                discord.ui.Button(label=button.label, custom_id=button.press, style=style, row=row)
            )
    # A stopped view is sent but not kept: `presses` routes every press by its id instead.
    view.stop()
    return view
