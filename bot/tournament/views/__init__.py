"""A night as reports: its posts, its panel and the private pickers."""
