"""Prizes given as percentages, and the pool that turns them into money."""

from collections.abc import Mapping
from dataclasses import replace

from bot.parsing.lists import Prizes
from bot.parsing.numbers import currency_in, read_amount, read_money
from bot.refusal import Refusal
from bot.words import money, quoted
from tourney_math.money import apportion, check_cents

WHOLE = 100_00  # 100%, in the hundredths that `Prizes` keeps


def in_money(prizes: Prizes, pool: str | None, others: Mapping[str, str | None]) -> Prizes:
    """Return the prizes as money if there is a pool, and with any currency that was typed.

    `others` are the further amounts by option. Money among them cannot go with percentages.
    """
    if pool is not None:
        prizes = _of_pool(prizes, read_money(pool, "pool"))
    if not prizes.percent:
        return replace(prizes, currency=prizes.currency or currency_in(pool, *others.values()))
    for option, text in others.items():
        if text is not None and read_amount(text, option).unit == "money":
            raise Refusal(
                f"{quoted(text)} in {option} is money, but the prizes are percentages. "
                "Give the pool too.",
                f"pool: {currency_in(text)}1,000",
            )
    return prizes


def _of_pool(prizes: Prizes, pool: int) -> Prizes:
    check_cents(pool, "The prize pool", positive=True)
    total = sum(prizes.cents)
    if not prizes.percent and (prizes.currency or total != WHOLE):
        if total == pool:
            return prizes
        raise Refusal(
            f"The prizes are amounts that add up to {money(total, prizes.currency)}, which is not "
            "the pool. Leave the pool out, or give the prizes as percentages.",
            "prizes: 50% 30% 20%",
        )
    if abs(total - WHOLE) <= len(prizes.cents) / 2:
        total = WHOLE  # 33.33% three times is all of it
    if total > WHOLE:
        raise Refusal(f"The prizes add up to {money(total)}% of the pool.", "prizes: 50% 30% 20%")
    if not (to_win := (pool * total + WHOLE // 2) // WHOLE):
        raise Refusal("Those prizes come to less than a cent of that pool.", "pool: 1,000")
    return replace(prizes, cents=apportion(to_win, prizes.cents), percent=False)
