"""Lays out every card of a deck, once, for the checks, the PDFs, the images and the preview."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckproof.cards.assets import Gallery
from deckproof.cards.backs import character_back, rule_back, word_back
from deckproof.cards.canvas import Drawn
from deckproof.cards.characters.front import character_front
from deckproof.cards.characters.troupe import Troupe
from deckproof.cards.clue import clue_back, clue_front
from deckproof.cards.kit import Kit
from deckproof.cards.palette import Palette
from deckproof.cards.phrases import Phrases, phrase_findings
from deckproof.cards.proofreading import fault_findings, missing_glyphs, once_each
from deckproof.cards.rules.example import example
from deckproof.cards.rules.front import RuleCard, rule_front
from deckproof.cards.rules.starters import Starters
from deckproof.cards.style import DEFAULT_STYLE, Style, declared_size
from deckproof.cards.word import word_front
from deckproof.content.model import Deck, Entry, Rule
from deckproof.engine.games import TO_ME_FIGURES
from deckproof.findings import Finding
from deckproof.graphics.drawing import Card
from deckproof.graphics.text import load_fonts
from deckproof.outputs.printing.extras.box import extras_faults
from deckproof.rules.judge import Judge


class Layout(NamedTuple):
    cards: tuple[Card, ...]
    """Characters, rules and words in the content's order, then the Clue cards."""
    findings: tuple[Finding, ...]


class _Laid(NamedTuple):
    kind: str
    id: str
    entry: Entry | None
    front: Drawn
    back: Drawn


def kit_for(deck: Deck, style: Style) -> tuple[Kit, list[Finding]]:
    look = deck.settings.look
    size, size_findings = declared_size(deck)
    fonts, font_findings = load_fonts(deck)
    kit = Kit(style.size or size, style.low_ink, fonts, Palette.of(look.colours), Phrases.of(look))
    return kit, [*size_findings, *font_findings]


def printed_title(deck: Deck) -> str:
    """A deck that gives no title prints none."""
    return deck.settings.title if "title" in deck.settings.places else ""


def lay_out(deck: Deck, judges: Mapping[str, Judge], style: Style = DEFAULT_STYLE) -> Layout:
    """A card that has not changed since the last call gets the very same `Face` objects."""
    return PartLayout(deck, style).completed(judges)


class PartLayout:
    """Every card but the rules, whose examples must wait for their judges."""

    def __init__(self, deck: Deck, style: Style) -> None:
        kit, findings = kit_for(deck, style)
        gallery = Gallery(deck)
        findings += [*gallery.findings, *phrase_findings(deck.settings.look)]
        findings += missing_glyphs(deck, kit.fonts)
        findings += fault_findings(deck, None, extras_faults(deck, kit, printed_title(deck)))
        self._deck, self._kit, self._findings = deck, kit, findings
        self._troupe = Troupe(deck, kit, gallery)
        self._characters = list(_characters(deck, kit, self._troupe))
        self._to_me = list(_to_me(deck, kit))

    def completed(self, judges: Mapping[str, Judge], left_out: int = 0) -> Layout:
        """`left_out` is a set of characters that the rule cards neither picture nor name."""
        rules = _rules(self._deck, judges, self._kit, self._troupe, left_out)
        cards, findings = [], [*self._findings]
        for kind, name, entry, front, back in (*self._characters, *rules, *self._to_me):
            cards.append(Card(kind, name, front.face, back.face))
            findings += fault_findings(self._deck, entry, front.faults + back.faults)
        return Layout(tuple(cards), once_each(findings))


def _characters(deck: Deck, kit: Kit, troupe: Troupe) -> Iterator[_Laid]:
    title, icons = printed_title(deck), troupe.icons()
    for character, figure in zip(deck.characters, troupe.figures, strict=True):
        front, back = character_front(kit, figure), character_back(kit, title, icons)
        yield _Laid("characters", character.id, character, front, back)


def _rules(
    deck: Deck, judges: Mapping[str, Judge], kit: Kit, troupe: Troupe, left_out: int
) -> Iterator[_Laid]:
    starters = Starters(deck.characters, troupe, kit.phrases, left_out)
    for rule in deck.rules:
        front = rule_front(kit, _rule_card(rule, judges.get(rule.id), troupe, starters, left_out))
        yield _Laid("rules", rule.id, rule, front, rule_back(kit, printed_title(deck)))


def _rule_card(
    rule: Rule, judge: Judge | None, troupe: Troupe, starters: Starters, left_out: int
) -> RuleCard:
    if judge is None or not troupe.figures:
        return RuleCard(rule.text, rule.level)
    return RuleCard(
        rule.text,
        rule.level,
        starters.advice(judge.starters),
        example(judge, troupe.figures, rule.id, left_out),
        judge.traits & {trait.id for trait in troupe.traits},
    )


def _to_me(deck: Deck, kit: Kit) -> Iterator[_Laid]:
    if not deck.words:
        return
    for word in deck.words:
        yield _Laid("words", word.id, word, word_front(kit, word.word), word_back(kit))
    for holder in range(1, TO_ME_FIGURES.holders + 1):
        for copy in range(1, TO_ME_FIGURES.clue_cards_per_holder + 1):
            front = clue_front(kit, holder)
            yield _Laid("clues", f"clue-{holder}-{copy}", None, front, clue_back(kit))
    for copy in range(1, TO_ME_FIGURES.wild_clue_cards + 1):
        yield _Laid("clues", f"wild-{copy}", None, clue_front(kit, None), clue_back(kit))
