import csv
import io
import sqlite3
from contextlib import closing
from pathlib import Path

import discord

from bot.demo.server import buttons_of, message_of, text_of
from bot.review.draft import Draft, Unsaved

NAMES = "Al Bea Cy Di Eli Fay Gus Hana Ivo Jo Kit Lou Max Nia Otto Pia Quin Rex Sam Tess".split()
FORMAT_1 = Path(__file__).parent / "hosting" / "formats" / "1.sql"


async def start(server, players, *, members=False, **rules):
    """`players` is a number or names."""
    names = NAMES[:players] if isinstance(players, int) else players
    await server.run("tourney create", **{"name": "Friday"} | rules)
    typed = [server.member(name).mention for name in names] if members else names
    await enter(server, "tourney add", players="\n".join(typed))
    assert "starts" in text_of(await server.run("tourney start"))


async def start_seated(server, tables, *, members=False, **rules):
    """`tables` is each table's names in seat order, such as "Al Bea Cy"."""
    await server.run("tourney create", **{"name": "Friday"} | rules)
    lines = ["player,table,seat"] + [
        f"{server.member(name).mention if members else name},{table},{seat}"
        for table, names in enumerate(tables, 1)
        for seat, name in enumerate(names.split(), 1)
    ]
    await enter(server, "tourney roster", file=("seats.csv", "\n".join(lines).encode()))
    assert "starts" in text_of(await server.run("tourney start"))


async def saved(server, shown, who="Dana"):
    """Press Save, if that is a review which offers it, taking anyone in doubt for someone new."""
    for label in ("All new", "Someone new", "Save"):
        if not shown.modal and label in buttons_of(shown):
            shown = await server.tap(label, shown, who)
    return shown


async def enter(server, command, who="Dana", /, **options):
    """Run a command that may review first, and save what it read."""
    return await saved(server, await server.run(command, who, **options), who)


async def after_review(service, request, **options):
    """Call a service that may stop for a review, and then as Save would."""
    try:
        return await service(request, draft=Draft({}), **options)
    except Unsaved as unsaved:
        return await service(request, draft=Draft({}, unsaved.effect, shown=True), **options)


async def details(server, shown, who="Dana"):
    """Return the whole of a calculator's answer, pressing Details if it has more to show."""
    return await server.tap("Details", shown, who) if "Details" in buttons_of(shown) else shown


def menus_of(shown):
    parts = (part for row in message_of(shown).message.components for part in row.children)
    return [part for part in parts if isinstance(part, discord.SelectMenu)]


async def pick(server, shown, *words, who="Dana"):
    """Choose the entries that hold these words, in the first menu that has them all."""
    for menu in menus_of(shown):
        found = [next((o.value for o in menu.options if w in o.label), None) for w in words]
        if None not in found:
            member, message = server.member(who), message_of(shown)
            return await member.select(message, found, custom_id=menu.custom_id)
    raise LookupError(f"No menu has {words}: {text_of(shown)}")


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
        post
        for post in server.posts()
        if post.embeds and post.embeds[0].title and buttons_of(post) not in ([], ["Chart"])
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


async def press(server, custom_id, who="Dana", *, choose=None):
    """Press a button by its id alone, as on an old message. With `choose`, it is a menu."""
    view = discord.ui.View(timeout=None)
    if choose:
        options = [discord.SelectOption(label=value) for value in choose]
        view.add_item(
            discord.ui.Select(custom_id=custom_id, options=options, max_values=len(choose))
        )
    else:
        view.add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    old = await server.env.bot.get_partial_messageable(server.channel.id).send("Old", view=view)
    if choose:
        result = await server.member(who).select(old, choose)
    else:
        result = await server.member(who).click(old, custom_id=custom_id)
    await old.delete()
    return result


async def submit(server, custom_id, who="Dana", **typed):
    """Send a form by its id alone, as one left open over an upgrade."""
    text_box, label = discord.ComponentType.text_input.value, discord.ComponentType.label.value
    fields = [
        {"type": label, "component": {"type": text_box, "custom_id": name, "value": value}}
        for name, value in typed.items()
    ]
    # SimCord's public call takes only a form that it has just shown to this member.
    return await server.member(who)._dispatch_interaction(
        discord.InteractionType.modal_submit.value,
        server.channel,
        {"custom_id": custom_id, "components": fields},
    )


async def open_format_1(server, more_sql=""):
    """Go on with the night stored in format 1: tournament 2, at step 6, with rebuys and bounties.

    Table 1 has Bea (player 1) and Cy (4). Table 2 has Al (2) and Di (5), who has rebought.
    Eli (6) and Fay (7) are out. Only Al is a member. Season 1 is running, and holds import 1.
    """
    data_file(server).parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(data_file(server))) as db:
        db.executescript(FORMAT_1.read_text("utf-8") + more_sql)
        db.execute("UPDATE tournaments SET channel = ?, panel = NULL", [server.channel.id])
        for name in ("Al", "Dana"):
            account = server.member(name).id
            db.execute("UPDATE players SET account = ? WHERE name = ?", [account, name])
        db.commit()
    await server.restart()


async def tick(server, shown, *labels, who="Dana"):
    """Choose these entries in a message's first menu."""
    message = message_of(shown)
    parts = (part for row in message.message.components for part in row.children)
    menu = next(part for part in parts if isinstance(part, discord.SelectMenu))
    values = {option.label: option.value for option in menu.options}
    chosen = [values[label] for label in labels]
    return await server.member(who).select(message, chosen, custom_id=menu.custom_id)


def boxes_of(shown):
    """Return what each box of an open form holds: its text, or its list's choice."""
    parts = [label["component"] for label in shown.modal["components"]]
    return {
        part["custom_id"]: part.get("value")
        or next((each["value"] for each in part.get("options", ()) if each.get("default")), "")
        for part in parts
    }


async def fill(server, shown, who="Dana", /, **typed):
    """Send an open form with these boxes changed, and the rest as they were shown."""
    values = {name: value for name, value in (boxes_of(shown) | typed).items() if value != ""}
    for part in (label["component"] for label in shown.modal["components"]):
        if "options" in part and isinstance(values.get(part["custom_id"]), str):
            values[part["custom_id"]] = [values[part["custom_id"]]]
    return await server.member(who).submit_modal(shown, values)
