"""The SQL for tournaments, their log and their snapshots."""
