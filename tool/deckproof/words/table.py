"""The compiled table of English words: its format, its writer and its reader.

The table is sorted lines of tab-separated text. Each block of lines is a gzip member, so `zcat`
reads the whole file, while a look-up unpacks only the block that the index names.
"""

import gzip
import zlib
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

DATA = Path(__file__).with_name("data")
TABLE_FILE = "english.tsv.gz"
INDEX_FILE = "english.index"
_BLOCK_LINES = 256
_GZIP = 31


class Kind(StrEnum):
    WORD = ""
    RARE_WORD = "r"  # lune
    FIRST_NAME = "f"  # harry
    ALSO_NAME = "n"  # china
    MOSTLY_NAME = "m"  # japan
    NAME = "N"  # Paris
    ALSO_ACRONYM = "a"  # aids
    ABBREVIATION = "b"  # approx
    ACRONYM = "A"  # KFC


class Entry(NamedTuple):
    """`snowmen` has the lemma `snowman` and the parts `snow` and `man`; `icy` has the root `ice`.

    A guess is a root or a part that the spelling suggests and the meaning does not confirm.
    """

    kind: Kind = Kind.WORD
    lemmas: tuple[str, ...] = ()
    roots: tuple[str, ...] = ()
    parts: tuple[str, ...] = ()
    guesses: tuple[str, ...] = ()


@lru_cache(maxsize=4096)
def look_up(headword: str) -> Entry | None:
    first_words, _ = _index()
    block = _block(max(bisect_right(first_words, headword) - 1, 0))
    start = block.find(f"\n{headword}\t") + 1
    if not start:
        return None
    _, kind, *lists = block[start : block.index("\n", start)].split("\t")
    return Entry(Kind(kind), *(tuple(words.split()) for words in lists))


def all_rows() -> Iterator[list[str]]:
    """Each headword, its kind's letter, and then any lists of its entry, each as one text."""
    for line in gzip.decompress((DATA / TABLE_FILE).read_bytes()).decode().splitlines():
        yield line.split("\t")


def write_table(entries: Mapping[str, Entry], folder: Path) -> None:
    headwords = sorted(entries)
    table, index = bytearray(), []
    for start in range(0, len(headwords), _BLOCK_LINES):
        block = headwords[start : start + _BLOCK_LINES]
        text = "".join(_line(word, entries[word]) for word in block)
        member = zlib.compress(text.encode(), level=9, wbits=_GZIP)
        index.append(f"{block[0]}\t{len(table)}\t{len(member)}\n")
        table += member
    (folder / TABLE_FILE).write_bytes(table)
    (folder / INDEX_FILE).write_bytes("".join(index).encode())


def _line(headword: str, entry: Entry) -> str:
    kind, *lists = entry
    return f"{headword}\t" + "\t".join([kind, *map(" ".join, lists)]).rstrip("\t") + "\n"


@cache
def _index() -> tuple[list[str], list[tuple[int, int]]]:
    """Each block's first word, and its offset and size."""
    rows = [line.split("\t") for line in (DATA / INDEX_FILE).read_text("utf-8").splitlines()]
    return [row[0] for row in rows], [(int(row[1]), int(row[2])) for row in rows]


@lru_cache(maxsize=1024)
def _block(number: int) -> str:
    offset, size = _index()[1][number]
    with (DATA / TABLE_FILE).open("rb", buffering=0) as file:
        file.seek(offset)
        return "\n" + zlib.decompress(file.read(size), wbits=_GZIP).decode()
