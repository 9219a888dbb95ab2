"""Each family's sentence, read into plain Python, gives the verdicts of its predicate."""

from random import Random
from types import SimpleNamespace

import pytest

from deckproof.rules.judge import judge_for
from deckproof.rules.suggest.patterns import ideas
from trait_decks import PETS, cast_from, generated


def after(test):
    """A sentence about the previous card lets anything start."""
    return lambda line, card: not line or test(line[-1], card)


def from_third(test):
    return lambda line, card: len(line) < 2 or test(line[-2], line[-1], card)


def unlike_latest_hat(line, card):
    hats = [laid for laid in line if laid.hat]
    return not hats or hats[-1].colour != card.colour


READINGS = {
    "Play a card that does not carry an axe.": lambda line, card: "axe" not in card.carries,
    "Play a card with 3 or 4 stars.": lambda line, card: card.stars in (3, 4),
    "Play a card whose name starts with a letter from A to M.": lambda line, card: card.name < "N",
    "Play a card with a scarf and no hat.": lambda line, card: card.scarf and not card.hat,
    "Play a red card, or one with a hat.": lambda line, card: card.colour == "red" or card.hat,
    "Play a card with a scarf and no hat, or a card with a hat and no scarf.": lambda line, card: (
        card.hat != card.scarf
    ),
    "Play a card with at most one of these: a hat, glasses and a scarf.": lambda line, card: (
        card.hat + card.glasses + card.scarf < 2
    ),
    "Play a card with nothing under “carries” in common with the previous card.": after(
        lambda prev, card: not {*prev.carries} & {*card.carries}
    ),
    "Play a card with no more stars than the first card.": lambda line, card: (
        not line or card.stars <= line[0].stars
    ),
    "Play a card with a different colour from the previous card and more stars than the "
    "previous card.": after(
        lambda prev, card: card.colour != prev.colour and card.stars > prev.stars
    ),
    "Play a card with no hat and fewer stars than the previous card.": lambda line, card: (
        not card.hat and (not line or card.stars < line[-1].stars)
    ),
    "From the third card on, the difference in number of stars between your card and the card"
    " two back must be at most 1.": (
        from_third(lambda back, prev, card: card.stars - back.stars in (-1, 0, 1))
    ),
    "Play a card that matches the previous card in exactly two of these: hat, glasses and scarf.": (
        after(lambda a, b: (a.hat != b.hat) + (a.glasses != b.glasses) + (a.scarf != b.scarf) == 1)
    ),
    "Play a card whose name contains the last letter of the name of the previous card.": after(
        lambda prev, card: prev.name[-1] in card.name.lower()
    ),
    "Alternate between a card with a hat and one with no hat.": after(lambda a, b: a.hat != b.hat),
    "If the first card has a hat, play a card with no scarf; otherwise, play one with a scarf.": (
        lambda line, card: not line or line[0].hat != card.scarf
    ),
    "After a card with no hat, play a red card; otherwise, play anything.": after(
        lambda prev, card: prev.hat or card.colour == "red"
    ),
    "After a card with a hat, play a card with glasses; otherwise, play one with a scarf.": (
        after(lambda prev, card: card.glasses if prev.hat else card.scarf)
    ),
    "After a card with a hat, the number of stars must not go up; otherwise, the number of "
    "stars must not go down.": after(
        lambda prev, card: not (card.stars > prev.stars if prev.hat else card.stars < prev.stars)
    ),
    "In places 3, 6, 9 and so on, play a card with a hat; otherwise, play one with no hat.": (
        lambda line, card: card.hat == (len(line) % 3 == 2)
    ),
    "In places 1, 2, 5, 6, 9, 10 and so on, play a card with a hat; otherwise, play one with "
    "no hat.": (lambda line, card: card.hat == (len(line) // 2 % 2 == 0)),
    "In places 2, 4, 6 and so on, keep the same colour; otherwise, change the colour.": (
        lambda line, card: not line or (card.colour == line[-1].colour) == (len(line) % 2 == 1)
    ),
    "The colour must go round in this order: pink, blue, green, red, then pink again.": after(
        lambda prev, card: f"{prev.colour} {card.colour}" in "pink blue green red pink"
    ),
    "The number of stars must go down by 1 or 2, counting round so that 6 follows 1.": after(
        lambda prev, card: str(card.stars) in "65432165"[7 - prev.stars :][:2]
    ),
    "From the second card on, play a card with the same colour as at least one of the last "
    "two cards.": lambda line, card: not line or card.colour in [laid.colour for laid in line[-2:]],
    "If the colour of at least one of the last two cards is red, play a card whose colour is "
    "not red; otherwise, play anything.": lambda line, card: (
        card.colour != "red" or "red" not in [laid.colour for laid in line[-2:]]
    ),
    "From the third card on, if the card two back has the same colour as the previous card, "
    "play a card with a hat; otherwise, play one with no hat.": from_third(
        lambda back, prev, card: card.hat == (back.colour == prev.colour)
    ),
    "No colour may come twice within each round of four cards.": (
        lambda line, card: card.colour not in [laid.colour for laid in line[len(line) // 4 * 4 :]]
    ),
    "From the third card on, the total number of stars on your card, the previous card and "
    "the card two back must be odd.": from_third(
        lambda *cards: sum(card.stars for card in cards) % 2 == 1
    ),
    "The total number of stars on the cards in the line plus the number of stars on your card"
    " must not be a multiple of 3.": (
        lambda line, card: sum(laid.stars for laid in [*line, card]) % 3 > 0
    ),
    "If the number of cards in the line with a hat is odd, play a card with glasses; "
    "otherwise, play one with no glasses.": lambda line, card: (
        card.glasses == sum(laid.hat for laid in line) % 2
    ),
    "Play a card with a different colour from the latest card with a hat.": unlike_latest_hat,
}


@pytest.fixture(scope="module")
def cast():
    return cast_from(generated(PETS, 144))


@pytest.fixture(scope="module")
def by_text(cast):
    return {idea.text: idea for idea in ideas(cast)}


def test_every_family_has_a_reading(by_text):
    families = {idea.family for idea in by_text.values()}
    assert {by_text[text].family for text in READINGS} == families


@pytest.mark.parametrize("text", READINGS)
def test_a_sentence_says_what_its_predicate_does(cast, by_text, text):
    judge, chance = judge_for(by_text[text].predicate, cast), Random(0)
    cards = [SimpleNamespace(name=card.name, **card.traits) for card in cast.characters]
    assert judge.table
    for length in [*range(10)] * 4:
        line = tuple(chance.sample(range(len(cards)), length))
        verdicts = [READINGS[text]([cards[place] for place in line], card) for card in cards]
        assert verdicts == [judge.accepts(line, card) for card in range(len(cards))]
