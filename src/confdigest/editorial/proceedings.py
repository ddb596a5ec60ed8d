"""Decides which of an edition's submissions are published. The rest become anonymous counts."""

from pathlib import Path

from msgspec import structs

from confdigest.editorial.corrections import HIDDEN, Corrected, correct
from confdigest.editorial.papers import make_papers
from confdigest.editorial.references import checksums
from confdigest.listings.folder import read_listings
from confdigest.listings.merge import Submission, report_conflicts
from confdigest.listings.record import ACCEPTED, UNKNOWN, WITHDRAWN
from confdigest.model import Declined, Paper, Proceedings
from confdigest.problems import Report
from confdigest.project import Project
from confdigest.text.fold import match_key


def load_proceedings(project: Project, edition: Path, report: Report) -> Proceedings:
    listings = read_listings(project, edition, report)
    file = edition / "corrections.yml"
    corrected = correct(file, listings.submissions, report.about(project.name_of(file)))
    report_conflicts((Submission(entry.record, entry.refusal) for entry in corrected), report)
    papers = _papers(edition.name, [entry for entry in corrected if _has_page(entry)], report)
    # A withdrawn paper that only corrections.yml still knows comes after these, and was no row.
    others = [
        e.record for e in corrected[: len(listings.submissions)] if e.record.outcome != ACCEPTED
    ]
    return Proceedings(
        slug=edition.name,
        papers=tuple(paper for paper in papers if not paper.standing),
        withdrawn=tuple(paper for paper in papers if paper.standing),
        declined=tuple(
            Declined(record.outcome, record.area, record.scores)
            for record in others
            if record.outcome not in (UNKNOWN, HIDDEN)
        ),
        unpublished=checksums(key for r in others for key in (r.id, match_key(r.title)) if key),
        programme=listings.programme,
        sources=listings.sources,
        is_selection=listings.is_selection,
        account=listings.account_with(others),
    )


def _has_page(entry: Corrected) -> bool:
    outcome = entry.record.outcome
    return outcome == ACCEPTED or (outcome == WITHDRAWN and "standing" in entry.marks)


def _papers(edition: str, entries: list[Corrected], report: Report) -> list[Paper]:
    """In order of title, whatever the order of the rows."""
    papers = []
    made = make_papers(edition, [entry.record for entry in entries], report)
    for paper, entry in zip(made, entries, strict=True):
        if "standing" in entry.marks:  # a notice says which paper it is about, and no more
            paper = Paper(
                id=paper.id,
                page=paper.page,
                title=paper.title,
                authors=paper.authors,
                other_ids=paper.other_ids,
            )
        papers.append(structs.replace(paper, **entry.marks) if entry.marks else paper)
    return sorted(papers, key=lambda paper: (match_key(paper.title.text), paper.id))
