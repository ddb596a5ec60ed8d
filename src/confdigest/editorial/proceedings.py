"""Decides which of an edition's submissions are published. The rest become anonymous counts."""

from collections import Counter
from pathlib import Path

from msgspec import structs

from confdigest.editorial.papers import make_papers
from confdigest.listings.folder import read_listings
from confdigest.listings.record import ACCEPTED, UNKNOWN
from confdigest.model import Declined, Proceedings
from confdigest.problems import Report
from confdigest.project import Project


def load_proceedings(project: Project, edition: Path, report: Report) -> Proceedings:
    submissions, account = read_listings(project, edition, report)
    for record, refusal in submissions:
        if refusal:
            report.about(record.file).error(
                record.line,
                f'"{record.title}" is accepted here and {refusal.outcome} at '
                f"{refusal.file}:{refusal.line}",
                "Remove the outdated row or file.",
            )
    records = [submission.record for submission in submissions]
    left_out = Counter(account.left_out) + Counter(
        r.outcome for r in records if r.outcome != ACCEPTED
    )
    return Proceedings(
        slug=edition.name,
        papers=tuple(make_papers(edition.name, [r for r in records if r.outcome == ACCEPTED])),
        declined=tuple(
            Declined(r.outcome, r.area, r.track, r.scores)
            for r in records
            if r.outcome not in (ACCEPTED, UNKNOWN)
        ),
        account=structs.replace(account, left_out=dict(sorted(left_out.items()))),
    )
