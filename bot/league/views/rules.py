"""All of a season's rules in plain words, for its players."""

from bot.league.rules.season import SAMPLE_BUY_IN, Season
from bot.league.views.pot import hold_back_rule
from bot.reports.report import Block, TextTable
from bot.words import count, money, number, ordinal, shortened
from tourney_math.points import Showing

_SYSTEMS = {"linear": "Last place gets 1 point, and each place above it 1 more."}
_TARGETS = {"last-winner": "the last night's winner", "leader": "the standings' leader"}


def in_plain_words(season: Season, currency: str) -> list[Block]:
    """Say how points are won, what is paid, and who plays the final."""
    lines = [*extra_points(season), *house_rules(season, currency)]
    return [_for_places(season), sample_points(season), *lines]


def sample_points(season: Season) -> TextTable:
    """Show what some places earn in a few field sizes."""
    scorer, fields = season.scorer(), (6, 9, 20)
    rows = [
        [ordinal(place)]
        + [
            number(scorer(Showing(n, place, SAMPLE_BUY_IN, SAMPLE_BUY_IN))) if place <= n else ""
            for n in fields
        ]
        for place in (1, 2, 3, 4, 6, 9, 20)
    ]
    return TextTable(["Players", *map(str, fields)], rows)


def extra_points(season: Season) -> list[str]:
    """Say what else earns points, and which nights count."""
    lines = []
    if season.attendance_points:
        lines.append(f"Playing a night is worth {_points(season.attendance_points)}.")
    if season.knockout_points:
        lines.append(f"Each knockout is worth {_points(season.knockout_points)}.")
    if season.best_of:
        lines.append(f"Your best {count(season.best_of, 'night counts', 'nights count')}.")
    return lines


def house_rules(season: Season, currency: str) -> list[str]:
    """Say the rules of the target, the pot and the final that this season uses."""
    lines = []
    if season.target_worth:
        lines.append(
            f"The target is {_TARGETS[season.target]}. Busting them is worth "
            f"{_points(season.target_worth)}. A target who wins the night takes those."
        )
    if season.dues:
        lines.append(
            f"Dues are {money(season.dues, currency)}, owed to the season pot from your first "
            "night. You can pay in parts."
        )
    if season.hold_back:
        lines.append(hold_back_rule(season.hold_back, currency))
    if season.min_nights:
        lines.append(f"To qualify for the final, play {count(season.min_nights, 'night')} or more.")
    return lines


def _for_places(season: Season) -> str:
    if season.points in _SYSTEMS:
        return _SYSTEMS[season.points]
    if season.points.replace(".", "").replace(" ", "").isdecimal():
        return f"Points from first place down: {shortened(', '.join(season.points.split()), 200)}."
    return f"Points for your place follow {shortened(season.points, 500)}. For example:"


def _points(points: float) -> str:
    return f"{number(points)} {'point' if points == 1 else 'points'}"
