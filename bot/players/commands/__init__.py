"""/player and /setup."""
