"""Changes to players and to a server's settings, each in one transaction."""
