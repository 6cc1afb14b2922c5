"""The /cash commands."""
