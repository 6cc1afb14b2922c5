import csv
import io
import sqlite3
from contextlib import closing

from bot.demo.server import buttons_of, message_of, text_of

NAMES = "Al Bea Cy Di Eli Fay Gus Hana Ivo Jo Kit Lou Max Nia Otto Pia Quin Rex Sam Tess".split()


async def start(server, players, *, members=False, **rules):
    """`players` is a number or names."""
    names = NAMES[:players] if isinstance(players, int) else players
    await server.run("tourney create", **{"name": "Friday"} | rules)
    typed = [server.member(name).mention for name in names] if members else names
    await server.run("tourney add", players="\n".join(typed))
    assert "starts" in text_of(await server.run("tourney start"))


async def start_seated(server, tables, *, members=False, **rules):
    """`tables` is each table's names in seat order, such as "Al Bea Cy"."""
    await server.run("tourney create", **{"name": "Friday"} | rules)
    lines = ["player,table,seat"] + [
        f"{server.member(name).mention if members else name},{table},{seat}"
        for table, names in enumerate(tables, 1)
        for seat, name in enumerate(names.split(), 1)
    ]
    await server.run("tourney roster", file=("seats.csv", "\n".join(lines).encode()))
    assert "starts" in text_of(await server.run("tourney start"))


async def bust(server, *players):
    for player in players:
        assert " is out" in text_of(await server.run("bust", player=player))


async def attached(shown, name=None):
    [file] = [a for a in message_of(shown).attachments if name in (None, a.filename)]
    return await file.read()


async def rows_of(shown, name=None):
    return list(csv.DictReader(io.StringIO((await attached(shown, name)).decode("utf-8-sig"))))


async def export(server):
    return {row["player"]: row for row in await rows_of(await server.run("tourney export"))}


async def column(server, name):
    return {player: row[name] for player, row in (await export(server)).items()}


def last(server):
    return text_of(server.posts()[-1])


def panel(server):
    return [
        post for post in server.posts() if post.embeds and post.embeds[0].title and buttons_of(post)
    ][-1]


def pinged(server):
    message = server.env.backend.get_message(server.channel.id, server.posts()[-1].id)
    return {name for name, member in server.members.items() if member.id in message.ping_user_ids}


def data_file(server):
    return server.settings.data_dir / f"{server.guild.id}.sqlite3"


def dump(server):
    if not data_file(server).exists():
        return None
    with closing(sqlite3.connect(data_file(server))) as db:
        return list(db.iterdump())


async def refused(server, action, *causes):
    """The answer is private and names the cause, and nothing was stored or posted."""
    before = dump(server), len(server.posts())
    result = await action
    assert result.acknowledged
    assert message_of(result).ephemeral
    for cause in causes:
        assert cause in text_of(result)
    assert (dump(server), len(server.posts())) == before
    return result


async def taps(server, *labels, who="Dana"):
    shown = None
    for label in labels:
        shown = await server.tap(label, shown, who)
    return shown
