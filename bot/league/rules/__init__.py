"""Seasons and their points, with no I/O."""
