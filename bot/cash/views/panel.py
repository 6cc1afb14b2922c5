"""What the channel sees of a cash game: its panel, and its results."""

from bot.cash.rules.results import results
from bot.cash.rules.sheet import Sheet
from bot.cash.views import presses
from bot.ledger.views.presses import Settle
from bot.reports.press import OpenForm
from bot.reports.report import Block, Button, Report, TextTable
from bot.reports.tags import Namer
from bot.words import count, money

KIND = "cash"  # a cash game, to the ledger
BORNE = {
    "winners": "spread over the winners",
    "everyone": "spread over everyone",
    "box": "left to the box",
}


def panel(sheet: Sheet) -> Report:
    """Show who is in and for how much. A game that was played elsewhere shows its results."""
    game, name = sheet.game, sheet.names.__getitem__
    if game.finished and not game.played_here:
        return results_post(sheet, name)
    blocks = [figures(sheet)] if game.players and not game.finished else []
    notes = [f"Stakes: {game.stakes}"] if game.stakes else []
    return Report(
        game.title, headline(sheet), blocks, notes, [row] if (row := buttons(sheet)) else []
    )


def headline(sheet: Sheet) -> str:
    """Say in a line how the game stands."""
    game = sheet.game
    if game.status == "cancelled":
        return "Cancelled."
    if game.finished:
        players = count(len(game.players), "player")
        return f"Over. {players} bought in for {sheet.money(game.total('in'))}."
    if game.status == "ended":
        return f"{difference(sheet)}."
    if not game.players:
        return "Nobody has bought in yet."
    if game.difference > 0:
        return f"{len(game.playing)} playing. {difference(sheet)}."
    return f"{len(game.playing)} playing, with {sheet.money(-game.difference)} on the table."


def buttons(sheet: Sheet) -> list[Button]:
    game = sheet.game
    manage = presses.Manage(game.id)
    if game.finished:
        return [
            Settle(KIND, game.id).button("Settle", "main"),
            presses.Correct(game.id).button("Correct"),
        ]
    if game.status != "live":
        return [manage.button("Make it add up", "main")] if game.status == "ended" else []
    other = OpenForm("cash-own-in", game.id)
    buying = [other.button("Buy in", "go")]
    if game.buy_in:
        usual = presses.BuyIn(game.id).button(f"Buy in {sheet.money(game.buy_in)}", "go")
        buying = [usual, other.button("Other amount")]
    return [*buying, OpenForm("cash-own-out", game.id).button("Cash out"), manage.button("Manage")]


def difference(sheet: Sheet) -> str:
    cents = sheet.game.difference
    than = "more" if cents > 0 else "less"
    return f"The cash-outs are {sheet.money(abs(cents))} {than} than the buy-ins"


def figures(sheet: Sheet) -> TextTable:
    """List what each player has put in and taken out, those at the table first."""
    game, names, totals = sheet.game, sheet.names, results(sheet.game)
    playing = set(game.playing)
    rows = []
    for player in sorted(game.players, key=lambda player: player not in playing):
        each = totals[player]
        out = money(each.cash_out) if each.cash_out or player not in playing else ""
        state = "" if game.status != "live" or player in playing else "left"
        rows.append([names[player], money(each.buy_in), out, state])
    shown = max(column for row in rows for column, cell in enumerate(row) if cell) + 1
    return TextTable(["Player", "In", "Out", ""][:shown], [row[:shown] for row in rows])


def results_post(sheet: Sheet, name: Namer) -> Report:
    """Give each player's result, and say what was done about any difference."""
    game, totals = sheet.game, results(sheet.game)
    best, top = next(iter(totals.items()))
    alone = top.net > 0 and sum(each.net == top.net for each in totals.values()) == 1
    lead = f"{name(best)} wins the most: {sheet.money(top.net)}." if alone else ""
    rows = [
        [name(player), money(r.buy_in), money(r.cash_out), "+" * (r.net > 0) + money(r.net)]
        for player, r in totals.items()
    ]
    blocks: list[Block] = [TextTable(["Player", "In", "Out", "Net"], rows)]
    if game.difference and game.remedy:
        blocks.append(f"{difference(sheet)}. That is {BORNE[game.remedy]}.")
    return Report(f"{game.title}: results", lead, blocks, controls=[buttons(sheet)])


def withdrawn(sheet: Sheet) -> Report:
    return Report(lead=f"The results of {sheet.game.title} are withdrawn. Wait before you pay.")
