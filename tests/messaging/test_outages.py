import sqlite3
from contextlib import closing
from unittest.mock import patch

import discord
import pytest

from bot.demo.server import Server, text_of
from bot.store import connections
from bot.tournament.store import nights
from tests.helpers import bust, column, data_file, last, panel, refused, start, start_seated

POSTS = "/channels/*/messages"


def deny(server, **permissions):
    overwrite = discord.PermissionOverwrite(**permissions)
    server.channel = server.guild.create_text_channel(
        "locked", overwrites={server.guild.me: overwrite}
    )


async def bust_with_a_move(server):
    await start_seated(server, ["Al Bea Cy Di", "Eli Fay Gus"], seats=4, mover="last-seat")
    return text_of(await server.run("bust", player="Eli"))


@pytest.mark.parametrize("status", [500, 503, 429])
async def test_failed_posts_are_retried_with_back_off_and_keep_their_order(server, status):
    await start(server, 5)
    server.env.inject_error("POST", POSTS, status=status, times=5)
    assert "I will keep trying" in text_of(await server.run("bust", player="Al"))
    await bust(server, "Bea")
    await server.env.advance_time(6 + 12 + 24 + 47)
    assert "is out" not in last(server)
    await server.env.advance_time(2)
    assert [text_of(post)[:10] for post in server.posts()[-2:]] == ["Al is out ", "Bea is out"]
    assert "3 of 5 players left" in text_of(panel(server))


async def test_a_dropped_connection_is_retried(server):
    await start(server, 3)
    with patch.object(discord.PartialMessageable, "send", side_effect=ConnectionResetError):
        await bust(server, "Al")
    await server.env.advance_time(7)
    assert "Al is out" in last(server)


async def test_a_pending_post_is_sent_after_a_restart_with_the_same_nonce(server):
    await start(server, 3)
    server.env.inject_error("POST", POSTS)
    await bust(server, "Al")
    await server.restart()
    assert "Al is out" in last(server)
    failed, sent = [
        r.json
        for r in server.env.http_requests
        if "Al is out" in str(r.json) and r.method == "POST"
    ]
    assert failed["nonce"] == sent["nonce"]
    assert sent["enforce_nonce"]


async def test_the_post_goes_out_even_if_the_reply_fails(server):
    await start(server, 3)
    server.env.inject_error("PATCH", "/webhooks/*", times=None)
    await server.run("bust", player="Al")
    assert "Al is out" in last(server)


@pytest.mark.parametrize(
    ("permission", "name"),
    [("send_messages", "Send Messages"), ("view_channel", "View Channel")],
)
async def test_with_no_right_to_post_the_director_gets_the_moves(server, permission, name):
    deny(server, **{permission: False})
    answer = await bust_with_a_move(server)
    assert "Di: table 1 seat 4 → table 2 seat 1" in answer
    assert name in answer
    assert not server.posts()


async def test_with_no_embeds_or_files_posts_are_plain_and_the_director_is_told(server):
    deny(server, embed_links=False, attach_files=False)
    answer = await bust_with_a_move(server)
    assert "Embed Links and Attach Files" in answer
    assert "Di: table 1 seat 4" in answer
    assert "Di: table 1 seat 4" in last(server)
    assert not any(post.embeds or post.attachments for post in server.posts())


async def test_a_deleted_panel_is_posted_again(server):
    await start(server, 3)
    await panel(server).delete()
    await bust(server, "Al")
    assert "2 of 3 players left" in last(server)


async def test_a_panel_too_old_to_edit_is_posted_afresh(server):
    await start(server, 3)
    server.env.inject_error("PATCH", f"{POSTS}/*", status=429, code=30046)
    await bust(server, "Al")
    assert "2 of 3 players left" in last(server)


async def lose_the_channel(server):
    await start(server, 3)
    await server.env.bot.get_channel(server.channel.id).delete()
    server.channel = server.guild.create_text_channel("new")


async def test_a_tournament_whose_channel_is_gone_continues_in_another(server):
    await lose_the_channel(server)
    await refused(server, server.run("bust", player="Al"), "/tourney continue")
    await refused(server, server.run("tourney continue", "Al"), "Only a director")
    await server.run("tourney continue")
    await bust(server, "Al")
    assert "2 of 3 players left" in text_of(panel(server))


async def test_a_tournament_whose_channel_is_gone_can_be_cancelled(server):
    await lose_the_channel(server)
    await server.tap("Yes, cancel it", await server.run("tourney cancel", tournament="Friday"))
    await refused(server, server.run("tourney continue"), "No tournament is live")


async def test_a_full_disk_is_a_clear_refusal(server):
    await start(server, 3)
    full = f"{connections._PRAGMAS} PRAGMA max_page_count = 1;"
    with patch.object(connections, "_PRAGMAS", full):
        await server.restart()
        many = ",".join(f"Player {n}" for n in range(300))
        await refused(server, server.run("tourney add", players=many), "disk is full")
    await bust(server, "Al")


def scribble(path):
    path.write_bytes(b"not a database" * 100)


def truncate(path):
    path.write_bytes(path.read_bytes()[:9000])


def from_the_future(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


@pytest.mark.parametrize(
    ("harm", "cause"), [(scribble, "damaged"), (truncate, "damaged"), (from_the_future, "newer")]
)
async def test_one_bad_file_is_left_alone_and_other_servers_play_on(server, harm, cause):
    other = Server(server.env, server.settings)
    await start(server, 3)
    await start(other, 3)
    harm(data_file(server))
    harmed = data_file(server).read_bytes()
    await server.restart()
    assert cause in text_of(await server.run("bust", player="Al"))
    assert data_file(server).read_bytes() == harmed
    await bust(other, "Al")


async def test_an_unexpected_error_gives_a_reference_and_changes_nothing(server, caplog):
    await start(server, 3)
    with patch.object(nights, "save", side_effect=KeyError):
        answer = await refused(server, server.run("bust", player="Al"), "reference")
    assert caplog.records[-1].args[0] in text_of(answer)
    caplog.clear()
    assert set((await column(server, "status")).values()) == {"in"}
