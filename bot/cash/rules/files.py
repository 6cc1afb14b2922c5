"""What one file of cash games may hold, whether it is read or written."""

MOST_ROWS, MOST_GAMES, MOST_NAMES = 20_000, 1_000, 1_000
