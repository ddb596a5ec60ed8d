"""The ways in which one line could hold a title, and perhaps its authors beside it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from confdigest.listings.formats.page.furniture import SEPARATORS
from confdigest.listings.formats.page.lines import Line, Text
from confdigest.listings.formats.page.words import is_no_paper
from confdigest.text.names import masked
from confdigest.text.spotting import LIKELY, POSSIBLE, SURE, as_people, ends_in_name, is_prose

Span = tuple[int, int]


class Method(NamedTuple):
    """Where in its line a title is: "in", "before" or "after" a look or a sign."""

    relation: str
    mark: str

    @property
    def needs_authors(self) -> bool:
        """Says whether nothing but the names beside the title shows where it ends."""
        return self.relation != "in"


WHOLE, _IN_QUOTES = Method("in", "the line"), Method("in", "quotes")
_BEFORE_BRACKETS = Method("before", "brackets")
_SIGNS = {
    "a stop": re.compile(r"(?<=[.?!]) |。"),
    "a colon": re.compile(r" ?[:：] "),
    "a dash": re.compile(r" (?:-+|[|/]) | ?[–—] ?"),
    "by": re.compile(r",? by "),
    "a comma": re.compile(r"[,;] |(?<=\0)[,;]"),
}
_QUOTED = re.compile(r"(?<!\w)[\"“„«‘'`]+(.{8,400})[\"”“»’'](?!\w)")
# What follows the title or the authors in a citation.
_PUBLISHED_IN = re.compile(
    r"(?:(?<=[^\W\d]{2}|.[)?!])[.,;]|(?<=[?!])|(?<=[.,?][\"”])) "
    r"(?:In:? (?:[A-Z]{2}|Proc|Adv|Int|\d)|In: |Proc(?:\.|eedings)|pp?\. \d|[Pp]ages \d|arXiv"
    r"|[^,.;:()]{0,40}(?:\b(?:19|20)\d\d\b|\d:\d|['’]\d\d\b)(?! [a-z])|\d+ ?[-–] ?\d+\W*$)"
)
_ENDING = re.compile(r"[.,]? \(?(?:19|20)\d\d[a-z]?\)?\.?$|(?:(?<=\w\w)|(?<=[)*]))\.$")
_LEAD = re.compile(r"(?i)[. ]*(?:(?:by|authors?) ?:? )?")
_INITIAL = re.compile(r"(?:^|[ .-])(?:[^\W\d_a-z]|Dr|Prof|Md|St|Mr|Ms)\.$")
_HONORIFIC = re.compile(r"(?:^|(?<=[,;&] )|(?<= and ))(?:(?:Prof|Dr|Mrs?|Ms)(?:\.+ ?| ))+(?=\w)")
_LONGEST_LINE = 5000
_MOST_SIGNS = 60


class Cut(NamedTuple):
    line: int  # its place among the page's lines
    method: Method
    title: Text
    before: Text
    after: Text


def methods_for(line: Line) -> Iterator[Method]:
    chars = line.text.chars
    if not chars or len(chars) > _LONGEST_LINE or line.label not in ("", "title"):
        return
    if is_no_paper(chars):
        return
    yield WHOLE
    looks = sorted(line.text.looks() - {"sup", "sub", "s"})
    yield from (_IN_QUOTES, _BEFORE_BRACKETS, *(Method("in", look) for look in looks))
    hidden = masked(chars)
    signs = (
        [] if is_prose(chars) else [name for name, sign in _SIGNS.items() if sign.search(hidden)]
    )
    yield from (Method(side, mark) for mark in looks + signs for side in ("before", "after"))


def cut_line(index: int, line: Line, method: Method) -> Cut | None:
    text = line.text
    if method == WHOLE:
        return Cut(index, method, text, text[:0], text[:0])
    span = _by_sign(text.chars, method) if method.mark in _SIGNS else _by_form(text, method)
    if not span:
        return None
    start = span[0] + 2 * text.chars.startswith(". ", span[0])
    if not (title := text[start : span[1]].stripped(SEPARATORS)):
        return None
    return Cut(index, method, title, beside(text[: span[0]]), beside(text[span[1] :]))


def beside(text: Text) -> Text:
    """Returns what stands beside a title, without the signs and the venue around the names."""
    if not text:
        return text
    footnotes = [(start, end) for start, end, run in text.spans() if "sup" in run.looks]
    text = text.without(footnotes).stripped(SEPARATORS + "\"“”„«»`'’‘")
    text = text[lead.end() if (lead := _LEAD.match(text.chars)) else 0 :]
    text = text.without([found.span() for found in _HONORIFIC.finditer(text.chars)])
    hidden = masked(text.chars).rstrip(". ")
    if hidden and not hidden.strip("\0") and text.chars[0] in "([":
        text = text[1 : len(hidden) - 1]
    text = text[: _end_of_names(text.chars)].stripped(SEPARATORS)
    return text if any(map(str.isalpha, text.chars)) else text[:0]


def _end_of_names(chars: str) -> int:
    venue = re.search(r"\d|In:|Proc", chars) and _PUBLISHED_IN.search(masked(chars))
    end = venue.start() if venue else len(chars)
    return ending.start() if (ending := _ENDING.search(chars, max(0, end - 12), end)) else end


def _end_of_title(chars: str, start: int) -> int:
    venue = _PUBLISHED_IN.search(chars, start + 10)
    return venue.start() if venue and chars[venue.start()] != "," else len(chars)


def _people(chars: str) -> float:
    return as_people(chars[: _end_of_names(chars)])


def _by_form(text: Text, method: Method) -> Span | None:
    if method == _IN_QUOTES:
        return quoted.span(1) if (quoted := _QUOTED.search(text.chars)) else None
    if method == _BEFORE_BRACKETS:
        hidden = masked(text.chars).rstrip(". ")
        return (0, len(hidden.rstrip("\0"))) if hidden.endswith("\0") else None
    if not (stretches := text.stretches(method.mark)):
        return None
    if method.relation == "in":
        return max(stretches[:2], key=lambda span: span[1] - span[0])
    if method.relation == "before":
        starts = (start for start, _ in stretches[:5])
        return 0, max(starts, key=lambda start: _people(text.chars[start:]))
    end = stretches[-1][1]
    return None if stretches[0][0] else (end, _end_of_title(text.chars, end))


def _by_sign(chars: str, method: Method) -> Span | None:
    signs = [found.span() for found in _SIGNS[method.mark].finditer(masked(chars))][:_MOST_SIGNS]
    if method.relation == "before":
        return _before_authors(chars, signs, LIKELY if method.mark == "by" else SURE)
    start = _after_authors(chars, signs, method.mark == "a comma")
    return (start, _end_of_title(chars, start)) if start else None


def _is_initial(chars: str, end: int) -> bool:
    return bool(_INITIAL.search(chars, max(0, end - 6), end))


def _before_authors(chars: str, signs: list[Span], enough: float) -> Span | None:
    """Returns the text up to the first sign that names follow to the end of the line."""
    best, found = 0.0, None
    for start, end in signs:
        if start < 300 and not _is_initial(chars, start) and (new := _people(chars[end:])) > best:
            best, found = new, (0, start)
            if best >= enough:
                break
    return found


def _after_authors(chars: str, signs: list[Span], also_parts_people: bool) -> int:
    """Returns where the title starts: after the first sign that ends a list of names."""
    best, found = POSSIBLE, 0
    for start, end in signs:
        names = chars[:start]
        may_go_on = also_parts_people or _is_initial(chars, start)
        if not (people := _people(names)) and not _is_initial(chars, start):
            break
        is_end = not also_parts_people or ends_in_name(names)
        if is_end and people >= best and (not may_go_on or _people(chars[end:]) < SURE):
            best, found = people, end
        if not may_go_on:
            break
    return found
