"""Cuts a sentence into words, and undoes their endings."""

import re
import unicodedata

_WORD = re.compile(
    r"“[^”]*”|\"[^\"]*\"|\.{2,}|[<>!=]=|[-=]+>|(?<![\w)])-\d+|\d+(?:\.\d+|st\b|nd\b|rd\b|th\b)?"
    r"|[^\W\d_]\w*(?:'[^\W\d_]+)?|\S"
)
_DASH = re.compile(r"(?<=\w\w) +[-–] +(?!\d)|(?<=\D\D) +[-–] +")
"""A minus sign or a pause, but no hyphen and no span."""
_ACCENTS = re.compile("[\u0300-\u0337\u0339-\u036f]")
"""All but the stroke through a sign, which denies it."""
_PLAIN_MARKS = str.maketrans("’‘`_−", "''' -")
_IRREGULAR = {
    "feet": "foot", "teeth": "tooth", "mice": "mouse", "geese": "goose", "men": "man",
    "women": "woman", "children": "child", "people": "person", "dice": "die", "oxen": "ox",
    "antennae": "antenna", "cacti": "cactus", "octopi": "octopus", "fungi": "fungus",
    "eyed": "eye", "flight": "fly", "flown": "fly", "flew": "fly", "worn": "wear", "wore": "wear",
    "eaten": "eat", "ate": "eat", "held": "hold", "grown": "grow", "made": "make",
    "spoken": "speak", "laid": "lay", "kept": "keep", "built": "build", "ridden": "ride",
    "came": "come", "grew": "grow", "brought": "bring", "took": "take", "taken": "take",
    "began": "begin", "begun": "begin", "chose": "choose", "chosen": "choose", "gave": "give",
    "sat": "sit", "stood": "stand", "swam": "swim", "sang": "sing", "sung": "sing", "bore": "bear",
    "rose": "rise", "risen": "rise", "fell": "fall", "fallen": "fall", "sent": "send",
    "spoke": "speak", "gone": "go", "rode": "ride", "drove": "drive", "knew": "know",
}  # fmt: skip
_SPELLINGS = (("colour", "color"), ("armour", "armor"), ("flavour", "flavor"), ("grey", "gray"))
_INFLECTIONS = (
    ("s", ("",)), ("es", ("",)), ("ies", ("y",)), ("ves", ("f", "fe")), ("men", ("man",)),
    ("ed", ("", "e")), ("ied", ("y",)), ("ing", ("", "e")),
)  # fmt: skip
_DERIVATIONS = (
    ("y", ("", "e")), ("er", ("", "e")), ("ers", ("", "e")), ("ier", ("y",)), ("iers", ("y",)),
    ("en", ("",)), ("ous", ("",)), ("al", ("",)), ("ic", ("",)), ("iness", ("y",)), ("ness", ("",)),
    ("ity", ("",)), ("bound", ("",)),
)  # fmt: skip


def words_of(text: str) -> list[str]:
    """Words, numbers, marks and quotations, in their own letter case and with no accents."""
    text = _DASH.sub(" ‒ ", text.translate(_PLAIN_MARKS))
    if not text.isascii():
        letters = unicodedata.normalize("NFKD", text)
        text = _ACCENTS.sub("", letters.replace("=\u0338", "!="))
    return _expanded(_WORD.findall(text))


def _expanded(words: list[str]) -> list[str]:
    """With "n't" and "'s" as words, and no hyphen but the one in "2-4" or "a - b"."""
    found: list[str] = []
    for place, word in enumerate(words):
        stem, mark, ending = word.partition("'")
        if word == "-":
            sides = words[max(place - 1, 0)], words[min(place + 1, len(words) - 1)]
            is_span = all(side.isdigit() or (len(side) == 1 and side.isalpha()) for side in sides)
            found += ["–"] if is_span else []
        elif not mark or not stem or word[0] in '“"':
            found.append(word)
        elif ending.lower() == "t":
            found += [
                {"can": "can", "won": "will", "shan": "shall"}.get(stem.lower(), stem[:-1]),
                "not",
            ]
        else:
            found += [stem, f"'{ending}"]
    return found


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
