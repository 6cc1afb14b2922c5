"""The refusals that name a record which does not fit its list."""

import re
from dataclasses import dataclass
from itertools import pairwise

from bot.parsing.grouping import unclear_name
from bot.parsing.numbers import not_a_number
from bot.parsing.tokens import CONTENT, Kind, Token, of_kind
from bot.refusal import Refusal
from bot.words import quoted

EXAMPLE = "Al 5,000, Bea 3,000, Cy 2,000"


@dataclass(frozen=True)
class Misfits:
    """Words the refusals for one list. `by_place` says that it holds prizes, not players."""

    text: str
    what: str
    by_place: bool

    def check_commas(self, tokens: list[Token]) -> None:
        """Refuse `Al,460 Agent 47,150`: a bare comma ends one name, so it may end the other."""
        neighbours = pairwise(of_kind(tokens, *CONTENT))
        pairs = [(a, b) for a, b in neighbours if (a.kind, b.kind) == (Kind.WORD, Kind.NUMBER)]
        if any(self.text[name.end : value.start] == "," for name, value in pairs):
            for name, value in pairs:
                if self.text[name.end : value.start] in (" ", "-") and "," in value.text:
                    raise self.which_number([name, value])

    def check_one_player_a_row(self, pairs: list[list[Token]], cells: list[list[Token]]) -> None:
        """Refuse `Ann, 29, Peru - 9,000`, where names and numbers only seem to take turns."""
        sizes = [len(cell) for cell in cells]
        if len(pairs) > 3 and any(sizes == r * (len(pairs) // 2) for r in ([1, 1, 2], [2, 1, 1])):
            raise self.which_number(pairs[0] + pairs[1])

    def check_no_name_is_lost(self, rows: list[list[Token]]) -> None:
        """Refuse `2 | Winner | Peru | 500`, where the country would stand in for the name."""
        words = [of_kind(row, Kind.WORD) for row in rows]
        most = max(map(len, words), default=0)
        for row, names in zip(rows, words, strict=True):
            skipped = self.text[row[0].end : names[0].start] if 0 < len(names) < most else ""
            if re.search(r"[^\W\d][ ]?[\t|]", skipped) and not self.by_place:
                raise Refusal(f"I can't tell which word in {self.piece(row)} is the name.", EXAMPLE)

    def check_rows_keep_to_lines(self, rows: list[list[Token]]) -> None:
        """Refuse rows of which only some run over a line end: a line has a number too many."""
        broken = [row for row in rows if "\n" in self.text[row[0].start : row[-1].end]]
        if 0 < len(broken) < len(rows):
            raise self.which_number(broken[0])

    def first_break(self, content: list[Token], shape: str) -> Refusal:
        """Return a refusal that names the first place where the shape breaks."""
        names, shape = of_kind(content, Kind.WORD), shape.replace("S", "N")
        if names and (self.by_place or (len(names) == 1 and shape[0] == "N")):
            return not_a_number(names[0].text, self.what)
        if "WW" in shape or (shape[0] == shape[-1] == "W" and "NN" not in shape):
            at = shape.find("WW")
            return self.no_value([content[at + 1 if shape[0] == "N" else at]])
        at = max(shape.find("NN"), 0)
        return self.which_number(content[max(at - 1, 0) : at + 2])

    def no_value(self, row: list[Token]) -> Refusal:
        if self.by_place:
            return Refusal(f"{self.piece(row)} in {self.what} has no amount.", "1st 50, 2nd 30")
        return Refusal(f"{self.piece(row)} has no stack.", EXAMPLE)

    def which_number(self, row: list[Token]) -> Refusal:
        words = of_kind(row, Kind.WORD, Kind.NUMBER)
        if self.by_place:
            message = f"I can't tell which number in {self.piece(words)} is paid."
            return Refusal(message, "1st 50, 2nd 30")
        return unclear_name(self.text[words[0].start : words[-1].end])

    def piece(self, row: list[Token]) -> str:
        return quoted(self.text[row[0].start : row[-1].end])
