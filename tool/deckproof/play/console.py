"""The screen and keyboard that the people at the table share."""

import sys
import textwrap
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from shutil import get_terminal_size
from typing import TypeVar

import click

from deckproof.engine import IllegalMove
from deckproof.terminal import folded_columns, harmless

T = TypeVar("T")

LONGEST_ANSWER = 500
MOVES_RECALLED = 6
# The terminal's second screen has no scrollback, so a secret shown there leaves no trace.
_CLEAR = "\x1b[2J\x1b[H"
_OPEN_SECOND_SCREEN = "\x1b[?1049h" + _CLEAR
_CLOSE_SECOND_SCREEN = _CLEAR + "\x1b[?1049l"


class Stopped(Exception):
    """The people left with `quit`, Ctrl-C or the end of input."""


class Retry(Exception):
    """The answer will not do. The message says what would."""


class Console:
    def __init__(
        self, people: Sequence[int], first_seat: int, instructions: str, *, shared: bool
    ) -> None:
        """`people` are the seats played here. Unless `shared`, one person plays them all."""
        self.people = people
        self._shared = shared
        self._first_seat = first_seat
        self._instructions = instructions
        self._at_keyboard: int | None = None
        self._log: list[tuple[str, str | None]] = []

    def name(self, seat: int) -> str:
        person = "Player" if seat in self.people else "Computer"
        return f"{person} {seat - self._first_seat + 1}"

    def say(self, text: str = "", colour: str | None = None, *, bold: bool = False) -> None:
        text = harmless(text)
        if sys.stdout.isatty():
            text = textwrap.fill(text, get_terminal_size().columns - 1, subsequent_indent="    ")
        click.secho(text, fg=colour, bold=bold or None)

    def announce(self, text: str, colour: str | None = None) -> None:
        """Say what the whole table may know."""
        self._log.append((text, colour))
        self.say(text, colour)

    def list(self, heading: str, rows: Sequence[Sequence[str]]) -> None:
        self.say(heading, bold=True)
        room = get_terminal_size().columns - 3 if sys.stdout.isatty() else sys.maxsize
        for line in folded_columns(rows, room):
            self.say(f"  {line}")

    def ask(self, prompt: str, read: Callable[[str], T]) -> T:
        """Ask until `read` accepts the answer."""
        while True:
            answer = self._read(prompt)
            try:
                if answer.lower() in ("", "?", "help"):
                    self._help()
                elif answer.lower() == "log":
                    self._recall(len(self._log))
                else:
                    return read(answer)
            except (Retry, IllegalMove) as refusal:
                self.say(f"  {refusal}", "yellow")

    def confirm(self, question: str) -> bool:
        return self._read(f"{question} [y/N]").lower() in ("y", "yes")

    @contextmanager
    def turn_of(self, seat: int) -> Iterator[None]:
        """With several people, what is said inside is for the eyes of `seat` alone."""
        self.say()
        hidden = self._shared and sys.stdout.isatty()
        if self._shared and seat != self._at_keyboard:
            self._read(f"Pass the keyboard to {self.name(seat)}, then press Enter")
        self._at_keyboard = seat
        try:
            if hidden:
                click.echo(_OPEN_SECOND_SCREEN, nl=False, color=True)
                self._recall(MOVES_RECALLED)
            yield
        finally:
            if hidden:
                click.echo(_CLOSE_SECOND_SCREEN, nl=False, color=True)
        self.say()

    def _help(self) -> None:
        click.echo(self._instructions)
        self.say("  log         every move so far")
        self.say("  quit        leave the game")

    def _recall(self, lines: int) -> None:
        for text, colour in self._log[-lines:]:
            self.say(text, colour)

    def _read(self, prompt: str) -> str:
        click.echo(harmless(f"{prompt} > "), nl=False)
        try:
            line = sys.stdin.readline() if sys.stdin else ""
        except UnicodeDecodeError:
            line = "\n"
        except KeyboardInterrupt:
            line = ""
        answer = " ".join(line[:LONGEST_ANSWER].split())
        if not line or not sys.stdin.isatty():
            self.say(answer)
        if not line or answer.lower() in ("q", "quit", "exit"):
            raise Stopped
        return answer
