"""The link as a report, and a night as the page gets it."""
