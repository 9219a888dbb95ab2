"""Spells one new value as a person would type it, and says when a typed one means the same."""

import json
import re
import unicodedata

import yaml

from deckproof.sources.scalars import as_flag, as_number
from deckproof.sources.yaml_edit_tree import Data

_WIDEST = 110
_UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_NOT_PLAIN = re.compile(r"""^[\s"'\[\]{},#&*!|>%@`?:]|^-(\s|$|--)|^\.\.\.|\s$|:(\s|$)|\s#""")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[\[\]{},?]|:")
_FLAG_PAIRS = (("true", "false"), ("yes", "no"))
_RESOLVER = yaml.resolver.Resolver()


def means(typed: Data, wanted: Data) -> bool:
    """Whether data that was read, in which every scalar is text, is the data that is wanted."""
    if typed == wanted and (typed is wanted or not isinstance(wanted, bool)):
        return True
    if isinstance(wanted, dict):
        is_alike = isinstance(typed, dict) and typed.keys() == wanted.keys()
        return is_alike and all(means(typed[key], value) for key, value in wanted.items())
    if isinstance(wanted, list):
        is_alike = isinstance(typed, list) and len(typed) == len(wanted)
        return is_alike and all(map(means, typed, wanted))
    if not isinstance(typed, str) or wanted is None:
        return False
    if isinstance(wanted, str):
        return typed == unicodedata.normalize("NFC", wanted)
    if isinstance(wanted, bool):
        return as_flag(typed) is wanted
    return bool(as_number(typed) == wanted) or typed == str(wanted)


def inline(data: Data, in_brackets: bool = False, like: str = "") -> str:
    """On one line. A scalar takes the quotes, or the spelling of yes and no, of the text `like`."""
    if isinstance(data, dict):
        pairs = (f"{key_text(key)}: {inline(value, True, like)}" for key, value in data.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(data, list):
        return f"[{', '.join(inline(item, True, like) or repr('') for item in data)}]"
    if isinstance(data, bool):
        pair = next((pair for pair in _FLAG_PAIRS if like.lower() in pair), _FLAG_PAIRS[0])
        return pair[not data].title() if like.istitle() else pair[not data]
    if not isinstance(data, str):
        return "" if data is None else str(data)
    if like[:1] == '"' or _UNPRINTABLE.search(data):
        escaped = json.dumps(data, ensure_ascii=False)
        return _UNPRINTABLE.sub(lambda match: f"\\u{ord(match[0]):04x}", escaped)
    if like[:1] != "'" and _can_be_plain(data, in_brackets):
        return data
    if like[:1] != "'" and not re.search(r'["\\]', data):
        return f'"{data}"'
    return "'" + data.replace("'", "''") + "'"


def key_text(key: str) -> str:
    """`true` and `3` are keys of a trait's art, where nobody would quote them."""
    return key if re.fullmatch(r"\w+", key) else inline(key, in_brackets=True)


def pair_lines(key: str, data: Data, like: str = "", is_block: bool = False) -> list[str]:
    """A key and its value, in a mapping that has no braces."""
    if not (data and isinstance(data, dict | list) and (is_block or _needs_lines(data))):
        return [f"{key_text(key)}: {inline(data, like=like)}".rstrip()]
    return [f"{key_text(key)}:", *(f"  {line}" for line in block_lines(data, like))]


def item_lines(data: Data, like: str = "", is_block: bool | None = None) -> list[str]:
    """An item of a list that has no brackets. `is_block` follows a neighbour."""
    if isinstance(data, dict) and data and (_needs_lines(data) if is_block is None else is_block):
        first, *others = block_lines(data, like)
        return [f"- {first}", *(f"  {line}" for line in others)]
    return [f"- {inline(data, like=like)}".rstrip()]


def block_lines(data: Data, like: str = "") -> list[str]:
    if isinstance(data, list):
        return [line for item in data for line in item_lines(item, like)]
    return [line for key, value in data.items() for line in pair_lines(key, value, like)]


def _needs_lines(data: Data) -> bool:
    """A list of mappings reads best an item a line, and so does whatever holds one."""
    if isinstance(data, list):
        return any(isinstance(item, dict) for item in data)
    if not isinstance(data, dict):
        return False
    is_long = "predicate" in data or len(inline(data)) > _WIDEST
    return is_long or any(map(_needs_lines, data.values()))


def _can_be_plain(text: str, in_brackets: bool) -> bool:
    """Nor if another program would read it as a number, a flag or nothing."""
    if not text or _NOT_PLAIN.search(text) or (in_brackets and _NOT_PLAIN_IN_BRACKETS.search(text)):
        return False
    tag: str = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    return tag.endswith(":str")
