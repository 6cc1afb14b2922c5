"""/clock screen, and who gets an answer from the web server."""

import asyncio
import io
import socket
import sqlite3
from contextlib import ExitStack, closing, suppress
from pathlib import Path

import aiohttp
import pytest
import segno
from PIL import Image

from bot.chat.client import create_bot
from bot.demo.server import message_of, text_of
from bot.refusal import Refusal
from bot.screen import service
from bot.screen.views.link import link_report
from bot.settings import BadSettings, Settings, host_and_port, load_settings
from tests.helpers import attached, dump, refused


async def status(http, address, method="GET"):
    async with http.request(method, address) as response:
        return response.status


async def test_it_is_off_until_set(server):
    await refused(server, server.run("clock screen"), "screen is off", "--screen")


async def test_only_a_director_gets_the_link(room):
    await room.screen_link()
    await refused(room, room.run("clock screen", "Al"), "Only a director")
    await refused(room, room.run("clock screen", "Al", new_link=True), "Only a director")


async def test_the_link_is_private_and_comes_with_its_qr_code(room):
    link, answer = await room.screen_link(), await room.run("clock screen")
    assert message_of(answer).ephemeral
    assert link in text_of(answer)
    expected = [0 if dark else 255 for row in segno.make_qr(link).matrix_iter() for dark in row]
    picture = Image.open(io.BytesIO(await attached(answer))).convert("L")
    side = picture.width // 8
    assert list(picture.resize((side, side), Image.NEAREST).tobytes()) == expected


async def test_a_link_lasts_until_it_is_replaced(room, http):
    old = await room.screen_link()
    await room.restart()
    assert await room.screen_link() == old
    assert await status(http, old) == 200
    new = await room.screen_link(new_link=True)
    assert [await status(http, link) for link in (old, f"{old}/events", new)] == [404, 404, 200]


async def test_a_wrong_link_finds_nothing_and_creates_nothing(room, http):
    site = f"http://{room.settings.screen}"
    guess = f"{site}/screen/{room.guild.id}/{'0' * 32}"
    assert await status(http, guess) == 404
    assert not room.settings.data_dir.exists()
    link = await room.screen_link()
    before = dump(room), list(room.settings.data_dir.iterdir())
    elsewhere = link.replace(str(room.guild.id), "7")
    for wrong in (guess, f"{guess}/events", elsewhere, link[:-1], site, f"{site}/screen/files/x"):
        assert await status(http, wrong) == 404
    assert await status(http, link, "POST") == 405
    assert (dump(room), list(room.settings.data_dir.iterdir())) == before


async def test_a_wrong_link_leaves_an_old_or_damaged_file_alone(room, http):
    await room.screen_link()
    folder = room.settings.data_dir
    with closing(sqlite3.connect(folder / "7.sqlite3")) as old:
        old.executescript((Path(__file__).parents[1] / "hosting/formats/1.sql").read_text("utf-8"))
    (folder / "8.sqlite3").write_bytes(b"junk" * 500)
    before = {file: file.read_bytes() for file in folder.iterdir()}
    links = [f"http://{room.settings.screen}/screen/{server}/{'0' * 32}" for server in (7, 8)]
    assert [await status(http, link) for link in links] == [404, 503]
    assert {file: file.read_bytes() for file in folder.iterdir()} == before


async def test_one_servers_stuck_file_holds_up_no_other(room, http, monkeypatch):
    link = await room.screen_link()
    stuck, freed, is_link = asyncio.Event(), asyncio.Event(), service.is_link

    async def sticking(files, server, secret):
        if server == 7:
            stuck.set()
            await freed.wait()
        return await is_link(files, server, secret)

    monkeypatch.setattr(service, "is_link", sticking)
    async with asyncio.timeout(20):
        waiting = asyncio.create_task(status(http, link.replace(str(room.guild.id), "7")))
        await stuck.wait()
        assert await status(http, link) == 200
        freed.set()
        assert await waiting == 404


async def test_the_page_may_load_only_its_own_files(room, http):
    async with http.get(await room.screen_link()) as response:
        policy = response.headers["Content-Security-Policy"]
        assert response.headers["Referrer-Policy"] == "no-referrer"
    assert policy.startswith("default-src 'none'")
    assert "unsafe" not in policy


async def test_open_screens_are_capped(room, http, monkeypatch):
    monkeypatch.setattr("bot.screen.web.site.MAX_PAGES_A_SERVER", 2)
    events = f"{await room.screen_link()}/events"
    async with http.get(events) as one, http.get(events) as two:
        assert [one.status, two.status, await status(http, events)] == [200, 200, 429]
    await room.screen_link()
    assert await status(http, events) == 200


async def test_connections_are_capped_and_silent_ones_dropped(room, monkeypatch):
    monkeypatch.setattr("bot.screen.web.serving.MAX_CONNECTIONS", 1)
    monkeypatch.setattr("bot.screen.web.serving.FIRST_REQUEST_WITHIN", 2)
    address = host_and_port(room.settings.screen)
    async with asyncio.timeout(20):
        silent, first = await asyncio.open_connection(*address)
        await room.screen_link()
        extra, second = await asyncio.open_connection(*address)
        assert await extra.read() == b""
        assert not silent.at_eof()
        assert await silent.read() == b""
    first.close()
    second.close()


async def test_a_trailing_slash_opens(room, http):
    for address in (await room.screen_link(), f"http://{room.settings.screen}/tv"):
        async with http.get(f"{address}/") as response:
            assert (response.status, str(response.url)) == (200, address)


async def test_connections_that_never_read_are_dropped_and_a_stream_is_kept(
    room, http, monkeypatch
):
    monkeypatch.setattr("bot.screen.web.serving.MAX_CONNECTIONS", 4)
    monkeypatch.setattr("bot.screen.web.serving.READ_WITHIN", 1)
    link = await room.screen_link()

    async def opens():
        with suppress(aiohttp.ClientError):
            return await status(http, link) == 200

    async with asyncio.timeout(12), http.get(f"{link}/events") as stream:
        with ExitStack() as stack:
            for _ in range(3):
                deaf = socket.create_connection(host_and_port(room.settings.screen))
                # More fonts than the system's own buffers hold.
                stack.enter_context(deaf).sendall(
                    b"GET /screen/files/Bold.ttf HTTP/1.1\r\nHost: tv\r\n\r\n" * 30
                )
                await asyncio.sleep(0.05)
            assert not await opens()
            while not await opens():  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        await room.screen_link(new_link=True)
        assert b"event: gone" in await stream.read()


async def test_a_busy_port_stops_the_start(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        bot = create_bot(Settings(data_dir=tmp_path, screen=address))
        with pytest.raises(Refusal, match=f"{address}: that port is in use"):
            await bot.setup_hook()


async def test_a_doubled_dot_in_the_address_stops_the_start(tmp_path):
    bot = create_bot(Settings(data_dir=tmp_path, screen="127.0.0..1:8080"))
    with pytest.raises(Refusal, match="a part of that address is empty"):
        await bot.setup_hook()


@pytest.mark.parametrize(
    ("settings", "start"),
    [
        ({"screen": "192.168.1.20:8080"}, "http://192.168.1.20:8080"),
        ({"screen": "[::1]:8080"}, "http://[::1]:8080"),
        ({"screen": "0.0.0.0:80"}, f"http://{socket.gethostname()}:80"),
        ({"screen": "localhost:80", "screen_url": "https://a.test/tv/"}, "https://a.test/tv"),
    ],
)
def test_a_link_is_the_address_and_a_path(settings, start):
    report = link_report(Settings(**settings), 5, "abc", replaced=False)
    assert report.blocks[0].url == f"{start}/tv"
    assert report.blocks[-1].url == f"{start}/screen/5/abc"


@pytest.mark.parametrize(
    ("name", "value"),
    [("screen", "8080"), ("screen", "tv:99999"), ("screen", "http://tv:80"), ("screen_url", "tv")],
)
def test_a_mistyped_address_is_named(name, value, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadSettings, match=f"setting {name} is wrong.*such as"):
        load_settings(**{name: value})


def test_a_process_serves_only_its_own_shards():
    settings = Settings(shard_count=2, shard_ids=[1])
    assert [settings.runs_server(n << 22) for n in (2, 3)] == [False, True]
