"""Each starter rule's text, read again in plain Python and held against its table."""

from collections import Counter
from random import Random
from types import SimpleNamespace

import pytest

import faces
from deckproof.kinds import LEVELS

VOWELS = "aeiou"
NEXT_COLOUR = {"red": "yellow", "yellow": "green", "green": "blue", "blue": "red"}
NEEDED_AT_HOME = {"land": "scarf", "sky": "hat", "sea": "glasses"}


def warm(card):
    return card.colour in ("red", "yellow")


# The card alone.
ALONE = {
    "hats-only": lambda c: "hat" in c.worn,
    "no-glasses": lambda c: "glasses" not in c.worn,
    "red-or-blue": lambda c: c.colour in ("red", "blue"),
    "sky-or-sea": lambda c: c.animal not in ("cat", "fox", "bear", "rabbit"),
    "even-stars": lambda c: c.stars in (2, 4, 6),
    "three-stars-at-most": lambda c: c.stars in (1, 2, 3),
    "b-for-animal": lambda c: c.animal.startswith("b"),
    "scarf-without-hat": lambda c: c.worn - {"glasses"} == {"scarf"},
    "wears-one-thing": lambda c: len(c.worn) == 1,
    "green-or-flying": lambda c: c.colour == "green" or c.home == "sky",
    "short-names": lambda c: len(c.name) < 5,
    "ends-in-a-vowel": lambda c: c.name.endswith(tuple(VOWELS)),
    "has-an-r": lambda c: "r" in c.name,
    "first-half-of-alphabet": lambda c: c.name[0] in "abcdefghijklm",
    "warm-low-cool-high": lambda c: c.stars in ((1, 2, 3) if warm(c) else (4, 5, 6)),
    "dress-for-home": lambda c: NEEDED_AT_HOME[c.home] in c.worn,
    "more-stars-than-letters": lambda c: c.stars >= len(c.name),
    "letters-plus-stars": lambda c: len(c.name) % 2 != c.stars % 2,
}

# The card and the one before. Any card may start.
PAIRS = {
    "same-colour": lambda c, p: c.colour == p.colour,
    "new-home": lambda c, p: c.home != p.home,
    "glasses-take-turns": lambda c, p: c.glasses + p.glasses == 1,
    "odd-even-odd": lambda c, p: (c.stars + p.stars) % 2,
    "land-and-away": lambda c, p: [c.home, p.home].count("land") == 1,
    "rainbow": lambda c, p: c.colour == NEXT_COLOUR[p.colour],
    "one-star-apart": lambda c, p: c.stars in (p.stars - 1, p.stars + 1),
    "seven-or-so": lambda c, p: c.stars + p.stars in (6, 7, 8),
    "climb-and-slide": lambda c, p: c.stars in (1, 2) if p.stars in (5, 6) else c.stars > p.stars,
    "colour-or-home": lambda c, p: {c.colour, c.home} & {p.colour, p.home},
    "hat-calls-the-sky": lambda c, p: c.home in (["sky"] if p.hat else ["land", "sea"]),
    "glasses-pass-a-hat": lambda c, p: c.hat if p.glasses else not c.hat,
    "long-name-short-name": lambda c, p: (len(c.name) > 4) + (len(p.name) > 4) == 1,
    "a-new-outfit": lambda c, p: not c.worn & p.worn,
    "well-dressed-then-not": lambda c, p: (len(c.worn) < 2) + (len(p.worn) < 2) == 1,
    "one-thing-in-common": lambda c, p: (
        len({c.colour, c.home, c.stars} & {p.colour, p.home, p.stars}) == 1
    ),
    "one-change-of-clothes": lambda c, p: len(c.worn ^ p.worn) == 1,
    "rise-and-sink": lambda c, p: (
        c.stars == p.stars or p.home == ("sky" if c.stars > p.stars else "sea")
    ),
    "stars-buy-clothes": lambda c, p: len(c.worn) == [0, 1, 1, 2, 2, 3][p.stars - 1],
    "borrowed-letter": lambda c, p: {c.name[0], c.name[-1]} & set(p.name),
    "name-sets-the-stars": lambda c, p: (
        c.stars in ((5, 6) if p.name[-1] in VOWELS else (1, 2, 3, 4))
    ),
}


def zigzags(row):
    if len(row) == 1:
        return row[0].stars <= 3
    return (row[-1].stars - row[-2].stars) * (-1) ** len(row) > 0


def follows_the_scarf(row):
    scarves = [card for card in row if card.scarf]
    return not scarves or scarves[-1].colour == row[-1].colour


def takes_turns_at_home(row):
    hats = [card.hat for card in row if card.home == row[-1].home]
    return len(hats) < 2 or hats[-1] != hats[-2]


def completes_a_four(row):
    colours = [card.colour for card in row[(len(row) - 1) // 4 * 4 :]]
    return len(set(colours)) == len(colours)


# The whole row, with the card at its end.
ROWS = {
    "scarves-follow-the-first": lambda r: len({c.scarf for c in r}) == 1,
    "leapfrog": lambda r: len(r) < 3 or r[-1].stars == r[-3].stars,
    "fresh-stars": lambda r: [c.stars for c in r[-4:]].count(r[-1].stars) == 1,
    "every-third-scarf": lambda r: [c for c in r if c.scarf] == r[2::3],
    "homes-in-pairs": lambda r: len(r) < 2 or len({c.home for c in r[-2:]}) == 1 + len(r) % 2,
    "like-the-first": lambda r: {r[0].colour, r[0].stars} & {r[-1].colour, r[-1].stars},
    "high-middle-low": lambda r: r[-1].stars in [(1, 2), (5, 6), (3, 4)][len(r) % 3],
    "six-ends-the-scarves": lambda r: r[-1].scarf == (6 not in [c.stars for c in r[:-1]]),
    "zigzag": zigzags,
    "threes-in-threes": lambda r: len(r) < 3 or sum(c.stars for c in r[-3:]) in range(3, 19, 3),
    "running-total": lambda r: str(sum(c.stars for c in r))[-1] in "01234",
    "follow-the-scarf": follows_the_scarf,
    "four-colour-rounds": completes_a_four,
    "all-or-nothing-homes": lambda r: len(r) < 3 or len({c.home for c in r[-3:]}) in (1, 3),
    "hats-for-the-record": lambda r: (
        len(r) < 2 or r[-1].hat == (r[-1].stars == max(c.stars for c in r))
    ),
    "first-card-picks-colours": lambda r: (
        len(r) < 2 or r[-1].colour in [("yellow", "blue"), ("red", "green")][r[0].stars % 2]
    ),
    "the-tide-turns": lambda r: (r[-1].stars > 3) == [c.home for c in r[:-1]].count("sea") % 2,
    "neighbours-get-glasses": lambda r: len(r) < 3 or r[-1].glasses == (r[-2].home == r[-3].home),
    "two-places-to-look": lambda r: (
        len(r) < 3 or r[-1].stars == r[-2].stars or r[-1].colour == r[-3].colour
    ),
    "hats-take-turns-at-home": takes_turns_at_home,
    "colour-then-home": lambda r: (
        len(r) < 2 or len({c.home if len(r) % 2 else c.colour for c in r[-2:]}) == 1
    ),
}


def as_read(rule, row):
    if rule in PAIRS:
        return len(row) < 2 or bool(PAIRS[rule](row[-1], row[-2]))
    return bool(ALONE[rule](row[-1]) if rule in ALONE else ROWS[rule](row))


@pytest.fixture(scope="module")
def starter():
    return faces.starter()


def test_the_starter_deck_is_whole_proved_and_allows_nothing(starter):
    deck = starter.deck
    assert starter.findings == ()
    assert (len(deck.characters), len(deck.words)) == (72, 100)
    assert Counter(rule.level for rule in deck.rules) == dict.fromkeys(LEVELS, 20)
    assert not any(
        entry.allow for entry in (deck.settings, *deck.characters, *deck.rules, *deck.words)
    )
    assert {figures["method"] for figures in starter.figures.values()} == {"proved"}
    assert sum(0.2 <= figures["fit_share"] <= 0.6 for figures in starter.figures.values()) > 50
    assert all(rule.examples[0].accepts and rule.examples[0].rejects for rule in deck.rules)


def test_every_trait_is_spread_evenly(starter):
    for trait in starter.deck.traits:
        spread = Counter(card.traits[trait.id] for card in starter.deck.characters)
        assert len(set(spread.values())) == 1, trait.id


def test_no_two_portraits_differ_only_in_their_stars(starter):
    looks = {
        tuple(value for trait, value in card.traits.items() if trait != "stars")
        for card in starter.deck.characters
    }
    assert len(looks) == 72


def test_each_rule_does_what_its_text_says(starter):
    cards = [
        SimpleNamespace(
            name=card.name.lower(),
            worn={thing for thing in ("hat", "glasses", "scarf") if card.traits[thing]},
            **card.traits,
        )
        for card in starter.deck.characters
    ]
    chance = Random(0)
    for rule, judge in starter.judges.items():
        for _ in range(6):
            line, state = [], judge.table.start
            for _ in range(10):
                fitting = [n for n, card in enumerate(cards) if as_read(rule, [*line, card])]
                assert judge.table.fitting(state) == sum(1 << n for n in fitting), rule
                laid = chance.choice(fitting)
                line, state = [*line, cards[laid]], judge.table.after(state, laid)
