"""Does any league or player command stall the bot? Each runs at its limit and at a tenth of it."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path

import discord

from benchmarks.stalls import compare, measure
from benchmarks.wire import TO_SAVE, wired_bot
from bot.chat.connection import tune_interpreter
from bot.league.rules.season import MAX_ROWS
from bot.settings import Settings

TEN_YEARS = 520  # weekly nights
FIELD = 20


class Trial:
    """One server, and the costs of what is done in it."""

    def __init__(self, wire, costs, title):
        self.wire, self.costs, self.title = wire, costs, title
        self.server = next(wire.ids)
        wire.join(self.server)

    async def run(self, expected, command, **options):
        return await self._check(expected, self.wire.enter(self.server, command, **options))

    async def time(self, label, expected, command, **options):
        return await self._time(label, self.run(expected, command, **options))

    async def time_import(self, label, expected, file):
        """Measure the review and its Save apart, since each reads the whole file."""
        asking = self.wire.ask(self.server, "league import", file=file)
        shown = await self._time(f"{label}, review", asking)
        saving = self.wire.tap(self.server, shown, *TO_SAVE)
        return await self._time(f"{label}, Save", self._check(expected, saving))

    async def time_undo(self, label, imported):
        undoing = self.wire.tap(self.server, imported, "Undo")
        await self._time(label, self._check("Undone", undoing))

    async def open_night(self, names):
        await self.run("Friday", "tourney create", name="Friday")
        await self.run("", "tourney add", players=", ".join(names))
        await self.run("", "tourney start")

    async def _time(self, label, work):
        task = asyncio.ensure_future(work)
        self.costs[f"{self.title}: {label}"] = await measure(task)
        return task.result()

    async def _check(self, expected, work):
        answer = await work
        assert expected in answer, answer
        return answer


def sheet(header, rows):
    return "\n".join([header, *rows]).encode()


async def read_history(trial, player):
    await trial.time("all seasons, by net", "by net", "league standings", season="all", sort="net")
    await trial.time("records", "League records", "league records")
    await trial.time("career", "Career", "league player", player=player)
    await trial.time("all history", "All seasons", "league history", season="all")
    await trial.time("all export", "standings.csv", "league export", season="all")


async def many_nights(trial, share):
    """One date has all the nights, and each has one row."""
    rows = [f"2020-01-01,N{n},P{n % 50},{n + 1}" for n in range(MAX_ROWS // share)]
    file = sheet("date,tournament,player,place", rows)
    await trial.run("started", "league start", name="S", points="top-third")
    imported = await trial.time_import("import", "Imported", file)
    await trial.time_import("import again", "Nothing new", file)
    await trial.time_import("import renamed", "Nothing new", file.replace(b",N", b",M"))
    await trial.time("night picker", "N19", "league night", night="n19", typing="night")
    await trial.time("night", "N19", "league night", night="N19")
    await trial.time("history", "history", "league history")
    await trial.time("standings", "standings", "league standings")
    await read_history(trial, "P7")
    await trial.time("remove night", "removed", "league night", night="N19", remove=True)
    await trial.time_undo("undo import", imported)


async def one_tie(trial, share):
    """One night has all the players, tied, and each spent another amount."""
    rows = [f"2020-01-01,P{n}x,1,20,{20 + n}" for n in range(MAX_ROWS // share)]
    file = sheet("date,player,place,buy_in,spent", rows)
    await trial.run("started", "league start", name="S", points="dr-neau")
    await trial.time_import("import", "Imported", file)
    await trial.run("Friday", "tourney create", name="Friday")
    await trial.time("join", "Dana", "tourney join")
    await trial.time("add", "Al", "tourney add", players="Al")
    await trial.run("", "tourney start")
    await trial.time("finish a night", "is out", "bust", player="Al")
    await trial.time("standings", "standings", "league standings")
    await trial.time("player", "P7x in S", "league player", player="P7x")
    await trial.time("night", "counts toward", "league night", night="2020-01-01", counts=True)
    await trial.time("export", "standings.csv", "league export")
    await read_history(trial, "P7x")
    await trial.time("player picker", "P7x", "player merge", player="P7x", typing="player")
    await trial.time("rename", "now called", "player rename", player="P8x", name="Bea")
    await trial.time("merge", "Undo", "player merge", player="P7x", into="Al")
    await trial.time("split", "two players", "player split", player="Al")
    await trial.time("forget", "erased", "player forget", player="P9x")
    await trial.time("edit", "Changed", "league edit", points="sqrt(spent) / place")
    await trial.time("end, with a formula", "final standings", "league end")


async def ten_years(trial, share):
    """The bot has run a night each week."""
    await trial.run("started", "league start", name="S")
    names = [f"G{n}x" for n in range(FIELD)]
    await trial.open_night(names)
    for name in names[1:]:
        await trial.run("is out", "bust", player=name)
    path = trial.wire.bot.store.path(trial.server)
    await trial.wire.settle()
    await asyncio.to_thread(repeat_night, path, TEN_YEARS // share)
    before = path.stat().st_size
    await read_history(trial, "G7x")
    await trial.time("create, dropping snapshots", "Friday", "tourney create", name="Friday")
    print(
        f"{TEN_YEARS // share} nights: {before / 1e6:.1f} MB, then {path.stat().st_size / 1e6:.1f}"
    )
    await trial.time("join", "Dana", "tourney join")
    await trial.time("add", "Al", "tourney add", players="Al")
    await trial.time("merge", "Undo", "player merge", player="G7x", into="Al")
    await trial.time("split", "two players", "player split", player="Al")
    rows = [f"2010-01-01,P{n},{n + 1}" for n in range(1000 // share)]
    file = sheet("date,player,place", rows)
    imported = await trial.time_import("import", "Imported", file)
    await trial.time_undo("undo import", imported)


def repeat_night(path, nights):
    """Copy a file's one night into earlier weeks, since playing them all would take minutes."""
    with closing(sqlite3.connect(path)) as db, db:
        for night in range(2, nights + 1):
            day = date.today() - timedelta(weeks=night)
            copy_rows(db, "tournaments", "id", {"id": night})
            copy_rows(db, "log", "tournament", {"id": None, "tournament": night, "at": str(day)})
            for table in ("entries", "knockouts", "snapshots"):
                copy_rows(db, table, "tournament", {"tournament": night})
            copy_rows(db, "games", "id", {"id": night, "tournament": night, "date": str(day)})
            copy_rows(db, "results", "game", {"game": night})


def copy_rows(db, table, key, changes):
    """Copy the rows whose `key` is 1, with some columns changed."""
    columns = [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]
    values = ", ".join(f":{name}" if name in changes else f'"{name}"' for name in columns)
    db.execute(f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = 1", changes)


async def main():
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    tune_interpreter()
    cases = {"Nights": many_nights, "Tie": one_tie, "Ten years": ten_years}
    costs = {10: {}, 1: {}}
    with tempfile.TemporaryDirectory() as folder:
        async with wired_bot(Settings(data_dir=Path(folder))) as wire:
            await one_tie(Trial(wire, {}, "Warm-up"), 100)
            for title, case in cases.items():
                for share, own in costs.items():
                    await case(Trial(wire, own, title), share)
            await wire.settle()
    compare(costs[10], costs[1])


if __name__ == "__main__":
    asyncio.run(main())
