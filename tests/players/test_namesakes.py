import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.demo.server import text_of
from bot.players.rules.names import Player, find_player, labels, numbered_labels
from bot.players.store import namesakes, players
from tests.helpers import refused, start
from tests.league.helpers import play, review, table, upload

SHEET = "date,player,place\n2025-12-01,Al,1\n2025-12-01,Bea,2\n"
GROWN = SHEET + "2025-12-08,Al,1\n2025-12-08,Bea,2\n"


async def first_night(server):
    """Import the guests Al and Bea, then let the member Al play, and return the standings."""
    await server.run("league start", name="Spring")
    await upload(server, SHEET)
    await play(server, "Al Cy", members=True)
    async with server.env.bot.store.write(server.guild.id) as db:
        await namesakes.ask_about(db, (await players.everyone(db)).values())
    return await server.run("league standings")


async def is_asked(server):
    return "guest's name" in text_of(await server.run("league standings"))


async def test_same_person_joins_the_records_and_undo_asks_again(server):
    standings = await first_night(server)
    assert "Al (member, 1 night) and Al (guest, 1 night)" in text_of(standings)
    await refused(server, server.tap("Same person", standings, "Al"), "Only a director")
    answer = await server.tap("Same person", standings)
    assert (await table(server))[0] == (1, "Al", 4)
    assert not await is_asked(server)
    await refused(server, server.tap("Different", standings), "already settled")
    await server.tap("Undo", answer)
    assert await is_asked(server)


async def test_different_is_never_asked_again(server):
    await server.tap("Different", await first_night(server))
    await server.run("player link", player="Al (guest)", member=server.member("Al"))
    await server.run("player split", player="Al")
    assert not await is_asked(server)


async def test_a_new_name_settles_the_question(server):
    await first_night(server)
    await server.run("player rename", player="Al (guest, 7 nights)", name="Bert")
    assert not await is_asked(server)


async def test_a_night_together_settles_the_question(server):
    await first_night(server)
    await start(server, ["Al", server.member("Al").mention])
    await server.run("bust", player="Al (guest)")
    assert not await is_asked(server)


@pytest.mark.parametrize(
    ("answer", "points"), [(None, [4, 2]), ("Different", [4, 2]), ("Same person", [6])]
)
async def test_the_growing_sheet_imports_whatever_the_answer(server, answer, points):
    standings = await first_night(server)
    if answer:
        await server.tap(answer, standings)
    assert "Imported 1 night" in text_of(await upload(server, GROWN))
    assert [scored for _, name, scored in await table(server) if name == "Al"] == points
    played_here = "date,event,player,place\n2026-01-01,Week 3,Al,1\n2026-01-01,Week 3,Cy,2"
    said = "Skipped, as here already" if answer == "Same person" else "is already in"
    await refused(server, review(server, played_here), said)


async def test_a_nickname_does_not_win_a_renamed_guests_nights(server):
    await first_night(server)
    await server.run("player rename", player="Al (guest)", name="Alan")
    await upload(server, GROWN)
    assert (await table(server))[0] == (1, "Alan", 4)


async def test_a_name_cannot_be_a_mention_or_anothers_label(server):
    await start(server, ["Al", "Bea", "Cy"], members=True)
    for name, why in ((server.member("Bea").mention, "mention"), ("Bea (member)", "read as Bea")):
        await refused(server, server.run("player rename", "Al", player="Al", name=name), why)


def test_labels_say_only_what_tells_namesakes_apart():
    guest, member, second = Player(3, "Al", nights=3), Player(2, "Al", 20), Player(5, "Al", 50)
    assert labels([guest, member]) == {3: "Al (guest, 3 nights)", 2: "Al (member)"}
    assert labels([member, second]) == {2: "Al #2", 5: "Al #5"}
    assert labels([guest, member, second])[5] == "Al #5 (member)"
    assert numbered_labels([guest, member]) == {3: "Al #3", 2: "Al #2"}
    for typed in ("Al #3", "al (guest)", "Al (guest, 1 night)", "Al #3 (2 nights)"):
        assert find_player(typed, [guest, member], "here") == guest
    linked = Player(2, "Al", 20, nights=3)
    assert find_player("Al (guest, 3 nights)", [linked], "here") == linked


ENDINGS = st.sampled_from([" #1", " #2", " (guest)", " (member)", " (1 night)"])
NAMES = st.builds(
    lambda name, endings: name + "".join(endings),
    st.sampled_from(["Al", "al", "<@1>"]),
    st.lists(ENDINGS, max_size=2),
)


@given(st.lists(st.tuples(NAMES, st.booleans(), st.integers(0, 2)), max_size=8))
def test_every_label_finds_its_own_player_whatever_the_names(people):
    known = [
        Player(id, name, id if member else None, nights)
        for id, (name, member, nights) in enumerate(people, 1)
    ]
    for player, label in labels(known).items():
        assert find_player(label, known, "here").id == player
