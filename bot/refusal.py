"""The one way to say no to a user."""


class Refusal(Exception):
    """A no to a user's request.

    Nothing was changed. The message is plain text naming the cause; `example` can be copied.
    """

    def __init__(self, message: str, example: str = "") -> None:
        super().__init__(message)
        self.example = example


class NeedsDirector(Refusal):
    """A refusal that only a director can get past, so only one is given `advice` and `example`."""

    def __init__(self, cause: str, example: str = "", *, advice: str = "") -> None:
        super().__init__(f"{cause} {advice}".strip(), example)
        self.for_players = f"{cause} If need be, ask a director."


class Elsewhere(Refusal):
    """A refusal that points to another channel."""

    def __init__(self, message: str, channel: int) -> None:
        super().__init__(message)
        self.channel = channel


class NotInstalled(Refusal):
    """A refusal with the link that adds the bot to a server that has only its commands."""

    def __init__(self, link: str) -> None:
        super().__init__(
            "This server has my commands, but not me, so I cannot post here. "
            "Someone with Manage Server can add me:"
        )
        self.link = link


class MixedUnits(Refusal):
    """A refusal of big blinds beside chips, which someone who knows the blinds can get past."""


class NeedsRange(Refusal):
    """A refusal that a range in `option` would lift. Discord offers the common ones."""

    def __init__(self, message: str, example: str = "", *, option: str) -> None:
        super().__init__(message, example)
        self.option = option


class NeedsCounts(Refusal):
    """A refusal for want of a chip count. Discord offers Count all to whoever may count."""


class NotAllowed(Refusal):
    """A refusal of who is asking, which no change to what they typed would lift."""


class Restarting(Refusal):
    """A refusal of work that arrives while the bot shuts down."""

    def __init__(self) -> None:
        super().__init__("The bot is restarting. Try again in a moment.")
