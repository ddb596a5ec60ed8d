"""Reads and merges everything in an edition's `listings/`."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from confdigest.files.text import read_bytes
from confdigest.listings.formats import read_sheet
from confdigest.listings.merge import Submission, merge
from confdigest.listings.record import Record
from confdigest.listings.rows import read_records
from confdigest.listings.settings import read_listing_settings
from confdigest.model import Account, FileAccount
from confdigest.problems import Report
from confdigest.project import Project, files_under


class Listings(NamedTuple):
    submissions: list[Submission]
    account: Account  # so far: rows that are no papers, and rows merged


def read_listings(project: Project, edition: Path, report: Report) -> Listings:
    settings = read_listing_settings(
        edition, report.about(project.name_of(edition / "listings.yml"))
    )
    records: list[Record] = []
    files = []
    skipped: Counter[str] = Counter()
    for path in files_under(edition / "listings"):
        if path.stem.lower() in ("readme", "license", "licence"):
            continue
        name = path.relative_to(edition / "listings").as_posix()
        about_file = report.about(project.name_of(path))
        with about_file.catching():
            sheet = read_sheet(read_bytes(path), settings.for_file(name), about_file)
            records += read_records(sheet, settings.for_file(name), about_file)
            skipped += sheet.skipped
            rows = len(sheet.rows) + sheet.skipped.total()
            files.append(FileAccount(name, sheet.format, rows, tuple(sheet.remarks)))
            if not sheet.rows:
                about_file.warn(0, "the file holds no papers", "Replace or delete it.")
    submissions = merge(records)
    return Listings(submissions, Account(tuple(files), len(records) - len(submissions), skipped))
