from bot.demo.server import text_of
from tests.helpers import bust, data_file, enter, last, panel, refused, start
from tests.league.helpers import play, table


async def test_a_guest_who_joins_discord_keeps_their_points_through_a_new_nickname(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await play(server, "Alfie Cy", members=True)
    await server.run("player link", player="Al", member=server.member("Alfie"))
    await server.run("tourney create", name="Third")
    server.env.backend.get_member(server.guild.id, server.member("Cy").id).nick = "Cyrus"
    for name in ("Alfie", "Cy"):
        await server.run("tourney join", name)
    await server.run("tourney start")
    await server.run("bust", "Alfie", player="Al")
    assert await table(server) == [(1, "Al", 5), (2, "Cyrus", 3), (3, "Bea", 1)]


async def test_merging_keeps_history_and_undo_whole(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await start(server, ["Alan", "Bea", "Cy"])
    await server.run("bust", player="Cy", by="Alan")
    await bust(server, "Alan")
    await refused(server, server.run("player merge", player="Cy", into="Bea"), "both played Friday")
    await server.run("player merge", player="Alan", into="Al")
    assert await table(server) == [(1, "Al", 4), (1, "Bea", 4), (3, "Cy", 1)]
    await server.run("undo")
    assert "Undone: Al is out in 2nd" in last(server)
    assert "Cy is out in 3rd, by Al." in text_of(await server.run("tourney log"))


async def test_a_forgotten_member_leaves_the_file_and_keeps_their_place(server):
    await server.run("league start", name="Spring")
    await start(server, ["Zebedee", "Bea", "Cy"], members=True)
    await server.run("bust", "Zebedee", player="Zebedee")
    server.env.inject_error("POST", "/channels/*/messages")
    await server.run("undo")
    await server.run("player forget", "Zebedee", player="zebedee")
    stored = data_file(server).read_bytes()
    assert b"Zebedee" not in stored
    assert server.member("Zebedee").id.to_bytes(8, "big") not in stored
    assert "Former player 2 is back in" in last(server)
    await bust(server, "Bea", "Cy")
    assert "Won by Former player 2" in text_of(panel(server))


async def test_a_cancelled_night_does_not_keep_a_guest_and_a_member_apart(server):
    await server.run("league start", name="Spring")
    await play(server, "Al Bea")
    await server.run("tourney create", name="Rained off")
    await enter(server, "tourney add", players="Al")
    await server.run("tourney join", "Al")
    assert "A member has a guest's name" in last(server)
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await server.run("player link", player="Al #2", member=server.member("Al"))
    assert "1st of 2" in text_of(
        await server.run("league player", player=server.member("Al").mention)
    )


async def test_forgetting_needs_the_whole_name(server):
    await play(server, "Alexandra Bea")
    await refused(server, server.run("player forget", player="Al"), "give the whole name")
