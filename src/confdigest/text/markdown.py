"""The editor's Markdown, as HTML that holds no markup of its own making."""

import re
from collections.abc import Callable
from html import unescape
from xml.etree.ElementTree import Element

import markdown
import nh3
from markdown.serializers import to_html_string
from markdown.treeprocessors import Treeprocessor

from confdigest.model import Rich
from confdigest.model.editorial import Heading
from confdigest.text.clean import FIRST_PLACEHOLDER, PLACEHOLDER
from confdigest.text.fold import claim_anchor, slugify
from confdigest.text.maths import FORMULA, formula_in, render_formula

CODE = re.compile(
    r"^[ ]*(?P<fence>`{3,}|~{3,})[^\n]*\n.*?^[ ]*(?P=fence)"
    r"|(?<!`)(?P<ticks>`{1,3})[^`\n]+(?P=ticks)",
    re.MULTILINE | re.DOTALL,
)
_EXTENSIONS = ("tables", "footnotes", "fenced_code", "sane_lists", "smarty")
_LIST_ITEM = re.compile(r"( *)(?:[-*+]|\d+\.) ")
_ATTRIBUTES = {
    "a": {"href", "title", "class"}, "img": {"src", "alt", "title", "loading"}, "ol": {"start"},
    "th": {"align"}, "td": {"align"}, "div": {"class", "tabindex"}, "pre": {"tabindex"},
    "li": {"class"}, "*": {"id"},
}  # fmt: skip


class Document:
    """One file's Markdown. Maths, and whatever a caller holds, is kept from the parser."""

    def __init__(self) -> None:
        self.held: dict[str, tuple[str, str]] = {}
        self.headings: list[Heading] = []
        self._parser = markdown.Markdown(
            extensions=[f"markdown.extensions.{name}" for name in _EXTENSIONS],
            extension_configs={"markdown.extensions.tables": {"use_align_attribute": True}},
        )
        # With these off, `<think>` in prose is text instead of a tag.
        self._parser.preprocessors.deregister("html_block")
        self._parser.inlinePatterns.deregister("html")

    def hold(self, text: str, html: str) -> str:
        """One character that stands for ready-made HTML until `restore`."""
        placeholder = chr(FIRST_PLACEHOLDER + len(self.held))
        self.held[placeholder] = (text, html)
        return placeholder

    def convert(self, source: str, edit: Callable[[Element], None]) -> str:
        """HTML that still has its placeholders. `edit` may change the tree on the way."""
        source = outside_code(source, lambda text, _: self._hold_maths(text))

        def finish_tree(root: Element) -> None:
            self._name_headings(root)
            edit(root)

        self._parser.treeprocessors.register(_Edit(finish_tree), "confdigest", -1)
        html = self._parser.convert(_mend_lists(source))
        # What scrolls sideways must be reachable by keyboard.
        html = html.replace("<table>", '<div class="scroll" tabindex="0"><table>')
        html = html.replace("</table>", "</table></div>").replace("<pre>", '<pre tabindex="0">')
        return nh3.clean(
            html,
            attributes=_ATTRIBUTES,
            attribute_filter=lambda tag, name, value: self.as_text(value),
            url_schemes={"http", "https", "mailto"},
            link_rel=None,
        )

    def restore(self, html: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.held[found[0]][1], html)

    def as_text(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda found: self.held[found[0]][0], text)

    def excerpt(self, elements: list[Element]) -> Rich:
        """Elements of the tree that is being edited, as they can be shown on another page."""
        html = "\n".join(map(to_html_string, elements))
        for postprocessor in self._parser.postprocessors:  # they put back quotes and entities
            html = postprocessor.run(html)
        html = nh3.clean(
            html,
            tags={"p", "em", "strong", "code", "a", "ul", "ol", "li", "blockquote"},
            clean_content_tags={"sup"},  # footnote marks
            attributes={"a": {"href"}},
            url_schemes={"http", "https"},
            url_relative="deny",
        )
        text = " ".join(self.as_text(unescape(nh3.clean(html, tags=set()))).split())
        return Rich(text, self.restore(html)) if text else Rich()

    def _hold_maths(self, text: str) -> str:
        def hold(found: re.Match[str]) -> str:
            formula = render_formula(*formula_in(found))
            return self.hold(formula.text, formula.html)

        paragraphs = (FORMULA.sub(hold, paragraph) for paragraph in text.split("\n\n"))
        return "\n\n".join(paragraphs).replace("\\$", "$")

    def _name_headings(self, root: Element) -> None:
        """The page's title is its one h1, so the top level here becomes h2."""
        headings = [element for element in root.iter() if re.fullmatch("h[1-6]", element.tag)]
        levels = sorted({heading.tag for heading in headings})
        taken = {"main"}
        for heading in headings:
            level = min(levels.index(heading.tag) + 2, 6)
            text = self.excerpt([heading]).text
            anchor = claim_anchor(slugify(text) or "section", taken)
            heading.tag, heading.attrib["id"] = f"h{level}", anchor
            self.headings.append(Heading(level, anchor, text))


class _Edit(Treeprocessor):
    def __init__(self, edit: Callable[[Element], None]) -> None:
        super().__init__()
        self.edit = edit

    def run(self, root: Element) -> None:
        self.edit(root)


def outside_code(source: str, change: Callable[[str, int], str]) -> str:
    """Applies `change` to each stretch that is not code, with the stretch's offset."""
    pieces, position = [], 0
    for code in CODE.finditer(source):
        pieces += [change(source[position : code.start()], position), code[0]]
        position = code.end()
    return "".join(pieces) + change(source[position:], position)


def _mend_lists(source: str) -> str:
    """Python-Markdown wants four spaces a level and a blank line before a list; people don't."""
    lines: list[str] = []
    indents: list[int] = []
    in_fence = False
    for line in source.expandtabs(4).split("\n"):
        indent = len(line) - len(line.lstrip())
        in_fence ^= line.lstrip().startswith(("```", "~~~"))
        after_text = bool(lines and lines[-1].strip())
        if in_fence or not line.strip():
            pass
        elif _LIST_ITEM.match(line) and (indents or indent < 4):
            if not indents and after_text:
                lines.append("")
            indents = [*(outer for outer in indents if outer < indent), indent]
            line = "    " * (len(indents) - 1) + line.lstrip()
        elif indents and indent and not after_text:
            indents = [outer for outer in indents if outer < indent]
            line = "    " * len(indents) + line.lstrip()
        elif not after_text or line.startswith("#"):
            indents = []
        lines.append(line)
    return "\n".join(lines)
