"""Gives a would-be title its authors and links, from its own line or from those around it."""

import re
from collections.abc import Iterator, Sequence, Set
from itertools import islice, takewhile
from typing import NamedTuple

from confdigest.listings.formats.page.bylines import with_brackets
from confdigest.listings.formats.page.cuts import WHOLE, Cut, beside
from confdigest.listings.formats.page.lines import Line, Text, tie_between
from confdigest.listings.formats.page.words import (
    heads_others,
    is_event,
    names_occasion,
    names_venue,
)
from confdigest.text import spotting
from confdigest.text.names import masked
from confdigest.text.spotting import LIKELY, POSSIBLE, SURE, UNLIKE_NAME

AFTER, BEFORE = 1, -1  # where the authors stand, seen from the title

_REACH = 8  # lines between a title and its authors or links
_MOST_AUTHOR_LINES = 500
_TO_PAPER = re.compile(r"\.pdf\b|arxiv\.org|openreview\.net/(?:forum|pdf)|doi\.org|[/_]paper")


class Entry(NamedTuple):
    """A would-be paper."""

    cut: Cut
    as_title: float
    as_people: float = 0
    author_lines: tuple[int, ...] = ()  # but for the title's own
    authors: tuple[Text, ...] = ()
    is_linked: bool = False
    has_paper_link: bool = False  # to a PDF, arXiv or the like, rather than to any page

    @property
    def lines(self) -> set[int]:
        return {self.cut.line, *self.author_lines}

    @property
    def is_team(self) -> bool:
        return spotting.count_names(", ".join(map(with_brackets, self.authors))) > 1


class Usual(NamedTuple):
    """The line on which most titles of a layout have their authors."""

    shape: str = ""
    tie: int = 0  # to the title


def as_title(cut: Cut, line: Line) -> float:
    """Returns how surely a cut gives a title, going by its words and its markup."""
    title = cut.title
    if _heads_others(line):
        return 0
    if line.label == "title":
        is_cut = cut.method == WHOLE or cut.before or cut.after
        return SURE * bool(is_cut and not is_event(title.chars)) * (1 - 0.3 * _runs_on(cut))
    if not (value := spotting.as_title(title.chars)) or is_event(title.chars):
        return 0
    if names_venue(title.chars):
        return min(value, 0.1)
    if cut.method == WHOLE and (people := _as_people(line)) >= LIKELY:
        value = min(value, 0.05 if people == SURE else 0.35)  # names, and perhaps a venue
    is_contents = all(len(href) > 1 and href[0] == "#" for href in title.hrefs())
    return value * (POSSIBLE if is_contents and not line.place.heading else 1 - 0.3 * _runs_on(cut))


def _heads_others(line: Line) -> bool:
    """Says whether it is a heading such as "General Chairs", whose names are nobody's authors."""
    return bool(line.place.heading) and heads_others(line.whole)


def _runs_on(cut: Cut) -> bool:
    """Says whether a whole line opens with a bold or linked title, and then says something else."""
    if cut.method != WHOLE or len(cut.title.runs) == 1:
        return False
    chars = cut.title.chars
    return any(
        start < 2 and chars.count(" ", 0, end) > 1 and re.match(r"\W* \W*\w", chars[end:])
        for look in "ab"
        for start, end in cut.title.stretches(look)[:1]
    )


def _as_people(line: Line) -> float:
    if line.label or not line.text:
        return SURE if line.label == "authors" and line.text else 0
    if line.as_people is None:
        line.as_people = _as_byline(line.text)
    return line.as_people


def _as_byline(text: Text) -> float:
    """Returns how surely a line is names, rather than an abstract, a date, an event or a venue."""
    if spotting.is_prose(text.chars):
        return 0
    names = with_brackets(beside(text))
    if len(names) < 40 and spotting.has_date(names):
        return 0
    people = spotting.as_people(names)
    return 0 if 0 < people < SURE and names_occasion(names) else people


class Pairing:
    """Looks on one side of each title, never past another title (`stops`) or a `taken` line."""

    def __init__(self, lines: Sequence[Line], side: int, stops: Set[int], taken: Set[int]) -> None:
        self.lines, self.side, self.stops, self.taken = lines, side, stops, taken

    def entry(self, cut: Cut, value: float, usual: Usual) -> Entry | None:
        lines, side = self.lines, self.side
        own, other = (cut.after, cut.before)[::side]
        if other and (side == AFTER or spotting.as_people(other.chars) == SURE):
            value *= 0.5 if len(other.chars) > 12 else 0.9  # words of the title may be cut off
        if own and (people := spotting.as_people(with_brackets(own))):
            indices = list(self.more_people(cut.line, cut.line))
            authors = [own, *(beside(lines[index].text) for index in indices)]
        elif (first := self.next_people(cut.line, usual)) is not None:
            indices = [first, *self.more_people(first, cut.line)]
            authors = [beside(lines[index].text) for index in indices]
            people = max(_as_people(lines[index]) for index in indices)
        else:
            indices, authors, people = [], [], 0
        if value < UNLIKE_NAME and people < SURE and lines[cut.line].shape == usual.shape:
            return None  # where titles and authors are set alike, it is another title's authors
        links = self.links(cut)
        to_paper = any(map(_TO_PAPER.search, links))
        return Entry(cut, value, people, tuple(indices), (*authors[::side],), bool(links), to_paper)

    def neighbours(self, start: int, side: int) -> Iterator[int]:
        """Yields the lines on one side, as far as the next title or a heading above this one."""
        own = self.lines[start].place
        for index in range(start + side, len(self.lines) if side == AFTER else -1, side):
            place = self.lines[index].place
            is_higher = 0 < place.heading < 7 and place.heading <= (own.heading or 2)
            is_higher = is_higher or _heads_others(self.lines[index])
            if index in self.stops or index in self.taken or is_higher or place.item != own.item:
                return
            yield index

    def next_people(self, title: int, usual: Usual) -> int | None:
        """Returns the nearest line of names that belongs with this title rather than another."""
        lines, own_shape = self.lines, self.lines[title].shape
        near = list(islice(self.neighbours(title, self.side), 3 * _REACH))
        for steps, index in enumerate(islice((i for i in near if lines[i].text), _REACH)):
            line, tie, beyond = lines[index], tie_between(title, index, lines), near[-1] + self.side
            is_anothers = (beyond in self.stops or beyond in self.taken) and tie_between(
                index, beyond, lines
            ) > tie
            if is_anothers or (steps and tie < usual.tie - 1):
                break
            people, is_usual = _as_people(line), line.shape == usual.shape
            is_above = line.place.heading or line.place.list_depth < lines[title].place.list_depth
            if is_above and not is_usual and spotting.count_names(line.text.chars) < 2:
                continue  # a heading of two words looks like a name
            if people == SURE:
                return index
            if line.shape == own_shape and not is_usual:
                continue  # it may as well be the next title, and a short one
            if people == LIKELY and (is_usual or not usual.shape or not steps):
                return index
            is_expected = is_usual and not steps and not line.label
            if is_expected and (people or (line.shape != own_shape and _has_a_name(line))):
                return index
        return None

    def more_people(self, first: int, title: int) -> Iterator[int]:
        """Yields the lines on which a list of authors goes on, with affiliations between them."""
        lines = self.lines
        # Lines that are held together as closely as the first of them is to the title.
        closest = tie_between(title, first, lines) if first != title else None
        for index in islice(self.neighbours(first, self.side), _MOST_AUTHOR_LINES):
            line, last = lines[index], lines[index - self.side]
            is_other = line.place.apart != last.place.apart or (
                line.place.heading and not last.place.heading
            )
            if not line.text or line.label or is_other:
                return
            is_open = lines[min(index, index - self.side)].whole.endswith((",", ";", " and", "&"))
            tie = tie_between(index, index - self.side, lines)
            is_together = closest is not None and tie >= closest
            is_alike = line.place.shape == lines[first].place.shape and (is_open or is_together)
            is_next_item = line.shape == last.shape != lines[title].shape
            enough = POSSIBLE if is_open or is_next_item else LIKELY
            enough = SURE if line.shape == lines[title].shape and not is_open else enough
            is_place = is_together and spotting.is_institution(line.text.chars)
            if not (is_place or (is_alike and _as_people(line) >= enough)):
                return
            yield index

    def links(self, cut: Cut) -> list[str]:
        near = (self.lines[index] for index in islice(self.neighbours(cut.line, AFTER), _REACH))
        below = takewhile(lambda line: not line.text or line.label or _as_people(line), near)
        links = [url for line in (self.lines[cut.line], *below) for url in line.links.values()]
        return links + [href for href in cut.title.hrefs() if href.partition("#")[0]]


def _has_a_name(line: Line) -> bool:
    parts = re.split("[,;]", masked(line.text.chars))
    is_name = (spotting.as_people(part.strip(" \0")) >= LIKELY for part in parts)
    return any(is_name) and not is_event(line.text.chars)
