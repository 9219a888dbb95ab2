"""Guesses what part of speech a designer's word is, and quotes it where no guess is safe."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from deckproof.content.model import Trait
from deckproof.engine.text import folded
from deckproof.words.table import Kind, look_up


def _words_in_order(text: str) -> tuple[str, ...]:
    return tuple(text.split())


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_VERBS = _words(
    "barks belongs bites breathes burns carries casts climbs comes crawls dances digs drives eats "
    "fights flies floats glows grows holds hops hunts jumps lays likes lives loves owns plays "
    "reads rides runs sings sleeps smiles speaks stings swims talks uses walks wears wields works "
    "attracts contains drinks knows needs sells stops visits"
)
_MASS_NOUNS = _words(
    "armor armour bread cargo cheese clothing coffee equipment fire food fruit fur gear gold "
    "grass hair honey ice jewellery jewelry lipstick luggage magic makeup meat milk money music "
    "homework coal timber mail rum silk spice graffiti "
    "paint poison rain rice salt sand silver snow sugar tea treasure venom water wood wool"
)
_ADJECTIVES = _words("alive asleep awake extinct legendary nocturnal royal undead")
_IRREGULAR = {"feet": "foot", "teeth": "tooth", "lives": "life", "leaves": "leaf", "dice": "die"}
_JOINING_WORDS = _words("a an and are at by can for from has in is of on or the to with")
_VAGUE_VALUES = _words(
    "all any both different down even false first high last left long low medium mid new next no "
    "none normal not nothing odd other previous right same short some true unknown up yes"
)
_PLAIN = re.compile(r"[^\W_]+(?:[ '’-][^\W_]+)*")
_VOWEL_SOUND = re.compile(
    r"(?!eu|ewe|one\b|u[bklrstv][aeiou]|uni[cfotv])[aeiou]|hour|hon[eo][su]|heir"
)


NUMBER_WORDS = _words_in_order(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty"
)
ORDINALS = _words_in_order(
    "zeroth first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
)


def number_word(number: int) -> str:
    return NUMBER_WORDS[number] if 0 <= number <= 12 else str(number)


def ordinal(number: int) -> str:
    if 0 <= number < len(ORDINALS):
        return ORDINALS[number]
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10 * (number // 10 % 10 != 1), "th")
    return f"{number}{ending}"


def in_quotes(text: str) -> str:
    return f"“{' '.join(text.split())}”"


def with_article(phrase: str) -> str:
    start = unicodedata.normalize("NFD", phrase.lower())
    return f"{'an' if _VOWEL_SOUND.match(start) else 'a'} {phrase}"


def value_words(value: str) -> str:
    """A value as it stands in a sentence, where it must not read as part of the grammar."""
    words = set(value.lower().split())
    is_clear = _PLAIN.fullmatch(value) and not words & _JOINING_WORDS
    return value if is_clear and value.lower() not in _VAGUE_VALUES else in_quotes(value)


def values_stand_alone(trait: Trait, traits: Iterable[Trait]) -> bool:
    """Whether "a VALUE card" says enough, as "a red card" does and "a low card" does not."""
    others = (other for other in traits if other.id != trait.id)
    taken = {folded(word) for other in others for word in (other.label, *other.values)}
    return Noun.of_trait(trait).is_countable and all(
        word.isalpha() and len(word) > 2 and value_words(word) == word and folded(word) not in taken
        for word in (trait.label_of(value) or value for value in trait.values)
    )


def counted(thing: str) -> str:
    """With an article if it needs one: "a hat", but "glasses", "armour" and "French"."""
    noun = Noun.of(thing)
    return (
        with_article(noun.words)
        if noun.is_countable and not noun.words[0].isupper()
        else noun.words
    )


def having(label: str) -> tuple[str, str]:
    """What follows "a card" when a flag is true, and when it is false."""
    label = _uncapitalised(label).rstrip("?")
    verb, _, rest = label.partition(" ")
    if verb in ("has", "with", "wears", "wearing") and _is_noun(bare := _without_article(rest)):
        return _having_thing(bare)
    if verb == "is" and _PLAIN.fullmatch(rest):
        rest = rest if _is_adjective(rest) or " " in rest else counted(rest)
        return f"that is {rest}", f"that is not {rest}"
    if verb == "can" and _PLAIN.fullmatch(rest):
        return f"that can {rest}", f"that cannot {rest}"
    if is_verb(label):
        return doing(label)
    if _is_adjective(label):
        return f"that is {label}", f"that is not {label}"
    return _having_thing(label)


def is_verb(label: str) -> bool:
    return bool(_PLAIN.fullmatch(label)) and label.lower().split()[0] in _VERBS


def doing(phrase: str) -> tuple[str, str]:
    """For a phrase that starts with a verb, such as "carries a book"."""
    verb, *rest = phrase.split(" ")
    verb = verb.lower()
    return " ".join(["that", verb, *rest]), " ".join(["that does not", without_s(verb), *rest])


def _having_thing(thing: str) -> tuple[str, str]:
    if _is_noun(thing):
        return f"with {counted(thing)}", f"with no {Noun.of(thing).words}"
    return f"with {in_quotes(thing)}", f"with no {in_quotes(thing)}"


def plural_tail(tail: str) -> str:
    """For "cards": "that flies" becomes "that fly", and other tails stay as they are."""
    link, verb, *rest = tail.split(" ")
    if link != "that" or verb.startswith("can"):
        return tail
    if verb == "is" and {"a", "an"} & set(rest[:2]):
        *rest, noun = (word for word in rest if word not in ("a", "an"))
        rest.append(re.sub(r"(?<=[^aeiou])y$", "ie", re.sub(r"(s|x|ch|sh)$", r"\1e", noun)) + "s")
    return " ".join([link, {"is": "are", "does": "do"}.get(verb) or without_s(verb), *rest])


@dataclass(frozen=True)
class Noun:
    words: str
    is_plural: bool
    is_countable: bool
    """Whether it takes "a"."""

    @staticmethod
    def of(label: str) -> "Noun":
        label = _uncapitalised(label)
        head = label.split(" of ")[0]
        if not _is_noun(head) or not _PLAIN.fullmatch(label):
            return Noun(in_quotes(label), is_plural=False, is_countable=True)
        last = head.split()[-1]
        is_plural = last in _IRREGULAR or bool(re.search(r"[^isu]s$", last))
        return Noun(label, is_plural, not is_plural and last not in _MASS_NOUNS)

    @staticmethod
    def of_trait(trait: Trait) -> "Noun":
        """What a number counts is no verb, even if it is "lives" or "runs"."""
        if trait.type == "number" and trait.label.lower() in _VERBS:
            return Noun(trait.label.lower(), is_plural=True, is_countable=False)
        return Noun.of(trait.label)

    @property
    def verb(self) -> str:
        return "are" if self.is_plural else "is"

    @property
    def measure(self) -> str:
        """What a number trait is called: "rank", or "number of stars"."""
        return f"number of {self.words}" if self.is_plural else self.words

    @property
    def singular(self) -> str:
        return _IRREGULAR.get(self.words) or without_s(self.words)

    def amount(self, number: int) -> str:
        """For a plural: "1 star" or "3 stars"."""
        return f"{number} {self.singular if number == 1 else self.words}"

    def qualified(self, adjective: str) -> str:
        """As in "a different colour" and "different eyes"."""
        phrase = f"{adjective} {self.words}"
        return with_article(phrase) if self.is_countable else phrase


def _is_noun(phrase: str) -> bool:
    words = phrase.lower().split()
    is_clear = _PLAIN.fullmatch(phrase) and not phrase[0].isdigit() and len(phrase) > 1
    others = _JOINING_WORDS | _VERBS | _VAGUE_VALUES
    return bool(is_clear) and words[0] not in others and not _JOINING_WORDS.intersection(words)


def _is_adjective(word: str) -> bool:
    """English adds -ness to most adjectives, or -ally to those in -ic, and to little else."""
    if word in _MASS_NOUNS or not _PLAIN.fullmatch(word) or " " in word:
        return False
    if word in _ADJECTIVES or re.search(r"\w{3}(ous|ful|less|ible|[^e]ed)$", word):
        return True
    entry = look_up(word)
    is_participle = word.endswith(("ing", "ed")) and entry is not None and bool(entry.lemmas)
    stem = re.sub(r"(?<=\w\w[^aeiou])y$", "i", word)
    return is_participle or look_up(stem + ("ally" if word.endswith("ic") else "ness")) is not None


def without_s(words: str) -> str:
    entry = look_up(words)
    if entry and entry.lemmas:
        return min(entry.lemmas, key=lambda lemma: (lemma != _plain_stem(words), -len(lemma)))
    return _plain_stem(words)


def _plain_stem(words: str) -> str:
    return re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|s$", "", re.sub(r"ies$", "y", words))


def _without_article(phrase: str) -> str:
    return re.sub(r"^an? ", "", phrase)


def _uncapitalised(label: str) -> str:
    """A label is often a spreadsheet's heading. Names and acronyms keep their capitals."""

    def is_common(word: str) -> bool:
        entry = look_up(word.lower().rstrip("?"))
        return entry is not None and entry.kind not in (Kind.NAME, Kind.MOSTLY_NAME)

    return " ".join(
        word.lower() if word.istitle() and is_common(word) else word for word in label.split()
    )
