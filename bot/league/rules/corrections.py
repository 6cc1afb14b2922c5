"""Putting right a place in a night that was recorded or imported."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from bot.league.rules.season import Finish, Game
from bot.refusal import Refusal
from bot.words import count, ordinal
from tourney_math.points import MAX_FIELD


def corrected(game: Game, player: int, place: int, *, tied: bool) -> Game:
    """Return the night with a player in another place, and the others moved to make room.

    A player who was not in it is added, and place 0 takes one out. `tied` shares the place with
    whoever has it now. Prizes stay with the places.
    """
    own = next((finish for finish in game.finishes if finish.player == player), None)
    others = [finish for finish in game.finishes if finish is not own]
    partner = next((finish.player for finish in others if finish.place == place), None)
    if own:
        others = _shifted(others, after=own.place, by=-1)
    field = game.players - 1 if own else game.players
    if place == 0:
        if not own:
            raise Refusal(f"That player is not in {game.label}.")
        if not others:
            raise Refusal("That would leave the night empty. Remove it instead:", "remove: True")
        return _with_finishes(game, others, field)

    if not 1 <= place <= field + 1 <= MAX_FIELD:
        raise Refusal(f"There is no place {place} among {count(field + 1, 'player')}.")
    if tied:
        if partner is None:
            raise Refusal(f"Nobody else is {ordinal(place)}, so there is no one to tie with.")
        [place] = [finish.place for finish in others if finish.player == partner]
        others = _shifted(others, after=place, by=1)
    else:
        for first, sharing in _by_place(others).items():
            if first < place < first + len(sharing):
                raise Refusal(f"{ordinal(place)} is inside a tie. Join it or pick another place.")
        others = _shifted(others, after=place - 1, by=1)
    if own and own.place == place and set(others) <= set(game.finishes) and not tied:
        return game
    moved = own._replace(place=place) if own else Finish(player, place, spent=game.buy_in)
    return _with_finishes(game, [*others, moved], field + 1)


def with_prizes(finishes: Sequence[Finish], prizes: Sequence[int]) -> list[Finish]:
    """Hand out prizes in finishing order. Players who tie share theirs, to the cent."""
    paid: list[Finish] = []
    for sharing in _by_place(finishes).values():
        each, odd_cents = divmod(sum(prizes[len(paid) : len(paid) + len(sharing)]), len(sharing))
        for index, finish in enumerate(sharing):
            paid.append(finish._replace(prize=each + 1 if index < odd_cents else each))
    return paid


def _with_finishes(game: Game, finishes: Sequence[Finish], players: int) -> Game:
    before, after = _by_place(game.finishes), _by_place(finishes)
    # A place whose players are the same keeps its prizes, even if a tie was split unevenly.
    same = {place for place in after if set(after[place]) == set(before.get(place, []))}
    prizes = [f.prize for place in before if place not in same for f in before[place]]
    kept = [finish for finish in finishes if finish.place in same]
    moved = with_prizes([finish for finish in finishes if finish.place not in same], prizes)
    return replace(game, players=players, finishes=sorted([*kept, *moved]))


def _shifted(finishes: Sequence[Finish], after: int, by: int) -> list[Finish]:
    return [f._replace(place=f.place + by) if f.place > after else f for f in finishes]


def _by_place(finishes: Sequence[Finish]) -> dict[int, list[Finish]]:
    places = defaultdict(list)
    for finish in sorted(finishes, key=lambda finish: finish.place):
        places[finish.place].append(finish)
    return places
