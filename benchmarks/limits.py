"""Does each command's cost grow in step with its input, and does the event loop stay free?

Each calculator and each command of a night or a cash game runs through the real bot, at its limit
and at a tenth of it.

Costs are CPU time, and a block is the CPU time of the loop's thread between two turns of a
timer, so that other programs on the machine count for little. Then come the texts and files of
`awkward`, which `--awkward` runs alone. `--cash` runs only the commands of cash games.
"""

import asyncio
import gc
import io
import json
import sys
import tempfile
import time
import zipfile
from collections import defaultdict
from datetime import date, timedelta
from pathlib import Path
from unittest.mock import patch

import openpyxl
from discord.webhook.async_ import AsyncWebhookAdapter

from benchmarks import awkward
from benchmarks.common import field, field_sheet, target
from benchmarks.wire import HOST, TO_SAVE, buttons, member, wired_bot
from bot.calculators.catalogue import CALCULATORS
from bot.chat.connection import tune_interpreter
from bot.settings import Settings

RUNS = 3
TICK = 0.001
LONGEST_OPTION = 6000  # Discord's limit, in characters
OPTION_TYPES = {str: 3, int: 4, bool: 5}


def is_work(task):
    """Tell a command's tasks from the store's timer, which sleeps until its files are idle."""
    return task.get_coro().__qualname__ != "Connections._close_later"


class Driver:
    """Sends commands as Discord would, and waits until all that they set off has ended."""

    def __init__(self, wire):
        self.wire, self.files, self.said, self.buttons = wire, {}, "", {}

    async def answer(self, route, *_, **parts):
        """Note what the bot sends, whether a reply or a post, with files or without."""
        form = parts.get("multipart") or parts.get("form")
        body = json.loads(form[0]["value"]) if form else parts.get("payload") or parts.get("json")
        self.said += str(body)
        self.buttons |= buttons(body or {})
        for file in parts.get("files") or ():
            if file.filename == "full.txt":
                self.said += file.fp.read().decode()
        return await self.wire.request(route, json={})

    async def download(self, url):
        return self.files[url]

    def _data(self, command, options):
        given, attachments = [], {}
        for key, value in options.items():
            if key == "file":
                name, self.files[name] = value
                about = {"id": 1, "filename": name, "size": len(self.files[name])}
                attachments["1"] = about | {"url": name, "proxy_url": name}
                given.append({"name": key, "type": 11, "value": "1"})
            else:
                given.append({"name": key, "type": OPTION_TYPES[type(value)], "value": value})
        name, _, subcommand = command.partition(" ")
        if subcommand:
            given = [{"name": subcommand, "type": 1, "options": given}]
        return {"id": 1, "name": name, "options": given, "resolved": {"attachments": attachments}}

    async def measure(self, server, command, expected, options):
        """Return the command's CPU time and the loop's longest block, in seconds.

        If it shows a review, that is saved, and the time is of both.
        """
        cost, longest = await self._interact(server, 2, self._data(command, options))
        for label in TO_SAVE:
            if found := self.buttons.get(label):
                more, block = await self._interact(
                    server, 3, {"custom_id": found, "component_type": 2}
                )
                cost, longest = cost + more, max(longest, block)
        if expected not in self.said:
            raise RuntimeError(f"/{command} did not say {expected!r}: {self.said[-400:]}")
        return cost, longest

    async def _interact(self, server, kind, data):
        channel = {"id": server, "type": 0, "name": "poker", "position": 0}
        payload = {"id": next(self.wire.ids), "application_id": 1, "type": kind, "token": ""}
        payload |= {"version": 1, "guild_id": server, "channel": channel, "member": member(HOST)}
        payload |= {"data": data, "attachment_size_limit": 10**7}
        self.said, self.buttons, earlier, longest = "", {}, asyncio.all_tasks(), 0
        gc.collect()
        start = time.process_time()
        self.wire.bot._connection.parse_interaction_create(payload)
        while any(map(is_work, asyncio.all_tasks() - earlier)):
            turn = time.thread_time()
            await asyncio.sleep(TICK)
            longest = max(longest, time.thread_time() - turn)
        return time.process_time() - start, longest


def workbook(rows, padding=b""):
    """Save the rows as xlsx, with `padding` as further XML below them."""
    book, plain, padded = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(plain)
    with zipfile.ZipFile(plain) as old, zipfile.ZipFile(padded, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", padding + b"</sheetData>"))
    return "field.xlsx", padded.getvalue()


def calculators(part):
    """Yield each case: its title, the command, words of the right answer, and the options."""

    def sized(limit):
        return limit // part

    def padded(xml):
        return {"file": workbook([["name", "chips"], ["Al", 5], ["Bea", 3]], xml), "prizes": "7 3"}

    stacks = " ".join(str(1000 + n) for n in range(sized(LONGEST_OPTION) // 5))
    prizes = " ".join(str(9000 - n) for n in range(sized(180)))
    rows = [["name", "chips"], *([f"P{n}", c] for n, c in enumerate(field(sized(5000), 0)[0]))]
    sheet = ("field.csv", field_sheet(sized(5000), sized(750)))
    yield "6,000 characters", "icm", "ICM for", {"stacks": stacks, "prizes": prizes}
    yield "5,000 players, CSV", "icmfile", "ICM for", {"file": sheet}
    yield "5,000 players, xlsx", "icmfile", "ICM for", {"file": workbook(rows), "prizes": prizes}
    yield "49,990 empty rows", "icmfile", "ICM for", padded(b"<row/>" * sized(49_990))
    yield "900,000 empty rows", "icmfile", "50,000 rows", padded(b"<row/>" * sized(900_000))
    for cells, expected in ((16_384, "ICM for"), (900_000, "16,384 cells")):
        row = b"<row>" + b"<c/>" * sized(cells) + b"</row>"
        yield f"a row of {cells:,} cells", "icmfile", expected, padded(row)
    yield "5,000 places", "payouts", "Payouts", {"pool": "10000000", "places": sized(5000)}
    spot = {"you": "5000", "villain": "4000", "others": stacks, "prizes": prizes}
    yield "6,000 characters", "riskpremium", "Calling an all-in", spot
    table = " ".join(stacks.split()[: max(3, sized(10))])
    yield "10 players", "bubble", "embeds", {"stacks": table, "prizes": "70 30"}
    night = {"players": sized(5000), "chips": "10k", "hours": str(24 / part)}
    yield "5,000 players, 24 hours", "blinds", "Use for this", night
    others = " ".join(stacks.split()[: sized(200)])
    table = {"stacks": "2k 3k 4k", "blinds": "100/200", "prizes": "50 30 20", "others": others}
    yield "200 others", "shove", "Push or fold", table
    yield (
        "6,000 characters",
        "equity",
        "Equity",
        {"hands": " vs ".join(["QQ, AKs, " * sized(220)] * 3)},
    )
    for name in ("potodds", "outs", "mdf", "pressure", "sidepots"):  # nothing in these grows
        yield "its example", name, "title", CALCULATORS[name].example


def night(part):
    """Yield the cases of one night, in order: 500 players, at 250 tables for most of it."""
    players = 500 // part
    tables = players // 2
    names = [f"P{n:03}" for n in range(players)]
    spread = "player,table\n" + "\n".join(f"{p},{n // 2 + 1}" for n, p in enumerate(names))
    crowded = "player,table,seat\n" + "\n".join(
        f"{p},{n // 12 + 1},{n % 12 + 1}" if n < tables else f"{p},{n - tables + 22 // part},1"
        for n, p in enumerate(names[: players - 22 // part])
    )
    wrong = "player,table\n" + "\n".join(f"{name},999" for name in names)
    rules = {"name": "Big", "buy_in": "20", "rebuy": "20", "addon": "10", "reentry": True}
    yield "", "tourney create", "Sign-up", rules | {"seats": 2, "mover": "random"}
    yield "500 names", "tourney add", "P0", {"players": ", ".join(names)}
    yield "", "tourney remove", "P000", {"player": "P000"}
    yield "", "tourney join", "Dana", {}
    yield "", "tourney leave", "Dana", {}
    yield "before the start", "tourney roster", "taken", {"file": ("a.csv", spread.encode())}
    yield "", "tourney start", "starts", {}
    yield "500 faulty rows", "tourney roster", "problem", {"file": ("c.csv", wrong.encode())}
    yield "", "table redraw", "redrawn", {}
    yield "a redraw", "undo", "Und", {}
    yield "12 seats", "tourney edit", "Changed", {"seats": 12}
    yield "uneven tables", "tourney roster", "taken", {"file": ("b.csv", crowded.encode())}
    yield "", "table balance", "Balancing", {}
    yield "", "table move", "P001", {"player": "P001", "table": tables - 1}
    yield "", "table edit", "has 8 seats", {"table": 1, "seats": 8}
    yield "", "table break", "breaks", {}
    yield "", "rebuy", "P002", {"player": "P002"}
    yield "", "addon", "P002", {"player": "P002"}
    yield "", "bust", "is out", {"player": "P003"}
    yield "", "reenter", "P003", {"player": "P003"}
    yield "", "tourney fix", "P004", {"player": "P004", "rebuys": 2}
    yield "", "seats", "able", {}
    yield "", "tourney status", "content", {}
    yield "", "tourney log", "P004", {}
    yield "", "tourney export", ".csv", {}
    yield "250 tables collapse", "tourney close", "breaks", {}
    yield "the collapse", "undo", "Und", {}
    yield "again", "tourney close", "breaks", {}
    yield "3 seats", "tourney edit", "Changed", {"seats": 3}
    yield "most of the field", "bust", "out", {"player": "P005", "also": ", ".join(names[6:])}
    yield "the bust", "undo", "Und", {}
    yield "", "tourney cancel", "Cancel", {}


def cash(part):
    """Yield the cases of cash games: a full file of past ones, and then a full live one."""
    games, names = 1000 // part, [f"P{n:02}" for n in range(60 // part)]
    rows = [
        f"{date(2020, 1, 1) + timedelta(game)},Guest{(game + n) % 50}x,20,{20 + (-1) ** n * 5}"
        for game in range(games)
        for n in range(20)
    ]
    file = ("cash.csv", "\n".join(["date,player,buy_in,cash_out", *rows]).encode())
    yield "1,000 games of 20", "cash record", f"{games:,} ", {"file": file}
    yield "the same again", "cash record", "already", {"file": file}
    yield "", "cash standings", f"after {games:,} games", {}
    yield "", "cash export", f"{games:,} cash games", {}
    yield "", "cash start", "Side", {"name": "Side", "buy_in": "20"}
    for name in names[:-1]:
        yield "as it fills", "cash in", name, {"player": name}
    yield "the 60th player", "cash in", names[-1], {"player": names[-1]}
    for name in names[:-1]:
        yield "as it empties", "cash out", name, {"player": name, "amount": "20"}
    yield "the 60th player", "cash out", names[-1], {"player": names[-1], "amount": "20"}
    yield "60 players", "cash end", "Settle", {}


async def measure_all(driver):
    """Return each case's measurements, by the part of its limit at which it ran."""
    results = defaultdict(lambda: defaultdict(list))
    for part in (10, 1):
        others = [] if "--cash" in sys.argv else [*calculators(part), *night(part)]
        cases = [*others, *cash(part)]
        for _ in range(RUNS):
            server = next(driver.wire.ids)
            driver.wire.join(server)
            for title, command, expected, options in cases:
                measured = await driver.measure(server, command, expected, options)
                results[f"/{command} {title}"][part].append(measured)
    return results


def report(results):
    print(f"{'The least of ' + str(RUNS) + ' runs, in ms':<40}   tenth   limit  ratio  block")
    ratios, blocks = [], []
    for title, runs in results.items():
        tenth, whole = (min(cost for cost, _ in runs[part]) for part in (10, 1))
        ratios.append(whole / tenth)
        blocks.append(1e3 * min(block for _, block in runs[1]))
        print(f"{title:<40} {1e3 * tenth:7.0f} {1e3 * whole:7.0f}", end="")
        print(f" {ratios[-1]:6.1f} {blocks[-1]:6.0f}")
    target("Worst ratio", max(ratios), 15)
    target("Longest block in ms", max(blocks), 100)


async def main():
    tune_interpreter()
    with tempfile.TemporaryDirectory() as folder:
        async with wired_bot(Settings(data_dir=Path(folder))) as wire:
            driver = Driver(wire)
            with (
                patch.object(AsyncWebhookAdapter, "request", driver.answer),
                patch.object(wire.bot.http, "request", driver.answer),
                patch.object(wire.bot.http, "get_from_cdn", driver.download),
            ):
                if "--awkward" not in sys.argv:
                    report(await measure_all(driver))
            if "--cash" not in sys.argv:
                await awkward.report(wire)


if __name__ == "__main__":
    asyncio.run(main())
