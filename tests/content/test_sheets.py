"""Spreadsheets as live content."""

import random
import shutil

import pytest

from deckproof import limits
from deckproof.content.editions import WHOLE_DECK, Choice
from deckproof.content.load import load
from deckproof.failure import Failure
from deckproof.kinds import Kind
from deckproof.pipeline import review
from deckproof.sources.files import Files
from deckproof.sources.spreadsheets import saving
from support import ROOT, check, run, write_deck

SAVED = ROOT / "tests/sources/spreadsheets/saved"
CAST = """\
Name,Crew,Oars,Hat,Carries
Ida,deck,2,x,"rope, lamp"
Olaf,Deck,3,,rope
Pia,galley,1,x,
Rex,mast,4,,lamp
"""
SHEETS = "sheets: [{file: cast.csv}]\n"


@pytest.fixture
def deck(tmp_path):
    """A content folder with some YAML, and each keyword as a CSV file."""

    def write(yaml=SHEETS, **sheets):
        for name, text in {"cast": CAST, **sheets}.items():
            write_deck(tmp_path, text, f"{name}.csv")
        return write_deck(tmp_path, yaml)

    return write


def sound(content, choice=WHOLE_DECK):
    loaded, findings = load(content, choice)
    assert [finding for finding in findings if finding.code != "untranslated"] == []
    return loaded.deck


def faults(content):
    found = load(content).findings
    return [(it.code, it.place.cell or it.place.line) for it in found]


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "xls"])
def test_a_workbook_that_libreoffice_saved_is_a_whole_deck(suffix):
    found = sound(SAVED / f"libreoffice.{suffix}")
    assert {card.name: tuple(card.traits.values()) for card in found.characters} == {
        "Ida": ("deck", True, ("lamp", "rope"), 2),
        "Olaf": ("deck", False, ("rope",), 3),
        "Pia": ("galley", True, (), 1),
        "Rex": ("galley", False, ("lamp",), 4),
    }
    assert [(word.word, word.clues) for word in found.words] == [
        ("Ice\nrink", ("skate", "cold")),
        ("Anchor", ("ship",)),
        ("007", ()),
    ]
    assert [rule.predicate for rule in found.rules] == [
        "card.hat != prev.hat",
        '"rope" in card.carries',
    ]
    place = found.characters[1].place("crew")
    assert (place.sheet, place.cell) == ("Characters", "A5")


def test_an_undeclared_sheet_is_ignored_and_yaml_under_any_name_is_yaml(deck, tmp_path):
    assert sound(deck("words: [Heron]")).characters == ()
    (tmp_path / "deck.txt").write_text("# mine\nwords:\n  - Heron\n")
    assert [word.word for word in sound(tmp_path / "deck.txt").words] == ["Heron"]


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("mots.csv", "Name,Topic\nIda,crew", Kind.WORD),
        ("my_characters.txt", "Ida\nOlaf", Kind.CHARACTER),
        ("a.txt", "Ida\nOlaf", Kind.WORD),
        ("a.csv", "Sailor,Crew,Oars\nIda,deck,2\nOlaf,deck,3", Kind.CHARACTER),
        ("a.csv", "Title,Cost,Text\nIda,1,Draw a card.\nRex,1,Lose a card.", Kind.CHARACTER),
        ("a.csv", "Name,Text,Formula\nhats,Hats only.,card.hat", Kind.RULE),
    ],
)
def test_the_kind_comes_from_the_name_and_then_the_headings(tmp_path, name, text, kind):
    found = sound(write_deck(tmp_path, text, name) / name)
    assert [it for it in Kind if found.entries(it)] == [kind]


def test_a_doubt_names_the_key_that_settles_it(deck):
    content = deck("sheets: [{file: odd.csv, holds: characters}]", odd="Ida,deck\nRex,mast")
    (finding,) = load(content).findings
    assert (finding.code, finding.place.cell) == ("bad-table", "A1")
    assert finding.hint == "give `header: 1` or `header: 0`"
    assert (
        len(sound(deck("sheets: [{file: odd.csv, holds: characters, header: 0}]")).characters) == 2
    )
    with pytest.raises(Failure, match="every cell is a word"):
        load(deck(grid="a1,b1,c1\nd1,e1,f1") / "grid.csv")


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("file: kast.csv", "did you mean `cast.csv`?"),
        ("file: ../outside.csv", "leads outside"),
        ("file: .~lock.cast.csv#", "name `cast.csv` itself"),
        ("file: cast.csv, columns: {Crue: skip}", "did you mean `Crew`?"),
        ("file: cast.csv, columns: {Crew: feild}", "did you mean `field`?"),
        ("file: cast.csv, holds: character", "did you mean `characters`?"),
        ("file: cast.csv, encoding: morse", "cannot be read as `morse`"),
        ("file: cast.csv, header: 40", "row 40 is empty"),
        ("file: cast.csv, separator: dots", "one character"),
    ],
)
def test_a_wrong_declaration_is_one_finding_in_the_yaml(deck, tmp_path, item, said):
    (tmp_path / "outside.csv").write_text("Word\nsecret")
    rule = "rules: [{id: r, text: Hats., predicate: card.hat, examples: [{accepts: [ida]}]}]"
    (finding,) = review(deck(f"{rule}\nsheets: [{{{item}}}]")).findings
    assert (finding.place.line, finding.place.cell) == (2, None)
    assert said in finding.message + finding.hint


def test_a_finding_marks_its_part_of_the_cell(deck):
    rules = 'Text,Predicate\n"Hats,\nor oars.",card.hat\nOars.,card.hat or card.ores > 1'
    content = deck("sheets: [{file: cast.csv}, {file: rules.csv}]", rules=rules)
    (found,) = [it for it in check(content)["findings"] if it["code"] == "bad-predicate"]
    assert (found["line"], found["column"], found["cell"], found["sheet"]) == (3, 2, "B3", None)
    assert (
        "3 | Oars. | card.hat or card.ores > 1\n      |" + " " * 21 in run("check", content).stdout
    )
    assert (
        "rules.csv,line=4,col=2,title=bad-predicate"
        in run("check", content, "--format", "github").stdout
    )


def test_a_declared_trait_wins_and_keeps_its_order(deck):
    yaml = SHEETS + "traits: {crew: {type: choice, values: [MAST, deck, galley, hold]}}"
    crew, *others = sound(deck(yaml)).traits
    assert (crew.values, crew.ordered) == (("MAST", "deck", "galley", "hold"), True)
    assert [trait.id for trait in others] == ["oars", "hat", "carries"]
    assert faults(deck(yaml.replace("galley, ", ""))) == [("bad-field", "B4")]
    assert faults(deck(SHEETS + "traits: {oars: {type: number, max: 3}}")) == [("bad-field", "C5")]


def test_a_declaration_may_give_only_what_the_sheet_cannot(deck):
    crew = sound(
        deck(SHEETS + "traits: {crew: {type: choice, art: {mast: {tint: '#123456'}}}}")
    ).traits[0]
    assert (crew.values, crew.ordered) == (("deck", "galley", "mast"), False)
    assert crew.art["mast"].tint == "#123456"


def test_labels_in_yaml_join_those_of_the_sheet_and_move_no_trait(deck):
    yaml = SHEETS + "traits: {crew: {label: {en: crew, fr: poste}, art: {mast: {label: aloft}}}}"
    content = deck(yaml, cast="Name,Hat,Crew,Crew (fr)\nIda,x,mast,mât")
    crews = [sound(content, Choice(language=tag)).traits[1] for tag in ("en", "fr")]
    assert [(it.label, it.label_of("mast")) for it in crews] == [
        ("crew", "aloft"),
        ("poste", "mât"),
    ]


def test_a_declaration_decides_what_a_column_is(deck):
    yaml = SHEETS + "traits: {notes: {type: number}}\nfields: {crew: {}}"
    found = sound(deck(yaml, cast="Name,Crew,Notes\nIda,deck,3"))
    assert (found.characters[0].traits, found.characters[0].fields) == (
        {"notes": 3},
        {"crew": "deck"},
    )


def test_an_inferred_choice_has_no_order(deck):
    rule = "rules: [{id: up, text: Up., predicate: order(card.crew) >= order(prev.crew)}]"
    (found,) = [it for it in review(deck(SHEETS + rule)).findings if it.severity == "error"]
    assert (found.code, "values: [deck, galley, mast]" in found.hint) == ("bad-predicate", True)


def test_sorting_the_rows_changes_no_trait_no_id_and_no_face(deck):
    header, *rows = [*CAST.splitlines(), "Ida B,MAST,1,,Lamp", "Ida-B,hold,2,x,"]
    seen = []
    for seed in range(3):
        random.Random(seed).shuffle(rows)
        result = review(deck(cast="\n".join([header, *rows])))
        cards = {card.id: (card.name, card.traits) for card in result.deck.characters}
        seen.append((result.deck.traits, cards, {card.id: card.front for card in result.cards}))
    assert len(seen[0][2]) == 6
    assert seen[0] == seen[1] == seen[2]


def test_sheets_and_yaml_share_their_traits(deck):
    yaml = """
        sheets: [{file: cast.csv}, {file: night.csv}]
        characters: [{name: Una, crew: dock, oars: 9, hat: no, carries: []}]
    """
    found = sound(deck(yaml, night="Name,Crew,Oars,Hat,Carries\nTom,hold,0,,net"))
    crew, oars, _, carries = found.traits
    assert crew.values == ("deck", "dock", "galley", "hold", "mast")
    assert (oars.minimum, oars.maximum, carries.values) == (0, 9, ("lamp", "net", "rope"))


def test_yaml_adds_to_the_card_of_a_row(deck):
    yaml = """
        sheets: [{file: cast.csv}, {file: words.csv}, {file: rules.csv}]
        characters: [{name: {en: Pia, fr: Pie}, art: pia.svg}, {id: rex, carries: [lamp]}]
        words: [{word: heron, clues: [pond], id: bird}]
        rules: [{text: Hats., id: hats-only, predicate: card.hat, examples: [{accepts: [ida]}]}]
    """
    content = deck(
        yaml, cast=CAST.replace(",,lamp", ",,"), words="Word,Clues\nHeron,beak", rules="Text\nHats."
    )
    found = sound(content)
    assert [card.name for card in found.characters] == ["Ida", "Olaf", "Pia", "Rex"]
    assert (found.characters[2].art.path, found.characters[3].traits["carries"]) == (
        "pia.svg",
        ("lamp",),
    )
    assert [(it.id, it.word, it.clues) for it in found.words] == [
        ("bird", "Heron", ("beak", "pond"))
    ]
    assert [(it.id, len(it.examples)) for it in found.rules] == [("hats-only", 1)]
    assert sound(content, Choice(language="fr")).characters[2].name == "Pie"


@pytest.mark.parametrize("card", ["{name: Ida, crew: mast}", "{id: ida, name: Idun}"])
def test_yaml_cannot_overrule_a_cell(deck, card):
    (finding,) = load(deck(f"{SHEETS}characters: [{card}]")).findings
    assert (finding.code, "is already at cell " in finding.message) == ("duplicate", True)


def test_columns_in_other_languages(deck):
    content = deck(
        "deck: {language: de}\n"
        "sheets: [{file: cast.csv}, {file: words.csv, columns: {Reim: field}}]",
        cast="Name,Name (fr),Ort,Lieu (fr),Hat,Hat (fr)\n"
        "Ida,Ide,Deck,pont,x,\nRex,,Mast,mât,,\nUwe,,Deck,,,",
        words="Wort,Word (fr),Hinweise,Indices (fr),Reim,Reim (fr)\n"
        "Käse,Fromage,Maus,souris,Nase,nuage",
    )
    own, french = sound(content), sound(content, Choice(language="fr"))
    assert [(it.id, it.word, it.clues, it.fields) for it in (*own.words, *french.words)] == [
        ("käse", "Käse", ("Maus",), {"reim": "Nase"}),
        ("käse", "Fromage", ("souris",), {"reim": "nuage"}),
    ]
    assert [(it.id, it.name) for it in french.characters[:2]] == [("ida", "Ide"), ("rex", "Rex")]
    place = french.traits[0]
    assert (place.id, place.label, place.label_of("Deck")) == ("ort", "lieu", "pont")
    assert french.words[0].place("word").cell == "B2"


def test_german_labels_keep_their_capitals(deck):
    cast = "Name,Beard,Bart (de),Shoe Size,Große Füße (de)\nIda,x,,3,\nRex,,,4,"
    labels = [
        [trait.label for trait in sound(deck(cast=cast), choice).traits]
        for choice in (WHOLE_DECK, Choice(language="de"))
    ]
    assert labels == [["beard", "shoe size"], ["Bart", "Große Füße"]]
    german = sound(deck(f"deck: {{language: de-AT}}\n{SHEETS}", cast="Name,Bart\nIda,x\nRex,"))
    assert [(trait.id, trait.label) for trait in german.traits] == [("bart", "Bart")]


def test_two_translations_of_one_value_are_a_fault(deck):
    assert faults(deck(cast="Name,Crew,Crew (fr)\nIda,deck,pont\nRex,deck,quai")) == [
        ("bad-table", "C3")
    ]


def test_a_guess_is_a_warning_until_the_role_is_given(deck):
    cast = "Name,Crew,Copies\nIda,deck,2\n,mast,1"
    assert faults(deck(cast=cast)) == [("guessed-table", "C1"), ("guessed-table", "B3")]
    assert faults(deck("sheets: [{file: cast.csv, columns: {Copies: skip}}]", cast=cast[:-8])) == []


def test_a_declared_sheet_is_under_the_limits_of_yaml(deck):
    many = ", ".join(["{file: words.csv}"] * (limits.SHEETS + 1))
    found = load(deck(f"sheets: [{many}]", words="Word\nHeron")).findings
    assert f"limit of {limits.SHEETS} sheets" in found[0].message
    words = "\n".join(f"w{number}" for number in range(limits.WORDS))
    (found,) = load(deck("words: [Heron]\nsheets: [{file: words.csv}]", words=words)).findings
    assert "10,000 words" in found.message


def test_a_save_is_seen_and_lock_files_are_not(deck):
    files = Files(content := deck())
    load(files)
    for lock in ("~$cast.csv", ".~lock.cast.csv#"):
        (content / lock).write_text("open")
    assert files.stamps_now() == files.stamps
    (content / "cast.csv").write_text(CAST + "Tom,hold,1,,\n")
    assert files.stamps_now() != files.stamps


def test_a_save_that_is_under_way_is_waited_for(tmp_path, monkeypatch):
    whole, path = SAVED / "libreoffice.xlsx", tmp_path / "cards.xlsx"
    path.write_bytes(whole.read_bytes()[:4000])
    monkeypatch.setattr(saving, "_SAVE_SECONDS", 60)
    monkeypatch.setattr(saving.time, "sleep", lambda _: shutil.copy(whole, path))
    assert saving.read_saved(Files(path), path) == whole.read_bytes()


def test_a_save_that_was_cut_short_is_one_finding(tmp_path, monkeypatch):
    (path := tmp_path / "cards.xlsx").write_bytes((SAVED / "libreoffice.xlsx").read_bytes()[:4000])
    monkeypatch.setattr(saving, "_SAVE_SECONDS", 0)
    (finding,) = review(path).findings
    assert "damaged or half saved" in finding.message
