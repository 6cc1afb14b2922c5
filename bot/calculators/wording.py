"""Words that the call-or-fold calculators share."""

from bot.words import number

CLOSE = 0.005  # of equity, between what a call has and what it needs


def verdict(ev: float) -> str:
    """Return "Call", "Fold" or "Break even" for the expected value of a call."""
    if ev == 0:
        return "Break even"
    return "Call" if ev > 0 else "Fold"


def is_close(ev: float, need: float, have: float) -> bool:
    return ev != 0 and abs(need - have) < CLOSE


def advice(ev: float, need: float, have: float, holder: str = "", source: str = "") -> str:
    """Say whether to call, and why. With cards, `holder` has the equity, and `source` says how.

    >>> advice(-1, 0.65, 0.567, "AQo", "against that range")
    'Fold: AQo has 56.7% against that range, and you need 65.0%.'
    >>> advice(-0.1, 0.1961, 0.1957)
    'Fold, but it is close: you need 19.61% and have 19.57%.'
    """
    choice, decimals = verdict(ev), 1
    if is_close(ev, need, have):
        choice += ", but it is close"
        decimals = next((n for n in (1, 2, 3) if f"{need:.{n}%}" != f"{have:.{n}%}"), 1)
    needed, held = f"{need:.{decimals}%}", f"{have:.{decimals}%}"
    if holder:
        return f"{choice}: {holder} has {held} {source}, and you need {needed}."
    return f"{choice}: you need {needed} and have {held}."


def signed(ev: float, currency: str = "") -> str:
    """Write an expected value with its sign.

    Decimals give way as the amount grows, so that three fit across a phone.
    """
    digits = number(abs(ev), 2 if abs(ev) < 100 else 0)
    if currency and "." in digits:
        digits = f"{abs(ev):.2f}"
    if digits == "0":
        return currency + digits
    return ("-" if ev < 0 else "+") + currency + digits


def amount(value: float, currency: str = "") -> str:
    """Write a pot or a stack, with the currency that it was typed in."""
    digits = number(value)
    return currency + (f"{value:,.2f}" if currency and "." in digits else digits)
