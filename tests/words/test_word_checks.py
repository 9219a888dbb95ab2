from itertools import combinations, permutations

from deckproof import limits
from deckproof.content.load import load
from deckproof.words.referee import Referee
from support import ROOT, check, write_deck


def found(tmp_path, text):
    findings = check(write_deck(tmp_path, text))["findings"]
    return [finding for finding in findings if finding["code"] != "few-cards"]


def places(findings):
    return [(each["code"], each["subject"], each["line"], each["column"]) for each in findings]


def test_a_relative_is_reported_once_at_the_later_word(tmp_path):
    findings = found(
        tmp_path,
        """\
        words:
          - Sewer
          - Car
          - Carpet
          - {word: Sewage}
          - Sewers
          - Snowman
          - Snowball
          - Polar bear
          - Teddy bear
          - {word: Fridge, family: [refrigerator]}
          - Refrigerator
        """,
    )
    assert places(findings) == [
        ("same-family", "sewage", 5, 12),
        ("same-family", "sewers", 6, 5),
        ("same-family", "refrigerator", 12, 5),
    ]
    assert findings[0]["severity"] == "warning"
    assert findings[0]["message"] == "`Sewage` is of one family with `Sewer` at line 2"


def test_a_forbidden_clue_is_reported_where_it_stands(tmp_path):
    findings = found(
        tmp_path,
        """\
        words:
          - Rat
          - word: Sewer
            clues: [rat, sewage, cloaque, égout, Paris]
            translations: {fr: égout}
        """,
    )
    assert places(findings) == [("bad-clue", "sewer", 4, column) for column in (18, 35, 42)]
    assert findings[0]["severity"] == "warning"
    assert "`Paris` is a proper noun" in findings[2]["message"]


def test_allow_silences_both(tmp_path):
    text = "words: [Sewer, {word: Sewage, clues: [KFC], allow: [same-family, bad-clue]}]"
    assert found(tmp_path, text) == []
    assert found(tmp_path, "words: [{word: Sewer, allow: [same-family]}, Sewage]") == []


def test_another_language_gets_no_english_alarms(tmp_path):
    words = "words: [Pain, Painful, {word: Rocher, clues: [Pierre, dur, rocher]}]"
    findings = found(tmp_path, f"deck: {{language: fr}}\n{words}")
    assert places(findings) == [("bad-clue", "rocher", 2, 60)]


def test_more_text_than_the_referee_should_read_is_refused(tmp_path):
    clue = "rat " * 999 + "rats"
    count = limits.WORD_LETTERS // len(clue)
    entries = "".join(f"  - {{word: w{number}, clues: [{clue}]}}\n" for number in range(count))
    (finding,) = found(tmp_path, f"words:\n{entries}")
    assert (finding["code"], finding["line"]) == ("bad-yaml", count + 1)


def test_the_starter_words_have_clues_that_are_fair_at_any_table():
    words = load(ROOT / "content").value.deck.words
    referee = Referee()
    assert len(words) == 100
    for word in words:
        assert len(word.clues) >= 3
        assert {ruling.verdict for ruling in referee.judge_all(word.clues, word)} == {"allowed"}
    clues = sorted({clue for word in words for clue in word.clues})
    rulings = referee.judge_all(clues, None, [word.word for word in words])
    assert [ruling.clue for ruling in rulings if ruling.verdict == "forbidden"] == []


def test_starter_clues_are_shared_yet_any_three_single_a_word_out():
    clues = [set(word.clues) for word in load(ROOT / "content").value.deck.words]
    assert max(len(one & other) for one, other in combinations(clues, 2)) == 2
    sharing = {frozenset(one) for one, other in permutations(clues, 2) if one & other}
    assert len(sharing) >= 80
