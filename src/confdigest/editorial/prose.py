"""A Markdown file of the editor's: its front matter, its title, and the files that it links to."""

import os
import re
from pathlib import Path
from typing import NamedTuple, TypeVar
from urllib.parse import quote, unquote, urlsplit
from xml.etree.ElementTree import Element

from confdigest.files.settings import convert
from confdigest.files.text import read_text
from confdigest.files.yaml_nodes import parse_yaml
from confdigest.problems import BadInput, Report
from confdigest.project import Project
from confdigest.text.clean import visible
from confdigest.text.fold import slugify
from confdigest.text.labels import readable

T = TypeVar("T")
_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_TITLE = re.compile(r"\s*# +(.+?)[ #]*(?:\n|$)")
_ATTACHMENTS = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg", ".pdf")


class Manuscript(NamedTuple):
    path: Path
    title: str  # from a first-line heading, or else the file's name
    body: str  # what was taken from the top is left as blank lines, so line numbers hold

    @property
    def slug(self) -> str:
        return page_slug(self.path)

    def line_of(self, text: str) -> int:
        return self.body.count("\n", 0, max(self.body.find(text), 0)) + 1


def page_slug(path: Path) -> str:
    return slugify(path.stem) or path.stem


def read_manuscript(path: Path, schema: type[T], report: Report) -> tuple[T, Manuscript]:
    text = visible(read_text(path))
    front, end = schema(), 0
    if found := _FRONT_MATTER.match(text):
        first_line = text.count("\n", 0, max(found.start(1), 0)) + 1
        front = convert(parse_yaml(found[1] or "", first_line), schema, front, report)
        end = found.end()
    elif re.match(r"\s*---[ \t]*\n\w+:", text):
        # Else a draft's front matter would be published as its text.
        raise BadInput("the front matter is never closed", "End it with a line of ---.", 1)
    title = readable(path.stem.replace("-", " "))
    heading = _TITLE.match(text, end)
    if heading and getattr(front, "title", "") in ("", heading[1]):
        title, end = heading[1], heading.end()
    return front, Manuscript(path, title, "\n" * text.count("\n", 0, end) + text[end:])


def link_files(
    root: Element, manuscript: Manuscript, project: Project, report: Report
) -> dict[str, Path]:
    """Points links to Markdown files at their pages, and returns the attachments to publish."""
    attachments = {}
    for element in root.iter():
        attribute = {"a": "href", "img": "src"}.get(element.tag, "")
        if not (target := element.get(attribute)):
            continue
        line = manuscript.line_of(target)
        if element.tag == "img":
            element.set("loading", "lazy")
        if re.match(r"[\w+.-]+:|[/#?\x02]", target):
            if element.tag == "img":
                cause = f"the image {target} is not in the project, and pages load nothing else"
                report.error(line, cause, "Save it beside this file and give its name.")
            continue
        parts = urlsplit(target)
        file = Path(os.path.normpath(manuscript.path.parent / unquote(parts.path)))
        if file.suffix.lower() not in (".md", *_ATTACHMENTS):
            continue
        if not (file.is_file() and file.resolve().is_relative_to(project.content.resolve())):
            report.error(
                line, f"{parts.path} is not a file in content/", "Check its name and folder."
            )
        elif file.suffix.lower() == ".md":
            page = f"{parts.path.rpartition('/')[0] or '.'}/{quote(page_slug(file))}.html"
            element.set(attribute, f"{page}#{parts.fragment}".rstrip("#"))
        else:
            attachments[file.relative_to(project.content).as_posix()] = file
    return attachments
