"""Results add up under any mix of entries, corrections and Undo."""

import random
from collections import Counter
from copy import deepcopy
from datetime import UTC, date, datetime

import pytest

from bot.cash.rules import play
from bot.cash.rules.game import Game
from bot.cash.rules.results import accounts_of, remedies, results
from bot.cash.rules.sheet import Sheet
from bot.ledger.rules.book import BOX, Book
from bot.players.rules.house import House
from bot.players.rules.names import Player
from bot.refusal import Refusal

PLAYERS = {id: Player(id, f"P{id}") for id in range(1, 6)}


def new_sheet():
    now = datetime(2026, 1, 2, tzinfo=UTC)
    return Sheet(Game("", date(2026, 1, 2)), dict(PLAYERS), House(), True, 1, now)


def some_move(rng, sheet, nets):
    """Make one move, and keep `nets` beside it by plain addition."""
    game, player = sheet.game, rng.choice(list(PLAYERS))

    def cents():
        return rng.choice([1, 333, 2000, rng.randrange(1, 9999)])

    match rng.choice(["in", "in", "out", "correct", "end", "resolve", "resolve"]):
        case "in":
            play.buy_in(sheet, [(player, amount := cents())])
            nets[player] -= amount
        case "out":
            play.cash_out(sheet, player, amount := cents())
            nets[player] += amount
        case "correct":
            ins, outs = ([cents() for _ in range(rng.randrange(3))] for _ in "io")
            play.correct(sheet, player, ins, outs)
            nets[player] = sum(outs) - sum(ins)
        case "end":
            outs = {each: rng.choice([0, cents()]) for each in game.playing}
            if outs and rng.random() < 0.4:
                last = next(iter(outs))
                outs[last] = max(0, outs[last] - sum(nets.values()) - sum(outs.values()))
            play.end(sheet, outs)
            nets.update(outs)
        case "resolve":
            play.resolve(sheet, rng.choice(remedies(game)), game.step)


def test_results_add_up_to_zero_or_to_the_stated_difference():
    rng, seen = random.Random(26), Counter()
    for _ in range(150):
        sheet, nets, earlier = new_sheet(), Counter(), []
        game = sheet.game
        for _ in range(25):
            before = deepcopy((game.standing, game.status, game.remedy)), nets.copy()
            if earlier and rng.random() < 0.25:
                play.undo(sheet, game.steps[-1].number)
                state, nets = earlier.pop()
                assert (game.standing, game.status, game.remedy) == state
            else:
                try:
                    some_move(rng, sheet, nets)
                    earlier.append(before)
                except Refusal:
                    assert (game.standing, game.status, game.remedy) == before[0]
            off, found = sum(nets.values()), results(game)
            assert game.difference == off
            assert all(r.net - r.adjustment == nets[p] for p, r in found.items())
            if not game.finished:
                assert not any(r.adjustment for r in found.values())
                continue
            seen[game.remedy] += 1
            assert bool(game.remedy) == bool(off)
            stated = off if game.remedy == "box" else 0
            assert sum(r.net for r in found.values()) == stated
            if game.remedy == "winners":
                assert all(
                    r.net >= 0 if nets[p] > 0 else not r.adjustment for p, r in found.items()
                )
            if game.remedy == "everyone":
                shares = [r.adjustment for r in found.values()]
                assert max(shares) - min(shares) <= 1
            credit = Book(1, "cash", 1, accounts_of(game), on_credit=True)
            assert credit.balances == {p: r.net for p, r in found.items()} | {BOX: -stated}
            box = Book(1, "cash", 1, accounts_of(game))
            assert all(box.balances[p] == r.net + r.buy_in for p, r in found.items())
    assert min(seen[remedy] for remedy in (None, "winners", "everyone", "box")) > 20


@pytest.mark.parametrize(
    ("remedy", "nets"),
    [
        ("winners", [2400, 800, -3200]),
        ("everyone", [2733, 733, -3466]),
        ("box", [3000, 1000, -3200]),
    ],
)
def test_eight_too_many_are_shared_as_worked_by_hand(remedy, nets):
    sheet = new_sheet()
    play.buy_in(sheet, [(1, 2000), (2, 2000), (3, 3200)])
    play.end(sheet, {1: 5000, 2: 3000, 3: 0})
    play.resolve(sheet, remedy, sheet.game.step)
    assert [each.net for each in results(sheet.game).values()] == nets
