"""A Markdown file of the editor's, with its front matter read."""

import datetime
import re
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct

from confdigest.files.settings import convert
from confdigest.files.text import read_text
from confdigest.files.yaml_nodes import parse_yaml
from confdigest.problems import BadInput, Report
from confdigest.text.clean import visible
from confdigest.text.fold import short_hash, slugify
from confdigest.text.labels import readable
from confdigest.text.markdown import CODE

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(.*?\n)??(?:---|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_TITLE = re.compile(r"\s*# +(.+?)(?: +#+)? *(?:\n|$)")
_COMMENT_OR_CODE = re.compile(rf"<!--.*?-->|{CODE.pattern}", CODE.flags)
_STRAY_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n\w+:|^draft ?[:=]", re.IGNORECASE | re.MULTILINE)


class FrontMatter(Struct, frozen=True):
    title: str = ""
    date: datetime.date | None = None
    byline: str = ""
    summary: str = ""
    draft: bool = False
    recording: str = ""  # may hold {seconds}


class Manuscript(NamedTuple):
    path: Path
    front: FrontMatter
    title: str  # from the front matter, a first-line heading, or else the file's name
    body: str  # what was taken out is left as blank lines, so line numbers hold

    def line_at(self, offset: int) -> int:
        return self.body.count("\n", 0, max(offset, 0)) + 1


def page_name(path: Path) -> str:
    return f"{slugify(path.stem) or short_hash(path.stem)}.html"


def read_manuscript(path: Path, report: Report) -> Manuscript:
    # Raw HTML shows as text, but a comment is meant for nobody's eyes.
    text = _COMMENT_OR_CODE.sub(_without_comment, visible(read_text(path)))
    front, end = FrontMatter(), 0
    if found := _FRONT_MATTER.match(text):
        first_line = text.count("\n", 0, max(found.start(1), 0)) + 1
        front = convert(parse_yaml(found[1] or "", first_line), FrontMatter, front, report)
        end = found.end()
    elif _STRAY_FRONT_MATTER.search(text[:500]):
        # Else a draft would be published, with its front matter as text.
        fix = "Put it at the very top, between two lines of ---."
        raise BadInput("the front matter is never closed, or not at the top", fix, 1)
    if front.recording and not re.fullmatch(r"https?://\S+", front.recording):
        line = text.count("\n", 0, text.find(front.recording)) + 1
        raise BadInput("the recording is not a web address", "Start it with https://.", line)
    title = front.title or readable(path.stem.replace("-", " "))
    if (heading := _TITLE.match(text, end)) and front.title in ("", heading[1]):
        title, end = heading[1], heading.end()
    return Manuscript(path, front, title, "\n" * text.count("\n", 0, end) + text[end:])


def _without_comment(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n") if found[0].startswith("<!--") else found[0]
