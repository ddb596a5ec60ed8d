"""Walks a page's tree, and returns its lines."""

import re
from collections import defaultdict

from selectolax.lexbor import LexborHTMLParser, LexborNode

from confdigest import limits
from confdigest.listings.formats.page.elements import (
    HIDDEN,
    Attributes,
    are_two_names,
    classes_of,
    href_of,
    is_hidden,
    is_ornament,
    is_sidebar,
    is_stack,
    looks_of,
    tab_labels,
)
from confdigest.listings.formats.page.lines import Cell, Line, Place, Run, Text
from confdigest.listings.formats.page.tree import LINE, too_deep
from confdigest.listings.formats.page.wrapping import goes_on

ITEM = "@item"

_UNSEEN = re.compile(
    "-comment|script|style|template|noscript|head|nav|svg|select|textarea|iframe|object|video|audio"
)
_BLOCK = re.compile(
    r"p|div|[uod]l|li|d[dt]|h[1-6r]|table|t(?:[dhr]|head|body|foot)|caption|section|article|main"
    "|header|footer|aside|blockquote|pre|center|form|fieldset|legend|details|summary|fig.*|address"
)
_SPACES = re.compile(r"[\s\u200b\ufeff]+")


def lines_of(tree: LexborHTMLParser, chosen: dict[int, set[str]]) -> list[Line]:
    """Returns the lines. `chosen` has the looks that selectors and styles give, by element."""
    if (body := tree.body) is None:
        return []
    walker = _Walker(body, chosen, tab_labels(tree))
    walker.children(body, Place(body), Run(frozenset(), "", body), 0)
    walker.end_line()
    return walker.lines


class _Walker:
    def __init__(self, body: LexborNode, chosen: dict[int, set[str]], tabs: dict[str, str]) -> None:
        self.chosen, self.tabs = chosen, tabs
        self.lines: list[Line] = []
        self.pieces: list[tuple[str, Run]] = []  # of the line in hand
        self.place, self.number, self.start_number = Place(body), 1, 1
        self.position = self.tie = self.items = 0
        self.row, self.column = 0, 0
        self.taken: dict[int, set[int]] = defaultdict(set)  # by row: columns of cells from above

    def add(self, text: str, place: Place, run: Run) -> None:
        if not self.pieces or self.pieces[-1][0].endswith(" "):
            text = text.lstrip(" ")
        if text:
            if not self.pieces:
                self.place, self.start_number = place, self.number
            self.pieces.append((text, run))

    def end_line(self) -> None:
        if not self.pieces:
            return
        if self.lines and goes_on(last := self.lines[-1], *self.pieces[0], self.position > 0):
            self.pieces[:0] = [(last.text.chars[s:e], run) for s, e, run in last.text.spans()]
            self.pieces.insert(len(last.text.runs), (" ", last.text.runs[-1]))
            self.start_number, self.position, self.tie = last.number, last.position, last.tie
            self.place = self.lines.pop().place
        chars = "".join(text for text, _ in self.pieces)
        marks = "".join(chr(n) * len(text) for n, (text, _) in enumerate(self.pieces))
        text = Text(chars, marks, [run for _, run in self.pieces]).stripped()
        self.lines.append(Line(text, self.place, self.start_number, self.position, self.tie))
        self.pieces, self.tie = [], 2 * self.place.depth + 1
        self.position += 1

    def children(self, parent: LexborNode, place: Place, run: Run, depth: int) -> None:
        nodes = list(parent.iter(include_text=True))
        is_stacked = len(nodes) > 4 and is_stack(nodes)
        before = None
        for node in nodes:
            if node.tag == "-text":
                text = node.text_content or ""
                for number, part in enumerate(text.split("\n") if place.keeps_breaks else [text]):
                    if number:
                        self.break_line(place)
                    self.add(_SPACES.sub(" ", part), place, run)
                before = None if text.strip() else before
            elif not _UNSEEN.fullmatch(node.tag or "-comment"):
                if ITEM in self.chosen.get(node.mem_id, ()):  # it reaches to the next one
                    self.end_line()
                    self.items += 1
                    place = place._replace(item=self.items)
                if is_stacked:
                    self.end_line()
                elif before and self.pieces and are_two_names(before, node):
                    self.add(", ", place, run)
                self.element(node, place, run, depth + 1)
                before = node

    def element(self, node: LexborNode, place: Place, run: Run, depth: int) -> None:
        tag, attributes = node.tag or "", node.attributes
        self.number = (
            int(number) if (number := attributes.get(LINE) or "").isdigit() else self.number
        )
        if depth > limits.PAGE_DEPTH:
            raise too_deep(limits.PAGE_DEPTH, self.number)
        is_block = bool(_BLOCK.fullmatch(tag))
        if tag == "br":
            self.break_line(place)
        elif tag == "img":
            if run.href:  # a badge, whose description is the link's label
                label = Run(run.looks | {"img"}, run.href, node)
                self.add(f" {attributes.get('alt') or 'link'} ", place, label)
        elif tag == "math" and (tex := node.css_first("annotation")):
            self.add(f"${_SPACES.sub(' ', tex.text())}$", place, run)
        elif not is_ornament(attributes, is_block):
            given = self.chosen.get(node.mem_id, set())
            looks = looks_of(tag, attributes, run.looks | given - {ITEM, HIDDEN}, is_block)
            run = Run(looks, href_of(attributes, run), node)
            if is_hidden(attributes, given):
                place, is_block = place._replace(apart="hidden on the page"), True
            elif is_block and is_sidebar(tag, attributes):
                place = place._replace(apart="in a sidebar")
            if tab := self.tabs.get(attributes.get("id") or ""):
                place = place._replace(tab=tab)
            if not is_block:
                self.children(node, place, run, depth)
                return
            self.end_line()
            self.tie, count = min(self.tie, 2 * place.depth + 1), len(self.lines)
            inner = self.entered(node, attributes, place)
            self.position *= inner.shape == place.shape
            self.children(node, inner, run, depth)
            self.end_line()
            self.tie = min(self.tie, 2 * place.depth + 1)
            self.position *= inner.shape == place.shape
            if tag in ("p", "hr") and count == len(self.lines):
                self.empty_line(place)

    def break_line(self, place: Place) -> None:
        if self.pieces:
            self.end_line()
        else:
            self.empty_line(place)

    def empty_line(self, place: Place) -> None:
        self.tie, self.position = min(self.tie, 2 * place.depth), 0

    def entered(self, node: LexborNode, attributes: Attributes, outer: Place) -> Place:
        """Returns the place inside a block."""
        tag, cell, heading = node.tag or "", outer.cell, outer.heading
        name = ".".join([tag, *(re.sub(r"\d", "", it) for it in classes_of(attributes)[:1])])
        if tag == "tr":
            name, self.row, self.column = tag, self.row + 1, 0  # its class is mostly for stripes
        elif tag in ("td", "th"):
            cell = self.cell(node, attributes)
            name = f"td{min(cell.column, 30)}"
        elif tag in ("caption", "legend", "summary"):
            heading = heading or 7
        elif re.fullmatch(r"h[1-6]", tag):
            heading = int(tag[1])
        list_depth = outer.list_depth + (tag == "li")
        # Whether a list's items hold paragraphs is an accident of spacing.
        is_padding = name == "p" and outer.node.tag in ("li", "td", "dd")
        parent = outer.shape.rpartition(">")[2]
        shape = outer.shape if is_padding else f"{parent}>{name}{list_depth * (tag == 'li') or ''}"
        return outer._replace(
            node=node,
            shape=f"quoted {shape}" if outer.is_quoted and not is_padding else shape,
            depth=outer.depth + 1,
            heading=heading,
            list_depth=list_depth,
            within=node.mem_id if tag in ("ul", "ol", "dl", "table") else outer.within,
            is_quoted=outer.is_quoted or tag == "blockquote",
            keeps_breaks=outer.keeps_breaks or tag == "pre",
            cell=cell,
        )

    def cell(self, node: LexborNode, attributes: Attributes) -> Cell:
        across, down = (_count(attributes.get(name)) for name in ("colspan", "rowspan"))
        while self.column in self.taken.get(self.row, ()):
            self.column += 1
        column, self.column = self.column, self.column + across
        for row in range(self.row + 1, self.row + down):
            self.taken[row].update(range(column, self.column))
        table = node
        while table.tag != "table" and table.parent:
            table = table.parent
        return Cell(table.mem_id, self.row, column, down, across > 1)


def _count(value: str | None) -> int:
    return min(int(value), 100) if re.fullmatch(r"[1-9]\d{0,3}", value or "") and value else 1
