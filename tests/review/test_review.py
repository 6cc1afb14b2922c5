"""The review itself, on a small command that adds guests."""

import asyncio
from typing import Annotated
from unittest.mock import AsyncMock

import pytest

from bot.chat import client
from bot.demo.server import buttons_of, message_of, simulated_server, text_of
from bot.messaging.asking import request_of
from bot.messaging.feature import Feature
from bot.messaging.options import command
from bot.messaging.replies import Interaction, reply
from bot.parsing.questions import Question
from bot.players.rules.names import Player
from bot.players.rules.near import NearNames
from bot.players.store import players
from bot.refusal import Refusal
from bot.reports.report import Report
from bot.review.buttons import reviewing
from bot.review.names import find_or_add
from tests.helpers import dump, enter, menus_of, pick, press, refused

COLOUR = Question("colour", "Colour", "Which?", {"r": "Red", "b": "Blue"}, "r", remembered=True)
YEAR = Question("year", "Year", "Which year?")


@command()
async def guests(
    interaction: Interaction,
    names: Annotated[str, "Names"],
    dated: Annotated[bool, "Whether to ask the year"] = False,
):
    """Add guests"""

    async def attempt(asked, draft):
        request, typed = request_of(asked), names.split(", ")
        if dated and not draft.need(YEAR).isdecimal():
            raise Refusal("That is no year.")
        dropped, colour = draft.dropped({name: name for name in typed}), draft.need(COLOUR)
        async with request.store.write(request.server) as db:
            kept = [name for name in typed if name not in dropped]
            found = await find_or_add(db, request, draft, kept, {})
            lead = (
                f"{colour}: {' '.join(p.name + '*' * (p.id in found.new) for p in found.players)}"
            )
            await draft.require_saved(db, Report(lead=lead), about=None)
            await players.add(db, "Witness")
        await reply(asked, Report(lead="Saved."))

    await reviewing(interaction, "add guests", attempt)


@pytest.fixture
async def server(tmp_path, monkeypatch):
    monkeypatch.setattr(client, "FEATURES", [*client.FEATURES, Feature(commands=[guests])])
    async with simulated_server(tmp_path / "data") as running:
        await enter(running, "guests", names="Al, Bea, Mike")
        yield running


def stored(server, name):
    return sum(f"'{name}'" in line for line in dump(server) if 'INTO "players"' in line)


def save_id(shown):
    return message_of(shown).message.components[0].children[0].custom_id


async def test_nothing_is_written_until_save(server):
    shown = await refused(server, server.run("guests", names="Al, Cy"), "r: Al Cy*")
    assert buttons_of(shown) == ["Save", "Edit", "Cancel"]
    await refused(server, server.tap("Cancel", shown), "Nothing was saved")
    await enter(server, "guests", names="Al, Cy")
    assert (stored(server, "Al"), stored(server, "Cy")) == (1, 1)


async def test_save_twice_writes_once(server, monkeypatch):
    shown = await server.run("guests", names="Al")
    with monkeypatch.context() as patched:
        patched.setattr(server.env, "_settle_internal", AsyncMock())
        await asyncio.gather(server.tap("Save", shown), server.tap("Save", shown))
    await server.env.settle()
    assert stored(server, "Witness") == 2
    assert text_of(shown) == "Saved."


async def test_a_near_name_holds_back_save_and_one_tap_answers_all(server):
    shown = await server.run("guests", names="Bae, mike_88, Cy")
    assert "Save" not in buttons_of(shown)
    assert "“mike_88” the same as Mike" in text_of(shown)
    shown = await server.tap("All the same", shown)
    assert text_of(shown) == "r: Bea Mike Cy*"
    shown = await pick(server, await pick(server, shown, "Bae: "), "Someone new")
    assert text_of(shown) == "r: Bae* Mike Cy*"


async def test_someone_who_is_listed_too_is_not_offered(server):
    assert "Save" in buttons_of(await server.run("guests", names="Bea, Bae"))


@pytest.mark.parametrize("rows", [3, 60])
async def test_a_row_can_be_dropped_and_taken_back(server, rows):
    shown = await server.run("guests", names=", ".join(f"G{n}." for n in range(rows)))
    last = f"G{rows - 1}."
    if rows > 25:
        shown = await pick(server, shown, "Leave out")
    shown = await pick(server, shown, last)
    assert last not in text_of(shown)
    if rows > 25:
        shown = await pick(server, shown, "Leave out")
    [menu] = [m for m in menus_of(shown) if any(option.default for option in m.options)]
    shown = await server.host.select(message_of(shown), [], custom_id=menu.custom_id)
    assert last in text_of(shown)


async def test_edit_comes_back_to_the_review(server):
    form = await server.tap("Edit", await server.run("guests", names="Al, Cy"))
    shown = await server.host.submit_modal(form, {"names": "Al, Di"})
    await server.tap("Save", shown)
    assert (stored(server, "Cy"), stored(server, "Di")) == (0, 1)


async def test_a_typed_answer_that_is_refused_is_asked_for_again(server):
    shown = await server.run("guests", names="Cy", dated=True)
    shown = await server.host.submit_modal(await server.tap("Year…", shown), {"text": "soon"})
    assert "no year" in text_of(shown)
    shown = await server.host.submit_modal(await server.tap("Year…", shown), {"text": "2025"})
    assert text_of(await server.tap("Save", shown)) == "Saved."


async def test_save_shows_the_review_again_if_its_effect_has_changed(server):
    shown = await server.run("guests", names="Cy")
    await enter(server, "guests", names="Cy")
    shown = await refused(server, server.tap("Save", shown), "changed", "r: Cy")
    assert text_of(await server.tap("Save", shown)) == "Saved."


async def test_a_save_from_before_an_answer_saves_nothing(server):
    shown = await server.run("guests", names="Cy, Di")
    early = save_id(shown)
    await pick(server, shown, "Di")
    await refused(server, press(server, early), "r: Cy*")


async def test_an_answer_is_remembered_only_once_it_is_saved(server):
    async def in_blue():
        shown = await server.run("guests", names="Al")
        return await pick(server, await pick(server, shown, "Colour"), "Blue")

    await in_blue()
    assert text_of(await server.run("guests", names="Al")) == "r: Al"
    await server.tap("Save", await in_blue())
    await server.restart()
    assert text_of(await server.run("guests", names="Al")) == "b: Al"


async def test_only_its_director_can_press_and_a_lost_draft_says_so(server):
    role = server.guild.create_role("Directors")
    server.members["Dee"] = server.guild.add_member(server.env.create_user("Dee"), roles=[role])
    await server.run("setup", director_role=role)
    save = save_id(await server.run("guests", "Dee", names="Cy"))
    await refused(server, press(server, save, "Sam"), "Only a director")
    await server.run("setup", director_role=server.guild.create_role("Others"))
    await refused(server, press(server, save, "Dee"), "Only a director")
    save = save_id(await server.run("guests", names="Cy"))
    await server.restart()
    await refused(server, press(server, save), "expired")


@pytest.mark.parametrize(
    ("typed", "known", "near"),
    [
        ("Bae", "Bea", True),
        ("Be", "Bea", True),
        ("mike_88", "Mike", True),
        ("Mike", "mike_88", True),
        ("Sarah", "Sarah K", True),
        ("Chris", "Christopher", True),
        ("Zoe", "Zoë", True),
        ("dock Al", "Al", True),
        ("Al", "Di", False),
        ("Tim", "Kim", False),
        ("Alice", "Alex", False),
        ("Player 2", "Player 1", False),
        ("🎲", "7", False),
    ],
)
def test_which_names_are_near(typed, known, near):
    assert bool(NearNames([Player(1, known)]).to(typed)) == near
