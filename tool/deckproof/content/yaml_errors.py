"""Says what a YAML parser's complaint means for the person who typed the file."""

import re

import yaml

from deckproof.findings import Finding, Place

QUOTE_IT = "put the whole value in quotes"

_UNPRINTABLE = re.compile("[^\t\n -~\x85\xa0-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_BLOCK_VALUE = re.compile(r"(\s*(?:- +)?([\w-]+): +|\s*- +)(\S.*?)\s*$")


def explain_yaml_error(file: str, text: str, error: yaml.YAMLError) -> Finding:
    row, column, message, hint = _diagnose(text, error)
    return Finding("bad-yaml", message, hint, Place(file, row + 1, column + 1, row + 1, column + 2))


def _diagnose(text: str, error: yaml.YAMLError) -> tuple[int, int, str, str]:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _unprintable(text)
    lines = text.split("\n")
    row, column = min(error.problem_mark.line, len(lines) - 1), error.problem_mark.column
    line, context, opened = lines[row], error.context or "", error.context_mark
    problem = error.problem or ""
    indent = line[: len(line) - len(line.lstrip())]
    if "\t" in indent:
        return row, indent.index("\t"), "the indent is a tab", "YAML indents with spaces only"
    if indent.strip(" "):
        return row, 0, "the indent has a space that is not an ordinary one", "type the indent again"
    for marker_row, marker in enumerate(lines):
        if marker.startswith("<<<<<<<"):
            return marker_row, 0, "a merge conflict is left here", "keep one side of it"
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
    if mend := _needs_quotes(line, column, within_brackets=False):
        return row, *mend
    hint = "line it up with its neighbours, and see that the key above ends in `: `"
    return row, column, "this line does not fit the lines above it", hint


def _unprintable(text: str) -> tuple[int, int, str, str]:
    match = _UNPRINTABLE.search(text)
    offset = match.start() if match else 0
    row, column = text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1
    if text.startswith("PK\x03\x04"):
        return 0, 0, "this is a spreadsheet or an archive", "convert it with `deckproof import`"
    message = f"the file holds the control character U+{ord(text[offset]):04X}"
    return row, column, message, "remove it, and save the file as plain UTF-8 text"


def _needs_quotes(line: str, column: int, within_brackets: bool) -> tuple[int, str, str] | None:
    """The mend for a value that YAML took for its own punctuation."""
    match = _BLOCK_VALUE.match(line)
    if not match or column < match.start(3):
        return None
    key, value = match[2], match[3]
    if within_brackets and value[0] in "[{" and key not in ("predicate", "text"):
        return None
    rewritten = (f"{key}: " if key else "- ") + "'" + value.replace("'", "''") + "'"
    if value[0] in "\"'[{*&!|>%@`":
        message = f"a value that starts with {value[0]} means something else to YAML"
    else:
        message = "YAML reads a colon and a space in this value as another key"
    return match.start(3), message, f"{QUOTE_IT}: {rewritten}"
