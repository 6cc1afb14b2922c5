from bot.demo.server import text_of
from tests.helpers import bust, column, data_file, dump, enter, last, panel, refused, start
from tests.league.helpers import play, table, upload

SHEET = "date,player,place\n" + "".join(
    f"2025-12-0{day},Alice,1\n2025-12-0{day},Bea,2\n" for day in (1, 2, 3)
)


def records(server):
    return sorted(line for line in dump(server) if "sqlite_sequence" not in line)


async def spring(server):
    await server.run("league start", name="Spring")
    return await upload(server, SHEET)


async def test_a_merge_says_whose_nights_moved_and_undo_restores_every_row(server):
    await spring(server)
    await play(server, "Cy Di")
    await start(server, ["Alice", "Bea", "Di", "Eli"], bounty="5")
    await server.run("bust", player="Di", by="Alice")
    before = records(server)
    answer = await server.run("player merge", player="Al", into="Cy")
    assert "Alice's 3 nights now belong to Cy" in text_of(answer)
    assert (await table(server))[0] == (1, "Cy", 8)
    await server.restart()
    assert "two players again" in text_of(await server.tap("Undo", answer))
    assert records(server) == before


async def test_a_split_returns_a_night_that_ended_after_the_merge_with_its_undo(server):
    await spring(server)
    await play(server, "Cy Di")
    await start(server, ["Alice", "Bea", "Di"])
    await server.run("player merge", player="Alice", into="Cy")
    await server.run("bust", player="Di", by="Cy")
    await bust(server, "Cy")
    await server.run("player split", player="Cy")
    assert await table(server) == [(1, "Alice", 8), (2, "Bea", 6), (3, "Cy", 2), (4, "Di", 2)]
    assert "Di is out in 3rd, by Alice." in text_of(await server.run("tourney log"))
    await server.run("undo")
    assert "Alice" in last(server)
    assert set(await column(server, "place")) == {"Alice", "Bea", "Di"}
    await refused(server, server.run("player split", player="Cy"), "no merge or link")


async def test_a_split_restores_the_undo_history_from_when_both_were_entered(server):
    await server.run("tourney create", name="Friday")
    await enter(server, "tourney add", players="Al\nAlan\nBea")
    await server.run("tourney remove", player="Alan")
    before = records(server)
    await server.run("player merge", player="Alan", into="Al")
    await server.run("player split", player="Al")
    assert records(server) == before


async def test_nights_since_a_wrong_link_stay_with_the_member(server):
    await spring(server)
    answer = await server.run("player link", player="Alice", member=server.member("Zed"))
    assert "Alice's 3 nights now belong to the member Zed" in text_of(answer)
    await play(server, "Zed Cy", members=True)
    assert (await table(server))[0] == (1, "Alice", 8)
    await server.run("player split", player="Alice")
    points = {name: points for _, name, points in await table(server)}
    assert points == {"Alice": 6, "Bea": 3, "Zed": 2, "Cy": 1}
    await refused(server, server.tap("Undo", answer), "already been taken back")


async def test_a_member_with_more_nights_keeps_their_name_and_the_sheet_still_finds_them(server):
    await server.run("league start", name="Spring")
    sheet = "date,player,place\n2025-12-01,Al,1\n2025-12-01,Bea,2\n"
    await upload(server, sheet)
    for _ in range(2):
        await play(server, "Alfie Cy", members=True)
    await server.run("player merge", player="Alfie", into="Al")
    await upload(server, sheet + "2025-12-02,Al,1\n2025-12-02,Bea,2")
    assert (await table(server))[0] == (1, "Alfie", 8)


async def test_merges_come_apart_in_reverse_order(server):
    await spring(server)
    await play(server, "Cy Di")
    await play(server, "Eli Di")
    before = records(server)
    first = await server.run("player merge", player="Alice", into="Cy")
    await server.run("player merge", player="Cy", into="Eli")
    await refused(server, server.tap("Undo", first), "Cy has since been merged into Eli")
    await server.run("player split", player="Eli")
    await server.run("player split", player="Cy")
    assert records(server) == before


async def test_a_merged_member_who_has_played_again_comes_back_as_a_guest(server):
    await play(server, "Al Bea", members=True)
    await play(server, "Cy Bea", members=True)
    await server.run("player merge", player="Al", into="Cy")
    await play(server, "Al Bea", members=True)
    assert "this one is a guest's" in text_of(await server.run("player split", player="Cy"))


async def test_forgetting_erases_a_whole_chain_of_merges(server):
    await spring(server)
    await play(server, "Zebedee Di", members=True)
    await play(server, "Yolanda Di", members=True)
    await server.run("player merge", player="Alice", into="Zebedee")
    await server.run("player merge", player="Alice", into="Yolanda")
    await server.run("player forget", player="Alice")
    stored = data_file(server).read_bytes().lower()
    for name in ("Alice", "Zebedee", "Yolanda"):
        assert name.lower().encode() not in stored
        assert str(server.member(name).id).encode() not in stored


async def test_an_import_can_be_undone_after_its_players_were_merged(server):
    imported = await spring(server)
    other = await upload(server, "date,player,place\n2025-11-01,Cy,1\n2025-11-01,Di,2")
    await server.run("player merge", player="Alice", into="Cy")
    await server.run("player merge", player="Di", into="Bea")
    await server.tap("Undo", imported)
    await server.run("player split", player="Bea")
    assert await table(server) == [(1, "Cy", 2), (2, "Di", 1)]
    await server.tap("Undo", other)
    assert b"Alice" not in data_file(server).read_bytes()


async def test_a_split_returns_an_entry_that_an_undo_restored_after_the_merge(server):
    await play(server, "Cy Di")
    await server.run("tourney create", name="Second")
    await enter(server, "tourney add", players="Alan\nBea")
    await server.run("tourney remove", player="Alan")
    await server.run("player merge", player="Alan", into="Cy")
    await server.run("undo")
    await server.run("player split", player="Cy")
    assert set(await column(server, "place")) == {"Alan", "Bea"}


async def test_a_merge_and_its_undo_redraw_the_finished_nights_panel(server):
    await spring(server)
    await play(server, "Cy Di")
    answer = await server.run("player merge", player="Cy", into="Alice")
    assert "Won by Alice" in text_of(panel(server))
    await server.tap("Undo", answer)
    assert "Won by Cy" in text_of(panel(server))
