import re

import pytest

from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import (
    boxes_of,
    bust,
    dump,
    enter,
    export,
    fill,
    menus_of,
    pick,
    refused,
    start,
    start_seated,
)
from tests.hosting.surface import slash_commands
from tests.messaging.test_outages import POSTS


async def test_a_new_server_is_checked_and_set_up_once(server):
    welcome = await server.run("poker")
    assert buttons_of(welcome) == ["Set up"]
    assert not server.posts()
    form = await server.tap("Set up", welcome)
    wrong = await fill(server, form, currency="€", timezone="Atlantis")
    assert "Atlantis" in text_of(wrong)
    form = await server.tap(buttons_of(wrong)[0], wrong)
    assert boxes_of(form) == {"currency": "€", "timezone": "Atlantis"}
    done = await fill(server, form, timezone="paris")
    assert "Europe/Paris" in text_of(done)
    offer = ["First night", "Start a season", "Cash games", "More"]
    assert buttons_of(done) == buttons_of(await server.run("poker")) == offer


async def test_a_new_server_hears_first_what_to_mend(server):
    server.env.inject_error("POST", POSTS, status=400, code=200000, times=1)
    shown = await server.run("poker")
    assert "AutoMod" in text_of(shown)
    assert buttons_of(shown) == ["Check again"]
    assert not server.posts()
    assert buttons_of(await server.tap("Check again", shown)) == ["Set up"]


async def test_a_player_in_a_new_server_changes_nothing(server):
    shown = await server.run("poker", "Al")
    assert message_of(shown).ephemeral
    assert (text_of(shown), buttons_of(shown)) == ("No night is planned here.", [])
    assert dump(server) is None


async def test_each_member_sees_their_own_part_and_their_own_buttons(server):
    await start_seated(server, ["Al Bea Cy"], members=True, buy_in="20")
    await server.run("cashbox", paid="Al")
    await bust(server, "Cy")
    al, bea, cy, sam, dana = [
        await server.run("poker", who) for who in ("Al", "Bea", "Cy", "Sam", "Dana")
    ]
    assert text_of(al) == "Friday is on: 2 of 3 left.\nYou are at table 1 seat 1."
    assert "You owe 20." in text_of(bea)
    assert "You are out in 3rd." in text_of(cy)
    assert buttons_of(al) == ["Panel"]
    assert buttons_of(bea) == ["Panel", "Balance"]
    assert buttons_of(sam) == ["Panel", "Join"]
    assert buttons_of(dana) == [
        "Panel",
        "Join",
        "New night",
        "Start a season",
        "Cash games",
        "More",
    ]
    await server.run("tourney close")
    assert buttons_of(await server.run("poker", "Sam")) == ["Panel"]


async def test_the_next_night_is_answered_from_there(server):
    await server.run("schedule add", name="Later", when="in 9 days")
    await server.run("schedule add", name="Soon", when="tomorrow 8pm", cap=2)
    for who in ("Al", "Bea", "Cy"):
        await server.tap("I'm in", await server.run("poker", who), who)
    assert "Soon, with 2 in. You are on the waitlist." in text_of(await server.run("poker", "Cy"))
    await server.tap("I'm out", await server.run("poker", "Al"), "Al")
    assert "You are in." in text_of(await server.run("poker", "Cy"))


async def test_with_everything_on_it_fits_a_phone(server):
    long = "W" * 40
    await server.run("league start", name=long)
    await enter(server, "league record", order=f"{long}, Bea")
    await start(server, ["Dana", "Al"], members=True, name=long, buy_in="20")
    await server.run("cashbox", paid="Al")
    await server.run("schedule add", name=long, when="tomorrow 8pm")
    door = await server.run("poker")
    assert f"{long} leads {long}." in text_of(door)
    assert len(text_of(door).splitlines()) == 6
    assert len(message_of(door).message.components) <= 4


@pytest.mark.parametrize("busts", [[], ["Al", "Bea"]], ids=["in play", "finished"])
async def test_every_way_on_from_more_answers(server, busts):
    await server.run("league start", name="Spring")
    await start(server, 3)
    await bust(server, *busts)

    async def more():
        return await server.tap("More", await server.run("poker"))

    first = await more()
    buttons, [players] = buttons_of(first), menus_of(first)
    assert ("Seating" in buttons) == (not busts)
    for label in buttons:
        shown = await server.tap(label, await more())
        assert shown.modal or buttons_of(shown), label
    for option in players.options[:-1]:
        assert (await pick(server, await more(), option.label)).modal, option.label
    await fill(server, await pick(server, await more(), "Rename"), player="Cy", name="Cyrus")
    assert "Cyrus" in await export(server)


async def test_the_servers_form_changes_only_what_was_changed(server):
    await server.run("setup", currency="$", timezone="Chicago")
    more = await server.tap("More", await server.run("poker"))
    await refused(server, fill(server, await server.tap("Server", more)), "Nothing was changed")
    more = await server.tap("More", await server.run("poker"))
    text = text_of(await fill(server, await server.tap("Server", more), currency=""))
    assert "Currency: none" in text and "America/Chicago" in text


async def test_help_is_short_and_its_commands_can_be_tapped(server):
    shown = await server.run("help", "Al")
    assert dump(server) is None
    text = message_of(shown).content
    assert len(text.split()) < 80
    for word in ("Outs are", "A range is", "AhKh is"):
        assert word in text
    ids = {each.name: str(each.id) for each in await server.env.bot.tree.fetch_commands()}
    mentions = dict(re.findall(r"</(\w+):(\d+)>", text))
    assert "poker" in mentions and mentions.items() <= ids.items()
    assert set(mentions) <= {each.qualified_name for each in slash_commands()}
    assert (await pick(server, shown, "Pot odds", who="Al")).modal
    assert "No night" in text_of(await server.tap("What's on", shown, "Al"))
    assert not server.posts()
