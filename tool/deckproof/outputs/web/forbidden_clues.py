"""What the referee forbids, worked out beforehand as lists that static/referee.mjs looks in."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from deckproof.content.model import Word
from deckproof.words import affixes
from deckproof.words.kinship import Kinship, Lineage, kinship
from deckproof.words.languages import English, Language, language_for
from deckproof.words.referee import Referee
from deckproof.words.spelling import headword
from deckproof.words.table import DATA, Kind, all_rows

_NAMES_AND_ACRONYMS = (Kind.NAME, Kind.MOSTLY_NAME, Kind.ACRONYM)


def forbidden_clues(words: Sequence[Word], tag: str) -> dict[str, Any]:
    language, referee = language_for(tag), Referee(tag)
    english = isinstance(language, English) and bool(words)
    lineages = [language.lineage_of_card(word) for word in words]
    parts = frozenset().union(*(lineage.parts for lineage in lineages))
    listed = _listed_by_part(parts) if english else {}

    def lists(word: Word, lineage: Lineage) -> dict[str, list[str]]:
        offered = {*word.family}.union(*(listed.get(part, ()) for part in lineage.parts))
        if english:
            offered.update(
                [f"{text}s" for text in offered if text[-1] != "s"], _coinages(word.word)
            )
        family = _relatives(offered, lineage, language)
        # Beside another holder, only a form of its word is forbidden.
        own = lineage.forms.union(language.words(word.word))
        forms = [text for text in family if own & language.lineage(text).forms]
        beside = referee.judge_all(forms, None, [word.word])
        translations = [text for texts in word.translations.values() for text in texts]
        return {
            "family": family,
            "beside": [
                ruling.clue
                for ruling in beside
                if any(it.code == "on-table" and it.verdict == "forbidden" for it in ruling.reasons)
            ],
            "little": [it for it in family if not any(map(language.tells, it.split()))],
            "translations": [headword(text).replace("'", " ") for text in translations],
        }

    return {
        "words": list(map(lists, words, lineages)),
        "kinds": _headwords_by_kind() if english else None,
        "notice": (DATA / "NOTICE").read_text("utf-8") if english else None,
    }


def _relatives(offered: Iterable[str], lineage: Lineage, language: Language) -> list[str]:
    kin = (it for it in offered if kinship(language.lineage(it), lineage) >= Kinship.FAMILY)
    return sorted({" ".join(language.words(text)) for text in kin})


def _coinages(word: str) -> Iterator[str]:
    """The table lacks these, but the referee can read them."""
    for suffix in ("s", "es", *affixes.PLAIN_SUFFIXES, *affixes.COINING_SUFFIXES):
        yield word + suffix


# The studio asks again after each edit, mostly with the same words.
@lru_cache(maxsize=1)
def _listed_by_part(parts: frozenset[str]) -> dict[str, list[str]]:
    """The single words of the table that are, or go back to, each of these."""
    found: dict[str, list[str]] = {}
    for row in all_rows():
        if " " not in row[0]:
            for part in parts.intersection([row[0], *" ".join(row[2:5]).split()]):
                found.setdefault(part, []).append(row[0])
    return found


@cache
def _headwords_by_kind() -> dict[str, str]:
    """The names and acronyms, and the everyday phrases that hold one, such as `french fries`."""
    kinds = {row[0]: row[1] if row[1:] else "" for row in all_rows()}
    barred = {word: kind for word, kind in kinds.items() if kind in _NAMES_AND_ACRONYMS}
    suspect = {part for word in barred for part in word.split()[:1]}

    def is_excused(word: str) -> bool:
        parts = [part.removesuffix("'s") for part in word.split()]
        return parts != [word] and any(len(part) == 1 or part in suspect for part in parts)

    excused = {word: "" for word in kinds if word not in barred and is_excused(word)}
    return {
        kind: "|".join(word for word, its in (barred | excused).items() if its == kind)
        for kind in (*_NAMES_AND_ACRONYMS, Kind.WORD)
    }
