"""What stars and braces mean."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from deckproof.markup import escaped, parse, plain
from support import fuzzing

TEXTS = st.text("*{}\\: ab1\n猫", max_size=30)


def outline(text):
    """Each part, after a letter for each of its styles."""
    parts, faults = parse(text)
    assert not faults
    return [f"{'B' * it.bold}{'I' * it.italic}{'@' * bool(it.icon)}|{it.text}" for it in parts]


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("a **b** *c*", ["|a ", "B|b", "| ", "I|c"]),
        ("***a*** b", ["BI|a", "| b"]),
        ("**a *b* c**", ["B|a ", "BI|b", "B| c"]),
        ("*a **b** c*", ["I|a ", "BI|b", "I| c"]),
        ("***a** b*", ["BI|a", "I| b"]),
        ("**a***b*", ["B|a", "I|b"]),
        ("**a****b**", ["B|ab"]),
        ("un**tidy**, 红**色**", ["|un", "B|tidy", "|, 红", "B|色"]),
        ("**a\nb**", ["B|a\nb"]),
        ("**{hat}!**", ["B@|hat", "B|!"]),
        ("2 * 3, a 5* inn, *** stars", ["|2 * 3, a 5* inn, *** stars"]),
        (r"\*a\* \{b\} \\ c\d", [r"|*a* {b} \ c\d"]),
    ],
)
def test_marks_give_styles(text, parts):
    assert outline(text) == parts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("**No** {hat} after { colour : red }.", "No hat after red."),
        ("{hat:no}, {hat:yes}, {stars:3}, {can_fly}", "no hat, hat, stars 3, can fly"),
        ("2{coin} or {hat}{colour:red}s", "2 coin or hat red s"),
    ],
)
def test_an_icon_reads_as_a_word(text, words):
    assert plain(text) == words


@pytest.mark.parametrize(
    ("text", "start", "end", "cause"),
    [
        ("a **b", 2, 4, "never closed"),
        ("**a **", 0, 2, "never closed"),
        ("2*3", 1, 2, "never closed"),
        ("a b**", 3, 5, "no partner"),
        ("a {hat", 2, 3, "no part of an icon"),
        ("a } b", 2, 3, "no part of an icon"),
        ("{ }", 0, 3, "no part of an icon"),
    ],
)
def test_a_mark_at_fault_is_located_and_stays_in_the_text(text, start, end, cause):
    (fault,) = parse(text).faults
    assert (fault.start, fault.end) == (start, end)
    assert cause in fault.message
    assert plain(text) == text


@fuzzing
@given(TEXTS)
def test_an_escaped_text_is_itself(text):
    assert outline(escaped(text)) == ([f"|{text}"] if text else [])


@fuzzing
@given(TEXTS)
def test_no_letter_is_lost_outside_an_icon(text):
    parts, faults = parse(text)
    kept = "".join(part.icon or part.text for part in parts)
    assert [it for it in kept if it.isalnum()] == [it for it in text if it.isalnum()]
    assert all(0 <= fault.start < fault.end <= len(text) for fault in faults)
