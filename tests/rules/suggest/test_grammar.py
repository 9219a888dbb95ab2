"""The grammar's order and reach, and its English for words that it has never seen."""

from dataclasses import replace

import pytest

from deckproof.rules.cast import Cast, fields_read
from deckproof.rules.compiling import compile_predicate
from deckproof.rules.english.inflection import having, plural_tail, value_words, with_article
from deckproof.rules.suggest.kinds import KINDS
from deckproof.rules.suggest.patterns import ideas
from trait_decks import AWKWARD, FLAG, PETS, cast_from, generated, playing_cards


def test_ideas_come_cheapest_first_and_in_every_kind():
    found = ideas(cast_from(generated(PETS, 72)))
    assert [idea.cost for idea in found] == sorted(idea.cost for idea in found)
    assert found[0].predicate == "card.hat"
    assert {idea.kind for idea in found} == set(KINDS)
    assert len({idea.predicate for idea in found}) == len(found)
    assert len({idea.text for idea in found[::7]}) == len(found[::7])


@pytest.mark.parametrize(("traits", "left_out"), [(PETS, "secret"), (AWKWARD, "wine")])
def test_every_predicate_compiles_and_reads_only_what_players_can_tell(traits, left_out):
    cast = cast_from(generated(traits, 50))
    read = set().union(*(fields_read(compile_predicate(i.predicate, cast)) for i in ideas(cast)))
    assert read == {*traits, "name"} - {left_out}


def test_a_trait_is_never_joined_with_one_that_follows_from_it():
    predicates = [idea.predicate for idea in ideas(cast_from(playing_cards()))]
    assert "card.suit == prev.suit or card.rank == prev.rank" in predicates
    assert "card.suit == prev.suit or card.colour == prev.colour" not in predicates


def test_letters_are_counted_and_named_only_where_that_is_plain():
    cast = cast_from(generated(PETS, 72))

    def about_names(first_name):
        characters = [replace(cast.characters[0], name=first_name), *cast.characters[1:]]
        found = ideas(Cast(list(cast.traits.values()), characters))
        return tuple(
            any(part in idea.predicate for idea in found) for part in ("len(card.name", "name[0]")
        )

    assert about_names("Zoé") == (True, True)
    assert about_names("Mary Ann") == (False, True)
    assert about_names("Ёж") == (True, False)


def test_forty_traits_do_not_multiply_without_bound():
    types = [FLAG, PETS["colour"], PETS["stars"], PETS["carries"]]
    cast = cast_from(generated({f"t{n}": types[n % 4] for n in range(40)}, 72))
    assert 5_000 < len(ideas(cast)) < 12_000


@pytest.mark.parametrize(
    ("label", "yes", "no", "several"),
    [
        ("hat", "with a hat", "with no hat", "with a hat"),
        ("Umbrella", "with an umbrella", "with no umbrella", "with an umbrella"),
        ("tunic", "with a tunic", "with no tunic", "with a tunic"),
        ("earring", "with an earring", "with no earring", "with an earring"),
        ("glasses", "with glasses", "with no glasses", "with glasses"),
        ("armour", "with armour", "with no armour", "with armour"),
        ("has a tail", "with a tail", "with no tail", "with a tail"),
        ("evil", "that is evil", "that is not evil", "that are evil"),
        ("striped", "that is striped", "that is not striped", "that are striped"),
        ("armed", "that is armed", "that is not armed", "that are armed"),
        ("is witch", "that is a witch", "that is not a witch", "that are witches"),
        ("can swim", "that can swim", "that cannot swim", "that can swim"),
        ("Flies?", "that flies", "that does not fly", "that fly"),
        ("lays eggs", "that lays eggs", "that does not lay eggs", "that lay eggs"),
        ("+1 (rare)", "with “+1 (rare)”", "with no “+1 (rare)”", "with “+1 (rare)”"),
    ],
)
def test_a_flag_is_said_as_its_label_suggests(label, yes, no, several):
    assert having(label) == (yes, no)
    assert plural_tail(yes) == several


@pytest.mark.parametrize(
    "phrase", ["an owl", "a unicorn", "an hour", "an élan", "a ewe", "an urchin"]
)
def test_articles_go_by_sound(phrase):
    assert with_article(phrase.split()[1]) == phrase


@pytest.mark.parametrize(
    ("trait", "one"), [("lives", "1 life"), ("berries", "1 berry"), ("hit_points", "1 hit point")]
)
def test_a_number_counts_things(trait, one):
    found = ideas(cast_from(generated({trait: PETS["stars"]}, 6)))
    assert f"Play a card with exactly {one}." in [idea.text for idea in found[:40]]


def test_a_value_that_would_read_as_grammar_is_quoted():
    values = ["New York", "black and white", "none", "1:30"]
    assert list(map(value_words, values)) == ["New York", "“black and white”", "“none”", "“1:30”"]
