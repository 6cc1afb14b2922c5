"""The objects that the stand-in sends, in the shapes of Discord's documentation."""

import discord

BOT, DANA, OWNER, SERVER = 1, 2, 3, 100
TEXT, THREAD, PRIVATE_THREAD, VOICE = 101, 102, 103, 104
CHANNEL_TYPES = {TEXT: 0, VOICE: 2, THREAD: 11, PRIVATE_THREAD: 12}
EPHEMERAL = 64
LONG_AGO = "2024-01-01T00:00:00+00:00"
OPTION_TYPES = {str: 3, int: 4, bool: 5, float: 10}


def user(account):
    name = {BOT: "tourneybot", DANA: "Dana", OWNER: "Owner"}[account]
    return {"id": str(account), "username": name, "discriminator": "0", "avatar": None}


def member(account):
    return {"user": user(account), "roles": [], "joined_at": LONG_AGO, "flags": 0}


def application(user_install):
    return {
        "id": str(BOT),
        "name": "tourneybot",
        "description": "",
        "icon": None,
        "owner": user(OWNER),
        "flags": 0,
        "bot_public": True,
        "bot_require_code_grant": False,
        "verify_key": "",
        "integration_types_config": {"0": {}, "1": {}} if user_install else {"0": {}},
    }


def ready(shard, servers):
    return {
        "v": 10,
        "user": user(BOT),
        "guilds": [{"id": str(server), "unavailable": True} for server in servers],
        "session_id": "session",
        "resume_gateway_url": str(discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY),
        "shard": shard,
        "application": {"id": str(BOT), "flags": 0},
    }


def everyone(permissions):
    return {"id": str(SERVER), "name": "@everyone", "permissions": str(permissions.value)}


def channel(channel_id):
    common = {
        "id": str(channel_id),
        "guild_id": str(SERVER),
        "type": CHANNEL_TYPES[channel_id],
        "name": "poker",
    }
    if channel_id == TEXT:
        return common | {"position": 0, "permission_overwrites": []}
    if channel_id == VOICE:
        return common | {"position": 1, "bitrate": 64_000, "user_limit": 0}
    return common | {
        "parent_id": str(TEXT),
        "owner_id": str(DANA),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "locked": False,
            "auto_archive_duration": 60,
            "archive_timestamp": LONG_AGO,
        },
    }


def server(permissions):
    """Describe the server. The private thread is left out, since the bot is not in it."""
    return {
        "id": str(SERVER),
        "name": "Home Game",
        "owner_id": str(OWNER),
        "unavailable": False,
        "member_count": 3,
        "roles": [everyone(permissions)],
        "members": [member(BOT)],
        "channels": [channel(TEXT), channel(VOICE)],
        "threads": [channel(THREAD)],
    }


def message(message_id, channel_id):
    return {
        "id": str(message_id),
        "channel_id": str(channel_id),
        "type": 0,
        "author": user(BOT),
        "content": "",
        "embeds": [],
        "components": [],
        "attachments": [],
        "flags": 0,
        "timestamp": discord.utils.snowflake_time(message_id).isoformat(),
        "edited_timestamp": None,
        "tts": False,
        "pinned": False,
        "mention_everyone": False,
        "mentions": [],
        "mention_roles": [],
    }


def command(name, values):
    options = [
        {"name": option, "type": OPTION_TYPES[type(value)], "value": value}
        for option, value in values.items()
    ]
    top, _, subcommand = name.partition(" ")
    if subcommand:
        options = [{"name": subcommand, "type": 1, "options": options}]
    return {"id": "5", "name": top, "type": 1, "options": options}


def interaction(interaction_id, channel_id, permissions):
    """Describe what is common to all that Dana, who has Manage Server, does."""
    danas = permissions | discord.Permissions(manage_guild=True)
    return {
        "id": str(interaction_id),
        "application_id": str(BOT),
        "token": f"token-{interaction_id}",
        "version": 1,
        "guild_id": str(SERVER),
        "guild": {"id": str(SERVER), "locale": "en-US", "features": []},
        "channel_id": str(channel_id),
        "channel": channel(channel_id),
        "member": member(DANA) | {"permissions": str(danas.value)},
        "app_permissions": str(permissions.value),
        "authorizing_integration_owners": {"0": str(SERVER)},
        "context": 0,
        "locale": "en-US",
        "entitlements": [],
        "attachment_size_limit": 10 * 2**20,
    }
