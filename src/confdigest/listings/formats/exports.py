"""Rows under headings: which system exported them, and what that says about its columns."""

import re
from pathlib import PurePath
from typing import Any

from confdigest.listings.columns import PRIVATE, heading_key
from confdigest.listings.formats.virtual_site import sort_event
from confdigest.listings.record import Row, Sheet
from confdigest.problems import Report

_EASYCHAIR = "EasyChair"


def read(rows: list[Row], syntax: str, report: Report) -> Sheet:
    headings = {heading_key(heading): heading for _, row in rows[:50] for heading in row}
    keys = headings.keys()
    link = str(rows[0][1].get(headings.get("url", ""), "")) if rows else ""
    if "speakersauthors" in keys or ("type" in keys and "/virtual/" in link and len(keys) <= 5):
        return _downloads(rows, headings)
    if {"submission", "firstname", "lastname"} <= keys and "title" not in keys:
        return _easychair_authors(rows, headings)
    if {"#", "title", "authors"} <= keys and keys & {
        "submitted",
        "notified",
        "deleted",
        "formfields",
    }:
        sheet = Sheet(
            _EASYCHAIR, [(line, row | {"row": row.get("#")}) for line, row in rows], {"#": "id"}
        )
    elif {"paperid", "papertitle"} <= keys:
        sheet = _cmt(rows, headings)
    elif "submissionid" in keys and keys & {"acceptancestatus", "passcode", "submissiontype"}:
        sheet = Sheet("Softconf", rows, {"track": "area", "submissiontype": "type"})
    elif {"uid", "title", "authors"} <= keys:
        sheet = _miniconf(rows, report)
    else:
        sheet = Sheet(syntax, rows)
    sheet.has_headings = True
    # Scores are ours to publish only in a list that was made for publishing.
    if sheet.format in (_EASYCHAIR, "CMT", "Softconf") or any(map(PRIVATE.search, keys)):
        sheet.columns["scores"] = "ignore"
        if "scores" in keys:
            sheet.remarks.append("scores are taken to be confidential")
    return sheet


def _cmt(rows: list[Row], headings: dict[str, str]) -> Sheet:
    tracks = {str(row.get(headings.get("trackname", ""))) for _, row in rows}
    # A conference with one track names it after itself.
    is_named_after_itself = len(tracks) == 1 and re.search(r"\d\d", next(iter(tracks)))
    return Sheet("CMT", rows, {"trackname": "ignore"} if is_named_after_itself else {})


def _easychair_authors(rows: list[Row], headings: dict[str, str]) -> Sheet:
    supplement: dict[str, dict[str, Any]] = {}
    for _, row in rows:
        cells = supplement.setdefault(str(row.get(headings["submission"])), {"affiliations": []})
        cells["affiliations"].append(
            row.get(headings.get("affiliation", headings.get("organization", "")))
        )
    return Sheet(f"{_EASYCHAIR} authors", [], supplements=_EASYCHAIR, supplement=supplement)


def _miniconf(rows: list[Row], report: Report) -> Sheet:
    table = PurePath(report.file).stem.lower()
    if table in ("workshops", "tutorials", "speakers"):
        return Sheet("MiniConf", [], programme={table.capitalize(): rows})
    return Sheet("MiniConf", rows, {"track": "area"})


def _downloads(rows: list[Row], headings: dict[str, str]) -> Sheet:
    """The export under /Downloads on the conference sites."""
    sheet = Sheet("conference site export", [])

    def cell(row: dict[str, Any], *keys: str) -> Any:
        return next((row.get(headings[key]) for key in keys if key in headings), None)

    for line, row in rows:
        kind = str(cell(row, "type") or "").strip()
        url = re.sub(r"(?<=\w)//+", "/", str(cell(row, "virtualsiteurl", "url") or ""))
        number = re.search(r"/poster/(\d+)/?$", url)  # an oral repeats its poster under another
        cells = {
            "id": number and number[1],
            "title": cell(row, "name", "title"),
            "authors": cell(row, "speakersauthors", "authors"),
            "abstract": cell(row, "abstract"),
            "url": url,
            "type": kind,
        }
        sort_event(kind, line, cells, sheet)
    return sheet
