"""The models that turn stacks into prize money, by name."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from tourney_math.errors import InvalidInput
from tourney_math.icm import checked_stacks, finish_probabilities, icm_cost, icm_equities
from tourney_math.weitzman import (
    checked_weitzman_stacks,
    weitzman_cost,
    weitzman_equities,
    weitzman_finish_probabilities,
)

ModelName = Literal["harville", "weitzman"]
Stacks = Sequence[float]


@dataclass(frozen=True)
class Model:
    """One model's functions. Each takes the stacks, and then any prizes or number of places."""

    check: Callable[[Stacks], object]
    cost: Callable[[Stacks, int], int]
    equities: Callable[[Stacks, Sequence[float]], list[float]]
    finish_probabilities: Callable[[Stacks, int], list[list[float]]]


_MODELS: dict[ModelName, Model] = {
    "harville": Model(
        checked_stacks,
        lambda stacks, places: icm_cost(len(stacks), places),
        icm_equities,
        finish_probabilities,
    ),
    "weitzman": Model(
        checked_weitzman_stacks,
        lambda stacks, _places: weitzman_cost(stacks),
        weitzman_equities,
        weitzman_finish_probabilities,
    ),
}


def model_named(name: ModelName) -> Model:
    if name not in _MODELS:
        raise InvalidInput(f"There is no model called {name!r}. Choose {' or '.join(_MODELS)}.")
    return _MODELS[name]
