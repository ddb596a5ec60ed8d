"""Everything that the site is made from."""

from pathlib import Path

from msgspec import Struct

from confdigest.model.paper import Paper, Url
from confdigest.model.proceedings import Proceedings


class NavLink(Struct, frozen=True):
    label: str
    url: str


class SiteSettings(Struct, frozen=True):
    """content/site.yml"""

    title: str = "Conference digest"
    description: str = ""
    base_url: Url | None = None


class MarkdownPage(Struct, frozen=True):
    source: str
    page: str
    title: str
    html: str


class Edition(Struct, frozen=True):
    slug: str
    name: str
    year: int | None
    proceedings: Proceedings
    papers: tuple[Paper, ...]


class Catalog(Struct, frozen=True):
    settings: SiteSettings
    editions: tuple[Edition, ...]  # newest first
    pages: tuple[MarkdownPage, ...]
    assets: dict[str, Path]  # by path in the site
