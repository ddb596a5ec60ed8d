"""The chosen entries as rows, with what their headings and their table's columns say."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from confdigest.listings.formats.page.affixes import with_bare_titles
from confdigest.listings.formats.page.choice import Choice
from confdigest.listings.formats.page.details import cells_of
from confdigest.listings.formats.page.entries import Entry
from confdigest.listings.formats.page.extents import extents
from confdigest.listings.formats.page.guests import guests_among
from confdigest.listings.formats.page.headings import (
    Heading,
    calls_papers,
    headings_above,
    said_by,
    times_above,
    why_passed_over,
)
from confdigest.listings.formats.page.lines import Line
from confdigest.listings.formats.page.tables import Tables
from confdigest.listings.formats.page.words import LEGEND
from confdigest.listings.identity import title_key
from confdigest.listings.record import Row
from confdigest.listings.settings import FileSettings
from confdigest.listings.signs import name_says_accepted, name_says_submitted, name_suggests_refusal
from confdigest.listings.status import parse_status
from confdigest.model.states import Outcome


class Page(NamedTuple):
    lines: list[Line]
    tables: Tables
    base_url: str
    is_markdown: bool
    settings: FileSettings


class Found(NamedTuple):
    choice: Choice
    rows: list[Row]
    entries: list[Entry]  # in step with the rows
    skipped: Counter[str]  # entries that are no papers, by reason
    other_lines: int
    doubtful: list[Line]
    is_called_papers: bool  # by a heading
    only_submitted: Line | None  # a heading that calls them no more than that
    years: set[str]


def rows_of(choice: Choice, page: Page) -> Found:
    lines = page.lines
    spans = extents(choice.entries, lines)
    owned = {index for span in spans for index in span}
    above = list(headings_above(lines, owned))
    times = times_above(lines, owned, above)
    guests = (
        {} if page.settings.selectors else guests_among(choice.entries, above, lines, page.tables)
    )
    # Where the whole list is hidden, a script shows it.
    is_any_shown = not all(lines[entry.cut.line].place.apart for entry in choice.entries)
    legend = _refusals_by_mark(lines, owned)
    rows: list[Row] = []
    entries, skipped = [], Counter[str]()
    sections: dict[int, tuple[tuple[Heading, ...], dict[str, str]]] = {}
    for entry, span in zip(with_bare_titles(choice.entries), spans, strict=True):
        title, headings = lines[entry.cut.line], above[entry.cut.line]
        if title.place.apart and is_any_shown:
            skipped[title.place.apart] += 1
        elif entry.cut.line in guests:
            skipped[f'under "{guests[entry.cut.line][:30]}"'] += 1
        else:
            if id(headings) not in sections:
                sections[id(headings)] = headings, said_by(headings, page.settings)
            cells: dict[str, Any] = {"time": times[span.start]} | sections[id(headings)][1]
            cells |= cells_of(entry, span, lines, page.base_url)
            if not (cells["time"] and "date" in cells):  # no timetable could place it
                del cells["time"]
            if refusal := next((it for mark, it in legend.items() if mark in title.whole), None):
                cells["type"] = str(refusal)
            others = page.tables.other_cells(title, [lines[i] for i in entry.author_lines])
            rows.append((title.number, cells | others))
            entries.append(entry)
    _settle_areas(rows, page.is_markdown)

    chains = [chain for chain, _ in sections.values()]
    heading_lines = {id(heading.line) for chain in chains for heading in chain}
    unused = [i for i, line in enumerate(lines) if i not in owned and id(line) not in heading_lines]
    doubtful = {entry.cut.line for entry in choice.doubtful}.intersection(unused)
    called = sum(calls_papers(above[entry.cut.line]) for entry in entries[:300])
    return Found(
        choice,
        rows,
        entries,
        skipped,
        len(unused),
        [lines[index] for index in sorted(doubtful) if not why_passed_over(above[index])],
        3 * called > len(entries[:300]),
        next(filter(None, map(_only_submitted, chains)), None),
        set() if page.is_markdown else _years(chains),
    )


def _refusals_by_mark(lines: list[Line], owned: set[int]) -> dict[str, Outcome]:
    """Returns what notes such as "† Withdrawn" say of the titles that bear their mark."""
    notes = (LEGEND.match(line.whole) for index, line in enumerate(lines) if index not in owned)
    refusing = (note for note in notes if note and name_suggests_refusal(note[2]))
    return {note[1]: parse_status(note[2]).outcome for note in refusing}


def _years(chains: list[tuple[Heading, ...]]) -> set[str]:
    """Returns the years that the papers' headings name, by the nearest that names one."""
    found = (re.findall(r"\b20\d\d\b", " ".join(h.text for h in chain)) for chain in chains)
    return {years[-1] for years in found if years}


def _only_submitted(headings: Sequence[Heading]) -> Line | None:
    if any(name_says_accepted(heading.text) for heading in headings):
        return None
    short = (heading for heading in headings if len(heading.text.split()) < 5)
    return next((heading.line for heading in short if name_says_submitted(heading.text)), None)


def _settle_areas(rows: list[Row], is_markdown: bool) -> None:
    """Gives a paper under several headings the first as its area. A page's own name is no area."""
    is_one = not is_markdown and len({row.get("area") for _, row in rows} - {None, ""}) < 2
    first: dict[str, Any] = {}
    for _, row in rows:
        area = row.pop("area", "")
        if area := first.setdefault(title_key(row["title"]), "" if is_one else area):
            row["area"] = area
