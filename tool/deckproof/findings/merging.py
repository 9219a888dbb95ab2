"""Joins the findings of a deck's editions, so that a fault is reported once."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from deckproof.findings import Finding

_ByEdition = dict[str | None, Finding]


def merged(findings: Mapping[str | None, Sequence[Finding]]) -> tuple[Finding, ...]:
    """`findings` are by edition, and None stands for the whole deck."""
    faults: dict[object, _ByEdition] = defaultdict(dict)
    for edition, found in findings.items():
        seen = Counter[object]()
        for finding in found:
            seen[key := (finding.place, finding.code, finding.severity)] += 1
            faults[key, seen[key]][edition] = finding
    joined = (it for fault in faults.values() for it in _told(fault, len(findings)))
    return tuple(sorted(joined, key=lambda finding: (finding.place, finding.code)))


def _told(fault: _ByEdition, everywhere: int) -> Iterator[Finding]:
    """Editions may word one fault differently, since their names and their counts differ."""
    if len(fault) == everywhere:
        yield next(iter(fault.values()))
        return
    wordings: dict[str, list[str | None]] = defaultdict(list)
    for edition, finding in fault.items():
        wordings[finding.message].append(edition)
    for message, editions in wordings.items():
        if named := tuple(filter(None, editions)):
            yield replace(fault[named[0]], editions=named)
        elif len(fault) == 1:
            yield replace(fault[None], message=f"{message} (in the whole deck, and in no edition)")
