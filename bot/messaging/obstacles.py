"""Why Discord will not take a post, and what the host can do about it."""

import discord

from bot.words import listed

Channel = discord.abc.GuildChannel | discord.Thread

UNKNOWN_CHANNEL = 10003
UNKNOWN_MESSAGE = 10008
TOO_OLD_TO_EDIT = 30046
THREAD_ARCHIVED = 50083
THREAD_LOCKED = 160005
UPLOADS_LIMITED = 400001
FILTERED = (200000, 200001, 240000)  # by AutoMod, or as a harmful link

# Without these a post is cut short, but still goes out.
EMBED_LINKS, ATTACH_FILES = "Embed Links", "Attach Files"

_UNLOCK = "This thread is locked. Unlock it, or use /tourney continue in another channel."
_AUTOMOD = (
    "This server's AutoMod blocked it. Exempt my role from the rule, or change what it caught."
)
_BY_CODE = {
    THREAD_ARCHIVED: "This thread is archived. Any message here wakes it.",
    UNKNOWN_MESSAGE: "My message was deleted, perhaps by another bot.",
    THREAD_LOCKED: _UNLOCK,
    200000: _AUTOMOD,
    200001: _AUTOMOD,
    240000: "Discord's filter took part of it for a harmful link. Change the name that has one.",
    UPLOADS_LIMITED: "Discord has limited file uploads in this server.",
}


def missing_permissions(channel: object) -> list[str]:
    """Name the permissions that the bot lacks in a channel, as far as it can tell."""
    if not isinstance(channel, Channel) or not channel.guild.me:
        return []
    if isinstance(channel, discord.Thread) and not channel.parent:
        return []
    have = channel.permissions_for(channel.guild.me)
    # Discord reports the later ones as missing whenever an earlier one is, so all are named.
    wanted = {"View Channel": have.view_channel}
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        wanted["Connect"] = have.connect
    if isinstance(channel, discord.Thread):
        wanted["Send Messages in Threads"] = have.send_messages_in_threads
    else:
        wanted["Send Messages"] = have.send_messages
    wanted |= {EMBED_LINKS: have.embed_links, ATTACH_FILES: have.attach_files}
    return [name for name, given in wanted.items() if not given]


def ask_for(missing: list[str], channel: object) -> str:
    """Say where to give the missing permissions. A thread has none of its own."""
    if isinstance(channel, discord.Thread):
        return f"Give me {listed(missing)} in the channel that this thread belongs to."
    return f"Give me {listed(missing)} in the channel."


def advice(error: discord.HTTPException, channel: object) -> str:
    """Say what would make Discord take a post that it has refused."""
    if error.code in _BY_CODE:
        return _BY_CODE[error.code]
    if error.status != 403:
        return f"Discord said: {error.text[:200] or error.status}"
    if missing := missing_permissions(channel):
        return ask_for(missing, channel)
    if isinstance(channel, discord.Thread) and channel.locked:
        return _UNLOCK
    if isinstance(channel, discord.Thread) and channel.is_private():
        return "This thread is private. Mention me in a message here, which adds me to it."
    if isinstance(channel, discord.Thread):
        return ask_for(["View Channel", "Send Messages in Threads"], channel)
    if isinstance(channel, discord.VoiceChannel | discord.StageChannel):
        return ask_for(["View Channel", "Connect", "Send Messages"], channel)
    return ask_for(["View Channel", "Send Messages"], channel)


def is_about_content(error: discord.HTTPException) -> bool:
    """Return whether Discord refused this very post, so that trying it again cannot help."""
    if error.code in (THREAD_LOCKED, THREAD_ARCHIVED, UNKNOWN_MESSAGE):
        return False
    return error.status in (400, 413) or error.code in _BY_CODE
