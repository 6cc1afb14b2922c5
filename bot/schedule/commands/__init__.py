"""The slash commands of the schedule, and their forms."""
