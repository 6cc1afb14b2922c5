"""The SQL for players and for a server's settings."""
