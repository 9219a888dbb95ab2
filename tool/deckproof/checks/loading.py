"""Checks that the content can be read at all. The loader makes these findings."""

from collections.abc import Iterator

from deckproof.checks.case import Case
from deckproof.checks.registry import check
from deckproof.findings import Finding


@check("bad-yaml", "error")
def bad_yaml(case: Case) -> Iterator[Finding]:
    """A file is not readable YAML, or passes one of the limits on size.

    The usual causes are a tab in an indent, and text that starts with a quote or a bracket or
    holds `: ` or ` #`. Put such text in single quotes, or on its own line after `>-`.
    """
    return case.passed_on("bad-yaml")


@check("guessed-encoding", "warning")
def guessed_encoding(case: Case) -> Iterator[Finding]:
    """A file is not Unicode, so its encoding was guessed.

    A wrong guess prints wrong accents. Look at them, then save the file as UTF-8.
    """
    return case.passed_on("guessed-encoding")


@check("bad-field", "error")
def bad_field(case: Case) -> Iterator[Finding]:
    """A key or a value is not what the schema or the declared traits allow.

    It may be misspelt, missing or of the wrong kind. Every character needs a value for every
    trait. Keep your own notes under `meta`.
    """
    return case.passed_on("bad-field")


@check("duplicate", "error")
def duplicate(case: Case) -> Iterator[Finding]:
    """A key stands twice in one mapping, or an id, name or word twice in one kind of card.

    Letter case makes no difference. One of the two would be lost, so remove or rename it.
    """
    return case.passed_on("duplicate")
