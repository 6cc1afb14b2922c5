from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.calculators.blinds import blinds
from tourney_math import blind_structure


def test_the_500s_stay_while_the_1000s_are_too_few():
    asked = {"players": 12, "chips": "10k", "hours": "3"}
    for thousands, gone in ((100, [25, 100]), (119, [25, 100]), (120, [25, 100, 500])):
        case = f"150x25 150x100 100x500 {thousands}x1000"
        levels = blinds.answer(**asked, denominations=case).figures["levels"]
        assert [chip for level in levels for chip in level["colour_up"]] == gone


@settings(max_examples=60, derandomize=True)
@given(
    players=st.integers(2, 20),
    chips=st.sampled_from([5000, 10_000, 20_000]),
    hours=st.integers(2, 6),
    rebuys=st.integers(0, 8),
    counts=st.lists(st.integers(20, 200), min_size=4, max_size=5),
)
def test_the_chips_left_can_always_hold_all_that_is_in_play(players, chips, hours, rebuys, counts):
    case = dict(zip([25, 100, 500, 1000, 5000], counts, strict=False))
    in_play = (players + rebuys) * chips
    assume(sum(chip * many for chip, many in case.items()) >= in_play)
    night = blind_structure(players, chips, hours, denominations=case, extra_chips=rebuys * chips)
    for level in night.levels:
        for chip in level.colour_up:
            del case[chip]
        assert sum(chip * many for chip, many in case.items()) >= in_play
