"""Turns an edited text back into bytes, with the encoding and line ends that its file had."""

import codecs
import re
from collections import Counter
from difflib import SequenceMatcher

from deckproof.failure import Failure
from deckproof.sources.decoding import decode

_WIDE = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def encoded_like(old: bytes, text: str) -> bytes:
    """A line that has not changed keeps its bytes, whatever its neighbours' ends are.

    A file whose old encoding lacks a new letter becomes UTF-8.
    """
    before, guessed = decode(old)[:2]
    if guessed and guessed.startswith("damaged"):
        raise Failure(f"the file is {guessed}, so nothing was changed", "save it again as UTF-8")
    for encoding in ("utf-8", *_WIDE, guessed or "utf-8"):
        try:
            raw = old.decode(encoding)
        except (UnicodeError, LookupError):
            continue
        if _one_end(raw.lstrip("\ufeff")) == before:
            try:
                data = _with_ends_of(raw, text).encode(encoding)
            except UnicodeError:
                break
            # With other letters in it, the encoding might be guessed otherwise next time.
            if decode(data).text == text:
                return data
            break
    mark = codecs.BOM_UTF8 if old.startswith(codecs.BOM_UTF8) else b""
    return mark + (text.replace("\n", "\r\n") if b"\r\n" in old else text).encode()


def _one_end(raw: str) -> str:
    return raw.replace("\r\n", "\n").replace("\r", "\n")


def _with_ends_of(raw: str, text: str) -> str:
    body = raw.lstrip("\ufeff")
    mark, ends = raw[: len(raw) - len(body)], Counter(re.findall(r"\r\n|\r|\n", body))
    usual = max(ends, key=ends.__getitem__, default="\n")
    if len(ends) < 2:
        return mark + text.replace("\n", usual)
    old, new = _LINE.findall(body), _LINE.findall(text)
    lines = [line.replace("\n", usual) for line in new]
    for start, at, size in SequenceMatcher(None, [*map(_one_end, old)], new).get_matching_blocks():
        lines[at : at + size] = old[start : start + size]
    return mark + "".join(lines)
