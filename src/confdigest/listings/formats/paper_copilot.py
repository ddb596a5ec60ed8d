"""Paper Copilot's JSON. Its personal fields (gender, homepage, ...) are not among those taken."""

import re
from typing import Any

from confdigest.listings.record import NOT_ACCEPTED, Row, Sheet

_KEPT = (
    "id",
    "title",
    "abstract",
    "tldr",
    "keywords",
    "status",
    "track",
    "session",
    "pdf",
    "github",
    "project",
    "arxiv",
    "doi",
    "authorids",
    "openreview",
)
_TIMETABLE = re.compile(r"(?i)session|poster|oral|\bday\b|^\W*\d+\W*$|\d:\d")


def recognises(row: dict[str, Any]) -> bool:
    has_own_keys = "authors" in row or "decision" in row
    return "title" in row and "author" in row and "track" in row and not has_own_keys


def read(rows: list[Row]) -> Sheet:
    # "Workshop" is a paper that was turned down and invited to a workshop instead.
    sheet = Sheet("Paper Copilot", [], statuses={"Workshop": NOT_ACCEPTED})
    sessions = {str(row.get("session")) for _, row in rows if row.get("session")}
    has_areas = any(row.get("primary_area") for _, row in rows)
    by_session = sessions and not has_areas and not any(map(_TIMETABLE.search, sessions))
    if by_session:
        sheet.remarks.append("sessions stand in for areas")
    for line, row in rows:
        subject = re.sub(r" (?:[IVX]+|\d+)\b.*", "", str(row.get("session") or ""))
        rating = str(row.get("rating") or "")
        cells = {
            "authors": row.get("author") or row.get("author_site"),
            "affiliations": str(row.get("aff") or row.get("affs") or "").replace("+", ";"),
            "area": subject if by_session else row.get("primary_area"),
            "scores": re.findall(r"-?\d+(?:\.\d+)?", rating) if rating != "0" else None,
            "url": row.get("site") or row.get("oa"),
        }
        sheet.rows.append((line, {key: row.get(key) for key in _KEPT} | cells))
    return sheet
