"""Everything that the engine raises."""


class EngineError(ValueError):
    """The base of the engine's errors."""


class DeckError(EngineError):
    """The deck cannot be read, is damaged, or is of a later format."""


class UnknownId(EngineError):
    """A call names a rule, a card or a seat that is not there."""


class CannotStart(EngineError):
    """No game can be set up from this deck with these options."""


class IllegalMove(EngineError):
    """The move is malformed or against the rules. The game is as it was."""


def shown(value: object) -> str:
    """Any value, however large or deep, in a few words that a message can hold."""
    if isinstance(value, str):
        text = "".join(letter if letter.isprintable() else "?" for letter in value[:60])
        return f"`{text}{'…' if len(value) > 60 else ''}`"
    if value is None or isinstance(value, float):
        return f"`{value}`"
    if isinstance(value, int):
        return f"`{value}`" if abs(value) < 10**20 else "a huge number"
    return "an object" if isinstance(value, dict) else f"a {type(value).__name__}"
