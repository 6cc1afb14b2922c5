"""Words that the call-or-fold calculators share."""

from bot.words import number


def verdict(ev: float) -> str:
    """Return "Call", "Fold" or "Break even" for the expected value of a call."""
    return "Call" if ev > 0 else "Fold" if ev < 0 else "Break even"


def signed(ev: float) -> str:
    """Write an expected value with its sign.

    Decimals give way as the amount grows, so that three fit across a phone.
    """
    text = number(ev, 2 if abs(ev) < 100 else 0)
    return text if text.startswith("-") or text == "0" else f"+{text}"
