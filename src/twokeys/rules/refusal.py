"""How the rules say no."""


class Refusal(Exception):
    """A no, with a code for programs and a reason for people. Whatever was under way is thrown away."""

    status = 409

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class Invalid(Refusal):
    """The request would be wrong at any moment."""

    status = 422


class Forbidden(Refusal):
    """The request is not this player's to make."""

    status = 403


class NotFound(Refusal):
    status = 404


class TooFast(Refusal):
    status = 429

    def __init__(self, code: str, message: str, wait_ms: int = 2000) -> None:
        super().__init__(code, message)
        self.wait_seconds = -(-wait_ms // 1000)
