"""content/ -> proceedings -> catalog -> page plan -> bytes -> site/"""

from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from confdigest import output
from confdigest.analysis.study import analyse
from confdigest.editorial.catalog import load_catalog
from confdigest.editorial.proceedings import load_proceedings
from confdigest.editorial.subjects import built_in_areas, load_area_settings, load_topics
from confdigest.model import Catalog, Proceedings
from confdigest.model.subjects import Topic
from confdigest.problems import Problem, Report, Stopped
from confdigest.project import EDITION_NAME, Project
from confdigest.publish.entries import Entry
from confdigest.publish.plan import plan_site
from confdigest.publish.theme import Theme
from confdigest.text.fold import slugify


class Site(NamedTuple):
    catalog: Catalog
    entries: list[Entry]
    problems: list[Problem]


class Written(NamedTuple):
    files: int
    changed: int
    removed: int


def study(project: Project, edition: Path, topics: tuple[Topic, ...]) -> Proceedings:
    report = Report(project.name_of(edition))
    if not EDITION_NAME.fullmatch(edition.name):
        report.error(
            0,
            "an edition's folder is its address, and this name cannot be one",
            f'Rename it to "{slugify(edition.name)}".',
        )
    about_areas = report.about(project.name_of(edition / "areas.yml"))
    areas = load_area_settings(edition / "areas.yml", about_areas)
    proceedings = load_proceedings(project, edition, report)
    proceedings = analyse(proceedings, areas, built_in_areas(), topics, about_areas)
    return structs.replace(proceedings, problems=tuple(report.problems))


def prepare(project: Project, strict: bool = False, drafts: bool = False) -> Site:
    if not project.content.is_dir():
        raise Stopped.because(
            project.root, "there is no content/ folder", "Start one with: confdigest init DIR"
        )
    report = Report("content/topics.yml")
    topics = load_topics(project.content / "topics.yml", report)
    all_proceedings = [study(project, edition, topics) for edition in project.editions()]
    report.problems += [problem for p in all_proceedings for problem in p.problems]
    catalog = load_catalog(project, all_proceedings, topics, drafts, report)
    entries = plan_site(project, catalog, report)
    report.stop_if_failed(strict)
    return Site(catalog, entries, report.problems)


def check(project: Project, site: Site) -> None:
    theme = Theme(project)
    for entry in site.entries:
        list(entry.render(theme))


def write(project: Project, site: Site, out: Path) -> Written:
    output.check_destination(out, [*project.input_folders(), project.cache])
    theme = Theme(project)
    planned = {path for entry in site.entries for path in entry.paths}
    with output.staging(out) as staging:
        staged = [
            path
            for entry in site.entries
            for path, data in zip(entry.paths, entry.render(theme), strict=True)
            if staging.put(path, data)
        ]
        return Written(len(planned), len(staged), output.commit(out, planned, staged))
