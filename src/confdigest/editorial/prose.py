"""Digests and pages: Markdown in which `[[...]]` is a paper and `[12:34]` a time in a recording."""

import re
from collections.abc import Callable
from html import escape
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from confdigest.editorial.attachments import link_files
from confdigest.editorial.manuscript import Manuscript, page_name
from confdigest.editorial.newsletter import markdown_link, newsletter, reference_markdown
from confdigest.editorial.references import Library, Target
from confdigest.model import ROOT, Rich
from confdigest.model.editorial import Block, Prose
from confdigest.problems import Report
from confdigest.project import Project
from confdigest.text.clean import PLACEHOLDER
from confdigest.text.markdown import Document, outside_code
from confdigest.text.rich import render_title

MARK = re.compile(
    r"(?<!\\)\[\[(?P<reference>(?:[^\n]|\n(?!\n)){1,600}?)\]\](?!\])"
    r"|\[(?P<time>(?:\d{1,2}:)?\d{1,3}:[0-5]\d)\](?![(\[:])"
)
_REMARK_LEAD = re.compile(
    r"^(?:[\s:.,–—-]|\x02[^\x03]*\x03(?=\s))+"
)  # \x02..\x03 is a typeset dash


class Surroundings(NamedTuple):
    """What prose can refer to, and where its images are collected."""

    project: Project
    library: Library
    base_url: str
    assets: dict[str, Path]


class _Mention(NamedTuple):
    target: Target
    label: str
    is_card: bool


def set_prose(manuscript: Manuscript, around: Surroundings, report: Report) -> Prose:
    return _Setter(manuscript, around, report).prose()


class _Setter:
    def __init__(self, manuscript: Manuscript, around: Surroundings, report: Report) -> None:
        self.manuscript, self.around, self.report = manuscript, around, report
        folder = manuscript.path.parent.relative_to(around.project.content)
        self.page = (folder / page_name(manuscript.path)).as_posix()
        self.edition = self.page.partition("/")[0]
        self.document = Document()
        self.mentions: dict[str, _Mention] = {}  # by placeholder
        self.set_apart: set[str] = set()  # the placeholders of cards and rows
        self.as_markdown: dict[str, str] = {}
        self.said: list[tuple[int, str, Rich]] = []
        self.links: dict[str, int] = {}

    def prose(self) -> Prose:
        manuscript, front = self.manuscript, self.manuscript.front
        source = outside_code(manuscript.body, self.hold_marks)
        html = self.document.convert(self.replace(source, self.own_paragraph), self.edit)
        notes: dict[str, Rich] = {}
        for _, page, note in sorted(self.said, key=lambda said: said[0]):
            notes[page] = notes.get(page) or note
        page_url = self.around.base_url and self.around.base_url + self.page
        return Prose(
            source=self.report.file,
            page=self.page,
            title=manuscript.title,
            summary=front.summary,
            date=front.date,
            byline=front.byline,
            is_draft=front.draft,
            blocks=self.blocks(html),
            contents=tuple(self.document.headings),
            notes=notes,
            links=self.links,
            markdown=newsletter(
                manuscript, self.replace(source, self.as_markdown.__getitem__), page_url
            ),
        )

    @staticmethod
    def replace(source: str, change: Callable[[str], str]) -> str:
        return PLACEHOLDER.sub(lambda found: change(found[0]), source)

    def own_paragraph(self, placeholder: str) -> str:
        is_card = placeholder in self.mentions and self.mentions[placeholder].is_card
        return f"\n\n{placeholder}\n\n" if is_card else placeholder

    def hold_marks(self, text: str, offset: int) -> str:
        def hold(mark: re.Match[str]) -> str:
            if mark["time"]:
                return self.timestamp(mark["time"])
            start, end = offset + mark.start(), offset + mark.end()
            body = self.manuscript.body
            is_alone = body[start - 1 : start] in "\n" and not body[end:].partition("\n")[0].strip()
            with self.report.catching(self.manuscript.line_at(start)):
                return self.reference(" ".join(mark["reference"].split()), is_alone)
            return ""

        return MARK.sub(hold, text)

    def reference(self, text: str, is_card: bool) -> str:
        reference, _, label = (part.strip() for part in text.replace("\\|", "|").partition("|"))
        target = self.around.library.resolve(reference, self.edition)
        shown = render_title(label) if label else target.title
        link = f'<a href="{ROOT}{escape(target.page)}">{shown.__html__()}</a>'
        placeholder = self.document.hold(shown.text, link)
        self.mentions[placeholder] = _Mention(target, label, is_card)
        self.as_markdown[placeholder] = reference_markdown(
            target, label, is_card, self.around.base_url
        )
        return placeholder

    def timestamp(self, time: str) -> str:
        seconds = sum(int(part) * 60**power for power, part in enumerate(time.split(":")[::-1]))
        url = _at_second(self.manuscript.front.recording, seconds)
        link = f' href="{escape(url)}"' if url else ""
        placeholder = self.document.hold("", f'<a class="timestamp"{link}>{time}</a>')
        self.as_markdown[placeholder] = markdown_link(time, url)
        return placeholder

    def edit(self, root: Element) -> None:
        project, assets = self.around.project, self.around.assets
        self.links = link_files(root, self.manuscript, project, assets, self.report)
        rows = {item: self.lead_of(item) for item in root.iter("li")}
        for item, lead in rows.items():
            if lead is not None:
                self.make_row(item, lead)
        top = list(root)
        for position, element in enumerate(top):
            if self.is_card(element):
                self.set_apart.add(placeholder := (element.text or "").strip())
                following = takewhile(self.is_commentary, top[position + 1 :])
                self.note(0, placeholder, list(following))
        for element in root.iter():
            own_text = (element.text or "") + "".join(child.tail or "" for child in element)
            for placeholder in PLACEHOLDER.findall(own_text):
                if placeholder in self.mentions and placeholder not in self.set_apart:
                    self.note(
                        2,
                        placeholder,
                        [_as_paragraph(element)] if element.tag in ("p", "li") else [],
                    )

    def is_card(self, element: Element) -> bool:
        mention = self.mentions.get((element.text or "").strip())
        return element.tag == "p" and mention is not None and mention.is_card

    def is_commentary(self, element: Element) -> bool:
        has_rows = any(item.get("class") == "mention" for item in element.iter("li"))
        return element.tag in ("p", "ul", "ol", "blockquote") and not (
            has_rows or self.is_card(element)
        )

    def lead_of(self, item: Element) -> Element | None:
        """The element whose text starts a list item with a reference. A footnote is no row."""
        is_loose = not (item.text or "").strip() and len(item) and item[0].tag == "p"
        lead = item[0] if is_loose else item
        return (
            lead if (lead.text or "").strip()[:1] in self.mentions and not item.get("id") else None
        )

    def make_row(self, item: Element, lead: Element) -> None:
        text = (lead.text or "").lstrip()
        placeholder, lead.text = text[0], _REMARK_LEAD.sub("", text[1:])
        if lead.text != text[1:].lstrip() and lead.text[:2].islower():  # now a sentence of its own
            lead.text = lead.text[0].upper() + lead.text[1:]
        self.set_apart.add(placeholder)
        self.note(1, placeholder, [_as_paragraph(lead)])
        item.text = placeholder + (item.text or "")
        item.set("class", "mention")

    def note(self, rank: int, placeholder: str, elements: list[Element]) -> None:
        """What a card is followed by outranks a row's remark, and that a passing mention."""
        self.said.append(
            (rank, self.mentions[placeholder].target.page, self.document.excerpt(elements))
        )

    def blocks(self, html: str) -> tuple[Block, ...]:
        blocks, position = [], 0
        for found in re.finditer(f"<p>({PLACEHOLDER.pattern})</p>|({PLACEHOLDER.pattern})", html):
            if (placeholder := found[1] or found[2]) in self.set_apart:
                target, label, is_card = self.mentions[placeholder]
                before = self.document.restore(html[position : found.start()])
                blocks.append(Block(before, target.page, is_card, render_title(label)))
                position = found.end()
        return (*blocks, Block(self.document.restore(html[position:])))


def _as_paragraph(element: Element) -> Element:
    paragraph = Element("p")
    paragraph.text = element.text
    paragraph.extend(list(takewhile(lambda child: child.tag not in ("p", "ul", "ol"), element)))
    return paragraph


def _at_second(recording: str, seconds: int) -> str:
    if not recording or "{seconds}" in recording:
        return recording.replace("{seconds}", str(seconds))
    if re.match(r"https?://(?:www\.|m\.)?(?:youtube\.com|youtu\.be)/", recording):
        return f"{recording}{'&' if '?' in recording else '?'}t={seconds}"
    return f"{recording.partition('#')[0]}#t={seconds}"  # a media fragment
