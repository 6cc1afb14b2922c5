"""Changes to cash games, each in one transaction."""
