"""The way from /poker to cash games."""

from dataclasses import dataclass

from bot.cash.store import games, played
from bot.cash.views.presses import CashMenu
from bot.home.visit import Section, Visit
from bot.reports.press import OpenForm, Press, Run
from bot.reports.report import Report
from bot.store.files import Db
from bot.words import count


@dataclass(frozen=True)
class ShowCash(Press):
    """Show what this member may do with cash games."""

    verb = "cash-games"


async def section(db: Db, visit: Visit) -> Section:
    lines, buttons = [], []
    game = await games.in_channel(db, visit.channel)
    if game and game.status == "live":
        lines.append(f"{game.title} is on: {count(len(game.playing), 'player')}.")
        buttons.append(CashMenu(game.id).button("Cash table", "main"))
    if visit.director or await played.any_ended(db):
        buttons.append(ShowCash().button("Cash games"))
    return Section(lines, buttons)


def menu(visit: Visit) -> Report:
    running = [
        OpenForm("cash-start").button("Start", "main"),
        OpenForm("cash-night").button("Schedule"),
        OpenForm("cash-record").button("Record"),
    ]
    reading = [
        Run("cash standings").button("Standings"),
        Run("cash export").button("Export"),
        Run("poker").button("Back"),
    ]
    return Report(lead="Cash games", controls=[running, reading] if visit.director else [reading])
