"""Cuts a sentence into words, and undoes their endings."""

import re
import unicodedata

_WORD = re.compile(
    r"“[^”]*”|\"[^\"]*\"|\.{2,}|[<>!=]=|[-=]+>|(?<![\w)])-\d+|\d+(?:\.\d+|st\b|nd\b|rd\b|th\b)?"
    r"|[^\W\d_]\w*(?:'[^\W\d_]+)?|\S"
)
_PLAIN_MARKS = str.maketrans("’‘`_−", "''' -")
_IRREGULAR = {
    "feet": "foot", "teeth": "tooth", "mice": "mouse", "geese": "goose", "men": "man",
    "women": "woman", "children": "child", "people": "person", "dice": "die", "oxen": "ox",
    "antennae": "antenna", "cacti": "cactus", "octopi": "octopus", "fungi": "fungus",
    "eyed": "eye", "flight": "fly", "flown": "fly", "flew": "fly", "worn": "wear", "wore": "wear",
    "eaten": "eat", "ate": "eat", "held": "hold", "grown": "grow", "made": "make",
    "spoken": "speak", "laid": "lay", "kept": "keep", "built": "build", "ridden": "ride",
}  # fmt: skip
_SPELLINGS = (("colour", "color"), ("armour", "armor"), ("flavour", "flavor"), ("grey", "gray"))
_INFLECTIONS = (
    ("s", ("",)), ("es", ("",)), ("ies", ("y",)), ("ves", ("f", "fe")), ("men", ("man",)),
    ("ed", ("", "e")), ("ied", ("y",)), ("ing", ("", "e")),
)  # fmt: skip
_DERIVATIONS = (
    ("y", ("", "e")), ("er", ("", "e")), ("ers", ("", "e")), ("ier", ("y",)), ("iers", ("y",)),
    ("en", ("",)), ("ous", ("",)), ("al", ("",)), ("ic", ("",)), ("iness", ("y",)), ("ness", ("",)),
    ("ity", ("",)),
)  # fmt: skip


def words_of(text: str) -> list[str]:
    """Words, numbers, marks and quotations, in their own letter case and with no accents."""
    text = text.translate(_PLAIN_MARKS)
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return _WORD.findall(text)


def plain(word: str) -> str:
    word = word.casefold()
    for british, american in _SPELLINGS:
        if british in word:
            return word.replace(british, american)
    return word


def stems(word: str, derived: bool = False) -> list[str]:
    """The word, and all that it might be a form of. `derived` adds "wooden" and "swimmer"."""
    found = [word]
    if word in _IRREGULAR:
        found.append(_IRREGULAR[word])
    for ending, replacements in _INFLECTIONS + _DERIVATIONS if derived else _INFLECTIONS:
        if word.endswith(ending) and not word.endswith("ss" if ending == "s" else " "):
            stem = word[: -len(ending)]
            found += [stem + end for end in replacements if len(stem + end) > 2]
            if len(stem) > 3 and stem[-1] == stem[-2] and ending != "s":
                found.append(stem[:-1])
    return found
