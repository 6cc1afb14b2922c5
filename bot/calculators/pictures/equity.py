"""The board, and each player's cards beside a bar of their wins and ties."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.calculators.cards import chance_text
from bot.calculators.pictures.cards import CARD_HEIGHT, CARD_WIDTH, CardCanvas
from bot.reports.canvas import FAINT, FELT, GOLD, GREEN, PANEL, WIDTH, drawable
from bot.reports.report import Picture
from tourney_math.cards.deck import card_names

MOST_IN_DETAIL = 6  # Discord shrinks a taller picture, and small print with it
MARGIN, GAP = 8, 3
ROW = CARD_HEIGHT + 8
BOARD_HEIGHT = CARD_HEIGHT + 16
BAR_RIGHT = WIDTH - MARGIN


@dataclass(frozen=True)
class Contender:
    """One player's shares of the pot. `cards` is empty for a range."""

    name: str | None
    cards: Sequence[int]
    hand: str
    equity: float
    win: float
    tie: float


def equity_picture(players: Sequence[Contender], board: Sequence[int]) -> Picture:
    """Return the cards on the table, with each player's equity."""
    shares = "; ".join(
        f"{p.name or ''} {card_names(p.cards) or p.hand} {chance_text(p.equity)}".strip()
        for p in players
    )
    where = f"on {card_names(board)}" if board else "before the flop"
    return Picture(f"Equity {where}: {shares}.", lambda: _draw(players, board))


def _draw(players: Sequence[Contender], board: Sequence[int]) -> bytes:
    top = MARGIN + (BOARD_HEIGHT if board else 0)
    canvas = CardCanvas(top + ROW * len(players))
    if board:
        canvas.box((0, 0, WIDTH, BOARD_HEIGHT), FELT)
        step = CARD_WIDTH + 2 * GAP
        for at in range(5):
            left = (WIDTH - 5 * step) / 2 + GAP + at * step
            if at < len(board):
                canvas.card(left, MARGIN, board[at])
            else:
                canvas.box((left, MARGIN, left + CARD_WIDTH, MARGIN + CARD_HEIGHT), FELT, 4, GREEN)
    room = max(2, *(len(player.cards) for player in players)) * (CARD_WIDTH + GAP) - GAP
    is_crowded = len(players) > MOST_IN_DETAIL
    for at, player in enumerate(players):
        _row(canvas, top + ROW * at, room, player, f"Player {at + 1}", is_crowded)
    return canvas.png()


def _row(
    canvas: CardCanvas, top: float, room: float, player: Contender, otherwise: str, is_crowded: bool
) -> None:
    """Draw a player's hand in a space `room` wide, and their shares beside it."""
    left = room + 2 * MARGIN
    for at, card in enumerate(player.cards):
        canvas.card(MARGIN + at * (CARD_WIDTH + GAP), top, card)
    label = drawable(player.name, otherwise) if player.name else ""
    if not player.cards:
        canvas.box((MARGIN, top, MARGIN + room, top + CARD_HEIGHT), PANEL, 4, FAINT)
        middle = MARGIN + room / 2, top + CARD_HEIGHT / 2
        canvas.text(*middle, player.hand, size=15, align="middle", bold=True, room=room - 6)
    split = f"win {chance_text(player.win)}, tie {chance_text(player.tie)}"
    width = BAR_RIGHT - left
    if is_crowded or room > 2 * CARD_WIDTH + GAP:  # no space for the wins and ties in words
        canvas.text(left, top + 15, label, size=20 if is_crowded else 14, room=width - 66)
    else:
        canvas.text(left, top + 7, label, size=14, room=width - 76)
        canvas.text(left, top + (22 if label else 18), split, size=12, colour=FAINT)
    canvas.text(BAR_RIGHT, top + 15, chance_text(player.equity), size=21, align="right", bold=True)
    for share, colour in ((1, PANEL), (player.equity, GOLD), (player.win, GREEN)):
        if share:
            canvas.box((left, top + 32, left + width * share, top + CARD_HEIGHT), colour)
