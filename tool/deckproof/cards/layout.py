"""Lays out every card of a deck, once, for the checks, the PDFs, the images and the preview."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from deckproof import limits
from deckproof.cards.canvas import Card, Drawn
from deckproof.cards.characters.appearance import Appearances
from deckproof.cards.design import CACHED_CARDS, Design
from deckproof.cards.fonts import load_fonts
from deckproof.cards.inline_icons import markup_for
from deckproof.cards.markup import markup_findings
from deckproof.cards.phrases import Phrases, phrase_findings
from deckproof.cards.pictures import Pictures, named_pictures
from deckproof.cards.proofreading import missing_glyphs, text_faults
from deckproof.cards.rules.example import examples
from deckproof.cards.rules.example_rows import Example, Pictured
from deckproof.cards.rules.starters import Starters
from deckproof.cards.style import DEFAULT_STYLE, Style, declared_size
from deckproof.cards.templates.blanks import Subject
from deckproof.cards.templates.painter import TooMuchWork
from deckproof.cards.templates.template import KindTemplates, Laid, Side
from deckproof.cards.themes import named_fonts, theme_of
from deckproof.content.draft import Losses
from deckproof.content.model import Deck
from deckproof.content.schema_errors import bad_field
from deckproof.content.templates import node_at
from deckproof.engine.games import TO_ME_SETUP
from deckproof.findings import Finding, Result
from deckproof.graphics.drawing import Face, Group
from deckproof.graphics.geometry import Box, Size, rect, rotate
from deckproof.kinds import Kind
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.telling import Step


def design_for(deck: Deck, style: Style) -> tuple[Design, list[Finding]]:
    look, theme = deck.settings.look, theme_of(deck, style.low_ink)
    size, size_findings = declared_size(deck)
    fonts, font_findings = load_fonts(deck)
    named, named_findings = named_fonts(deck, fonts)
    design = Design(
        style.size or size,
        style.low_ink,
        named.pop("body", fonts),
        theme.palette,
        Phrases.of(look, deck.settings.language),
        tuple(named.items()),
        look.words_per_card,
        theme.ornament,
    )
    return design, [*size_findings, *font_findings, *named_findings]


class Layout:
    """Unless it is `lazy`, it draws all but the rule cards at once. They wait for the judges."""

    def __init__(
        self, deck: Deck, style: Style, losses: Losses | None = None, lazy: bool = False
    ) -> None:
        design, findings = design_for(deck, style)
        theme, losses = theme_of(deck, style.low_ink), losses or Losses()
        self._deck, self.design, self._findings = deck, design, findings
        self._kinds = {
            kind: KindTemplates(deck, design, theme, kind, _subjects(deck, kind), losses)
            for kind in Kind
        }
        named = [pair for each in self._kinds.values() for pair in each.files.named]
        self._pictures = Pictures(deck.files, [*named_pictures(deck), *named], design.fonts)
        self._appearances = Appearances(deck, design, self._pictures)
        markup = markup_for(deck, design, self._appearances)
        for templates in self._kinds.values():
            templates.use(self._pictures, self._appearances, markup)
            findings += templates.findings
        self._steps = 0
        early = () if lazy else (Kind.CHARACTER, Kind.WORD, Kind.CLUE)
        self._laid = {
            kind: [self._lay(kind, card) for card in self._kinds[kind].cards] for kind in early
        }

    def cards(self, judges: Mapping[str, Judge], left_out: int = 0) -> Result[tuple[Card, ...]]:
        """In the order of `Kind`. A card that has not changed gets the very same `Face` objects.

        `left_out` is a set of characters that the rule cards neither picture nor name.
        """
        deck = self._deck
        rules = self._rules(self._kinds[Kind.RULE].cards, judges, left_out)
        laid = self._laid | {Kind.RULE: [self._lay(Kind.RULE, card) for card in rules]}
        cards = tuple(card for kind in Kind for card in self._cards(kind, laid[kind]))
        findings = [*self._findings, *self._pictures.findings, *self._pictures.findings_on(cards)]
        findings += [*phrase_findings(deck.settings.look), *markup_findings(deck)]
        findings += missing_glyphs(deck, self.design.fonts)
        for kind in Kind:
            findings += text_faults(deck, laid[kind])
        if deck.templates.fields and self._steps <= limits.DECK_TEMPLATE_STEPS:
            from deckproof.cards.design_checks import design_findings

            for kind, templates in self._kinds.items():
                findings += design_findings(deck, templates, laid[kind], judges)
        return Result(cards, tuple(findings))

    def card(self, kind: Kind, entry_id: str, judges: Mapping[str, Judge]) -> Card | None:
        """The one card that has this id, or that carries the entry of this id."""
        kind, subjects = self._kinds[kind].kind, self._kinds[kind].cards
        size = self.design.words_per_card if kind is Kind.WORD else 1
        for start in range(0, len(subjects), size):
            group = subjects[start : start + size]
            ids = [card.id for card in group]
            if entry_id in (*ids, "+".join(ids)):
                group = list(self._rules(group, judges)) if kind is Kind.RULE else group
                return next(self._cards(kind, [self._lay(kind, card) for card in group]))
        return None

    def _lay(self, kind: Kind, card: Subject) -> Laid:
        templates = self._kinds[kind]
        return Laid(
            card, *(self._draw(templates, side, card) for side in (templates.front, templates.back))
        )

    def _draw(self, templates: KindTemplates, side: Side, card: Subject) -> Drawn:
        """Once a template has passed a limit, the faces that are left stay blank."""
        if self._steps <= limits.DECK_TEMPLATE_STEPS:
            try:
                drawn = templates.draw(side, card)
                self._steps += drawn.steps if side.is_own else 0
                if self._steps <= limits.DECK_TEMPLATE_STEPS:
                    return drawn
                path, limit = (side.name,), f"{limits.DECK_TEMPLATE_STEPS:,} steps for a deck"
            except TooMuchWork as error:
                path, limit = error.args[0].path or (side.name,), error.args[1]
            self._steps = limits.DECK_TEMPLATE_STEPS + 1
            message = f"with `{card.id}`, the template passes the limit of {limit}"
            hint = "use fewer elements and repeats, or draw them as one picture"
            self._findings.append(
                bad_field(message, hint, node_at(self._deck.templates, path).place)
            )
        return Drawn(Face(self.design.size, ()))

    def _cards(self, kind: Kind, laid: Sequence[Laid]) -> Iterator[Card]:
        """An odd word out is printed at both ends of its card."""
        is_paired = kind is Kind.WORD and self.design.words_per_card == 2
        for start in range(0, len(laid), 1 + is_paired):
            group = laid[start : start + 1 + is_paired]
            (_, front, back), ids = group[0], tuple(each.card.id for each in group)
            face = (
                _head_to_foot(front, group[-1].front, self.design.size) if is_paired else front.face
            )
            entries = ids if kind.main_key else ()
            yield Card(kind, "+".join(ids), face, back.face, entries, front.placed, back.placed)

    def _rules(
        self,
        cards: Sequence[Subject],
        judges: Mapping[str, Judge],
        left_out: int = 0,
    ) -> Iterator[Subject]:
        starters = Starters(self._deck.characters, self._appearances, self.design.phrases, left_out)
        has_own_fronts = bool(cards) and self._kinds[Kind.CHARACTER].has_own_front()
        chosen = examples(self._deck, judges, self.design.size, left_out)
        picked = {rule.id for rule in self._deck.rules if rule.pictured}
        for card in cards:
            if card.id in chosen:
                judge = judges[card.id]
                shown = self._example(chosen[card.id], judge, has_own_fronts)
                shown = shown and shown._replace(is_picked=card.id in picked)
                card = card._replace(starters=starters.advice(judge.starters), example=shown)
            yield card

    def _example(self, steps: Sequence[Step], judge: Judge, has_own_fronts: bool) -> Example | None:
        templates, appearances = self._kinds[Kind.CHARACTER], self._appearances

        def pictured(place: int | None) -> Pictured | None:
            if place is None:
                return None
            appearance = appearances.by_character[place]
            if not has_own_fronts:
                return Pictured(appearance, None)
            return Pictured(
                appearance, self._draw(templates, templates.front, templates.cards[place])
            )

        laid, refused = (tuple(pictured(step[row]) for step in steps) for row in (0, 1))
        return Example(laid, refused, judge.traits, _reads_position(judge)) if steps else None


def lay_out_card(
    deck: Deck, kind: Kind, entry_id: str, judge: Judge | None = None, style: Style = DEFAULT_STYLE
) -> Card | None:
    """As the whole layout would give it, without drawing the others."""
    return Layout(deck, style, lazy=True).card(kind, entry_id, {entry_id: judge} if judge else {})


def _subjects(deck: Deck, kind: Kind) -> list[Subject]:
    if kind is not Kind.CLUE:
        entries = deck.entries(kind)
        return [Subject(it.id, it, index, len(entries)) for index, it in enumerate(entries)]
    holders, copies = TO_ME_SETUP.holders, range(1, TO_ME_SETUP.clue_cards_per_holder + 1)
    numbered = [(f"clue-{index + 1}-{copy}", index) for index in range(holders) for copy in copies]
    wild = [(f"wild-{copy + 1}", -1) for copy in range(TO_ME_SETUP.wild_clue_cards)]
    return [Subject(name, None, index, holders) for name, index in numbered + wild if deck.words]


def _reads_position(judge: Judge) -> bool:
    return any(part.op == "len" and part.args[0].op == "line" for part in judge.tree.expr.walk())


@lru_cache(maxsize=CACHED_CARDS)
def _head_to_foot(upper: Drawn, lower: Drawn, size: Size) -> Face:
    """The halves overlap by a hair, so that no renderer leaves a seam."""
    half = rect(Box(-size.width, -size.height, 3 * size.width, 1.5 * size.height + 0.1))
    turned = Group(lower.face.items, rotate(180, *size.box.centre), half)
    return Face(size, (Group(upper.face.items, clip=half), turned))
