"""/poker, /help, /setup and /checkup."""
