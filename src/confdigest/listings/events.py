"""Rows that are talks, workshops or tutorials, as entries of the programme."""

from typing import Any

from confdigest.listings import cells
from confdigest.listings.record import ACCEPTED, Sheet
from confdigest.listings.rows import RowReader
from confdigest.listings.settings import FileSettings
from confdigest.model import Url
from confdigest.model.facts import ProgrammeEntry
from confdigest.problems import Report


def read_events(sheet: Sheet, report: Report) -> list[ProgrammeEntry]:
    reader = RowReader(sheet, FileSettings(), report)
    entries = []
    for line, row in sheet.rows:
        values = reader.values(line, row)
        statuses = (values.get(field, ()) for field in ("decision", "type", "withdrawn"))
        if reader.outcomes.of_row(line, *statuses).outcome != ACCEPTED:
            continue
        if "title" in values:
            entries.append(_entry(values, cells.identifier(row.get("paper_count"))))
        else:
            report.error(line, "the entry has no title", "Add it, or drop the row.")
    return entries


def _entry(values: dict[str, Any], paper_count: str) -> ProgrammeEntry:
    url = values.get("url") or values.get("website")
    return ProgrammeEntry(
        title=values["title"],
        id=values.get("id", ""),
        speakers=", ".join(author.name for author in values.get("authors", ())),
        affiliation=", ".join(values.get("affiliations", ())),
        summary=values.get("abstract", ""),
        when=cells.start(values.get("start", [""])[0]),
        url=Url(url) if url else None,
        papers=int(paper_count) if paper_count.isdecimal() else None,
    )
