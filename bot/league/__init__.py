"""Seasons, standings and importing. It knows finished results, never a live night."""
