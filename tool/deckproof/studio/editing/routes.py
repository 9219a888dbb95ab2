"""What the studio answers, beside all that the preview does."""

import time
from collections.abc import Callable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from deckproof import limits
from deckproof.failure import Failure
from deckproof.pipeline import Review
from deckproof.studio import routes as preview
from deckproof.studio.editing import rule_help
from deckproof.studio.editing.designs import built_in_design
from deckproof.studio.editing.editor import Editor
from deckproof.studio.editing.outputs import MENUS, Outputs
from deckproof.studio.editing.playing import play_answer
from deckproof.studio.editing.starting import has_deck
from deckproof.studio.live import Live
from deckproof.studio.macros import STATIC, macros
from deckproof.studio.messages import Answer, Request, Routes, json_answer, part, text_answer, texts
from deckproof.studio.snapshot import Snapshot
from deckproof.words.referee import Referee
from deckproof.words.rulings import Target

_STYLES = ("editing/forms.css", "editing/editor.css", "editing/rules.css", "editing/files.css")
_POLL_SECONDS = 0.1
_MOST_CLUES = 100


def studio_routes(live: Live, output: Path) -> Routes:
    editor, outputs = Editor(live), Outputs(live, output)

    def page(_: Request) -> Answer:
        if has_deck(live.content) and live.revisions.has_any(timeout=50):
            scripts = [*preview.SCRIPTS, "editing/edit.js", "editing/files.js"]
            return preview.page_answer(live, [*preview.STYLES, *_STYLES], scripts, is_studio=True)
        styles = [*preview.STYLES, *_STYLES, "fonts.css"]
        head = macros("page").served_head("", styles, ["editing/start.js"])
        return text_answer("text/html", macros("start").start(head, live.content.absolute()))

    def of_the_deck(answer: Callable[[Review, Any], object]) -> Callable[[Request], object]:
        return lambda request: answer(live.revisions.newest.snapshot.shown, request.json())

    def make(request: Request) -> object:
        data = request.json()
        outputs.start(part(data, "target", str), part(data, "options", dict, {}))
        return asdict(outputs.job)

    def profile(request: Request) -> object:
        outputs.profile = request.body
        return {}

    def download(request: Request) -> Answer:
        name = request.get("name")
        data = outputs.file(name) if name else outputs.archive()
        saved_as = quote(Path(name).name or f"{outputs.job.target}.zip")
        header = {"Content-Disposition": f"attachment; filename*=UTF-8''{saved_as}"}
        return Answer("application/octet-stream", data, header)

    def sheet(request: Request) -> Answer:
        return Answer("image/png", outputs.page(request.get("name"), request.get("page")))

    posts: dict[str, Callable[[Request], object]] = {
        "start": editor.start,
        "drafts": editor.keep_drafts,
        "card": editor.card,
        "check": editor.check,
        "save": editor.save,
        "uses": editor.uses,
        "delete": editor.delete,
        "undo": editor.undo,
        "upload": editor.upload,
        "spreadsheet": editor.drop_spreadsheet,
        "survey": editor.survey,
        "use-spreadsheet": editor.use_spreadsheet,
        "readings": of_the_deck(rule_help.readings),
        "meaning": of_the_deck(rule_help.meaning),
        "simplest": of_the_deck(rule_help.simplest),
        "design": of_the_deck(built_in_design),
        "clues": lambda request: _rulings(request.json()),
        "make": make,
        "profile": profile,
    }
    static = [f"editing/{path.name}" for path in (STATIC / "editing").iterdir()]
    return {
        **preview.preview_routes(live),
        **preview.static_routes(static),
        **{("POST", name): _as_json(route) for name, route in posts.items()},
        ("GET", ""): page,
        ("GET", "deck"): _as_json(editor.deck),
        ("GET", "job"): lambda _: json_answer(asdict(outputs.job) | MENUS),
        ("GET", "download"): download,
        ("GET", "sheet"): sheet,
        ("GET", "play"): lambda request: play_answer(editor, live, request),
    }


def redraws_once_started(live: Live) -> Iterator[Snapshot]:
    while not has_deck(live.content):
        time.sleep(_POLL_SECONDS)
    yield from live.redraws()


def _as_json(route: Callable[[Request], object]) -> Callable[[Request], Answer]:
    return lambda request: json_answer(route(request))


def _rulings(data: Any) -> object:
    word, clues, family = part(data, "word", str), texts(data, "clues"), texts(data, "family")
    others = part(data, "translations", dict, {})
    translations = {tag: texts(others, tag) for tag in others}
    said = [word, *clues, *family, *(text for each in translations.values() for text in each)]
    if len(clues) > _MOST_CLUES or sum(map(len, said)) > limits.TEXT_LENGTH:
        raise Failure("these clues are too long to judge", "use fewer, or shorter ones")
    target = Target(word, family, translations) if word.strip() else None
    referee = Referee(part(data, "language", str, "en"))
    return [ruling.as_json() for ruling in referee.judge_all(clues, target)]
