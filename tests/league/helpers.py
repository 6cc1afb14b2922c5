from tests.helpers import bust, rows_of, saved, start


async def play(server, order, **rules):
    """`order` is the finishing order, winner first."""
    await start(server, order.split(), **rules)
    await bust(server, *reversed(order.split()[1:]))


async def table(server, **options):
    rows = await rows_of(await server.run("league export", **options), "standings.csv")
    return [(int(row["rank"]), row["player"], float(row["points"])) for row in rows]


def review(server, text, **options):
    data = text if isinstance(text, bytes) else text.encode()
    return server.run("league import", file=("results.csv", data), **options)


async def upload(server, text, **options):
    return await saved(server, await review(server, text, **options))
