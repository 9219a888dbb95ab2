"""One fault gives one finding. In each example, » stands just before what it must point at."""

import pytest

from deckproof.content.load import load
from support import CAST, check, write_deck

TRAIT = "traits:\n  animal: {type: choice, values: [cat, fox]}\n"
RULE = f"{CAST}rules:\n  - id: r\n    text: T.\n    predicate: card.glasses\n"
EXAMPLE = "rules: [{id: r, text: T., predicate: card.hat, examples: [{accepts: [ada]}]}]\n"


def typed(declaration, value):
    return f"traits:\n  t: {declaration}\ncharacters:\n  - {{name: Ada, t: {value}}}\n{EXAMPLE}"


BAD_YAML = [
    ("words:\n»\t- Anchor\n\t- Bridge\n", "the indent is a tab"),
    ("words:\n  - a\n»\u00a0 - b\nrules: []\n", "not an ordinary one"),
    (f'{CAST}rules:\n  - id: r\n    predicate: »"a" in card.name\n', "'\"a\" in card.name'"),
    ("rules:\n  - text: »Hint: it's cats\n", "text: 'Hint: it''s cats'"),
    ("rules:\n  - predicate: »[1, 2] == x\n", "predicate: '[1, 2] == x'"),
    ("words:\n  - »'open\n  - b\n", "never closed"),
    ("words:\n  - »{word: a, clues: [b]\n  - c\n", "bracket"),
    ("words:\n  - a\n  »-b\n", "neither a key nor a list item"),
    ("words:\n    - a\n  »- b\n", "line it up"),
    ("words:\n  - Dragon\n    »- Castle\n", "indented too far"),
    ("words:\n  - a\n»<<<<<<< HEAD\n  - b\n=======\n  - c\n>>>>>>> theirs\n", "merge conflict"),
    ("»```yaml\nwords: [a]\n```\n", "code fence"),
    ('words: ["C:»\\yes"]', "backslash"),
    ('words: [»"art\\apple"]', "U+0007"),
    ("words: [a»\0]", "U+0000"),
    ("words:\n  - é»\u2028b\n", "U+2028"),
    ("words: [»*bold]", "`*bold`"),
    ("words: &a [»*a]", "no finished `&a`"),
    ("words:\n  - »!wow\n", "tag"),
    ("words: [a, »@home]", "starts with @"),
    ("words: [a, »!wow]", "starts with !"),
    ("words: [a]»]", "closes nothing"),
    ("words: [a,»\n\n", "bracket"),
    ("words:\n  - »[Draft] Cat\n", "- '[Draft] Cat'"),
    ("deck:\n»\u00a0 title: A\nwords: [a]", "not an ordinary one"),
    ("words:\n  -»\u00a0Cat", "not an ordinary one"),
    ("words: »!!python/object/apply:os.getcwd []", "tag"),
    ("»%TAG ! tag:a,2000:\n---\nwords: [a]", "%TAG"),
    ("words: [{»[a]: b}]", "plain name"),
    ("words: [{<<: »a}]", "can only copy a mapping"),
    ("»PK\x03\x04", "deckproof import"),
]

BAD_FIELD = [
    ("»", "no cards"),
    ("»- Dragon\n- Castle\n", "`words:`"),
    ("»Dragon\nCastle\n", "deckproof import words"),
    ("»wrods: [a]", "did you mean `words`?"),
    (f"»cast: [{{name: Ada}}]\n{EXAMPLE}", "`cast` is not a key"),
    ("deck: {format: »2}\nwords: [a]", "later deckproof"),
    ("deck: {format: »one}\nwords: [a]", "a whole number"),
    ("deck: {»titel: A}\nwords: [a]", "did you mean `title`?"),
    ("deck: {language: »English!}\nwords: [a]", "such as `en`"),
    ("deck: {allow: [»few-card]}\nwords: [a]", "did you mean `few-cards`?"),
    ("deck: {thresholds: {too_tight: »15}}\nwords: [a]", "at most 1"),
    ("deck: {thresholds: {too_tight: »15%}}\nwords: [a]", "with a point"),
    ("deck: {thresholds: »{too_tight: 0.9}}\nwords: [a]", "above `too_loose`"),
    ("deck:\n  colours:\n    rules:» #ff0000\nwords: [a]", "starts with # needs quotes"),
    ("words: »Dragon", "`[Dragon]`"),
    ("words:\n  - a\n  -»\n", "empty"),
    ("words:\n  - »[a, b]\n", "should be text, not a list"),
    ("words:\n  - »Star Wars: A New Hope\n", "quotes"),
    ("words:\n  - {word: salt, »pepper}\n", "a comma ends the value"),
    ("words:\n  - {»wrod: a, clues: [b]}\n", "did you mean `word`?"),
    ("words:\n  - »{clues: [b]}\n", "has no `word`"),
    ("words:\n  - word: a\n    clues: »b, c\n", "`[b, c]`"),
    ("words:\n  - {word: a, translations: {fr: »{b: c}}}\n", "should be text"),
    (typed("{type: »choise, values: [a]}", "a"), "did you mean `choice`?"),
    (typed("»flag", "yes"), "write `{type: flag}`"),
    (typed("»{values: [a]}", "a"), "has no `type`"),
    (typed("{type: choice, »valeus: [a]}", "a"), "did you mean `values`?"),
    (typed("{type: choice, values: »[]}", "a"), "empty"),
    (typed("{type: choice, values: »a}", "a"), "a list"),
    (typed("{type: flag, values: »[a]}", "a"), "takes no `values`"),
    (typed("{type: flag, hidden: »maybe}", "no"), "yes or no"),
    (typed("{type: number, min: »5, max: 1}", "3"), "swap them"),
    (typed("{type: number, max: »9007199254740993}", "3"), "at most"),
    (typed("{type: choice, values: [cat], art: {»cot: a.svg}}", "cat"), "did you mean `cat`?"),
    (typed("{type: choice, values: [cat, fox]}", "»fix"), "did you mean `fox`?"),
    (typed("{type: choice, values: [cat]}", "»[cat]"), "not a list"),
    (typed("{type: number, min: 1, max: 6}", "»7"), "from 1 to 6"),
    (typed("{type: number}", "»2.5"), "whole number"),
    (typed("{type: number}", "»1_000"), "whole number"),
    (typed("{type: number}", "»-9007199254740993"), "runs from"),
    (typed("{type: number}", "»" + "9" * 5000), "whole number"),
    (typed("{type: flag}", "»on"), "yes or no"),
    (typed("{type: set, values: [book]}", "»book"), "`[book]`"),
    (typed("{type: set, values: [book]}", "[book, »boko]"), "did you mean `book`?"),
    ("traits:\n  »t: {type: set}\ncharacters: [{name: A, t: [a]}]", "has no `values`"),
    ("traits:\n  »art: {type: flag}\ncharacters: [{name: A}]", "already means"),
    ("traits:\n  »eye size: {type: flag}\ncharacters: [{name: A, eye size: no}]", "`eye_size`"),
    (f"{TRAIT}characters:\n  - {{name: Ada, »aminal: cat}}\n{EXAMPLE}", "did you mean `animal`?"),
    (f"{TRAIT}characters:\n  - »{{name: Ada}}\n  - {{name: Bo, animal: cat}}", "has no `animal`"),
    (f"{TRAIT}characters:\n  - »{{name: Ada}}\n  - {{name: Bo}}", "like every other"),
    (f"{TRAIT}characters:\n  - »{{nmae: Ada, animal: cat}}\n{EXAMPLE}", "has no `name`"),
    (f"{TRAIT}characters:\n  - »Ada\n{EXAMPLE}", "write `{name: Ada}`"),
    ("characters: [{name: A, »hat: no}, {name: B, hat: no}]", "declare it under `traits`"),
    (f"{TRAIT}characters: [&a {{name: A, animal: »cot}}, {{<<: *a, name: B}}]", "`cat`?"),
    (f"{RULE}    level: »easy\n", "`basic`, `medium` or `hard`"),
    (f"{RULE}    examples: [{{line: [»adda], accepts: [bo]}}]\n", "did you mean `ada`?"),
    (f"{RULE}    examples: [{{line: [ada], »accept: [bo]}}]\n", "did you mean `accepts`?"),
    (f"{RULE}    examples: [{{line: »ada}}]\n", "`[ada]`"),
    ("rules:\n  - »id: r\n    text: T.\n", "has no `predicate`"),
    ("rules:\n  - {id: r, text: T., »predicat: x}\n", "did you mean `predicate`?"),
]

DUPLICATE = [
    ("words:\n  - Anchor\n  - Bridge\n»words:\n  - Candle\n", "already at line 1"),
    ("words: [{word: a, clues: [b], »clues: [c]}]", "`clues`"),
    ("words: [Anchor, »ANCHOR]", "the word `ANCHOR`"),
    ("words: [Café, »Cafe\u0301]", "the word `Café`"),
    ("words: [ice cream, »ice-cream]", "the id `ice-cream`"),
    ("words: [{id: a, word: b}, {id: »A, word: c}]", "the id `A`"),
    (f"characters: [{{name: Ada}}, {{id: b, name: »ada}}]\n{EXAMPLE}", "the name `ada`"),
    (f"{RULE}  - {{id: »R, text: U., predicate: x}}\n", "the id `R`"),
    (typed("{type: choice, values: [cat, »Cat]}", "cat"), "twice among the values"),
    (typed("{type: choice, values: [a], »values: [a, b]}", "b"), "`values`"),
    (typed("{type: flag}\n  »t: {type: number}", "3"), "the key `t`"),
    (typed("{type: flag}", "maybe, »t: no"), "the key `t`"),
    (typed("{type: flag, art: {true: a.svg, »yes: b.svg}}", "no"), "already has art"),
]


@pytest.mark.parametrize(
    ("code", "marked", "said"),
    [
        pytest.param(code, marked, said, id=f"{code} {said}")
        for code, examples in {
            "bad-yaml": BAD_YAML,
            "bad-field": BAD_FIELD,
            "duplicate": DUPLICATE,
        }.items()
        for marked, said in examples
    ],
)
def test_one_fault_gives_one_located_finding(tmp_path, code, marked, said):
    before = marked[: marked.index("»")].split("\n")
    (finding,) = load(write_deck(tmp_path, marked.replace("»", ""))).findings
    assert said in f"{finding.message}\n{finding.hint}"
    assert (finding.code, finding.severity) == (code, "error")
    assert (finding.place.line, finding.place.column) == (len(before), len(before[-1]) + 1)
    assert finding.hint


def test_one_run_reports_the_faults_of_every_file_and_keeps_the_rest(tmp_path):
    write_deck(tmp_path, "rules: [", "a.yaml")
    write_deck(tmp_path, CAST.replace("stars: 3", "stars: 9").replace(": fox", ": fix"), "b.yaml")
    content, findings = load(write_deck(tmp_path, "words: [a, [b], c, A]", "c.yaml"))
    assert sorted((f.place.file[-6:], f.code, f.subject or "") for f in findings) == [
        ("a.yaml", "bad-yaml", ""),
        ("b.yaml", "bad-field", "ada"),
        ("b.yaml", "bad-field", "bo"),
        ("c.yaml", "bad-field", ""),
        ("c.yaml", "duplicate", "a"),
    ]
    assert [card.id for card in content.deck.characters] == ["cy"]
    assert [word.word for word in content.deck.words] == ["a", "c"]


def test_an_unreadable_file_has_no_echo_in_the_files_that_need_it(tmp_path):
    write_deck(tmp_path, f"{TRAIT}\tcharacters: []", "cast.yaml")
    _, findings = load(write_deck(tmp_path, f"characters: [{{name: Bo, animal: cat}}]\n{EXAMPLE}"))
    assert [finding.code for finding in findings] == ["bad-yaml"]


def test_a_repeat_in_another_file_names_the_first(tmp_path):
    write_deck(tmp_path, f"{TRAIT}words: [Dragon]", "a.yaml")
    _, findings = load(write_deck(tmp_path, f"{TRAIT}words: [dragon]", "b.yaml"))
    assert [(f.code, f.place.file[-6:], f.message[-6:]) for f in findings] == [
        ("duplicate", "b.yaml", "a.yaml")
    ] * 2


def test_a_section_written_twice_loses_no_word(tmp_path):
    content, _ = load(write_deck(tmp_path, "words: [Anchor]\nwords: [Candle]"))
    assert [word.word for word in content.deck.words] == ["Anchor", "Candle"]


def test_a_fault_against_the_schema_names_its_subject(tmp_path):
    text = """\
        deck: {format: one}
        traits: {hat: {type: flag, hidden: maybe}}
        characters: [{name: Old Tom, hat: yes, allow: [dead-ends]}]
        rules: [{id: hats, text: Hats., predicate: card.hat, level: easy}]
        words: [{word: Ice cream, clews: [cold]}]
    """
    findings = check(write_deck(tmp_path, text))["findings"]
    subjects = [finding["subject"] for finding in findings if finding["code"] == "bad-field"]
    assert subjects == [None, "hat", "old-tom", "hats", "ice-cream"]
