"""The calculators in Discord: their slash commands, and the buttons under an answer."""
