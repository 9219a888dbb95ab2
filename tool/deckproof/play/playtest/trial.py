"""What a playtest was asked to do."""

from dataclasses import dataclass
from hashlib import sha256


@dataclass(frozen=True)
class Trial:
    game: str
    players: int
    games: int
    seed: int

    def seeds(self, subject: str) -> list[int]:
        """One a game. They come from the subject, so a new rule leaves the others' deals alone."""
        names = (ascii((self.seed, subject, game)).encode() for game in range(self.games))
        return [int.from_bytes(sha256(name).digest()[:8]) for name in names]
