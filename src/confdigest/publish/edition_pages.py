"""The pages of one edition."""

from collections.abc import Iterator
from typing import Any

from confdigest.analysis.edition_stats import edition_figures
from confdigest.analysis.groups import Groups
from confdigest.model import Label
from confdigest.publish.charts import lay_out
from confdigest.publish.data_files import papers_json
from confdigest.publish.entries import Entry, File, Page
from confdigest.publish.lists import list_pages
from confdigest.publish.views import SiteView, edition_view, headlines, shelves

_FEATURED = 8


def edition_pages(site: SiteView, groups: Groups) -> Iterator[Entry]:
    edition, slug = groups.edition, groups.edition.slug
    frame = {"site": site, "edition": edition_view(groups)}
    yield Page(
        f"{slug}/index.html",
        "edition.html",
        frame
        | {
            "headlines": headlines(groups),
            "featured": groups.papers[:_FEATURED],
            "total": len(groups.papers),
            "areas": shelves(groups.areas),
            "tracks": shelves(groups.tracks),
        },
    )
    charts = [lay_out(figure) for figure in edition_figures(groups)]
    yield Page(
        f"{slug}/stats.html",
        "stats.html",
        frame | {"charts": charts, "headlines": headlines(groups)},
    )
    yield File(f"{slug}/papers.json", papers_json, (edition.papers,))
    yield from _area_pages(frame, groups)
    yield Page(
        f"{slug}/tracks/index.html", "tracks.html", frame | {"tracks": shelves(groups.tracks)}
    )
    for label, papers in groups.tracks.items():
        yield from list_pages(label, papers, frame | {"kicker": "Track"})
    for name, papers in (("Orals", groups.orals), ("Spotlights", groups.spotlights)):
        if papers:
            label = Label(name, f"{slug}/{name.lower()}.html")
            yield from list_pages(label, papers, frame | {"orals": 0, "spotlights": 0})
    for paper in edition.papers:
        yield Page(paper.page, "paper.html", frame | {"paper": paper})


def _area_pages(frame: dict[str, Any], groups: Groups) -> Iterator[Page]:
    areas = groups.areas | ({groups.unsorted_label: groups.unsorted} if groups.unsorted else {})
    descriptions = {area.label: area.description for area in groups.edition.proceedings.areas}
    descriptions[groups.unsorted_label] = "Papers that have no area."
    index = []
    for shelf, papers in zip(shelves(areas), areas.values(), strict=True):
        subareas = {sub: its for sub, its in groups.subareas.items() if its[0].area == shelf.label}
        about = {"description": descriptions[shelf.label], "links": shelves(subareas)}
        index.append(about | {"shelf": shelf, "first": papers[:2]})
        yield from list_pages(shelf.label, papers, frame | about | {"kicker": "Area"})
        for label, its_papers in subareas.items():
            yield from list_pages(label, its_papers, frame | {"kicker": shelf.label.name})
    yield Page(f"{groups.edition.slug}/areas/index.html", "areas.html", frame | {"areas": index})
