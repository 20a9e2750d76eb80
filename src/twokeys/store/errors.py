"""What can go wrong with the database."""

from twokeys.rules.refusal import Refusal


class CannotOpen(Exception):
    """The database cannot be used at all. The message is one line for whoever runs the server."""


class Unavailable(Refusal):
    """The database did not answer, so a write may or may not have happened."""

    status = 503

    def __init__(self) -> None:
        super().__init__(
            "unavailable", "The server cannot reach its saved games just now. Try again shortly."
        )
