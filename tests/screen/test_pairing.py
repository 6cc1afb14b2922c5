"""A TV shows a code, and a director gives it to the bot."""

import asyncio
import json
import re

import pytest
from playwright.async_api import expect

from bot.demo.server import text_of
from bot.refusal import Refusal
from bot.screen.web.lobby import Lobby
from tests.helpers import press, refused, start, submit

CODE = re.compile(r"^[A-Z]{3} [A-Z]{3}$")
PATIENCE = 20_000


@pytest.fixture(autouse=True)
def quick_heartbeat(monkeypatch):
    monkeypatch.setattr("bot.screen.web.site.HEARTBEAT", 0.1)


def waiting(room, http):
    return http.get(f"http://{room.settings.screen}/tv/events")


async def told(tv, other_than=None):
    """Return the next event's name and text."""
    async with asyncio.timeout(20):
        while True:
            name, data = re.findall(r": (.*)", (await tv.content.readuntil(b"\n\n")).decode())
            if json.loads(data) != other_than:
                return name, json.loads(data)


async def test_a_code_pairs_only_its_own_tv_and_only_once(room, http):
    async with waiting(room, http) as tv, waiting(room, http) as other:
        (_, code), (_, others) = await told(tv), await told(other)
        answer = await room.run("clock screen", code=f" {code[:3]}-{code[3:]} ".lower())
        assert "now follows this channel" in text_of(answer)
        name, path = await told(tv, other_than=code)
        assert name == "paired"
        assert f"http://{room.settings.screen}/{path}" == await room.screen_link()
        await refused(room, room.run("clock screen", code=code), "No TV shows")
        await room.env.advance_time(600)
        assert (await told(other, other_than=others))[0] == "code"


async def test_a_code_outlives_a_failure_to_save_the_link(room, http, monkeypatch):
    async def full_disk(*_):
        raise Refusal("The disk is full.")

    async with waiting(room, http) as tv:
        _, code = await told(tv)
        with monkeypatch.context() as patch:
            patch.setattr("bot.screen.store.new_secret", full_disk)
            await refused(room, room.run("clock screen", code=code), "disk is full")
        assert "now follows" in text_of(await room.run("clock screen", code=code))
        assert (await told(tv, other_than=code))[0] == "paired"


async def test_a_tv_is_paired_once_and_only_while_it_waits(room):
    lobby, now = Lobby(), room.env.bot.now()
    with lobby.waiting(now) as tv, lobby.waiting(now) as closed:
        assert lobby.pair(tv, "first")
        assert not lobby.pair(tv, "second")
    assert not lobby.pair(closed, "late")
    assert (tv.link, closed.link) == ("first", "")


async def test_asking_for_a_new_code_survives_a_trailing_slash(room, http):
    async with http.get(f"http://{room.settings.screen}/tv/?new") as answer:
        assert (answer.status, answer.url.raw_path_qs) == (200, "/tv?new")


async def test_only_a_director_pairs_or_unpairs(room, http):
    await room.screen_link()
    async with waiting(room, http) as tv:
        _, code = await told(tv)
        await refused(room, room.run("clock screen", "Al", code=code), "Only a director")
        await refused(room, submit(room, "send-form:screen-pair", "Al", code=code), "Only a")
        for key in ("screen-pair", "screen-unpair"):
            await refused(room, press(room, f"open-form:{key}", "Al"), "Only a director")
        assert "now follows" in text_of(await room.run("clock screen", code=code))


async def test_a_code_expires_and_the_tv_gets_another(room, http):
    await room.screen_link()
    async with waiting(room, http) as tv:
        _, old = await told(tv)
        await room.env.advance_time(600)
        await refused(room, room.run("clock screen", code=old, new_link=True), "No TV shows")
        _, new = await told(tv, other_than=old)
        assert "now follows" in text_of(await room.run("clock screen", code=new))


async def test_five_wrong_codes_stop_a_server_for_ten_minutes(room, http):
    await room.screen_link()
    await refused(room, room.run("clock screen", code="BCD"), "6 letters")
    for _ in range(5):
        await refused(room, room.run("clock screen", code="AAAAAA"), "No TV shows")
    await room.env.advance_time(300)
    async with waiting(room, http) as tv:
        _, code = await told(tv)
        await refused(room, room.run("clock screen", code=code), "Try again in 5 minutes")
        await room.env.advance_time(301)
        assert "now follows" in text_of(await room.run("clock screen", code=code))


async def test_one_servers_wrong_codes_stop_no_other(room):
    lobby, now = Lobby(), room.env.bot.now()
    for _ in range(5):
        with pytest.raises(Refusal, match="No TV"):
            lobby.find("AAAAAA", 1, now)
    with lobby.waiting(now) as tv:
        assert lobby.find(tv.code, 2, now) is tv


async def test_waiting_pages_are_bounded_and_one_that_closes_frees_its_place(
    room, http, monkeypatch
):
    monkeypatch.setattr("bot.screen.web.lobby.MAX_WAITING", 1)
    async with waiting(room, http) as tv, waiting(room, http) as extra:
        _, code = await told(tv)
        assert await told(extra) == ("full", "")
    assert not room.settings.data_dir.exists()
    await room.screen_link()
    await refused(room, room.run("clock screen", code=code), "No TV shows")
    async with waiting(room, http) as tv:
        assert (await told(tv))[0] == "code"


async def test_a_tv_pairs_by_the_form_outlives_restarts_and_is_unpaired(room, page):
    address, code = f"http://{room.settings.screen}/tv", page.locator("#code")
    await start(room, 3)
    await page.goto(address)
    await expect(code).to_have_text(CODE, timeout=PATIENCE)
    shown = await room.run("clock screen")
    assert address in text_of(shown)
    form = await room.tap("Enter code", shown)
    await room.member("Dana").submit_modal(form, {"code": await code.inner_text()})
    await expect(page.locator("h1")).to_have_text("Friday", timeout=PATIENCE)
    await page.goto("about:blank")
    await room.restart()
    await page.goto(address)
    await expect(page.locator("h1")).to_have_text("Friday", timeout=PATIENCE)
    await page.goto("about:blank")
    await room.tap("Unpair all", await room.run("clock screen"))
    await page.goto(address)
    await expect(code).to_have_text(CODE, timeout=PATIENCE)


async def test_a_tv_that_is_unpaired_while_open_shows_a_new_code(room, page):
    code = page.locator("#code")
    await start(room, 3)
    await page.goto(f"http://{room.settings.screen}/tv")
    await expect(code).to_have_text(CODE, timeout=PATIENCE)
    await room.run("clock screen", code=await code.inner_text())
    await expect(page.locator("h1")).to_have_text("Friday", timeout=PATIENCE)
    await room.run("clock screen", new_link=True)
    await expect(code).to_have_text(CODE, timeout=PATIENCE)


async def test_the_pairing_page_opens_when_typed_in_capitals(room, http):
    async with http.get(f"http://{room.settings.screen}/TV") as answer:
        assert (answer.status, answer.url.path) == (200, "/tv")
