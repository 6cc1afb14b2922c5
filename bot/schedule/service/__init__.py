"""Changes to scheduled nights, each in one transaction."""
