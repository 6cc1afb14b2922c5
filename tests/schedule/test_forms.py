"""A night's form, and Settings on its post."""

import json

import aiosqlite
import discord
import pytest

from bot.demo.server import text_of
from bot.store import schema
from tests.helpers import boxes_of, fill, panel, press, refused
from tests.hosting.formats.remake import FOLDER
from tests.schedule.helpers import lists, post_of, schedule


async def form(server, label):
    return await server.tap(label, await server.tap("Settings", post_of(server)))


async def test_a_night_opens_with_the_stakes_on_its_post_whatever_is_played_first(server):
    view = discord.ui.View().add_item(discord.ui.Button(label="New", custom_id="open-form:night"))
    view.stop()
    await server.env.bot.get_partial_messageable(server.channel.id).send(view=view)
    new = await server.tap("New")
    await fill(server, new, name="Poker", when="today 8pm", buy_in="20", cap="9")
    money = await form(server, "Money")
    assert boxes_of(money)["buy_in"] == "20"
    await fill(server, money, bounty="5", chips="15k")
    await fill(server, await form(server, "Rebuys"), rebuy="10")
    await server.run("tourney create", name="Turbo", buy_in="3", fee="1", addon="2")
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    stakes = "20 buy-in + 5 bounty for 15,000 chips"
    assert f"{stakes}. Rebuy 10." in text_of(post_of(server))
    answer = text_of(await server.tap("Open", post_of(server)))
    assert "Poker" in answer and "Turbo" not in answer
    opened = text_of(panel(server))
    assert stakes in opened and "Rebuy 10" in opened and "Add-on 2" not in opened


@pytest.mark.parametrize("label", ["Money", "Rebuys", "Add-ons", "Payouts", "Tables", "League"])
async def test_each_group_opens_and_changes_nothing_by_itself(server, label):
    await schedule(server)
    await refused(server, fill(server, await form(server, label)), "Nothing was changed")


async def test_details_are_changed_and_cleared(server):
    await schedule(server, cap=6, note="Bring ice")
    shown = await form(server, "Name and time")
    assert boxes_of(shown)["when"] == "4 Jan 2026 00:00"
    answer = await fill(server, shown, when="5 Jan 2026 20:00", cap="", note="", repeat="weekly")
    assert "Monday 5 January 2026, 20:00" in text_of(answer)
    post = text_of(post_of(server))
    assert "Repeats weekly" in post and "seats" not in post and "ice" not in post


async def test_a_director_answers_for_guests_on_that_night(server):
    await schedule(server, "Sooner", hours=30)
    await schedule(server)
    await fill(server, await form(server, "Answer for guests"), players="Gus")
    assert (lists(server), lists(server, "Sooner")) == ({"In": "Gus"}, {})


@pytest.mark.parametrize(
    "id",
    [
        *(f"open-form:night{key}:1" for key in ("", "-edit", "-money", "-answers")),
        *(
            f"{verb}:1"
            for verb in ("night-settings", "skip-night", "stop-repeating", "cancel-night")
        ),
    ],
)
async def test_only_a_director_may(server, id):
    await schedule(server, repeat="weekly")
    await refused(server, press(server, id, "Al"), "director")


async def test_a_form_left_open_cannot_change_an_opened_night(server):
    await schedule(server, hours=2)
    money = await form(server, "Money")
    await server.tap("Open", post_of(server))
    await refused(server, fill(server, money, buy_in="50"), "No night is scheduled")


@pytest.mark.parametrize(("like", "buy_in"), [(None, 2000), (1, 0)])
async def test_a_night_announced_before_the_upgrade_gets_its_usual_stakes(like, buy_in):
    async with aiosqlite.connect(":memory:", isolation_level=None) as db:
        await db.executescript((FOLDER / "3.sql").read_text("utf-8"))
        await db.execute(
            """UPDATE scheduled_nights SET like_tournament = ?,
                   channel = (SELECT channel FROM tournaments WHERE id = 2)""",
            [like],
        )
        await schema.upgrade(db, None)
        [(rules,)] = await db.execute_fetchall("SELECT rules FROM scheduled_nights WHERE id = 1")
    assert json.loads(rules)["buy_in"] == buy_in
