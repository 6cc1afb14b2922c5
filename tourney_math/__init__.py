"""Poker tournament math: sync, pure, and free of I/O."""
