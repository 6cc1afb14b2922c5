"""Cash games as reports."""
