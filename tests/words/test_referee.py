from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from deckproof.words.referee import Referee
from deckproof.words.rulings import ReasonCode, Target
from support import ROOT, fuzzing


def said(clue, word="Zebra", table=(), **options):
    target = Target(word) if isinstance(word, str) else word
    ruling = Referee(**options).judge(clue, target, table)
    return " ".join([ruling.verdict, *(reason.code for reason in ruling.reasons)])


CLUES = {
    "allowed": "Reptile; Dungeons; REPTILE; Turkey; china; laser; Moon; Rose; x-ray; T-shirt; "
    "French fries; Teddy bear; o'clock; king’s; don't; fire-breathing; Long Neck; a pet; café; "
    "yummy!; smartphone; colourful; eight",
    "forbidden acronym": "KFC; kfc; K.F.C.; NASA; DVDs; kg; Mr; Fe; VIII; XKCD; like a UFO",
    "doubtful acronym": "RAM; approx",
    "forbidden symbol": "→; 🐉; $; :-); ->; ???; H2O; X; salt & pepper",
    "doubtful number": "8; 4 legs",
    "forbidden proper-noun": "Paris; paris; Japan; Mars; Big Ben; New York; Mozart; Christmas; "
    "McDonald's; lives in Africa",
    "doubtful proper-noun": "China; mars; Batman; Harry Potter; white house",
    "doubtful unknown-word": "Fromage; Käse; casa; сыр; 奶酪; stripeyy",
    "doubtful not-meaning": "rhymes with wagon; five letters; holder two",
    "forbidden blank": " ",
}


@pytest.mark.parametrize(
    ("clue", "expected"),
    [(clue, expected) for expected, clues in CLUES.items() for clue in clues.split("; ")],
)
def test_a_clue_is_judged_by_how_it_is_written(clue, expected):
    assert said(clue) == expected


def test_the_variant_allows_proper_nouns_and_nothing_else():
    assert said("Paris", proper_nouns=True) == "allowed"
    assert said("China", proper_nouns=True) == "allowed"
    assert said("KFC", proper_nouns=True) == "forbidden acronym"
    assert said("Fe", proper_nouns=True) == "forbidden acronym"


def test_a_word_adds_its_own_family_and_translations():
    fridge = Target("Fridge", family=["refrigerator"])
    assert said("refrigerators", "Fridge") == "allowed"
    assert said("refrigerators", fridge) == "forbidden same-family"
    sewer = Target("Sewer", translations={"fr": ["égout"], "es": ["alcantarilla"]})
    for clue in ("Égout", "egout", "égouts", "l'égout", "alcantarilla"):
        assert said(clue, sewer) == "forbidden translation"
    assert said("drain", sewer) == "allowed"


@pytest.mark.parametrize("word", ["Zebra", None])
def test_words_on_other_holders(word):
    table = ["Dragon", "Ice cream"]
    for clue in ("dragon", "Dragons", "tame dragon", "cream"):
        assert said(clue, word, table) == "forbidden on-table"
    assert said("dragonfly", word, table) == "doubtful on-table"
    assert said("drag", word, table) == "allowed"


def test_the_word_itself_is_on_no_other_holder():
    assert said("sewage", "Sewer", table=["sewer", "Dragon"]) == "forbidden same-family"


def test_reasons_that_forbid_come_first():
    assert said("8 zebras in Paris") == "forbidden same-family proper-noun number"


OTHER_LANGUAGES = """\
fr | Fromage | lait | allowed
fr | Carte | car | allowed
fr | Rocher | Pierre | allowed
fr | Pomme de terre | fruit de mer | allowed
de | der Hund | der Knochen | allowed
de | Eis | KALT | allowed
hi | बिल्ली | दूध | allowed
fr | Fromage | fromagerie | doubtful maybe-family
fr | Pâte | pâté | doubtful maybe-family
ru | Дракон | драконы | doubtful maybe-family
zh | 猫 | 小猫 | doubtful maybe-family
fr | Train | SNCF | doubtful acronym
fr | Train | S.N.C.F. | forbidden acronym
fr | Eau | verre d’eau | forbidden same-word
fr | Pomme de terre | terre | forbidden same-family
el | Δράκος | ΔΡΆΚΟΣ | forbidden same-word
fr | Arc | → | forbidden symbol
en-GB | Sewer | sewage | forbidden same-family
"""


@pytest.mark.parametrize("row", OTHER_LANGUAGES.splitlines())
def test_other_languages_are_judged_without_the_english_table(row):
    language, word, clue, expected = row.split(" | ")
    assert said(clue, word, language=language) == expected


def test_a_word_in_another_language_keeps_its_own_lists():
    water = Target("Eau", family=["aqueux"], translations={"en": ["water"]})
    assert said("Aqueux", water, language="fr") == "forbidden same-family"
    assert said("water", water, language="fr") == "forbidden translation"


@settings(fuzzing, max_examples=2 * fuzzing.max_examples)
@given(st.text(max_size=30), st.text(min_size=1, max_size=30), st.sampled_from(["en", "fr"]))
def test_any_text_gets_a_ruling_and_no_word_is_its_own_clue(clue, word, language):
    referee = Referee(language)
    ruling = referee.judge(clue, Target(word, [word], {"xx": [word]}), table=[word, clue])
    codes = [reason.code for reason in ruling.reasons]
    assert len(codes) == len(set(codes))
    assert referee.judge(word, Target(word)).verdict == "forbidden"


def test_every_reason_is_in_the_manual():
    manual = (ROOT / "docs" / "clues.md").read_text(encoding="utf-8")
    assert [code for code in get_args(ReasonCode) if f"| `{code}` |" not in manual] == []
