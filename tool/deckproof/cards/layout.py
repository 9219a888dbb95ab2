"""Lays out every card of a deck, once, for the checks, the PDFs, the images and the preview."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from deckproof.cards.backs import character_back, rule_back, word_back
from deckproof.cards.canvas import Card, Drawn
from deckproof.cards.characters.appearance import Appearances
from deckproof.cards.characters.front import character_front
from deckproof.cards.clue import clue_back, clue_front
from deckproof.cards.design import Design
from deckproof.cards.fonts import load_fonts
from deckproof.cards.palette import Palette
from deckproof.cards.phrases import Phrases, phrase_findings
from deckproof.cards.pictures import Pictures, named_pictures
from deckproof.cards.proofreading import fault_findings, missing_glyphs
from deckproof.cards.rules.example import example
from deckproof.cards.rules.front import RuleCard, rule_front
from deckproof.cards.rules.starters import Starters
from deckproof.cards.style import Style, declared_size
from deckproof.cards.word import word_front
from deckproof.content.model import Deck, Entry, Rule
from deckproof.engine.games import TO_ME_SETUP
from deckproof.findings import Finding, Result
from deckproof.kinds import Kind
from deckproof.rules.judge import Judge


class _Laid(NamedTuple):
    kind: str
    id: str
    entry: Entry | None
    front: Drawn
    back: Drawn


def design_for(deck: Deck, style: Style) -> tuple[Design, list[Finding]]:
    look = deck.settings.look
    size, size_findings = declared_size(deck)
    fonts, font_findings = load_fonts(deck)
    design = Design(
        style.size or size,
        style.low_ink,
        fonts,
        Palette.of(look.colours),
        Phrases.of(look, deck.settings.language),
    )
    return design, [*size_findings, *font_findings]


def printed_title(deck: Deck) -> str:
    """A deck that gives no title prints none."""
    return deck.settings.title if "title" in deck.settings.places else ""


class Layout:
    """Draws all but the rule cards at once. Their examples must wait for the judges."""

    def __init__(self, deck: Deck, style: Style) -> None:
        design, findings = design_for(deck, style)
        pictures = Pictures(deck.files, named_pictures(deck))
        findings += [*pictures.findings, *phrase_findings(deck.settings.look)]
        findings += missing_glyphs(deck, design.fonts)
        self._deck, self.design, self._findings = deck, design, findings
        self._appearances = Appearances(deck, design, pictures)
        self._characters = list(_characters(deck, design, self._appearances))
        self._to_me = list(_to_me(deck, design))

    def cards(self, judges: Mapping[str, Judge], left_out: int = 0) -> Result[tuple[Card, ...]]:
        """In the order of `Kind`. A card that has not changed gets the very same `Face` objects.

        `left_out` is a set of characters that the rule cards neither picture nor name.
        """
        rules = _rules(self._deck, judges, self.design, self._appearances, left_out)
        cards, findings = [], [*self._findings]
        for kind, name, entry, front, back in (*self._characters, *rules, *self._to_me):
            cards.append(Card(kind, name, front.face, back.face))
            findings += fault_findings(self._deck, entry, front.faults + back.faults)
        return Result(tuple(cards), tuple(findings))


def _characters(deck: Deck, design: Design, appearances: Appearances) -> Iterator[_Laid]:
    title, icons = printed_title(deck), appearances.icons()
    for character, appearance in zip(deck.characters, appearances.by_character, strict=True):
        front, back = character_front(design, appearance), character_back(design, title, icons)
        yield _Laid(Kind.CHARACTER, character.id, character, front, back)


def _rules(
    deck: Deck, judges: Mapping[str, Judge], design: Design, appearances: Appearances, left_out: int
) -> Iterator[_Laid]:
    starters = Starters(deck.characters, appearances, design.phrases, left_out)
    for rule in deck.rules:
        front = rule_front(
            design, _rule_card(rule, judges.get(rule.id), appearances, starters, left_out)
        )
        yield _Laid(Kind.RULE, rule.id, rule, front, rule_back(design, printed_title(deck)))


def _rule_card(
    rule: Rule, judge: Judge | None, appearances: Appearances, starters: Starters, left_out: int
) -> RuleCard:
    if judge is None or not appearances.by_character:
        return RuleCard(rule.text, rule.level)
    return RuleCard(
        rule.text,
        rule.level,
        starters.advice(judge.starters),
        example(judge, appearances.by_character, rule.id, left_out),
        judge.traits & {trait.id for trait in appearances.traits},
    )


def _to_me(deck: Deck, design: Design) -> Iterator[_Laid]:
    if not deck.words:
        return
    for word in deck.words:
        yield _Laid(Kind.WORD, word.id, word, word_front(design, word.word), word_back(design))
    for holder in range(1, TO_ME_SETUP.holders + 1):
        for copy in range(1, TO_ME_SETUP.clue_cards_per_holder + 1):
            front = clue_front(design, holder)
            yield _Laid(Kind.CLUE, f"clue-{holder}-{copy}", None, front, clue_back(design))
    for copy in range(1, TO_ME_SETUP.wild_clue_cards + 1):
        yield _Laid(Kind.CLUE, f"wild-{copy}", None, clue_front(design, None), clue_back(design))
