"""What languages are called, how they say yes and no, and which accents they use."""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from deckproof.engine.text import loose

DATA = Path(__file__).with_name("data")
_TAG = re.compile(r"([a-z]{2,3})((?:[-_](?:[a-z]{2}|[a-z]{4}|[0-9]{3}))*)", re.IGNORECASE)


class Language(NamedTuple):
    yes: str
    no: str
    accented_letters: str
    names: list[str]


@cache
def languages() -> Mapping[str, Language]:
    lines = (DATA / "languages.tsv").read_text("utf-8").splitlines()[1:]
    rows = (line.split("\t") for line in lines)
    return {tag: Language(yes, no, letters, names) for tag, yes, no, letters, *names in rows}


def language_named(text: str) -> str | None:
    """`fr` for `French` or `Französisch`."""
    return _tags_by_name().get(loose(text))


def main_language(tag: str) -> str:
    """`pt` for `pt-BR` or `PT_br`."""
    return re.split("[-_]", tag.lower())[0]


def as_tag(text: str, known_only: bool = True) -> str | None:
    """`pt-BR` for `PT_br`."""
    match = _TAG.fullmatch(text)
    if not match or (known_only and match[1].lower() not in languages()):
        return None
    parts = re.findall(r"[^-_]+", match[2])
    return "-".join([match[1].lower(), *(p.title() if len(p) == 4 else p.upper() for p in parts)])


@cache
def _tags_by_name() -> Mapping[str, str]:
    return {loose(name): tag for tag, language in languages().items() for name in language.names}
