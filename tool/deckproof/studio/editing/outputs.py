"""Builds, exports and reports in the background, and gives the page what they wrote."""

import os
import threading
import zipfile
from collections.abc import Iterable, Iterator, Sized
from contextlib import closing
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import pypdfium2

from deckproof.atomic_write import write_all
from deckproof.cards.style import DEFAULT_STYLE, Style
from deckproof.failure import Failure
from deckproof.outputs.build import build
from deckproof.outputs.build_options import build_options
from deckproof.outputs.exports import EXPORTS
from deckproof.outputs.exports.options import export_options
from deckproof.outputs.exports.writing import write_export
from deckproof.outputs.printing.options import PAPERS
from deckproof.outputs.selection import ONLY
from deckproof.outputs.summary import summary
from deckproof.pipeline import Review, review
from deckproof.sources.files import Files
from deckproof.sources.scalars import as_integer
from deckproof.studio.live import Live
from deckproof.studio.messages import part, texts
from deckproof.studio.report import report
from deckproof.wording import count, quoted

T = TypeVar("T")

MENUS = {
    "papers": {key: paper.name for key, paper in PAPERS.items()},
    "exports": EXPORTS,
    "kinds": ONLY,
}
_BUILD_TEXTS = ("paper", "layout", "flip", "size", "gap", "margin", "back_offset")
_BUILD_FLAGS = ("bleed", "low_ink", "cut_lines", "calibration")
_EXPORT_TEXTS = ("size", "url", "paper", "margin", "thickness")
_EXPORT_FLAGS = ("references", "sleeved", "low_ink")
_PAGE_PIXELS = 900


@dataclass
class Job:
    target: str
    number: int
    is_running: bool = True
    label: str = "Checking the deck"
    done: int = 0
    total: int = 0
    lines: list[str] = field(default_factory=list)
    failure: dict[str, str] | None = None
    folder: str = ""
    pages: dict[str, int] = field(default_factory=dict)
    """For each file that was written, how many pages it has, or 0 if it is no PDF."""


class Outputs:
    """One job at a time. The page can fetch only the files that the last one wrote."""

    def __init__(self, live: Live, folder: Path) -> None:
        self._live, self._folder = live, folder
        self.job = Job("", 0, is_running=False)
        self.profile: bytes | None = None
        self._starting = threading.Lock()
        self._pdfium = threading.Lock()
        """pdfium must not be used by two threads at once."""

    def start(self, target: str, given: Any) -> None:
        if target not in ("build", "report", *EXPORTS):
            raise Failure(f"there is no export {quoted(target)}")
        with self._starting:
            if self.job.is_running:
                raise Failure("the last files are still being made", "wait for them")
            self.job = Job(target, self.job.number + 1)
        threading.Thread(target=self._run, args=[self.job, given], daemon=True).start()

    def file(self, name: str) -> bytes:
        if name not in self.job.pages:
            raise Failure(f"{quoted(name)} is not among the last files made", "make them again")
        return Path(self.job.folder, name).read_bytes()

    def archive(self) -> bytes:
        with zipfile.ZipFile(data := BytesIO(), "w") as archive:
            for name in self.job.pages:
                archive.writestr(name, self.file(name))
        return data.getvalue()

    def page(self, name: str, number: str) -> bytes:
        """As a PNG."""
        if number not in map(str, range(self.job.pages.get(name, 0))):
            raise Failure(f"{quoted(name)} has no such page", "make the files again")
        try:
            with self._pdfium, closing(pypdfium2.PdfDocument(self.file(name))) as document:
                page = document[int(number)]
                image = page.render(_PAGE_PIXELS / max(page.get_size())).to_pil().copy()
        except pypdfium2.PdfiumError:
            raise Failure(f"{quoted(name)} has changed", "make the files again") from None
        image.save(data := BytesIO(), "PNG", compress_level=1)
        return data.getvalue()

    def _run(self, job: Job, given: Any) -> None:
        job.failure = {"message": "deckproof failed", "hint": "its window says more"}
        try:
            with self._pdfium:
                self._make(job, given)
            job.failure = None
        except Failure as failure:
            job.failure = {"message": failure.message, "hint": failure.hint}
        finally:
            job.is_running = False

    def _make(self, job: Job, given: Any) -> None:
        edition, language = self._live.choice
        folder = self._folder / "-".join(filter(None, [edition, language]))
        folder = self._confined(folder / job.target if job.target in EXPORTS else folder)
        only = texts(given, "only")
        if job.target == "build":
            options = build_options(only=only, **_options(given, _BUILD_TEXTS, _BUILD_FLAGS))
            result = self._passed(options.style)
            built = build(result.proofs, result.printed, options, self._progress)
            write_all(folder, built.files)
            names, job.lines = list(built.files), list(summary(built, options, folder))
        elif job.target == "report":
            write_all(folder, {"report.html": report(self._review(DEFAULT_STYLE))})
            names, job.lines = ["report.html"], [f"Wrote {folder / 'report.html'}"]
        else:
            chosen = _options(given, _EXPORT_TEXTS, _EXPORT_FLAGS)
            if job.target == "pdf-x":
                chosen |= {"profile": self.profile, "ink_limit": _ink_limit(given)}
            settings = export_options(job.target, only=only, **chosen)
            result = self._passed(settings.style)
            job.lines = write_export(
                result.proofs, result.printed, settings, folder, self._progress, self._confined
            )
            paths = sorted(path for path in folder.rglob("[!.]*") if path.is_file())
            names = [path.relative_to(folder).as_posix() for path in paths if not path.is_symlink()]
        job.folder = str(folder.absolute())
        job.pages = {name: _pages(folder / name) for name in names}

    def _review(self, style: Style) -> Review:
        earlier = self._live.revisions.newest.snapshot.shown
        return review(Files(self._live.content), style, earlier, self._live.choice)

    def _passed(self, style: Style) -> Review:
        result = self._review(style)
        if errors := [finding for finding in result.findings if finding.severity == "error"]:
            first = errors[0]
            about = f"{quoted(first.subject)}: " if first.subject else ""
            message = f"the deck has {count(len(errors), 'error')}, so nothing was written"
            raise Failure(message, f"{about}{first.message}; {first.hint}")
        return result

    def _confined(self, folder: Path) -> Path:
        if not Path(os.path.realpath(folder)).is_relative_to(os.path.realpath(self._folder)):
            message = f"{quoted(folder, 200)} is a link that leads outside the output folder"
            raise Failure(message, "remove the link")
        return folder

    def _progress(self, items: Iterable[T], label: str, /) -> Iterator[T]:
        job = self.job
        job.label, job.done, job.total = label, 0, len(items) if isinstance(items, Sized) else 0
        for item in items:
            yield item
            job.done += 1


def _options(given: Any, text_keys: Iterable[str], flag_keys: Iterable[str]) -> dict[str, Any]:
    typed = {key: part(given, key, str, "").strip() for key in text_keys}
    flags = {key: part(given, key, bool, False) for key in flag_keys}
    return {key: value for key, value in (typed | flags).items() if value}


def _ink_limit(given: Any) -> int | None:
    typed = part(given, "ink_limit", str, "").strip()
    if typed and as_integer(typed) is None:
        raise Failure(f"the most ink cannot be {quoted(typed)}", "give a whole number, such as 240")
    return as_integer(typed)


def _pages(path: Path) -> int:
    if path.suffix != ".pdf":
        return 0
    try:
        with closing(pypdfium2.PdfDocument(path.read_bytes())) as document:
            return len(document)
    except pypdfium2.PdfiumError:
        return 0
