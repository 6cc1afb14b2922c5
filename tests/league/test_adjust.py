import pytest

from bot.demo.server import Server, buttons_of, text_of
from bot.league.readers.adjustments import read_adjustments
from bot.parsing.left_out import LeftOut
from bot.parsing.questions import Answers
from bot.refusal import Refusal
from tests.helpers import attached, data_file, enter, last, pick, refused, rows_of
from tests.league.helpers import play, table, upload


async def exported(server):
    return await attached(await server.run("league export"), "results.csv")


def read(text, **answers):
    left_out = LeftOut()
    found = read_adjustments(text, {"player 2"}, left_out, Answers(answers), {})
    return found, " ".join(left_out.lines())


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Al 42, Bea -3", ""),
        ("Al 42,Bea -3.", ""),
        ("Al: +42 pts; Bea: −3 points", "“pts” and “points”"),
        ("Al 42 Bea -3", ""),
        ("Al,42\nBea,-3", ""),
        ("+42 Al, -3 Bea", ""),
        ("1. Al 42 2. Bea -3", ""),
        ("1 Al 42\n2 Bea -3", ""),
        ("Al 42, Bea -3, Cy 0, Total 39", "“Cy 0” and “Total 39”"),
        ("Week 3: Al 42, Bea -3", "“Week 3"),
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
        ("1 Al 2 Bea", "looks like a place"),
        ("Al $50", "not a number of points"),
        ("42", "a name"),
        ("Al 99999999999999", "too many points"),
        ("name,points\nAl,4,2", "more cells"),
        ("name,points\nAl,lots", "not a number of points"),
    ],
)
def test_doubtful_points_are_refused(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text)


async def test_adjustments_count_everywhere_and_outside_best_of(server):
    await server.run("league start", name="Spring", best_of=1)
    await play(server, "Al Bea")
    answer = await enter(
        server, "league adjust", points="Zed 42, bea -3, Al 1", reason="Carried in"
    )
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


async def test_a_repeat_is_pointed_out_and_one_is_taken_back_later(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Al 5, Hal 2")
    asked = await refused(server, server.run("league adjust", points="Al 5"), "already got")
    await server.tap("Save", asked)
    await refused(server, server.run("league unadjust", adjustment="Al"), "2 adjustments fit")
    choices = await server.host.autocomplete(server.channel, "league unadjust", "adjustment", "al")
    answer = await server.run("league unadjust", adjustment=choices[0]["name"])
    assert "Taken back: Al +5" in text_of(answer)
    assert await table(server) == [(1, "Al", 5), (2, "Hal", 2)]


async def test_adjustments_follow_their_player(server):
    await server.run("league start", name="Spring")
    imported = await upload(server, "date,player,place\n2025-12-19,Alan,1")
    await enter(server, "league adjust", points="Al 5, Alan 2", reason="Hosted at Alan's")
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
    await enter(server, "league adjust", points="Al 2.5, Bea -3", reason="Late")
    await enter(server, "league adjust", points="Al 2.5", reason="Late")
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
    await refused(server, upload(server, sheet), "Nothing new")


async def test_part_of_a_name_or_number_takes_nothing_back(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Bo 30, Alan 7, Cy 1,250, Di 2.5")
    for typed in ("Bo +3", "Al", "Cy +1", "Di +2"):
        await refused(server, server.run("league unadjust", adjustment=typed), "No adjustment")
    assert "Taken back" in text_of(await server.run("league unadjust", adjustment="bo +30"))


async def test_a_guest_with_only_adjustments_is_known_to_the_next_import(server):
    await server.run("league start", name="Spring")
    sheet = "date,player,adjustment\n2025-12-01,Zed,5"
    await upload(server, sheet)
    await enter(server, "league record", order=server.member("Zed").mention + ", Bo")
    await refused(server, upload(server, sheet), "Nothing new")


async def test_an_imported_adjustment_of_nothing_makes_no_player(server):
    await server.run("league start", name="Spring")
    sheet = b"date,player,adjustment\n2025-12-01,Al,5\n2025-12-01,Jo,0"
    shown = await server.run("league import", file=("results.csv", sheet))
    assert "Jo" in text_of(shown)
    await server.tap("Save", shown)
    assert await table(server) == [(1, "Al", 5)]


async def test_a_player_forgotten_elsewhere_is_not_adjusted_twice(server):
    other = Server(server.env, server.settings)
    await server.run("league start", name="Spring")
    await other.run("league start", name="Spring")
    await enter(server, "league adjust", points="Al 3, Bea 3", reason="Late")
    await upload(other, await exported(server))
    await server.run("player forget", player="Bea")
    await refused(other, upload(other, await exported(server)), "Nothing new")


async def test_the_sign_is_plain_and_one_tap_flips_it(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Bea 16")
    asked = server.run("league adjust", points="Bea 2", reason="penalty for being late")
    shown = await refused(server, asked, "Adds points", "+2", "16 → 18")
    flipped = server.tap("Take away instead", shown)
    shown = await refused(server, flipped, "Takes points", "-2", "16 → 14")
    assert buttons_of(shown) == ["Save", "Edit", "Add instead", "Cancel"]
    await server.tap("Save", shown)
    assert await table(server) == [(1, "Bea", 14)]


def test_a_typed_sign_is_never_flipped():
    assert read("Al +5, Bea 2, Cy -1", sign="-")[0] == [("Al", 5), ("Bea", -2), ("Cy", -1)]


async def test_everyone_is_shown_as_new_and_can_be_dropped(server):
    await server.run("league start", name="Spring")
    shown = await refused(server, server.run("league adjust", points="everyone +1"), "new → 1")
    shown = await server.run("league adjust", points="everyone +1, Al 2")
    await server.tap("Save", await pick(server, shown, "everyone"))
    assert await table(server) == [(1, "Al", 2)]


async def test_a_new_name_that_holds_a_players_is_asked_about(server):
    await server.run("league start", name="Spring")
    await enter(server, "league adjust", points="Al 5")
    shown = await server.run("league adjust", points="dock Al 2")
    await server.tap("Save", await server.tap("Yes, Al", shown))
    assert await table(server) == [(1, "Al", 7)]


async def test_a_table_has_a_choice_of_column(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league adjust", points="Name\tBonus\tTotal\nAl\t3\t40\nBea\t1\t50")
    assert "new → 40" in text_of(shown)
    shown = await pick(server, await pick(server, shown, "Points column"), "Bonus")
    await server.tap("Save", shown)
    assert await table(server) == [(1, "Al", 3), (2, "Bea", 1)]
