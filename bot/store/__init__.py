"""One SQLite file per server: transactions, migrations, the outbox, deadlines and backups."""
