"""The Markdown pages at the top of content/."""

from pathlib import Path

from msgspec import Struct

from confdigest.editorial.prose import link_files, read_manuscript
from confdigest.model import MarkdownPage
from confdigest.problems import Report
from confdigest.project import Project
from confdigest.text.markdown import Document


class PageFrontMatter(Struct, frozen=True):
    title: str = ""


def load_page(
    project: Project, path: Path, assets: dict[str, Path], report: Report
) -> MarkdownPage:
    front, manuscript = read_manuscript(path, PageFrontMatter, report)
    document = Document()
    html = document.convert(
        manuscript.body, lambda root: assets.update(link_files(root, manuscript, project, report))
    )
    title = front.title or manuscript.title
    return MarkdownPage(report.file, f"{manuscript.slug}.html", title, document.restore(html))
