"""A suggested rule as an entry of content."""

from deckproof.rules.suggest.search import Suggestion
from deckproof.sources.yaml_writer import OneLine


def entry_of(suggestion: Suggestion) -> dict[str, object]:

    rule = suggestion.rule
    return {
        "id": rule.id,
        "text": rule.text,
        "level": rule.level,
        "predicate": rule.predicate,
        "examples": [
            OneLine(line=list(one.line), accepts=list(one.accepts), rejects=list(one.rejects))
            for one in rule.examples
        ],
        "meta": OneLine(kind=suggestion.idea.kind),
    }
