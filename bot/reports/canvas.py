"""A surface to draw on, measured in points: one point is about one pixel of a phone's embed."""

import functools
import io
import unicodedata
from collections.abc import Sequence
from importlib.resources import files
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from PIL.ImageFont import FreeTypeFont

WIDTH = 300
SCALE = 3  # pixels a point, as on a phone's screen

# The picture brings its own background, so it reads the same in a dark or a light theme.
BACKGROUND = "#1b2026"
PANEL = "#2c343d"
INK = "#f4f6f8"
FAINT = "#aab4bf"
FELT = "#1f6b45"
GREEN = "#4cc38a"
GOLD = "#f0b840"
RED = "#f27d72"

Box = tuple[float, float, float, float]  # left, top, right, bottom
Align = Literal["left", "middle", "right"]


class Canvas:
    """An image being drawn, with positions and sizes in points."""

    def __init__(self, height: float, width: float = WIDTH) -> None:
        from PIL import Image, ImageDraw

        self._image = Image.new("RGB", (round(width * SCALE), round(height * SCALE)), BACKGROUND)
        self._pen = ImageDraw.Draw(self._image)

    def box(self, box: Box, fill: str, radius: float = 0, outline: str | None = None) -> None:
        """Draw a filled rectangle, with its corners rounded by `radius`."""
        pixels = [round(edge * SCALE) for edge in box]
        self._pen.rounded_rectangle(pixels, round(radius * SCALE), fill, outline, SCALE)

    def line(self, points: Sequence[tuple[float, float]], colour: str) -> None:
        self._pen.line([(x * SCALE, y * SCALE) for x, y in points], colour, 2 * SCALE)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        *,
        size: float = 13,
        colour: str = INK,
        align: Align = "left",
        bold: bool = False,
        room: float = WIDTH,
    ) -> None:
        """Draw one line of text, centred on `y`.

        Text wider than `room` shrinks a little, then ends in "…".
        """
        font = _font(size, bold)
        if font.getlength(text) > room * SCALE:
            font = _font(size * 0.85, bold)
        while len(text) > 1 and font.getlength(text) > room * SCALE:
            text = text[: min(len(text) - 2, 80)].rstrip() + "…"
        self._pen.text((x * SCALE, y * SCALE), text, colour, font, anchor=f"{align[0]}m")

    def png(self) -> bytes:
        """Return the image as the bytes of a PNG file."""
        out = io.BytesIO()
        self._image.save(out, "PNG", compress_level=3)
        return out.getvalue()


def drawable(name: str, otherwise: str) -> str:
    """Return `name` without the emoji and signs that the font lacks.

    Return `otherwise` if the font lacks one of its letters, or nothing is left.
    """
    name = " ".join(unicodedata.normalize("NFKC", name).split())
    missing = {char for char in name if not _has_glyph(char)}
    if any(char.isalnum() for char in missing):
        return otherwise
    return " ".join("".join(char for char in name if char not in missing).split()) or otherwise


def blend(start: str, end: str, part: float) -> str:
    """Return the colour `part` of the way from `start` to `end`."""
    part = min(max(part, 0), 1)
    channels = zip(bytes.fromhex(start[1:]), bytes.fromhex(end[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * part) for a, b in channels).hex()


@functools.lru_cache(maxsize=4096)
def _has_glyph(char: str) -> bool:
    # Pillow cannot list a font's characters, but draws all those it lacks as the same box.
    font = _font(8, False)
    return bytes(font.getmask(char)) != bytes(font.getmask("\uffff"))


@functools.cache
def _font(size: float, bold: bool) -> "FreeTypeFont":
    from PIL import ImageFont

    face = f"SourceSansPro-{'Bold' if bold else 'Semibold'}.ttf"
    path = files("font_source_sans_pro") / "files" / face
    return ImageFont.truetype(str(path), size * SCALE, layout_engine=ImageFont.Layout.BASIC)
