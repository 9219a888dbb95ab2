"""Guesses which encoding from before Unicode a file is in.

Two detectors vote, since each is often wrong about a few words, and seldom in the same way.
"""

import codecs
import re
import unicodedata
from itertools import islice, pairwise

import chardet
import chardetng_py  # type: ignore[import-untyped]

from deckproof.sources.languages import languages

_WESTERN = "windows-1252"
_USUAL = (
    *(f"windows-{number}" for number in range(1250, 1258)),
    *("mac-roman", "cp850", "koi8-r", "cp866", "cp874"),
    *("cp932", "euc-jp", "gb18030", "cp949", "big5hkscs"),
)
_NAMES = {codecs.lookup(name).name: name for name in _USUAL}
_NAMES |= {"shift_jis": "cp932", "euc_kr": "cp949", "gbk": "gb18030", "big5": "big5hkscs"}
_NAMES |= {"euc_jis_2004": "euc-jp", "shift_jis_2004": "cp932"}
_PUNCTUATION = "‘’“”„«»–—…•·°™®©€£¿¡×½¼²ºª§\xa0\xad"
_WESTERN_ACCENTS = set("àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ")
_ODD = re.compile(
    r"[\ufffd\x80-\x9f\ue000-\uf8ff]"
    r"|[A-Za-z][“”„«»•·°™®©€£¿¡×½¼²ºª§\u3000-\ud7ff][a-z]"
    r"|[A-Za-z][\u0370-\u0e7f]|[\u0370-\u0e7f][A-Za-z]|\b[\u0100-\u017f][0-9]"
)
_CLEAR_LEAD = 1.15


def likely_encodings(data: bytes) -> list[str]:
    """The best guess, and after it any that is as good and gives other letters."""
    # Whole lines, since half a letter would rule out the right encoding.
    lines = (line for line in data.splitlines() if not line.isascii())
    sample = b"\n".join(islice(lines, 200))[:20_000] + b"\n"
    first = _name(chardetng_py.detect(sample))
    scores: dict[str, float] = {}
    for guess in chardet.detect_all(sample, ignore_threshold=True, include_encodings=_USUAL):
        scores.setdefault(_name(guess["encoding"] or _WESTERN), guess["confidence"])
    # Encodings that give the same text are one guess.
    guesses: dict[str, list[str]] = {}
    for name in (first, *scores, _WESTERN):
        guesses.setdefault(sample.decode(name, "replace"), []).append(name)
    sound = [names for text, names in guesses.items() if _looks_sound(text)]
    if not sound:
        return [names[0] for names in guesses.values()][: 1 if first in list(scores)[:1] else 2]

    def score(names: list[str]) -> float:
        return max(scores.get(name, 0) for name in names)

    best = max(sound, key=score)
    if sound[0][0] == first:
        is_outvoted = score(best) > score(sound[0]) * _CLEAR_LEAD
        only_signs = all(c.isascii() or c in _PUNCTUATION for c in sample.decode(first))
        return [first, best[0]] if is_outvoted and not only_signs else [first]
    close = [names for names in sound if score(names) * _CLEAR_LEAD > score(best)]
    return [names[0] for names in close or sound][:3]


def _name(encoding: str) -> str:
    name = codecs.lookup(encoding.replace("windows-874", "cp874")).name
    return _NAMES.get(name, name)


def _looks_sound(text: str) -> bool:
    """A wrong guess puts signs and capitals inside words, or mixes the accents of languages."""
    pairs = set(pairwise(text))
    if _ODD.search(text) or any(_clash(*pair) for pair in pairs if max(pair) > "~"):
        return False
    accents = set(re.findall("[\xc0-\xd6\xd8-\xf6\xf8-\u024f]", text.replace("İ", "i").lower()))
    # Loan words bring these to any language.
    accents -= set("éü")
    alphabets = [set(language.accented_letters) for language in languages().values()]
    return any(accents <= alphabet for alphabet in [*alphabets, _WESTERN_ACCENTS])


def _clash(one: str, other: str) -> bool:
    if one.islower() and other.isupper():
        return True
    letters = [letter for letter in (one, other) if letter.isupper() or letter.islower()]
    sign = other if letters == [one] else one
    is_odd = not sign.isascii() and sign not in _PUNCTUATION and sign < "\u3000"
    return len(letters) == 1 and is_odd and unicodedata.category(sign)[0] != "M"
