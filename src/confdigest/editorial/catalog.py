"""Joins the editor's files to the proceedings."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec import structs

from confdigest.editorial.arithmetic import check_arithmetic
from confdigest.editorial.awards import load_awards
from confdigest.editorial.manuscript import read_manuscript
from confdigest.editorial.programme import gather_programme, programme_tracks
from confdigest.editorial.prose import ProseMaker, Surroundings
from confdigest.editorial.sessions import gather_sessions
from confdigest.editorial.site_settings import load_site_settings
from confdigest.editorial.times import Timetable
from confdigest.editorial.unlisted import add_unlisted
from confdigest.files.scalars import month_in
from confdigest.files.settings import read_settings
from confdigest.model import Catalog, Edition, Label, Paper, Pick, Proceedings
from confdigest.model.editorial import Prose
from confdigest.model.facts import Facts
from confdigest.model.institutions import Institutions
from confdigest.model.subjects import Topic
from confdigest.papers.listed import ListedPapers
from confdigest.papers.references import ReferenceIndex
from confdigest.problems import Report
from confdigest.project import Project, files_under, is_ignored
from confdigest.text.labels import edition_name, year_in

_SELECTION_BELOW = 0.8  # of the papers that the organisers report


def load_catalog(
    project: Project,
    listed: Sequence[ListedPapers],
    topics: tuple[Topic, ...],
    related_elsewhere: Mapping[str, list[str]],
    institutions: Institutions,
    drafts: bool,
    report: Report,
) -> Catalog:
    assets: dict[str, Path] = {}
    settings = load_site_settings(project, assets, report.about("content/site.yml"))
    references = ReferenceIndex(listed)
    editions = [_edition(project, each.proceedings, references, report) for each in listed]
    # Prose comes last, since it may refer to what any edition has typed in.
    around = Surroundings(project, references, settings.address, assets)
    for position, edition in enumerate(editions):
        digests = _prose_in(project.content / edition.slug / "digests", around, drafts, report)
        _warn_of_misplaced_digests(project, edition.slug, report)
        newest_first = sorted(digests, key=lambda d: d.date or datetime.date.min, reverse=True)
        editions[position] = structs.replace(edition, digests=tuple(newest_first))
    pages = tuple(_prose_in(project.content, around, drafts, report))
    _refuse_namesakes(editions, report)
    editions.sort(key=lambda e: (-(e.year or 0), -month_in(e.facts.dates), e.name))
    marked = tuple(_with_marked_papers(editions, references))
    return Catalog(settings, marked, pages, topics, related_elsewhere, assets, institutions)


def _edition(
    project: Project, proceedings: Proceedings, references: ReferenceIndex, report: Report
) -> Edition:
    slug = proceedings.slug
    folder, index = project.content / slug, references.editions[slug]
    about_facts, about_unlisted, about_awards = (
        report.about(project.name_of(folder / name))
        for name in ("conference.yml", "unlisted.yml", "awards.yml")
    )
    facts = read_settings(folder / "conference.yml", Facts, Facts(), about_facts)
    add_unlisted(folder / "unlisted.yml", slug, references, about_unlisted)
    index.is_complete &= not about_unlisted.has_errors()
    awards = load_awards(folder / "awards.yml", slug, references, about_awards)
    year = facts.year or year_in(slug) or year_in(facts.name)
    parts = gather_programme(project, facts, proceedings, about_facts)
    showings = [s for paper in proceedings.papers for s in paper.showings]
    showings += [s for part in parts for entry in part.entries for s in entry.showings]
    timetable = Timetable(showings, facts, year, about_facts)
    programme = programme_tracks(parts, proceedings, timetable)
    # A file that could not be read at all may hold papers or talks that digests refer to.
    index.is_complete &= bool(awards) or not about_awards.has_errors()
    index.is_complete &= facts != Facts() or not about_facts.has_errors()
    for track in programme:
        for event in track.events:
            index.add(event)
    edition = Edition(
        slug=slug,
        name=_name(facts, slug),
        year=year,
        facts=facts,
        footnotes=check_arithmetic(facts, about_facts),
        sources=tuple(dict.fromkeys((*facts.sources, *proceedings.sources))),
        is_selection=_is_selection(facts, proceedings),
        proceedings=proceedings,
        papers=tuple(
            p.changed(showings=(), slots=timetable.slots(p.showings)) if p.showings else p
            for p in proceedings.papers
        ),
        awards=awards,
        programme=programme,
    )
    return structs.replace(edition, sessions=gather_sessions(slug, edition.papers, programme))


def _name(facts: Facts, slug: str) -> str:
    year = facts.year or year_in(slug)
    if facts.name and year and not re.search(r"\d", facts.name):
        return f"{facts.name} {year}"
    return facts.name or edition_name(slug)


def _refuse_namesakes(editions: list[Edition], report: Report) -> None:
    slugs: dict[str, str] = {}
    for edition in editions:
        if (other := slugs.setdefault(edition.name, edition.slug)) != edition.slug:
            about_facts = report.about(f"content/{edition.slug}/conference.yml")
            cause = f'{other} is also called "{edition.name}"'
            about_facts.error(0, cause, "Give it a name of its own.")


def _is_selection(facts: Facts, proceedings: Proceedings) -> bool:
    if facts.selection is not None:
        return facts.selection
    if reported := facts.submissions.overall("accepted"):
        return len(proceedings.papers) < _SELECTION_BELOW * reported
    at_least = sum(tally.accepted or 0 for tally in facts.submissions.tracks.values())
    return proceedings.is_selection or len(proceedings.papers) < _SELECTION_BELOW * at_least


def _warn_of_misplaced_digests(project: Project, edition: str, report: Report) -> None:
    folder = project.content / edition / "digests"
    for path in files_under(folder):
        suffix = path.suffix.lower()
        if suffix == ".markdown" or (suffix == ".md" and path.parent != folder):
            fix = "Put it straight in digests/, with the ending .md."
            report.about(project.name_of(path)).warn(0, "this file gets no page", fix)


def _prose_in(folder: Path, around: Surroundings, drafts: bool, report: Report) -> Iterator[Prose]:
    for path in sorted(folder.glob("*.[mM][dD]")):
        if not is_ignored(path.name) and path.stem.lower() != "readme":
            about_file = report.about(around.project.name_of(path))
            with about_file.catching():
                manuscript = read_manuscript(path, about_file)
                if drafts or not manuscript.front.draft:
                    yield ProseMaker(manuscript, around, about_file).prose()


def _with_marked_papers(editions: list[Edition], references: ReferenceIndex) -> Iterator[Edition]:
    """Yields the editions with each paper's awards and picks on it, to show wherever it does."""
    awards: dict[str, list[Label]] = defaultdict(list)
    picks: dict[str, list[Pick]] = defaultdict(list)
    for edition in editions:
        for award in edition.awards:
            for winner in award.winners:
                awards[winner.page].append(award.label)
        for digest in edition.digests:
            for page, note in digest.notes.items():
                picks[page].append(Pick(digest.label, note))

    def marked(paper: Paper) -> Paper:
        if (page := paper.page) not in awards and page not in picks:
            return paper
        return paper.changed(awards=tuple(awards[page]), picks=tuple(picks[page]))

    for edition in editions:
        typed = [t for t in references.editions[edition.slug].added if isinstance(t, Paper)]
        yield structs.replace(
            edition,
            papers=tuple(map(marked, edition.papers)),
            uncounted=tuple(map(marked, (*typed, *edition.proceedings.withdrawn))),
        )
