"""The league's champions and records, over every season."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from bot.league.rules.history import best, finals, longest_streak
from bot.league.rules.season import Finish, Game, League
from bot.league.rules.standings import Standing, combined, table_of
from bot.league.views.season import some_of
from bot.players.rules.names import labels
from bot.reports.report import Heading, Report
from bot.words import count, money, number, points

MOST_SEASONS = 20  # whose champions are named


def records_report(leagues: Sequence[League]) -> Report:
    tables = [table_of(league) for league in leagues]
    careers = combined(tables)
    if not careers and not finals(leagues):
        return Report("League records", "No night has counted yet.")
    names = labels(list(leagues[0].players.values()))
    champions = [
        line
        for league, table in zip(reversed(leagues), reversed(tables), strict=True)
        if (line := _champions(league, table, names))
    ]
    if len(champions) > MOST_SEASONS:
        champions[MOST_SEASONS:] = [
            f"And {count(len(champions) - MOST_SEASONS, 'earlier season')}."
        ]
    records = [
        *_most("wins", careers, names),
        *_most("knockouts", careers, names),
        *_most("cashes", careers, names),
        *_biggest_win(leagues, names),
        *_streak("wins", lambda finish: finish.place == 1, careers, names),
        *_streak("cashes", lambda finish: finish.prize > 0, careers, names),
    ]
    nights = count(sum(game.counts for league in leagues for game in league.games), "night")
    return Report(
        "League records",
        f"From {nights} in {count(len(leagues), 'season')}.",
        [
            Heading("Champions"),
            *(champions or ["None yet: /league end crowns the first."]),
            Heading("Records"),
            *(records or ["None yet."]),
        ],
        [
            "Records are of nights that count; the biggest win may also be a final's. A streak "
            "runs over the nights that its player played, so a missed one does not end it."
        ],
    )


def _champions(league: League, table: Sequence[Standing], names: Mapping[int, str]) -> str:
    parts = []
    if table and not league.season.current:
        first = [names[standing.player.id] for standing in table if standing.rank == 1]
        parts.append(f"{some_of(first)}, with {points(table[0].points)}.")
    for game in finals([league]):
        if winners := [names[finish.player] for finish in game.finishes if finish.place == 1]:
            parts.append(f"{some_of(winners)} won the final.")
    return f"{league.season.name}: {' '.join(parts)}" if parts else ""


def _most(what: str, careers: Sequence[Standing], names: Mapping[int, str]) -> Iterator[str]:
    if most := best(careers, lambda career: getattr(career, what)):
        holders = [names[career.player.id] for career in most]
        yield f"Most {what}: {number(getattr(most[0], what))}, by {some_of(holders)}."


def _biggest_win(leagues: Sequence[League], names: Mapping[int, str]) -> Iterator[str]:
    games = [game for league in leagues for game in league.games if game.counts or game.final]
    wins = ((f.prize + f.bounties, f.player, game) for game in games for f in game.finishes)
    if biggest := best(wins, lambda win: win[0]):
        first: dict[int, Game] = {}
        for _, player, game in biggest:
            first.setdefault(player, game)
        holders = [f"{names[player]} ({game.label})" for player, game in first.items()]
        amount = money(biggest[0][0], leagues[0].currency)
        yield f"Biggest win in one night: {amount}, by {some_of(holders)}."


def _streak(
    what: str,
    holds: Callable[[Finish], bool],
    careers: Sequence[Standing],
    names: Mapping[int, str],
) -> Iterator[str]:
    streaks = (longest_streak(career, holds) for career in careers)
    if longest := best((streak for streak in streaks if len(streak) > 1), len):
        holders = [
            f"{names[run[0].finish.player]} ({run[0].game.date} to {run[-1].game.date})"
            for run in longest
        ]
        yield f"Longest streak of {what}: {len(longest[0]):,} in a row, by {some_of(holders)}."
