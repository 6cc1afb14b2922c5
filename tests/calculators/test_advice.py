import re
from unittest.mock import AsyncMock, patch

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.calculators.catalogue import CALCULATORS
from bot.calculators.commands import asking
from bot.calculators.commands.presses import Share
from bot.demo.server import buttons_of, message_of, text_of
from bot.messaging.replies import follow_up
from bot.parsing.levels import read_levels
from bot.refusal import Refusal
from tests.helpers import NAMES, details, menus_of, panel, refused, start, submit
from tourney_math import payout_amounts

THREE = "Al 5k, Bea 3k, Cy 2k"


def prizes(**typed):
    return CALCULATORS["payouts"].answer(**typed).figures["amounts"]


async def test_with_entrants_the_least_prize_is_the_buy_in(server):
    text = text_of(await details(server, await server.run("payouts", pool="$5000", entrants=100)))
    assert "down to $50." in text
    assert "minimum cash $50 (the buy-in)" in text
    assert "curve: large-field" in text
    assert "large-field" not in text_of(
        await details(server, await server.run("payouts", pool="5000", places=9))
    )


def test_the_buy_in_gives_way_to_the_hosts_own_terms_and_to_a_small_pool():
    assert prizes(pool="5000", entrants=100, min_cash="10")[-1] == 10
    assert prizes(pool="100", entrants=5, percentages="90 10") == [90, 10]
    assert prizes(pool="100", entrants=3, places=3) == [48, 31, 21]


def test_large_field_is_a_power_law_down_to_the_minimum():
    above = [place**-0.8 - 15**-0.8 for place in range(1, 16)]
    exact = [50 + 4250 * each / sum(above) for each in above]
    for typed in ({"entrants": 100}, {"places": 15}):
        assert prizes(pool="5000", curve="large-field", **typed) == pytest.approx(exact, abs=0.99)


@given(st.integers(1, 10**9), st.integers(2, 200), st.integers(1, 10**4), st.sampled_from([1, 500]))
def test_large_field_adds_up_never_rises_and_ends_on_the_minimum(pool, places, least, unit):
    assume(pool >= places * least)
    amounts = payout_amounts(pool, places, curve="large-field", unit=unit, min_cash=least)
    assert (sum(amounts), len(amounts), amounts[-1]) == (pool, places, least)
    assert amounts == sorted(amounts, reverse=True)


async def test_a_tournament_takes_the_large_field_curve(server):
    await start(server, 20, buy_in="50", places=10, curve="large-field")
    first = prizes(pool="1000", entrants=20, places=10, curve="large-field")[0]
    assert re.search(rf"1st +{first:.0f}\n.*10th +50\n", text_of(panel(server)), re.DOTALL)


async def test_a_minimum_is_raised_to_whole_notes(server):
    typed = {"pool": "1200", "places": 6, "round_to": "10", "min_cash": "75"}
    assert all(prize % 10 == 0 for prize in prizes(**typed))
    text = text_of(await server.run("payouts", **typed))
    assert "minimum cash 80 (75, rounded up).\nRounded to 10." in text


async def test_what_could_not_be_rounded_is_named(server):
    text = text_of(await server.run("payouts", pool="105", percentages="60 40", round_to="10"))
    assert "leaves 65 uneven" in text
    text = text_of(await server.run("icm", stacks="999 1", prizes="128 72", round_to="10"))
    assert "leaves 128 and 72 uneven" in text
    await start(server, 2, buy_in="100", percentages="64 36")
    typed = {"stacks": "Al 19999, Bea 1", "prizes": "128 72", "play_for": "", "round_to": "10"}
    await submit(server, "stacks:1", **typed)
    assert any("leaves 128 and 72 uneven" in text_of(post) for post in server.posts())


async def test_an_empty_pool_is_refused(server):
    await refused(server, server.run("payouts", pool="0", min_cash="0"), "above zero")
    await refused(server, server.run("payouts", pool="0", entrants=9), "above zero")


@pytest.mark.parametrize("option", ["round_to", "play_for"])
async def test_money_beside_percentages_asks_for_the_pool(server, option):
    asked = server.run("icm", stacks=THREE, prizes="50% 30% 20%", **{option: "$5"})
    await refused(server, asked, option, "pool: $1,000")


@pytest.mark.parametrize("split", ["50% 30% 20%", "50 30 20", "500 300 200"])
async def test_a_pool_turns_percentages_into_money(server, split):
    answer = await server.run("icm", stacks=THREE, prizes=split, pool="1000", round_to="$5")
    assert "Al gets $385, Bea gets $325 and Cy gets $290" in text_of(answer)


@pytest.mark.parametrize(("split", "cause"), [("500 300", "up to 800"), ("80% 30%", "110%")])
async def test_prizes_that_do_not_fit_the_pool_are_refused(server, split, cause):
    await refused(server, server.run("icm", stacks=THREE, prizes=split, pool="1000"), cause)


async def test_the_currency_is_kept(server):
    answer = await details(server, await server.run("icm", stacks=THREE, prizes="500€ 300€ 200€"))
    assert re.search("Al +€383.93 +€400.00", text_of(answer))
    assert "€383.93" in message_of(answer).attachments[0].description
    sheet = ("stacks.csv", "name,chips,prize\nAl,3,£60\nBea,1,£40".encode())
    assert "Al gets £55" in text_of(await server.run("icmfile", file=sheet))
    assert "$50 / $30" in text_of(await server.run("bubble", stacks=THREE, prizes="$50 $30"))
    text = text_of(await server.run("mdf", pot="$25", bet="12.5"))
    assert "Pot $25 + bet $12.50 (50% pot) = $37.50." in text


async def test_two_taps_on_share_post_once_and_the_button_goes(server):
    answer = await server.run("mdf", pot="100", bet="50")
    # SimCord takes one tap at a time, so the second is a stand-in, sent while the first is at work.
    second = AsyncMock(client=server.env.bot, user=server.host)

    async def tapped_again(first, report):
        if first is not second:
            second.message = first.message
            await asking.share(second, Share("mdf?pot=100&bet=50"))
        await follow_up(first, report)

    with patch.object(asking, "follow_up", tapped_again):
        await server.tap("Share", answer)
    second.response.defer.assert_awaited_once()
    second.followup.send.assert_not_awaited()
    assert len(server.posts()) == 1
    assert "Share" not in buttons_of(answer)


async def test_a_share_that_failed_can_be_tried_again(server):
    answer = await server.run("mdf", pot="100", bet="50")
    with patch.object(asking, "follow_up", side_effect=Refusal("Busy.")):
        await refused(server, server.tap("Share", answer), "Busy.")
    await server.tap("Share", answer)
    assert len(server.posts()) == 1


@pytest.mark.parametrize("players", [5, 10])
async def test_a_big_bubble_leads_with_the_picture_and_keeps_its_names(server, players):
    stacks = ", ".join(f"{name} {n}k" for n, name in enumerate(NAMES[:players], 1))
    answer = await server.run("bubble", stacks=stacks, prizes="50 30 20")
    top, rest = message_of(answer).embeds
    assert top.image.url
    assert "```" not in top.description
    for table in rest.description.split("```")[1::2]:
        for part in table.split("\n\n"):
            assert all(name in part for name in NAMES[:players])
    assert text_of(await server.tap("Share", answer)).startswith(text_of(answer))


@pytest.mark.parametrize(("players", "hours"), [(9, "3"), (200, "12")])
async def test_the_blinds_table_is_whole_and_can_be_pasted_back(server, players, hours):
    typed = {"players": players, "chips": "10k", "hours": hours, "ante": True}
    text = text_of(await details(server, await server.run("blinds", **typed)))
    assert "…" not in text
    assert "Colour up the 25s after level " in text
    made = CALCULATORS["blinds"].answer(**typed).figures["levels"]
    assert [(x.minutes, x.small, x.big, x.ante) for x in read_levels(text.split("```")[1], 99)] == [
        (x["minutes"], x["small"], x["big"], x["ante"]) for x in made
    ]


async def test_help_offers_every_calculator(server):
    [menu] = menus_of(await server.run("help"))
    assert {option.value.split(":")[1] for option in menu.options} == set(CALCULATORS)
