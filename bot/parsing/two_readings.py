"""Text that the rules can read in two ways."""

from bot.refusal import Refusal
from bot.words import quoted


class TwoReadings(Refusal):
    """A refusal of a `piece` of text that could mean either of two `readings`.

    Each reading can be typed in the piece's place, and means only one thing.
    """

    def __init__(self, piece: str, first: str, second: str) -> None:
        super().__init__(f"{quoted(piece)} could be {quoted(first)} or {quoted(second)}.")
        self.piece = piece
        self.readings = (first, second)
