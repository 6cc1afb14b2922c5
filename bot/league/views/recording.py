"""A night that was just recorded or corrected."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.pot import HoldBack
from bot.league.rules.season import Finish, Game, League, SeasonPot
from bot.league.rules.takings import takings
from bot.league.views.adjustments import new_guests_lines
from bot.league.views.nights import game_report
from bot.league.views.pot import pot_is_closed, pots_now, short_of_due
from bot.league.views.presses import UndoEntry
from bot.players.rules.names import labels
from bot.reports.report import Block, Example, Heading, Report
from bot.words import count, money, ordinal

MOST_CHANGES = 30


def recorded_report(
    league: League,
    batch: int,
    new_guests: Sequence[str],
    doubts: Sequence[str],
    pot: SeasonPot,
    hold_back: HoldBack,
) -> Report:
    night = game_report(league)
    kept = []
    if hold_back:
        kept = [*short_of_due(league), *pots_now([pot])]
    elif league.season.hold_back:
        kept = [pot_is_closed(league.season, pot.pot)]
    return replace(
        night,
        lead=f"Recorded, with {night.lead}",
        blocks=[*night.blocks, *kept, *doubts, *new_guests_lines(new_guests)],
        notes=["/league night corrects a place."],
        controls=[[UndoEntry(batch).button("Undo")]],
    )


def corrected_report(league: League, before: Game, new_guests: Sequence[str]) -> Report:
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
        blocks=[*night.blocks, Heading("Changed"), *changes, *new_guests_lines(new_guests)],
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
