"""The cache saves work, stays within its bound, and changes no result whatever befalls it."""

import os

import pytest
from PIL import Image, ImageFile

from deckproof.graphics.pictures import cache
from rendering import saved
from support import files_in, run, write_deck


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    # A preview that an earlier test started in this process has turned writing off.
    monkeypatch.setattr(cache.CACHE, "writable", True)
    return tmp_path / "cache" / "deckproof" / "pictures"


def test_a_build_is_the_same_cold_warm_damaged_and_with_no_cache(tmp_path, home, monkeypatch):
    content = write_deck(tmp_path, "characters: [{name: Ada, art: a.jpg}]")
    (content / "a.jpg").write_bytes(saved(Image.radial_gradient("L").resize((900, 1100)), "JPEG"))

    def built():
        assert run("build", content, "-o", tmp_path / "out", "--only", "characters").exit_code == 0
        return files_in(tmp_path / "out")

    cold = built()
    entries = list(home.iterdir())
    assert entries
    with monkeypatch.context() as warm:
        warm.setattr(ImageFile.ImageFile, "load", None)
        assert built() == cold
    for damage in (lambda data: data[:-1], lambda data: data[:99] + b"?" + data[100:]):
        for entry in entries:
            entry.write_bytes(damage(entry.read_bytes()))
        assert built() == cold
    monkeypatch.setenv("XDG_CACHE_HOME", str(content / "a.jpg"))
    assert built() == cold


def test_an_entry_under_anothers_name_is_not_used(home):
    store = cache.Cache()
    for word in (b"one", b"two"):
        store.fetch((word,), lambda word=word: word)
    first, second = home.iterdir()
    first.write_bytes(second.read_bytes())
    assert [store.fetch((it,), lambda it=it: it) for it in (b"one", b"two")] == [b"one", b"two"]


def test_the_least_used_entries_make_room(home, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 200_000)
    monkeypatch.setattr(cache, "_TRIM_EVERY", 40_000)
    store = cache.Cache()
    store.fetch(("kept",), lambda: b"kept")
    for number in range(60):
        for entry in home.iterdir():
            os.utime(entry, (entry.stat().st_mtime - 10,) * 2)
        assert store.fetch(("kept",), None) == b"kept"
        store.fetch((number,), lambda: bytes(10_000))
        assert sum(entry.stat().st_size for entry in home.iterdir()) <= 200_000


def test_a_reader_writes_nothing(home):
    store = cache.Cache()
    store.writable = False
    assert store.fetch(("a",), lambda: b"a") == b"a"
    assert not home.exists()


def test_a_relative_folder_is_never_used(monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", "here")
    assert cache.folder().is_absolute()
