"""/cash: the group, and playing a live game."""

from functools import partial
from typing import Annotated

from discord import app_commands

from bot.cash.buttons import answer, ask_for_cash_outs
from bot.cash.rules import play, typed
from bot.cash.rules.sheet import Sheet
from bot.cash.service import playing, sheets
from bot.messaging.asking import begin, request_of
from bot.messaging.command_forms import Box, CommandForm
from bot.messaging.forms import MOST_CHOICES, Pairs
from bot.messaging.options import command
from bot.messaging.replies import Interaction
from bot.messaging.request import Request
from bot.messaging.suggestions import in_a_list, suggesting
from bot.messaging.uploads import mentioned
from bot.parsing.numbers import read_money
from bot.parsing.text import MENTION, name_key, read_title
from bot.players.commands import suggestions
from bot.players.service.setup import check_director
from bot.refusal import Refusal
from bot.review.buttons import reviewing
from bot.review.draft import Draft
from bot.words import plain_money

group = app_commands.Group(name="cash", description="Cash games")

_FOR_OTHERS = "buy in for someone else"


async def _at_the_table(interaction: Interaction) -> Pairs:
    sheet = await sheets.look(request_of(interaction))
    return list(suggestions.name_pairs(sheet.players.values(), sheet.game.playing))


@command(group)
async def start(
    interaction: Interaction,
    name: Annotated[str | None, "What to call it"] = None,
    buy_in: Annotated[str | None, "The usual buy-in, which then takes one tap: 20"] = None,
    stakes: Annotated[str | None, "The blinds, to show on the panel: 0.10/0.20"] = None,
) -> None:
    """Open a cash game, with a panel"""
    request = await begin(interaction)
    cents = None if buy_in is None else read_money(buy_in, "buy_in")
    title, blinds = (read_title(text) if text else "" for text in (name, stakes))
    await answer(interaction, await playing.start(request, title, cents, blinds))


@command(group, "in")
async def buy_in(
    interaction: Interaction,
    player: Annotated[
        str | None, "Who, if not you. Or several: Al, Bea 40", in_a_list(suggestions.players)
    ] = None,
    amount: Annotated[str | None, "How much, if not the usual"] = None,
) -> None:
    """Buy in, or buy more chips"""
    request = await begin(interaction)
    cents = None if amount is None else read_money(amount, "amount")

    def own(sheet: Sheet) -> None:
        play.require_live(sheet.game)
        play.buy_in(sheet, [(sheet.me, playing.usual(sheet.game) if cents is None else cents)])

    async def attempt(asked: Interaction, draft: Draft) -> None:
        text = player or ""
        nicknames = await mentioned(asked, [found[0] for found in MENTION.finditer(text)])
        change = await playing.buy_in_for(request_of(asked), draft, text, cents, nicknames)
        await answer(asked, change)

    if player is None or _is_oneself(await sheets.look(request), request, player):
        await answer(interaction, await playing.act(request, own))
    else:
        await reviewing(interaction, _FOR_OTHERS, attempt)


def _is_oneself(sheet: Sheet, request: Request, name: str) -> bool:
    """Say whether a player has named themselves. A director's names go through the door."""
    known_as = sheet.names[sheet.me] if sheet.me else request.nickname
    own = ("me", f"<@{request.account}>", name_key(known_as))
    return not sheet.director and name_key(name) in own


@command(group, "out")
async def cash_out(
    interaction: Interaction,
    amount: Annotated[str, "What their chips are worth; 0 for none"],
    player: Annotated[str | None, "Who, if not you", suggesting(_at_the_table)] = None,
) -> None:
    """Cash out and leave the table"""

    def leave(sheet: Sheet) -> None:
        who = sheet.me if player is None else typed.player_in(sheet, player)
        play.cash_out(sheet, who, read_money(amount, "amount"))

    await answer(interaction, await playing.act(await begin(interaction), leave))


@command(group)
async def end(interaction: Interaction) -> None:
    """Take the last cash-outs, and post the results"""
    await ask_for_cash_outs(interaction, request_of(interaction).target)


async def _last_time(interaction: Interaction) -> dict[str, str]:
    try:
        game = (await sheets.look(request_of(interaction))).game
    except Refusal:
        return {}
    return {"buy_in": plain_money(game.buy_in) if game.buy_in else "", "stakes": game.stakes}


async def _is_live(request: Request) -> None:
    play.require_live((await sheets.look(request)).game)


async def _is_playing(request: Request) -> None:
    sheet = await sheets.look(request)
    play.require_live(sheet.game)
    if sheet.me not in sheet.game.playing:
        raise Refusal("You are not at the table.")


async def _to_choose_from(interaction: Interaction) -> Pairs:
    """List those at the table. If a list cannot hold them all, the name is typed."""
    pairs = await _at_the_table(interaction)
    return pairs if len(pairs) <= MOST_CHOICES else []


_CHIPS = Box("amount", "Chips are worth", "35.50")
FORMS = [
    CommandForm(
        "cash-start",
        "Cash game",
        "cash start",
        [
            Box("buy_in", "Usual buy-in", "20"),
            Box("stakes", "Stakes", "0.10/0.20"),
            Box("name", "Name", "Cash game"),
        ],
        check=partial(check_director, to="start a cash game"),
        present=_last_time,
    ),
    CommandForm(
        "cash-own-in", "Buy in", "cash in", [Box("amount", "Amount", "40", required=True)], _is_live
    ),
    CommandForm("cash-own-out", "Cash out", "cash out", [_CHIPS], _is_playing),
    CommandForm(
        "cash-in",
        "Buy in for others",
        "cash in",
        [
            Box("player", "Who", "Al, Bea 40", long=True, required=True),
            Box("amount", "Amount each, if not the usual", "40"),
        ],
        partial(check_director, to=_FOR_OTHERS),
    ),
    CommandForm(
        "cash-out",
        "Cash someone out",
        "cash out",
        [Box("player", "Who", "Name", required=True, choices=_to_choose_from), _CHIPS],
        partial(check_director, to="cash out someone else"),
    ),
]
