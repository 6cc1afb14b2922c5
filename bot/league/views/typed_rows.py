"""What the reviews of a typed night and of typed points have in common."""

from bot.words import number


def before_and_after(before: float, after: float, *, new: bool) -> str:
    """Show what becomes of a season total, marking a player whom the server does not know."""
    return f"{'new' if new else number(before)} → {number(after)}"
