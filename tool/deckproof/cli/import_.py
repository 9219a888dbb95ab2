"""`deckproof import`: a spreadsheet or a list, as content."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import click

from deckproof.failure import Failure
from deckproof.kinds import WRITTEN_KINDS, Kind
from deckproof.wording import count, listed

if TYPE_CHECKING:
    from deckproof.content.sheet_import import Import
    from deckproof.sources.node import Node


def _separator(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    from deckproof.sources.spreadsheets.declarations import separator_named

    try:
        return None if typed is None else separator_named(typed)
    except Failure as failure:
        raise click.BadParameter(failure.hint) from None


def _columns(
    _: click.Context, __: click.Parameter, typed: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = [text.rpartition("=") for text in typed]
    if not all(name for name, _, _ in pairs):
        raise click.BadParameter("write a heading or a letter, `=`, and a role: `B=clues`")
    return tuple((name, role.strip()) for name, _, role in pairs)


@click.command("import")
@click.argument("kind", type=click.Choice(list(map(str, WRITTEN_KINDS)), case_sensitive=False))
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "-o",
    "--output",
    required=True,
    metavar="OUT.yaml",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write.",
)
@click.option("--force", is_flag=True, help="Replace that file's cards, and keep its declarations.")
@click.option(
    "--content",
    type=click.Path(exists=True, path_type=Path),
    help="The deck that the cards will join, if the file to write does not lie in it.",
)
@click.option("--sheet", metavar="NAME", help="The sheet of a workbook to read.")
@click.option(
    "--header", metavar="ROW", type=click.IntRange(0), help="The header's row; 0 for none."
)
@click.option(
    "--column",
    "columns",
    metavar="COLUMN=ROLE",
    multiple=True,
    callback=_columns,
    help="What a column, named by its heading or letter, holds. Repeat it for others.",
)
@click.option(
    "--separator",
    metavar="MARK",
    callback=_separator,
    help="One character, or comma, semicolon, tab, bar or none.",
)
@click.option("--encoding", metavar="NAME", help="A text file's encoding, such as windows-1250.")
def command(
    kind: str,
    file: Path,
    output: Path,
    force: bool,
    content: Path | None,
    sheet: str | None,
    header: int | None,
    columns: tuple[tuple[str, str], ...],
    separator: str | None,
    encoding: str | None,
) -> None:
    """Turn a spreadsheet or a list into content.

    FILE is CSV, TSV, XLSX, ODS, JSON, or text with one entry a line. The command says what it
    inferred and what it left out; the options settle whatever it cannot tell. To go on editing
    the spreadsheet itself, declare it under `sheets` instead.

    \b
    Roles for --column, beside `field`, `id` and `skip`:
      words       word, clues, family, or a language such as fr
      characters  name, art, choice, number, flag, set
      rules       text, predicate, level, line, accepts, rejects

    \b
    Example:
      deckproof import words party.xlsx -o content/party.yaml
      deckproof import characters cast.csv -o content/cast.yaml --column Age=skip
    """
    from deckproof import limits
    from deckproof.atomic_write import write_file
    from deckproof.content.sheet_import import Import
    from deckproof.findings.formats import render
    from deckproof.sources.spreadsheets.declarations import KINDS, Options
    from deckproof.sources.spreadsheets.remarks import Doubt, Refused, Remarks
    from deckproof.terminal import harmless

    _require_free(output, file, force)
    remarks = Remarks(file.as_posix())
    job = Import(output, content, remarks)
    try:
        with file.open("rb") as opened:
            data = opened.read(limits.SPREADSHEET_BYTES + 1)
        table, document = job.read(
            data, Options(KINDS[kind], sheet, encoding, separator, header, columns)
        )
        if kind == Kind.RULE:
            document = _with_predicates(job, document)
    except Refused:
        faults = sorted(
            {it for it in remarks.findings if it.severity == "error"},
            key=lambda it: (it.place, it.message),
        )
        click.echo(render("text", faults, {}) + "; nothing was written")
        sys.exit(1)
    except Doubt as doubt:
        raise Failure(harmless(f"{file}: {doubt.message}"), harmless(doubt.hint)) from doubt
    sections = job.sections(table.kind, document)
    write_file(output, job.text(table.kind, sections).encode())
    for note in remarks.notes:
        click.echo(f"note: {harmless(note)}")
    for warning in dict.fromkeys(remarks.findings):
        click.echo(f"note: {harmless(warning.message)}\n  hint: {harmless(warning.hint)}")
    totals = [count(len(section), key.removesuffix("s")) for key, section in sections.items()]
    click.echo(f"Wrote {listed(reversed(totals))} to {output}")


def _with_predicates(job: Import, document: Node) -> Node:
    """Each rule that lacks a predicate gets the one reading of its sentence."""
    from deckproof.content.load import load
    from deckproof.content.predicates import lacks_predicate, with_predicate
    from deckproof.content.sheet_import import without
    from deckproof.findings import Finding
    from deckproof.pipeline import sentence_reader
    from deckproof.sources.spreadsheets.remarks import Doubt, Refused

    rules = list(document.get(Kind.RULE).items)
    if not (lacking := [index for index, rule in enumerate(rules) if lacks_predicate(rule)]):
        return document
    decks = []
    for folder in [job.content] if job.content else [job.output.parent, Path("content")]:
        with suppress(Failure):
            decks.append(load(without(folder, job.output)).value)
    if not (content := next((it for it in decks if it.deck.characters), None)):
        raise Doubt(
            f"the rule in row {rules[lacking[0]].place.line} has no predicate",
            "give `--content` the deck whose characters its sentence is about, or add a column "
            "headed `predicate` that gives it a test such as `card.hat != prev.hat`",
        )
    read = sentence_reader(content)
    for index in lacking:
        rule = with_predicate(rules[index], content.deck.settings.language, read)
        if isinstance(rule, Finding):
            job.remarks.findings.append(rule)
        else:
            keys = dict.fromkeys(("id", "text", "predicate"), rule) | dict(rule.fields)
            rules[index] = rule.holding(keys)
            job.remarks.note(f"row {rule.place.line} is read as `{rule.get('predicate').text}`")
    if job.remarks.has_faults:
        raise Refused
    return document.with_field(Kind.RULE, tuple(rules))


def _require_free(output: Path, file: Path, force: bool) -> None:
    if output.exists() and output.samefile(file):
        raise Failure(f"{output} is the file to import", "give `-o` another name")
    if os.path.lexists(output) and not force:
        message = f"{output} exists already, so nothing was written"
        raise Failure(message, "give `-o` another name, or add `--force` to replace it")
