"""The changes between two decks, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from deckproof.outputs.diff.changes import Change, Meaning
from deckproof.wording import count, listed

_VERDICTS = {
    "same": "the same: no verdict changes",
    "stricter": "stricter: it only refuses more",
    "looser": "looser: it only accepts more",
    "different": "different: it refuses some plays that fitted, and accepts some that did not",
}


def told(changes: Sequence[Change]) -> Iterator[str]:
    """Cards that were only redrawn are counted, since one edit may redraw hundreds."""
    actions, redrawn = Counter[str](), Counter[str]()
    for change in changes:
        if change.looks_different and not (change.fields or change.meaning):
            redrawn[f"{change.kind.removesuffix('s')} card"] += 1
            actions["redrawn"] += 1
        else:
            actions[change.action] += 1
            yield from _lines(change)
    if redrawn:
        yield f"redrawn: {listed(count(number, kind) for kind, number in redrawn.items())}"
    yield ", ".join(f"{actions[action]} {action}" for action in sorted(actions)) or "no changes"


def _lines(change: Change) -> Iterator[str]:
    yield f"{change.action} {change.kind.removesuffix('s')} {change.id}".rstrip()
    for field, (before, after) in change.fields.items():
        yield f"  {field}: {_shown(before)} -> {_shown(after)}"
    if change.meaning:
        yield from _meaning(change.meaning)


def _meaning(meaning: Meaning) -> Iterator[str]:
    yield f"  {_VERDICTS[meaning.verdict]} ({'proved' if meaning.is_proved else 'sampled'})"
    for flip in meaning.witnesses:
        when = f"after {', '.join(flip.line)}" if flip.line else "as the starter"
        yield f"    {when}, {flip.card} {'now fits' if flip.fits_now else 'no longer fits'}"


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key}: {_shown(item)}' for key, item in value.items())}}}"
    if isinstance(value, tuple):
        return f"[{', '.join(value)}]"
    return " ".join(value.split()) if isinstance(value, str) else str(value).lower()
