"""Run as a script, this plays until it is killed, printing what its users have been told."""

import asyncio
import json
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

import discord

from bot.demo.server import simulated_server
from bot.tournament.store import nights


def commands():
    rng = Random(7)
    yield "league start", {"name": "Spring"}
    for night in range(3):
        rules = {"seats": 6, "mover": "random", "buy_in": "20", "rebuy": "20", "breaks": "auto"}
        names = [f"P{n}" for n in rng.sample(range(30), 16)]
        yield "tourney create", {"name": f"Night {night}", **rules}
        for name in names:  # one at a time, which needs no review
            yield "tourney add", {"players": name}
        yield "tourney start", {}
        yield "clock start", {}
        yield "rebuy", {"player": names[0]}
        yield "tourney close", {}
        for name in names[1:]:
            if rng.random() < 0.2:
                yield "table redraw", {}
            if rng.random() < 0.2:
                yield "bust", {"player": names[0]}
                yield "undo", {}
            yield "bust", {"player": name}


def tell(kind, value):
    print(json.dumps([kind, value]), flush=True)


async def main(data_dir):
    nights.secrets = SimpleNamespace(token_hex=lambda _: "seed")
    edit, send = discord.Interaction.edit_original_response, discord.PartialMessageable.send

    async def acknowledging(*args, **parts):
        await edit(*args, **parts)
        tell("done", done)

    async def posting(channel, content, **parts):
        message = await send(channel, content, **parts)
        tell("post", content)
        return message

    discord.Interaction.edit_original_response = acknowledging
    discord.PartialMessageable.send = posting
    async with simulated_server(data_dir) as server:
        for done, (command, options) in enumerate(commands(), 1):  # noqa: B007
            await server.run(command, **options)
        await asyncio.sleep(60)


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))
