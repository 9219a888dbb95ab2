"""Rules that have a sentence and no predicate."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from deckproof.content.languages import nearest
from deckproof.content.schema_errors import bad_field
from deckproof.findings import Finding
from deckproof.sources.node import Node
from deckproof.wording import closest, quoted

Readings = Sequence[tuple[str, str]]
"""Each predicate that a sentence may mean, with that predicate in English."""
SentenceReader = Callable[[str], Readings]

_MOST_SHOWN = 3


def lacks_predicate(rule: Node) -> bool:
    """A misspelt key has its own finding."""
    return isinstance(rule.value, dict) and not closest("predicate", rule.fields)


def with_predicate(rule: Node, language: str, read: SentenceReader) -> Node | Finding:
    """A sheet's rule takes the one reading of its sentence. In YAML, readings are the hint."""
    text = rule.get("text")
    given = text.fields or {language: text}
    sentence = given[tag].text if (tag := nearest("en", given)) else ""
    readings = read(sentence) if sentence else ()
    if rule.place.cell and len(readings) == 1:
        return rule.holding({**rule.fields, "predicate": Node(readings[0][0], text.place)})
    add = "give it a cell under `predicate`" if rule.place.cell else "add `predicate`"
    message = "this rule has no `predicate`"
    if len(readings) == 1:
        hint = f"{add}: {quoted(readings[0][0], 2000)}, which means: {readings[0][1]}"
    elif readings:
        message += f", and its sentence has {len(readings)} readings"
        choices = (f"\n{quoted(it, 2000)}: {means}" for it, means in readings[:_MOST_SHOWN])
        hint = f"{add}, with the one that you mean{''.join(choices)}"
    else:
        message += ", and its sentence could not be read as one" if sentence else ""
        hint = f"{add}, with a test such as `card.hat != prev.hat`"
    finding = bad_field(message, hint, text.place if rule.place.cell else rule.place)
    return replace(finding, subject=rule.get("id").text or None)
