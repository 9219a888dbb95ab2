"""What the studio's requests do to the files. The routes run here, with no server."""

import json
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckproof.content.load import load
from deckproof.failure import Failure
from deckproof.studio.editing.routes import studio_routes
from deckproof.studio.live import Live
from deckproof.studio.messages import Request
from support import SMALL_DECK, files_in, fuzzing, slots, write_deck

SQUARE = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>'
DECK = SMALL_DECK.replace("characters:\n", "characters:  # the cast\n") + "# the end\n"


class Page:
    def __init__(self, folder, text=DECK):
        self.content = write_deck(folder, text)
        self.file, self.live = self.content / "deck.yaml", Live(self.content)
        next(self.live.redraws())
        self.routes = studio_routes(self.live, folder / "build")

    def send(self, route, body=b"", method="POST", **query):
        answer = self.routes[method, route](Request({k: [v] for k, v in query.items()}, body))
        return json.loads(answer.body) if "json" in answer.media_type else answer.body

    def post(self, name, /, **data):
        return self.send(name, json.dumps(data).encode())

    def entries(self, section):
        return {
            it["id"]: it["value"] for it in self.send("deck", method="GET")["sections"][section]
        }

    def draft(self, section, entry, extra=None, /, **changes):
        base = None if entry is None else self.entries(section)[entry]
        value = (base or {}) | changes
        return {
            "key": "k",
            "section": section,
            "id": entry,
            "base": base,
            "value": value,
            "extra": extra,
        }

    def save(self, *draft, **changes):
        return self.post("save", drafts=[self.draft(*draft, **changes)])

    def delete(self, section, entry, name="delete"):
        return self.post(name, section=section, id=entry, base=self.entries(section)[entry])

    @property
    def text(self):
        return self.file.read_text(encoding="utf-8")

    @property
    def deck(self):
        content, findings = load(self.content)
        assert [finding.message for finding in findings] == []
        return content.deck


@pytest.fixture
def page(tmp_path):
    return Page(tmp_path)


def test_a_renamed_character_keeps_its_id_and_undo_puts_back_the_bytes(page):
    page.save("characters", "bo", name="Bodil")
    renamed = DECK.replace("{name: Bo,", "{id: bo, name: Bodil,")
    assert page.text == renamed
    page.post("undo")
    assert files_in(page.content) == {"deck.yaml": DECK.encode()}
    page.post("undo", forwards=True)
    assert page.text == renamed


def test_undo_leaves_a_file_that_has_changed_since(page):
    page.save("words", "dragon", word="Kettle")
    page.file.write_text(page.text + "# mine\n", encoding="utf-8")
    with pytest.raises(Failure, match="has changed on disk"):
        page.post("undo")
    assert "Kettle" in page.text and page.text.endswith("# mine\n")


def test_a_change_on_disk_is_merged_unless_it_clashes(page):
    draft = page.draft("characters", "bo", stars=5)
    page.file.write_text(theirs := DECK.replace("stars: 4", "stars: 2"), encoding="utf-8")
    clash = page.post("save", drafts=[draft])["changed"]["k"]
    assert (clash["clashes"], clash["mine"]["stars"], clash["theirs"]["stars"]) == (
        [["stars"]],
        5,
        "2",
    )
    assert page.text == theirs
    page.file.write_text(DECK.replace("animal: fox", "animal: owl"), encoding="utf-8")
    assert page.post("save", drafts=[draft])["wasMerged"]
    assert "{name: Bo, animal: owl, stars: 5," in page.text


def test_an_entry_that_has_gone_is_not_saved_over_another(page):
    draft = page.draft("words", "dragon", clues=["fire"])
    page.file.write_text(theirs := DECK.replace("Dragon", "Kettle"), encoding="utf-8")
    assert page.post("save", drafts=[draft])["changed"]["k"]["isGone"]
    assert page.text == theirs


def test_a_second_tabs_draft_is_kept_beside_the_first(page, tmp_path):
    ((key, stamp),) = page.post("drafts", drafts=[page.draft("words", "dragon", word="A")])
    for word in "BC":
        page.post("drafts", drafts=[page.draft("words", "dragon", word=word) | {"stamp": stamp}])
    page.post("drafts", drop=[{"key": key, "stamp": stamp}])
    kept = Page(tmp_path).send("deck", method="GET")["drafts"]
    assert [draft["value"]["word"] for draft in kept] == ["B", "C"]
    page.post("drafts", drop=kept)
    assert list(files_in(page.content)) == ["deck.yaml"]


def test_a_finding_names_its_field_before_anything_is_saved(page):
    draft = page.draft("characters", "bo", stars=9)
    (finding,) = page.post("check", drafts=[draft])["findings"]["k"]
    assert (finding["code"], finding["path"]) == ("bad-field", ["stars"])
    assert page.post("save", drafts=[draft])["errors"] == [finding["message"]]
    assert page.text == DECK
    page.post("save", drafts=[draft], anyway=True)
    assert "stars: 9" in page.text


def test_a_new_rule_is_told_of_its_twin(page):
    draft = page.draft("rules", None, id="new", text="X.", predicate="prev.glasses != card.glasses")
    assert "same-rule" in [it["code"] for it in page.post("check", drafts=[draft])["findings"]["k"]]


def test_a_card_that_copies_the_edited_value_is_named(tmp_path):
    page = Page(
        tmp_path, DECK.replace("stars: 3", "stars: &few 3").replace("stars: 1,", "stars: *few,")
    )
    assert page.post("check", drafts=[page.draft("characters", "ada", stars=2)])["followers"] == [
        "cy"
    ]


def test_deleting_a_character_says_what_uses_it_and_leaves_the_deck_whole(page):
    assert page.delete("characters", "bo", "uses") == [
        "It is taken out of the examples of the rule `glasses-on-and-off`."
    ]
    page.delete("characters", "bo")
    (example,) = page.deck.rules[0].examples
    assert (example.line, example.accepts) == (("ada",), ("cy",))


def test_characters_follow_a_new_trait_a_renamed_value_and_a_deleted_trait(page):
    page.save("traits", None, {"name": "legs"}, type="number", min=2)
    page.save("rules", None, id="cats", text="Only cats.", predicate="card.animal == 'cat'")
    page.save("traits", "animal", {"renamed": {"cat": "lynx"}}, values=["lynx", "fox", "owl"])
    assert "`glasses-on-and-off` uses it" in page.delete("traits", "glasses", "uses")[1]
    page.delete("traits", "carries")
    assert page.deck.characters[0].traits == {
        "animal": "lynx",
        "stars": 3,
        "glasses": True,
        "legs": 2,
    }
    assert page.deck.rules[1].predicate == "card.animal == 'lynx'"


def test_the_drafts_card_is_the_one_that_saving_gives(page):
    for section, entry, changes in (
        ("characters", "bo", {"name": "Bodil", "stars": 6}),
        ("rules", "glasses-on-and-off", {"predicate": "card.stars != 4", "examples": []}),
        ("words", "sewer", {"word": "Kettle", "id": "sewer"}),
    ):
        draft = page.draft(section, entry, **changes)
        front = page.post("card", draft=draft, kind=section)["faces"][0]
        page.post("save", drafts=[draft])
        next(page.live.redraws())
        assert front in "".join(page.live.revisions.newest.page.regions[section])


def test_marked_cards_give_the_simplest_rules_that_agree(page):
    marks = [{"line": [], "accepts": ["ada"], "rejects": ["bo", "cy"]}]
    rules = page.post("simplest", examples=marks)
    assert rules
    for rule in rules:
        assert page.send("bench", method="GET", predicate=rule["predicate"])["fitting"] == ["ada"]


def test_an_upload_stays_in_its_folder_and_overwrites_nothing(page):
    def upload(name, data):
        return page.send("upload", data, kind="picture", name=name)

    assert upload("../../my cat.SVG", SQUARE) == upload("my-cat.svg", SQUARE) == "art/my-cat.svg"
    assert upload("my-cat.svg", SQUARE + b"\n") == "art/my-cat-2.svg"
    for name, data in (("deck.yaml", b"words: [X]"), ("a.png", b"no picture")):
        with pytest.raises(Failure):
            upload(name, data)
    assert len(files_in(page.content)) == 3


def test_nothing_is_written_through_a_link_that_leads_out(page, tmp_path):
    (tmp_path / "outside").mkdir()
    (page.content / "art").symlink_to(tmp_path / "outside")
    with pytest.raises(Failure, match="outside the content folder"):
        page.send("upload", SQUARE, kind="picture", name="a.svg")
    assert files_in(tmp_path / "outside") == {}


def test_only_the_files_of_the_last_job_are_given_out(page, tmp_path):
    page.post("make", target="build", options={"only": ["words"], "layout": "fronts"})
    while (job := page.send("job", method="GET"))["is_running"]:
        time.sleep(0.02)
    assert job["pages"]["to-me.pdf"] == 1
    built = (tmp_path / "build" / "to-me.pdf").read_bytes()
    assert page.send("download", method="GET", name="to-me.pdf") == built
    assert page.send("sheet", method="GET", name="to-me.pdf", page="0").startswith(b"\x89PNG")
    with pytest.raises(Failure):
        page.send("download", method="GET", name="../content/deck.yaml")


NAMES = st.text(st.sampled_from([*"abé :#,'\"[{*-"]), min_size=1, max_size=5).filter(str.strip)


@settings(fuzzing, max_examples=fuzzing.max_examples // 10)
@given(st.data())
def test_after_any_edits_the_files_load_as_the_deck_that_the_page_shows(source):
    with tempfile.TemporaryDirectory() as folder:
        page, draw, saves = Page(Path(folder)), source.draw, 0
        for _ in range(6):
            section, key = draw(st.sampled_from([("words", "word"), ("characters", "name")]))
            before, known = page.text, list(page.entries(section))
            entry, name = draw(st.sampled_from(known)), draw(NAMES)
            action = draw(st.sampled_from(["rename", "add", "delete"]))
            if action == "delete" and known[1:]:
                page.delete(section, entry)
                assert list(page.entries(section)) == [it for it in known if it != entry]
            else:
                value = page.entries(section)[entry] | {key: name}
                new = {key: it for key, it in value.items() if key != "id"}
                answer = (
                    page.save(section, None, **new)
                    if action == "add"
                    else page.save(section, entry, **value)
                )
                assert "errors" in answer or page.entries(section)[answer["ids"][0]][key] == name
            saves += page.text != before
            loaded = {it.id: getattr(it, key) for it in page.deck.entries(section)}
            assert loaded == {id: it[key].strip() for id, it in page.entries(section).items()}
            assert "  # the cast\n" in page.text and page.text.endswith("# the end\n")
        for _ in range(saves):
            page.post("undo")
        assert page.text == DECK


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 9)
    | st.sampled_from(["", "ada", "../x", "\0", "<<", "deck"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["id", "en", "name", "<<", "", " x"]), inner, max_size=2)
    ),
    max_leaves=3,
)


@pytest.fixture(scope="module")
def fuzzed(tmp_path_factory):
    page = Page(tmp_path_factory.mktemp("fuzzed"))
    (page.content / "more.csv").write_text("Word,Clues\nKettle,steam\n")
    drafts = [
        page.draft("characters", "bo", name="Bodil"),
        page.draft("rules", "glasses-on-and-off", level="hard"),
        page.draft("words", None, word="Kettle", clues=["steam"]),
        page.draft("traits", "animal", {"renamed": {"cat": "owl"}}),
        page.draft("traits", None, {"name": "legs"}, type="choice", values=["two"]),
        page.draft("deck", "", title="New"),
        page.draft("templates", "", word=[{"text": "{word}", "box": [5, 5, 40, 20]}]),
    ]
    sheet = {
        "file": "more.csv",
        "declarations": [{"holds": "words", "header": 1, "columns": {"B": "skip"}}],
    }
    ada = {"section": "characters", "id": "ada", "base": page.entries("characters")["ada"]}
    rule = {"sentence": "Only cats.", "predicate": "card.glasses"}
    page.requests = [
        *((name, {"drafts": [it]}) for name in ("save", "check", "drafts") for it in drafts),
        *(("card", {"draft": it, "kind": "characters", "language": "en"}) for it in drafts),
        *(("uses", ada), ("delete", ada), ("undo", {"forwards": False})),
        *(("survey", sheet), ("use-spreadsheet", sheet), ("readings", rule), ("meaning", rule)),
        ("simplest", {"examples": [{"line": ["ada"], "accepts": ["bo"], "rejects": ["cy"]}]}),
        (
            "clues",
            {"word": "Cat", "clues": ["pet"], "translations": {"fr": ["chat"]}, "language": "en"},
        ),
        ("design", {"face": "word"}),
        ("choice", {"edition": "", "language": ""}),
        ("start", {"from": "empty", "title": "T", "language": "en"}),
    ]
    return page


@fuzzing
@given(source=st.data())
def test_a_damaged_request_is_answered_or_refused(fuzzed, source):
    page, requests = fuzzed, fuzzed.requests
    for path in page.content.iterdir():
        if path.name != "more.csv":
            path.unlink()
    page.file.write_text(DECK, encoding="utf-8")
    name, data = json.loads(json.dumps(source.draw(st.sampled_from(requests))))
    holder, key = source.draw(st.sampled_from(list(slots(data))))
    holder[key] = source.draw(JUNK)
    try:
        page.post(name, **data)
    except Failure as failure:
        assert failure.message and page.text == DECK
    assert page.send("deck", method="GET")["unreadable"] == []
