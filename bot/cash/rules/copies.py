"""A game that is brought in again: the same, or a later copy that replaces it."""

import datetime as dt
from dataclasses import replace

from bot.cash.rules.game import Game, Step
from bot.cash.rules.results import results
from bot.refusal import Refusal


def nets(game: Game) -> dict[int, int]:
    return {player: result.net for player, result in results(game).items()}


def is_same(earlier: Game, read: Game) -> bool:
    """Say whether the results are equal, before or after a difference was spread."""
    return nets(read) in (nets(earlier), nets(replace(earlier, remedy=None)))


def shares_most_players(earlier: Game, read: Game) -> bool:
    return 2 * len({*earlier.players} & {*read.players}) > len(earlier.players)


def replace_entries(game: Game, copy: Game, recorder: int, now: dt.datetime) -> None:
    """Give a game its copy's entries in one step. It stays the same game, so payments stand."""
    game.step += 1
    game.steps.append(Step(game.step, recorder, now, game.status, game.remedy))
    for entry in game.standing:
        entry.struck = game.step
    game.entries += [replace(entry, step=game.step) for entry in copy.entries]
    game.remedy = copy.remedy


def take_back(game: Game, step: int) -> None:
    """Undo the step that replaced a game's entries, or with 0, the recording of the game."""
    if (game.steps[-1].number if game.steps else 0) != step:
        raise Refusal(f"{game.title} has been changed since. Undo that first.")
    game.step += 1
    if not step:
        game.status, game.entries = "cancelled", []
        return
    game.remedy = game.steps.pop().remedy
    game.entries = [
        replace(entry, struck=None) if entry.struck == step else entry
        for entry in game.entries
        if entry.step != step
    ]
