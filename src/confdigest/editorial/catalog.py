"""Joins the editor's files to the proceedings."""

from collections.abc import Sequence
from pathlib import Path

from confdigest.editorial.pages import load_page
from confdigest.files.settings import read_settings
from confdigest.model import Catalog, Edition, Proceedings, SiteSettings
from confdigest.problems import Report
from confdigest.project import Project, is_ignored
from confdigest.text.labels import edition_name, year_in


def load_catalog(
    project: Project, all_proceedings: Sequence[Proceedings], report: Report
) -> Catalog:
    file = project.content / "site.yml"
    settings = read_settings(
        file, SiteSettings, SiteSettings(), report.about(project.name_of(file))
    )
    editions = [
        Edition(p.slug, edition_name(p.slug), year_in(p.slug), p, p.papers) for p in all_proceedings
    ]
    editions.sort(key=lambda edition: (-(edition.year or 0), edition.name))
    assets: dict[str, Path] = {}
    pages = []
    for path in sorted(project.content.glob("*.md")):
        if not is_ignored(path.name) and path.stem.lower() != "readme":
            about_page = report.about(project.name_of(path))
            with about_page.catching():
                pages.append(load_page(project, path, assets, about_page))
    return Catalog(settings, tuple(editions), tuple(pages), assets)
