"""Says what a YAML parser's complaint means for the person who typed the file."""

import re

import yaml

from deckproof import limits
from deckproof.findings import Finding, Place

QUOTE_IT = "put the whole value in quotes"
TOO_DEEP = (
    f"values are nested deeper than the limit of {limits.YAML_DEPTH}",
    "look for brackets that are never closed",
)

# YAML counts U+0085, U+2028 and U+2029 as line ends, and editors do not.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
# Text pasted from a web page, where YAML needs a plain space.
_ODD_SPACE = re.compile(
    r"^ *+(?:(?:-|[\w-]++:)(?=[\xa0\u3000])|(?=[\xa0\u2000-\u200a\u3000][^\S\n]*+(?:-|[\w-]++:)))",
    re.MULTILINE,
)
_SPECIAL = "\"'[{*&!|>%@`"
_BLOCK_VALUE = re.compile(r"(\s*(?:- +)?([\w-]+): +|\s*- +)(\S.*)")


def place_at(file: str, text: str, offset: int) -> Place:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    return Place(file, line, column, line, column + 1)


def unsafe_text(file: str, text: str) -> Finding | None:
    """A reason to keep the text from the parser."""
    if text.startswith("PK\x03\x04"):
        offset, message = 0, "this is a spreadsheet or an archive"
        hint = "convert it with `deckproof import`"
    elif match := _UNPRINTABLE.search(text):
        offset, message = (
            match.start(),
            f"the file holds the control character U+{ord(match[0]):04X}",
        )
        hint = "remove it, and save the file as plain UTF-8 text"
    elif not text.isascii() and (match := _ODD_SPACE.search(text)):
        offset, message = match.end(), "this space is not an ordinary one"
        hint = "delete it, and type a space in its place"
    elif (offset := f"\n{text}".find("\n%TAG")) >= 0:
        # The parser compares each with all before it.
        message, hint = "content has no use for `%TAG`", "remove this line"
    else:
        return None
    return Finding("bad-yaml", message, hint, place_at(file, text, offset))


def explain_yaml_error(file: str, text: str, error: yaml.YAMLError) -> Finding:
    row, column, message, hint = _diagnose(text, error)
    offset = sum(len(line) + 1 for line in text.split("\n")[:row]) + column
    # The parser places the end of the file on a line past the last.
    return Finding("bad-yaml", message, hint, place_at(file, text, min(offset, len(text.rstrip()))))


def _diagnose(text: str, error: yaml.YAMLError) -> tuple[int, int, str, str]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return 0, 0, "this file cannot be read as YAML", "save it as plain UTF-8 text"
    lines = text.split("\n")
    row, column = min(error.problem_mark.line, len(lines) - 1), error.problem_mark.column
    line, context, opened = lines[row], error.context or "", error.context_mark
    problem = error.problem or ""
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return row, indent.index("\t"), "the indent is a tab", "YAML indents with spaces only"
    if line.lstrip().startswith("```"):
        return row, len(indent), "a code fence is left here", "remove both lines of backticks"
    for marker_row, marker in enumerate(lines):
        if marker.startswith("<<<<<<<"):
            return marker_row, 0, "a merge conflict is left here", "keep one side of it"
    if "depth" in problem:
        return row, column, *TOO_DEEP
    if "escape" in problem or "hexdecimal" in problem:
        return row, column, "a backslash in double quotes is special", "use single quotes instead"
    if opened and "quoted scalar" in context:
        return opened.line, opened.column, "this quote is never closed", "add the closing quote"
    if opened and "flow" in context:
        if opened.line == row and (mend := _needs_quotes(line, column, within_brackets=True)):
            return row, *mend
        hint = "close it, put commas between its items, and quote any that holds [ ] { } , or :"
        return opened.line, opened.column, "YAML cannot find the end of this bracket", hint
    if opened and "simple key" in context:
        hint = (
            "write `key: value`, with a space after the colon, or `- item` with one after the dash"
        )
        return opened.line, opened.column, "this line is neither a key nor a list item", hint
    if mend := _needs_quotes(line, column, within_brackets=line.rstrip().endswith(("]", "}"))):
        return row, *mend
    start = opened.column if opened and opened.line == row and "scanning" in context else column
    if (mark := line[start : start + 1]) in ("]", "}"):
        return row, start, "this bracket closes nothing", "remove it, or open it"
    if mark and mark in _SPECIAL:
        return row, start, _starts_with(mark), QUOTE_IT
    hint = "line it up with its neighbours, and see that the key above ends in `: `"
    return row, column, "this line does not fit the lines above it", hint


def _needs_quotes(line: str, column: int, within_brackets: bool) -> tuple[int, str, str] | None:
    """The mend for a value that YAML took for its own punctuation."""
    match = _BLOCK_VALUE.match(line[: limits.PREDICATE_LENGTH].rstrip())
    if not match or column < match.start(3):
        return None
    key, value = match[2], match[3]
    if within_brackets and value[0] in "[{" and key not in ("predicate", "text"):
        return None
    rewritten = (f"{key}: " if key else "- ") + "'" + value.replace("'", "''") + "'"
    if value[0] in _SPECIAL:
        message = _starts_with(value[0])
    else:
        message = "YAML reads a colon and a space in this value as another key"
    return match.start(3), message, f"{QUOTE_IT}: {rewritten}"


def _starts_with(mark: str) -> str:
    return f"a value that starts with {mark} means something else to YAML"
