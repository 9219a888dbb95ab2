"""Chooses one language wherever content gives a text in several."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from deckproof.content.draft import allowed, texts
from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.markup import plain
from deckproof.sources.node import Node
from deckproof.sources.scalars import default_id
from deckproof.sources.yaml_reader import Report, join
from deckproof.wording import listed, quoted

_BLANK = re.compile(r"\{[^{}]*\}")
_WORD = re.compile(r"[^\W\d_]{2}")


def nearest(wanted: str, tags: Iterable[str]) -> str | None:
    """For `pt-BR`: that tag, or else `pt`, or else any other Portuguese."""
    spelt = {tag.lower().replace("_", "-"): tag for tag in tags}
    parts = wanted.lower().replace("_", "-").split("-")
    wider = ("-".join(parts[:length]) for length in range(len(parts), 0, -1))
    kin = (tag for tag in spelt if tag.partition("-")[0] == parts[0])
    return next((spelt[tag] for tag in (*wider, *kin) if tag in spelt), None)


def has_words(text: str) -> bool:
    return bool(_WORD.search(_BLANK.sub("", text)))


def in_language(node: Node, *wanted: str) -> Node:
    """In the first of these languages that the text has, or else in its own first."""
    if not node.fields:
        return node
    tags = filter(None, (nearest(language, node.fields) for language in wanted))
    return node.fields[next(tags, next(iter(node.fields)))]._replace(key_place=node.key_place)


class Gap(NamedTuple):
    """An `untranslated` finding, and the section that it is about."""

    section: str
    finding: Finding


class Translator:
    """A plain text is in the deck's `own` language."""

    def __init__(self, own: str, language: str) -> None:
        self.own, self.language = own, language
        self.is_own = nearest(language, [own]) is not None
        self.gaps: list[Gap] = []
        self.languages = {own: None}
        """All that the content has some text in."""

    def sections(self, sections: Mapping[str, Node]) -> dict[str, Node]:
        """The same sections, with every text plain."""
        self._printed = " ".join(_template_texts(sections["templates"]))
        self._plain = plain if sections["deck"].get("markup").value is True else str
        fields = sections["fields"]
        self._fields = tuple(fields.fields)
        cards = [card for kind in WRITTEN_KINDS for card in sections[kind].items]
        self._translated = {name for name in self._fields if any(c.get(name).fields for c in cards)}
        self._has_cast = bool(sections[Kind.CHARACTER].items)
        return {
            **sections,
            "deck": self._settings(sections["deck"]),
            "traits": _each(sections["traits"], self._trait),
            "fields": _each(fields, self._field),
            "templates": self._template(sections["templates"]),
            **{kind: self._cards(kind, sections[kind]) for kind in WRITTEN_KINDS},
        }

    def _chosen(self, node: Node) -> Node:
        self.languages.update(dict.fromkeys(node.fields))
        return in_language(node, self.language, self.own)

    def _lacks(self, node: Node, plain_serves: bool = False) -> bool:
        if node.fields:
            return not nearest(self.language, node.fields)
        return not (self.is_own or plain_serves) and has_words(node.text)

    def _text(
        self, node: Node, section: str, card: Node | None = None, plain_serves: bool = False
    ) -> Node:
        chosen = self._chosen(node)
        if self._lacks(node, plain_serves):
            self._gap(section, f"{quoted(chosen.text)} has", chosen, card)
        return chosen

    def _gap(self, section: str, what: str, at: Node, card: Node | None, hint: str = "") -> None:
        message = f"{what} no text in `{self.language}`, and will print in another language"
        hint = hint or (
            f"fill in its row under the same heading with `({self.language})` after it"
            if at.place.cell
            else f"give it by language, as in `{{{self.own}: …, {self.language}: …}}`"
        )
        finding = Finding("untranslated", message, hint, at.place, "warning")
        if card:
            finding = replace(finding, subject=card.get("id").text or None, allowed=allowed(card))
        self.gaps.append(Gap(section, finding))

    def _settings(self, deck: Node) -> Node:
        phrases = {}
        for key, phrase in deck.get("phrases").fields.items():
            given = {tag or self.own: it for tag, it in phrase.fields.items() if it.text}
            if not phrase.fields:
                phrases[key] = self._text(phrase, "deck")
            elif nearest(self.language, given):  # Or else the built-in phrase serves.
                phrases[key] = self._chosen(phrase.holding(given))
        title = self._text(deck.get("title"), "deck")
        return _changed(deck, title=title, phrases=deck.get("phrases").holding(phrases))

    def _trait(self, name: str, trait: Node) -> Node:
        label, art = trait.get("label"), trait.get("art")
        labels = {key.lower(): node.get("label") for key, node in art.fields.items()}
        values = {value.text.lower(): value for value in trait.get("values").items}
        named = {name: label if label.value else label.holding(name)}
        shown = values | {key: node for key, node in labels.items() if node.value}
        lacking = [key for key, node in (*named.items(), *shown.items()) if self._lacks(node)]
        is_printed = trait.get("hidden").value is not True and not trait.get("from").value
        if lacking and is_printed and self._has_cast:
            what = f"{listed(map(quoted, lacking), most=4)} {'have' if lacking[1:] else 'has'}"
            text = f"label: {{{self.own}: …, {self.language}: …}}"
            keys = [text] * (name in lacking)
            keys += [f"art: {{{key}: {{{text}}}}}" for key in lacking if key != name][:1]
            hint = f"under `traits` in YAML, add to it as in `{name}: {{{', '.join(keys)}}}`"
            self._gap("traits", what, Node(None, trait.key_place or trait.place), None, hint)
        art = _each(art, lambda _, node: _changed(node, label=self._chosen(node.get("label"))))
        return _changed(trait, label=self._chosen(label), art=art)

    def _field(self, name: str, field: Node) -> Node:
        default = field.get("default")
        return _changed(
            field, default=self._text(default, "fields", None, self._serves(name, default))
        )

    def _serves(self, field: str, text: Node) -> bool:
        """Whether a field's plain text suits every language, as a pack or an artist's name does."""
        is_name = all(not word.islower() for word in text.text.split())
        return field not in self._translated and (is_name or f"{{{field}}}" not in self._printed)

    def _template(self, node: Node) -> Node:
        def inner(key: str, child: Node) -> Node:
            if key in ("styles", "fonts", "colours"):  # One of their own names may be `text`.
                return _each(child, lambda _, named: self._template(named))
            return self._text(child, "templates") if key == "text" else self._template(child)

        if isinstance(node.value, tuple):
            return node.holding(tuple(map(self._template, node.value)))
        return _each(node, inner)

    def _cards(self, kind: Kind, section: Node) -> Node:
        return section.holding(tuple([self._card(kind, card) for card in section.items]))

    def _card(self, kind: Kind, card: Node) -> Node:
        if self.is_own and not any(node.fields for node in card.fields.values()):
            return card
        if kind is Kind.WORD and not card.fields:
            card = card.holding({"word": card})
        main = card.get(kind.main_key)
        if kind is not Kind.RULE and not card.get("id").text:
            own = in_language(main, self.own)
            card = card.holding(
                {**card.fields, "id": own.holding(default_id(self._plain(own.text)))}
            )
        changes = {
            name: self._text(card.get(name), kind, card, self._serves(name, card.get(name)))
            for name in self._fields
        }
        changes[kind.main_key] = self._text(main, kind, card, kind is Kind.CHARACTER)
        if kind is Kind.RULE:
            changes["predicate"] = self._chosen(card.get("predicate"))
        card = _changed(card, **changes)
        return self._word(card, main) if kind is Kind.WORD else card

    def _word(self, card: Node, word: Node) -> Node:
        """Clues and family follow the printed word. Its other languages are forbidden."""
        printed = nearest(self.language, word.fields) or nearest(self.own, word.fields) or self.own
        lists = {}
        for key in ("clues", "family"):
            given = card.get(key).fields or {self.own: card.get(key)}
            tag = nearest(printed, given)
            lists[key] = given[tag] if tag else card.get(key).holding(())
        others = {tag: node.items for tag, node in card.get("translations").fields.items()}
        for tag, node in word.fields.items():
            if node.text not in texts(node.holding(others.get(tag, ()))):
                others[tag] = (*others.get(tag, ()), node)
        others.pop(printed if word.fields else "", None)
        translations = word.holding({tag: word.holding(nodes) for tag, nodes in others.items()})
        return card.holding({**_changed(card, **lists).fields, "translations": translations})


def _each(mapping: Node, change: Callable[[str, Node], Node]) -> Node:
    fields = mapping.fields
    return mapping.holding({key: change(key, fields[key]) for key in fields}) if fields else mapping


def _changed(mapping: Node, /, **changes: Node) -> Node:
    """Only keys that are there change."""
    return _each(mapping, changes.get)


def _template_texts(node: Node) -> Iterator[str]:
    yield node.text
    for child in node.value if isinstance(node.value, tuple) else node.fields.values():
        yield from _template_texts(child)


def joined_phrases(first: Node, second: Node, report: Report) -> Node:
    """Each language's phrases may have a file. A plain one keeps the empty tag."""
    phrases = dict(first.fields)
    for key, node in second.fields.items():
        if (earlier := phrases.get(key)) and (earlier.fields or node.fields):
            by_language = dict(earlier.fields or {"": earlier})
            for tag, text in (node.fields or {"": node}).items():
                join(by_language, tag, text, report)
            phrases[key] = earlier.holding(by_language)
        else:
            join(phrases, key, node, report)
    return first.holding(phrases)
