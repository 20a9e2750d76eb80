"""What can go wrong with the database."""

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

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


def is_outage(error: Exception) -> bool:
    """Whether the fault is the database's, such as a full disk or a lost connection, and not the work's."""
    ours = isinstance(error, IntegrityError | DataError | ProgrammingError)
    return isinstance(error, DBAPIError | PoolTimeoutError) and not ours


def cause_of(error: Exception) -> str:
    """The driver's first line. Later ones can quote stored rows."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
