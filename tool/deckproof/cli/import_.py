"""`deckproof import`: a spreadsheet or a list, as content."""

import os
import sys
from pathlib import Path

import click

from deckproof.failure import Failure
from deckproof.kinds import WRITTEN_KINDS
from deckproof.wording import count

_SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": ""}


def _separator(_: click.Context, __: click.Parameter, typed: str | None) -> str | None:
    mark = _SEPARATORS.get((typed or "").lower().replace("\\t", "tab"), typed)
    if mark and (len(mark) > 1 or mark in '"\n'):
        raise click.BadParameter(f"give one character, or one of: {', '.join(_SEPARATORS)}")
    return mark


def _columns(
    _: click.Context, __: click.Parameter, typed: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = [text.rpartition("=") for text in typed]
    if not all(name for name, _, _ in pairs):
        raise click.BadParameter("write a heading or a letter, `=`, and a role: `B=clues`")
    return tuple((name, role.strip().lower()) for name, _, role in pairs)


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
@click.option("--force", is_flag=True, help="Replace that file if it exists.")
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
    sheet: str | None,
    header: int | None,
    columns: tuple[tuple[str, str], ...],
    separator: str | None,
    encoding: str | None,
) -> None:
    """Turn a spreadsheet or a list into content.

    FILE is CSV, TSV, XLSX, ODS, or text with one entry a line. The command says what it
    inferred and what it left out; the options settle whatever it cannot tell.

    \b
    Roles for --column, beside `id` and `skip`:
      words       word, clues, family, or a language such as fr
      characters  name, art, choice, number, flag, set
      rules       text, predicate, level, line, accepts, rejects

    \b
    Example:
      deckproof import words party.xlsx -o content/party.yaml
      deckproof import characters cast.csv -o content/cast.yaml --column Age=skip
    """
    from deckproof.atomic_write import write_file
    from deckproof.findings.formats import render
    from deckproof.sources.spreadsheets.convert import convert
    from deckproof.sources.spreadsheets.remarks import Options, Refused, Remarks
    from deckproof.sources.yaml_writer import tidy_yaml
    from deckproof.terminal import harmless

    _require_free(output, file, force)
    remarks = Remarks(file.as_posix())
    try:
        options = Options(sheet, encoding, separator, header, columns)
        sections = convert(kind, file, options, remarks)
    except Refused:
        faults = sorted(dict.fromkeys(remarks.faults), key=lambda fault: fault.place)
        sources = {remarks.file: remarks.source} if remarks.source else {}
        click.echo(render("text", faults, sources) + "; nothing was written")
        sys.exit(1)
    except Failure as failure:
        raise Failure(harmless(failure.message), harmless(failure.hint)) from failure
    write_file(output, tidy_yaml(sections, output).encode())
    for note in remarks.notes:
        click.echo(f"note: {harmless(note)}")
    totals = [count(len(section), key.removesuffix("s")) for key, section in sections.items()]
    click.echo(f"Wrote {' and '.join(reversed(totals))} to {output}")


def _require_free(output: Path, file: Path, force: bool) -> None:
    if output.exists() and output.samefile(file):
        raise Failure(f"{output} is the file to import", "give `-o` another name")
    if os.path.lexists(output) and not force:
        message = f"{output} exists already, so nothing was written"
        raise Failure(message, "give `-o` another name, or add `--force` to replace it")
