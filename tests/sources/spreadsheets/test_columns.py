"""A column is judged by its cells as well as its heading, alike in `import` and in a live sheet."""

import json

import pytest

from deckproof.content.load import load
from deckproof.sources.decoding import decode


@pytest.fixture
def read(imported, tmp_path):
    """What `import` makes of a file. As the content, the file must give the same cards."""

    def both(kind, data, name="in.csv"):
        result = imported(kind, data, name=name)
        assert result.status == 0, result.said
        content, findings = load(tmp_path / name)
        assert {finding.severity for finding in findings} <= {"warning"}
        for part in (kind, "traits", "fields"):
            assert getattr(content.deck, part) == getattr(result.deck, part)
        return result.deck, result.said, [finding.place.cell for finding in findings]

    return both


def words(deck):
    return "/".join(word.word for word in deck.words)


@pytest.mark.parametrize(
    ("header", "field"),
    [
        ("Term,Meaning", "meaning"),
        ("front,back", "back"),
        ("Frage,Antwort", "antwort"),
        ("Creature,Definition", "definition"),
        ("Sana,Merkitys", "merkitys"),
        ("単語,意味", "意味"),
        ("Name,Explanation", "explanation"),
        ("Beastie,Blurb", "blurb"),
    ],
)
def test_what_explains_a_word_is_a_field(read, header, field):
    deck, _, _ = read("words", f"{header}\nheron,A bird that wades in ponds\nvole,It digs.\n")
    assert words(deck) == "heron/vole"
    assert deck.words[1].fields == {field: "It digs."}


def test_the_words_are_the_answers_where_the_questions_are_sentences(read):
    deck, _, _ = read("words", "Question,Answer\nWhich bird wades?,heron\nWhat digs?,vole")
    assert words(deck) == "heron/vole"


@pytest.mark.parametrize(
    "header", ["Word,Taboo 1,Taboo 2", "Guess,Banned words,", "Begriff,Verbotene Wörter,"]
)
def test_forbidden_words_are_family(read, header):
    (word,) = read("words", f"{header}\nheron,beak,pond")[0].words
    assert (word.word, word.family, word.clues) == ("heron", ("beak", "pond"), ())


@pytest.mark.parametrize(
    ("heading", "tag"),
    [("Finnish", "fi"), ("Suomi", "fi"), ("Ungarisch", "hu"), ("한국어", "ko"), ("pt-BR", "pt-BR")],
)
def test_a_language_is_known_by_its_name_in_any_usual_language(read, heading, tag):
    (word,) = read("words", f"English;{heading}\nheron;haikara")[0].words
    assert (word.word, word.translations) == ("heron", {tag: ("haikara",)})


@pytest.mark.parametrize(
    ("name", "text", "warned"),
    [
        ("a.json", '["heron", "sea urchin", 7]', []),
        ("a.json", '[{"term": "heron"}, {"term": "sea urchin"}, {"term": 7}]', []),
        ("a.json", '{"about": "x", "words": ["heron", "sea urchin", "7"], "v": 1}', []),
        ("a.json", '{"easy": ["heron", "sea urchin"], "hard": ["7"]}', []),
        ("a.json", '{"heron": "wades", "sea urchin": "stings", "7": "counts"}', ["B1"]),
        ("a.jsonl", '{"word": "heron"}\n{"word": "sea urchin"}\n{"word": "7"}', []),
        ("a.txt", "heron - wades, slowly\nsea urchin - stings\n7 - counts", ["B1"]),
        ("a.txt", "<i>heron</i>\t\nsea&nbsp;urchin\t\n7\tx\n", ["B3"]),
        (
            "a.txt",
            "#separator:Semicolon\n#html:true\n#guid column:1\n"
            'q1;<div>heron</div>[sound:h.mp3];a\nq2;"sea&nbsp;{{c1::urchin}}";b\nq3;7;c',
            [],
        ),
    ],
)
def test_lists_from_other_programs(read, name, text, warned):
    deck, _, cells = read("words", text, name)
    assert (words(deck), cells) == ("heron/sea urchin/7", warned)


def test_json_objects_are_characters(read):
    cards = [{"name": n, "swims": n == "Ida", "has": [n.lower(), "oar"]} for n in ("Ida", "Rex")]
    deck, _, _ = read("characters", json.dumps({"cards": cards}), "a.json")
    assert deck.characters[1].traits == {"swims": False, "has": ("oar", "rex")}


@pytest.mark.parametrize(
    "text",
    ["ant, bee, sea urchin,\nelk, fox, gnu,\nhen", "ant  bee  sea urchin\nelk  fox  gnu  hen"],
)
def test_every_cell_of_a_grid_is_a_word(read, text):
    deck, _, warned = read("words", text, "a.txt")
    assert (words(deck), warned) == ("ant/bee/sea urchin/elk/fox/gnu/hen", ["A1"])


@pytest.mark.parametrize(
    ("name", "text", "option", "expected"),
    [
        ("a.csv", "ant,bee,cow\nelk,fox,gnu", "--column A:C=word", "ant/bee/cow/elk/fox/gnu"),
        ("a.csv", "Beast\nant\nbee\ncow\nelk\nfox", "--header 1", "ant/bee/cow/elk/fox"),
        ("birds.csv", "Birds\nHeron", "--header 1", "Heron"),
        ("a.json", '{"a": ["x", "y", "z"], "b": ["w"]}', "--column B=word", "x/y/z/w"),
    ],
)
def test_where_it_cannot_tell_it_names_the_option(imported, name, text, option, expected):
    asked = imported("words", text, name=name)
    assert (asked.status, f"`{option}`" in asked.said) == (2, True)
    assert words(imported("words", text, *option.split(), name=name).deck) == expected


def test_a_given_column_of_words_replaces_the_one_that_was_found(imported):
    assert (
        words(imported("words", "Word,Dutch\nHeron,Reiger", "--column", "B=word").deck) == "Reiger"
    )


def test_words_that_only_capitals_would_confuse_are_two(read):
    assert [word.id for word in read("words", "Buße\nBusse", "a.txt")[0].words] == ["buße", "busse"]


def test_a_word_that_is_called_total_is_a_word(read):
    assert words(read("words", "Word,Uses\nant,9\ntotal,70\nbee,8")[0]) == "ant/total/bee"


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1254", "güneş yıldız öğretmen kuş dağ"),
        ("cp1257", "kaķis suns ābols zvaigzne ūdens ķēniņš žurka"),
        ("cp1250", "kočka řeka dům hvězda jablíčko"),
        ("koi8-r", "собака дерево солнце облако"),
        ("cp950", "貓咪 太陽 蘋果 火車 學校 電腦"),
        ("cp949", "고양이 사과 기차 학교"),
        ("cp874", "ต้นไม้ โรงเรียน ทะเล"),
        ("cp1252", "Zoé Jürgen Søren François"),
    ],
)
def test_an_older_encoding_is_read_rightly(read, encoding, text):
    deck, _, warned = read("words", "\n".join(["Word", *text.split()]).encode(encoding))
    assert (words(deck), warned) == (text.replace(" ", "/"), ["A1"])


def test_a_close_guess_of_the_encoding_is_asked_about(imported, monkeypatch):
    guesses = ["windows-1252", "windows-1250"]
    monkeypatch.setattr("deckproof.sources.old_encodings.likely_encodings", lambda data: guesses)
    asked = imported("words", data := "čaj".encode("cp1250"))
    assert asked.status == 2
    assert (
        "`--encoding windows-1252` for `èaj` or `--encoding windows-1250` for `čaj`" in asked.said
    )
    assert words(imported("words", data, "--encoding", "cp1250").deck) == "čaj"


@pytest.mark.parametrize("word", ["mąka", "lęk", "žąsis", "čaj", "šešėlis", "lunedì"])
def test_one_short_word_is_read_rightly_or_leaves_a_rival(word):
    encoding = next(
        e for e in ("cp1252", "cp1250", "cp1257") if word.encode(e, "ignore").decode(e) == word
    )
    text, _, rivals = decode(word.encode(encoding))
    assert text == word or rivals


def cast(heading, cells):
    rows = zip(("Ida", "Olaf", "Pia"), ("deck", "deck", "galley"), cells.split("|"), strict=True)
    return "\n".join(["\t".join(row) for row in (("Name", "Crew", heading), *rows)])


@pytest.mark.parametrize(
    ("heading", "cells", "becomes", "warned"),
    [
        ("Face", "a/ida.png|olaf.JPG|", "art", []),
        ("Art", "Möwe|Aal|Krabbe", "trait", []),
        ("Photo", "https://example.com/i?id=1|https://example.com/i?id=2|", "nothing", ["C1"]),
        ("Portrait", "ida|olaf|pia", "field", ["C1"]),
        ("Nr.", "3|1|2", "nothing", []),
        ("Number", "3|1|3", "trait", []),
        ("Qty", "1|3|1", "nothing", ["C1"]),
        ("Exemplaires", "1|1|1", "nothing", []),
        ("Count", "2|3|1", "trait", ["C1"]),
        ("Motto", "Mind the rope.|All hands on deck!|Soup is ready.", "field", []),
        ("Flavour", "mint|lime|mint", "trait", []),
        ("Expansion", "base|base|night", "field", []),
        ("Height (km)", "1|2|2", "trait", []),
    ],
)
def test_a_column_of_characters_is_judged_by_its_cells(read, heading, cells, becomes, warned):
    deck, _, found = read("characters", cast(heading, cells))
    card = deck.characters[0]
    parts = {"art": card.art, "trait": len(card.traits) > 1, "field": card.fields}
    assert [name for name, part in parts.items() if part] == [becomes] * (becomes != "nothing")
    assert found == warned


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        ("""['row', "Jack's knot"]|[]|["row"]""", [("Jack's knot", "row"), (), ("row",)]),
        ("[row]|{dive, row}|", [("row",), ("dive", "row"), ()]),
        ('tar|tar"|12"', ["tar", "tar", '12"']),
        ("kyllä|ei|", [True, False, False]),
    ],
)
def test_cells_as_programs_and_people_write_them(read, cells, values):
    deck, _, _ = read("characters", cast("Has", cells))
    assert [card.traits["has"] for card in deck.characters] == values


def test_a_row_with_only_a_name_is_pointed_out(read):
    assert read("characters", "Name,Crew,Hat\nNight watch,,\nIda,deck,x")[2] == ["A2"]
