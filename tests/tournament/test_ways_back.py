from bot.demo.server import buttons_of, text_of
from tests.helpers import bust, column, enter, last, panel, refused, start, start_seated, taps
from tests.league.helpers import upload
from tests.tournament.test_money import THREE, propose

TWO_NIGHTS = """date,player,place,held_back
2025-12-01,Al,1,20
2025-12-01,Bea,2,20
2025-12-08,Al,1,20
2025-12-08,Bea,2,20"""


async def test_entries_reopen_and_the_bust_since_stays(server):
    await start(server, 4, buy_in="10")
    await server.tap("Close entries")
    await bust(server, "Di")
    await refused(server, server.run("tourney add", players="Eli"), "closed", "/tourney reopen")
    await server.tap("Reopen entries")
    await refused(server, server.run("tourney reopen"), "already open")
    await server.run("undo")
    assert "Entries are closed" in last(server)
    await server.run("tourney reopen")
    await enter(server, "tourney add", players="Eli")
    assert await column(server, "place") == {"Al": "", "Bea": "", "Cy": "", "Di": "5", "Eli": ""}


async def test_entries_that_the_clock_closed_reopen_and_stay_open(server):
    await start(server, 4)
    await server.run("clock set", levels="10/20, 20/40, 30/60")
    await server.run("clock start")
    await server.run("clock close", level=1)
    await server.run("clock next")
    await refused(server, server.run("tourney add", players="Eli"), "closed")
    assert "Reopen entries" in buttons_of(panel(server))
    answer = await server.run("tourney reopen")
    assert "open again" in text_of(answer).splitlines()[0]
    assert "Reopen entries" not in buttons_of(panel(server))
    assert last(server).count("open again") == 1
    await server.run("clock next")
    assert "Eli is in" in text_of(await enter(server, "tourney add", players="Eli"))


async def test_entries_stay_closed_after_a_deal(server):
    await start(server, 3, buy_in="100")
    await propose(server, THREE)
    await taps(server, "Even", "Record: Even")
    assert "Reopen entries" not in buttons_of(panel(server))
    await refused(server, server.run("tourney reopen"), "A deal")


async def test_a_typed_undo_asks_before_it_reaches_past_a_pause(server):
    await start(server, 4)
    await server.run("clock start")
    await bust(server, "Di")
    await server.run("clock pause")
    asked = await refused(server, server.run("undo"), "takes back: Di is out", "clock stays paused")
    await server.tap("Yes, undo", asked)
    assert set((await column(server, "status")).values()) == {"in"}


async def test_a_typed_undo_asks_before_it_reaches_past_a_vote(server):
    await start(server, 4, buy_in="75")
    await bust(server, "Di")
    await propose(server, THREE)
    await taps(server, "ICM", "Vote: ICM")
    asked = await refused(server, server.run("undo"), "takes back: Di is out", "ends the vote")
    await server.tap("Yes, undo", asked)
    assert "Di is back in" in last(server)


async def test_a_typed_undo_does_not_ask_about_a_busts_answers_or_a_new_level(server):
    await start_seated(server, ["Al Bea Cy Di", "Eli Fay Gus"], seats=5)
    await server.run("clock set", levels="10/20, 20/40, 30/60", minutes=1)
    await server.run("clock start")
    await bust(server, "Eli")
    await server.tap("Cy")
    await server.tap("Seat 5")
    await server.env.advance_time(70)
    assert "Undone: Eli is out" in text_of(await server.run("undo"))


async def start_a_final_on_40(server):
    await server.run("league start", name="Spring")
    await upload(server, TWO_NIGHTS)
    await server.run("league final", top=2, per_point="0")
    await server.run("tourney start")
    assert "season pot of 40" in last(server)


async def halve_the_pot(server):
    await server.run("league night", night="2025-12-01", remove=True)


async def test_redo_of_a_final_pays_the_pot_as_it_now_stands(server):
    await start_a_final_on_40(server)
    await bust(server, "Bea")
    await server.run("undo")
    bust_undone = server.posts()[-1]
    await server.run("undo")
    await halve_the_pot(server)
    await server.tap("Redo")
    assert "The pool is 20." in last(server)
    await server.tap("Redo", bust_undone)
    assert (await column(server, "prize"))["Al"] == "20"


async def test_a_final_brought_back_from_cancelled_pays_the_pot_as_it_now_stands(server):
    await start_a_final_on_40(server)
    await server.tap("Yes, cancel it", await server.run("tourney cancel"))
    await halve_the_pot(server)
    await server.run("undo")
    await bust(server, "Bea")
    assert (await column(server, "prize"))["Al"] == "20"


async def test_redo_of_a_final_asks_as_start_does_if_the_standings_have_changed(server):
    await start_a_final_on_40(server)
    await server.run("undo")
    await enter(server, "league adjust", points="Cy 50")
    await refused(server, server.tap("Redo"), "Cy is 1st")


async def test_redo_of_a_start_holds_back_what_the_season_now_does(server):
    await server.run("league start", name="Spring", hold_back="5")
    await start(server, 2, buy_in="20")
    await server.run("undo")
    await server.run("league edit", hold_back="2")
    await server.tap("Redo")
    await bust(server, "Bea")
    assert (await column(server, "prize"))["Al"] == "36"


async def test_nothing_is_short_for_a_final_that_has_not_started(server):
    await start_a_final_on_40(server)
    await server.run("undo")
    said = text_of(await server.run("league night", night="2025-12-01", remove=True))
    assert "20 is in play" in said
    assert "short" not in said


async def test_removing_a_played_night_offers_a_whole_command(server):
    await server.run("league start", name="Spring")
    await start(server, 2)
    await bust(server, "Bea")
    removing = server.run("league night", night="Friday", remove=True)
    await refused(server, removing, "/league night night: #1 counts: False")
