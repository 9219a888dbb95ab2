"""Every check, by its code. A check's docstring is its entry in the manual."""

import importlib
import inspect
import pkgutil
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from deckproof import checks
from deckproof.findings import Finding, Severity

if TYPE_CHECKING:
    from deckproof.checks.case import Case

Finder = TypeVar("Finder", bound=Callable[["Case"], Iterable[Finding]])


@dataclass(frozen=True)
class Check:
    code: str
    severity: Severity
    find: Callable[["Case"], Iterable[Finding]]
    can_be_allowed: bool
    """Whether its subject's `allow` silences it even as an error."""

    @property
    def manual(self) -> str:
        return inspect.getdoc(self.find) or ""

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]

    def run(self, case: "Case") -> Iterable[Finding]:
        """An error's check may still give a warning, for something that it could not prove."""
        for finding in self.find(case):
            if "warning" in (self.severity, finding.severity):
                if self.code not in finding.allowed | case.deck.settings.allow:
                    yield replace(finding, severity="warning")
            elif not (self.can_be_allowed and self.code in finding.allowed):
                yield finding


_CHECKS: dict[str, Check] = {}


def check(
    code: str, severity: Severity, can_be_allowed: bool = False
) -> Callable[[Finder], Finder]:
    def register(find: Finder) -> Finder:
        _CHECKS[code] = Check(code, severity, find, can_be_allowed)
        return find

    return register


@cache
def all_checks() -> dict[str, Check]:
    for module in pkgutil.iter_modules(checks.__path__):
        importlib.import_module(f"{checks.__name__}.{module.name}")
    return dict(sorted(_CHECKS.items()))


def manual() -> dict[str, str]:
    return {code: entry.manual for code, entry in all_checks().items()}
