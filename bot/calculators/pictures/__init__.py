"""The calculators' pictures."""
