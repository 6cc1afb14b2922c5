"""Typed text and saved files, read into values."""
