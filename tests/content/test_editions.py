"""Fields, languages and editions."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckproof.content.editions import Choice
from deckproof.content.load import load
from deckproof.pipeline import review, review_editions
from deckproof.sources.files import Files
from support import check, fuzzing, run, write_deck

DECK = """\
deck: {title: {en: Harbour, fr: Le port}, allow: [few-cards, dead-end, stalls]}
fields:
  flavour: {}
  pack: {default: base}
traits:
  hat: {type: flag, label: {en: hat, fr: chapeau}}
  age: {type: number, label: {en: age, fr: âge}}
characters:
  - {name: {en: Old Tom, fr: Léo}, hat: yes, age: 1}
  - {name: Mo, hat: no, age: 2, flavour: {en: Eats fish., fr: Mange du poisson.}}
  - {name: Pearl, hat: yes, age: 3}
  - {name: Bat, hat: no, age: 4, pack: night}
rules:
  - id: long
    text: {en: The name has at least five letters., fr: Cinq lettres au moins.}
    predicate: len(card.name) >= 5
    examples: [{accepts: [Old Tom], rejects: [mo]}, {rejects: [bat]}]
    allow: [dead-end]
words:
  - {word: {en: Cheese, fr: Fromage}, clues: {en: [mouse], fr: [souris]}, family: [cheesy]}
  - {word: {en: Moon, fr: Lune}, pack: Night}
editions:
  base: {only: {pack: base}}
  base-fr: {only: {pack: base}, language: fr}
  night: {only: {pack: [night]}, expands: base, title: Night}
"""


def deck_of(tmp_path, *choice, text=DECK):
    content, findings = load(write_deck(tmp_path, text), Choice(*choice))
    assert findings == ()
    return content.deck


def found(tmp_path, text, *options):
    return check(write_deck(tmp_path, text), *options)["findings"]


def test_with_no_choice_every_card_is_in_the_decks_own_language(tmp_path):
    deck = deck_of(tmp_path)
    assert [card.name for card in deck.characters] == ["Old Tom", "Mo", "Pearl", "Bat"]
    assert deck.characters[1].fields == {"flavour": "Eats fish.", "pack": "base"}
    cheese = deck.words[0]
    assert (cheese.clues, cheese.translations) == (("mouse",), {"fr": ("Fromage",)})


def test_an_edition_keeps_ids_and_forbids_the_other_languages(tmp_path):
    deck = deck_of(tmp_path, "base-fr")
    assert (deck.settings.title, deck.settings.language) == ("Le port", "fr")
    assert [(card.id, card.name) for card in deck.characters][::2] == [
        ("old-tom", "Léo"),
        ("pearl", "Pearl"),
    ]
    assert deck.characters[1].fields["flavour"] == "Mange du poisson."
    (word,) = deck.words
    assert (word.id, word.word, word.clues, word.family) == ("cheese", "Fromage", ("souris",), ())
    assert word.translations == {"en": ("Cheese",)}


def test_a_regional_language_takes_the_general_text(tmp_path):
    assert deck_of(tmp_path, None, "fr-CA").words[1].word == "Lune"


def test_each_edition_is_proved_afresh(tmp_path):
    reviews = review_editions(Files(write_deck(tmp_path, DECK)))
    starters = {name: each.figures["long"]["starters"] for name, each in reviews.items()}
    assert starters == {None: 2, "base": 2, "base-fr": 1, "night": 2}
    assert not any(each.fails() for each in reviews.values())
    assert reviews["night"].judges["long"].tree is reviews[None].judges["long"].tree


def test_a_fault_is_reported_once_with_the_editions_that_have_it(tmp_path):
    text = DECK.replace("[mouse]", "[cheeses]").replace("fr: Fromage", f"fr: {'W' * 60}")
    findings = found(tmp_path, text.replace("age: 4,", "age: 4, hats: no,"))
    assert sorted((it["code"], it.get("editions")) for it in findings) == [
        ("bad-clue", ["base", "night"]),
        ("bad-field", None),
        ("text-overflow", ["base-fr"]),
    ]


def test_an_expansion_prints_only_its_own_cards_with_its_bases_backs(tmp_path):
    content = write_deck(tmp_path, DECK)
    base, night = (review(content, choice=Choice(name)) for name in ("base", "night"))
    assert [card.id for card in night.printed] == ["bat", "moon"]
    assert len(night.deck.characters) == 4
    assert night.printed[0].back == base.cards[0].back != night.cards[0].back


def test_all_editions_are_built_into_their_own_folders(tmp_path):
    result = run("build", write_deck(tmp_path, DECK), "--all-editions", "-o", tmp_path / "out")
    assert result.exit_code == 0, result.output
    decks = {
        path.parent.name: json.loads(path.read_bytes()) for path in tmp_path.glob("out/*/deck.json")
    }
    titles = {name: deck["title"] for name, deck in decks.items()}
    assert titles == {"base": "Harbour", "base-fr": "Le port", "night": "Night"}
    assert "1 word card, on 1 sheet" in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{en: Cheese, fr: Fromage}", "Cheese", "`Cheese`"),
        ("{en: Harbour, fr: Le port}", "Harbour", "`Harbour`"),
        ("{en: Old Tom, fr: Léo}", "{en: Old Tom, de: Leo}", "`Old Tom`"),
        (", label: {en: hat, fr: chapeau}", "", "`hat`"),
        ("age: 3}", "age: 3, flavour: Dives.}", "`Dives.`"),
    ],
)
def test_a_text_that_would_print_in_another_language_is_a_warning(tmp_path, old, new, said):
    (finding,) = found(tmp_path, DECK.replace(old, new))
    assert (finding["code"], finding["severity"]) == ("untranslated", "warning")
    assert (finding["editions"], said in finding["message"]) == (["base-fr"], True)


def test_a_card_outside_the_edition_needs_no_translation(tmp_path):
    assert found(tmp_path, DECK.replace("{en: Moon, fr: Lune}", "Moon")) == []


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("base: {only: {pack: base}}", "base: {only: {pak: base}}", "did you mean `pack`"),
        ("[night]", "[nigt]", "did you mean `Night`"),
        ("expands: base", "expands: bass", "did you mean `base`"),
        ("expands: base", "expands: night", "expands itself"),
        ("  night:", "  ../night:", "folder"),
        ("  night:", "  BASE:", "already"),
        ("pack: Night", "pak: Night", "did you mean `pack`"),
        ("fr: Lune", "french: Lune", "`french` cannot be a key"),
        ("  flavour: {}", "  flavour: {}\n  hat: {}", "is a trait too"),
        ("len(card.name) >= 5", 'card.pack == "base"', "field"),
    ],
)
def test_a_slip_is_a_located_error(tmp_path, old, new, said):
    findings = found(tmp_path, DECK.replace(old, new))
    (error,) = [finding for finding in findings if finding["severity"] == "error"]
    assert said in f"{error['message']} {error['hint']}"


def test_an_unknown_edition_is_a_wrong_call(tmp_path):
    result = run("check", write_deck(tmp_path, DECK), "--edition", "nite")
    assert (result.exit_code, "did you mean `night`" in result.stderr) == (2, True)


def test_commands_take_an_edition(tmp_path):
    content = ["--content", write_deck(tmp_path, DECK), "--edition", "base-fr"]
    assert "Léo does not fit" in run("try", "long", "old-tom", *content).stdout
    assert "translation" in run("clue", "Fromage", "cheese", *content).stdout


PARTS = ["base", "night", "only", "expands", "pack", "language", "fr", "en", "title", "phrases", ""]
shapes = st.recursive(
    st.sampled_from(PARTS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(PARTS), inner),
    max_leaves=6,
)


@fuzzing
@given(st.dictionaries(st.sampled_from(PARTS), shapes, max_size=3), shapes)
def test_any_editions_and_languages_load_or_are_located(tmp_path, editions, text):
    start = DECK[: DECK.index("editions:")].replace("{en: Moon, fr: Lune}", json.dumps(text))
    folder = write_deck(tmp_path, f"{start}editions: {json.dumps(editions)}")
    for name in (None, *load(folder).value.editions):
        content, findings = load(folder, Choice(name, "fr"))
        assert all(it.message and it.hint and it.place.line <= 23 for it in findings)
        assert all(isinstance(word.word, str) and word.word for word in content.deck.words)
