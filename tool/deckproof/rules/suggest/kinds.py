"""The kinds of rule that `suggest` knows. `--help` lists them, so this imports nothing heavy."""

from typing import Literal, get_args

Kind = Literal[
    "card",
    "previous",
    "two-back",
    "position",
    "first",
    "if-then",
    "cycle",
    "pairs",
    "name",
    "window",
    "line",
]
KINDS: tuple[Kind, ...] = get_args(Kind)
