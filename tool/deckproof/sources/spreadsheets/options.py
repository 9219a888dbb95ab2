"""What the designer may settle where a file leaves it in doubt."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Options:
    sheet: str | None = None
    encoding: str | None = None
    separator: str | None = None
    """Empty for a plain list."""
    header: int | None = None
    """The header's row, or 0 for none."""
    columns: tuple[tuple[str, str], ...] = ()
    """Pairs of a heading or a column's letter, and that column's role."""
