"""What a heading means, and the role that it gives a column."""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache

from deckproof.engine.text import caseless, loose
from deckproof.kinds import Kind
from deckproof.resources import read_data
from deckproof.sources.languages import DATA, as_tag, language_named

_FIELDS = dict.fromkeys(("credit", "pack"), "field")
_ROLES: dict[str, Mapping[str, str]] = {
    Kind.WORD: {
        **{same: same for same in ("word", "clues", "family", "id")},
        **dict.fromkeys(("term", "side", "name", "text"), "term"),
        **dict.fromkeys(("definition", "description", "flavour", "category"), "field"),
        **dict.fromkeys(("translation", "level"), "field"),
        **_FIELDS,
        "forbidden": "family",
        "notes": "skip",
    },
    Kind.CHARACTER: {"name": "name", "character": "name", "id": "id", "notes": "skip", **_FIELDS},
    Kind.RULE: {
        **{same: same for same in ("predicate", "text", "rule", "id", "level")},
        **{same: same for same in ("line", "accepts", "rejects")},
        **dict.fromkeys(("flavour", "category", "clues", "definition"), "field"),
        **_FIELDS,
        "description": "text",
        "name": "id",
        "notes": "skip",
    },
}
_NOT_FAIR = {"no", "not", "bad", "of", "count"}
"""Words that make a heading about clues, but not of fair ones."""
_SHORTEST_UNACCENTED = 5
"""A shorter heading without its accents is too often another word."""
_IN_BRACKETS = r"(?P<base>.+?)\s*[(\[（](?P<language>[^()\[\]]+)[)\]）]"
# Outside brackets, `id` and `no` are seldom Indonesian and Norwegian.
_LANGUAGE_MARKS = (
    _IN_BRACKETS,
    r"(?P<base>.+?)[\s_.:/@-]+(?P<language>(?!(?i:id|no))[a-zA-Z]{2}(?:[-_][A-Z]{2})?)",
    r"(?P<base>.+?)[\s_.:/@-]+(?P<language>[^\W_]{3,})",
    r"(?P<language>[^\W_]{3,}|(?!id|no)[a-z]{2}(?=_))[\s_]+(?P<base>.+)",
)


def meaning_of(heading: str) -> str | None:
    """A key of headings.yaml. `Clues`, `clue 2`, `CLUE:` and `Clue(s)` are one heading."""
    meanings = _meanings()
    for letters in (_letters(caseless(heading[:50])), _letters(loose(heading[:50]))):
        if found := meanings.get(letters) or meanings.get(letters.removesuffix("s")):
            return found
    return None


def meanings_in(text: str) -> list[str]:
    """Of the whole text, or else of each of its words."""
    if whole := meaning_of(text):
        return [whole]
    return list(filter(None, map(meaning_of, _words(text))))


def role_of(kind: str, heading: str) -> str | None:
    """For a row that may or may not be the header."""
    if kind == Kind.RULE and caseless(heading) == "expression":
        return "predicate"
    base, language = split_language(heading)
    meaning = meaning_of(heading) or (meaning_of(base) if language else None)
    if kind == Kind.WORD and language and meaning_of(base) == "translation":
        return language
    if kind == Kind.WORD and (not meaning or meaning == "serial"):
        # `No` numbers the rows more often than it is Norwegian.
        return language_named(heading) or (None if meaning else as_tag(heading))
    return _ROLES[kind].get(meaning or "")


def column_role(kind: str, heading: str) -> str | None:
    """In a row known to be the header, one word is enough: `Notes / ideas`, `Possible clues`."""
    words = _words(heading)
    meanings = meanings_in(heading)
    # In the singular it may be a trait, such as `Favourite note`.
    if any(word.endswith("s") and meaning_of(word) == "notes" for word in words):
        return "skip"
    if (role := role_of(kind, heading)) or kind != Kind.WORD:
        return role
    if "forbidden" in meanings:
        return "family"
    return "clues" if "clues" in meanings and not _NOT_FAIR & set(words) else None


def split_language(heading: str) -> tuple[str, str | None]:
    """`Word (fr)`, `word_fr` and `French word` all give `Word` and `fr`. So may `Height (km)`."""
    for pattern in _LANGUAGE_MARKS:
        if match := re.fullmatch(pattern, heading[:80]):
            named = match["language"].strip()
            if language := as_tag(named) or language_named(named):
                return match["base"], language
    # A language that we have no name for can still be given by its tag.
    match = re.fullmatch(_IN_BRACKETS, heading[:80])
    if match and meaning_of(match["base"]) in ("word", "name", "text", "rule", "clues"):
        is_tag = match["language"][:2].islower()
        if is_tag and (language := as_tag(match["language"], known_only=False)):
            return match["base"], language
    return heading, None


@cache
def _meanings() -> Mapping[str, str]:
    """The first language to use a heading decides what it means."""
    meanings: dict[str, str] = {}
    for by_meaning in read_data(DATA / "headings.yaml").values():
        for meaning, headings in by_meaning.items():
            for heading in headings.split(", "):
                meanings.setdefault(_letters(caseless(heading)), meaning)
                if len(heading) >= _SHORTEST_UNACCENTED:
                    meanings.setdefault(_letters(loose(heading)), meaning)
    return meanings


def _words(text: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text[:80])
    return re.findall(r"[^\s\d_.,:;/()\[\]-]+", spaced.casefold())


def _letters(text: str) -> str:
    return "".join(letter for letter in text if unicodedata.category(letter)[0] in "LM")
