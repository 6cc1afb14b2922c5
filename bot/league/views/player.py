"""One player's season and career, and how each score came about."""

from collections.abc import Iterator, Mapping, Sequence

from bot.league.rules.history import best, climb, finals
from bot.league.rules.knockouts import exact
from bot.league.rules.season import League
from bot.league.rules.standings import Score, Standing, combined, table_of
from bot.league.views.adjustments import signed
from bot.league.views.picture import climb_picture
from bot.league.views.season import rules_line, signed_money, some_of
from bot.players.rules.names import Player, labels
from bot.reports.report import Block, Heading, Report, TextTable
from bot.words import count, money, number, ordinal, points
from tourney_math.points import own_facts

_DR_NEAU = (
    "Under dr-neau, spending more than the buy-in lowers a score, so a winner who rebought can "
    "get less than the runner-up."
)


def player_report(
    leagues: Sequence[League],
    chosen: League | None,
    player: Player,
    knocked_out_by: Mapping[int, float],
) -> Report:
    """Show a player's record in the chosen season, or in all of them if none is."""
    tables = {league.season.id: table_of(league) for league in leagues}
    all_time = combined(list(tables.values()))
    career = [
        *_career(leagues, _own(all_time, player), player),
        *_nemesis(leagues[0].players, knocked_out_by),
    ]
    table = tables[chosen.season.id] if chosen else all_time
    title = f"{player.name} in {chosen.season.name if chosen else 'all seasons'}"
    own = _own(table, player)
    if own is None:
        when = " this season" if chosen else ""
        return Report(title, f"{player.name} has played no night that counts{when}.", career)
    blocks: list[Block] = [_record(own, leagues[0].currency), *career]
    if chosen is None:
        for league in reversed(leagues):
            if standing := _own(tables[league.season.id], player):
                blocks.append(f"{league.season.name}: {_rank(standing, tables[league.season.id])}")
        return Report(title, _rank(own, table), blocks)
    season = chosen.season
    if own.nights_short and season.current:
        blocks.append(f"Needs {count(own.nights_short, 'more night')} to qualify for the final.")
    return Report(
        title,
        _rank(own, table),
        [*blocks, Heading("Scores"), *_scores(chosen, own)],
        [rules_line(season), *([_DR_NEAU] if season.points == "dr-neau" else [])],
        picture=climb_picture(player.name, list(climb(season, own))),
    )


def _own(table: Sequence[Standing], player: Player) -> Standing | None:
    return next((standing for standing in table if standing.player.id == player.id), None)


def _rank(own: Standing, table: Sequence[Standing]) -> str:
    return f"{ordinal(own.rank)} of {len(table)}, with {points(own.points)}."


def _record(own: Standing, currency: str) -> TextTable:
    record = {"Nights": len(own.scores), "Wins": own.wins, "Cashes": own.cashes}
    rows = [[what, str(n)] for what, n in record.items()]
    rows.append(["Knockouts", f"{round(own.knockouts, 2):g}"])
    rows.append(["Net winnings", signed_money(own.net, currency)])
    return TextTable([], rows)


def _career(leagues: Sequence[League], own: Standing | None, player: Player) -> Iterator[str]:
    currency = leagues[0].currency
    if own and own.scores:
        seasons = count(len({score.game.season for score in own.scores}), "season")
        yield (
            f"Career: {count(len(own.scores), 'night')} in {seasons}, {count(own.wins, 'win')}, "
            f"{count(own.cashes, 'cash', 'cashes')}, {_knockouts(own.knockouts)}, "
            f"net {signed_money(own.net, currency)}."
        )
    if played := [f for game in finals(leagues) for f in game.finishes if f.player == player.id]:
        won, prizes = sum(f.place == 1 for f in played), sum(f.prize for f in played)
        yield f"Finals: {len(played)} played, {won} won, {money(prizes, currency)} in prizes."


def _nemesis(players: Mapping[int, Player], times: Mapping[int, float]) -> Iterator[str]:
    # One who was added since the seasons were read has no name here.
    if most := best(times.keys() & players.keys(), times.__getitem__):
        names = sorted(labels([players[player] for player in most]).values())
        each = " each" if len(most) > 1 else ""
        yield f"Knocked out most by {some_of(names)}: {_knockouts(times[most[0]])}{each}."


def _scores(league: League, own: Standing) -> Iterator[str]:
    dropped = {score.game.id for score in own.dropped}
    for score in reversed(own.scores):
        aside = " (dropped)" if score.game.id in dropped else ""
        yield f"{score.game.label}: {_how(league, score)}{aside}"
    for adjustment in reversed(own.adjustments):
        why = f" ({adjustment.reason})" if adjustment.reason else ""
        yield f"{adjustment.date}: adjusted by {signed(adjustment.points)}{why}"


def _how(league: League, score: Score) -> str:
    season, finish = league.season, score.finish
    tied = "tied " if score.sharing > 1 else ""
    place = f"{tied}{ordinal(finish.place)} of {score.game.players}"
    if figures := _figures(league, score):
        place += f" ({', '.join(figures)})"
    parts = [f"{number(score.for_place or 0)} for {place}"]
    if earned := exact(finish.knockouts) * season.knockout_points:
        parts.append(f"{number(earned)} for {_knockouts(finish.knockouts)}")
    if earned := exact(finish.target) * season.target_worth:
        parts.append(
            f"{number(earned)} for {'the' if finish.target == 1 else 'a share of the'} target"
        )
    if season.attendance_points:
        parts.append(f"{number(season.attendance_points)} for playing")
    if len(parts) == 1:
        return parts[0]
    return f"{' + '.join(parts)} = {number(score.points)}"


def _figures(league: League, score: Score) -> list[str]:
    """Name what the season's system reads of a night, beside the place and the field."""
    won = score.finish.bounties_won
    figures = {
        "buy_in": f"buy-in {money(score.game.buy_in, league.currency)}",
        "spent": f"spent {money(score.finish.spent, league.currency)}",
        "rebuys": count(score.finish.rebuys, "rebuy"),
        "knockouts": _knockouts(score.finish.knockouts),
        "bounties": f"{number(won)} {'bounty' if won == 1 else 'bounties'} won",
    }
    read = own_facts(league.season.points)
    if league.season.reads_buy_in:
        read.add("buy_in")
    return [text for fact, text in figures.items() if fact in read]


def _knockouts(knockouts: float) -> str:
    return f"{number(knockouts)} {'knockout' if knockouts == 1 else 'knockouts'}"
