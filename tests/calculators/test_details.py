"""The controls under an answer: Details, Share, the menu of ranges and Count all."""

from dataclasses import replace

import pytest

from bot.calculators.calculator import Calculator
from bot.demo.server import buttons_of, message_of, text_of
from bot.reports.report import Report
from tests.helpers import details, menus_of, pick, press, refused, start

DEAL = {"stacks": "Al 5k, Bea 3k, Cy 2k", "prizes": "500 300 200"}
LONG_DEAL = DEAL | {"stacks": f"Al{'e' * 20} 5k, Bea{'e' * 20} 3k, Cy{'e' * 20} 2k"}
MDF = {"pot": "100", "bet": "50"}
MADE_HAND = {"pot": "100", "bet": "50", "hand": "AhAd"}


@pytest.fixture
def in_short(monkeypatch):
    """Give every answer the same brief."""
    read = Calculator.read

    def briefly(*args, **typed):
        step = read(*args, **typed)
        answer = step.work() if hasattr(step, "work") else step
        return replace(answer, brief=Report("Brief", "In short."))

    monkeypatch.setattr(Calculator, "read", briefly)


async def test_details_and_less_change_a_public_answer_in_place(server, in_short):
    await server.run("icm", **DEAL)
    await server.tap("Details")
    [post] = server.posts()
    assert "383.93" in text_of(post)
    await server.tap("Less")
    [post] = server.posts()
    assert "383.93" not in text_of(post)
    assert not post.attachments


async def test_a_stranger_gets_the_details_privately(server, in_short):
    await server.run("icm", **LONG_DEAL)
    whole = await server.tap("Details", who="Al")
    assert message_of(whole).ephemeral
    assert "383.93" in text_of(whole)
    [post] = server.posts()
    assert "383.93" not in text_of(post)


async def test_share_posts_what_is_shown(server, in_short):
    answer = await server.run("mdf", "Al", **MDF)
    await server.tap("Share", answer, "Al")
    assert text_of(server.posts()[-1]) == "Brief\n**In short.**\nShared by Al."
    assert buttons_of(answer) == ["Details"]
    await server.tap("Details", answer, "Al")
    await server.tap("Share", answer, "Al")
    assert "66.7%" in text_of(server.posts()[-1])
    assert [buttons_of(post) for post in server.posts()] == [["Details"], ["Less"]]


async def test_a_shared_answer_opens_in_place_only_for_whoever_shared_it(server, in_short):
    await server.tap("Share", await server.run("mdf", "Al", **MDF), "Al")
    assert "66.7%" in text_of(await server.tap("Details", who="Dana"))
    assert "66.7%" not in text_of(server.posts()[-1])
    await server.tap("Details", who="Al")
    [post] = server.posts()
    assert "66.7%" in text_of(post)
    assert text_of(post).endswith("Shared by Al.")


async def test_a_short_question_outlives_a_restart_and_a_long_one_says_so(server, in_short):
    short, long = await server.run("icm", **DEAL), await server.run("icm", **LONG_DEAL)
    await server.restart()
    await server.tap("Details", short)
    assert "383.93" in text_of(server.posts()[0])
    await refused(server, server.tap("Details", long), "restart", "ask again")
    assert "In short." in text_of(server.posts()[1])


async def test_the_nights_figures_are_never_worked_out_again_from_newer_counts(server, in_short):
    await start(server, ["Al", "Bea"], buy_in="10", chips="1000")
    for name in ("Al", "Bea"):
        await server.run("chips", amount="1000", player=name)
    answer = await server.run("icm")
    await server.restart()
    await refused(server, server.tap("Details", answer), "ask again")


@pytest.mark.parametrize("ticket", ["gone?pot=1", "mdf?gone=1"])
async def test_a_question_from_another_version_says_to_ask_again(server, ticket):
    assert "ask again" in text_of(await press(server, f"details:{ticket}"))


async def test_a_range_from_the_menu_answers_in_place_and_can_be_changed(server):
    shown = await server.run("potodds", **MADE_HAND)
    assert buttons_of(shown) == ["Try again"]
    await server.restart()
    await pick(server, shown, "Any two")
    assert "85.2%" in text_of(shown)  # the published equity of aces against a random hand
    for word, typed in [("Tight", "10%"), ("Usual", "20%"), ("Loose", "40%")]:
        await pick(server, shown, word)
        assert text_of(shown) == text_of(await server.run("potodds", **MADE_HAND, against=typed))
        [ticked] = [option.label for option in menus_of(shown)[0].options if option.default]
        assert word in ticked and typed in ticked
    assert not menus_of(await server.tap("Share", shown))


async def test_a_missing_count_offers_count_all_to_a_director_only(server):
    await start(server, ["Al", "Bea"], buy_in="10", chips="1000")
    await server.run("chips", amount="1000", player="Al")
    assert buttons_of(await server.run("bubble", "Al")) == []
    shown = await server.run("bubble")
    assert (await server.tap("Count all", shown)).modal


async def test_a_stale_count_stands_straight_under_the_answer(server):
    await start(server, ["Al", "Bea"], buy_in="10", chips="1000")
    for name in ("Al", "Bea"):
        await server.run("chips", amount="1000", player=name)
    await server.env.advance_time(20 * 60)
    shown = await server.run("icm")
    assert "20 min old" in text_of(shown).splitlines()[2]
    await details(server, shown)
    assert "20 min old" in text_of(shown).splitlines()[2]
