import pytest

from bot.demo.server import simulated_server, text_of
from bot.league.store import pot
from tests.helpers import attached, bust, enter, refused, rows_of, saved, start
from tests.league.helpers import review, table, upload

FINAL = """date,tournament,player,place,prize,from_pot
2025-12-30,Final,Bea,1,10,14
2025-12-30,Final,Al,2,4,
"""


async def said(server, command, **options):
    return text_of(await server.run(f"league {command}", **options))


async def two_nights(server):
    """They hold back 3 × $2 and 10% of $80."""
    await server.run("setup", currency="$")
    await server.run("league start", name="Spring", hold_back="$2")
    await enter(server, "league record", order="Al, Bea, Cy", date="2025-12-01", buy_in="20")
    await server.run("league edit", hold_back="10%")
    night = {"date": "2025-12-08", "buy_in": "20", "players": 4, "prizes": "75% 25%"}
    shown = await server.run("league record", order="Bea, Al, Cy", **night)
    assert "Pot of Spring: $14." in text_of(shown)
    return await saved(server, shown)


async def test_the_rules_show_the_hold_back_and_an_edit_spares_finished_nights(server):
    await server.run("setup", currency="$")
    started = text_of(await server.run("league start", name="Spring", hold_back="$2.50"))
    assert "holds back $2.50 of each buy-in" in started
    edited = text_of(await server.run("league edit", hold_back="12.5%"))
    assert "holds back 12.5% of its pool" in edited
    assert "Finished nights stay as they are" in edited
    assert "holds back" not in text_of(await server.run("league edit", hold_back="off"))
    await refused(server, server.run("league edit", hold_back="0"), "leaves the season as it is")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("100%", "under 100%"),
        ("lots", "is not an amount of each buy-in"),
        ("$2 10%", "is not an amount of each buy-in"),
        ("-5%", "negative"),
        ("0.005", "fraction of a cent"),
        ("2bb", "big blinds"),
    ],
)
async def test_a_hold_back_that_makes_no_sense_is_refused(server, typed, cause):
    await refused(server, server.run("league start", name="Spring", hold_back=typed), cause)


async def test_the_pot_stands_under_the_standings_and_each_night_shows_its_part(server):
    recorded = await two_nights(server)
    assert "Season pot: $14." in await said(server, "standings")
    assert "Season pot: $14." in await said(server, "standings", sort="wins")
    history = await said(server, "history")
    assert "won by Al, $6 held back" in history
    assert "won by Bea, $8 held back" in history
    assert "season pot: $8 held back" in await said(server, "night", night="2025-12-08")
    rows = await rows_of(await server.run("league export"), "results.csv")
    assert [row["prize"] for row in rows[3:]] == ["54", "18", "0"]  # of $80 - $8
    assert "Pot of Spring: $6." in text_of(await server.tap("Undo", recorded))


async def test_a_season_with_no_hold_back_has_no_pot(server):
    await server.run("league start", name="Spring")
    shown = await server.run("league record", order="Al, Bea", buy_in="20")
    assert "pot" not in text_of(shown).lower()
    await saved(server, shown)
    assert "pot" not in await said(server, "standings")


@pytest.mark.parametrize(
    ("night", "words", "balance"),
    [
        ({"buy_in": "20", "prizes": "39"}, "asks 4 of it for the pot, but its prizes leave 1", 1),
        ({"buy_in": "20", "prizes": "45"}, "its prizes leave nothing", 0),
        ({}, "no buy", 0),
    ],
)
async def test_a_recorded_night_holds_back_only_money_that_is_there(server, night, words, balance):
    await server.run("league start", name="Spring", hold_back="2")
    shown = await server.run("league record", order="Al, Bea", **night)
    assert words in text_of(shown)
    await saved(server, shown)
    assert f"Season pot: {balance}." in await said(server, "standings")


async def test_the_pot_and_a_paid_final_reach_an_empty_server_once(tmp_path):
    paid = "Season pot: $0 left. $14 was held back and $14 was paid out in the final."
    async with simulated_server(tmp_path / "first") as server:
        await two_nights(server)
        await upload(server, FINAL)
        assert paid in await said(server, "standings")
        results = await attached(await server.run("league export"), "results.csv")
        assert "Nothing new to import" in text_of(await upload(server, results))
    async with simulated_server(tmp_path / "other") as other:
        await other.run("setup", currency="$")
        await other.run("league start", name="Spring", hold_back="50%")
        imported = await upload(other, results)
        assert "Nothing new to import" in text_of(await upload(other, results))
        assert paid in await said(other, "standings")
        assert "$14 paid from the pot (the final)" in await said(other, "history")
        assert await table(other) == [(1, "Al", 6), (1, "Bea", 6), (3, "Cy", 3)]
        await other.tap("Undo", imported)
        assert "Season pot: $0." in await said(other, "standings")


async def test_a_sheet_that_differs_in_its_part_or_has_none_says_so(server):
    await two_nights(server)
    rows = "date,player,place,held_back\n2025-12-01,Al,1,9\n2025-12-01,Bea,2,\n2025-12-01,Cy,3,"
    assert "with other amounts" in text_of(await review(server, rows))
    assert "add nothing to the pot" in text_of(
        await review(server, "date,player,place\n2025-12-15,Al,1")
    )
    await refused(server, upload(server, rows + "8"), "differs from row 2")
    assert "Season pot: $14." in await said(server, "standings")


async def test_a_night_takes_its_part_along_and_a_short_pot_is_named(server):
    await two_nights(server)
    await upload(server, FINAL)
    await server.run("league end")
    assert "Pot of" not in await said(server, "start", name="Summer")
    moved = await said(server, "night", night="2025-12-08", season="Summer")
    assert "Pot of Summer: $8." in moved
    assert "Pot of Spring: $8 short. $6 was held back and $14 was paid out" in moved
    assert "$14 short" in await said(server, "night", night="2025-12-01", remove=True)
    await refused(server, server.run("league night", night="Final", season="Summer"), "a final")
    await refused(server, server.run("league night", night="Final", counts=True), "not for points")
    await refused(server, server.run("league night", night="2025-12-08", season="Su"), "already")
    await server.run("league end")
    assert "Pot of Summer: $8. It stays" in await said(server, "start", name="Autumn")


async def test_a_final_in_play_holds_the_pot(server):
    await two_nights(server)
    await start(server, 2)
    async with server.env.bot.store.write(server.guild.id) as db:
        await pot.hold(db, tournament=1, season=1, cents=1400, final=True)
    assert "$0 left. $14 was held back and $14 is in play" in await said(server, "standings")
    assert "the pot is still unpaid" in await said(server, "export")


async def test_an_edit_says_that_the_night_in_play_keeps_its_hold_back(server):
    await server.run("league start", name="Spring", hold_back="2")
    await start(server, 2, buy_in="20")
    assert "one in play keeps the hold-back" in await said(server, "edit", hold_back="50%")
    await bust(server, "Al")
    assert "Season pot: 4." in await said(server, "standings")


async def test_a_change_to_the_pot_says_that_an_unstarted_final_will_follow_it(server):
    await two_nights(server)
    await server.run("league final", top=2)
    assert "at Start" not in await said(server, "standings")
    assert "as it stands at Start" in await said(server, "night", night="2025-12-01", remove=True)
    await server.run("tourney start")
    assert "$0 left. $8 was held back and $8 is in play" in await said(server, "standings")


async def test_the_end_of_a_season_points_to_the_final_only_while_one_can_open(server):
    await two_nights(server)
    assert "/league final" in await said(server, "end")
    await server.tap("Reopen")
    await server.run("league final", top=2)
    await server.run("tourney start")
    await upload(server, "date,player,place,held_back\n2025-12-15,Al,1,4\n2025-12-15,Bea,2,")
    assert "/league final" not in await said(server, "end")
    await server.tap("Reopen")
    await bust(server, "Al")
    ended = await said(server, "end")
    assert "$4 left" in ended
    assert "/league final" not in ended
    await server.run("league start", name="Summer")
    assert "/league final" not in await said(server, "end")


@pytest.mark.parametrize("season", ["Spring", "all"])
async def test_an_export_names_the_rules_that_its_files_lack(server, season):
    await two_nights(server)
    await server.run("league edit", points="dr-neau", best_of=8, knockout_points="2")
    exported = await said(server, "export", season=season)
    assert "The files hold no rules" in exported
    assert "dr-neau, plus 2 a knockout. The best 8 nights count." in exported
    assert "holds back 10% of its pool" in exported


async def test_a_hold_back_that_takes_the_whole_buy_in_is_warned_of(server):
    started = await said(server, "start", name="Spring", hold_back="25")
    assert "25 or less, all of it is held back" in started
    assert "25%" in started
    created = await server.run("tourney create", name="Friday", buy_in="20")
    assert "none of the 20 goes to prizes" in text_of(created)
    assert "to prizes" not in text_of(await server.run("tourney edit", buy_in="30"))
    assert "none of the 25" in text_of(await server.run("tourney edit", buy_in="25"))
    assert "to prizes" not in await said(server, "edit", hold_back="25%")


async def test_ending_a_season_asks_first_while_a_counting_night_is_in_play(server):
    await server.run("league start", name="Spring")
    await start(server, 2)
    asked = await server.run("league end")
    assert "counting for points: Friday" in text_of(asked)
    await refused(server, server.run("league start", name="Summer"), "still running")
    await server.tap("Yes, end it", asked)
    assert "has started" in await said(server, "start", name="Summer")


async def test_a_sheet_with_two_finals_pays_the_pot_once(server):
    await two_nights(server)
    sheet = """date,tournament,player,place,prize,from_pot,season_final
2025-12-30,Replay,Al,1,14,14,yes
2025-12-30,Replay,Cy,2,0,,
2025-12-20,Decider,Bea,1,14,14,yes
2025-12-20,Decider,Al,2,0,,
"""
    reply = text_of(await review(server, sheet))
    assert "Imported 1 night with 2 results." in text_of(await upload(server, sheet))
    [warning] = [line for line in reply.splitlines() if "a season has only one" in line]
    assert warning.index("I left out") < warning.index("Replay") < warning.index("Decider")
    assert "Nothing new to import." in text_of(await upload(server, sheet))
    rows = await rows_of(await server.run("league export"), "results.csv")
    paid = [(row["tournament"], float(row["from_pot"] or 0)) for row in rows]
    assert [(night, amount) for night, amount in paid if amount] == [("Decider", 14)]


async def test_a_season_that_starts_during_a_night_says_that_it_holds_nothing_back(server):
    await start(server, 2, buy_in="20")
    started = await said(server, "start", name="Spring", hold_back="10%")
    assert "holding nothing back for this season's pot: Friday" in started


async def test_a_season_ended_during_a_night_says_that_its_winners_can_change(server):
    await two_nights(server)
    await start(server, 2, name="Late")
    ended = text_of(await server.tap("Yes, end it", await server.run("league end")))
    assert "can still change" in ended
    assert "Still in play: Late" in ended
