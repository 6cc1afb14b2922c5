from bot.demo.server import buttons_of, text_of
from bot.parsing.level_records import chips_in
from tests.helpers import NAMES, bust, column, last, panel, pinged, start, start_seated, taps, tick
from tests.tournament.test_money import propose

MINUTE = 60


def is_silent(post):
    return post.flags.suppress_notifications


async def answer_questions(server):
    while "due the big blind" in last(server):
        await server.tap(buttons_of(server.posts()[-1])[0])
        if "and tap it" in last(server):
            await server.tap(buttons_of(server.posts()[-1])[1])


async def test_a_22_player_rebuy_night_leaves_at_most_45_posts(server):
    names = [*NAMES, "Uma", "Vic"]
    await server.run("league start", name="Spring")
    before = len(server.posts())
    await server.run(
        "tourney create", name="Friday", buy_in="20", bounty="5", rebuy="20", addon="10"
    )
    for name in names:
        await server.tap("Join", who=name)
    await server.tap("Start")
    await server.run(
        "clock set", levels=", ".join(f"{25 * n}/{50 * n}" for n in range(1, 18)), minutes=15
    )
    await server.run("clock start")
    for name in names[:8]:
        await taps(server, "Bust", name, "Rebuy")
        await server.env.advance_time(8 * MINUTE)
    await tick(server, await server.tap("Add-on"), *names[:16])
    await server.run("tourney close")
    for name in names[:2:-1]:
        await server.run("bust", player=name, by="Al")
        await answer_questions(server)
        await server.env.advance_time(9 * MINUTE)
    assert any("Level 16" in text_of(post) for post in server.posts())
    await propose(server, {"Al": "260k", "Bea": "120k", "Cy": "80k"})
    await taps(server, "ICM", "Record: ICM")
    await taps(server, "Finish now", "Yes, finish")
    assert "Paid in 870 = 760 prizes + 110 bounties." in last(server)
    assert len(server.posts()) - before <= 45


async def test_joining_and_leaving_only_edit_the_panel(server):
    await server.run("tourney create", name="Friday")
    for name in ("Al", "Bea"):
        await server.tap("Join", who=name)
    await server.tap("Leave", who="Al")
    assert len(server.posts()) == 1
    assert "Bea" in text_of(panel(server))


async def test_a_round_of_add_ons_is_one_post_and_one_undo(server):
    await start(server, 9, buy_in="20", addon="10")
    posts = len(server.posts())
    await tick(server, await server.tap("Add-on"), "Al", "Cy")
    assert "Al and Cy take an add-on for 10 each. The pool is 200." in last(server)
    await taps(server, "Add-on", "Everyone")
    assert set((await column(server, "addons")).values()) == {"1"}
    assert len(server.posts()) == posts + 2
    await server.run("undo")
    assert list((await column(server, "addons")).values()).count("1") == 2
    await server.run("addon", player="everyone")
    assert set((await column(server, "addons")).values()) == {"1"}


async def test_only_moments_notify_among_busts(server):
    await start(server, 6, buy_in="10", percentages="50 30 20")
    heard = []
    for name in ("Fay", "Eli", "Di", "Cy"):
        await bust(server, name)
        heard.append("" if is_silent(server.posts()[-1]) else last(server))
    assert heard[0] == ""
    assert "The bubble" in heard[1]
    assert "hand for hand" not in heard[1]
    assert "In the money! All who are left win at least 12" in heard[2]
    assert "Heads-up: " in heard[3]


async def test_a_bubble_on_two_tables_is_hand_for_hand(server):
    await start_seated(server, ["Al Bea Cy", "Di Eli Fay"], seats=3, buy_in="10", places=4)
    await bust(server, "Fay")
    assert "hand for hand" in last(server)


async def test_a_level_replaces_the_last_and_pings_only_once_alerts_are_on(server):
    await start(server, 4, members=True)
    await server.run("clock set", levels="25/50, 50/100, 100/200, 200/400", minutes=10)
    await server.run("clock start")
    await bust(server, "Di")
    await server.env.advance_time(10 * MINUTE + 1)
    posts = len(server.posts())
    assert "Level 2" in last(server)
    assert is_silent(server.posts()[-1])
    await server.run("clock alerts", ping=True, warn=2)
    await server.restart()
    await server.env.advance_time(8 * MINUTE)
    assert "2 minutes left in this level" in last(server)
    await server.env.advance_time(2 * MINUTE)
    assert "Level 3" in last(server)
    assert pinged(server) == {"Al", "Bea", "Cy"}
    assert not is_silent(server.posts()[-1])
    assert len(server.posts()) == posts


async def test_made_levels_allow_for_rebuys_and_add_ons(server):
    async def last_big_blind(**rules):
        await start(server, 8, **rules)
        await server.run("clock start")
        said = last(server)
        levels = text_of(await server.run("clock show")).split("```")[1].split()
        await server.tap(buttons_of(asked := await server.run("tourney cancel"))[0], asked)
        return said, [word for word in levels if "/" in word][-1].split("/")[1]

    _, freezeout = await last_big_blind()
    said, with_more = await last_big_blind(rebuy="5", addon="5")
    assert "4 rebuys and 6 add-ons, or 100,000 more chips" in said
    assert chips_in(with_more) > chips_in(freezeout)
