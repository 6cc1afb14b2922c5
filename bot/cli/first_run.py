"""The questions that `tourneybot run` asks in a terminal, until it has answers that work."""

from getpass import getpass

from bot.chat import connection
from bot.cli import home_network
from bot.invite import invite_link
from bot.settings import Settings, as_pasted, could_be_token, host_and_port, read_saved, save

STEPS = """\
The bot needs a token from Discord. (To try it without one: tourneybot demo)

1. Open https://discord.com/developers/applications and choose New Application.
2. Give it the name that your players will see.
3. On its Bot page, choose Reset Token, then Copy. Leave the rest as it is.
"""


def guide(settings: Settings) -> None:
    """Ask for a missing token, and again for a saved answer that has stopped working."""
    saved = read_saved()
    token = settings.token.get_secret_value() if settings.token else None
    application = None
    if token is None:
        print(STEPS)
        application = _ask_for_token()
    elif token == saved.get("token") and not (application := connection.application_of(token)):
        print("Discord rejects the saved token. On your application's Bot page, at")
        print("https://discord.com/developers/applications, choose Reset Token, then Copy.")
        application = _ask_for_token()

    screen = settings.screen
    if screen and screen == saved.get("screen"):
        if host_and_port(screen)[0] not in home_network.addresses():
            print("This machine's address has changed, so the TV's old one no longer works.")
            save(screen=(screen := _ask_about_screen()))
    elif token is None and not screen:
        save(screen=(screen := _ask_about_screen()))

    # Last, so that the bot is connected when it is added, and can greet the server.
    # On every start, since the first may have been stopped before the link was used.
    if application:
        if not screen and (address := home_network.free_address()):
            print(f"\nFor a clock on a TV, start with: tourneybot run --screen {address}")
        print(f"\nOpen this link to add the bot to your server:\n{invite_link(application)}\n")
        print("Leave this window open and the machine awake. Ctrl-C stops the bot.\n", flush=True)


def _ask_for_token() -> int:
    """Ask until Discord accepts a token, save it, and return its application's id."""
    while True:
        token = as_pasted(getpass("Paste the token and press Enter (it will not show): "))
        if not could_be_token(token):
            print("That is not a token. It is one long word, from the Bot page.")
        elif application := connection.application_of(token):
            print(f"The token works. It is saved in {save(token=token)}, for you alone.")
            return application
        else:
            print("Discord rejected that. On the Bot page, choose Reset Token and copy it again.")


def _ask_about_screen() -> str:
    """Return the address to serve the screen on, or nothing for no screen."""
    if not (address := home_network.free_address()):
        print("I found no address on a home network, so there is no screen for a TV.")
        return ""
    while True:
        answer = input(f"\nShow the clock on a TV on this network, at http://{address}/tv? [y/N] ")
        if answer.strip().lower() in ("y", "yes"):
            return address
        if answer.strip().lower() in ("", "n", "no"):
            return ""
