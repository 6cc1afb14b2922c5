import os
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest

from bot.demo.server import text_of
from bot.players.rules.erasure import Eraser
from tests.helpers import (
    attached,
    bust,
    data_file,
    dump,
    enter,
    last,
    open_format_1,
    panel,
    refused,
    start,
)
from tests.league.helpers import play, table, upload
from tests.schedule.helpers import HOUR, say, schedule


def on_disk(server, *words):
    """Those of the words that any file in the data folder holds, in any case."""
    stored = b"".join(file.read_bytes() for file in server.settings.data_dir.iterdir()).lower()
    return [word for word in words if str(word).lower().encode() in stored]


def account_on_disk(server, name):
    account = server.member(name).id
    return bool(on_disk(server, account)) or account.to_bytes(8) in data_file(server).read_bytes()


async def test_a_name_leaves_titles_notes_reasons_and_unsent_posts(server):
    await server.run("league start", name="Zed's season")
    await upload(server, "date,tournament,player,place\n2025-12-01,ZED cup,Cy,1")
    await play(server, "Zed Bea", name="At Zed's", members=True)
    await enter(server, "league adjust", points="Bea 2", reason="Drove Zed home")
    await schedule(server, "Zed's birthday", note=f"Ask Zed or {server.member('Zed').mention}")
    await start(server, ["Bea", "Cy", "Di"], name="Zed again")
    await bust(server, "Di")
    server.env.inject_error("POST", "/channels/*/messages")
    await bust(server, "Cy")
    answer = await server.run("player forget", "Zed", player="Zed")
    assert not on_disk(server, "Zed")
    assert not account_on_disk(server, "Zed")
    assert "can't reach messages already posted" in text_of(answer)
    assert "upgrade" not in text_of(answer)
    assert any("Bea wins … again!" in text_of(post) for post in server.posts())
    exported = (await attached(await server.run("league export"), "results.csv")).decode()
    for kept in ("At …'s", "Drove … home", "… cup"):
        assert kept in exported
    await server.run("undo")
    assert panel(server).embeds[0].title == "… again"


async def test_a_title_that_has_since_been_changed_is_reached(server):
    await start(server, ["Zed", "Bea", "Cy"], name="At Zed's")
    await server.run("tourney edit", name="Friday", buy_in="5")
    await server.run("player forget", player="Zed")
    assert not on_disk(server, "Zed")
    assert "At …'s starts" in text_of(await server.run("tourney log"))


async def test_the_final_of_a_season_with_their_name_is_reached(server):
    await server.run("league start", name="Zed Cup")
    await play(server, "Al Bea Zed")
    await server.run("league final", top=2, name="Showdown")
    await server.run("tourney start")
    await bust(server, "Bea")
    await server.run("player forget", player="Zed")
    assert not on_disk(server, "Zed")


async def test_earlier_and_merged_names_are_erased_too(server):
    await play(server, "Zebedee Bea", name="Zebedee hosts")
    await play(server, "Yolanda Bea", name="Yolanda hosts")
    await server.run("player rename", player="Zebedee", name="Xavier")
    await server.run("player merge", player="Yolanda", into="Xavier")
    await server.run("player forget", player="Xavier")
    assert not on_disk(server, "Zebedee", "Yolanda", "Xavier")


async def test_a_nickname_that_they_never_played_under_stays_in_titles(server):
    await play(server, "Zed Bea", members=True, name="At Zeddy's")
    server.env.backend.get_member(server.guild.id, server.member("Zed").id).nick = "Zeddy"
    answer = text_of(await server.run("player forget", "Zed", player="Zed"))
    assert "At Zeddy's" in answer.partition("Not reached")[2]
    assert not account_on_disk(server, "Zed")


@pytest.mark.parametrize("trick", ["rename", "nickname", "former name", "newcomer"])
async def test_a_member_cannot_take_a_word_out_of_others_titles(server, trick):
    await play(server, "Zed Bea", members=True, name="Friday game")
    await schedule(server, note="Every Friday")
    who = "Friday" if trick == "newcomer" else "Zed"
    if trick == "nickname":
        server.env.backend.get_member(server.guild.id, server.member(who).id).nick = "Friday"
    elif trick != "newcomer":
        await server.run("player rename", who, player="Zed", name="Friday")
    if trick == "former name":
        await server.run("player rename", who, player="Friday", name="Zed")
        await play(server, "Zed Bea", members=True, name="Second")
    await say(server, "In", who)
    answer = text_of(await server.run("player forget", who, player=server.member(who).mention))
    assert "Every Friday" in answer.partition("Not reached")[2]
    assert "…" not in "".join(dump(server))
    assert not account_on_disk(server, who)


@pytest.mark.parametrize("game", ["tournament", "cash"])
async def test_a_chosen_name_leaves_titles_once_they_have_played_under_it(server, game):
    await play(server, "Zed Bea", members=True)
    await server.run("player rename", "Zed", player="Zed", name="Xavier")
    if game == "cash":
        await enter(server, "cash record", results="Xavier +5, Bea -5", name="At Xavier's")
    else:
        await play(server, "Zed Bea", members=True, name="At Xavier's")
    assert "Not reached" not in text_of(await server.run("player forget", "Zed", player="Xavier"))
    assert not on_disk(server, "Zed", "Xavier")


async def test_a_name_left_in_the_files_free_space_goes_too(server):
    await play(server, "Zed Bea")
    with closing(sqlite3.connect(data_file(server))) as db:
        db.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE old AS SELECT * FROM players; DROP TABLE old;"
        )
    await server.run("player forget", player="Zed")
    assert not on_disk(server, "Zed")


async def test_a_title_in_the_receipt_of_other_players_merge_is_reached(server):
    await server.run("tourney create", name="At Zed's")
    await enter(server, "tourney add", players="Zed\nAl\nAlan")
    await server.run("tourney remove", player="Alan")
    await server.run("player merge", player="Alan", into="Al")
    await server.run("player forget", player="Zed")
    assert not on_disk(server, "Zed")
    await server.run("player split", player="Al")
    await server.run("undo")
    assert "Alan" in text_of(panel(server))


async def test_other_words_and_other_players_names_stay(server):
    await start(server, ["Al", "Al B", "Out", "Cy"], name="Friday")
    await bust(server, "Cy")
    await schedule(server, "Final: Al B v Al")
    await server.run("player forget", player="Al")
    await server.run("player forget", player="Out")
    assert "Final: Al B v …" in text_of(await server.run("schedule list"))
    assert "Cy is out in 4th" in text_of(await server.run("tourney log"))
    await bust(server, "Al B")


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("al", "Al's final, Alan, AL_night, al2", "…'s final, Alan, …_night, …2"),
        ("al", "Big Al, Al B and Al Bundy", "Big Al, Al B and … Bundy"),
        ("al b c", "Al B C and Al B", "… and Al B"),
        ("strauss", "Große Strauß Nacht", "Große … Nacht"),
        ("don", "Don't tell Don", "Don't tell …"),
        ("7", "\ue0007\ue001 and 7 in 7th, 17", "\ue0007\ue001 and … in 7th, 17"),
        ("小明", "在小明家", "在…家"),
        ("j.r. (x)", "Jars (x), J.R. (x)", "Jars (x), …"),
    ],
)
def test_only_whole_names_are_erased(name, text, left):
    assert Eraser({name}, ["al b", "big al"])(text) == left


async def test_seasons_can_still_be_told_apart(server):
    for name in ("Zed", "Yan"):
        await server.run("league start", name=f"{name} Cup")
        await play(server, f"{name} Bea")
        await server.run("league end")
    for name in ("Zed", "Yan"):
        await server.run("player forget", player=name)
    assert await table(server, season="… Cup") != await table(server, season="… Cup 2")


@pytest.mark.parametrize("by_mention", [False, True])
@pytest.mark.parametrize("nights", [1, 2], ids=["name dropped", "name taken over"])
async def test_an_account_merged_into_another_is_erased_for_good(server, by_mention, nights):
    await server.run("league start", name="Spring")
    for _ in range(nights):
        await play(server, "Zebedee Bea", members=True, name="At Zebedee's")
    await play(server, "Yolanda Bea", members=True)
    await play(server, "Xavier Bea", members=True)
    await server.run("player merge", player="Zebedee", into="Yolanda")
    await server.run("player merge", player=server.member("Yolanda").mention, into="Xavier")
    typed = server.member("Zebedee").mention if by_mention else "Zebedee"
    await refused(server, server.run("player forget", "Bea", player=typed), "director")
    answer = await server.run("player forget", "Zebedee", player=typed)
    assert "The places stay, with" in text_of(answer)
    assert not on_disk(server, "Zebedee")
    assert not account_on_disk(server, "Zebedee")
    for name in ("Xavier", "Yolanda"):
        await server.run("player split", player=server.member(name).mention)
    assert {name: points for _, name, points in await table(server)} == {
        "Former player 2": 2 * nights,
        "Yolanda": 2,
        "Xavier": 2,
        "Bea": nights + 2,
    }
    assert not on_disk(server, "Zebedee")


async def test_an_account_with_a_new_record_is_erased_in_its_old_merge_too(server):
    await play(server, "Zebedee Bea", members=True)
    await play(server, "Yolanda Bea", members=True)
    await server.run("player merge", player="Zebedee", into="Yolanda")
    await play(server, "Zebedee Bea", members=True)
    await server.run("player forget", "Zebedee", player="Zebedee")
    assert not on_disk(server, "Zebedee")
    assert not account_on_disk(server, "Zebedee")


async def test_the_reply_names_a_guest_of_the_same_name_and_how_to_erase_them(server):
    await play(server, "Zed Bea")
    await server.run("tourney create", name="Second")
    await server.run("tourney join", "Zed")
    assert "A member has a guest's name" in last(server)
    answer = text_of(await server.run("player forget", "Zed", player=server.member("Zed").mention))
    assert "Still here: Zed." in answer
    assert "/player forget player: Zed" in answer
    assert on_disk(server, "Zed")
    assert "Still here" not in text_of(await server.run("player forget", player="Zed"))
    assert not on_disk(server, "Zed")


def make_old(server, file, days):
    made = (server.env.now() - timedelta(days=days)).timestamp()
    os.utime(file, (made, made))


async def test_the_copy_from_before_an_upgrade_goes_after_30_days_with_no_restart(server):
    await open_format_1(server, "UPDATE players SET name = 'Zebedee' WHERE name = 'Fay';")
    assert "30 days" in text_of(await server.run("player forget", player="Zebedee"))
    make_old(server, data_file(server).with_suffix(".v1.backup"), days=0)
    await server.env.advance_time(29.5 * 24 * HOUR)
    assert on_disk(server, "Zebedee")
    await server.env.advance_time(1.5 * 24 * HOUR)
    assert not on_disk(server, "Zebedee")


async def test_a_start_removes_old_copies_and_nothing_else(server):
    folder = server.settings.data_dir
    folder.mkdir(exist_ok=True)
    kept = {"1.v2.backup": 29, "1.sqlite3": 99, "mine.v1.backup": 99, "1.backup": 99}
    for name, days in (kept | {"1.v1.backup": 31, "2.v1.backup.partial": 31}).items():
        (folder / name).touch()
        make_old(server, folder / name, days)
    await server.restart()
    assert {file.name for file in folder.iterdir()} == set(kept)


async def test_a_forgotten_guests_label_does_not_reach_the_member(server):
    await play(server, "Zed Bea")
    await server.run("tourney create", name="Second")
    await server.run("tourney join", "Zed")
    await server.run("player forget", player="Zed (guest, 1 night)")
    await refused(server, server.run("player forget", player="Zed (guest)"), "No guest fits")
    assert account_on_disk(server, "Zed")


async def test_the_reply_lists_changed_titles_and_a_common_word_stays(server):
    await play(server, "May Will", name="Game 5 May")
    await schedule(server, "will", note="We will start at 8")
    answer = text_of(await server.run("player forget", player="May"))
    assert "Game 5 …" in answer
    assert "starts" not in answer
    await server.run("player forget", player="Will")
    listing = text_of(await server.run("schedule list"))
    assert "…" in listing
    assert "We will start at 8" in "".join(dump(server))


async def test_the_log_of_a_night_that_never_had_the_name_stays(server):
    await start(server, ["The", "Bea", "Cy"])
    await server.run("clock start")
    await server.run("player forget", player="The")
    assert "The clock starts" in text_of(await server.run("tourney log"))
