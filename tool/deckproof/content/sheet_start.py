"""The small deck as a workbook, with the one YAML file that declares it."""

import io
from collections.abc import Iterator, Sequence

from openpyxl import Workbook
from openpyxl.styles import Font, PatternFill

from deckproof.content.load import load
from deckproof.content.model import Deck, TraitValue
from deckproof.findings import column_letter
from deckproof.resources import SMALL_DECK

_DECLARATION = """\
# yaml-language-server: $schema=../schemas/content.schema.json
# The cards are in cards.xlsx. Edit it and save, then run `deckproof check` or `deckproof build`.
# Until there are enough cards for a full game, both warn that the deck is small.
deck:
  format: 1
  title: My first deck
  language: en

sheets:
  - file: cards.xlsx

# Each column of the sheet Characters is a trait. Declare one here only to give it an order,
# labels or colours:
#
# traits:
#   animal: {type: choice, values: [cat, fox, owl], art: {fox: {tint: "#d9742b"}}}
"""
_NOTES = (
    "Each row of the sheets Words, Characters and Rules is one card. Copy a row to add a card.",
    "Separate the items of a list with commas.",
    "Each column of Characters is a trait, which the card shows and rules can read.",
    "For another language, add a column such as Word (fr).",
    "Columns and sheets that are called Notes are not read.",
)


def workbook_deck() -> dict[str, bytes]:
    """Each file of the content folder."""
    book = Workbook()
    book.remove(book.active)
    for name, rows in _sheets(load(SMALL_DECK).value.deck):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
        sheet.freeze_panes = "A2"
        for number, cells in enumerate(sheet.columns, 1):
            cells[0].font, cells[0].fill = (
                Font(name="Calibri", size=11, bold=True),
                PatternFill("solid", fgColor="E8EEF4"),
            )
            column = sheet.column_dimensions[column_letter(number)]
            column.width = max(*(len(str(cell.value or "")) for cell in cells), 8) + 3
            # As text, so that a word such as 007 or 1/2 stays as it is typed.
            if not isinstance(cells[1].value, int):
                for each in (column, *cells):
                    each.number_format = "@"
    book.save(file := io.BytesIO())
    return {"deck.yaml": _DECLARATION.encode(), "cards.xlsx": file.getvalue()}


def _sheets(deck: Deck) -> Iterator[tuple[str, list[Sequence[object]]]]:
    words = ([it.word, _cell(it.clues)] for it in deck.words)
    yield "Words", [["Word", "Clues"], *words]
    traits = [trait.id for trait in deck.traits]
    cast = ([it.name, *(_cell(it.traits[key]) for key in traits)] for it in deck.characters)
    yield "Characters", [["Name", *map(str.capitalize, traits)], *cast]
    rules = ([it.id, it.text, it.predicate, it.level] for it in deck.rules)
    yield "Rules", [["ID", "Text", "Predicate", "Level"], *rules]
    yield "Notes", [["How this workbook is read"], *([note] for note in _NOTES)]


def _cell(value: TraitValue) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) or None if isinstance(value, tuple) else value
