"""The SQL of scheduled nights."""
