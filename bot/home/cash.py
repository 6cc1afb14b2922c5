"""The way from /poker to cash games."""

from dataclasses import dataclass, replace

from bot.cash.service.sheets import sheet_for
from bot.cash.store import games, played
from bot.cash.views.panel import panel
from bot.home.visit import Section, Visit
from bot.messaging.request import Request
from bot.reports.press import OpenForm, Press, Run
from bot.reports.report import Report
from bot.store.files import Db
from bot.words import count


@dataclass(frozen=True)
class ShowCash(Press):
    """Show the channel's cash game, and what else this member may do with cash games."""

    verb = "cash-games"


async def section(db: Db, visit: Visit) -> Section:
    game = await games.in_channel(db, visit.channel)
    if game and game.status == "live":
        line = f"{game.title} is on: {count(len(game.playing), 'player')}."
        return Section([line], [ShowCash().button("Cash game", "main")])
    if visit.director or await played.any_ended(db):
        return Section(buttons=[ShowCash().button("Cash games")])
    return Section()


async def menu(request: Request, visit: Visit) -> Report:
    """Put the buttons for all cash games under the panel of the channel's latest."""
    shown = Report(lead="Cash games")
    async with request.store.read(request.server) as db:
        game = await games.in_channel(db, visit.channel)
        if game and game.status != "cancelled":
            shown = panel(await sheet_for(db, game))
    running = [OpenForm("cash-night").button("Schedule"), OpenForm("cash-record").button("Record")]
    if not game or game.status != "live":
        running.insert(0, OpenForm("cash-start").button("Start", "main"))
    reading = [
        Run("cash standings").button("Standings"),
        Run("cash export").button("Export"),
        Run("poker").button("Back"),
    ]
    rows = [running, reading] if visit.director else [reading]
    return replace(shown, controls=[*shown.controls, *rows])
