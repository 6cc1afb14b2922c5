import asyncio
import tempfile
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from pathlib import Path
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.messaging.agreement import Unconfirmed
from bot.messaging.layout import lay_out
from bot.messaging.posting import Posting
from bot.messaging.request import Request
from bot.players.rules.names import Player
from bot.refusal import Refusal
from bot.store.files import Store
from bot.tournament.rules import busts, entries, stages
from bot.tournament.rules.action import Action
from bot.tournament.rules.night import Night
from bot.tournament.rules.settings import Rules
from bot.tournament.rules.tournament import Tournament
from bot.tournament.service import actions, entrants, tournaments, undoing
from bot.tournament.service.posting import TOURNAMENTS
from bot.tournament.store import nights
from tests.helpers import after_review
from tests.tournament.random_nights import (
    check,
    random_rule,
    random_rules,
    table_edit,
    with_the_pot,
)
from tourney_math.errors import InvalidInput

NOW = datetime(2026, 3, 6, 20, tzinfo=UTC)
seeds = st.integers(0, 2**32)


def after(night, rule):
    action = Action(deepcopy(night), NOW, director=True)
    try:
        rule(action)
    except (Refusal, InvalidInput):
        return night
    assert action.lines
    check(action.tournament)
    return action.night


def started(rng, **rules):
    night = Night(1, 1, str(rng.random()), Tournament(rules=Rules(**random_rules(rng) | rules)))
    with_the_pot(rng, night.tournament)
    night.tournament.rules.from_pot = rng.choice([0, 7010])
    for _ in range(rng.randint(0, 4)):
        night = after(night, table_edit(rng))
    field = [Player(n, f"P{n}") for n in range(2, rng.randint(4, 27))]
    night = after(after(night, lambda action: entries.add(action, field)), stages.start)
    assert night.tournament.status == "running"
    return night


@settings(max_examples=60)
@given(seeds)
def test_nobody_is_lost_and_the_books_balance_whatever_the_host_does(seed):
    rng = Random(seed)
    night = started(rng)
    for step in range(80):
        late = [Player(100 + step, f"Late{step}")]
        add = lambda action: entries.add(action, late)  # noqa: B023, E731
        night = after(night, add if rng.random() < 0.04 else random_rule(rng))
    while night.tournament.live:
        last = night.tournament.left[0].player
        night = after(night, lambda action: busts.bust(action, [last]))  # noqa: B023
        assert night.tournament.entries[last].out
    assert night.tournament.status == "finished"


@settings(max_examples=60)
@given(seeds, st.sampled_from(["last-seat", "random"]))
def test_after_every_bust_tables_are_even_and_none_could_break(seed, mover):
    rng = Random(seed)
    seats = rng.randint(3, 10)
    night = started(rng, seats=seats, mover=mover, breaks="auto", rebuy=None, reentry=False)
    while len(night.tournament.left) > 2:
        out = rng.choice(night.tournament.left).player
        night = after(night, lambda action: busts.bust(action, [out]))  # noqa: B023
        room = night.tournament.room()
        counts, sizes = room.counts, {n: len(seats) for n, seats in room.usable.items()}
        assert all(max(counts.values()) - counts[n] < 2 or counts[n] == sizes[n] for n in counts)
        assert sum(counts.values()) > sum(sizes.values()) - min(sizes.values())


@settings(max_examples=15)
@given(seeds)
def test_undo_restores_each_stored_state_exactly(seed):
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(play_and_undo(Random(seed), Store(Path(folder))))


async def play_and_undo(rng, store):
    host = Request(store, 1, 1, 1, "Dana", True, frozenset(), NOW)
    await tournaments.create(host, random_rules(rng))
    await after_review(
        entrants.add, host, names=[f"P{n}" for n in range(rng.randint(2, 16))], nicknames={}
    )
    states = [(await actions.act(host, stages.start)).tournament]
    for _ in range(40):
        with suppress(Refusal, InvalidInput, Unconfirmed):
            action = await actions.act(host, random_rule(rng))
            if action.tournament != states[-1]:
                if action.night.undoable.step != action.night.step:
                    states.pop()  # an answer undoes together with the action that asked
                states.append(action.tournament)
        assert (await actions.look(host)).tournament == states[-1]
    for state in reversed(states[:-1]):
        await undoing.take_back(host)
        assert (await actions.look(host)).tournament == state
    pending = await Posting(store, [TOURNAMENTS]).pending(1, nights.subject(1), NOW)
    assert pending.posts
    for post in pending.posts:
        message = await lay_out(post.render())
        assert "\ue000" not in (message.content or message.embeds[0].description)
