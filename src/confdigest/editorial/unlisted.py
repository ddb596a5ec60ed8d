"""Papers that the editor types in. Each has a page, and none is counted."""

from pathlib import Path

from msgspec import Struct, structs

from confdigest.files.settings import read_settings
from confdigest.listings import cells
from confdigest.listings.authors import read_authors
from confdigest.listings.identity import is_global, is_same_paper, title_key
from confdigest.listings.record import Record
from confdigest.model import Author, Paper, Url
from confdigest.model.states import Outcome, Standing
from confdigest.papers.from_records import id_from_title, make_paper
from confdigest.papers.keys import keys_of_reference
from confdigest.papers.references import ReferenceIndex, unpublished_error
from confdigest.problems import BadInput, Report
from confdigest.text.fold import paper_page, short_hash
from confdigest.text.links import openreview_id


class TypedPaper(Struct, frozen=True):
    title: str
    line: int = 0
    id: str = ""
    authors: tuple[str, ...] = ()
    venue: str = ""  # where it appeared, if not at this edition
    abstract: str = ""
    url: Url | None = None
    pdf: Url | None = None
    code: Url | None = None

    @property
    def own_id(self) -> str:
        return self.id or openreview_id(self.url or "") or id_from_title(self.title)


def add_unlisted(path: Path, edition: str, references: ReferenceIndex, report: Report) -> None:
    for typed in read_settings(path, tuple[TypedPaper, ...], (), report):
        with report.catching(typed.line):
            paper_for(typed, edition, references, report)


def paper_for(typed: TypedPaper, edition: str, references: ReferenceIndex, report: Report) -> Paper:
    """Returns the listing's paper if it has this one, else a new one, added to the references."""
    index = references.editions[edition]
    authors = tuple(read_authors(list(typed.authors), "unknown"))
    for key in (title_key(typed.title), *keys_of_reference(typed.url or ""), typed.id):
        for found in index.lookup([key]):
            if isinstance(found, Paper) and is_same_paper(authors, found.authors):
                if typed.id:
                    index.add_id(typed.id, found)
                return found
    _refuse_unpublished(typed, authors, edition, references)
    if authors and not typed.venue and index.proceedings.papers and index.is_complete:
        team, papers = [author.name for author in authors], index.proceedings.papers
        same_team = [p for p in papers if len(team) > 1 and [a.name for a in p.authors] == team]
        for near in references.nearest(typed.title, at_least=0.8) or same_team[:1]:
            if not isinstance(near, Paper) or near.edition != edition:
                continue
            if is_same_paper(authors, near.authors):
                cause = f'"{typed.title}" is not in the listing, so it stands apart, uncounted'
                fix = f'If it is {near.id} ("{near.title.text}"), use that title; else add a venue.'
                report.warn(typed.line, cause, fix)
    paper_id = typed.own_id
    while index.has_page(page := paper_page(edition, paper_id)):
        paper_id += f"-{short_hash(typed.title)}"
    record = Record(
        file=report.file,
        line=typed.line,
        title=cells.title(typed.title),
        authors=authors,
        abstract=cells.prose(typed.abstract),
        url=typed.url or "",
        pdf=typed.pdf or "",
        code=typed.code or "",
    )
    paper = make_paper(record, paper_id, page, None)
    paper = structs.replace(paper, standing=Standing.UNLISTED, remark=typed.venue)
    index.add(paper)
    return paper


def _refuse_unpublished(
    typed: TypedPaper, authors: tuple[Author, ...], edition: str, references: ReferenceIndex
) -> None:
    """Refuses a typed paper that the listing or a correction keeps off the site."""
    # A short id may be another paper's by chance.
    for name in filter(None, (typed.title, typed.url, typed.id if is_global(typed.id) else "")):
        for slug, index in references.editions.items():
            outcome = index.why_unpublished(name, authors)
            if outcome == Outcome.HIDDEN or (outcome == Outcome.WITHDRAWN and slug == edition):
                raise unpublished_error(typed.title, outcome)
            if outcome and slug == edition and not typed.venue:
                cause = unpublished_error(typed.title, outcome).cause
                raise BadInput(cause, "Drop it or, if it appeared elsewhere, add its venue.")
