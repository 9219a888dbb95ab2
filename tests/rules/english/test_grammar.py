"""The grammar's files hold together, and no run of its words can break the reader."""

import os
import re
from collections import Counter, defaultdict
from random import Random

import pytest

from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.reading.lexicon import GRAMMAR, entries, lexicon
from deckproof.rules.english.reading.meanings import FUNCTIONS
from deckproof.rules.english.reading.phrases import FILES, rules
from deckproof.rules.english.reading.reader import Reader
from trait_decks import PETS, cast_from, generated

SEEDS = range(int(os.environ.get("DECKPROOF_SEEDS", 4)))
RULES = list(rules())
CATEGORIES = defaultdict(list)
for rule in RULES:
    CATEGORIES[rule.category].append(rule)
OF_THE_DECK = {
    "FLAG": ["hat", "glasses"],
    "NUMBER": ["stars"],
    "CHOICE": ["colour"],
    "SET": ["carries"],
    "VALUE": ["red", "blue", "axe"],
    "N": ["0", "1", "2", "3", "9", "-4", "999999999"],
    "NTH": ["2nd", "third", "0th", "9999th"],
    "LETTER": ['"a"'],
    "TEXT": ['"er"', '""'],
    "MORE": [],
    "LESS": [],
    "AS": [],
    "AS_LITTLE": [],
}
MARKS_OF_TOKENS = {"break", "past", "played"}


def phrases_by_symbol():
    found = defaultdict(list)
    for phrase, key in lexicon().meanings.items():
        for item in key.split():
            for symbol in item.rstrip("?").split("|"):
                found[symbol.partition("=")[0]].append(phrase)
    return {**found, **OF_THE_DECK}


def test_each_rule_names_symbols_marks_parts_and_functions_that_exist():
    words, text = (
        phrases_by_symbol(),
        "".join((GRAMMAR / name).read_text("utf-8") for name in FILES),
    )
    missing = []
    for rule in RULES:
        for element in rule.elements:
            if element[0] in "+-":
                marks = set(element[1:].split("|")) - MARKS_OF_TOKENS
                missing += [mark for mark in marks if f"~{mark}" not in words]
            else:
                symbols = element.rstrip("?").split("|")
                missing += [it for it in symbols if it not in words and it not in CATEGORIES]
        parts = sum(element[0].isupper() for element in rule.elements)
        if any(int(number) > parts for number in re.findall(r"\$(\d)", rule.template)):
            missing.append(rule.template)
    assert missing == []
    assert set(re.findall(r"\{(\w+)", text)) == set(FUNCTIONS)


def test_no_phrase_has_two_entries_and_no_rule_stands_twice():
    phrases = Counter(phrase for _, phrases in entries("words.txt") for phrase in phrases)
    written = Counter((it.category, *it.elements, it.template) for it in RULES)
    assert [it for it, count in (phrases + written).items() if count > 1] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_whatever_the_grammar_can_say_is_unread_or_compiles(seed):
    chance, words, cast = Random(seed), phrases_by_symbol(), cast_from(generated(PETS, 40))
    reader, read = Reader(cast), 0

    def said(rule, depth):
        for element in rule.elements:
            if element[0] == "-" or (element[-1] == "?" and chance.random() < 0.6):
                continue
            symbol = chance.choice(element.strip("+?").split("|"))
            symbol = f"~{symbol}" if element[0] == "+" else symbol
            if symbol in CATEGORIES and depth < 9:
                # The first rules of a category are its plainest, and end the descent.
                yield from said(
                    chance.choice(CATEGORIES[symbol][: None if depth < 1 else 2]), depth + 1
                )
            elif words.get(symbol):
                yield chance.choice(words[symbol] if symbol in OF_THE_DECK else words[symbol][:3])

    for rule in chance.sample(RULES, len(RULES) // 4):
        for reading in reader.readings(" ".join(said(rule, 0))):
            assert compile_predicate(reading.predicate, cast) == reading.expr
            read += 1
    assert read > 20
