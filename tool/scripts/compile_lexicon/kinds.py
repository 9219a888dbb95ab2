"""Sorts headwords into words, names and acronyms, and the words that are also one of those."""

import re
from collections import Counter

from compile_lexicon.scowl import HIGHEST_LEVEL, Scowl, is_acronym
from compile_lexicon.wordnet import PEOPLE, WordNet
from deckproof.words.table import Kind

# SCOWL's levels.
EVERYDAY, FAMILIAR, UNCOMMON, OBSCURE, UNLISTED = 20, 35, 50, 60, 99


def kinds_of(wordnet: WordNet, scowl: Scowl) -> dict[str, Kind]:
    listed = {*scowl.words, *scowl.names, *scowl.acronyms, *scowl.abbreviations, *wordnet.senses}
    first_names = _first_names(wordnet, scowl)
    kinds = {word: _kind(word, wordnet, scowl) for word in listed if word and " " not in word}
    kinds |= {word: Kind.FIRST_NAME for word in first_names if kinds.get(word) is Kind.WORD}
    for phrase in listed - kinds.keys() - {""}:
        ordinary = all(kinds.get(word) in (Kind.WORD, Kind.FIRST_NAME) for word in phrase.split())
        spellings = [sense.spelling for sense in wordnet.senses.get(phrase, ())]
        # A name ends in a capital, as Big Ben does and French fries do not.
        if spellings and all(re.search(r"[ -][A-Z]\S*$", spelling) for spelling in spellings):
            kinds[phrase] = Kind.MOSTLY_NAME if ordinary else Kind.NAME
        elif spellings and not ordinary and _is_set_phrase(phrase, spellings, kinds):
            kinds[phrase] = Kind.WORD
    return kinds


def _is_set_phrase(phrase: str, spellings: list[str], kinds: dict[str, Kind]) -> bool:
    """Teddy bear and T-shirt are common nouns. A species' Latin name is not English."""
    known = all(kinds.get(word) not in (None, Kind.NAME) for word in phrase.split())
    return known or any(spelling.islower() for spelling in spellings)


def _first_names(wordnet: WordNet, scowl: Scowl) -> set[str]:
    """The words that begin the names of several people, but for commonplace ones like `old`."""
    named = Counter(
        name
        for synset in wordnet.synsets.values()
        if synset.topic == PEOPLE and any(pointer.symbol == "@i" for pointer in synset.pointers)
        for name in {word.split()[0] for word in synset.words if " " in word}
    )
    return {
        name
        for name, people in named.items()
        if people > 2 and name in scowl.names and scowl.words.get(name, 0) >= EVERYDAY
    }


def _kind(word: str, wordnet: WordNet, scowl: Scowl) -> Kind:
    senses = wordnet.senses.get(word, [])
    level = scowl.words.get(word, UNLISTED)
    acronym_level = scowl.acronyms.get(word, UNLISTED)
    name_level = scowl.names.get(word, UNLISTED)
    common = wordnet.common_senses(word)
    if level > UNCOMMON:
        if acronym_level < min(level, name_level):
            return Kind.ACRONYM
        if level == UNLISTED and (len(word) <= 2 or not re.search("[aeiouy]", word)):
            return Kind.ACRONYM if name_level == UNLISTED or senses else Kind.NAME
        if scowl.abbreviations.get(word, UNLISTED) < min(level, name_level):
            return Kind.ABBREVIATION
    if level == UNLISTED and not common:
        only_acronym = senses and all(is_acronym(sense.spelling) for sense in senses)
        return Kind.ACRONYM if only_acronym and name_level == UNLISTED else Kind.NAME
    named = [sense for sense in senses if sense.spelling.istitle()]
    name_uses, word_uses = sum(s.uses for s in named), sum(s.uses for s in common)
    if name_level <= UNCOMMON:
        if level >= OBSCURE and not word_uses:
            return Kind.MOSTLY_NAME
        if name_uses >= 5 and not word_uses and (level >= FAMILIAR or not common):
            return Kind.MOSTLY_NAME
        if level > FAMILIAR or (level > EVERYDAY and name_uses > word_uses):
            return Kind.ALSO_NAME
    if acronym_level < UNCOMMON:
        return Kind.ALSO_ACRONYM
    # A word that only one source lists, and that late, is often foreign or a slip of the pen.
    if level == UNLISTED or (level == HIGHEST_LEVEL and not common):
        return Kind.RARE_WORD
    return Kind.WORD
