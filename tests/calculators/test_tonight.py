import pytest

from bot.demo.server import text_of
from tests.helpers import bust, details, refused, start

COUNTS = {"Al": 15000, "Bea": 9000, "Cy": 6000}
TYPED = {"stacks": "Al 15000, Bea 9000, Cy 6000", "prizes": "70 30"}


async def night(server, counts=COUNTS, members=True):
    names = [*counts, *(name for name in COUNTS if len(counts) < 3 and name not in counts)]
    await start(server, names, members=members, buy_in="100", chips="10000", percentages="70 30")
    for name, chips in counts.items():
        await server.run("chips", amount=str(chips), player=name)


def tables(shown):
    found = text_of(shown).split("```")[1::2]
    assert found
    return found


@pytest.mark.parametrize("command", ["icm", "bubble"])
async def test_stacks_and_prizes_come_from_the_night(server, command):
    await night(server)
    shown = await server.run(command)
    assert "Taken from Friday: the chip counts and the prizes left." in text_of(shown)
    assert "Stale" not in text_of(shown)
    typed = await server.run(command, stacks=TYPED["stacks"], prizes="210 90")
    assert tables(await details(server, shown)) == tables(await details(server, typed))
    assert "Taken from" not in text_of(typed)


async def test_what_is_typed_wins(server):
    await night(server)
    text = text_of(await server.run("icm", prizes="1000"))
    assert "Al gets 500" in text
    assert "Taken from Friday: the chip counts." in text


async def test_awkward_names_keep_their_stacks(server):
    await night(server, {"Player 2": 15000, "Total": 9000, "R2 5k": 6000}, members=False)
    text = text_of(await server.run("icm", prizes="1000"))
    assert "Player 2 gets 500, Total gets 300 and R2 5k gets 200" in text


async def test_a_missing_count_is_named_until_that_player_is_out(server):
    await night(server, {"Al": 15000, "Bea": 15000})
    await refused(server, server.run("icm"), "no chip count for Cy", "/chips")
    await bust(server, "Cy")
    assert "Al gets 150" in text_of(await server.run("icm"))


async def test_share_keeps_the_figures_and_the_stale_mark(server):
    await night(server)
    await server.env.advance_time(20 * 60)
    await server.run("chips", amount="15000", player="Al")
    shown = await server.run("bubble")
    stale = "Stale counts: Bea (20 min old) and Cy (20 min old)."
    assert stale in text_of(shown).splitlines()[2]  # straight under the answer
    shown = await details(server, shown)
    await server.run("chips", amount="100", player="Cy")
    shared = await server.tap("Share", shown)
    assert tables(shared) == tables(shown)
    assert stale in text_of(shared)


async def test_riskpremium_takes_a_villain_by_name(server):
    await night(server)
    await server.run("clock set", levels="100/200 20min")
    shown = await server.run("riskpremium", "Bea", villain=server.member("Al").mention)
    shown = await details(server, shown, "Bea")
    assert "You 8,800, villain 14,800, others 5,900" in text_of(shown)
    assert tables(await server.tap("Share", shown, "Bea")) == tables(shown)
    await refused(server, server.run("riskpremium", "Bea"), "who is all-in")
    await refused(server, server.run("riskpremium", "Bea", villain="5k"), "the others")
    await refused(server, server.run("riskpremium", "Bea", villain="Bea"), "both")
    await bust(server, "Cy")
    shown = await details(server, await server.run("riskpremium", "Bea"), "Bea")
    assert "villain 14,800, nobody else" in text_of(shown)


async def test_a_whole_riskpremium_question_takes_nothing(server):
    await night(server)
    shown = await server.run("riskpremium", you="3k", villain="5k", prizes="70 30")
    text = text_of(await details(server, shown))
    assert "nobody else" in text
    assert "Taken from" not in text


async def test_pressure_takes_ones_own_chips_and_the_blinds(server):
    await night(server)
    await server.run("clock set", levels="100/200 20min")
    text = text_of(await server.run("pressure", "Cy"))
    assert "6,000 chips at 100/200, no ante, 3 players" in text
    assert "Taken from Friday: Cy's chips, the players at the table and the blinds." in text
    await refused(server, server.run("pressure"), "no seat", "chips: 12.5k")


@pytest.mark.parametrize(
    ("command", "typed", "example"),
    [
        ("icm", {}, "stacks: Al 5k"),
        ("bubble", {"stacks": "5k 3k"}, "prizes: 500"),
        ("riskpremium", {"you": "3k"}, "villain: 5k"),
        ("pressure", {"blinds": "1/2"}, "chips: 12.5k"),
    ],
)
async def test_outside_a_night_the_missing_option_is_asked_for(server, command, typed, example):
    await refused(server, server.run(command, **typed), "no running night", example)
