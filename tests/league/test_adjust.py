import pytest

from bot.demo.server import Server, text_of
from bot.league.readers.adjustments import read_adjustments
from bot.parsing.left_out import LeftOut
from bot.refusal import Refusal
from tests.helpers import attached, data_file, last, refused, rows_of
from tests.league.helpers import play, table, upload


async def exported(server):
    return await attached(await server.run("league export"), "results.csv")


def read(text):
    left_out = LeftOut()
    return read_adjustments(text, {"player 2"}, left_out), " ".join(left_out.lines())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Al 42, Bea -3", ""),
        ("Al 42,Bea -3.", ""),
        ("Al: +42 pts; Bea: −3 points", ""),
        ("Al 42 Bea -3", ""),
        ("Al plus 42, Bea minus 3", ""),
        ("Al\n42 pts\nBea\n-3", ""),
        ("Player,League Points\nAl,42\nBea,-3", "League Points"),
        ("Who Running score\nAl 42\nBea -3", "Running score"),
        ("Al,42\nBea,-3", ""),
        ("+42 Al, -3 Bea", ""),
        ("1. Al 42 2. Bea -3", ""),
        ("1 Al 42\n2 Bea -3", ""),
        ("Al 42, Bea -3, Cy 0, Total 39", "“Cy 0” and “Total 39”"),
        ("Week 3: Al 42, Bea -3", "“Week 3”"),
        ("Rank Player Played Points 1 Al 7 42 2 Bea 5 -3", "“Played”"),
        ("#\tName\tWeek 1\tTotal\n1\tAl\t\t42\n2\tBea\t1\t-3", "“Week 1”"),
        ("| Player | Pts | Wins |\n|---|---|---|\n| Al | 42 | 2 |\n| Bea | -3 | 0 |", "“Wins”"),
        ("2025\nname,points\nAl,42\nBea,-3", "“2025”"),
    ],
)
def test_totals_are_read_as_typed_or_pasted(text, said):
    found, lines = read(text)
    assert found == [("Al", 42), ("Bea", -3)]
    assert said in lines if said else not lines


def test_names_with_numbers_and_points_with_marks():
    found, _ = read('Player 2 1,250, "Agent 47" 2.5, Room 9: 3.125, Mary Ann 1,5')
    assert found == [("Player 2", 1250), ("Agent 47", 2.5), ("Room 9", 3.125), ("Mary Ann", 1.5)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Al, Bea 5", "“Al” has no points"),
        ("Al 5, Bea", "“Bea” has no points"),
        ("Al 7 42, Bea 5 30", "which number"),
        ("Al 42, Bea - 3", "is a minus"),
        ("1 Al 2 Bea", "look like places"),
        ("7 Al 42 9 Bea 30", "which number"),
        ("Al $50", "no points"),
        ("Di 3 (late penalty)", "“3” with “.late penalty.” gives points or takes them"),
        ("Di 3 for late penalty", "gives points or takes them"),
        ("Di 3 (penalty with warning)", "gives points or takes them"),
        ("Di penalty 3", "gives points or takes them"),
        ("Penalties:\nAl -2\nBea 3", "“3” with “Penalties:”"),
        ("Penalties\nname,points\nAl,2", "“2” with “Penalties”"),
        ("Deduct: Al 2", "gives points or takes them"),
        ("Al loses 2, Bea 1", "“Bea 1” gives points or takes them"),
        ("42", "a name"),
        ("Al 99999999999999", "too many points"),
        ("name,points\nAl,4,2", "a cell for each column"),
        ("name,points\nAl,lots", "not a number of points"),
    ],
)
def test_doubtful_points_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


async def test_adjustments_count_everywhere_and_outside_best_of(server):
    await server.run("league start", name="Spring", best_of=1)
    await play(server, "Al Bea")
    answer = await server.run("league adjust", points="Zed 42, bea -3, Al 1", reason="Carried in")
    assert "New, as guests: Zed." in text_of(answer)
    await play(server, "Al Bea")
    assert "Zed" in last(server)
    assert await table(server) == [(1, "Zed", 42), (2, "Al", 3), (3, "Bea", -2)]
    assert "Zed leads with 42" in text_of(await server.run("league standings"))
    assert "adjusted by +42 (Carried in)" in text_of(
        await server.run("league player", player="Zed")
    )
    await server.restart()
    assert "Undone: 3 adjustments" in text_of(await server.tap("Undo", answer))
    assert await table(server) == [(1, "Al", 2), (2, "Bea", 1)]
    assert b"Zed" not in data_file(server).read_bytes()


async def test_a_repeat_is_asked_about_and_one_is_taken_back_later(server):
    await server.run("league start", name="Spring")
    await server.run("league adjust", points="Al 5, Hal 2")
    asked = await refused(server, server.run("league adjust", points="Al 5"), "already got")
    await server.tap("Yes, again", asked)
    await refused(server, server.run("league unadjust", adjustment="Al"), "2 adjustments fit")
    choices = await server.host.autocomplete(server.channel, "league unadjust", "adjustment", "al")
    answer = await server.run("league unadjust", adjustment=choices[0]["name"])
    assert "Taken back: Al +5" in text_of(answer)
    assert await table(server) == [(1, "Al", 5), (2, "Hal", 2)]


async def test_adjustments_follow_their_player(server):
    await server.run("league start", name="Spring")
    imported = await upload(server, "date,player,place\n2025-12-19,Alan,1")
    await server.run("league adjust", points="Al 5, Alan 2", reason="Hosted at Alan's")
    await server.tap("Undo", imported)
    await server.run("player merge", player="Alan", into="Al")
    assert await table(server) == [(1, "Al", 7)]
    await server.run("player split", player="Al")
    assert await table(server) == [(1, "Al", 5), (2, "Alan", 2)]
    await server.run("league unadjust", adjustment="Al +5")
    await server.run("player forget", player="Alan")
    assert [points for _, _, points in await table(server)] == [2]
    assert b"Alan" not in data_file(server).read_bytes()


async def test_exported_adjustments_are_imported_once(server):
    await server.run("league start", name="Spring")
    await server.run("league adjust", points="Al 2.5, Bea -3", reason="Late")
    await server.tap(
        "Yes, again", await server.run("league adjust", points="Al 2.5", reason="Late")
    )
    rows = await rows_of(await server.run("league export"), "results.csv")
    assert list(rows[0])[13:15] == ["adjustment", "reason"]
    assert {row["place"] for row in rows} == {""}
    sheet = await exported(server)

    other = Server(server.env, server.settings)
    await other.run("league start", name="Spring")
    answer = await upload(other, sheet)
    assert await table(other) == [(1, "Al", 5), (2, "Bea", -3)]
    assert "the import of 3 adjustments" in text_of(await other.tap("Undo", answer))
    assert await table(other) == []
    await server.run("player forget", player="Bea")
    await refused(server, upload(server, sheet), "Nothing new", "already here: 3 adjustments")


async def test_part_of_a_name_or_number_takes_nothing_back(server):
    await server.run("league start", name="Spring")
    await server.run("league adjust", points="Bo 30, Alan 7, Cy 1,250, Di 2.5")
    for typed in ("Bo +3", "Al", "Cy +1", "Di +2"):
        await refused(server, server.run("league unadjust", adjustment=typed), "No adjustment")
    assert "Taken back" in text_of(await server.run("league unadjust", adjustment="bo +30"))


async def test_a_guest_with_only_adjustments_is_known_to_the_next_import(server):
    await server.run("league start", name="Spring")
    sheet = "date,player,adjustment\n2025-12-01,Zed,5"
    await upload(server, sheet)
    await server.run("league record", order=server.member("Zed").mention + ", Bo")
    await refused(server, upload(server, sheet), "Nothing new")


async def test_an_imported_adjustment_of_nothing_makes_no_player(server):
    await server.run("league start", name="Spring")
    answer = await upload(server, "date,player,adjustment\n2025-12-01,Al,5\n2025-12-01,Jo,0")
    assert "Jo 0" in text_of(answer)
    assert await table(server) == [(1, "Al", 5)]


async def test_a_player_forgotten_elsewhere_is_not_adjusted_twice(server):
    other = Server(server.env, server.settings)
    await server.run("league start", name="Spring")
    await other.run("league start", name="Spring")
    await server.run("league adjust", points="Al 3, Bea 3", reason="Late")
    await upload(other, await exported(server))
    await server.run("player forget", player="Bea")
    await refused(other, upload(other, await exported(server)), "already here: 2 adjustments")


@pytest.mark.parametrize("known", [{"al", "bea"}, set()], ids=["known", "new"])
@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Season 2025\nAl 42\nBea -3", "“Season 2025”"),
        ("Points after 6 games\nAl 42\nBea 3 (penalty)", "“Points after 6 games”"),
        ("Top 10\nAl 42\nBea -3", "“Top 10”"),
        ("Spring 2025\nAl 42\nBea -3", "“Spring 2025”"),
        ("2025 season standings\nAl 42\nBea -3", "“2025 season standings”"),
        ("Standings after week 6\nAl 42\nBea -3", "“Standings after week 6”"),
        ("Friday league week 6\n1. Al 42\n2. Bea -3", "“Friday league week 6”"),
        ("Standings\n1. Al 42\n2. Bea -3", "“Standings”"),
        ("Standings as of Nov 6\nAl 42\nBea -3", "“Standings as of Nov 6”"),
        ("Week 6\nRank Player Points\n1 Al 42\n2 Bea -3", "“Week 6”"),
        ("Al 42\nBea -3\nafter week 6", "“after week 6”"),
        ("1. Al 42 pts (8 games)\n2. Bea -3 pts (7 games)", "“(8 games)” and “(7 games)”"),
        ("Al 42 for hosting,\nBea 3 point penalty", "“for hosting”"),
        ("give Al 42,\nBea loses 3", ""),
        ("Al has 42 and\nBea lost 3", ""),
        ("Al 42 for hosting and\nBea -3 (late penalty)", "“for hosting” and “(late penalty)”"),
        ("Bonuses and penalties:\nAl 42\nBea -3", "“Bonuses and penalties"),
        ("November 2026\nAl 42\nBea -3", "“November 2026”"),
        ("Q3 2026\nAl 42\nBea -3", "“Q3 2026”"),
        ("Poker Season 3\nAl 42\nBea -3", "“Poker Season 3”"),
        ("Bonus Week 6\nAl 42\nBea -3", "“Bonus Week 6”"),
        ("Points as of Dec 18\n🥇 Al 42\n🥈 Bea -3", "“Points as of Dec 18”"),
        ("Al gets 42 bonus points,\nBea -3 penalty for being late", "“for being late”"),
    ],
)
def test_titles_and_verbs_are_no_players(text, said, line_end, known):
    left_out = LeftOut()
    found = read_adjustments(text.replace("\n", line_end), known, left_out)
    assert found == [("Al", 42), ("Bea", -3)]
    assert said in " ".join(left_out.lines()) if said else not left_out.lines()


def test_several_players_get_points_each():
    found, _ = read("Di 1, Al, <@12> and Cy 2 each for dealing")
    assert found == [("Di", 1), ("Al", 2), ("<@12>", 2), ("Cy", 2)]
    assert read("Al, Bea and Cy lose 2 points each")[0] == [("Al", -2), ("Bea", -2), ("Cy", -2)]
    assert read("Al and Bea get 2 each")[0] == [("Al", 2), ("Bea", 2)]


def test_a_player_is_not_taken_for_a_title():
    assert read("Jan 6\nAl 3")[0] == [("Jan", 6), ("Al", 3)]
    assert read("Nov 6 2025\nAl 3") == ([("Al", 3)], "Words left out: “Nov 6 2025”.")
    assert read("Al 2025, Bea 1,900")[0] == [("Al", 2025), ("Bea", 1900)]
    assert read('"Season" 5, Jo Round 3')[0] == [("Season", 5), ("Jo Round", 3)]
    assert read("Jo Round 5, Al 3")[0] == [("Jo Round", 5), ("Al", 3)]
    assert read("Jo Round 5\nAl 3")[0] == [("Jo Round", 5), ("Al", 3)]


async def test_a_new_name_that_holds_a_players_is_asked_about(server):
    await server.run("league start", name="Spring")
    await server.run("league adjust", points="Al 5")
    await refused(server, server.run("league adjust", points="dock Al 2"), "“dock Al” is new")
    asked = server.run("league adjust", points='Al 5\n"Al, Junior" 2')
    await server.tap("Yes, add", await refused(server, asked, "is new", "already got"))
    assert await table(server) == [(1, "Al", 10), (2, "Al, Junior", 2)]


@pytest.mark.parametrize("points", ["Dec 18\nAl 5", "Acme Season 3\nAl 5"])
async def test_a_new_name_that_could_be_a_title_is_asked_about(server, points):
    await server.run("league start", name="Spring")
    await refused(server, server.run("league adjust", points=points), "could be a date or a title")


async def test_in_the_form_a_line_is_one_name(server):
    await server.run("league start", name="Spring")
    form = await server.tap("Try again", await server.run("league adjust", points="Al"))
    await server.host.submit_modal(form, {"points": "Smith, John 5\nAl 3"})
    assert await table(server) == [(1, "Smith, John", 5), (2, "Al", 3)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("12 Jan\n3 Mike", ("Jan", 12)),
        ("5 April\n3 Mike", ("April", 5)),
        ("Dez 5\nMike 3", ("Dez", 5)),
        ("Dec 12\nMike 3", ("Dec", 12)),
        ("Zed 2050, Mike 3", ("Zed", 2050)),
        ("Big Game James 12, Mike 3", ("Big Game James", 12)),
        ("Big Game James 12\nMike 3", ("Big Game James", 12)),
        ("Round Robin 12, Mike 3", ("Round Robin", 12)),
        ("Amy Week 5\nMike 3", ("Amy Week", 5)),
        ("Jo Round 1250\nMike 3", ("Jo Round", 1250)),
        ("Jo Round: 12\nMike: 3", ("Jo Round", 12)),
        ("1. May 42\n2. Mike 3", ("May", 42)),
        ("Paradise Lost 5, Mike 3", ("Paradise Lost", 5)),
        ("Larry Fine 5 and Mike 3", ("Larry Fine", 5)),
        ("The Game 12\nMike 3", ("The Game", 12)),
    ],
)
def test_a_new_player_may_come_first(text, first):
    assert read(text) == ([first, ("Mike", 3)], "")


@pytest.mark.parametrize("text", ["Ann, Al 5\nCy 3", "Al, Ann 5\nCy 3", "Al 5 (-2)", "Al 5 (Cy 3)"])
def test_what_may_be_another_player_or_figure_is_refused(text):
    with pytest.raises(Refusal, match="has no points"):
        read_adjustments(text, {"al"}, LeftOut())


def test_a_line_with_a_comma_is_said_to_be_one_player():
    assert "“Lee, Jo”, for one player" in read("Lee, Jo 5\nAl 3")[1]
