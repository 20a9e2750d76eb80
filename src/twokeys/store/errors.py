"""What can go wrong with the database."""

from pathlib import Path

from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, ProgrammingError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from twokeys.rules.phrases import Phrase
from twokeys.rules.refusal import Refusal


class CannotOpen(Refusal):
    """The database cannot be used at all. The message is one line for whoever runs the server."""


class Damaged(CannotOpen):
    def __init__(self, path: Path, cause: Phrase | str) -> None:
        super().__init__("cannot_open.damaged", path=path, name=path.name, cause=cause)


class Unavailable(Refusal):
    """The database did not answer, so a write may or may not have happened."""

    status = 503

    def __init__(self) -> None:
        super().__init__("unavailable")


def is_outage(error: Exception) -> bool:
    """Whether the fault is the database's, such as a full disk or a lost connection, and not the work's."""
    ours = isinstance(error, IntegrityError | DataError | ProgrammingError)
    return isinstance(error, DBAPIError | PoolTimeoutError) and not ours


def cause_of(error: BaseException) -> str:
    """The driver's first line. Later ones can quote stored rows."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")
