"""How a request to Discord can fail."""

import aiohttp
import discord

DISCORD_FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)
