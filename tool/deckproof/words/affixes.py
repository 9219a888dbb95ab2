"""English spelling rules: the ways in which a word could have been built from a shorter one."""

import re
from collections.abc import Iterator


def spaced(words: str) -> tuple[str, ...]:
    return tuple(words.split())


# The parts of speech that each ending attaches to: noun, verb, adjective.
INFLECTIONS = {"s": "nv", "es": "nv", "ed": "v", "ing": "v", "er": "a", "est": "a"}

# These seldom end or begin a word by chance, so their spelling is evidence enough.
PLAIN_SUFFIXES = {
    "able": "v",
    "ably": "v",
    "ful": "nv",
    "hood": "na",
    "ism": "na",
    "less": "nv",
    "like": "n",
    "ly": "a",
    "ment": "v",
    "ness": "a",
    "ship": "n",
    "some": "nva",
    "ward": "na",
    "wards": "na",
    "wise": "n",
}
WORD_PREFIXES = spaced("after back counter down fore off out over photo post radio under up")
PLAIN_PREFIXES = WORD_PREFIXES + spaced(
    "anti auto bio eco electro extra geo hyper infra inter mega micro mid mini mis multi neo non "
    "poly pseudo semi sub super tele thermo ultra un"
)

# These do: a corner is no kind of corn, and to relax is not to be lax again.
LOOSE_SUFFIXES = spaced(
    "a ability acy ade age aire al ally an ance ancy ant ar ard arian arium ary ate atic ation "
    "ative ator atory ature cy dom e ed ee eer el en ence ency ent eous er ern ery ese esque ess "
    "et eth etic ette eur fy i ia ial ian ible ic ical ically ication ice ician ics id ie ier "
    "ific ify ile ine ing ion ior ious ise ish ist istic ite ition itis itive itude ity ium ive "
    "ize le let ling n o ock oid ology on or orial orium ory ose osity our ous r ress ry s se "
    "sion ster t teen ter th tial tic tion tious ty ual ular ule um uous ure us y yer"
)
LOOSE_PREFIXES = spaced(
    "a ab ac ad af al ap ar as at be bi circum co col com con contra cor de di dis em en ex for "
    "il im in intra ir mal mono para per pre pro re sur trans tri uni with",
)
# The loose suffixes with which people make up words on the spot.
COINING_SUFFIXES = spaced("ed er esque ify ing ish ize y")
SUFFIXES = (*PLAIN_SUFFIXES, *LOOSE_SUFFIXES)
PREFIXES = (*PLAIN_PREFIXES, *LOOSE_PREFIXES)

SHORTEST_STEM = 3
_ONE_SHORT_SYLLABLE = re.compile(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]")


def stems_before(word: str, suffix: str) -> Iterator[str]:
    """What `word` could be without `suffix`: `hop` for hopping, `hope` for hoping."""
    stem = word.removesuffix(suffix)
    if stem == word or len(stem) < 2:
        return
    if stem.endswith("i"):
        yield stem[:-1] + "y"
    if suffix == "es":
        if stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            yield stem
    elif suffix == "s":
        if not stem.endswith("s"):
            yield stem
    elif suffix[0] in "aeiouy":
        yield stem + "e"
        if not _ONE_SHORT_SYLLABLE.fullmatch(stem) and not stem[-1] == suffix[0] == "e":
            yield stem
        if stem[-1] == stem[-2] or stem.endswith("ck"):
            yield stem[:-1]
    else:
        yield stem
        if suffix == "ly":
            yield stem + "le"
        if suffix in ("dom", "ful", "ly", "ment", "th"):
            yield stem + "e"


def inflected_from(word: str) -> Iterator[tuple[str, str]]:
    """Each word that this could be a regular form of, and the ending that would make it so."""
    for ending in INFLECTIONS:
        for stem in stems_before(word, ending):
            yield stem, ending


def halves(word: str) -> Iterator[tuple[str, str]]:
    """Each way to read a word as a compound."""
    for cut in range(SHORTEST_STEM, len(word) - SHORTEST_STEM + 1):
        yield word[:cut], word[cut:]
