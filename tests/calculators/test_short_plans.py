import re

import pytest

from bot.demo.server import text_of
from tests.helpers import details

NIGHT = {"players": 9, "chips": "10k", "hours": "3.5"}
BETS = {"bets": "Al 3000, Bea 8000, Cy 12000", "folded": "500"}


@pytest.mark.parametrize(
    ("name", "typed", "first", "behind"),
    [
        ("blinds", NIGHT, "9 players with 10,000", "Colour up"),
        ("blinds", NIGHT | {"denominations": "50x25 50x100"}, "Careful", "chips in all"),
        ("payouts", {"pool": "100", "percentages": "70 30"}, "70 and 30", "70.0%"),
        ("payouts", {"pool": "5000", "entrants": 100}, "10th", "11th"),
        ("mdf", {"pot": "100", "bet": "50"}, "66.7%", "Common bets"),
        ("sidepots", BETS, "Side pot 1, 10,000: Bea or Cy.", "23,500"),
    ],
)
async def test_the_answer_is_short_and_details_has_the_rest(server, name, typed, first, behind):
    shown = await server.run(name, **typed)
    text = text_of(shown)
    assert first in text
    assert behind not in text
    assert text.count("```") <= 2
    prose = re.sub(rf"(?s)```.*```|/{name} .*", "", text)
    assert len([word for word in prose.split() if re.search(r"\w", word)]) <= 60
    assert behind in text_of(await details(server, shown))
