"""Guesses the predicate behind one that is written as people speak. The guess is only a hint."""

import re
from collections.abc import Callable, Mapping

from deckproof.content.model import Trait
from deckproof.engine.text import caseless

_LONGEST_TEXT = 300
_MOST_WORDS = 4
_QUOTED = r""""[^"]*+"|'[^']*+'"""
_TERM = rf"(?<![\w.\]])(?:{_QUOTED}|-?\w[\w.]*+(?:\[-?\d+\][\w.]*+)?)"
_VALUE = rf"(?:{_QUOTED}|\w++)"

_Meaning = str | Callable[[re.Match[str]], str]
# In order. `@` is a term, such as `card.stars` or `"red"`, and a group.
_PHRASES: tuple[tuple[str, _Meaning], ...] = (
    (r"^=|[.?]$|(?<=\w)\?", ""),
    (r"^if (.+?),? then (.+?),? (?:else|otherwise) (.+)", r"\2 if \1 else \3"),
    (r"^if (.+?),? then (.+)", r"\2 if \1 else true"),
    (r"\b(?:must be|should be)\b", "is"),
    (r"\b(?:is )?(?:greater|more|higher|bigger) than\b", ">"),
    (r"\b(?:is )?(?:less|fewer|lower|smaller) than\b", "<"),
    (r"\b(?:is )?at least\b", ">="),
    (r"\b(?:is )?at most\b", "<="),
    (r"\b(?:is )?(?:different (?:from|to|than)|not the same as|not equal to)\b", "!="),
    (r"\b(?:is )?(?:(?:the )?same as|equal to)\b", "=="),
    (r"\b(?:is )?one of\b", "in"),
    (r"@ is (?:even|not odd)\b", r"\1 % 2 == 0"),
    (r"@ is (?:odd|not even)\b", r"\1 % 2 == 1"),
    (r"@ is empty\b", r"len(\1) == 0"),
    (r"@ is not empty\b", r"len(\1) > 0"),
    (r"@ (?:is )?between @ and @", r"\2 <= \1 <= \3"),
    (r"@ ?([<>]=?|[!=]=) ?@ (and|or) (?=[<>]|[!=]=)", r"\1 \2 \3 \4 \1 "),
    (r"\b(card|prev|first) (?:has no|(?:does not|doesn't) have) (?:an? )?(\w+)", r"not \1.\2"),
    (r"\b(card|prev|first) (?:has|is) (?:an? )?(?!not\b)(\w+)", r"\1.\2"),
    (r"@ (?:has no|(?:does not|doesn't) (?:contain|have|include)) (?:an? )?@", r"\2 not in \1"),
    (r"@ (?:contains|has|includes) (?:an? )?@", r"\2 in \1"),
    (r"@ (starts|begins|ends) with @", lambda match: _end_test(*match.groups())),
    (r"\b(?:is not|isn't)\b(?! in\b)", "!="),
    (r"\bis (?=(?:not )?in\b)", ""),
    (r"\bis\b|(?<![<>=!])=(?![<>=])", "=="),
    (
        rf"([!=])= ?({_VALUE}(?:, ?{_VALUE})+)(?:,? or ({_VALUE}))?$",
        lambda match: _one_of(*match.groups()),
    ),
)


def reworded(text: str, traits: Mapping[str, Trait]) -> str:
    if len(text) > _LONGEST_TEXT:
        return text
    text = _replaced(" ".join(text.split()), r"\w+(?: \w+)+", lambda run: _joined(run[0], traits))
    for phrase, meaning in _PHRASES:
        text = _replaced(text, phrase.replace("@", f"({_TERM})"), meaning)
    return text


def _replaced(text: str, phrase: str, meaning: _Meaning) -> str:
    """Leaves what stands in quotes alone."""

    def replacement(match: re.Match[str]) -> str:
        if match["quoted"]:
            return match[0]
        return match.expand(meaning) if isinstance(meaning, str) else meaning(match)

    return re.sub(f"(?i){phrase}|(?P<quoted>{_QUOTED})", replacement, text)


def _joined(run: str, traits: Mapping[str, Trait]) -> str:
    """Words, with each trait or value of several words made one: `hair_colour`, `"dark red"`."""
    words, joined = run.split(), []
    while words:
        for length in range(min(len(words), _MOST_WORDS), 1, -1):
            if name := _one_name(" ".join(words[:length]), traits):
                break
        else:
            length, name = 1, words[0]
        joined.append(name)
        del words[:length]
    return " ".join(joined)


def _one_name(words: str, traits: Mapping[str, Trait]) -> str | None:
    spelling = caseless(words)
    if (trait_id := spelling.replace(" ", "_")) in traits:
        return trait_id
    return f'"{words}"' if any(spelling in trait.spellings for trait in traits.values()) else None


def _end_test(text: str, verb: str, letters: str, *_: str) -> str:
    letters = letters.strip("\"'")
    if verb.lower() == "ends":
        index = "-1" if len(letters) == 1 else f"-{len(letters)}:"
    else:
        index = "0" if len(letters) == 1 else f":{len(letters)}"
    return f'{text}[{index}] == "{letters}"'


def _one_of(sign: str, values: str, last: str | None, *_: str) -> str:
    return f"{'not in' if sign == '!' else 'in'} [{values}{f', {last}' if last else ''}]"
