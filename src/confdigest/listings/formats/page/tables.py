"""Tables on a page: what their headers call each column, and the cells of each row."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from confdigest.listings.formats.own_fields import field_under
from confdigest.listings.formats.page.lines import Line
from confdigest.listings.settings import FileSettings
from confdigest.model.fields import COLUMNS, Cell

COLUMN = "column"  # the label of a line whose meaning is up to its column

_LINKS = (Cell.LINK, Cell.ARXIV, Cell.DOI, Cell.OPENREVIEW)
_MEANS_TITLE = re.compile(r"(?i)papers?|name|talk|title ?(?:&|and|/|,) ?\w+")
_LONGEST_HEADING = 60
_MOST_LINES = 16  # in a row that is about one paper


class Tables:
    """Finds the header rows, and labels the lines under "Title" and "Authors" as what they are."""

    def __init__(self, lines: Sequence[Line], settings: FileSettings) -> None:
        self.settings = settings
        self.rows: dict[int, dict[int, list[Line]]] = defaultdict(lambda: defaultdict(list))
        self.headers: dict[int, dict[int, str]] = {}  # by row, then by column
        by_table: dict[int, dict[int, str]] = {}
        for (table, row), its in groupby(lines, lambda line: (line.place.cell or (0, 0))[:2]):
            for line in (found := list(its)):
                if len(found) > _MOST_LINES:  # the table only lays out the page
                    line.place = line.place._replace(cell=None)
                elif cell := line.place.cell:
                    for spanned in range(row, row + cell.rows):
                        self.rows[spanned][cell.column].append(line)
            cells = self.rows[row] if table else {}
            if header := _header(cells, settings):
                by_table[table] = header
                for line in (line for cell in cells.values() for line in cell):
                    line.text, line.statuses, line.label = line.text[:0], [], COLUMN
            elif header := by_table.get(table, {}):
                self.headers[row] = header
                _label(cells, header, settings)

    def row_of(self, line: Line) -> list[Line]:
        """Returns the lines of its table's row, if it is in one."""
        cells = self.rows[line.place.cell.row].values() if line.place.cell else ()
        return [each for cell in cells for each in cell]

    def other_cells(self, title: Line, authors: list[Line]) -> dict[str, str]:
        """Returns the rest of a title's row, to be read and checked as any table's cells are."""
        if not (own := title.place.cell):
            return {}
        header = self.headers.get(own.row, {})
        cells = dict.fromkeys(header.values(), "")
        for column, lines in self.rows[own.row].items():
            if any(line is other for line in lines for other in (title, *authors)):
                continue
            heading = header.get(column, f"column {column + 1}")
            field = COLUMNS.get(field_under(heading, self.settings))
            if field and field.cell in _LINKS:
                cells[heading] = next((url for line in lines for url in line.links.values()), "")
            elif any(line.text or line.statuses or not line.links for line in lines):
                cells[heading] = " ".join(line.whole for line in lines)
        read = ("title", "authors")
        return {h: cell for h, cell in cells.items() if field_under(h, self.settings) not in read}


def _header(cells: dict[int, list[Line]], settings: FileSettings) -> dict[int, str]:
    """Returns the row's cells, if they are headings with one for the titles."""
    if any(len(lines) > 2 or len(lines[0].whole) > _LONGEST_HEADING for lines in cells.values()):
        return {}
    texts = {column: " ".join(line.whole for line in lines) for column, lines in cells.items()}
    fields = [field_under(text, settings) for text in texts.values()]
    if "title" not in fields:
        texts = {c: "Title" if _MEANS_TITLE.fullmatch(text) else text for c, text in texts.items()}
    is_marked = all(lines[0].place.node.tag == "th" for lines in cells.values())
    known = {field_under(text, settings) for text in texts.values()} - {""}
    is_row_label = any(text.endswith(":") for text in texts.values())
    return texts if "title" in known and (is_marked or len(known) > 1) and not is_row_label else {}


def _label(cells: dict[int, list[Line]], header: dict[int, str], settings: FileSettings) -> None:
    for column, lines in cells.items():
        field = field_under(header.get(column, ""), settings)
        filled = [line for line in lines if line.text and not line.label]
        for line in filled[:1] if field == "title" else filled:
            is_across = line.place.cell and line.place.cell.is_wide
            if not is_across and (field or column in header):
                line.label = field if field in ("title", "authors") else COLUMN
