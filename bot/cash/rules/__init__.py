"""What may happen in a cash game, and what follows from it."""
