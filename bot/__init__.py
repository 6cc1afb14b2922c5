"""The Discord bot. Only `chat.client.create_bot` and `settings.Settings` are public."""
