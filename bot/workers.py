"""Threads for the math, in two lanes, so that a final table never waits behind a big field.

A user holds at most one thread of each lane, so the light lane always has one for someone else.
"""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVar

from bot.refusal import Refusal, Restarting
from tourney_math.icm import icm_cost

T = TypeVar("T")

HEAVY = icm_cost(100, 15)  # from here up, work takes the slow lane
HEAVY_QUEUE = 8
GIVES_WAY_FOR = 3  # seconds at most, before each heavy run
LIGHT_QUEUE = 200
LIGHT_SHARE = 10  # of that queue, for one user
HEAVY_FILE = 10_000  # bytes; an xlsx of ten players is about 6,000


def file_cost(size: int) -> float:
    """Price the reading of that many bytes of text, from a file or typed."""
    return HEAVY * size / HEAVY_FILE


@dataclass
class _Share:
    """One user's work in the light lane, which takes turns on one thread."""

    runs: int = 0
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Workers:
    """Runs work off the event loop. Call it from that loop. Threads start on first use.

    Each heavy run first awaits `give_way`. Python on a thread slows every transaction, so with
    no pause between runs, a busy evening's busts would fall ever further behind.
    """

    def __init__(self, give_way: Callable[[], Awaitable[None]] | None = None) -> None:
        self._give_way = give_way
        self._light = ThreadPoolExecutor(2, "light")
        self._heavy = ThreadPoolExecutor(1, "heavy")
        self._heavy_turn = asyncio.Lock()
        self._closed = False
        self._light_runs = 0
        self._shares: dict[int, _Share] = {}
        self._heavy_users: set[int] = set()

    def require_room(self, user_id: int, cost: float) -> None:
        """Refuse if the lane for this work is full. `cost` is in the units of `icm_cost`."""
        if cost < HEAVY:
            if user_id in self._shares and self._shares[user_id].runs >= LIGHT_SHARE:
                raise Refusal("I'm still busy with your last questions. Try again in a moment.")
            if self._light_runs >= LIGHT_QUEUE:
                raise Refusal("I'm busy with other questions. Try again in a few seconds.")
        elif user_id in self._heavy_users:
            raise Refusal("I'm still busy with your last question. Try again once it is answered.")
        elif len(self._heavy_users) >= HEAVY_QUEUE:
            raise Refusal("I'm busy with other long questions. Try again in a few seconds.")

    async def run(self, user_id: int, cost: float, work: Callable[[], T]) -> T:
        """Run `work` on a thread, or refuse at once when there is no room."""
        self.require_room(user_id, cost)
        if cost < HEAVY:
            return await self.run_in_turn(user_id, work)
        self._heavy_users.add(user_id)
        try:
            async with self._heavy_turn:
                if self._give_way:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._give_way(), GIVES_WAY_FOR)
                return await self._run_on(self._heavy, work)
        finally:
            self._heavy_users.remove(user_id)

    async def run_in_turn(self, user_id: int, work: Callable[[], T]) -> T:
        """Run `work` in the light lane, after this user's earlier work there.

        It is never refused, so it suits the reply to a change that is already stored.
        """
        share = self._shares.setdefault(user_id, _Share())
        share.runs += 1
        self._light_runs += 1
        try:
            async with share.turn:
                return await self._run_on(self._light, work)
        finally:
            self._light_runs -= 1
            share.runs -= 1
            if not share.runs:
                del self._shares[user_id]

    async def _run_on(self, lane: ThreadPoolExecutor, work: Callable[[], T]) -> T:
        if self._closed:
            raise Restarting
        return await asyncio.get_running_loop().run_in_executor(lane, work)

    def close(self) -> None:
        """Drop what is queued. What is running ends by itself."""
        self._closed = True
        for lane in (self._light, self._heavy):
            lane.shutdown(wait=False, cancel_futures=True)
