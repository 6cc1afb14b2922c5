from bot.demo.server import text_of
from tests.helpers import last, refused, start
from tests.tournament.test_money import filled


def board(answer):
    return [row.split() for row in text_of(answer).split("```")[1].strip().splitlines()[1:]]


async def test_counts_show_with_their_age_and_post_nothing(server):
    await start(server, 3, members=True, rebuy="5")
    posts = len(server.posts())
    await server.run("chips", "Al", amount="5k")
    await server.env.advance_time(16 * 60)
    await server.run("chips", amount="12,500", player="Bea")
    await server.restart()
    answer = await server.run("chips", "Cy")
    assert board(answer) == [["1", "Bea", "12,500", "now"], ["2", "Al", "5,000", "16", "min*"]]
    assert "No count from Cy." in text_of(answer)
    assert len(server.posts()) == posts
    await server.run("rebuy", player="Bea")
    assert board(await server.run("chips"))[0][-1] == "now*"


async def test_a_player_reports_only_their_own_and_only_what_could_be(server):
    await start(server, 3, members=True)
    await refused(server, server.run("chips", "Al", amount="5k", player="Bea"), "director")
    await refused(server, server.run("chips", "Al", amount="50k"), "only 30,000 chips")


async def test_one_form_counts_all_and_fills_in_the_deal(server):
    await start(server, 3, buy_in="20")
    await server.run("chips", amount="9000", player="Cy")
    await server.env.advance_time(20 * 60)
    form = await server.tap("Count all", await server.run("chips"))
    answer = await server.host.submit_modal(form, {"stacks": "Al: 15k\nBea 5000\nCy: "})
    assert "They add up to 29,000, but 30,000 chips are in play." in text_of(answer)
    form = await server.tap("Deal")
    lines = sorted(filled(form)["stacks"].splitlines())
    assert lines == ["Al: 15000", "Bea: 5000", "Cy: 9000 (stale)"]
    answer = await server.host.submit_modal(form, filled(form))
    assert "Still marked as stale: Cy." in text_of(answer)
    assert "Al 15,000, Cy 9,000 and Bea 5,000" in last(server)


async def test_a_bust_while_the_form_is_open_loses_no_other_count(server):
    await start(server, 3)
    form = await server.tap("Count all", await server.run("chips"))
    await server.run("bust", player="Cy")
    answer = await server.host.submit_modal(form, {"stacks": "Al: 15k\nBea: 5k\nCy: 10k"})
    assert [row[1] for row in board(answer)] == ["Al", "Bea"]
    assert "Cy is out" in text_of(answer)


async def test_a_knockout_makes_its_winners_count_stale_and_icm_says_so(server):
    await start(server, 4, buy_in="20")
    for name, chips in {"Al": "15k", "Bea": "12k", "Cy": "8k", "Di": "5k"}.items():
        await server.run("chips", amount=chips, player=name)
    await server.run("bust", player="Di", by="Al")
    answer = text_of(await server.run("icm"))
    assert "Stale counts: Al (0 min old, bought or won chips since)." in answer
    assert "The counts add up to 35,000, but 40,000 are in play." in answer
    await refused(server, server.run("riskpremium", you="3kk0", villain="Al"), "not a number")


async def test_a_director_reports_several_stacks_at_once(server):
    await start(server, ["Al", "Bea", "Agent 47"], members=True)
    typed = f"Al 5k, {server.member('Bea').mention} 3,000, Agent 47 22k"
    rows = board(await server.run("chips", amount=typed))
    assert [row[-2] for row in rows] == ["22,000", "5,000", "3,000"]
    assert [row[1] for row in rows] == ["Agent", "Al", "Bea"]
    await refused(server, server.run("chips", "Al", amount="Al 6k, Bea 2k"), "director")
    for own in ("Al 6k", "6000 chips", "6 000"):
        assert board(await server.run("chips", "Al", amount=own))[1][1:3] == ["Al", "6,000"]
    for slip, cause in {
        "Al 7k, Bea": "“Bea” is not a name and a stack",
        "Al 7k, 3k": "“3k” is not a name and a stack",
        "Al 7k, Al 3k": "twice",
        "Al 7k, Zed 3k": "Zed",
        "Al 7k, Bea 50k": "only 30,000 chips",
    }.items():
        await refused(server, server.run("chips", amount=slip), cause)


async def test_counts_typed_as_the_player_are_not_ignored(server):
    await start(server, 3)
    await refused(server, server.run("chips", player="Al 6k, Bea 24k"), "under amount")


async def test_too_long_a_list_of_counts_is_refused(server):
    await start(server, 3)
    await refused(server, server.run("chips", amount="1," * 1001), "2,000 characters")
