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
