import asyncio
import json

import aiohttp
import pytest

from bot.demo.night import play_until_a_break
from bot.demo.server import buttons_of
from bot.demo.show import LivePage
from tests.helpers import panel

LEVEL = 12 * 60


class Tab:
    """A browser tab, which knows only what it read when it last polled."""

    def __init__(self, http, preview, page, state):
        self.http, self.preview, self.page, self.state = http, preview, page, state
        self.id = state["context"]["id"]
        http.headers["X-Simcord-Context"] = self.id

    async def poll(self):
        async with self.http.get("/api/state") as response:
            self.state = await response.json()
        return json.dumps(self.state["messages"])

    def tap_on(self, post, label):
        rows = self.state["messages"][str(post.id)]["components"]
        [button] = [each for row in rows for each in row["components"] if each["label"] == label]
        return {
            "protocol_version": 3,
            "sequence": 1,
            "request_id": "tap",
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
            "kind": "click",
            "target_id": str(post.id),
            "control_key": button["control_key"],
        }

    async def send(self, tap):
        async with self.http.post("/api/action", json=tap) as response:
            return await response.json()


@pytest.fixture
async def tab(server):
    await play_until_a_break(server)
    preview = server.env.preview(server.channel, viewers=[server.host], layout="channel")
    page = LivePage(server, preview)
    async with preview:
        address, key = preview.url.split("#")
        async with aiohttp.ClientSession(address, headers={"X-Simcord-Capability": key}) as http:
            response = await http.post("/api/pages", json={})
            yield Tab(http, preview, page, await response.json())


async def test_a_timed_post_appears(server, tab):
    await server.env.advance_time(LEVEL)
    assert "Level 2" not in await tab.poll()
    await tab.page.refresh()
    assert "Level 2" in await tab.poll()


@pytest.mark.parametrize("refreshes", [1, 2])
async def test_a_tap_counts_before_the_browser_hears_of_a_refresh(server, tab, refreshes):
    tap = tab.tap_on(panel(server), "Bust")
    for _ in range(refreshes):
        await server.env.advance_time(LEVEL)
        await tab.page.refresh()
    assert (await tab.send(tap))["diagnostics"] == []
    assert "Several on one hand" in await tab.poll()


async def test_a_tap_during_a_refresh_counts(server, tab):
    tap = tab.tap_on(panel(server), "Bust")
    await server.env.advance_time(LEVEL)
    # Straight to the handler: over HTTP, the tap could arrive after the refresh has ended.
    await asyncio.gather(tab.page.refresh(), tab.preview._action(tab.id, tap))
    assert "Several on one hand" in await tab.poll()


async def test_a_late_tap_never_presses_the_button_that_took_its_place(server, tab):
    tap = tab.tap_on(panel(server), "Pause")
    await server.run("clock pause")
    await tab.page.refresh()
    assert (await tab.send(tap))["rejected"]
    assert "Resume" in buttons_of(panel(server))
