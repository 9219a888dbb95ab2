"""Finds invisible characters that leave a card blank, or make it show other letters than it has."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice

from deckproof.checks import check
from deckproof.content.model import Entry
from deckproof.engine.logic import FoldedCard
from deckproof.engine.text import INVISIBLE, folded
from deckproof.engine.values import items_of, text_of
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS
from deckproof.rules.cast import fields_read
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.wording import listed, quoted

_FILLERS = re.compile("[\\s\u115f\u1160\u2800\u3164\uffa0]")
_PARTNERS, _TRIALS = 30, 50_000
"""How many other cards a doubtful name is tried beside, and how many plays in the whole deck."""


@check
def blank_text(proofs: Proofs) -> Iterator[Finding]:
    deck = proofs.deck
    texts: list[tuple[Entry, str, str]] = [
        (entry, kind.main_key, getattr(entry, kind.main_key))
        for kind in WRITTEN_KINDS
        for entry in deck.entries(kind)
    ]
    for trait in (trait for trait in deck.traits if trait.is_printed):
        unlabelled = (pair for pair in enumerate(trait.values) if not trait.label_of(pair[1]))
        texts += [(trait, f"values.{index}", value) for index, value in unlabelled]
    for entry, key, text in texts:
        if not text.isascii() and not _FILLERS.sub("", INVISIBLE.sub("", text)):
            message = f"this would print as a blank, since it holds only {_codes(text)}"
            yield entry.finding("bad-field", key, message, "type the text again, or remove it")


@check
def reversed_text(proofs: Proofs) -> Iterator[Finding]:
    for entry, key, text in _printed_texts(proofs):
        if text.isascii() or not INVISIBLE.search(text):
            continue
        # The process that proves the rules has no other need of fonts.
        from deckproof.graphics.text.direction import reordering_marks

        if marks := reordering_marks(text):
            message = (
                f"{quoted(INVISIBLE.sub('', text))} holds {_codes(marks)}, "
                "which is invisible and can print letters in the wrong order"
            )
            yield entry.finding("bad-field", key, message, "type the text again without it")


def _printed_texts(proofs: Proofs) -> Iterator[tuple[Entry, str, str]]:
    deck, settings = proofs.deck, proofs.deck.settings
    yield settings, "title", settings.title
    for key, phrase in settings.look.phrases.items():
        yield settings, f"phrases.{key}", phrase.text
    for trait in (trait for trait in deck.traits if trait.is_printed):
        yield trait, "label", trait.label
        yield from ((trait, f"values.{index}", value) for index, value in enumerate(trait.values))
        yield from ((trait, "art", art.label.text) for art in trait.art.values() if art.label)
    for kind in WRITTEN_KINDS:
        for entry in deck.entries(kind):
            yield entry, kind.main_key, getattr(entry, kind.main_key)
            yield from ((entry, key, text) for key, text in entry.fields.items())


@check
def misread_name(proofs: Proofs) -> Iterator[Finding]:
    """A rule counts a soft hyphen as a letter, and must go on doing so. Players cannot."""
    cards = proofs.cast.cards
    odd = [
        (character, card, {**card, "name": name})
        for character, card in zip(proofs.cast.characters, cards, strict=True)
        if (name := _as_printed(character.name)) and items_of(name) != items_of(card["name"])
    ]
    if not odd:
        return
    machines = proofs.compiled.machines.items()
    readers = [(rule, tree) for rule, tree in machines if "name" in fields_read(tree.expr)]
    trials = max(_TRIALS // (len(odd) * len(readers) or 1), 3)
    for character, read, seen in odd:
        others = [card for card in cards[:_PARTNERS] if card is not read]
        plays = list(islice(zip(_plays(read, others), _plays(seen, others), strict=True), trials))
        for rule, tree in readers:
            if any(tree.accepts(*one) != tree.accepts(*other) for one, other in plays):
                yield _misread(character, character.name, rule)
                break


def _as_printed(name: str) -> str:
    """`folded`, but of the letters that a player sees."""
    if name.isascii() or name.isalpha():
        return folded(" ".join(name.split()))
    from deckproof.graphics.text import printed_letters

    letters: list[str] = []
    for letter in printed_letters(" ".join(name.split())):
        if unicodedata.category(letter[0]) == "So":
            letters.append(folded(letter))
        else:
            letters += items_of(folded(INVISIBLE.sub("", letter)))
    return text_of(letters)


def _plays(
    card: FoldedCard, others: list[FoldedCard]
) -> Iterator[tuple[tuple[FoldedCard, ...], FoldedCard]]:
    """Short lines and a card to judge, with this card in each place."""
    yield (), card
    for index, other in enumerate(others):
        yield (other,), card
        yield (card,), other
        if index:
            earlier = others[index - 1]
            yield from [
                ((earlier, other), card),
                ((earlier, card), other),
                ((card, earlier), other),
            ]


def _misread(character: Entry, name: str, rule: str) -> Finding:
    if marks := "".join(INVISIBLE.findall(name)):
        cause, hint = f"the invisible {_codes(marks)}", "type the name again without it"
    elif name != " ".join(name.split()):
        cause, hint = "its spacing", "put one ordinary space between its words"
    else:
        cause, hint = "a sign that prints as one letter and counts as two", "leave the sign out"
    shown = quoted(INVISIBLE.sub("", name))
    message = f"the rule {quoted(rule)} would not judge {shown} as it prints, because of {cause}"
    return character.finding("bad-field", "name", message, hint)


def _codes(text: str) -> str:
    return listed(f"U+{ord(letter):04X}" for letter in dict.fromkeys(text))
