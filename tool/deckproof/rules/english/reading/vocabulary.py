"""The words that one deck brings: its labels, values and names.

A meaning spells a trait `t0` and a value `v0`, so that a designer's text is never part of the
grammar's own strings. `Vocabulary.spelt` puts the real names back.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from deckproof.content.model import Trait
from deckproof.rules.bounds import check_bounds
from deckproof.rules.cast import Cast
from deckproof.rules.english.reading.lexicon import lexicon
from deckproof.rules.english.reading.stems import plain, stems, words_of
from deckproof.rules.expr import Expr, PredicateError
from deckproof.rules.language.lowering import lower

_CODE = re.compile(r"\b[tv]\d+\b")
_LEADING = {
    "has",
    "have",
    "is",
    "can",
    "wears",
    "wearing",
    "with",
    "a",
    "an",
    "the",
    "number",
    "of",
}
_TRAILING = {"card", "cards", "count", "in", "on", "of", "from", "by", "at", "to", "?", "type"}
_KINDS = {"kind", "type", "sort"}
_SYMBOLS = {"flag": "FLAG", "number": "NUMBER", "choice": "CHOICE", "set": "SET"}
_LONGEST_PHRASE = 8
_MOST_NAMES = 500


class Lexeme(NamedTuple):
    symbol: str
    meaning: str = ""
    trait: str = ""
    """The id of the trait that it speaks of."""


class Vocabulary:
    def __init__(self, cast: Cast) -> None:
        self.cast = cast
        self._spellings: dict[str, str] = {}
        self._codes: dict[str, str] = {}
        self._holders: dict[str, list[bool] | None] = {}
        self._phrases: dict[str, list[tuple[list[set[str]], Lexeme, int]]] = defaultdict(list)
        """By each stem of the first word: every word's stems, and how loose a match it is."""
        self._exact: dict[str, list[Lexeme]] = defaultdict(list)
        self.terms = {trait: f"@.{self._code('t', trait)}" for trait in cast.traits}
        self.numbers = [self.terms[t.id] for t in cast.traits.values() if t.type == "number"]
        self.flags = [
            self.terms[t.id] for t in cast.traits.values() if t.type == "flag" and not t.formula
        ]
        self.traits = {self.terms[trait.id]: trait for trait in cast.traits.values()}
        self._heads: dict[str, list[Lexeme]] = defaultdict(list)
        for trait in cast.traits.values():
            self._add_trait(trait)
        self._add_names()
        self._add_topics()

    def spelt(self, meaning: str) -> str:
        return _CODE.sub(lambda code: self._spellings.get(code[0], code[0]), meaning)

    def text(self, text: str) -> str:
        """The code of any text."""
        return self._code("v", json.dumps(text, ensure_ascii=False))

    def length(self, text: str) -> int:
        """Of a text, given its code."""
        return len(json.loads(self._spellings[text]))

    def tree(self, predicate: str) -> Expr:
        """Raises `PredicateError`, with no search for a hint, which would read the text again."""
        expr = lower(predicate, self.cast, lambda trait: False)
        check_bounds(expr, predicate, self.cast)
        return expr

    def holders(self, test: str) -> list[bool] | None:
        """Whether each card passes a test, if the test needs no other card."""
        if test not in self._holders:
            self._holders[test] = None
            with suppress(PredicateError):
                expr = self.tree(self.spelt(test.replace("@", "card")))
                self._holders[test] = self.cast.values(expr) if expr.only_card else None
        return self._holders[test]

    def match(self, words: list[str], start: int, is_loose: bool) -> tuple[int, list[Lexeme]]:
        """The longest phrase at `start`, and all that it may mean.

        `is_loose` is for a word that English has no other use for, and admits "wooden" for "wood".
        """
        best, found = (0, 0), list[Lexeme]()
        for place, stem in enumerate(stems(words[start], is_loose)):
            for forms, lexeme, looseness in self._phrases.get(stem, ()):
                rest = words[start + 1 : start + len(forms)]
                if len(rest) + 1 < len(forms) or (looseness > 1 and not is_loose):
                    continue
                if all(
                    it.intersection(stems(word)) for it, word in zip(forms[1:], rest, strict=True)
                ):
                    rank = len(forms), -looseness - (place > 0)
                    if rank > best:
                        best, found = rank, []
                    if rank == best and lexeme not in found:
                        found.append(lexeme)
        return best[0], found

    def quoted(self, text: str) -> list[Lexeme]:
        return self._exact.get(" ".join(_plain_words(text)), [])

    def spellings(self) -> Iterable[tuple[str, list[Lexeme]]]:
        """Each label and value in full, its words joined by spaces."""
        return self._exact.items()

    def _code(self, kind: str, spelling: str) -> str:
        code = self._codes.setdefault(spelling, f"{kind}{len(self._codes)}")
        self._spellings[code] = spelling
        return code

    def _add(self, words: list[str], lexeme: Lexeme, looseness: int = 0) -> None:
        if not 0 < len(words) <= _LONGEST_PHRASE:
            return
        forms = [set(stems(word)) for word in words]
        for stem in stems(words[0], derived=True):
            extra = 0 if stem in forms[0] else 2
            self._phrases[stem].append((forms, lexeme, looseness + extra))
        if len(words) == 1 and looseness < 2:
            self._heads[words[0]].append(lexeme)

    def _add_whole(self, text: str, lexeme: Lexeme) -> list[str]:
        words = _plain_words(text)
        if lexeme not in (known := self._exact[" ".join(words)]):
            known.append(lexeme)
            self._add(words, lexeme)
        return words

    def _add_trait(self, trait: Trait) -> None:
        term = self.terms[trait.id]
        lexeme = Lexeme(_SYMBOLS[trait.type], term, trait.id)
        for spelling in {trait.label: None, trait.id: None}:
            words = self._add_whole(spelling, lexeme)
            core = _core(words)
            if core != words and (core[1:] or core[0] not in lexicon().nouns):
                self._add(core, lexeme)
            if len(core) > 1:
                # In "ship type", "ship" is any card, and names no trait.
                for word in (it for it in core if it not in lexicon().nouns or it == core[-1]):
                    if word not in lexicon().meanings or (
                        trait.type != "flag" and word == core[-1]
                    ):
                        self._add([word], lexeme, 1)
        if {trait.id, *_plain_words(trait.label)} & _KINDS and trait.type == "choice":
            for word in sorted(_KINDS):
                self._add([word], lexeme, 1)
        if sum(plain(value) in lexicon().colours for value in trait.values) > len(trait.values) / 2:
            self._add(["color"], lexeme, 1)
        for value in trait.values:
            code = self.text(value)
            test = f"({code} in {term})" if trait.type == "set" else f"({term} == {code})"
            for spelling in {value, trait.label_of(value) or value}:
                words = self._add_whole(spelling, Lexeme("VALUE", test, trait.id))
                if len(words) > 1 and words[-1] not in lexicon().meanings:
                    self._add(words[-1:], Lexeme("VALUE", test, trait.id), 1)
        for key in trait.art:
            if (label := trait.label_of(key)) and isinstance(key, bool):
                self._add_whole(label, Lexeme("FLAG", term if key else f"(not {term})", trait.id))
            elif label and isinstance(key, int) and not any(map(str.isdigit, label)):
                self._add_number_name(label, trait, key)

    def _add_number_name(self, label: str, trait: Trait, number: int) -> None:
        if not any(
            lexicon().meanings.get(word, "").startswith("N=") for word in _plain_words(label)
        ):
            self._add_whole(label, Lexeme("N", str(number), trait.id))
            self._add_whole(
                label, Lexeme("VALUE", f"({self.terms[trait.id]} == {number})", trait.id)
            )

    def _add_names(self) -> None:
        """A word such as "King", in the names of just one rank, names that rank."""
        characters = self.cast.characters[:_MOST_NAMES]
        holders: dict[str, list[int]] = defaultdict(list)
        for place, card in enumerate(characters):
            for word in card.name.split() if " " in card.name else ():
                holders[plain(word)].append(place)
        for word, places in holders.items():
            if len(places) < 3 or word in self._phrases or word in lexicon().meanings:
                continue
            for trait in (self.traits[term] for term in self.numbers if word.isalpha()):
                number = characters[places[0]].traits.get(trait.id)
                alike = [
                    n for n, card in enumerate(characters) if card.traits.get(trait.id) == number
                ]
                if alike == places and isinstance(number, int):
                    self._add_number_name(word, trait, number)

    def named(self, word: str) -> list[Lexeme]:
        names = (card.name for card in self.cast.characters if card.name == word)
        return [Lexeme("VALUE", f"(@.name == {self.text(name)})", "name") for name in names][:1]

    def _add_topics(self) -> None:
        """ "Heavier" needs a weight, and "spectacles" needs glasses."""
        for key, phrases in lexicon().topics.items():
            kind, *heads = key.split()
            found = [it for head in heads for it in self._heads.get(head, ())]
            for lexeme in dict.fromkeys(found):
                if meant := _topic(kind, lexeme):
                    for phrase in phrases:
                        if not self._exact.get(phrase):
                            self._add(phrase.split(), meant, 1)


def _topic(kind: str, lexeme: Lexeme) -> Lexeme | None:
    if kind == "same":
        return lexeme
    if kind == "opposite" and lexeme.symbol == "FLAG":
        return lexeme._replace(meaning=f"(not {lexeme.meaning})")
    if kind in ("MORE", "LESS", "AS", "AS_LITTLE") and lexeme.symbol in ("NUMBER", "CHOICE"):
        return lexeme._replace(symbol=kind)
    if kind in ("from", "below") and lexeme.symbol == "VALUE":
        sign = ">=" if kind == "from" else "<"
        test = re.sub(r"== (?=\d)", f"{sign} ", lexeme.meaning)
        return Lexeme("FLAG", test, lexeme.trait) if test != lexeme.meaning else None
    return None


def _plain_words(text: str) -> list[str]:
    return [plain(word) for word in words_of(text.replace('"', " "))]


def _core(words: list[str]) -> list[str]:
    """A label without its "has a", its "card" or its unit in brackets."""
    core = words[: words.index("(")] if "(" in words else words
    while len(core) > 1 and core[0] in _LEADING:
        core = core[1:]
    while len(core) > 1 and core[-1] in _TRAILING:
        core = core[:-1]
    return core
