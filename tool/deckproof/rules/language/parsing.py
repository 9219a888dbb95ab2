"""From a predicate's text to Python's syntax tree, which is never run."""

import ast
import re
import warnings
from itertools import accumulate, pairwise
from typing import NoReturn

from deckproof import limits
from deckproof.rules.expr import PredicateError, Span
from deckproof.wording import quoted

_WORD = r"(?:\w|[^\x00-\x7f\s“”„‘’«»≤≥≠−–×÷])+"
_TOKEN = re.compile(
    rf"""(?P<text>"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')
    | (?P<curly>[“”„‘’«][^“”‘’»"']*[“”‘’»"'])
    | (?P<comment>\#[^\n]*)
    | (?P<field>\.\s*(?!\d){_WORD})
    | (?P<word>{_WORD})
    | (?P<sign>[!=]==|[<>=!]=|=[<>]|<>|&&|\|\||\S)""",
    re.VERBOSE,
)
_SPELLINGS = {
    **dict.fromkeys(["=", "===", "equals"], "=="),
    **dict.fromkeys(["<>", "!==", "≠"], "!="),
    **dict.fromkeys(["=<", "≤"], "<="),
    **dict.fromkeys(["=>", "≥"], ">="),
    **dict.fromkeys(["&&", "AND", "And"], "and"),
    **dict.fromkeys(["||", "OR", "Or"], "or"),
    **dict.fromkeys(["!", "NOT", "Not"], "not"),
    **dict.fromkeys(["−", "–"], "-"),
    **{"÷": "/", "×": "*", "mod": "%", "IN": "in", "IF": "if", "ELSE": "else"},
}
_LINKS = ("and", "or", "not", "if", "else", "in")
_CLOSERS = {"(": ")", "[": "]", "{": "}"}


class PredicateText:
    """A predicate's text, its syntax tree, and the way from a node back to the text."""

    def __init__(self, text: str) -> None:
        if len(text) > limits.PREDICATE_LENGTH:
            message = f"the predicate passes the limit of {limits.PREDICATE_LENGTH:,} characters"
            raise PredicateError(message, "write a shorter rule")
        self.text = text
        tokens = list(_TOKEN.finditer(text))
        masked = self.code = _masked(text, tokens)
        """Without comments, line breaks and the names of traits, but letter for letter."""
        self._indent = len(masked) - len(masked.lstrip())
        code = masked.strip()
        self._offsets = _offsets_by_byte(code, self._indent)
        try:
            with warnings.catch_warnings(action="ignore"):
                self.tree = ast.parse(code, mode="eval").body
        except (SyntaxError, ValueError) as error:
            self._explain(error, tokens)
        except (RecursionError, MemoryError):
            raise too_deep(None) from None

    def span(self, node: ast.expr) -> Span:
        return self._offsets[node.col_offset], self._offsets[node.end_col_offset or 0]

    def written(self, node: ast.expr) -> str:
        return self.text[slice(*self.span(node))]

    def on_one_line(self) -> str:
        """Without comments, and with one space for each gap outside quotes."""
        pieces, end = [], len(self.text)
        for token in _TOKEN.finditer(self.text):
            if token.lastgroup != "comment":
                pieces += [" " * (token.start() > end), re.sub(r"\s", " ", token[0])]
                end = token.end()
        return "".join(pieces)

    def field_span(self, node: ast.Attribute) -> Span:
        end = self.span(node)[1]
        return end - len(node.attr), end

    def _explain(self, error: Exception, tokens: list[re.Match[str]]) -> NoReturn:
        if "too many nested" in str(error):
            raise too_deep(None)
        for before, token in pairwise([None, *tokens]):
            if token and not _is_function(token, before):
                _refuse_foreign(token)
        _refuse_unpaired(tokens)
        offset = getattr(error, "offset", 0)
        stop = self._indent + offset - 1 if offset else len(self.text)
        stuck = next((token for token in tokens if token.end() > stop), None)
        hint = (
            'a predicate is a test such as `card.name != "Ada" and position > 1`; '
            "`deckproof explain bad-predicate` lists what it may hold"
        )
        if "expected 'else'" in str(error) or self.text.lstrip().lower().startswith("if "):
            hint = "an if-then rule is written `THEN if TEST else OTHERWISE`"
        if stuck is None:
            raise PredicateError("the predicate stops before it is complete", hint)
        message = f"the predicate cannot be read from {quoted(stuck[0])} on"
        raise PredicateError(message, hint, stuck.span())


def too_deep(span: Span | None) -> PredicateError:
    message = f"the predicate passes the limit of {limits.PREDICATE_DEPTH} levels of nesting"
    return PredicateError(message, "write a simpler rule", span)


def _masked(text: str, tokens: list[re.Match[str]]) -> str:
    """The text on one line, letter for letter, with trait names that Python cannot mistake."""
    letters = [" " if letter.isspace() else letter for letter in text]
    for token in tokens:
        if token.lastgroup == "comment":
            letters[slice(*token.span())] = " " * len(token[0])
        elif token.lastgroup == "field":
            name = token[0][1:].strip()
            letters[token.end() - len(name) : token.end()] = "a" * len(name)
    return "".join(letters)


def _offsets_by_byte(code: str, indent: int) -> dict[int, int]:
    """Python counts its columns in bytes of UTF-8."""
    widths = (len(letter.encode(errors="replace")) for letter in code)
    return {byte: indent + place for place, byte in enumerate(accumulate(widths, initial=0))}


def _is_function(token: re.Match[str], before: re.Match[str] | None) -> bool:
    """As the `AND` of a spreadsheet's `AND(a, b)` is, where no value stands before it."""
    follows_value = before and before[0].lower() not in _LINKS and before.lastgroup != "sign"
    follows_value = follows_value or (before and before[0] in _CLOSERS.values())
    is_called = token.string[token.end() :].lstrip().startswith("(")
    return token.lastgroup == "word" and is_called and not follows_value


def _refuse_foreign(token: re.Match[str]) -> None:
    typed, (start, end), text = token[0], token.span(), token.string
    if token.lastgroup == "curly":
        message = f"{quoted(typed)} has curly quotes, where straight ones are needed"
        raise PredicateError(message, span=token.span(), rewrite=f'"{typed[1:-1]}"')
    if meant := _SPELLINGS.get(typed):
        before = "" if not text[start - 1 : start].strip("( ") else " "
        after = "" if text[end : end + 1] == " " else " "
        message = f"{quoted(typed)} is written `{meant}` in a predicate"
        hint = "if one test calls for another, join them with `not` and `or`" * (typed == "=>")
        raise PredicateError(message, hint, token.span(), before + meant + after)


def _refuse_unpaired(tokens: list[re.Match[str]]) -> None:
    unclosed: list[re.Match[str]] = []
    for token in tokens:
        if token[0] in ('"', "'"):
            raise PredicateError("this quote is never closed", "add its partner", token.span())
        if token[0] in _CLOSERS:
            unclosed.append(token)
        elif token[0] in _CLOSERS.values() and (
            not unclosed or _CLOSERS[unclosed.pop()[0]] != token[0]
        ):
            hint = "remove it, or add its partner"
            raise PredicateError(f"this `{token[0]}` closes nothing", hint, token.span())
    if unclosed:
        opener = unclosed[-1]
        hint = f"add a `{_CLOSERS[opener[0]]}`"
        raise PredicateError(f"this `{opener[0]}` is never closed", hint, opener.span())
