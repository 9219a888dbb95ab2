"""Loads content as one edition's deck, with every fault that it holds."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from deckproof.content.characters import read_characters
from deckproof.content.draft import Draft, Losses, TooManyFaults
from deckproof.content.editions import (
    WHOLE_DECK,
    Choice,
    overridden,
    read_editions,
    selected,
    subset,
)
from deckproof.content.fields import read_fields
from deckproof.content.languages import Translator, in_language
from deckproof.content.model import Character, Deck, Settings
from deckproof.content.predicates import SentenceReader, lacks_predicate, with_predicate
from deckproof.content.rules import read_rules
from deckproof.content.sections import SECTIONS, SectionReader
from deckproof.content.settings import read_settings
from deckproof.content.traits import read_traits
from deckproof.content.words import read_words
from deckproof.engine.text import meant
from deckproof.failure import Failure
from deckproof.findings import Finding, Place, Result
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.progress import stage
from deckproof.sources.files import Files
from deckproof.sources.node import Node
from deckproof.wording import did_you_mean, quoted


@dataclass(frozen=True)
class Content:
    deck: Deck
    """All that could be read. It is whole only if no finding is an error."""
    sources: Mapping[str, str]
    """Each file's text, by the name that places use."""
    losses: Losses
    sections: Mapping[str, Place]
    """Where each top-level key first stands."""
    editions: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    """Those that some text is given in, the deck's own first."""
    choice: Choice = WHOLE_DECK


ReaderFor = Callable[[Content], SentenceReader]
"""Reading a sentence takes compiled traits, which a later stage makes."""


def load(
    source: Path | Files, choice: Choice = WHOLE_DECK, sentences: ReaderFor | None = None
) -> Result[Content]:
    return Loader(source, sentences).select(choice)


class Loader:
    """Reads the files once, for any number of editions."""

    @stage("Reading the content")
    def __init__(self, source: Path | Files, sentences: ReaderFor | None = None) -> None:
        self._files = source if isinstance(source, Files) else Files(source)
        reader = SectionReader(self._files)
        draft = reader.draft
        self.editions: dict[str, list[Node]] = {}
        try:
            self._sections = reader.sections()
            self._language = _language_of(self._sections["deck"])
            self._add_predicates(sentences, draft)
            self._read = deepcopy(draft.losses), draft.findings
            translator = Translator(self._language, self._language)
            deck = self._deck(translator.sections(self._sections), draft)
            self.editions = read_editions(self._sections["editions"], deck, draft)
        except TooManyFaults:
            reader.lose(SECTIONS)
            self._sections = dict.fromkeys(SECTIONS, Node(None, reader.start))
            deck, translator = Deck(files=self._files), Translator("en", "en")
        if not (deck.games() or draft.losses.kinds or draft.findings):
            hint = "add `words`, or `traits`, `characters` and `rules`"
            draft.add(Finding("bad-field", "the deck has no cards", hint, reader.start))
        places = {kind: node.key_place or node.place for kind, node in self._sections.items()}
        languages = (_language_of(chain[-1], "") for chain in self.editions.values())
        known = tuple(filter(None, dict.fromkeys([*translator.languages, *languages])))
        content = Content(deck, reader.sources, draft.losses, places, tuple(self.editions), known)
        self._whole = Result(content, (*draft.findings, *(it.finding for it in translator.gaps)))

    def _add_predicates(self, sentences: ReaderFor | None, draft: Draft) -> None:
        section = self._sections[Kind.RULE]
        if not any(map(lacks_predicate, section.items)):
            return
        trial = Draft(deepcopy(draft.losses))
        deck = self._deck(Translator(self._language, "en").sections(self._sections), trial)
        content = Content(replace(deck, rules=()), {}, Losses(), {})
        read = sentences(content) if sentences and deck.characters else lambda _: ()
        rules = list(section.items)
        for place, rule in enumerate(rules):
            if lacks_predicate(rule):
                if isinstance(found := with_predicate(rule, self._language, read), Finding):
                    draft.add(found)
                    if rule.place.cell and found.subject:
                        text = in_language(rule.get("text"), self._language).text
                        draft.losses.sentences[found.subject] = text
                else:
                    rules[place] = found
        self._sections[Kind.RULE] = section.holding(tuple(rules))

    def select(self, choice: Choice) -> Result[Content]:
        """While a fault hides the edition, the whole deck stands in, with that fault."""
        whole, findings = self._whole
        names = meant(choice.edition or "", self.editions)
        if choice.edition and not names and not any(it.severity == "error" for it in findings):
            hint = did_you_mean(choice.edition, self.editions) or "declare it under `editions`"
            raise Failure(f"the deck has no edition {quoted(choice.edition)}", hint)
        if choice == WHOLE_DECK or (choice.edition and not names) or "deck" in whole.losses.unread:
            return self._whole
        try:
            return self._edition(Choice(names[0] if names else None, choice.language))
        except TooManyFaults as error:
            return Result(whole, error.findings)

    def _edition(self, choice: Choice) -> Result[Content]:
        own, chain = self._whole.value.deck, self.editions.get(choice.edition or "", [])
        draft = Draft(deepcopy(self._read[0]))
        for finding in self._read[1]:
            draft.add(finding)
        read_editions(self._sections["editions"], own, draft)
        settings = self._settings(chain, choice.language)
        translator = Translator(self._language, _language_of(settings))
        deck = self._deck(
            translator.sections(self._sections | {"deck": settings}), draft, own.characters
        )
        kept = selected(chain, own) if chain else None
        deck = subset(deck, own, kept)
        if chain[1:]:
            base = self._settings(chain[:1], translator.language)
            plain = Translator(self._language, translator.language).sections(
                self._sections | {"deck": base}
            )
            deck = replace(
                deck,
                base_cards=selected(chain[:-1], own),
                base_settings=read_settings(plain["deck"], draft),
            )
        gaps = (
            finding
            for section, finding in translator.gaps
            if kept is None or section not in WRITTEN_KINDS or (section, finding.subject) in kept
        )
        content = replace(self._whole.value, deck=deck, losses=draft.losses, choice=choice)
        return Result(content, (*draft.findings, *gaps))

    def _settings(self, chain: list[Node], language: str | None) -> Node:
        settings = overridden(self._sections["deck"], chain, self._language)
        if not language:
            return settings
        return settings.holding(
            {**settings.fields, "language": settings.get("language").holding(language)}
        )

    def _deck(
        self, sections: Mapping[str, Node], draft: Draft, own_cast: tuple[Character, ...] = ()
    ) -> Deck:
        draft.has_markup = sections["deck"].get("markup").value is True
        fields = read_fields(sections["fields"], sections["traits"], draft)
        traits = read_traits(sections["traits"], draft)
        characters = read_characters(sections[Kind.CHARACTER], traits, fields, draft)
        return Deck(
            files=self._files,
            settings=read_settings(sections["deck"], draft),
            traits=traits,
            characters=characters,
            rules=read_rules(sections[Kind.RULE], own_cast or characters, fields, draft),
            words=read_words(sections[Kind.WORD], fields, draft),
            fields=tuple(fields),
            templates=sections["templates"],
        )


def _language_of(settings: Node, default: str = Settings.language) -> str:
    return settings.get("language").text.replace("_", "-") or default
