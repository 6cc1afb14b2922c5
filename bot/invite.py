"""The link that adds the bot to a server."""

# View Channel, Send Messages (also in threads), Embed Links, Attach Files, Read Message History,
# and Connect, which a voice channel's chat needs.
PERMISSIONS = 274879073280


def invite_link(application: int) -> str:
    link = f"https://discord.com/oauth2/authorize?client_id={application}"
    return f"{link}&scope=bot+applications.commands&permissions={PERMISSIONS}"
