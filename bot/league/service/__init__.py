"""Changes to seasons and their games, each in one transaction."""
