"""Excel and OpenDocument workbooks, as one grid for each visible sheet."""

import io
import re
import zipfile
import zlib
from typing import Any
from xml.etree import ElementTree

from confdigest import limits
from confdigest.files.delimited import Grid
from confdigest.problems import BadInput

_SAVE_AGAIN = "Open it in a spreadsheet program and save it as .xlsx or CSV, without a password."
_XML = "{urn:schemas-microsoft-com:office:spreadsheet}"


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"\xd0\xcf\x11\xe0", b"PK\x03\x04"))


def read_workbook(data: bytes) -> dict[str, Grid]:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(b"PK"):
            _refuse_oversize(zipfile.ZipFile(io.BytesIO(data)))
        workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
        return {
            sheet.name: _grid(
                workbook.get_sheet_by_name(sheet.name, load_merged_cells=False).to_python(
                    skip_empty_area=False
                )
            )
            for sheet in workbook.sheets_metadata
            if sheet.visible == SheetVisibleEnum.Visible
        }
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError) as error:
        raise BadInput(f"this is not a workbook that can be read ({error})", _SAVE_AGAIN) from error


def _refuse_oversize(archive: zipfile.ZipFile) -> None:
    if sum(member.file_size for member in archive.infolist()) > limits.UNPACKED_WORKBOOK_BYTES:
        cause = (
            f"the workbook unpacks past the limit of {limits.UNPACKED_WORKBOOK_BYTES // 10**6} MB"
        )
        raise BadInput(cause, "Keep only the sheet of papers, or save that as CSV.")
    # The reader allocates the whole rectangle, so one stray cell far away can cost gigabytes.
    for name in archive.namelist():
        if name.startswith("xl/worksheets/"):
            rows = columns = 0
            for cell in re.finditer(
                rb'<(?:\w+:)?c [^>]*?r="([A-Z]+)(\d+)"[^>/]*>', archive.read(name)
            ):
                column = sum(
                    (letter - 64) * 26**power for power, letter in enumerate(cell[1][::-1])
                )
                rows, columns = max(rows, int(cell[2])), max(columns, column)
            if rows * columns > limits.SHEET_CELLS:
                cause = f"a sheet spans more than the limit of {limits.SHEET_CELLS:,} cells"
                raise BadInput(cause, f"Look for a stray cell as far out as row {rows:,}.")


def _grid(rows: list[list[Any]]) -> Grid:
    texts = ([_text(cell) for cell in row] for row in rows)
    return [(line, row) for line, row in enumerate(texts, 1) if any(map(str.strip, row))]


def _text(cell: Any) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def read_xml_workbook(text: str) -> dict[str, Grid]:
    """Excel 2003's XML, which some systems export under the name .xls."""
    if "<!DOCTYPE" in text:
        raise BadInput(
            "the workbook declares entities, which could expand without end", _SAVE_AGAIN
        )
    try:
        sheets = ElementTree.fromstring(text.lstrip()).iter(f"{_XML}Worksheet")
    except ElementTree.ParseError as error:
        raise BadInput("the workbook's XML is damaged", _SAVE_AGAIN, error.position[0]) from error
    return {
        sheet.get(f"{_XML}Name", ""): _grid([_xml_row(row) for row in sheet.iter(f"{_XML}Row")])
        for sheet in sheets
    }


def _xml_row(row: ElementTree.Element) -> list[str]:
    cells: list[str] = []
    for cell in row.iter(f"{_XML}Cell"):
        index = cell.get(f"{_XML}Index", "")  # given after a run of empty cells
        if index.isdecimal() and len(index) < 4:
            cells += [""] * (int(index) - 1 - len(cells))
        data = cell.find(f"{_XML}Data")
        cells.append("" if data is None else "".join(data.itertext()))
    return cells
