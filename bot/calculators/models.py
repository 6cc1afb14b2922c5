"""The choice of model for a deal, and the words by which a reply names it."""

from dataclasses import dataclass
from typing import Annotated

from tourney_math.models import ModelName
from tourney_math.weitzman import MAX_ALIVE

ModelChoice = Annotated[
    ModelName, f"harville, the usual ICM, if left out; or weitzman, for up to {MAX_ALIVE} players"
]


@dataclass(frozen=True)
class ModelWords:
    """A model's name in a sentence, over its amounts and over its shares, and its closing note.

    `chop_label` heads the chip chop beside `label`. On a phone, both must leave room for a name.
    """

    in_sentence: str
    label: str
    chop_label: str
    share_label: str
    note: str


MODEL_WORDS: dict[ModelName, ModelWords] = {
    "harville": ModelWords(
        "ICM",
        "ICM",
        "Chip chop",
        "ICM%",
        "Malmuth-Harville ICM ignores skill, position and blinds.",
    ),
    "weitzman": ModelWords(
        "the Weitzman model",
        "Weitzman",
        "Chop",
        "Deal%",
        "The Weitzman model ignores skill, position and blinds. "
        "It shares a busted player's chips equally among the rest.",
    ),
}
