"""The small records that frame a page: the site's header, an edition's, and headline figures."""

from msgspec import Struct

from confdigest.analysis.groups import Group, Groups
from confdigest.model import Catalog, Label, SiteSettings

_EDITIONS_IN_NAVIGATION = 3


class SiteView(Struct, frozen=True):
    settings: SiteSettings
    base_url: str  # empty, or with a final slash
    navigation: tuple[Label, ...]
    pages: tuple[Label, ...]


class EditionView(Struct, frozen=True):
    name: str
    year: int | None
    venue: str  # for citing
    page: str
    tabs: tuple[Label, ...]


class Headline(Struct, frozen=True):
    value: str
    label: str
    page: str = ""


class Shelf(Struct, frozen=True):
    """A link to a list, with its size."""

    label: Label
    count: int


def site_view(catalog: Catalog) -> SiteView:
    base_url = catalog.settings.base_url
    editions = [Label(e.name, f"{e.slug}/index.html") for e in catalog.editions]
    return SiteView(
        settings=catalog.settings,
        base_url=f"{base_url.rstrip('/')}/" if base_url else "",
        navigation=(*editions[:_EDITIONS_IN_NAVIGATION], Label("Stats", "stats.html")),
        pages=tuple(Label(page.title, page.page) for page in catalog.pages),
    )


def edition_view(groups: Groups) -> EditionView:
    edition = groups.edition
    tabs = (
        ("Areas", "areas/index", groups.papers),
        ("Tracks", "tracks/index", groups.papers),
        ("Orals", "orals", groups.orals),
        ("Spotlights", "spotlights", groups.spotlights),
        ("Stats", "stats", True),
    )
    return EditionView(
        name=edition.name,
        year=edition.year,
        venue=edition.name,
        page=f"{edition.slug}/index.html",
        tabs=tuple(
            Label(name, f"{edition.slug}/{page}.html") for name, page, shown in tabs if shown
        ),
    )


def headlines(groups: Groups) -> list[Headline]:
    counts = (
        (groups.papers, "paper", "tracks/index"),
        (groups.orals, "oral", "orals"),
        (groups.spotlights, "spotlight", "spotlights"),
        (groups.areas, "area", "areas/index"),
    )
    return [
        Headline(
            f"{len(items):,}", noun + "s" * (len(items) > 1), f"{groups.edition.slug}/{page}.html"
        )
        for items, noun, page in counts
        if items
    ]


def shelves(group: Group) -> list[Shelf]:
    return [Shelf(label, len(papers)) for label, papers in group.items()]
