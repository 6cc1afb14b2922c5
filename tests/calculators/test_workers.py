import asyncio
import threading

import pytest

from bot.refusal import Refusal
from bot.store.files import Store
from bot.workers import HEAVY_QUEUE, LIGHT_QUEUE, Workers
from tourney_math.icm import icm_cost

FINAL_TABLE, BIG_FIELD = icm_cost(10, 10), icm_cost(1000, 150)


@pytest.fixture
def gate():
    gate = threading.Event()
    yield gate
    gate.set()


@pytest.fixture
def workers():
    workers = Workers()
    yield workers
    workers.close()


async def held(workers, gate, users, cost=BIG_FIELD):
    runs = asyncio.gather(*(workers.run(user, cost, lambda: gate.wait(10)) for user in users))
    await asyncio.sleep(0)
    return runs


async def test_a_final_table_does_not_wait_behind_big_fields(workers, gate):
    runs = await held(workers, gate, range(HEAVY_QUEUE))
    assert await workers.run(0, FINAL_TABLE, threading.get_ident) != threading.get_ident()
    gate.set()
    assert all(await runs)


async def test_one_big_field_at_a_time_for_each_user(workers, gate):
    runs = await held(workers, gate, [7])
    with pytest.raises(Refusal, match="busy with your last"):
        await workers.run(7, BIG_FIELD, int)
    gate.set()
    await runs
    assert await workers.run(7, BIG_FIELD, lambda: "again") == "again"


@pytest.mark.parametrize(("cost", "room"), [(BIG_FIELD, HEAVY_QUEUE), (FINAL_TABLE, LIGHT_QUEUE)])
async def test_a_full_lane_says_busy_until_it_drains(workers, gate, cost, room):
    runs = await held(workers, gate, range(room), cost)
    with pytest.raises(Refusal, match="busy with other"):
        await workers.run(999, cost, int)
    gate.set()
    await runs
    assert await workers.run(999, cost, lambda: "room") == "room"


async def test_a_failed_run_frees_its_user(workers):
    with pytest.raises(ZeroDivisionError):
        await workers.run(7, BIG_FIELD, lambda: 1 / 0)
    assert await workers.run(7, BIG_FIELD, lambda: "free") == "free"


async def test_a_big_field_gives_way_to_a_nights_transaction(server):
    bot, started = server.env.bot, threading.Event()
    async with bot.store.write(server.guild.id):
        big_field = asyncio.create_task(bot.workers.run(7, BIG_FIELD, started.set))
        assert await bot.workers.run(8, FINAL_TABLE, lambda: "at once") == "at once"
        assert not await asyncio.to_thread(started.wait, 0.2)
    await big_field
    assert started.is_set()


async def test_a_big_field_does_not_give_way_for_ever(monkeypatch):
    monkeypatch.setattr("bot.workers.GIVES_WAY_FOR", 0)
    workers = Workers(give_way=asyncio.Event().wait)
    assert await asyncio.wait_for(workers.run(7, BIG_FIELD, lambda: "answer"), 10) == "answer"
    workers.close()


async def test_the_store_is_idle_only_after_its_last_transaction_even_a_refused_one(tmp_path):
    store = Store(tmp_path)
    with pytest.raises(Refusal):
        async with store.read(1):
            waiting = asyncio.create_task(store.until_idle())
            async with store.read(2):
                pass
            await asyncio.sleep(0)
            assert not waiting.done()
            raise Refusal("No.")
    await asyncio.wait_for(waiting, 10)


@pytest.mark.parametrize(("cost", "next_user"), [(BIG_FIELD, 8), (FINAL_TABLE, 7)])
async def test_a_question_still_waiting_at_shutdown_is_told_so(workers, gate, cost, next_user):
    running = await held(workers, gate, [7], cost)
    waiting = await held(workers, gate, [next_user], cost)
    workers.close()
    gate.set()
    await asyncio.wait([running])
    with pytest.raises(Refusal, match="restarting"):
        await waiting
