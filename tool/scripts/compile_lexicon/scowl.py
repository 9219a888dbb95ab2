"""Reads SCOWL's word lists. A lower level means a more familiar word."""

from dataclasses import dataclass, field
from pathlib import Path

from deckproof.words.spelling import headword

# Later levels list foreign words and lower-case names as English.
HIGHEST_LEVEL = 70


@dataclass
class Scowl:
    """The level of each headword."""

    words: dict[str, int] = field(default_factory=dict)
    names: dict[str, int] = field(default_factory=dict)
    acronyms: dict[str, int] = field(default_factory=dict)
    abbreviations: dict[str, int] = field(default_factory=dict)


def is_acronym(spelling: str) -> bool:
    """KFC, DVDs and PhD, but not McDonald."""
    capitals = sum(map(str.isupper, spelling))
    return " " not in spelling and capitals > 1 and 2 * capitals >= len(spelling)


def read_scowl(folder: Path) -> Scowl:
    scowl = Scowl()
    for path in sorted(folder.iterdir()):
        level, category = int(path.suffix[1:]), path.stem.partition("-")[2]
        if level > HIGHEST_LEVEL or category == "hacker":
            continue
        for spelling in path.read_text("utf-8").split():
            if spelling.endswith("'s"):
                continue
            if is_acronym(spelling) or category == "roman-numerals":
                levels = scowl.acronyms
            elif category == "abbreviations":
                levels = scowl.abbreviations
            elif spelling.islower() or category == "contractions":
                levels = scowl.words
            else:
                levels = scowl.names
            word = headword(spelling)
            levels[word] = min(level, levels.get(word, level))
    return scowl
