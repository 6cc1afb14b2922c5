"""Forms that run a command's own handler, through the calculators and the league."""

import re
from typing import Annotated

import discord
import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.calculators.menu import CALCULATOR_MENU
from bot.chat import client
from bot.chat.client import FEATURES
from bot.demo.server import buttons_of, text_of
from bot.messaging.asking import begin
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.feature import Feature
from bot.messaging.forms import LONGEST_LABEL, MOST_BOXES
from bot.messaging.layout import lay_out
from bot.messaging.options import command as slash_command
from bot.messaging.replies import reply
from bot.reports.press import OpenForm, Run
from bot.reports.report import Commands, Report
from tests.helpers import boxes_of, enter, fill, menus_of, panel, pick, press, refused, saved, start
from tests.hosting.surface import slash_commands

FORMS = {form.key: form for feature in FEATURES for form in feature.forms}


def options(command):
    return {
        p.name
        for each in slash_commands()
        if each.qualified_name == command
        for p in each.parameters
    }


async def opened(server, key, who="Dana"):
    return await press(server, OpenForm(key).id, who)


async def league(server, who="Dana"):
    return await press(server, "league-menu", who)


async def chosen(server, label, who="Dana"):
    return await pick(server, await league(server, who), label, who=who)


@pytest.fixture(autouse=True)
def keep_old_messages(monkeypatch):
    """A form cannot be sent once the message that opened it is gone."""

    async def kept(message):
        pass

    monkeypatch.setattr("discord.Message.delete", kept)


def test_every_form_fits_discord_and_its_command():
    for form in FORMS.values():
        assert len(form.boxes) <= MOST_BOXES
        assert max(map(len, [form.title, *(box.label for box in form.boxes)])) <= LONGEST_LABEL
        assert {box.option for box in form.boxes} | set(form.fixed) <= options(form.command)


@pytest.mark.parametrize("commands", [["league edit"], ["tourney edit", "tourney extras"]])
def test_every_setting_is_in_a_form(commands):
    forms = [form for form in FORMS.values() if form.command in commands]
    in_forms = {box.option for form in forms for box in form.boxes}
    assert in_forms >= set().union(*map(options, commands))


async def test_every_calculator_answers_the_examples_in_its_form(server):
    assert {value for _, value in CALCULATOR_MENU.choices} == {OpenForm(n).id for n in CALCULATORS}
    for name in CALCULATORS:
        shown = await press(server, CALCULATOR_MENU.press, "Sam", choose=[OpenForm(name).id])
        parts = [label["component"] for label in shown.modal["components"]]
        typed = {p["custom_id"]: p["placeholder"] for p in parts if "style" in p}
        if name == "potodds":
            del typed["outs"]  # in place of the cards
        if name == "icmfile":
            typed["file"] = ("stacks.csv", b"name,chips\nAl,5000\nBea,3000\nCy,2000")
        answer = await fill(server, shown, "Sam", **typed)
        if name == "riskpremium":
            answer = await pick(server, answer, "Usual", who="Sam")
        assert answer.response.embeds, (name, text_of(answer))
        assert "Try again" not in buttons_of(answer)


async def test_the_calculators_open_in_a_direct_message(server):
    user = server.env.create_user("Zed")
    shown = await user.slash("help")
    form = await user.select(shown.response, [OpenForm("mdf").id], custom_id=CALCULATOR_MENU.press)
    assert "66.7%" in text_of(await user.submit_modal(form, {"pot": "100", "bet": "50"}))


async def test_a_form_is_filled_from_the_night_and_keeps_its_cautions(server):
    await start(server, 3, buy_in="10")
    for player, chips in [("Al", "5k"), ("Bea", "3k"), ("Cy", "2k")]:
        await server.run("chips", player=player, amount=chips)
    shown = await opened(server, "icm")
    assert sorted(re.findall(r"\d+", boxes_of(shown)["stacks"])) == ["2000", "3000", "5000"]
    assert "The counts add up to 10,000, but 30,000" in text_of(await fill(server, shown))
    mine = await fill(server, await opened(server, "icm"), stacks="Xi 1k, Yu 1k")
    assert "Xi gets 15 and Yu gets 15" in text_of(mine)
    assert boxes_of(await opened(server, "payouts"))["pool"] == "30"
    assert boxes_of(await opened(server, "blinds"))["players"] == "3"


@pytest.mark.parametrize("restart", [False, True])
async def test_a_refused_form_comes_back_as_it_was_typed(server, restart):
    shown = await opened(server, "payouts")
    if restart:
        await server.restart()
    answer = await fill(server, shown, pool="760", places="three", curve="flat")
    assert "whole number" in text_of(answer)
    again = await server.tap("Try again", answer)
    typed = {"pool": "760", "entrants": "", "places": "three", "curve": "flat", "round_to": ""}
    assert boxes_of(again) == typed
    answer = await fill(server, again, places="3", pool="lots")
    again = await server.tap("Try again", answer)
    assert boxes_of(again) == typed | {"places": "3", "pool": "lots"}
    by_command = await server.run("payouts", pool="760", places=3, curve="flat")
    assert text_of(await fill(server, again, pool="760")) == text_of(by_command)


async def test_an_edit_passes_on_only_what_changed_and_clears_what_was_cleared(server):
    shown = await server.tap("Start a season", await league(server))
    await fill(server, shown, name="Spring", points="10 7 5", best_of="8", hold_back="2.5%")
    shown = await chosen(server, "Points")
    assert list(boxes_of(shown).values()) == ["10 7 5", "8", "", ""]
    await server.run("league edit", points="9 6 3")
    await fill(server, shown, best_of="", knockout_points="0.5")
    assert list(boxes_of(await chosen(server, "Points")).values()) == ["9 6 3", "", "0.5", ""]
    shown = await chosen(server, "Name and pot")
    assert boxes_of(shown) == {"name": "Spring", "hold_back": "2.5%"}
    await refused(server, fill(server, shown), "Nothing was changed")


async def test_a_season_by_tapping(server):
    await fill(server, await opened(server, "season-start"), name="Spring", points="10 7 5")
    sheet = (
        "results.csv",
        b"date,player,place\n2026-03-14,Al,1\n2026-03-14,Bea,2\n2026-03-14,Cy,3",
    )
    await saved(server, await fill(server, await chosen(server, "Import"), file=sheet))
    review = await fill(server, await chosen(server, "Add a night"), order="Al, Bea, Di")
    edit = await server.tap("Edit", review)
    assert boxes_of(edit)["order"] == "Al, Bea, Di"
    await saved(server, await fill(server, edit, order="Al, Bea, Cy"))
    await saved(server, await fill(server, await chosen(server, "Give or"), points="Bea 100"))
    shown = await chosen(server, "Correct a place")
    night = shown.modal["components"][0]["component"]["options"][0]["value"]
    await saved(server, await fill(server, shown, night=night, player="Cy", place="1"))
    table = text_of(await server.tap("Standings", await league(server)))
    assert re.search(r"Bea +112.*Al +17.*Cy +15", table, re.DOTALL), table
    await chosen(server, "End the season")
    assert "Spring has ended" in text_of(await league(server))
    await fill(server, await chosen(server, "Open the final"), top="2", name="Showdown")
    assert "Showdown" in text_of(panel(server))


async def test_a_player_is_offered_and_allowed_only_what_reads(server):
    await server.run("league start", name="Spring")
    await enter(server, "league record", order="Al, Bea")
    offered = {o.value for menu in menus_of(await league(server, "Sam")) for o in menu.options}
    every = {o.value for menu in menus_of(await league(server)) for o in menu.options}
    for id in offered:
        answer = await press(server, id, "Sam")
        assert answer.modal or answer.response.attachments
    assert Run("league end").id in every - offered
    for id in every - offered:
        answer = await press(server, id, "Sam")
        assert not answer.modal
        assert "director" in text_of(answer)
    assert "Spring is running" in text_of(await league(server))


@pytest.mark.parametrize("id", ["open-form:gone", "run-command:gone", "run-command:league start"])
async def test_a_press_that_fits_no_command_changes_nothing(server, id):
    assert "another version" in text_of(await press(server, id))


async def test_commands_can_be_tapped_once_their_ids_are_known(server):
    bot, report = server.env.bot, Report(blocks=[Commands(["league start"], "*starts*")])
    [id] = [each.id for each in await bot.tree.fetch_commands() if each.name == "league"]
    known = await lay_out(report, command_ids=bot.command_ids)
    assert known.content == rf"</league start:{id}> \*starts\*"
    assert (await lay_out(report)).content.startswith("`/league start`")


@slash_command()
async def deal_in(
    interaction, who: Annotated[discord.Member, "Who"], role: Annotated[discord.Role, "As what"]
):
    """Give someone a job"""
    request = await begin(interaction)
    request.require_agreement(Report(lead="Sure?"), "Yes", about=who.id)
    await reply(interaction, Report(lead=f"{who.display_name}, {role.name}, {request.target}"))


async def test_what_was_picked_and_the_target_outlast_a_question(server, monkeypatch):
    form = CommandForm("job", "A job", "deal_in", [Box("who", "Who"), Box("role", "Role")])
    monkeypatch.setattr(client, "FEATURES", [*FEATURES, Feature([deal_in], forms=[form])])
    await server.restart()
    al, floor = server.member("Al"), server.guild.create_role("Floor")
    shown = await press(server, OpenForm("job", 7).id)
    asked = await fill(server, shown, who=[al], role=[floor])
    assert text_of(await server.tap("Yes", asked)) == "Al, Floor, 7"
