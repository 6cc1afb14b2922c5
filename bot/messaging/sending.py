"""One post on its way to Discord: sent as a new message, or edited into the panel."""

from collections.abc import Sequence
from dataclasses import replace

import discord

from bot.messaging.layout import CONTENT_LIMIT, Message, lay_out
from bot.messaging.obstacles import ATTACH_FILES, EMBED_LINKS, UPLOADS_LIMITED
from bot.messaging.posting import Post


class Unrenderable(Exception):
    """A fault of the bot's own keeps this post from being made into a message."""


async def send(channel: discord.PartialMessageable, post: Post, missing: Sequence[str]) -> int:
    """Send a post without what the `missing` permissions forbid, and return its message's id."""
    message, allowed = await _with_mentions(post, missing)
    try:
        sent = await channel.send(
            message.content,
            embeds=message.embeds,
            files=message.files,
            view=message.view,
            nonce=post.nonce,
            silent=not post.notifies,
            allowed_mentions=allowed,
        )
    except discord.HTTPException as error:
        if error.code == UPLOADS_LIMITED and message.files:
            return await send(channel, post, [*missing, ATTACH_FILES])
        raise
    return sent.id


async def edit(panel: discord.PartialMessage, post: Post, missing: Sequence[str]) -> None:
    """Redraw the panel. An edit rebuilds a message's mentions, but notifies nobody."""
    message, allowed = await _with_mentions(post, missing)
    await panel.edit(
        content=message.content,
        embeds=message.embeds,
        attachments=message.files,
        view=message.view,
        allowed_mentions=allowed,
    )


async def _with_mentions(
    post: Post, missing: Sequence[str]
) -> tuple[Message, discord.AllowedMentions]:
    users = [discord.Object(account) for account in post.pings]
    roles = [discord.Object(post.role)] if post.role else []
    pings = " ".join([f"<@&{role.id}>" for role in roles] + [f"<@{user.id}>" for user in users])
    message = await _message(post, missing, CONTENT_LIMIT - len(pings) - 1)
    content = "\n".join(filter(None, [message.content, pings])) or None
    allowed = discord.AllowedMentions(everyone=False, roles=roles, users=users)
    return replace(message, content=content), allowed


async def _message(post: Post, missing: Sequence[str], room: int) -> Message:
    embed, attach = EMBED_LINKS not in missing, ATTACH_FILES not in missing
    try:
        return await lay_out(post.render(), embed=embed, attach=attach, room=room)
    except Exception as error:
        raise Unrenderable from error
