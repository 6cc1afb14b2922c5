import re
from random import Random

import numpy as np
import pytest

from tests.cards.referee import Referee, payoffs
from tests.cases import CARDS
from tourney_math import InvalidInput, icm_equities, solve_push_fold
from tourney_math.push_fold.table import Table

BUBBLE = ([80, 30, 45, 14], (2, 4, 0), [50, 30, 20])
TABLES = {
    "three for chips": ([40, 40, 40], (2, 4, 0), []),
    "five for chips, with antes and side pots": ([24, 60, 12, 40, 33], (2, 4, 1), []),
    "a bubble": BUBBLE,
    "five in the money, big-blind ante": ([50, 21, 70, 33, 26], (2, 4, 4), [38, 26, 17, 11, 8]),
    "a satellite": ([30, 41, 22, 35], (2, 4, 0), [100 / 3] * 3),
    "equal stacks in the money": ([30, 30, 30], (2, 4, 0), [50, 30, 20]),
    "a big blind shorter than the blind": ([30, 41, 22, 3], (2, 4, 4), []),
}


def ranges_of(solved):
    return {(each.seat, each.facing): each.hands for each in solved.decisions}


@pytest.mark.parametrize("case", CARDS["heads_up"], ids=str)
def test_heads_up_shares(case):
    shove, call = solve_push_fold(case["stacks"], *map(int, case["blinds"].split("/"))).decisions
    assert (shove.seat, shove.facing, call.seat, call.facing) == (0, (), 1, (0,))
    assert [shove.share, call.share] == pytest.approx([case["shove"], case["call"]], abs=0.01)


@pytest.mark.parametrize(("stacks", "blinds", "prizes"), TABLES.values(), ids=TABLES)
def test_the_referee_finds_no_gain_and_the_same_worth(stacks, blinds, prizes):
    solved = solve_push_fold(stacks, *blinds, prizes)
    referee = Referee(stacks, blinds, prizes, ranges_of(solved))
    allowed = 0.04 if prizes else 0.04 * blinds[1]  # the pool is 100
    assert max(map(referee.gain, range(len(stacks)))) < allowed
    assert solved.gap < allowed / 10
    assert solved.worth == pytest.approx(referee.play()[0].mean(axis=0), abs=2 * allowed)
    assert sum(solved.worth) == pytest.approx(sum(prizes or stacks))


def test_the_referee_catches_chip_ranges_on_a_bubble():
    stacks, blinds, prizes = BUBBLE
    referee = Referee(stacks, blinds, prizes, ranges_of(solve_push_fold(stacks, *blinds)))
    assert max(map(referee.gain, range(4))) > 0.4


def test_the_referee_catches_a_range_that_is_too_tight():
    ranges = ranges_of(solve_push_fold([40, 40, 40], 2, 4))
    ranges[1, ()] = {name: float(name[0] == name[1]) for name in ranges[1, ()]}  # pairs only
    assert Referee([40, 40, 40], (2, 4, 0), [], ranges).gain(1) > 0.04 * 4


@pytest.mark.parametrize(
    ("table", "ranking", "after"),
    [
        (Table([30, 80, 120], 5, 10), [(0,), (1,), (2,)], [90, 100, 40]),
        (Table([30, 80, 120], 5, 10), [(0, 2)], [32.5, 75, 122.5]),
        (Table([30, 80, 120], 5, 10, 1), [(2,)], [29, 74, 127]),
        # The big-blind ante is dead money in the main pot, and does not count toward a call.
        (Table([30, 80, 50], 5, 10, 10), [(0,), (1,), (2,)], [100, 60, 0]),
        # A short big blind posts the blind before the ante, and wins only what it matched.
        (Table([30, 80, 4], 5, 10, 10), [(2,)], [30, 76, 8]),
        (Table([30, 80, 14], 5, 10, 10), [(2,), (0,)], [20, 75, 29]),
    ],
)
def test_the_chips_after_a_hand(table, ranking, after):
    assert table.stacks_after(ranking) == after


@pytest.mark.parametrize("seed", range(4))
def test_any_showdown_pays_what_the_referee_counts_out(seed):
    rng = Random(seed)
    for _ in range(100):
        stacks = rng.choices([1, 2, 3, 4, 5, 7, 9, 20, 20, 33], k=rng.randint(2, 5))
        blinds, prizes = (2, 4, rng.choice([0, 1, 4])), rng.choice([[], [9, 5, 3, 2, 1], [6, 4]])
        table = Table(stacks, *blinds, prizes)
        for live in table.endings():
            ranks = {seat: rng.randrange(3) for seat in live}
            tiers = [tuple(seat for seat in live if ranks[seat] == rank) for rank in range(3)]
            found = table.worth(table.stacks_after([tied for tied in tiers if tied]))
            assert found == pytest.approx(payoffs(stacks, blinds, prizes, ranks))


@pytest.mark.parametrize(
    ("chips", "blinds"),
    [([90, 31, 41], (5, 10, 10)), ([90, 73, 83], (5, 10, 10)), ([90, 8, 50], (7, 10, 1))],
)
def test_a_table_in_big_blinds_plays_as_it_does_in_chips(chips, blinds):
    prizes = np.array([50, 30, 20])
    whole = solve_push_fold(chips, *blinds, prizes)
    tenths = solve_push_fold([x / 10 for x in chips], *(x / 10 for x in blinds), prizes)
    assert tenths.forced == whole.forced
    assert tenths.worth == pytest.approx(whole.worth, abs=1e-3)


def test_a_free_call_is_never_folded():
    solved = solve_push_fold([3, 2, 5, 1], 2, 4, 1, [1] * 5, [1, 1])
    # Left to choose, this small blind would rather let the others knock each other out.
    assert set(ranges_of(solved)[2, (0,)].values()) == {1}


def test_of_two_who_bust_together_the_bigger_finishes_higher():
    assert Table([30, 80, 120], 5, 10, 0, [50, 30, 20]).worth([0, 0, 230])[:2] == [20, 30]
    assert Table([30, 30, 120], 5, 10, 0, [50, 30, 20]).worth([0, 0, 180])[:2] == [25, 25]


def test_a_player_who_is_all_in_by_posting_has_no_decision():
    solved = solve_push_fold([100, 100, 100, 3], 5, 10)
    assert solved.forced == [3]
    assert {each.seat for each in solved.decisions} == {0, 1, 2}
    assert max(len(each.facing) for each in solved.decisions) == 1
    assert solve_push_fold([4, 7], 5, 10).worth == pytest.approx([4, 7])


def test_short_stacks_at_other_tables_tighten_a_call():
    def call(others):
        return solve_push_fold([40, 40], 2, 4, 0, [50, 30, 20], others).decisions[1].share

    assert call([2, 2]) < call([]) / 2
    solved = solve_push_fold([40, 40], 2, 4, 0, [50, 30, 20], [2, 2])
    assert solved.before == icm_equities([40, 40, 2, 2], [50, 30, 20])[:2]


def test_a_hand_goes_all_in_where_that_gains():
    for each in solve_push_fold(*BUBBLE[:1], *BUBBLE[1], BUBBLE[2]).decisions:
        clear = {name: gain > 0 for name, gain in each.gains.items() if abs(gain) > 0.1}
        assert {name: each.hands[name] > 0.5 for name in clear} == clear


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        (([10], 1, 2), "2 to 9 seats, not 1"),
        (([10] * 10, 1, 2), "2 to 9 seats, not 10"),
        (([10, 0], 1, 2), "above zero"),
        (([10, 10], 2, 1), "small blind cannot be more"),
        (([8, 8, 8, 8], 100, 200, 25), "put 4 players all-in"),
        (([100, 100, 2, 3], 5, 10), "put 2 players all-in"),
        (([3, 4, 8, 100], 5, 10), "3 players have no more than the big blind"),
        (([40, 30, 20], 2, 4, 0, [10, 10, 10, 5]), "nothing is at stake"),
        (([40, 30], 2, 4, 0, [0]), "nothing is at stake"),
        (([40, 30], 2, 4, 0, [5, -1]), "Prize 2 must be"),
        (([40, 30], 2, 4, 0, [1, 2, 3], [9]), "from the biggest down"),
        (([40, 30], 2, 4, 0, [1], [1e9]), "1,000,000 times the smallest"),
        (([8, 8], 1, 2, 0, [1], [5] * 201), "200 players at other tables"),
    ],
)
def test_an_impossible_table_is_refused(table, cause):
    with pytest.raises(InvalidInput, match=re.escape(cause)):
        solve_push_fold(*table)
