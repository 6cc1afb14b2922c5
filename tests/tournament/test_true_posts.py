"""Two properties of seeded nights that use every action: the posts stay true, and so does Undo."""

import re
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from functools import partial
from random import Random

import pytest

from bot.messaging.agreement import Agreement, Unconfirmed
from bot.messaging.posting import Posting
from bot.messaging.request import Request
from bot.refusal import Refusal
from bot.reports.report import Menu, TextTable
from bot.store.files import Store
from bot.tournament.readers.roster import read_roster
from bot.tournament.rules import books, deals, stages, timekeeping
from bot.tournament.service import actions, entrants, tournaments, undoing
from bot.tournament.service.posting import TOURNAMENTS
from bot.tournament.store import nights
from tests.helpers import after_review
from tests.tournament.random_nights import check, random_rule, random_rules
from tourney_math import InvalidInput, Level

SEEDS = range(20)
AMOUNT = r"([\d,]+(?:\.\d\d)?)"
NAMES = r"\w+(?:(?:, \w+)* and \w+)?"
PLACED = re.compile(
    rf"(\w+) is (?:out in|out,|now|still) (?:tied for )?(\d+)(?:st|nd|rd|th)(?:, by {NAMES})?"
    rf"(?:, and (?:still )?wins (?:{AMOUNT}|nothing))?"
)
FIXED = re.compile(r"Fixed: (\w+) (?:finished|tied for|went out in) (\d+)")
UNPLACED = re.compile(r"(\w+) (?:is back in|is still in|re-enters|is removed|is no longer entered)")
WON = re.compile(rf"(\w+) {AMOUNT}")


def cents(text):
    return int(100 * Decimal((text or "0").replace(",", "")))


def holds_now(line):
    if line.startswith("Redone:"):
        return PLACED.match(line.removeprefix("Redone: "))
    return not line.startswith("Undone:")


class Reader:
    """Someone who has only the posts, and notes each player's place and prize."""

    def __init__(self):
        self.knows = {}
        self.bounties = {}

    def read(self, post):
        lines = [
            block.removeprefix("Redone: ")
            for block in [post.lead, *post.blocks]
            if isinstance(block, str)
        ]
        assert len(set(lines)) == len(lines)
        for block in [post.lead, *post.blocks]:
            if isinstance(block, TextTable) and "starts" not in post.lead:
                self.read_table(block)
            elif isinstance(block, str) and holds_now(block):
                self.read_line(block)
        if "is cancelled" in post.lead and not post.lead.startswith("Undone:"):
            self.knows = {}

    def read_line(self, line):
        for name in UNPLACED.findall(line):
            self.knows.pop(name, None)
        for name, place, prize in PLACED.findall(line):
            self.knows[name] = (int(place), cents(prize))
        for name, place in FIXED.findall(line):
            self.knows[name] = (int(place), self.knows.get(name, (0, 0))[1])
        if line.startswith("Prizes:"):
            self.knows |= {name: (self.knows[name][0], cents(n)) for name, n in WON.findall(line)}
        if line.startswith("Bounties:"):
            self.bounties = {name: cents(n) for name, n in WON.findall(line)}

    def read_table(self, table):
        if list(table.header[:2]) == ["#", "Player"]:  # the results; the money follows in lines
            self.knows = {name: (int(at.strip("=")), 0) for at, name, *_ in table.rows}
            self.bounties = {}


class RandomNight:
    def __init__(self, folder, seed):
        self.rng, store = Random(seed), Store(folder)
        now = datetime(2026, 3, 6, 20, tzinfo=UTC)
        self.host = Request(store, 1, 1, 1, "Dana", True, frozenset(), now, target=1)
        self.posting = Posting(store, [TOURNAMENTS])
        self.redos = []

    async def open(self):
        rules = random_rules(self.rng) | {"places": self.rng.randint(2, 6), "percentages": None}
        await tournaments.create(self.host, rules)
        await after_review(
            entrants.add,
            self.host,
            names=[f"P{n}" for n in range(self.rng.randint(4, 16))],
            nicknames={},
        )
        await actions.act(self.host, stages.start)
        await self.new_posts()

    async def night(self):
        return (await actions.look(self.host)).night

    async def new_posts(self):
        pending = await self.posting.pending(1, nights.subject(1), self.host.now)
        await self.posting.mark_sent(1, pending, pending.posts, {})
        posts = [post.render() for post in pending.posts if not post.is_panel]
        for post in posts:
            self.redos += steps(post, "redo")
        return posts

    async def do(self, work):
        """Try it, saying yes to any question."""
        with suppress(Refusal, InvalidInput):
            try:
                return await work(self.host)
            except Unconfirmed as asked:
                return await work(replace(self.host, agreed=Agreement(asked.question)))

    def anything(self):
        rng, act = self.rng, lambda operation: partial(actions.act, operation=operation)
        late = f"Late{rng.randrange(99)}"
        sheet = read_roster("r.csv", f"player,status\n{late},\nP{rng.randrange(4)},out".encode())
        levels = [Level(rng.randint(5, 30), 25 * n, 50 * n) for n in range(1, rng.randint(2, 6))]
        choices = [
            (act(random_rule(rng)), 60),
            (partial(after_review, entrants.add, names=[late], nicknames={}), 4),
            (partial(after_review, entrants.add_roster, roster=sheet, nicknames={}), 2),
            (undoing.take_back, 8),
            (partial(undoing.redo, step=max(self.redos, default=0)), 6),
            (act(stages.cancel), 0.3),
            (act(partial(timekeeping.start, minutes=10, close_after=1)), 2),
            (act(partial(timekeeping.set_levels, levels=levels)), 2),
            (act(partial(timekeeping.skip, by=rng.choice([1, -1]))), 2),
            (act(propose), 3),
            (self.wait, 4),
            (lambda host: tournaments.bring_here(replace(host, channel=rng.randint(1, 3))), 1),
        ]
        return rng.choices(*zip(*choices, strict=True))[0]

    async def wait(self, host):
        self.host = replace(host, now=host.now + timedelta(minutes=8))
        await self.posting.wake(1, nights.subject(1), self.host.now)


def propose(action):
    """Make a post that changes nothing in the tournament."""
    deals.require_dealable(action)
    players, total = list(action.tournament.seated), sum(books.prizes_left(action.tournament))
    deals.propose(action, players, {"agreed": [total] + [0] * (len(players) - 1)}, 0, None)


def steps(post, verb):
    presses = [b.press for row in post.controls if not isinstance(row, Menu) for b in row]
    return [int(press.split(":")[2]) for press in presses if press.startswith(f"{verb}:")]


def undoable_state(night):
    return night.tournament, night.clock.levels


@pytest.mark.parametrize("seed", SEEDS)
async def test_a_reader_of_the_posts_knows_every_place_and_prize(tmp_path, seeded_draws, seed):
    game, reader = RandomNight(tmp_path, seed), Reader()
    await game.open()
    for _ in range(70):
        await game.do(game.anything())
        for post in await game.new_posts():
            reader.read(post)
        night = await game.night()
        check(night.tournament)
        results = books.results(night.tournament).values()
        truth = {night.names()[r.player]: (r.place, r.prize) for r in results if r.place}
        assert reader.knows == ({} if night.tournament.status == "cancelled" else truth)
        if night.tournament.status == "finished":
            won = {night.names()[r.player]: r.bounties for r in results if r.bounties}
            assert reader.bounties == won


@pytest.mark.parametrize("seed", SEEDS)
async def test_an_undo_button_takes_back_its_own_post_or_nothing(tmp_path, seeded_draws, seed):
    game, buttons, worked = RandomNight(tmp_path, seed), [], 0
    await game.open()
    for turn in range(300):
        if turn >= 70 and worked:
            break
        before = await game.night()
        if buttons and game.rng.random() < 0.25:
            step, then = game.rng.choice(buttons[-3:])
            if await game.do(partial(undoing.take_back, step=step)):
                worked += 1
                after = await game.night()
                assert after.tournament == then.tournament
                assert not then.clock.levels or after.clock.levels == then.clock.levels
            else:
                assert await game.night() == before
        else:
            action = await game.do(game.anything())
            if action and action.post and steps(action.post, "undo"):
                assert undoable_state(await game.night()) != undoable_state(before)
                buttons += [(step, before) for step in steps(action.post, "undo")]
        await game.new_posts()
    assert worked
