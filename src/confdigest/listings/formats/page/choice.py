"""Decides which entries are the page's papers.

The best layout reads its lines, the doubtful ones too. Others add only what is beyond doubt.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from confdigest.listings.formats.page.cuts import WHOLE
from confdigest.listings.formats.page.entries import Entry
from confdigest.listings.formats.page.layouts import Layout, Survey
from confdigest.listings.formats.page.lines import Line
from confdigest.text.spotting import LIKELY, POSSIBLE, SURE

_CLOSE = 0.98
_TRIED = 5


class Choice(NamedTuple):
    layout: Layout
    entries: list[Entry]  # in the order of the page
    doubtful: Sequence[Entry] = ()  # set like titles, but with nothing else of a paper
    rivals: Sequence[Layout] = ()  # as good, by giving the same authors to other titles


def choices(survey: Survey) -> Iterator[Choice]:
    """Yields the best few readings of different lines. The very best may be of a committee."""
    tried: set[int] = set()
    count = 0
    for layout in survey.layouts:
        own = {entry.cut.line for entry in layout.entries}
        if count < _TRIED and len(own) > 2 * len(own & tried):
            tried, count = tried | own, count + 1
            close = [layout, *(other for other in survey.layouts if _is_rival(other, layout))]
            readings = [_choose(survey.in_full(it), survey) for it in close[:3]]
            best, *others = sorted(readings, key=_merit, reverse=True)
            # Read the wrong way round, a list loses one paper at its end, however long it is.
            rivals = [
                other.layout
                for other in others
                if other.layout.side == best.layout.side or _paired(other) == _paired(best)
                if _pairs_otherwise(other.layout, best.layout)
            ]
            yield best._replace(rivals=rivals)


def _merit(choice: Choice) -> float:
    return choice.layout.score + _paired(choice) / 2


def _paired(choice: Choice) -> int:
    return sum(bool(entry.authors) for entry in choice.entries if entry.as_title > POSSIBLE)


def _is_rival(other: Layout, best: Layout) -> bool:
    return _CLOSE * best.score <= other.score <= best.score and _pairs_otherwise(other, best)


def _pairs_otherwise(other: Layout, best: Layout) -> bool:
    titles = {entry.author_lines[0]: entry.cut.line for entry in best.entries if entry.author_lines}
    differing = sum(
        titles.get(entry.author_lines[0], entry.cut.line) != entry.cut.line
        for entry in other.entries
        if entry.author_lines
    )
    return 2 * differing > len(titles)


class _Norm:
    """What most of the best layout's papers have."""

    def __init__(self, layout: Layout, lines: Sequence[Line]) -> None:
        titled = layout.titled
        self.is_strict = 10 * len(titled) > 9 * len(layout.entries)  # its shape is for titles only
        self.lines = lines
        self.headings = {line.text.chars for line in lines if line.place.heading}
        self.has_authors = 2 * sum(bool(entry.authors) for entry in titled) > len(titled)
        self.has_links = 2 * sum(entry.is_linked for entry in titled) > len(titled)
        whole = (entry for entry in titled if self.is_met_by(entry))
        self.lists = {lines[entry.cut.line].place.within for entry in whole} - {0}
        is_timed = any(line.time for line in lines if line.place.within in self.lists)
        self.is_plain_table = not is_timed and any(_has_columns(e, lines) for e in titled[:3])

    def is_met_by(self, entry: Entry) -> bool:
        return bool(entry.authors) if self.has_authors else entry.is_linked or not self.has_links

    def admits(self, entry: Entry) -> bool:
        """Says whether an entry of the best layout has enough of what the others have."""
        line, is_title = self.lines[entry.cut.line], entry.as_title > POSSIBLE
        if entry.authors:
            may_be_title = entry.as_title > 0.05 or entry.has_paper_link
            return is_title or (may_be_title and (entry.as_people >= LIKELY or self.is_strict))
        if entry.cut.title.chars in self.headings and not line.place.heading:
            return entry.has_paper_link  # else it is the list of contents
        if entry.has_paper_link or (entry.is_linked and not self.has_authors):
            return is_title or not (line.place.heading or entry.cut.before)
        # A bare title must stand in the same list as the others do.
        is_item = (line.place.within in self.lists and not line.position) or line.label == "title"
        if not (self.has_authors or self.has_links):
            return is_title or (is_item and entry.as_title > 0.1)
        below = self.lines[entry.cut.line + 1 : entry.cut.line + 2]
        is_parent = any(other.place.list_depth > line.place.list_depth for other in below)
        is_remark = line.text.chars.endswith((".", "!")) or line.place.heading
        # In a programme's table, a row with no authors is more likely a break.
        cell = line.place.cell
        is_across = cell and (cell.is_wide or not (line.label or self.is_plain_table))
        return is_title and is_item and not (is_remark or is_across or is_parent)

    def is_sure_of(self, entry: Entry) -> bool:
        is_backed = entry.as_people == SURE if self.has_authors else entry.has_paper_link
        return is_backed and entry.as_title >= LIKELY


def _has_columns(entry: Entry, lines: Sequence[Line]) -> bool:
    """Says whether the title and the authors have cells of their own in one row."""
    cells = {lines[index].place.cell for index in entry.lines}
    return len(cells) > 1 and len({cell and cell.row for cell in cells}) == 1


def _choose(best: Layout, survey: Survey) -> Choice:
    lines, norm = survey.lines, _Norm(best, survey.lines)
    papers = {entry.cut.line: entry for entry in best.entries if norm.admits(entry)}
    shapes = {lines[index].place.shape for index in papers}
    deepest = max((lines[min(entry.lines)].tie for entry in papers.values()), default=0)

    def is_among(layout: Layout, entry: Entry) -> bool:
        """Says whether it may be a paper of the list that was typed a little differently."""
        first = lines[min(entry.lines)]
        is_alike = lines[entry.cut.line].place.shape in shapes
        if not norm.has_authors:
            return layout.side == best.side and bool(is_alike or first.place.list_depth)
        is_marked_alike = layout.method == best.method != WHOLE and not best.method.needs_authors
        return layout.side == best.side and is_alike and (first.tie <= deepest or is_marked_alike)

    # A title that lacks the others' authors may have them, once its line is cut in another way.
    taken = {i for e in papers.values() if e.authors or not norm.has_authors for i in e.lines}
    free = sorted(index for its in survey.by_shape.values() for index in its if index not in taken)
    rest = Survey(lines, free, survey.sides, frozenset(taken))
    for layout in rest.layouts:
        left = [entry for entry in layout.entries if not entry.lines & taken]
        sure = sum(map(norm.is_sure_of, left))
        if (sure > 2 and 2 * sure > len(left)) or (left and is_among(layout, left[0])):
            for entry in rest.in_full(layout).entries:
                is_fair = min(entry.as_title, entry.as_people) >= LIKELY
                is_paper = norm.is_sure_of(entry) or (is_fair and norm.has_authors)
                if is_paper and not entry.lines & taken:
                    for index in entry.author_lines:
                        papers.pop(index, None)
                    papers[entry.cut.line] = entry
                    taken |= entry.lines
    taken |= papers.keys()
    between = range(min(taken, default=0), max(taken, default=0))
    lists = {lines[index].place.within for index in papers} - {0}
    doubtful = [
        entry
        for entry in best.entries
        if entry.as_title == SURE and not entry.lines & taken
        if entry.cut.line in between or lines[entry.cut.line].place.within in lists
    ]
    return Choice(best, [papers[index] for index in sorted(papers)], doubtful)
