"""The site's table of contents: every file, before any is made."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from confdigest.analysis.groups import Groups
from confdigest.model import Catalog
from confdigest.problems import Report
from confdigest.project import Project
from confdigest.publish.assets import asset_files
from confdigest.publish.edition_pages import edition_pages
from confdigest.publish.entries import Entry, Page
from confdigest.publish.prose_pages import digest_teasers, leading_picks, prose_page, referred_to
from confdigest.publish.search.files import search_files
from confdigest.publish.stats_pages import site_stats
from confdigest.publish.topic_pages import topic_pages
from confdigest.publish.views import edition_view, headlines, site_view


def plan_site(project: Project, catalog: Catalog, report: Report) -> list[Entry]:
    entries = list(_entries(project, catalog))
    _check_addresses(entries, catalog, report)
    return entries


def _entries(project: Project, catalog: Catalog) -> Iterator[Entry]:
    site = site_view(catalog)
    frame = {"site": site, "edition": None}
    editions = [Groups(edition) for edition in catalog.editions]
    targets = referred_to(catalog)
    covers = [
        {
            "edition": edition_view(g),
            "facts": g.edition.facts,
            "headlines": headlines(g),
            "digests": digest_teasers(g.edition),
            "featured": [pick["paper"] for pick in leading_picks(g.edition, targets, 3)]
            or g.papers[:4],
        }
        for g in editions
    ]
    yield from search_files(frame, catalog)  # first, since the index takes longest to make
    yield Page("index.html", "home.html", frame | {"covers": covers})
    yield from site_stats(frame, editions)
    yield from topic_pages(frame, catalog.topics, editions)
    # A server shows this page at any depth, so its links alone start from the top.
    yield Page("404.html", "404.html", frame | {"site_root": urlsplit(site.base_url).path or "/"})
    for page in catalog.pages:
        yield prose_page(frame, "page.html", page, targets)
    for groups in editions:
        yield from edition_pages(site, groups, catalog.editions, targets)
    yield Page("reading-list.html", "reading-list.html", frame)
    yield from asset_files(project, catalog)


def _check_addresses(entries: list[Entry], catalog: Catalog, report: Report) -> None:
    all_prose = [*catalog.pages, *(digest for e in catalog.editions for digest in e.digests)]
    sources = {prose.page: prose.source for prose in all_prose}
    taken = set()
    for entry in entries:
        for path in entry.paths:
            if path.lower() in taken:
                report.about(sources.get(path, f"content/{path.partition('/')[0]}")).error(
                    0,
                    f"two things want the address {path}",
                    "Rename the file, or drop the former id.",
                )
            taken.add(path.lower())
    for prose in all_prose:
        for path, line in prose.links.items():
            if not taken & {path.lower(), f"{path.lower()}/index.html".removeprefix("./")}:
                fix = "Give the path from this file's folder; a draft has no page."
                report.about(prose.source).warn(line, f"the link to {path} leads to no page", fix)
