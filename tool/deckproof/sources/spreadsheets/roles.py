"""What people call their columns, and the role that each heading gives one."""

import re
from collections.abc import Mapping
from functools import cache

from deckproof.engine.text import loose
from deckproof.kinds import Kind

_LANGUAGES = {
    "en": "english anglais englisch inglés",
    "fr": "french français französisch francés",
    "de": "german deutsch allemand alemán",
    "es": "spanish español espagnol spanisch",
    "it": "italian italiano",
    "pt": "portuguese português",
    "nl": "dutch nederlands",
    "pl": "polish polski",
    "sv": "swedish svenska",
    "ru": "russian русский",
    "el": "greek ελληνικά",
    "ar": "arabic",
    "he": "hebrew",
    "hi": "hindi",
    "ja": "japanese 日本語",
    "ko": "korean",
    "zh": "chinese 中文",
}
_NOTES = (
    "note comment remark todo remarque commentaire notiz notizen kommentar bemerkung anmerkung "
    "nota comentario commento opmerking uwagi примечание примечания заметки комментарий σημειώσεις"
)
_BARRED = {"no", "not", "bad", "banned", "forbidden", "taboo", "of", "count"}
"""Words that make a heading about clues, but not of fair ones."""
_HEADINGS: dict[str, dict[str, str]] = {
    Kind.WORD: {
        "word": "word wordlist mot wort wörter begriff palabra parola parole palavra woord woorden "
        "słowo słowa слово слова λέξη λέξεις 単語 词语",
        "clues": "clue hint indice hinweis hinweise pista indizio indizi dica подсказка подсказки",
        "term": "term name card noun answer item thing",
        "other": "category theme topic level difficulty type",
        "family": "family famille familie familia",
        "id": "id",
        "skip": _NOTES,
        **{tag: f"{tag} {names}" for tag, names in _LANGUAGES.items()},
    },
    Kind.CHARACTER: {
        "name": "name character charactername firstname nom prénom personnage vorname nombre "
        "personaje nome naam navn namn imię имя όνομα 名前 名字",
        "id": "id",
        "art": "art image picture portrait photo",
        "skip": f"{_NOTES} description meta",
    },
    Kind.RULE: {
        "predicate": "predicate expression formula condition logic prédicat prädikat predicado",
        "text": "text ruletext sentence description wording texte texto",
        "rule": "rule règle regel regla regola",
        "id": "id ruleid name",
        "level": "level difficulty niveau difficulté stufe nivel",
        "line": "line",
        "accepts": "accept accepted",
        "rejects": "reject rejected",
        "skip": _NOTES,
    },
}


def role_of(kind: str, heading: str) -> str | None:
    """`Clues`, `clue 2` and `CLUE:` are one heading, and so are `French` and `Translation (fr)`."""
    roles, letters = _roles(kind), _letters(heading[:50])
    letters = re.sub("^translations?|translations?$", "", letters)
    return roles.get(letters) or (roles.get(letters[:-1]) if letters.endswith("s") else None)


def column_role(kind: str, heading: str) -> str | None:
    """In a row known to be the header, one word is enough: `Notes / ideas`, `Possible clues`."""
    words = re.findall(r"\w+", heading[:50].casefold())
    # In the singular it may be a trait, such as `Favourite note`.
    if any(word.endswith("s") and role_of(Kind.RULE, word) == "skip" for word in words):
        return "skip"
    has_clues = any(role_of(kind, word) == "clues" for word in words)
    return role_of(kind, heading) or ("clues" if has_clues and not _BARRED & set(words) else None)


@cache
def _roles(kind: str) -> Mapping[str, str]:
    roles = _HEADINGS[kind].items()
    return {_letters(heading): role for role, headings in roles for heading in headings.split()}


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, loose(text)))
