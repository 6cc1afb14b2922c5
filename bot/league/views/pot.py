"""The season pot in words."""

from bot.league.rules.pot import HoldBack
from bot.words import money, number


def hold_back_rule(hold_back: HoldBack, currency: str) -> str:
    """Say what each night keeps for the final."""
    part = f"{number(hold_back.percent, 9)}% of its pool"
    if hold_back.cents:
        part = f"{money(hold_back.cents, currency)} of each buy-in"
    return f"Each night that counts holds back {part} for the season pot."
