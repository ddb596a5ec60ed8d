"""A grid of cells, as rows under their headings."""

import re

from confdigest.files.delimited import Grid, read_grid, separators_by_fit
from confdigest.listings.columns import field_of, heading_key
from confdigest.listings.record import Row
from confdigest.listings.settings import FileSettings
from confdigest.problems import BadInput, Report

_HEADER_WITHIN_ROWS = 20


def delimited_rows(text: str, settings: FileSettings, report: Report) -> list[Row]:
    def header_size(separator: str) -> int:
        return _find_header(read_grid(text, separator, 3 * _HEADER_WITHIN_ROWS), settings)[1]

    separators = separators_by_fit(text)
    separator = separators[0] if settings.header else max(separators, key=header_size)
    return table_rows(read_grid(text, separator), settings, report)


def has_header(grid: Grid, settings: FileSettings) -> bool:
    return _find_header(grid, settings)[1] > 0


def _find_header(grid: Grid, settings: FileSettings) -> tuple[int, int]:
    """The row with a title column and the most known headings, and how many it has."""
    overrides = {heading_key(key): field for key, field in settings.columns.items()}
    best = (0, 0)
    for index, (_, cells) in enumerate(grid[:_HEADER_WITHIN_ROWS]):
        fields = {field_of(cell, overrides)[0] for cell in cells if len(cell) < 200} - {""}
        if "title" in fields and len(fields) > best[1]:
            best = (index, len(fields))
    return best


def table_rows(grid: Grid, settings: FileSettings, report: Report) -> list[Row]:
    if not grid:
        return []
    if settings.header:
        header, body = list(settings.header), grid
    elif has_header(grid, settings):
        index = _find_header(grid, settings)[0]
        header, body = grid[index][1], grid[index + 1 :]
    else:
        raise _no_header(grid, report.file)
    headings = _distinct(header)
    rows = []
    for line, cells in body:
        if cells == header:  # repeated where two exports were joined
            continue
        if not settings.header and any(cell.strip() for cell in cells[len(header) :]):
            cause = f"the row has {len(cells)} cells and the header has {len(header)}"
            report.error(line, cause, "Put a cell that holds the separator in quotes.")
        rows.append((line, dict(zip(headings, cells, strict=False))))
    return rows


def _distinct(header: list[str]) -> list[str]:
    headings: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        heading = " ".join(cell.split()) or f"column {number}"
        headings[f"{heading} ({number})" if heading in headings else heading] = None
    return list(headings)


def _no_header(grid: Grid, file: str) -> BadInput:
    line, cells = max(grid[:_HEADER_WITHIN_ROWS], key=lambda row: len(row[1]))
    cells = [" ".join(cell.split()) for cell in cells[:40]]
    found = "".join(f"\n  {number}. {cell[:60]}" for number, cell in enumerate(cells, 1))
    name = f'  files:\n    "{file.rpartition("/listings/")[2]}":'
    # Only a start for the editor: nothing is read by these guesses.
    guesses = [_guess(cell) for cell in cells]
    guesses = [g if g not in guesses[:index] else "ignore" for index, g in enumerate(guesses)]
    return BadInput(
        f"no heading names the titles. The columns are:{found}\n"
        "Name them in the edition's listings.yml",
        f"If that row is a paper, give each column's field in order:\n{name}\n"
        f"      header: [{', '.join(guesses)}]\n"
        f"If it is the header, say which heading is which field:\n{name}\n"
        f'      columns:\n        "{cells[0][:60]}": title',
        line,
    )


def _guess(cell: str) -> str:
    if cell.startswith("http"):
        return "pdf" if "pdf" in cell else "ignore" if "attachment" in cell else "url"
    if len(cell) > 400:
        return "abstract"
    if ";" in cell or (
        re.fullmatch(r"(?:[A-Z][\w.-]*,? ){3,}(?:and )?[\w. -]+", cell) and "," in cell
    ):
        return "authors"
    return "title" if cell.count(" ") > 2 else "ignore"
