"""Measures the sentence reader: `python benchmarks/sentences.py FILE.json… [--list]`.

A file has `traits` and `characters` as content does, and `rules`. A rule has a `text`, its
`predicate`, and perhaps a `slip`: a predicate that a designer might write for it by mistake.
"""

import json
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from deckproof.checks.sentences import check_sentences
from deckproof.content.load import load
from deckproof.rules.compiled_rules import CompiledRules
from deckproof.rules.proofs.deck_proofs import Proofs

FIGURES = (
    ("agrees", "predicate", "agrees"),
    ("slips caught", "slip", "differs"),
    ("false alarms", "predicate", "differs"),
    ("slips passed", "slip", "agrees"),
)
Tally = Counter[tuple[str, str]]


def verdicts(deck: dict[str, Any], key: str) -> tuple[list[tuple[str, str]], float]:
    """Each sentence with its verdict against the predicate under `key`, and the CPU seconds."""
    rules = [
        {"id": f"r{number}", "text": rule["text"], "predicate": rule[key]}
        for number, rule in enumerate(deck["rules"])
        if rule.get(key)
    ]
    content = {part: deck[part] for part in ("deck", "traits", "characters") if part in deck}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "deck.yaml")
        path.write_text(json.dumps({**content, "rules": rules}, ensure_ascii=False), "utf-8")
        loaded, findings = load(path)
        proofs = Proofs(CompiledRules(loaded))
    if len(proofs.studies) < len(rules):
        faults = [*findings, *proofs.compiled.findings()]
        sys.exit("\n".join(f"{fault.subject}: {fault.message}" for fault in faults))
    start = time.process_time()
    found = check_sentences(proofs).value
    return [
        (rule["text"], found[rule["id"]]["text"]) for rule in rules
    ], time.process_time() - start


def row(name: str, tally: Tally) -> str:
    cells = []
    for _, key, verdict in FIGURES:
        total = sum(count for (kind, _), count in tally.items() if kind == key)
        count = tally[key, verdict]
        cells.append(f"{count} of {total} ({count / total:.1%})" if total else "-")
    return f"| {name} | {' | '.join(cells)} |"


def main(arguments: list[str]) -> None:
    paths = [Path(argument) for argument in arguments if argument != "--list"]
    if not paths:
        sys.exit(__doc__)
    print(f"| File | {' | '.join(title for title, _, _ in FIGURES)} |\n|---|---|---|---|---|")
    everything, notes, seconds = Tally(), [], 0.0
    for path in paths:
        deck, tally = json.loads(path.read_text("utf-8")), Tally()
        for key, right in (("predicate", "agrees"), ("slip", "differs")):
            found, spent = verdicts(deck, key)
            seconds += spent
            tally.update((key, verdict) for _, verdict in found)
            notes += [f"{key} {verdict}: {text}" for text, verdict in found if verdict != right]
        print(row(path.name, tally))
        everything += tally
    if len(paths) > 1:
        print(row("all", everything))
    print(f"\n{1000 * seconds / max(everything.total(), 1):.1f} ms of CPU a comparison")
    if "--list" in arguments:
        print("\n".join(notes))


if __name__ == "__main__":
    main(sys.argv[1:])
