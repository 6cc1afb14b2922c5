"""Can one message stop every server? Part of `limits`.

Short patterns, repeated, go to every text option and into files, and small files expand as far as
they can under a cap on memory. A regex keeps the interpreter's lock even on a thread, so a block
here is the CPU time of all threads between two turns of the loop.
"""

import resource
from functools import partial

from discord import AppCommandOptionType, app_commands

from benchmarks.common import target
from benchmarks.stalls import MOST_BLOCK, measure
from bot.calculators.catalogue import CALCULATORS
from bot.parsing.grids import MAX_CELL_TEXT
from bot.parsing.hands import MAX_HAND
from bot.parsing.tokens import MAX_TEXT
from tests.parsing.awkward_files import names_grid, shared_text_workbook

LONGEST_OPTION = 6000  # Discord's limit, in characters
MEMORY_CAP = 500 * 2**20
PATTERNS = ["a ", "a", "1", "1.", "1 ", "1,", "1/", "a:", "a,", " ", "-", "(", '"', "Ah"]
NEEDED = {"player": "Al", "players": "Di", "name": "Friday", "when": "tomorrow 7pm"}
NEEDED |= {"order": "Al, Bea", "points": "5", "file": b"date,player,place\n2020-01-01,Al,1"}
READERS = {"icmfile": {"prizes": "7 3"}, "league import": {}, "tourney roster": {}}


def repeated(pattern, length):
    """Repeat a pattern between a start that could be read and an end that cannot."""
    return "a " + pattern * ((length - 4) // len(pattern)) + "x!"


async def new_server(wire, command):
    """Return a server with a season and a night under way, unless the command starts one."""
    wire.join(server := next(wire.ids))
    if command != "league start":
        await wire.ask(server, "league start", name="S")
    if command != "tourney create":
        await wire.ask(server, "tourney create", name="Friday")
        await wire.enter(server, "tourney add", players="Al, Bea, Cy")
        await wire.ask(server, "tourney start")
    await wire.settle()
    return server


def texts(bot):
    """Yield each text option's cases: a title, the command, its options and words of the answer."""
    for command in bot.tree.walk_commands():
        if isinstance(command, app_commands.Group):
            continue
        if any(p.required and p.type is AppCommandOptionType.user for p in command.parameters):
            continue  # the wire has no members to choose from
        name = command.qualified_name
        usual = {
            p.name: NEEDED.get(p.name, "1" if p.type is AppCommandOptionType.string else 1)
            for p in command.parameters
            if p.required
        }
        if name in CALCULATORS:
            usual |= {k: v for k, v in CALCULATORS[name].example.items() if k != "file"}
        if name == "icmfile":
            usual["file"] = b"name,chips\nAl,5\nBea,3"
        for option in command.parameters:
            if option.type is not AppCommandOptionType.string or option.choices:
                continue
            lengths = {option.max_value or LONGEST_OPTION}
            if option.name in ("hand", "hands", "against"):
                lengths.add(MAX_HAND)
            for pattern in PATTERNS:
                for length in lengths:
                    options = usual | {option.name: repeated(pattern, length)}
                    yield f"{option.name}: {pattern!r}", name, options, ""


def files():
    """Yield the cases of files, as `texts` does."""
    long_cell = f"{MAX_CELL_TEXT:,} characters"
    refused = {
        "a 30 KB cell": (names_grid(repeated("1.", 30_000)), long_cell),
        "one long text in 2,000 cells": (shared_text_workbook("a" * 32_700), long_cell),
        "the same, with an emoji": (shared_text_workbook("a" * 32_699 + "🂡"), long_cell),
        "one sheet, 120 times": (shared_text_workbook("Al", listed=120), "more than once"),
        "2 MB of commas": (b"," * 2**21, "16,384 cells"),
        "a 2 MB row of commas": (b"name,chips\n" + b"," * 2_000_000, "16,384 cells"),
    }
    for command, usual in READERS.items():
        for title, (file, cause) in refused.items():
            yield title, command, usual | {"file": file}, cause
        for pattern in ("1,", " "):
            file = repeated(pattern, MAX_TEXT).encode()
            yield f"the longest line of {pattern!r}", command, usual | {"file": file}, ""
        for pattern in PATTERNS:
            cell = repeated(pattern, MAX_CELL_TEXT)
            quoted = '"' + cell.replace('"', '""') + '"'
            shapes = {
                "a cell": names_grid(quoted),
                "rows": f"date,player,place,chips\n{quoted},{quoted},{quoted},{quoted}".encode(),
                "a workbook": shared_text_workbook(cell, rows=2, columns=2),
                "one line": repeated(pattern, MAX_TEXT // 25).encode(),
                "many lines": "\n".join([cell] * 3).encode(),
            }
            for shape, file in shapes.items():
                yield f"{shape} of {pattern!r}", command, usual | {"file": file}, ""


async def ask(wire, server, command, options, expected):
    answer = await wire.ask(server, command, **options)
    await wire.settle()
    if expected not in answer or "went wrong" in answer:
        raise RuntimeError(f"/{command} did not say {expected!r}: {answer[:400]}")


async def run(wire, heading, cases):
    """Print the cases that cost most, and return the longest block."""
    servers, costs = {}, {}
    for title, command, options, expected in cases:
        if command not in servers:
            servers[command] = await new_server(wire, command)
        work = partial(ask, wire, servers[command], command, options, expected)
        cost = await measure(work())
        if cost.block > MOST_BLOCK / 2:  # perhaps a first import, or a collection of garbage
            cost = min(cost, await measure(work()), key=lambda each: each.block)
        costs[f"/{command} {title}", len(costs)] = cost
    print(f"{f'{heading}: the worst of {len(costs):,}, in ms':<56}    CPU  block")
    by_block = sorted(costs, key=lambda case: costs[case].block)[-3:]
    by_cpu = sorted(costs, key=lambda case: costs[case].cpu)[-3:]
    named = [case for case in costs if "'" not in case[0]]
    for case in dict.fromkeys([*named, *by_cpu, *by_block]):
        print(f"{case[0]:<56} {1e3 * costs[case].cpu:6.0f} {1e3 * costs[case].block:6.0f}")
    return costs[by_block[-1]].block


async def report(wire):
    usual, most = resource.getrlimit(resource.RLIMIT_DATA)
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, most))
    blocks = [await run(wire, "Files", files())]
    # The cap also counts each thread's unused stack, and the texts keep many servers' files open.
    resource.setrlimit(resource.RLIMIT_DATA, (usual, most))
    blocks.append(await run(wire, "Texts", texts(wire.bot)))
    target("Longest block in ms, of any thread", 1e3 * max(blocks), 100)
