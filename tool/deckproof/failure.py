"""Errors that are meant for the user."""


class HintedError(Exception):
    """What is wrong, and what to do about it. A stage catches its own kind, to make a finding."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint


class Failure(HintedError):
    """A wrong call or a failure of the environment. The command prints it and exits with 2."""
