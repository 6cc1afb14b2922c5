"""/cash: the group."""

from discord import app_commands

group = app_commands.Group(name="cash", description="Cash games")
