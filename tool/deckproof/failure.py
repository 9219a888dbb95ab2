"""The error for whatever is not the content's fault."""


class Failure(Exception):
    """A wrong call or a failure of the environment. The command prints it and exits with 2."""

    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
