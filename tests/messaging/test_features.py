"""A feature that has no tournament gets posts, a panel, a timer and a button."""

from dataclasses import dataclass
from datetime import timedelta

import pytest

from bot.chat import client
from bot.demo.server import text_of
from bot.messaging.asking import begin
from bot.messaging.feature import Feature
from bot.messaging.options import command
from bot.messaging.posting import Present, SubjectKind
from bot.messaging.presses import Route, by_verb
from bot.messaging.replies import reply
from bot.reports.press import Ids, Press
from bot.reports.report import Report
from bot.store import outbox, subjects
from tests.helpers import last

PIZZA = subjects.Subject("pizza", 1)


@dataclass(frozen=True)
class TakeSlices(Press):
    verb = "slices"
    slices: Ids


@command()
async def pizza(interaction):
    """Order a pizza"""
    request = await begin(interaction)
    due = request.now + timedelta(minutes=30)
    async with request.store.write(request.server) as db:
        await subjects.save(db, PIZZA, request.channel, due)
        await outbox.queue_panel(db, PIZZA)
    interaction.client.timers.follow(request.server, PIZZA, due)
    await interaction.client.announcer.send(request.server, PIZZA)
    await reply(interaction, Report(lead="Ordered."))


async def present(db, id, named, now):
    return Present({}, {}, lambda: Report("Pizza", "It is on its way."))


async def arrive(db, id, now):
    take = TakeSlices((3, 5)).button("Take")
    await outbox.queue(db, PIZZA, Report(lead="The pizza is here.", controls=[[take]]))


async def take_slices(interaction, press):
    await reply(interaction, Report(lead=f"You have {sum(press.slices)}."))


async def test_its_timer_and_its_post_survive_a_restart_and_an_outage(server, monkeypatch):
    kind = SubjectKind("pizza", present, arrive)
    feature = Feature([pizza], [Route(TakeSlices, take_slices)], [kind])
    monkeypatch.setattr(client, "FEATURES", [*client.FEATURES, feature])
    await server.restart()
    await server.run("pizza")
    await server.restart(downtime=10 * 60)
    await server.env.advance_time(19 * 60)
    assert "on its way" in last(server)
    server.env.inject_error("POST", "/channels/*/messages")
    await server.env.advance_time(61)
    await server.restart()
    await server.env.advance_time(3600)
    assert [text_of(post) for post in server.posts()[1:]] == ["The pizza is here."]
    assert text_of(await server.tap("Take")) == "You have 8."


def test_two_buttons_cannot_share_a_verb():
    with pytest.raises(ValueError, match="slices"):
        by_verb([Route(TakeSlices, take_slices), Route(TakeSlices, take_slices)])
