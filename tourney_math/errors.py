"""Errors whose message a player can act on."""


class InvalidInput(ValueError):
    """The numbers given cannot be used."""


class TooManyPlayers(InvalidInput):
    """The field is past the stated limit."""
