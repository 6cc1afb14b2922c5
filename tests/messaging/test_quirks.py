"""What the real Discord does, and SimCord by itself does not."""

from datetime import timedelta
from unittest.mock import patch

import pytest
from discord.utils import sleep_until, utcnow

from bot.demo.server import text_of
from bot.messaging import sending
from bot.tournament.rules import timekeeping
from bot.tournament.service import actions
from tests.helpers import bust, last, panel, start, start_seated
from tests.league.helpers import play, upload
from tests.messaging.test_outages import POSTS


@pytest.mark.parametrize(("code", "cause"), [(200000, "AutoMod"), (240000, "harmful link")])
async def test_the_actor_gets_the_whole_of_a_refused_post_and_later_ones_go_on(server, code, cause):
    await start_seated(server, ["Al Bea Cy", "Di Eli"], seats=4)
    server.env.inject_error("POST", POSTS, status=400, code=code)
    answer = text_of(await server.run("bust", player="Eli"))
    for part in ("Final table!", "Di: table 2 seat 1 → table 1", cause):
        assert part in answer
    assert "One of my posts is missing" in last(server)
    await bust(server, "Di")
    assert "Di is out" in last(server)


async def test_a_night_in_a_thread_that_is_archived_on_the_way(server):
    parent = server.env.bot.get_channel(server.channel.id)
    await (await parent.send("Poker?")).create_thread(name="Friday")
    await server.env.settle()
    [server.channel] = server.channel.threads
    await start(server, 3, buy_in="10")
    server.env.inject_error("PATCH", f"{POSTS}/*", status=400, code=50083)
    await bust(server, "Al")
    assert "2 of 3 players left" in last(server)
    await bust(server, "Bea")
    assert "Cy wins Friday!" in last(server)
    assert ["Won by Cy" in text_of(post) for post in server.posts() if post.embeds] == [True]


async def test_an_import_undone_during_an_outage_jams_nothing(server):
    await server.run("league start", name="Spring")
    imported = await upload(server, "date,player,place\n2025-12-05,Yan,1\n2025-12-05,Zed,2")
    await start(server, 2)
    server.env.inject_error("POST", POSTS)
    assert "Top of Spring" in text_of(await server.run("bust", player="Al"))
    await server.tap("Undo", imported)
    await server.env.advance_time(7)
    assert "Yan" in last(server).split("Top of Spring")[1]


async def test_a_post_that_cannot_be_rendered_holds_up_no_other(server, caplog):
    await start(server, 4)
    server.env.inject_error("POST", POSTS)
    await bust(server, "Al")
    real = sending.lay_out

    async def faulty(report, **how):
        assert "Al is out" not in report.lead
        return await real(report, **how)

    with patch.object(sending, "lay_out", faulty):
        await bust(server, "Bea")
    assert "Could not render" in caplog.text
    caplog.clear()
    assert "Bea is out" in last(server)
    assert "2 of 4 players left" in text_of(panel(server))


async def test_one_unexpected_error_does_not_end_the_clocks_posts(server, caplog):
    await start(server, 3)
    await server.run("clock start", minutes=10)
    with patch.object(timekeeping, "tick", side_effect=KeyError):
        await server.env.advance_time(10 * 60 + 1)
    assert "timer" in caplog.text
    caplog.clear()
    await server.env.advance_time(6)
    assert "Level 2" in last(server)


async def test_each_opening_of_a_form_has_its_own_id(server):
    await start(server, 3)
    first, second = await server.tap("Add"), await server.tap("Add")
    assert first.modal["custom_id"] != second.modal["custom_id"]
    assert "Yan is in" in text_of(await server.host.submit_modal(second, {"players": "Yan"}))


@pytest.mark.parametrize("label", ["Add", "Deal"])
async def test_a_form_whose_data_is_held_up_says_to_tap_again(server, label):
    async def held_up(request):
        await sleep_until(utcnow() + timedelta(seconds=30))

    await start(server, 3, buy_in="10")
    with patch.object(actions, "look", held_up):
        answer = await server.tap(label)
        await server.env.advance_time(2.1)
    assert "busy. Tap again" in text_of(answer)


async def test_time_is_given_in_ways_that_cannot_freeze(server):
    await start(server, 3)
    await server.run("clock start", minutes=20)
    ends = int(server.env.now().timestamp()) + 20 * 60
    assert f"<t:{ends}:R> (<t:{ends}:t>)" in last(server)
    await server.env.advance_time(7 * 60 + 26)
    assert "12:34 left." in text_of(await server.run("clock show"))


async def test_a_suggestion_is_accepted_by_its_name(server):
    await start(server, 3)
    [choice] = await server.host.autocomplete(server.channel, "tourney log", "tournament", "")
    assert choice["name"] == "Friday #1 (live)"
    assert "Friday: log" in text_of(await server.run("tourney log", tournament=choice["name"]))


async def test_a_name_that_is_an_invite_is_no_link(server):
    await start(server, ["discord.gg/abc", "Discord.com/invite/x", "Cy"])
    await bust(server, "discord.gg/abc")
    shown = "".join(map(text_of, server.posts())).lower()
    assert "gg/abc" in shown
    assert "discord.gg" not in shown and "discord.com" not in shown


async def test_two_nights_of_one_name_and_date_are_each_accepted_by_name(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await play(server, "Cy Di")
    choices = await server.host.autocomplete(server.channel, "league night", "night", "")
    shown = [text_of(await server.run("league night", night=each["name"])) for each in choices]
    assert sorted("Cy" in text for text in shown) == [False, True]


async def test_a_refused_panel_edit_is_reported_and_tried_again(server):
    await start(server, 2)
    server.env.inject_error("PATCH", f"{POSTS}/*", status=400, code=200000)
    assert "refused to bring the panel up to date" in text_of(await server.run("bust", player="Al"))
    await server.env.advance_time(7)
    assert "Won by Bea" in text_of(panel(server))


async def test_the_old_panel_stays_until_a_new_one_is_up(server):
    await start(server, 3)
    old = panel(server).id
    server.env.inject_error("POST", POSTS, status=400, code=200000)
    await server.run("tourney status")
    assert panel(server).id == old
    await server.env.advance_time(7)
    new = panel(server).id
    server.env.inject_error("PATCH", f"{POSTS}/*", status=429, code=30046)
    server.env.inject_error("POST", POSTS, status=503)
    await server.run("player rename", player="Al", name="Alan")
    assert panel(server).id == new != old
