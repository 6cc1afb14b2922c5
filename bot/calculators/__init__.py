"""Typed text in, a report out. Discord and the terminal call the same functions."""
