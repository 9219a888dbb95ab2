"""The playable page, for the deck as it is saved or with one rule's draft."""

from deckproof.outputs.web.page import play_page
from deckproof.studio.editing.editor import Editor
from deckproof.studio.live import Live
from deckproof.studio.macros import macros
from deckproof.studio.messages import Answer, Request, text_answer

# The page has its own policy, for its own inline script.
_POLICY = {"Content-Security-Policy": "frame-ancestors 'none'; connect-src 'none'"}


def play_answer(editor: Editor, live: Live, request: Request) -> Answer:
    review, rule = live.revisions.newest.snapshot.latest, request.get("rule") or None
    if drafts := [it for it in editor.store.all() if it.key == request.get("draft")]:
        review, (applied,) = editor.checker.review(drafts)
        rule = str(applied.draft.value.get("id")) if applied.draft.section == "rules" else None
    errors = [finding for finding in review.findings if finding.severity == "error"]
    if errors:
        head = macros("page").served_head("", ["base.css", "page.css", "fonts.css"], [])
        return text_answer("text/html", macros("start").unplayable(head, errors))
    return Answer(
        "text/html; charset=utf-8", play_page(review.deck, review.judges, rule=rule), _POLICY
    )
