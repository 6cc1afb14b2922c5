from bot.demo.server import buttons_of, message_of, text_of
from tests.helpers import column, enter, last, refused, start, submit
from tests.tournament.test_money import THREE, filled, propose, three_handed


async def test_a_refused_command_reopens_as_a_form_until_it_is_right(server):
    stacks = "Al 5000, Bea 3OOO"
    answer = await refused(server, server.run("icm", stacks=stacks, prizes="70 30", round_to="5"))
    form = await server.tap("Try again", answer)
    assert filled(form) == {"stacks": stacks, "prizes": "70 30", "round_to": "5"}
    again = await server.host.submit_modal(form, filled(form) | {"stacks": "Al 5000\nBea 3OO0"})
    form = await server.tap("Try again", again)
    assert filled(form)["stacks"] == "Al 5000\nBea 3OO0"
    mended = {"stacks": "Al 5000\nBea 3000", "prizes": "70 30", "round_to": ""}
    answer = await server.host.submit_modal(form, mended)
    assert "Al gets 55 and Bea gets 45" in text_of(answer)
    assert not message_of(answer).ephemeral


async def test_the_form_has_a_box_for_what_was_missing(server):
    answer = await refused(server, server.run("shove", stacks="2000 2000"), "need the blinds")
    form = await server.tap("Try again", answer)
    answer = await server.host.submit_modal(form, {"stacks": "2000 2000", "blinds": "100/200"})
    assert "shoves 58." in text_of(answer)


async def test_options_that_are_not_text_are_kept(server):
    await start(server, 3)
    form = await server.tap("Try again", await server.run("clock set", levels="5O/100", minutes=7))
    answer = await server.host.submit_modal(form, {"levels": "50/100"})
    assert text_of(answer).split("```")[1].split()[-3:] == ["50/100", "7", "0:00"]


async def test_a_deal_form_comes_back_with_every_box_and_whole_lines(server):
    await three_handed(server)
    long = "9OOO " + "x" * 90
    answer = await propose(server, THREE | {"Bea": long}, play_for="30", round_to="5")
    boxes = filled(await server.tap("Try again", answer))
    assert f"Bea: {long}" in boxes["stacks"]
    assert (boxes["play_for"], boxes["round_to"]) == ("30", "5")


async def test_add_comes_back_as_typed_even_after_a_restart(server):
    await start(server, 3)
    typed = f"Yan\n{'x' * 41}"
    form = await server.tap("Try again", await submit(server, "added:1#gone", players=typed))
    assert filled(form) == {"players": typed}
    await server.tap("Save", await server.host.submit_modal(form, {"players": "Yan\nSmith, John"}))
    assert "Yan and Smith, John are in" in last(server)
    assert len(await column(server, "status")) == 5


async def test_there_is_no_second_try_where_the_text_is_not_the_fault(server):
    await start(server, 3)
    assert not buttons_of(await enter(server, "tourney add", "Al", players="Yan"))
    assert not buttons_of(await server.run("bust", player="Nobody"))


async def test_a_refused_add_comes_back_as_a_form_in_which_a_line_is_one_name(server):
    await start(server, 3)
    form = await server.tap("Try again", await enter(server, "tourney add", players="x" * 41))
    await server.tap("Save", await server.host.submit_modal(form, {"players": "Yan\nSmith, John"}))
    assert len(await column(server, "status")) == 5


async def test_mended_text_is_given_back_when_its_command_has_expired(server):
    form = await server.tap("Try again", await server.run("icm", stacks="Al", prizes="70 30"))
    await server.env.advance_time(3600)
    answer = await server.host.submit_modal(form, {"stacks": "Al 5k, Bea 3k", "prizes": "70 30"})
    assert "stacks: Al 5k, Bea 3k" in text_of(answer)


async def test_words_beside_a_nights_percentages_are_named(server):
    answer = await server.run("tourney create", name="Friday", percentages="60 40 (bubble gets 5)")
    assert "left out: “(bubble gets 5)”" in text_of(answer)
