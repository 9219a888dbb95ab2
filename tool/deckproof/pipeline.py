"""load → select → compile → prove → lay out. Each stage gives its value and its findings."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.checks import run_checks
from deckproof.checks.sentences import Verdicts, check_sentences
from deckproof.content.draft import Losses
from deckproof.content.editions import WHOLE_DECK, Choice
from deckproof.content.load import Content, Loader, load
from deckproof.content.model import Deck
from deckproof.content.predicates import SentenceReader
from deckproof.findings import Finding, Result, once_each
from deckproof.findings.catalogue import standing
from deckproof.parallel import steps_in_background
from deckproof.progress import stage
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.judge import Judge
from deckproof.rules.proofs.deck_proofs import Proofs
from deckproof.sources.files import Files

if TYPE_CHECKING:
    from deckproof.cards.canvas import Card
    from deckproof.cards.layout import Layout


@dataclass(frozen=True)
class Review:
    """What all the stages made of one deck."""

    proofs: Proofs
    sentences: Verdicts
    cards: tuple["Card", ...]
    printed: tuple["Card", ...]
    """The same cards, unless the deck is an expansion."""
    findings: tuple[Finding, ...]
    """In the order of their places."""

    @property
    def deck(self) -> Deck:
        return self.proofs.deck

    @property
    def sources(self) -> Mapping[str, str]:
        return self.proofs.content.sources

    @property
    def judges(self) -> Mapping[str, Judge]:
        return self.proofs.judges

    @property
    def figures(self) -> Mapping[str, Mapping[str, object]]:
        return {rule: it | self.sentences.get(rule, {}) for rule, it in self.proofs.figures.items()}

    def fails(self, strict: bool = False) -> bool:
        return any(strict or finding.severity == "error" for finding in self.findings)


def review(
    source: Path | Files,
    style: Style = DEFAULT_STYLE,
    earlier: Review | None = None,
    choice: Choice = WHOLE_DECK,
    meanwhile: Callable[[Review], object] | None = None,
) -> Review:
    """With an `earlier` review of the same content, rules that have not changed cost nothing.

    `meanwhile` gets all but the sentences' verdicts, while a second core is still reading them.
    """
    return _review(load_content(source, choice), style, earlier, meanwhile)


def review_editions(
    files: Files, style: Style = DEFAULT_STYLE, language: str | None = None
) -> dict[str | None, Review]:
    """The whole deck, under None, and then each edition. What they share is proved once."""
    loader = Loader(files, sentence_reader)
    reviews: dict[str | None, Review] = {}
    latest: dict[tuple[str, ...], Review] = {}
    for name in (None, *loader.editions):
        loaded = loader.select(Choice(name, language))
        cast = tuple(card.name for card in loaded.value.deck.characters)
        reviews[name] = latest[cast] = _review(loaded, style, latest.get(cast))
    return reviews


@stage("Proving the rules")
def _review(
    loaded: Result[Content],
    style: Style,
    earlier: Review | None,
    meanwhile: Callable[[Review], object] | None = None,
) -> Review:
    content, unread = loaded
    compiled, uncompiled = compile_rules(content, earlier.proofs.compiled if earlier else None)
    deck = compiled.content.deck
    shared = [compiled, *compiled.machines.values(), *deck.rules]

    def on_the_rules() -> Iterator[Result[Any]]:
        proved = prove(compiled, earlier.proofs if earlier else None)
        yield proved
        yield read_sentences(proved.value, earlier)

    # After an edit there is little to prove, and a copy of the process would cost more.
    is_worth_it = earlier is None and bool(deck.rules)
    with steps_in_background(on_the_rules(), shared, is_worth_it) as results:
        layout, undrawn = prepare_layout(deck, style, content.losses)
        proofs, unproved = next(results)
        cards, unprinted = lay_out(layout, proofs)
        found = [*unread, *uncompiled, *unproved, *once_each([*undrawn, *unprinted])]
        printed = _printed(cards, proofs, style)
        if meanwhile:
            meanwhile(Review(proofs, Verdicts(compiled), cards, printed, _standing(found, deck)))
        sentences, misread = next(results)
    return Review(proofs, sentences, cards, printed, _standing([*found, *misread], deck))


def load_content(source: Path | Files, choice: Choice = WHOLE_DECK) -> Result[Content]:
    return load(source, choice, sentence_reader)


def sentence_reader(content: Content) -> SentenceReader:
    from deckproof.rules.english.read import read

    cast = CompiledRules(content).cast
    return lambda sentence: read(sentence, cast)


@stage("Compiling the rules")
def compile_rules(content: Content, earlier: CompiledRules | None = None) -> Result[CompiledRules]:
    compiled = CompiledRules(content, earlier)
    return Result(compiled, tuple(compiled.findings()))


def prove(compiled: CompiledRules, earlier: Proofs | None = None) -> Result[Proofs]:
    proofs = Proofs(compiled, earlier)
    return Result(proofs, tuple(run_checks(proofs)))


@stage("Reading the sentences")
def read_sentences(proofs: Proofs, earlier: Review | None = None) -> Result[Verdicts]:
    return check_sentences(proofs, (earlier.proofs, earlier.sentences) if earlier else None)


@stage("Laying out the cards")
def prepare_layout(deck: Deck, style: Style, losses: Losses | None = None) -> Result["Layout"]:
    """All that need not wait for the proofs. Its modules load while the second core works."""
    from deckproof.cards.layout import Layout
    from deckproof.cards.phrases import untranslated_findings
    from deckproof.outputs.printing.extras.pieces import extras_findings

    layout = Layout(deck, style, losses)
    return Result(layout, (*extras_findings(deck, layout.design), *untranslated_findings(deck)))


@stage("Laying out the cards")
def lay_out(layout: "Layout", proofs: Proofs) -> Result[tuple["Card", ...]]:
    return layout.cards(_pictured_judges(proofs))


def _pictured_judges(proofs: Proofs) -> Mapping[str, Judge]:
    """A rule card pictures no example while some character is missing."""
    return {} if proofs.content.losses.characters else proofs.judges


def _printed(cards: tuple["Card", ...], proofs: Proofs, style: Style) -> tuple["Card", ...]:
    if not proofs.deck.base_settings:
        return cards
    from deckproof.outputs.expansion import printed_cards

    return printed_cards(proofs.deck, style, _pictured_judges(proofs))


def is_sound(alone: Proofs) -> bool:
    """Whether the one rule of these proofs passes every check, with no finding allowed."""
    (rule,) = alone.deck.rules

    def passes(findings: Iterable[Finding]) -> bool:
        return all(finding.subject != rule.id for finding in findings)

    # A rule that cannot be played is never laid out on a card.
    return passes(run_checks(alone)) and passes(
        lay_out(prepare_layout(alone.deck, DEFAULT_STYLE).value, alone).findings
    )


def _standing(findings: Iterable[Finding], deck: Deck) -> tuple[Finding, ...]:
    unique = dict.fromkeys(standing(findings, deck.settings.allow))
    return tuple(sorted(unique, key=lambda finding: (finding.place, finding.code)))
