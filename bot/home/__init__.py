"""What the bot does, and whether it can do it here, for someone who is new to it."""
