import re
from datetime import UTC, datetime, timedelta

from bot.demo.server import text_of

HOUR = 3600
START = datetime(2026, 1, 1, tzinfo=UTC)  # of simulated time


def in_hours(hours):
    return f"{START + timedelta(hours=hours):%Y-%m-%d %H:%M}"


async def schedule(server, name="Poker", hours=72, **options):
    answer = await server.run("schedule add", name=name, when=in_hours(hours), **options)
    assert "is scheduled" in text_of(answer)


def post_of(server, name="Poker"):
    return next(post for post in server.posts() if post.embeds and post.embeds[0].title == name)


async def say(server, label, *members, night="Poker"):
    for who in members:
        answer = await server.tap(label, post_of(server, night), who)
    return text_of(answer)


def lists(server, name="Poker"):
    """The lists of names on a night's post, by their headings."""
    return dict(re.findall(r"\*\*(\w+) \(\d+\)\*\*\n(.*)", text_of(post_of(server, name))))


def saying(server, words):
    return [post for post in server.posts() if words in text_of(post)]
