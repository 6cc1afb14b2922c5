"""A league's season: its rules, and the nights that count toward it."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from typing import Generic, Literal, NamedTuple, TypeVar

from bot.league.rules.ledger_rows import LedgerRow
from bot.league.rules.pot import HoldBack, Pot
from bot.parsing.text import name_key
from bot.players.rules.names import Player
from bot.refusal import Refusal
from tourney_math.errors import InvalidInput
from tourney_math.points import Scorer, Showing, points_system

T = TypeVar("T")
Target = Literal["last-winner", "leader", "none"]

MAX_ROWS = 20_000  # in one imported sheet
SAMPLE_BUY_IN = 20
LARGEST_FIELD_TRIED = 500  # all that a tournament holds


@dataclass(frozen=True)
class Season:
    """A season and how it awards points.

    `points` is a system's name, a formula, or numbers between spaces.
    """

    name: str
    points: str = "linear"
    best_of: int | None = None
    knockout_points: float = 0
    attendance_points: float = 0
    current: bool = True
    id: int = 0
    hold_back: HoldBack = field(default_factory=HoldBack)
    dues: int = 0  # cents, from each player
    min_nights: int = 0  # to qualify for the final
    target: Target = "none"
    target_points: float = 0

    def scorer(self) -> Scorer:
        """Return the function that gives the points for a place."""
        if self.points.replace(".", "").replace(" ", "").isdecimal():
            return points_system([float(points) for points in self.points.split()])
        return points_system(self.points)

    @property
    def reads_buy_in(self) -> bool:
        return self.points in ("dr-neau", "leaderboard") or "buy_in" in self.points.lower()

    @property
    def target_worth(self) -> float:
        """Return the points for busting a night's target, or 0 if the season has none."""
        return 0 if self.target == "none" else self.target_points

    @property
    def counts_knockouts(self) -> bool:
        return bool(self.knockout_points) or "knockouts" in self.points.lower()


class Finish(NamedTuple):
    """One player's result in one night. Amounts are cents. `rebuys` counts re-entries too."""

    player: int
    place: int
    knockouts: float = 0  # a shared one counts as its part
    prize: int = 0
    bounties: int = 0
    spent: int = 0
    rebuys: int = 0
    bounties_won: float = 0  # how many, where `bounties` is their worth
    target: float = 0  # their part, up to 1, of the points for the night's target


@dataclass(frozen=True)
class Game:
    """A night as the league sees it. A recorded or imported one has no `tournament`."""

    date: date
    name: str
    players: int
    buy_in: int
    finishes: Sequence[Finish]
    counts: bool = True
    season: int | None = None
    tournament: int | None = None
    id: int = 0
    held_back: int = 0  # for the season's pot
    from_pot: int = 0
    final: bool = False

    @property
    def label(self) -> str:
        return f"{self.date} {self.name}".strip()


@dataclass(frozen=True)
class Adjustment:
    """Points given or taken away outside any night: a bonus, a penalty or a total carried in."""

    player: int
    points: float
    date: date
    reason: str = ""
    id: int = 0


class Heading(NamedTuple):
    """A game as a list of them shows it. `day` is such as 2026-03-14."""

    id: int
    day: str
    name: str

    @property
    def label(self) -> str:
        return f"{self.day} {self.name}".strip()


@dataclass(frozen=True)
class League:
    """One season with all that its reports need. `codes` is each player's player_id in sheets.

    `scorings` measures the work of scoring its games.
    """

    season: Season
    games: Sequence[Game]
    players: Mapping[int, Player]
    codes: Mapping[int, str]
    seasons: Sequence[Season]
    currency: str
    scorings: int = 0
    adjustments: Sequence[Adjustment] = ()
    pot: Pot = field(default_factory=Pot)
    jackpot: int = 0
    ledger: Sequence[LedgerRow] = ()  # only in an export or an import


class SeasonPot(NamedTuple):
    """A season's pot, with what it takes to name it outside that season's reports."""

    season: Season
    pot: Pot
    currency: str


@dataclass
class Settled(Generic[T]):
    """What is to become of offered nights or adjustments, some of which may be here already.

    `added` and `skipped` are of those offered; `replaced` and `taken` are stored ones. One that
    is still asked about is in none. `remarks` are for the review.
    """

    added: list[T] = field(default_factory=list)
    skipped: list[T] = field(default_factory=list)
    replaced: list[T] = field(default_factory=list)
    taken: list[T] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    @property
    def kept(self) -> list[T]:
        """Return all that the season gains."""
        return [*self.added, *self.taken]


@dataclass(frozen=True)
class Imported:
    """What an import did. `batch` is its id, if it changed anything.

    `league` has the season with the nights and adjustments that it gained.
    """

    batch: int | None
    league: League
    new_players: Collection[int]
    remarks: Sequence[str]
    pots: Sequence[SeasonPot]  # those that it changed


class Undone(NamedTuple):
    """How many nights and adjustments an Undo removed and put back, and the pots it changed."""

    removed: tuple[int, int]
    put_back: tuple[int, int]
    pots: Sequence[SeasonPot]


def distinct_names(games: Sequence[Game]) -> dict[int, str]:
    """Return each night's name by its id, numbered where one date has that name more than once."""
    names, taken = {}, set()
    uses: Counter[tuple[date, str]] = Counter()
    for game in games:
        name = game.name
        while (game.date, name_key(name)) in taken:
            uses[game.date, game.name] += 1
            name = f"{game.name} ({uses[game.date, game.name] + 1})".strip()
        taken.add((game.date, name_key(name)))
        names[game.id] = name
    return names


def check_points(season: Season) -> None:
    """Refuse a formula that has no value for some field size."""
    scorer = season.scorer()
    for players in range(2, LARGEST_FIELD_TRIED + 1):
        edges = (1, 2, players // 2, players - 1, players)
        for place in (
            range(1, players + 1) if players <= 40 or players == LARGEST_FIELD_TRIED else edges
        ):
            rebuys = [0, 1, 2, 3] if players < 10 else [0]
            for n in rebuys:
                spent = SAMPLE_BUY_IN * (1 + n)
                try:
                    scorer(Showing(players, place, SAMPLE_BUY_IN, spent, n, n, bounties=n))
                except InvalidInput as why:
                    having = ""
                    if n > 0 or (place == 1 and players == 2):
                        having = f", {n} rebuys and {n} knockouts"
                    raise Refusal(
                        f"That formula fails for place {place} of {players} players{having}: "
                        f"{why}.",
                        "points: 10 * sqrt(players / place)",
                    ) from None
