"""A night that was just recorded or corrected."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish, Game, League, SeasonPot
from bot.league.rules.takings import takings
from bot.league.views.nights import game_report
from bot.league.views.pot import pot_is_closed, pots_now, short_of_due
from bot.league.views.presses import UndoEntry
from bot.league.views.typed_rows import before_and_after
from bot.players.rules.names import labels
from bot.reports.report import Block, Example, Heading, Report, TextTable
from bot.review.tables import MOST_SHOWN, with_table
from bot.words import count, listed_first, money, number, ordinal

MOST_CHANGES = 30

# These go in lines: as columns, they would split the table in two on a phone.
_FIGURES: dict[str, Callable[[Finish], str]] = {
    "Prizes": lambda finish: money(finish.prize) if finish.prize else "",
    "Knockouts": lambda finish: number(finish.knockouts) if finish.knockouts else "",
    "Rebuys": lambda finish: str(finish.rebuys or ""),
}


def night_review(
    league: League,
    before: Mapping[int, float],
    after: Mapping[int, float],
    new: Collection[int],
    remarks: Sequence[str],
) -> Report:
    """Show the only night of `league`, and what it would do to each player's season total."""
    [game] = league.games
    names = labels(list(league.players.values()))
    figures = [
        f"{title}: {listed_first(have, MOST_SHOWN)}."
        for title, figure in _FIGURES.items()
        if (have := [f"{names[f.player]} {figure(f)}" for f in game.finishes if figure(f)])
    ]
    rows = [
        [
            str(f.place),
            names[f.player],
            before_and_after(before.get(f.player, 0), after[f.player], new=f.player in new),
        ]
        for f in game.finishes
    ]
    paid = f" at {money(game.buy_in, league.currency)}" if game.buy_in else ""
    lead = f"{count(game.players, 'player')}{paid}, for {league.season.name}."
    table = TextTable(["#", "Player", "Points"], rows, names=1)
    return with_table(Report(game.label, lead, [*figures, *remarks]), table)


def pot_effect(league: League, pot: SeasonPot, hold_back: HoldBack) -> list[str]:
    """Say what the only night of `league` puts in the pot, which is given with that in it."""
    [game] = league.games
    if not hold_back:
        return [pot_is_closed(league.season, pot.pot)] if league.season.hold_back else []
    kept = f"{money(game.held_back, league.currency)} held back. " if game.held_back else ""
    return [*short_of_due(league), *(kept + line for line in pots_now([pot]))]


def recorded_report(game: Game, batch: int) -> Report:
    return Report(
        lead=f"Recorded {game.label}, with {count(game.players, 'player')}.",
        notes=["/league night corrects a place."],
        controls=[[UndoEntry(batch).button("Undo")]],
    )


def corrected_report(league: League, before: Game) -> Report:
    """Show a night as it now is, and each result that changed."""
    [after] = league.games
    names = labels(list(league.players.values()))
    old, new = _results(before, league.currency), _results(after, league.currency)
    changes: list[Block] = [
        f"{names[player]}: {old.get(player, 'not in it')} → {new.get(player, 'taken out')}"
        for player in new | old
        if old.get(player) != new.get(player)
    ]
    if len(changes) > MOST_CHANGES:
        changes[MOST_CHANGES:] = [f"And {count(len(changes) - MOST_CHANGES, 'other')}."]
    if after.players != before.players:
        changes += _unbalanced(after, league.currency)
    night = game_report(league)
    return replace(
        night,
        lead=f"Corrected. {night.lead}",
        blocks=[*night.blocks, Heading("Changed"), *changes],
    )


def _unbalanced(game: Game, currency: str) -> list[Block]:
    """Say that a night's money no longer adds up, if both sides of it were recorded."""
    paid = takings(game.finishes, game.players, game.buy_in)
    won = sum(finish.prize + finish.bounties for finish in game.finishes)
    came_in, went_out = paid + game.from_pot, won + game.held_back
    if not paid or not won or came_in == went_out:
        return []
    return [
        f"Now {money(came_in, currency)} was paid in, but {money(went_out, currency)} was won or "
        "held back. If a player is still to be added or taken out, do that next. If the prizes "
        "were different, remove the night, then record or import it again:",
        Example(f"/league night night: #{game.id} remove: True"),
    ]


def _results(game: Game, currency: str) -> dict[int, str]:
    sharing = Counter(finish.place for finish in game.finishes)

    def result(finish: Finish) -> str:
        place = ordinal(finish.place)
        if sharing[finish.place] > 1:
            place = f"tied {place}"
        return f"{place}, {money(finish.prize, currency)}" if finish.prize else place

    return {f.player: result(f) for f in sorted(game.finishes, key=lambda finish: finish.place)}
