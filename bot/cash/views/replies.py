"""What a live cash game says privately: receipts, and the director's screens."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.cash.rules.game import Entry
from bot.cash.rules.results import remedies, results
from bot.cash.rules.sheet import Sheet
from bot.cash.views import presses
from bot.cash.views.panel import BORNE, KIND, figures, headline
from bot.ledger.rules.book import Book
from bot.ledger.views.presses import Assume, Settle, ShowCashbox
from bot.reports.press import OpenForm, menu_of
from bot.reports.report import Block, Button, Controls, Report, TextTable, in_rows
from bot.words import listed_first, money

LABELS = {
    "winners": "Spread over winners",
    "everyone": "Spread over everyone",
    "box": "Leave to the box",
}


def last_step(sheet: Sheet) -> str:
    """Say what the latest step did."""
    game, step = sheet.game, sheet.game.steps[-1]
    if game.status == "cancelled":
        return f"{game.title} is cancelled"
    if step.status == "live" and game.status == "ended":
        return f"{game.title} ends"
    return step_said(sheet, step.number)


def step_said(sheet: Sheet, number: int) -> str:
    """Say which entries a step added or struck, or else what it did about the difference."""
    game, names = sheet.game, sheet.names
    added = [entry for entry in game.entries if entry.step == number]
    if struck := [entry for entry in game.entries if entry.struck == number]:
        whose = listed_first(list(dict.fromkeys(names[entry.player] for entry in struck)), 8)
        now = f"now {_amounts(sheet, added)}" if added else "removed"
        return f"{whose}: {_amounts(sheet, struck)} is {now}"
    if not added:
        return f"The difference is {BORNE[game.remedy or 'box']}"
    does = {"in": "buys in for", "out": "cashes out"}
    return listed_first(
        [f"{names[e.player]} {does[e.kind]} {sheet.money(e.cents)}" for e in added], 8
    )


def _amounts(sheet: Sheet, entries: Sequence[Entry]) -> str:
    return listed_first([f"{sheet.money(entry.cents)} {entry.kind}" for entry in entries], 8)


def receipt(sheet: Sheet, book: Book | None) -> Report:
    """Say what was just done, with Undo and whatever must come next."""
    game = sheet.game
    undo = presses.Undo(game.id, game.step).button("Undo")
    lead = f"{last_step(sheet)}."
    if game.status == "ended" and not game.finished:
        asked = off_count(sheet)
        just_ended = game.steps[-1].status == "live"
        return asked if just_ended else replace(asked, lead=f"{lead} {asked.lead}")
    if game.finished:
        row = [Settle(KIND, game.id).button("Settle", "main"), undo]
        if not book or book.payments:
            return Report(lead=lead, controls=[row])
        on_credit = book.on_credit
        footing = "nobody has paid yet" if on_credit else "the buy-ins are in the cash box"
        other = Assume(KIND, game.id, "all" if on_credit else "none")
        row.insert(1, other.button("Everyone paid in" if on_credit else "We played on credit"))
        return Report(lead=lead, blocks=[f"Settle takes it that {footing}."], controls=[row])
    added = [entry for entry in game.entries if entry.step == game.step]
    if len(added) == 1:
        total = results(game)[added[0].player]
        if added[0].kind == "out":
            lead += f" Net: {sheet.signed(total.net)}."
        elif total.buy_in != added[0].cents:
            lead += f" In for {sheet.money(total.buy_in)} in all."
    manage = (
        [presses.Manage(game.id).button("Manage")]
        if sheet.director and game.status == "live"
        else []
    )
    return Report(lead=lead, controls=[[undo, *manage]])


def started(sheet: Sheet) -> Report:
    add = OpenForm("cash-in", sheet.game.id).button("Buy in for others")
    return Report(lead=f"{sheet.game.title} is open.", controls=[[add, cancel(sheet)]])


def still_going(sheet: Sheet) -> Report:
    """Answer a director who starts a game where one is live."""
    lead = f"{sheet.game.title} is still going, so I brought its panel down."
    row = [presses.End(sheet.game.id).button("End", "stop"), cancel(sheet)]
    return Report(lead=lead, blocks=["To start another, end it first."], controls=[row])


def again(sheet: Sheet) -> Report:
    """Ask a player who has tapped twice whether they meant it."""
    own = sheet.game.of(sheet.me, "in")
    button = presses.BuyIn(sheet.game.id, len(own)).button("Buy in again")
    return Report(
        lead=f"You have just bought in for {sheet.money(own[-1].cents)}.", controls=[[button]]
    )


def newcomers(sheet: Sheet, new: Collection[int]) -> Report:
    """Show buy-ins for review."""
    game, names = sheet.game, sheet.names
    added = [entry for entry in game.entries if entry.step == game.step]
    rows = [[names[e.player], money(e.cents), "new" * (e.player in new)] for e in added]
    lead = f"{sheet.money(sum(entry.cents for entry in added))} in buy-ins."
    return Report(game.title, lead, [TextTable(["Player", "In", ""], rows)])


def manage(sheet: Sheet) -> Report:
    """Show what a director can do now."""
    game = sheet.game
    if game.status != "live":
        return off_count(sheet) if game.status == "ended" and not game.finished else whose(sheet)
    controls: list[Controls] = []
    if game.buy_in:
        had = {player: len(game.of(player, "in")) for player in game.players}
        each = [presses.BuyInFor(game.id, p, had[p]).button(name) for p, name in _by_name(sheet)]
        controls += _menus(f"Buy in {sheet.money(game.buy_in)} for", each)
    row = [OpenForm("cash-in", game.id).button("Buy in for others")]
    if game.playing:
        row.append(OpenForm("cash-out", game.id).button("Cash someone out"))
    more = [*_undo(sheet), presses.End(game.id).button("End", "stop"), cancel(sheet)]
    if game.players:
        row.append(ShowCashbox(KIND, game.id).button("Cash box"))
        more.insert(0, presses.Correct(game.id).button("Correct"))
    controls += [row, more]
    notes = [f"Last: {last_step(sheet)}."] if game.steps else []
    return Report(game.title, headline(sheet), notes=notes, controls=controls)


def off_count(sheet: Sheet) -> Report:
    """Name the difference, and show each player's net under each way of bearing it."""
    game, names = sheet.game, sheet.names
    ways = remedies(game)
    spread = [way for way in ways if way != "box"]
    nets = [results(replace(game, remedy=way)) for way in spread]
    rows = [[names[p], *("+" * (n[p].net > 0) + money(n[p].net) for n in nets)] for p in nets[0]]
    header = ["Player", *("Winners" if way == "winners" else "All" for way in spread)]
    blocks: list[Block] = [
        figures(sheet),
        "Each net, if that is spread:",
        TextTable(header, rows),
    ]
    controls = [
        [presses.Correct(game.id).button("Correct a figure", "main"), *_undo(sheet)],
        [presses.Resolve(game.id, game.step, way).button(LABELS[way]) for way in ways],
    ]
    return Report(game.title, headline(sheet), blocks, controls=controls)


def whose(sheet: Sheet) -> Report:
    """Ask whose figures to correct."""
    game = sheet.game
    each = [presses.Correct(game.id, player).button(name) for player, name in _by_name(sheet)]
    row = [OpenForm("cash-in", game.id).button("Add a player"), *_undo(sheet)]
    if game.status == "ended":
        row.append(cancel(sheet))
    blocks = [figures(sheet)] if each else []
    return Report(
        game.title, "Whose figures are wrong?", blocks, controls=[*_menus("Correct", each), row]
    )


def cancel(sheet: Sheet) -> Button:
    return presses.Cancel(sheet.game.id, sheet.game.step).button("Cancel game")


def _undo(sheet: Sheet) -> list[Button]:
    return [presses.Undo(sheet.game.id, s.number).button("Undo") for s in sheet.game.steps[-1:]]


def _by_name(sheet: Sheet) -> list[tuple[int, str]]:
    names = sheet.names
    return sorted(((p, names[p]) for p in sheet.game.players), key=lambda each: each[1].casefold())


def _menus(prompt: str, buttons: Sequence[Button]) -> list[Controls]:
    pages = in_rows(buttons, 25)
    return [
        menu_of(f"{prompt}…" if len(pages) == 1 else f"{prompt}… ({number})", page)
        for number, page in enumerate(pages, 1)
    ]
