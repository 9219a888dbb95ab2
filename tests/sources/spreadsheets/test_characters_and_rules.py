import pytest

from deckproof.content.load import load
from deckproof.content.model import Example
from support import CAST, run, write_deck

NAMES = ["Ada", "Bo", "Cy", "Di"]


def one_column(cells, heading="T"):
    rows = [f"{name}\t{cell}" for name, cell in zip(NAMES, cells.split("/"), strict=False)]
    return "\n".join([f"Name\t{heading}", *rows])


@pytest.mark.parametrize(
    ("cells", "type_name", "values"),
    [
        ("yes/No/Y/n", "flag", [True, False, True, False]),
        ("x//X", "flag", [True, False, True]),
        ("1/0/1.0/", "flag", [True, False, True, False]),
        ("TRUE/FALSE/✔️/-", "flag", [True, False, True, False]),
        ("oui/NON/ja/nein", "flag", [True, False, True, False]),
        ("7.0/-2/３/1,0", "number", [7, -2, 3, 1]),
        ("1/1/1", "number", [1, 1, 1]),
        ("0/1/2e1", "number", [0, 1, 20]),
        ("roux/brun/Roux /ｒｏｕｘ.", "choice", ["roux", "brun", "roux", "roux"]),
        ("1,5/1,75/2,5", "choice", ["1,5", "1,75", "2,5"]),
        ("book; kite/rope", "set", [("book", "kite"), ("rope",)]),
        ("x/y/x", "choice", ["x", "y", "x"]),
        ("no/red/blue/", "choice", ["no", "red", "blue", "none"]),
        ("A/2/K/Q", "choice", ["A", "2", "K", "Q"]),
        ("1,000/2,000", "choice", ["1,000", "2,000"]),
        ("book, kite/Kite//-", "set", [("book", "kite"), ("kite",), (), ()]),
    ],
)
def test_a_trait_is_inferred_from_its_cells(imported, cells, type_name, values):
    result = imported("characters", one_column(cells))
    assert [trait.type for trait in result.deck.traits] == [type_name]
    assert repr([card.traits["t"] for card in result.deck.characters]) == repr(values)
    assert f"column B (`T`) is the trait `t`: a {type_name}" in result.said


@pytest.mark.parametrize(
    ("cells", "said"),
    [
        ("1/2/n.a./4", "cell B4 holds `n.a.`, but column B (`T`) wants a whole number"),
        ("1/2/2.5", "cell B4 holds `2.5`"),
        ("1/2//4", "cell B4 is empty"),
        ("yes/no/maybe", "cell B4 holds `maybe`, but column B (`T`) wants yes or no"),
    ],
)
def test_an_odd_cell_stops_the_import_until_an_option_settles_it(imported, cells, said):
    result = imported("characters", one_column(cells))
    assert (result.status, said in result.said) == (1, True)
    assert "in.csv:4:" in result.said
    assert "`--column B=choice`" in result.said
    settled = imported("characters", one_column(cells), "--column", "B=choice")
    assert settled.deck.traits[0].type == "choice"


@pytest.mark.parametrize(
    ("heading", "key", "label"),
    [
        ("Hair Colour", "hair_colour", "hair colour"),
        ("Âge", "âge", "âge"),
        ("Hat?", "hat", "hat?"),
        ("Height (cm)", "height_cm", "height (cm)"),
        ("2 heads", "trait_2_heads", "2 heads"),
        ("class", "class", "class"),
        ("NAME", "name_2", "NAME"),
        ("रंग", "रंग", "रंग"),
    ],
)
def test_a_heading_becomes_a_name_that_a_predicate_can_spell(imported, heading, key, label):
    (trait,) = imported("characters", one_column("a/b/a", heading)).deck.traits
    assert (trait.id, trait.label) == (key, label)


def test_the_yaml_is_tidy_and_all_that_was_left_out_is_named(imported):
    text = (
        "My cast\n\n#,Nom,,Hat,Empty,Notes,Picture,,Story\n"
        ",,,(yes/no),,,,,\n"
        f"1,Zoé,,x,,redo,z.png,stray,{'Once upon a time ' * 4}\n"
        "2,Noé,,,,,,,\n"
    )
    result = imported("characters", text)
    assert result.yaml == (
        "traits:\n  hat: {type: flag}\n\nfields:\n  story: {}\n\ncharacters:\n"
        f"  - {{name: Zoé, hat: true, art: z.png, story: {' '.join(['Once upon a time'] * 4)}}}\n"
        "  - {name: Noé, hat: false}\n"
    )
    for part in ("row 1", "row 4", "column A", "column E", "column F", "column H"):
        assert f"left out {part}" in result.said


@pytest.mark.parametrize(
    ("text", "names", "traits"),
    [
        ("Ada\nBo", ["Ada", "Bo"], []),
        ("Ada,cat,3\nBo,cat,4", ["Ada", "Bo"], ["trait_b", "trait_c"]),
        ("Cast\nWho,Pet,Age\nAda,cat,3\nBo,fox,4", ["Ada", "Bo"], ["pet", "age"]),
        ("Pet,Who\ncat,Ada\ncat,Bo", ["Ada", "Bo"], ["pet"]),
        ("Name,Age\nAda,3\nBo,4\nada,3\nTotal,10", ["Ada", "Bo"], ["age"]),
    ],
)
def test_the_header_and_the_names_are_found(imported, text, names, traits):
    deck = imported("characters", text).deck
    assert [card.name for card in deck.characters] == names
    assert [trait.id for trait in deck.traits] == traits


@pytest.mark.parametrize(
    ("kind", "text", "status", "said"),
    [
        ("characters", "Ada,cat\nBo,fox\nCy,owl", 2, "`--header 1` or `--header 0`"),
        ("characters", "Pet,Age\ncat,1\ncat,2", 2, "`--column A=name`"),
        ("characters", "Name,Pet\nAda,cat\nADA,fox", 1, "repeats the name `ADA` of row 2"),
        ("rules", "Only cats.\nOnly hats.", 2, "the rule in row 1 has no predicate"),
        ("rules", "Text,Predicate\nA, B.,card.hat", 1, "row 2 has more cells than the header"),
        ("rules", "Text,Predicate\nCats.,", 2, "the rule in row 2 has no predicate"),
        ("rules", "Text,Predicate\n,card.hat", 1, "cell A2 is empty"),
        ("rules", "Text,Predicate,Level\nCats.,x,hrad", 1, "did you mean `hard`?"),
    ],
)
def test_it_stops_where_it_cannot_tell(imported, kind, text, status, said):
    result = imported(kind, text)
    assert (result.status, said in result.said) == (status, True)


@pytest.mark.parametrize(
    "text",
    [
        'Rule\tPredicate\tDifficulty\nHas an A: yes.\t"a  b" in card.name\tEasy',
        'Level,Formula,Description\n1,"""a  b"" in\n card.name",Has an A: yes.',
        'has-an-a-yes;basic;Has an A: yes.;"a  b" in card.name',
    ],
)
def test_a_rule_keeps_its_predicate_to_the_letter(imported, text):
    assert imported("rules", text).yaml == (
        "rules:\n"
        "  - id: has-an-a-yes\n"
        "    text: 'Has an A: yes.'\n"
        """    predicate: '"a  b" in card.name'\n"""
        "    level: basic\n"
    )


@pytest.mark.parametrize("rows", ["Cats.,x\nCats!,y", "Cats!,y\nCats.,x"])
def test_rules_that_start_alike_get_ids_of_their_own_in_any_order(imported, rows):
    deck = imported("rules", f"Text,Predicate\n{rows}").deck
    assert {rule.id: rule.predicate for rule in deck.rules} == {"cats": "y", "cats-2": "x"}


def test_imported_rules_and_examples_join_a_deck(tmp_path):
    folder = write_deck(tmp_path, CAST)
    sheet = tmp_path / "rules.csv"
    sheet.write_text("Rule,Text,Predicate,Line,Accepts\nturns,Turns.,card.glasses,Ada,Bo; Cyrus")
    run("import", "rules", sheet, "-o", folder / "rules.yaml")
    (rule,) = load(folder).value.deck.rules
    assert (rule.id, rule.examples) == ("turns", (Example(line=("ada",), accepts=("bo", "cy")),))
