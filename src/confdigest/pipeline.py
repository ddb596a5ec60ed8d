"""The stages from content/ to a plan of the site, in order.

A stage's module is imported where it runs, so that a build which finds its editions in the cache
never loads numpy.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from confdigest.analysis.aside import Aside, in_turn
from confdigest.analysis.topic_examples import Example, examples_of, report_empty
from confdigest.analysis.topic_rules import for_matching, load_topics, with_found_topics
from confdigest.engine.stages import Engine
from confdigest.files.strays import report_strays
from confdigest.listings.folder import read_listings
from confdigest.model import Catalog, Proceedings
from confdigest.model.institutions import Institutions, NameRule
from confdigest.model.subjects import FoundTopic, Topic
from confdigest.papers.institutions import load_name_rules, with_institutions
from confdigest.papers.listed import ListedPapers
from confdigest.papers.proceedings import make_proceedings
from confdigest.problems import Report, Stopped
from confdigest.project import Project

if TYPE_CHECKING:
    from confdigest.publish.entries import Entry


def read_papers(project: Project, folder: Path, report: Report) -> Proceedings:
    """Listings, then papers."""
    return make_proceedings(project, folder, read_listings(project, folder, report), report)


def read_edition(
    project: Project,
    folder: Path,
    report: Report,
    topics: tuple[Topic, ...],
    aside: Aside = in_turn,
) -> Proceedings:
    """Papers, then their analysis."""
    from confdigest.analysis.analyse import analyse

    return analyse(project, read_papers(project, folder, report), topics, report, aside)


def relate_editions(editions: Sequence[Proceedings]) -> dict[str, list[str]]:
    from confdigest.analysis.related import related_elsewhere

    return related_elsewhere(editions)


def find_site_topics(editions: Sequence[Proceedings], listed: Sequence[Topic]) -> list[FoundTopic]:
    from confdigest.analysis.found_topics import find_topics

    return find_topics(editions, listed)


def find_like_examples(
    editions: Sequence[Proceedings], examples: Sequence[tuple[Topic, list[Example]]]
) -> list[FoundTopic]:
    from confdigest.analysis.likeness import match_examples

    return match_examples(editions, examples)


def name_institutions(editions: Sequence[Proceedings], rules: Sequence[NameRule]) -> Institutions:
    if not any(paper.affiliations for edition in editions for paper in edition.papers):
        return Institutions()
    from confdigest.papers.institutions.site import find_institutions

    return find_institutions(editions, rules)


def label_papers(
    editions: Sequence[Proceedings], found: Sequence[FoundTopic], institutions: Institutions
) -> list[ListedPapers]:
    labelled = (with_institutions(with_found_topics(e, found), institutions) for e in editions)
    return list(map(ListedPapers, labelled))


def read_catalog(engine: Engine, report: Report, drafts: bool = False) -> Catalog:
    """Every edition, then the editor's files."""
    project = engine.project
    if not project.content.is_dir():
        fix = "Start one with: confdigest init DIR"
        raise Stopped.because(project.root, "there is no content/ folder", fix)
    report_strays(project, project.editions(), report)
    report.stop_if_failed()
    topics, finds_more = load_topics(project, report)
    editions = engine.for_each_edition(read_edition, report, tuple(map(for_matching, topics)))
    related = engine.in_background(relate_editions, editions, dict[str, list[str]])
    found: list[FoundTopic] = []
    if examples := examples_of(topics, editions, report):
        found += engine.across_editions(find_like_examples, editions, list[FoundTopic], examples)
        report_empty(found, report)
    if finds_more:
        found += engine.across_editions(find_site_topics, editions, list[FoundTopic], topics)
    topics += tuple(each.topic for each in found if each.topic.is_found)
    rules = load_name_rules(project, report)
    institutions = engine.across_editions(name_institutions, editions, Institutions, rules)
    report.problems += institutions.problems
    listed = engine.remembered(label_papers, editions, found, institutions)

    from confdigest.editorial.catalog import load_catalog

    return load_catalog(project, listed, topics, related, institutions, drafts, report)


def advise(catalog: Catalog, report: Report) -> None:
    """Adds the notes that take time to work out. Only `check` would show them."""
    from confdigest.papers.institutions.twins import suggest_twins

    suggest_twins(catalog, report)


def plan_pages(project: Project, catalog: Catalog, report: Report) -> list["Entry"]:
    """Statistics and pages, then a check of their addresses and the links to them."""
    from confdigest.publish.plan import check_addresses, plan_site

    entries = list(plan_site(project, catalog))
    check_addresses(entries, catalog, report)
    return entries
