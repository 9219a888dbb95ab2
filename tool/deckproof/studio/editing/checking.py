"""What is wrong with some drafts, said at their fields before anything is saved."""

import re
import threading
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from deckproof.findings import Finding
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.pipeline import Review, compile_rules, load_content, review
from deckproof.sources.files import Files
from deckproof.sources.yaml_edit_values import means
from deckproof.studio.editing.changes import Applied, apply
from deckproof.studio.editing.documents import WHOLES, Documents, path_to
from deckproof.studio.editing.drafts import Draft
from deckproof.studio.live import Live
from deckproof.studio.notes import plays, subjects, without_folder

_MOST_ELSEWHERE = 12
_AT_A_LINE = re.compile(r" at line \d+( of \S+\.ya?ml)?")


class Checker:
    """One review at a time, each building on the last."""

    def __init__(self, live: Live) -> None:
        self._live = live
        self._lock = threading.Lock()
        self._last: Review | None = None

    def review(self, drafts: Sequence[Draft]) -> tuple[Review, list[Applied]]:
        documents = Documents(self._live.content)
        applied = apply(documents, drafts)
        files = Files(self._live.content, documents.unsaved())
        with self._lock:
            shown = self._live.revisions.newest.snapshot.shown
            last = self._last
            is_nearer = last and last.deck.characters != shown.deck.characters
            is_about_cast = any(it.section in (Kind.CHARACTER, "traits") for it in drafts)
            earlier = last if is_nearer and is_about_cast else shown
            self._last = review(files, earlier=earlier, choice=self._live.choice)
            return self._last, applied

    def hand_over(self, saved: dict[Path, bytes]) -> None:
        if self._last and self._last.deck.files.unsaved == saved:
            self._live.saved_draft = self._last

    def answer(self, drafts: Sequence[Draft]) -> dict[str, object]:
        result, applied = self.review(drafts)
        own: dict[str, list[object]] = {it.draft.key: [] for it in applied}
        keys = {
            (it.entry.file, it.entry.document, it.entry.section, it.entry.key): it for it in applied
        }
        others = []
        for finding in result.findings:
            file = Path(finding.place.file)
            text = result.sources.get(finding.place.file)
            document, path = 0, list[str | int]()
            if text is not None and not finding.place.cell and finding.code != "bad-yaml":
                document, path = path_to(finding.place, text)
            is_whole = bool(path) and path[0] in WHOLES
            at = (None, 0, path[0], "") if is_whole else (file, document, *path[:2])
            if about := keys.get(at):  # type: ignore[arg-type]
                own[about.draft.key].append(said(finding, result, path[1 if is_whole else 2 :]))
            else:
                others.append(finding)
        before = self._live.revisions.newest.snapshot.latest.findings
        new, subject_of = _new(others, before), subjects(result.deck)
        return {
            "findings": own,
            "elsewhere": [
                said(it, result) | {"subject": subject_of(it).name} for it in new[:_MOST_ELSEWHERE]
            ],
            "more": max(len(new) - _MOST_ELSEWHERE, 0),
            "changed": {it.draft.key: conflict(it) for it in applied if it.merged or it.is_gone},
            "followers": self._followers(drafts, result),
        }

    def new_errors(self, unsaved: dict[Path, bytes]) -> list[Finding]:
        """Those that would keep a card out of the deck. Finding them takes no proof."""
        latest = self._live.revisions.newest.snapshot.latest
        content, findings = load_content(Files(self._live.content, unsaved), self._live.choice)
        findings += compile_rules(content, latest.proofs.compiled).findings
        errors = [finding for finding in findings if finding.severity == "error"]
        return _new(errors, latest.findings) if content.deck.games() or content.losses.kinds else []

    def _followers(self, drafts: Sequence[Draft], result: Review) -> list[str]:
        """The entries that change too, because they copy a value through a YAML anchor."""
        unsaved = result.deck.files.unsaved
        if not any(b"&" in data and b"*" in data for data in unsaved.values()):
            return []
        asked, made = Documents(self._live.content), Documents(self._live.content, unsaved)
        apply(asked, drafts)
        return [
            new.id
            for section in (*WRITTEN_KINDS, "traits", "templates")
            for old, new in zip(asked.entries(section), made.entries(section), strict=False)
            if not means(new.value, old.value)
        ]


def said(finding: Finding, result: Review, path: Sequence[str | int] = ()) -> dict[str, object]:
    """A form shows no lines of a file, so a message does not name one."""
    message = without_folder(finding.message, result.deck)
    return {
        "code": finding.code,
        "severity": finding.severity,
        "message": _AT_A_LINE.sub(" in the deck" * (finding.code == "duplicate"), message),
        "hint": finding.hint,
        "path": path,
        "plays": plays(finding),
    }


def conflict(applied: Applied) -> dict[str, object]:
    both = applied.merged._asdict() if applied.merged else {}
    return {"isGone": applied.is_gone, "base": applied.theirs, **both}


def _new(findings: Iterable[Finding], before: Iterable[Finding]) -> list[Finding]:
    """An edit moves lines, and messages may name them, so numbers do not count."""

    def mark(finding: Finding) -> tuple[str, str | None, str]:
        return finding.code, finding.subject, re.sub(r"\d+", "", finding.message)

    known, new = Counter(map(mark, before)), []
    for finding in findings:
        known[mark(finding)] -= 1
        new += [finding] * (known[mark(finding)] < 0)
    return sorted(new, key=lambda finding: finding.severity != "error")
