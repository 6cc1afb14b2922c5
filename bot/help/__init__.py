"""What the bot does, for someone who is new to it."""
