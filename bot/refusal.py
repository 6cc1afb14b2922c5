"""The one way to say no to a user."""


class Refusal(Exception):
    """A no to a user's request.

    Nothing was changed. The message is plain text naming the cause; `example` can be copied.
    """

    def __init__(self, message: str, example: str = "") -> None:
        super().__init__(message)
        self.example = example
