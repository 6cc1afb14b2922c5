"""What the bot says about players, and its buttons."""
