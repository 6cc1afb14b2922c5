"""Everything that knows Discord: commands, buttons, replies and the announcer."""
