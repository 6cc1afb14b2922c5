"""A new league's first night: its members have the names of the guests in its sheet."""

from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, column, data_file, enter, last, panel, refused, start
from tests.league.helpers import table, upload

SHEET = "date,player,place\n2025-12-05,Al,1\n2025-12-05,Bea,2\n"


async def members_join(server):
    await server.run("league start", name="Spring")
    await upload(server, SHEET)
    await server.run("tourney create", name="Friday")
    for name in ("Al", "Bea"):
        await server.tap("Join", panel(server), name)


async def test_the_directors_are_asked_at_the_join_and_until_they_answer(server):
    await members_join(server)
    joined = server.posts()[-1]
    assert "Bea (member) and Bea (guest, 1 night)" in text_of(joined)
    await refused(server, server.tap("Same person", joined, "Bea"), "Only a director")
    await server.tap("Same person", joined)
    await refused(server, server.tap("Same person", joined), "settled")
    await server.run("tourney start")
    await bust(server, "Bea")
    assert "Al (member, 1 night) and Al (guest, 1 night)" in last(server)
    await server.tap("Same person", panel(server))
    assert "Same person" not in buttons_of(panel(server))
    assert await table(server) == [(1, "Al", 4), (2, "Bea", 2)]
    await upload(server, f"{SHEET}2025-12-12,Bea,1\n2025-12-12,Al,2")
    assert await table(server) == [(1, "Al", 5), (2, "Bea", 4)]


async def test_one_person_entered_as_a_guest_and_as_a_member_ends_with_one_entry(server):
    await start(server, 4, buy_in="10")
    await bust(server, "Al")
    await server.tap("Join", panel(server), "Al")
    asked = await refused(server, server.tap("Same person"), "second 10 comes off", "Al is now 4th")
    await server.tap("Yes, one entry", asked)
    assert "Al was entered twice, and now has one entry: 4 players." in last(server)
    assert "Al is now 4th." in last(server)
    assert "Undo" not in buttons_of(server.posts()[-1])
    assert await column(server, "place") == {"Al": "4", "Bea": "", "Cy": "", "Di": ""}
    await refused(server, server.run("tourney join", "Al"), "has played and is out")
    past_the_merge = await refused(server, server.run("undo"), "Al")
    await server.tap(buttons_of(past_the_merge)[0], past_the_merge)  # the join
    await server.run("undo")  # the bust
    assert set((await column(server, "status")).values()) == {"in"}


async def test_a_label_can_be_typed_in_a_list(server):
    await members_join(server)
    await enter(server, "tourney add", players="Al (guest, 1 night), Cy")
    assert "Al (guest, 1 night) and Cy are in: 4 players." in last(server)


async def test_a_forgotten_player_cannot_enter_the_same_night_again(server):
    await start(server, ["Zebedee", "Bea", "Cy"], members=True)
    await bust(server, "Zebedee")
    await server.run("player forget", "Zebedee", player="Zebedee")
    await refused(server, server.run("tourney join", "Zebedee"), "before being forgotten")
    assert b"Zebedee" not in data_file(server).read_bytes()
    assert "Yan is in" in text_of(await server.run("tourney join", "Yan"))
    await bust(server, "Bea", "Cy")
    await server.run("tourney create", name="Next")
    assert "Zebedee is in" in text_of(await server.run("tourney join", "Zebedee"))


async def test_nor_can_one_whose_entry_comes_back_by_redo(server):
    await start(server, 3)
    await server.run("tourney join", "Yan")
    await server.run("undo")
    await server.run("player forget", "Yan", player="Yan")
    await server.tap("Redo")
    await refused(server, server.run("tourney join", "Yan"), "before being forgotten")


async def test_one_person_entered_twice_in_a_free_night_hears_nothing_of_money(server):
    await start(server, 3)
    await server.tap("Join", panel(server), "Al")
    asked = await refused(server, server.tap("Same person"), "entered twice")
    assert "off the books" not in text_of(asked)
