"""League points for a finish: the published systems, a list by place, or a league's own formula."""

import math
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import accumulate

from tourney_math.checks import check_amount, check_count
from tourney_math.errors import InvalidInput
from tourney_math.formula import compile_formula

MAX_FIELD = 20_000
EXACT_TIE = 100
EXACT_KINDS = 20


@dataclass(frozen=True)
class Showing:
    """One player's night. `players` counts people, and `rebuys` counts re-entries too."""

    players: int
    place: int
    buy_in: float = 0
    spent: float = 0
    rebuys: int = 0
    knockouts: float = 0
    bounties: float = 0  # how many were won

    def __post_init__(self) -> None:
        check_count(self.players, "The number of players", 1, MAX_FIELD)
        check_count(self.place, "The place", 1, self.players)
        check_amount(self.buy_in, "The buy-in")
        check_amount(self.spent, "The amount spent")
        check_amount(self.rebuys, "The number of rebuys")
        check_amount(self.knockouts, "The number of knockouts")
        check_amount(self.bounties, "The number of bounties")


Scorer = Callable[[Showing], float]


def _linear(s: Showing) -> float:
    return s.players - s.place + 1


def _dr_neau(s: Showing) -> float:
    entries = 1 + s.rebuys
    if s.buy_in:
        buy_in, spent = s.buy_in, s.spent or s.buy_in * entries
    else:
        buy_in, spent = 1, entries
    return math.sqrt(s.players * buy_in * buy_in / spent) / (s.place + 1)


def _leaderboard(s: Showing) -> float:
    if s.place > max(1, s.players * 15 // 100):
        return 0
    return 10 * math.sqrt(s.players / s.place) * (1 + math.log10(s.buy_in + 0.25))


def _top_third(s: Showing) -> float:
    scoring = max(1, s.players * 34 // 100)
    return s.players / math.sqrt(s.place) / _weights()[scoring - 1] if s.place <= scoring else 0


@cache
def _weights() -> list[float]:
    """Return the sum of the first so many places' weights, for any field."""
    return list(accumulate(1 / math.sqrt(place) for place in range(1, MAX_FIELD + 1)))


SYSTEMS: dict[str, Scorer] = {
    "linear": _linear,
    "dr-neau": _dr_neau,
    "leaderboard": _leaderboard,
    "top-third": _top_third,
}


def points_system(system: str | Sequence[float]) -> Scorer:
    """Make a scorer from a system's name, a list of points by place, or a formula.

    >>> points_system("linear")(Showing(players=9, place=2))
    8
    >>> points_system("10 * sqrt(players / place)")(Showing(players=16, place=4))
    20.0
    """
    if isinstance(system, str):
        if system in SYSTEMS:
            return SYSTEMS[system]
        formula = compile_formula(system, list(vars(Showing(1, 1))))
        return lambda showing: formula(vars(showing))
    if not system:
        raise InvalidInput("A list of points needs at least one, as in 10 7 5 3 1.")
    for place, points in enumerate(system, 1):
        check_amount(points, f"The points for place {place}")
    return lambda showing: system[showing.place - 1] if showing.place <= len(system) else 0


def own_facts(system: str) -> set[str]:
    """Name the fields of `Showing` that a system reads and that can differ within a tie."""
    if system == "dr-neau":
        return {"spent", "rebuys"}
    # Python reads a formula's names in this form.
    text = unicodedata.normalize("NFKC", system.lower())
    return {fact for fact in ("spent", "rebuys", "knockouts", "bounties") if fact in text}


def shared_points(scorer: Scorer, showing: Showing, sharing: int = 1, *, kinds: int = 1) -> float:
    """Score a finish. Players who tie each get the mean of the places that they cover.

    `kinds` is how many different showings the tie has. See `places_scored`.
    """
    if sharing == 1:
        return scorer(showing)
    if scorer is _dr_neau:
        check_count(showing.place + sharing - 1, "The place", 1, showing.players)
        return scorer(showing) * (showing.place + 1) * _dr_neau_mean(showing.place, sharing)
    taken = places_scored(sharing, kinds)
    places = (showing.place + (2 * n + 1) * sharing // (2 * taken) for n in range(taken))
    return math.fsum(scorer(replace(showing, place=place)) for place in places) / taken


def places_scored(sharing: int, kinds: int) -> int:
    """Return how many of a tie's places are scored for each kind of showing in it.

    That is all of them, in any tie of up to `EXACT_TIE` players or `EXACT_KINDS` kinds.
    Beyond, it is an even spread, or the work would
    grow with the square of the tie.
    """
    return min(sharing, max(EXACT_KINDS, EXACT_TIE**2 // sharing) * sharing // kinds)


@lru_cache(maxsize=256)
def _dr_neau_mean(first: int, sharing: int) -> float:
    """Return the mean over a tie of the one factor that depends on the place."""
    return math.fsum(1 / (place + 1) for place in range(first, first + sharing)) / sharing
