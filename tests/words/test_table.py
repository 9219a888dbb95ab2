import gzip
import subprocess
import sys
from pathlib import Path

from deckproof.words.table import DATA, INDEX_FILE, TABLE_FILE, Entry, Kind, look_up
from support import ROOT, require


def lines_of(folder):
    return gzip.decompress((folder / TABLE_FILE).read_bytes()).decode().splitlines()


def test_every_block_is_found_from_its_first_word_to_its_last():
    headwords = [line.partition("\t")[0] for line in lines_of(DATA)]
    firsts = {line.partition("\t")[0] for line in (DATA / INDEX_FILE).read_text().splitlines()}
    edges = [place for place, word in enumerate(headwords) if word in firsts]
    assert len(edges) == len(firsts) > 100
    assert all(look_up(headwords[place]) and look_up(headwords[place - 1]) for place in edges)


def test_an_entry_reads_back():
    assert look_up("snowmen") == Entry(lemmas=("snowman",), parts=("man", "snow"))
    assert look_up("paris") == Entry(Kind.NAME)
    assert [look_up(text) for text in ("", "!", "snowme", "ω")] == [None] * 4


def test_the_table_ships_with_the_notices_of_its_sources():
    notice = (DATA / "NOTICE").read_text(encoding="utf-8")
    assert "WordNet 3.0 Copyright 2006 by Princeton University" in notice
    assert "Copyright 2000-2011 by Kevin Atkinson" in notice


def test_the_table_is_what_the_compiler_writes(tmp_path):
    require(Path("/usr/share/wordnet/data.noun").exists(), "wordnet-base")
    require(Path("/usr/share/dict/scowl").exists(), "scowl")
    command = [sys.executable, "-m", "compile_lexicon", "-o", tmp_path]
    subprocess.run(command, check=True, capture_output=True, cwd=ROOT / "tool/scripts")
    assert sorted(set(lines_of(tmp_path)) ^ set(lines_of(DATA)))[:10] == []
