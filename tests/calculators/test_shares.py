import asyncio
import threading
from dataclasses import replace

import pytest

from bot.calculators.catalogue import CALCULATORS
from bot.calculators.pictures.icm import icm_picture
from bot.demo.server import text_of
from bot.parsing.numbers import read_money
from bot.refusal import Refusal
from bot.workers import LIGHT_SHARE, Workers
from tests.helpers import details


async def test_one_user_leaves_a_light_thread_and_the_queue_to_others():
    workers, gate, started = Workers(), threading.Event(), []

    def slow():
        started.append(True)
        return gate.wait(10)

    runs = asyncio.gather(*(workers.run(7, 0, slow) for _ in range(LIGHT_SHARE)))
    try:
        await asyncio.sleep(0)
        with pytest.raises(Refusal, match="busy with your last"):
            await workers.run(7, 0, int)
        assert await workers.run(8, 0, lambda: len(started)) <= 1
    finally:
        gate.set()
    assert all(await runs)
    assert await workers.run(7, 0, lambda: "again") == "again"
    workers.close()


async def test_typed_text_is_read_on_a_worker(server, monkeypatch):
    threads = []

    def noting(*args):
        threads.append(threading.current_thread().name)
        return read_money(*args)

    monkeypatch.setattr("bot.calculators.payouts.read_money", noting)
    assert "Pay 3 places" in text_of(await server.run("payouts", pool="100"))
    assert [name.split("_")[0] for name in threads] == ["light"]


async def test_a_picture_is_drawn_once_and_on_a_worker(server, monkeypatch):
    threads = []

    def noting(*args):
        picture = icm_picture(*args)

        def draw():
            threads.append(threading.current_thread().name)
            return picture.draw()

        return replace(picture, draw=draw)

    monkeypatch.setattr("bot.calculators.icm.icm_picture", noting)
    shown = await server.run("icm", **CALCULATORS["icm"].example)
    assert "Al gets" in text_of(await details(server, shown))
    assert [name.split("_")[0] for name in threads] == ["light"]
