"""Answers that Discord refuses, keeps private or will not wait for."""

import asyncio

import discord
import pytest

from bot.demo.server import buttons_of, message_of, text_of
from bot.messaging import suggestions
from tests.helpers import start

ORIGINAL, FOLLOW_UP = "/webhooks/*/messages/@original", "/webhooks/*"
MDF = {"pot": "100", "bet": "50"}
BLINDS = {"players": 8, "chips": "10000", "hours": "3"}


async def test_an_answer_comes_without_its_file_when_uploads_are_limited(server):
    await start(server, 3)
    whole = await server.run("tourney export")
    assert message_of(whole).attachments
    server.env.inject_error("PATCH", ORIGINAL, status=403, code=400001)
    answer = await server.run("tourney export")
    assert not message_of(answer).attachments
    assert text_of(whole) in text_of(answer)
    assert "limited file uploads" in text_of(answer)


async def test_share_posts_its_text_when_uploads_are_limited(server):
    answer = await server.run("mdf", **MDF)
    server.env.inject_error("POST", FOLLOW_UP, status=403, code=400001)
    await server.tap("Share", answer)
    assert "Shared by Dana" in text_of(server.posts()[-1])


@pytest.mark.parametrize(("code", "cause"), [(200000, "AutoMod"), (240000, "harmful link")])
async def test_a_public_answer_that_is_blocked_comes_privately(server, code, cause):
    server.env.inject_error("PATCH", ORIGINAL, status=400, code=code)
    answer = await server.run("blinds", **BLINDS)
    assert message_of(answer).ephemeral
    assert cause in text_of(answer)
    assert "Use for this tournament" in buttons_of(answer)
    assert not server.posts()


async def test_a_private_answer_that_is_blocked_names_the_cause(server):
    server.env.inject_error("PATCH", ORIGINAL, status=400, code=200000)
    assert "AutoMod" in text_of(await server.run("mdf", **MDF))


async def test_share_says_when_discord_keeps_it_private_and_can_be_tapped_again(
    server, monkeypatch
):
    answer, send = await server.run("mdf", **MDF), discord.Webhook.send

    async def made_private(*args, **options):
        return await send(*args, **options | {"ephemeral": True})

    with monkeypatch.context() as patched:
        patched.setattr(discord.Webhook, "send", made_private)
        assert "Use External Apps" in text_of(await server.tap("Share", answer))
    assert not any("Shared by" in text_of(message) for message in server.channel.history())
    await server.tap("Share", answer)
    assert "Shared by Dana" in text_of(server.posts()[-1])


@pytest.mark.parametrize(
    ("command", "option", "source"),
    [
        ("bust", "player", "bot.tournament.service.tournaments.choose"),
        ("league standings", "season", "bot.league.service.seasons.seasons"),
    ],
)
async def test_a_slow_autocomplete_offers_nothing_in_time(
    server, monkeypatch, command, option, source
):
    async def stuck(*_):
        await asyncio.sleep(3600)

    monkeypatch.setattr(source, stuck)
    monkeypatch.setattr(suggestions, "SUGGEST_WITHIN", 0.01)
    assert await server.host.autocomplete(server.channel, command, option, "") == []
    # SimCord also shows nothing for an autocomplete that is never answered.
    assert server.env.backend.http_requests[-1].path.endswith("/callback")
