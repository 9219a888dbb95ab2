import io
import zipfile
from typing import NamedTuple

import openpyxl
import pytest

from deckproof.content.load import load
from support import run


class Imported(NamedTuple):
    status: int
    said: str
    yaml: str | None
    deck: object


@pytest.fixture
def imported(tmp_path, monkeypatch):
    """Runs `import`, and loads what it wrote. Whatever it writes must load with no fault."""
    monkeypatch.chdir(tmp_path)

    def run_import(kind, data, *options, name="in.csv"):
        source, target = tmp_path / name, tmp_path / "out.yaml"
        source.write_bytes(data.encode() if isinstance(data, str) else data)
        target.unlink(missing_ok=True)
        result = run("import", kind, source, "-o", target, *options)
        assert target.exists() == (result.exit_code == 0)
        if result.exit_code:
            return Imported(result.exit_code, result.output, None, None)
        content, findings = load(target)
        # A row may be filled in one language only.
        assert [finding for finding in findings if finding.code != "untranslated"] == []
        return Imported(0, result.output, target.read_text("utf-8"), content.deck)

    return run_import


@pytest.fixture
def xlsx():
    def save(hidden=(), **sheets):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            sheet.sheet_state = "hidden" if name in hidden else "visible"
            for address, value in rows.items() if isinstance(rows, dict) else ():
                sheet[address] = value
            for row in rows if isinstance(rows, list) else ():
                sheet.append(row)
        book.save(file := io.BytesIO())
        return file.getvalue()

    return save


@pytest.fixture
def ods():
    def save(rows_xml):
        names = " ".join(
            f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for name in ("office", "table", "text", "calcext")
        )
        with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
            archive.writestr("META-INF/manifest.xml", "<manifest/>")
            archive.writestr(
                "content.xml",
                f"<office:document-content {names}><office:body><office:spreadsheet>"
                f'<table:table table:name="Sheet1">{rows_xml}</table:table>'
                "</office:spreadsheet></office:body></office:document-content>",
            )
        return file.getvalue()

    return save
