"""The features of characters' names, where the names allow them."""

from collections.abc import Iterator
from string import ascii_lowercase

from deckproof.rules.cast import Cast
from deckproof.rules.suggest.patterns.feature import CARD, Side, Split


def names_are_words(cast: Cast) -> bool:
    """Whether `len` counts what a player would: letters, with no spaces or signs among them."""
    return all(card.name.isalpha() for card in cast.characters)


def names_are_latin(cast: Cast) -> bool:
    """Whether each name starts and ends with one of the 26 letters, accents aside."""
    letters = set(ascii_lowercase)
    return all({card["name"][:1], card["name"][-1:]} <= letters for card in cast.cards) and not any(
        "ß" in card.name for card in cast.characters
    )


def of_names(cast: Cast) -> Iterator[Split]:
    name = f"{CARD}.name"

    def split(test: str, opposite: str, yes: str, no: str) -> Split:
        return Split(3, Side(test, f"name {yes}"), Side(opposite, f"name {no}"))

    if names_are_words(cast):
        size = f"len({name})"
        middle = sorted(len(card.name) for card in cast.characters)[len(cast) // 2]
        for most in (middle - 1, middle) if middle > 2 else ():
            short, long = f"has {most} letters or fewer", f"has {most + 1} letters or more"
            yield split(f"{size} <= {most}", f"{size} >= {most + 1}", short, long)
        even, odd = "has an even number of letters", "has an odd number of letters"
        yield split(f"{size} % 2 == 0", f"{size} % 2 == 1", even, odd)
    if names_are_latin(cast):
        early, late = "starts with a letter from A to M", "starts with a letter from N to Z"
        yield split(f'{name}[0] <= "m"', f'{name}[0] >= "n"', early, late)
        for letter, yes, no in (
            (f"{name}[0]", "starts with", "does not start with"),
            (f"{name}[-1]", "ends in", "does not end in"),
        ):
            yes, no = f"{yes} A, E, I, O or U", f"{no} A, E, I, O or U"
            yield split(f'{letter} in "aeiou"', f'{letter} not in "aeiou"', yes, no)
        for letter in "aeiolnrs":
            yes, no = f"has an {letter.upper()} in it", f"has no {letter.upper()} in it"
            yield split(f'"{letter}" in {name}', f'"{letter}" not in {name}', yes, no)
