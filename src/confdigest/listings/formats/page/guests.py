"""Finds the entries that read like papers, but are guests' talks, tutorials and the like."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from confdigest.listings.formats.page.entries import Entry
from confdigest.listings.formats.page.headings import Heading, calls_papers, why_passed_over
from confdigest.listings.formats.page.lines import Line
from confdigest.listings.formats.page.tables import Tables
from confdigest.listings.formats.page.words import heads_contents, heads_one_talk, names_guest

_BY_ONE_AUTHOR = re.compile(r"(?i)doctoral|ph\.?d|student|thes[ie]s|dissertation|young|junior")
_OF_PANEL = re.compile(r"(?i)(moderators?|panell?ists?) ?:")
_FEWEST_TALKS = 4  # fewer papers may have one author each by chance


def guests_among(
    entries: list[Entry], above: list[tuple[Heading, ...]], lines: Sequence[Line], tables: Tables
) -> dict[int, str]:
    """Returns, by a title's line, the heading or the label that makes it no paper."""
    found = dict(_under_headings(entries, above))
    for entry in entries:
        labels = (line.whole for line in tables.row_of(lines[entry.cut.line]))
        if (label := next(filter(names_guest, labels), "")) and not entry.is_team:
            found[entry.cut.line] = label
        between = (lines[index].whole for index in range(min(entry.lines), max(entry.lines)))
        if panel := next(filter(None, map(_OF_PANEL.match, between)), None):
            found[entry.cut.line] = panel[1]
    return found


def _under_headings(
    entries: list[Entry], above: list[tuple[Heading, ...]]
) -> Iterator[tuple[int, str]]:
    mostly_linked = 5 * sum(entry.has_paper_link for entry in entries) > 4 * len(entries)
    teams = sum(entry.is_team for entry in entries[:300])
    for _, grouped in groupby(entries, lambda entry: [id(h.line) for h in above[entry.cut.line]]):
        its = list(grouped)
        headings = above[its[0].cut.line]
        if heading := why_passed_over(headings):
            if heads_contents(heading.text):  # which a volume's papers may well be called
                its = [entry for entry in its if not (entry.authors or entry.has_paper_link)]
            elif heads_one_talk(heading.text):  # and the papers go on after it
                is_named = heading.text.partition(":")[2].count(" ") > 5
                is_panel = "panel" in heading.text.lower()
                its = its[:1] if not is_named and (is_panel or not its[0].is_team) else []
            yield from ((entry.cut.line, heading.text) for entry in its)
        elif headings and not calls_papers(headings[-1:]) and _are_talks(its):
            others = min(len(entries), 300) - len(its)
            stand_out = len(its) >= _FEWEST_TALKS and 3 * teams > 2 * others > 0
            if (mostly_linked or stand_out) and not _BY_ONE_AUTHOR.search(headings[-1].text):
                yield from ((entry.cut.line, headings[-1].text) for entry in its)


def _are_talks(entries: list[Entry]) -> bool:
    """Says whether these are lone speakers, with no paper to link to."""
    return len(entries) > 1 and all(e.authors and not (e.is_linked or e.is_team) for e in entries)
