"""The SQL for seasons, games and results."""
