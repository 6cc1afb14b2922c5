import asyncio

from bot.demo.server import text_of
from bot.messaging.request import Request
from bot.schedule.service import answering
from tests.helpers import enter, last, pinged, press, refused
from tests.schedule.helpers import START, lists, post_of, say, schedule


async def test_answers_edit_the_one_post(server):
    await schedule(server, cap=6, note="At **Dana's** @everyone")
    await say(server, "In", "Al", "Bea")
    await say(server, "Maybe", "Cy")
    assert "You are out for Poker" in await say(server, "Out", "Di")
    [post] = server.posts()
    assert lists(server) == {"In": "Al, Bea", "Maybe": "Cy", "Out": "Di"}
    assert "2 in, 4 seats left" in text_of(post)
    assert "At \\*\\*Dana's\\*\\* @\u200beveryone" in post.embeds[0].description


async def test_a_freed_seat_goes_to_the_first_who_waits(server):
    await schedule(server, cap=2)
    assert "2nd on the waitlist" in await say(server, "In", "Al", "Bea", "Cy", "Di")
    await server.restart()
    assert "1st on the waitlist" in await say(server, "In", "Cy")
    assert "Your seat has gone" in await say(server, "Maybe", "Al")
    assert "Cy now has a seat at Poker" in last(server)
    assert pinged(server) == {"Cy"}
    await say(server, "In", "Al")
    assert lists(server) == {"In": "Bea, Cy", "Waitlist": "1st Di, 2nd Al"}
    assert "Your seat" not in await say(server, "Out", "Di")
    assert len(server.posts()) == 2


async def test_two_taps_at_once_for_the_last_seat_seat_one(server):
    await schedule(server, cap=2)
    await say(server, "In", "Al")
    where = server.env.bot.store, server.guild.id, server.channel.id
    taps = [
        Request(*where, server.member(name).id, name, False, frozenset(), START, target=1)
        for name in ("Bea", "Cy")
    ]
    outcomes = await asyncio.gather(*(answering.answer(tap, "in") for tap in taps))
    assert sorted(outcome.reply.lead for outcome in outcomes) == [
        "You are 1st on the waitlist for Poker.",
        "You are in for Poker.",
    ]


async def test_a_changed_cap_tells_those_whom_it_moves(server):
    await schedule(server, cap=2)
    await say(server, "In", "Al", "Bea", "Cy", "Di", "Eli")
    await server.run("schedule edit", cap=4)
    assert pinged(server) == {"Cy", "Di"}
    asked = await refused(server, server.run("schedule edit", cap=3), "the last player to")
    await server.tap("Yes, lower the cap", asked)
    assert "Di is now on the waitlist" in last(server)
    assert pinged(server) == {"Di"}
    assert lists(server)["Waitlist"] == "1st Di, 2nd Eli"
    await server.run("schedule edit", cap=0)
    assert lists(server) == {"In": "Al, Bea, Cy, Di, Eli"}


async def test_a_director_answers_for_guests_and_members(server):
    await schedule(server, cap=2)
    typed = f"Gus, {server.member('Al').mention}, Hana"
    shown = await refused(server, server.run("schedule answer", players=typed), "New: Gus, Hana")
    answer = text_of(await server.tap("Save", shown))
    assert "Hana is 1st on the waitlist" in answer
    await refused(
        server, server.run("schedule answer", players="Gus, Hanna", answer="out"), "Hanna"
    )
    await enter(server, "schedule answer", players="al", answer="out")
    assert "Hana now has a seat" in last(server)
    assert lists(server) == {"In": "Gus, Hana", "Out": "Al"}


async def test_a_long_list_is_kept_whole_up_to_the_limit(server):
    await schedule(server)
    for start in (0, 500):
        await enter(
            server, "schedule answer", players=", ".join(f"P{start + n}" for n in range(500))
        )
    assert "Full: 500 in, 500 waiting" in text_of(post_of(server))
    assert b"500th P999" in await post_of(server).attachments[0].read()
    await refused(server, press(server, "answer:1:in", "Al"), "1,000 answers at most")


async def test_forgetting_a_player_passes_on_their_seat(server):
    await schedule(server, cap=2)
    await say(server, "In", "Al", "Bea", "Cy")
    await server.run("player forget", "Al", player="Al")
    assert lists(server) == {"In": "Bea, Cy"}
    assert pinged(server) == {"Cy"}


async def test_a_merge_keeps_the_better_place_and_a_split_gives_both_back(server):
    await schedule(server, cap=2)
    await enter(server, "schedule answer", players="Alan")
    await say(server, "In", "Al", "Bea")
    await server.run("player link", player="Alan", member=server.member("Al"))
    assert lists(server) == {"In": "Alan, Bea"}
    assert pinged(server) == {"Bea"}
    await server.run("player split", player="Alan")
    assert lists(server) == {"In": "Alan, Al", "Waitlist": "1st Bea"}
    assert "Bea is now on the waitlist" in last(server)


async def test_an_answer_given_since_a_merge_outlasts_the_split(server):
    await schedule(server)
    await enter(server, "schedule answer", players="Alan")
    await server.run("player link", player="Alan", member=server.member("Al"))
    await say(server, "Out", "Al")
    await server.run("player split", player="Alan")
    assert lists(server) == {"In": "Alan", "Out": "Al"}


async def test_undoing_an_import_keeps_a_guest_who_has_answered(server):
    await server.run("league start", name="Winter")
    sheet = ("old.csv", b"date,player,place\n2025-11-20,Gus,1\n2025-11-20,Hana,2")
    await enter(server, "league import", file=sheet)
    await schedule(server)
    await enter(server, "schedule answer", players="Gus")
    await press(server, "unimport:1")
    await server.run("player rename", player="Gus", name="Gustav")
    assert lists(server) == {"In": "Gustav"}


async def test_a_director_is_asked_to_tell_a_guest_who_gains_or_loses_a_seat(server):
    await schedule(server, cap=2)
    await say(server, "In", "Al", "Bea")
    await enter(server, "schedule answer", players="Gus, Hana")
    await say(server, "In", "Cy")
    await say(server, "Out", "Al")
    assert "Can a director tell Gus?" in last(server)
    assert "tap Out" not in last(server)
    await server.run("schedule edit", cap=4)
    assert "Can a director tell Hana?" in last(server)
    assert "tap Out" in last(server)
    assert pinged(server) == {"Cy"}
    await server.tap("Yes, lower the cap", await server.run("schedule edit", cap=2))
    assert "Can a director tell Hana?" in last(server)


async def test_the_reply_to_open_names_the_waitlist_once(server):
    await schedule(server, hours=1, cap=2)
    await say(server, "In", "Al", "Bea", "Hana")
    assert text_of(await server.run("schedule open")).count("Hana") == 1
