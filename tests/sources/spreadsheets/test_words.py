import pytest

from support import run

CLUED = {"Café": ("cup", "terrace"), "007": ()}


def clues(result):
    assert result.status == 0, result.said
    return {word.word: word.clues for word in result.deck.words}


@pytest.mark.parametrize(
    "text",
    [
        'Word,Clues\nCafé,"cup, terrace"\n007,\n',
        "Word;Clues\nCafé;cup, terrace\n007;",
        "Word,Clues\nCafé,cup; terrace\n007",
        "WORDS \tHINTS:\r\nCafé\tcup|terrace\r\n007\r\n\x1a",
        'Party words, draft 3;;\n;;\nWord ;Clues;Notes\nCafé;"cup, terrace";check\n;;\n007;;\n',
        'Exported,today\nName,Party\n\nWord,Clues\nCafé,"cup\nterrace"\n="007"\nTotal,2',
        "sep=:\nWord:Clues\nCafé:cup, terrace\n007:",
        "\n,,,\n,Clue 1,Clue 2,Word\n,cup,terrace,Cafe\u0301\n  \n,,,007\0\n",
        "Word,Clues\nCafé,cup,terrace\n007",
        '"Word", "Clues"\n"Café" , "cup, terrace"\nWord,Clues\n007,',
        "```md\n| Mot | Indices |\n|---|---|\n| Café | cup, terrace |\n| 007 | |\n```",
        "#,Thing,Clues\n1,Café,cup\n2,007,\n3,CAFÉ,terrace",
    ],
)
def test_one_table_saved_many_ways(imported, text):
    assert clues(imported("words", text)) == CLUED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252", "mac-roman"])
def test_any_usual_encoding(imported, encoding):
    result = imported("words", "Word\tClues\r\nCafé\tcup,terrace\r\n007\r\n".encode(encoding))
    assert clues(result) == CLUED
    assert ("--encoding" in result.said) == (not encoding.startswith("utf"))


def test_an_encoding_can_be_given(imported):
    data = "Żółw".encode("cp1250")
    assert list(clues(imported("words", data, "--encoding", "windows-1250"))) == ["Żółw"]
    for wrong in ("utf-8", "klingon", "hex"):
        result = imported("words", data, "--encoding", wrong)
        assert (result.status, f"cannot be read as `{wrong}`" in result.said) == (2, True)


@pytest.mark.parametrize(
    ("text", "words", "said"),
    [
        ("ANCHOR\nice cream\n\nBridge \nanchor\n", "ANCHOR/ice cream/Bridge", "`anchor` repeats"),
        ("cat\nword\ndog\n\nwords\n", "cat/word/dog/words", "no header"),
        ("ice cream\n\ncat", "ice cream/cat", "no header"),
        ("Word\ncat", "cat", "row 1 is the header"),
        ("Party words\n\ncat\ndog", "cat/dog", "left out row 1, `Party words`"),
        ("Animals\n1. cat\n2) dog\n- 3.5", "cat/dog/3.5", "bullet"),
        ("cat, dog, ice cream", "cat/dog/ice cream", "each of its cells"),
        ('cat\nsalt, pepper\n"a" b\n"open\n7.0', 'cat/salt, pepper/"a" b/"open/7.0', "no header"),
        ("APPLE,Apfel\nCASTLE,Burg", "APPLE/CASTLE", "left out column B, with `Apfel` and `Burg`"),
        ("Category,Term\npet,cat\npet,dog", "cat/dog", "is the field `category`"),
        ("My party\nWord\ncat", "cat", "row 2 is the header"),
        ("# Pets\ncat\n## Food\n#1 pie", "cat/#1 pie", "`## Food`: it is a comment"),
        ("ice cream\nice-cream", "ice cream/ice-cream", "`ice-cream-2`"),
        ('Word,Notes\n"ice\ncream",x\n,stray', "ice\ncream", "left out row 3"),
        ("Word,Notes\ncat,x\n,stray", "cat", "left out row 3, `stray`"),
        ("Word,Notes\ncat,x", "cat", "left out column B (`Notes`)"),
    ],
)
def test_a_list_keeps_every_word_and_says_what_it_left(imported, text, words, said):
    result = imported("words", text, name="in.txt")
    assert "/".join(clues(result)) == words
    assert said in result.said


def test_the_yaml_is_tidy(imported):
    text = "Word,Clues,Family,French,ID\nSewer,drain; rat,sewage,égout,\nno,,,,\nCat,,,,puss"
    assert imported("words", text).yaml == (
        "words:\n"
        "  - {word: Sewer, clues: [drain, rat], family: [sewage], translations: {fr: égout}}\n"
        "  - 'no'\n"
        "  - {word: Cat, id: puss}\n"
    )


def test_options_settle_what_the_file_leaves_open(imported):
    text = "APPLE,Apfel\nCASTLE,Burg"
    assert clues(imported("words", text, "--column", "b=clues"))["APPLE"] == ("Apfel",)
    assert list(clues(imported("words", text, "--header", "1"))) == ["CASTLE"]
    assert list(clues(imported("words", "Word\ncat", "--header", "0"))) == ["Word", "cat"]
    assert len(clues(imported("words", text, "--column", "A=word", "--column", "B=word"))) == 4
    assert imported("words", text, "--column", "B=de").deck.words[1].translations == {
        "de": ("Burg",)
    }


def test_a_doubtful_separator_is_asked_for(imported):
    text = "cat\nsalt, pepper\ndog"
    result = imported("words", text)
    assert (result.status, "`--separator comma`" in result.said) == (2, True)
    assert "salt, pepper" in clues(imported("words", text, "--separator", "none"))
    assert "salt" in clues(imported("words", text, "--separator", ","))


@pytest.mark.parametrize(
    ("options", "said"),
    [
        (["--column", "Cleus=skip"], "did you mean `Clues`?"),
        (["--column", "B=cleus"], "did you mean `clues`?"),
        (["--column", "B"], "B=clues"),
        (["--column", "A=skip", "--column", "B=skip"], "no column holds the words"),
        (["--header", "9"], "row 9"),
        (["--separator", "ab"], "one character"),
    ],
)
def test_a_wrong_option_is_a_wrong_call(imported, options, said):
    result = imported("words", "Word,Clues\na,b", *options)
    assert (result.status, said in result.said) == (2, True)


@pytest.mark.parametrize(
    ("data", "place", "said"),
    [
        ("", "1:1", "is empty"),
        ("Word,Clues\n", "1:1", "holds no words"),
        ('Word,Clues\na,"b\nc"\ncat,"fur\ndog,bark', "3:2", "never closed"),
        ("Word,Clues\ncat,#N/A", "2:2", "cell B2 holds the spreadsheet error"),
        ("Word\n\x1b[31mcat", "2:1", "U+001B"),
        ("%PDF-1.7\n", "1:1", "neither a spreadsheet nor a list"),
        ("{\\rtf1\\ansi cat}", "1:1", "neither a spreadsheet nor a list"),
        (b"PK\x03\x04 cut short", "1:1", "damaged"),
    ],
)
def test_a_fault_is_located_and_nothing_is_written(imported, data, place, said):
    result = imported("words", data)
    assert result.status == 1
    assert f"in.csv:{place}: error" in result.said
    assert said in result.said
    assert "\x1b" not in result.said


def test_nothing_is_overwritten_unasked(tmp_path):
    source, target = tmp_path / "words.txt", tmp_path / "words.yaml"
    source.write_text("cat")
    target.write_text("mine")
    refused = run("import", "words", source, "-o", target)
    assert (refused.exit_code, target.read_text()) == (2, "mine")
    assert "--force" in refused.stderr
    assert run("import", "words", source, "-o", source, "--force").exit_code == 2
    assert run("import", "words", source, "-o", target, "--force").exit_code == 0
    assert (source.read_text(), target.read_text()) == ("cat", "words:\n  - cat\n")


def test_a_file_imported_into_a_deck_names_its_schema(tmp_path):
    run("init", "--small", tmp_path)
    (tmp_path / "list.txt").write_text("cat")
    run("import", "words", tmp_path / "list.txt", "-o", target := tmp_path / "content/a/b.yaml")
    assert target.read_text().startswith(
        "# yaml-language-server: $schema=../../schemas/content.schema.json\n"
    )
