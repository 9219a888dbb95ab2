"""What is wrong with a deck that loaded. A check is a function of any module here."""

import importlib
import pkgutil
from collections.abc import Callable, Iterable, Iterator

from deckproof.findings import Finding
from deckproof.rules.proofs.deck_proofs import Proofs

Check = Callable[[Proofs], Iterable[Finding]]

_CHECKS: list[Check] = []


def check(find: Check) -> Check:
    """Marks a function as a check. The catalogue declares the codes that it gives."""
    _CHECKS.append(find)
    return find


def run_checks(proofs: Proofs) -> Iterator[Finding]:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    for find in sorted(_CHECKS, key=lambda find: find.__name__):
        yield from find(proofs)
