"""The SQL of cash games."""
