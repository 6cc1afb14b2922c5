"""A hold-back that is rounded to the night's notes."""

from bot.league.rules.pot import HoldBack
from bot.tournament.rules import books
from bot.tournament.rules.pot_terms import PotTerms
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Entry, Tournament


def test_rounding_up_takes_nothing_of_what_the_pot_put_in():
    t = Tournament(
        rules=Rules(name="Friday", buy_in=900, round_to=2000, from_pot=10_000),
        pot=PotTerms(hold_back=HoldBack(percent=60), rounded=True),
        entries={player: Entry(player=player) for player in (1, 2)},
    )
    # 60% of 18 is 10.80, which is nearest to one note of 20. Only 18 was paid in.
    assert (books.held_back(t), books.pool(t)) == (1800, 10_000)
