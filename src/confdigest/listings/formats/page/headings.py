"""What the headings above a paper say of it: its area, track, decision, session or time."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from confdigest.listings.columns import SECTION
from confdigest.listings.formats.page.furniture import OTHER, TIME, is_plainly_time
from confdigest.listings.formats.page.lines import Line
from confdigest.listings.formats.page.words import (
    LEGEND,
    SAYS_PAPERS,
    SESSION,
    heads_others,
    names_occasion,
)
from confdigest.listings.settings import FileSettings
from confdigest.listings.signs import (
    is_refusal_label,
    name_suggests_refusal,
    outcome_in,
    plain_outcome_in,
)
from confdigest.listings.status import parse_status, status_key
from confdigest.model.states import REFUSED, Outcome
from confdigest.text.spotting import SURE, as_people, has_date

_NUMBERING = re.compile(
    r"^[^\w\[(【]*(?:(?:\d+\.)+(?:\d+ | ?(?=[^\d ])))?| ?\(\d+(?: papers)?\)$|[ :¶#]+$"
)
_PARTS = re.compile(r" [-–—|] |: | ?[\[(](?=[^][()]*[\])]$)")
_WEEKDAY = re.compile(r"(?i)\b(?:mon|tues|wednes|thurs|fri|satur|sun)day\b|\bday \d")
_NO_SUBJECT = re.compile(
    r"(?i)(?<!\d)20\d\d(?!\d)|\b(?:accepted|awesome|reading list|paper list|round|cycle|deadline"
    r"|posters?|orals?|spotlights?|programme|schedule|proceedings|submissions?|workshop|overview|sessions)\b"
    r"|^(?:all |the |list of )?(?:papers?|publications|program|main|general information|\w)$"
)
_KIND = (
    r"(?:regular|full|long|short|tool|research|technical|experience|vision|idea|demo|poster|invited"
    r"|journal(?:.first)?|industr(?:y|ial)|student|(?:non.?)?archival|(?:presentation|talk).only"
    r"|works?.in.progress|late.breaking|doctoral consortium|(?:student|doctoral) symposium)"
)
_TRACK = re.compile(
    rf"(?i)(.{{3,60}}?)(?: special)? track(?: papers)?"
    rf"|({_KIND}(?:\W+(?:and )?{_KIND})* papers|(?=\w+\W){_KIND})"
)
_LONGEST = 150
_NO_TALKS = re.compile(r"(?i)\b(?:break|lunch|keynote|registration|opening)\b")
# The ranks of lines that serve as headings without being marked as such, below h6 and captions.
_DAY, _NAMED, _BOLD, _BULLET = 8, 9, 10, 20


class Heading(NamedTuple):
    rank: int
    text: str
    line: Line
    tie: int  # to what it heads
    is_open: bool = True  # the block that it heads has not ended

    @property
    def is_informal(self) -> bool:
        return self.rank > _DAY


def headings_above(lines: Sequence[Line], owned: set[int]) -> Iterator[tuple[Heading, ...]]:
    """Yields the headings in force at each line. `owned` has the lines that belong to papers."""
    above: tuple[Heading, ...] = ()
    for index, line in enumerate(lines):
        if any(heading.is_open and line.tie < heading.tie - 1 for heading in above):
            above = tuple(h._replace(is_open=h.is_open and line.tie >= h.tie - 1) for h in above)
        while above and above[-1].rank - _BULLET >= max(1, line.place.list_depth):
            above = above[:-1]  # a bullet heads only the bullets under it
        if index and line.place.tab != lines[index - 1].place.tab:
            # A tab's label is over all that is in its panel, and nothing in it is over the next.
            above = tuple(h for h in above if h.rank and not h.line.place.tab)
            if line.place.tab:
                above = (Heading(0, line.place.tab, line, 0), *above)
        following = lines[min(index + 1, len(lines) - 1)]
        if index not in owned and (rank := _rank(line, following)):
            heading = Heading(
                rank, _NUMBERING.sub("", line.whole), line, following.tie * (rank < _DAY)
            )
            above = (*(outer for outer in above if outer.rank < rank), heading)
        yield above


def _rank(line: Line, following: Line) -> int:
    """Returns the level of a heading, or of a line that serves as one; else 0."""
    text, place = line.whole, line.place
    if len(text) > _LONGEST or line.links or (line.label and (line.text or line.label != OTHER)):
        return 0
    if place.heading:
        return place.heading
    is_link_within = all(href.startswith("#") for href in line.hrefs)
    if is_link_within or LEGEND.match(text):  # a tab's label, or an entry of the contents
        return 0
    if as_people(text) == SURE or (line.time and not line.text and not line.statuses):
        return 0
    if place.list_depth and following.place.list_depth > place.list_depth:
        return _BULLET + place.list_depth
    if len(text) < 50 and (has_date(text) or _WEEKDAY.search(text)) and not text.endswith("."):
        return _DAY
    is_status = is_refusal_label(text) or _calls_refused(text) or (line.statuses and not line.text)
    is_programme = line.text and not place.list_depth and names_occasion(line.text.chars)
    if is_status or is_programme or heads_others(text):
        return _NAMED
    is_across = place.node.tag == "th" or (place.cell and place.cell.is_wide)
    is_classed_so = re.search(r"(?:title|heading)[^>]*$", place.shape)
    is_sentence = text.endswith((".", "!")) or "a" in line.text.looks()
    return _BOLD * bool(
        line.text and (is_across or is_classed_so or line.text.is_all("b")) and not is_sentence
    )


def times_above(
    lines: Sequence[Line], owned: set[int], above: list[tuple[Heading, ...]]
) -> dict[int, str]:
    """Returns, for the lines of papers, the time that was last given above them."""
    found, time, is_used = {}, "", False
    for index, line in enumerate(lines):
        if index in owned:
            found[index], is_used = time, True
            continue
        is_heading = bool(above[index]) and above[index][-1].line is line
        given = TIME.search(line.whole) if is_heading else None
        if line.time or given:
            time, is_used = given[0] if given else line.time, False
        elif is_heading and is_used:
            time = ""
        if _NO_TALKS.search(line.whole[:60]):
            time = ""
    return found


def calls_papers(headings: Sequence[Heading]) -> bool:
    return any(SAYS_PAPERS.search(heading.text) for heading in headings)


def why_passed_over(above: Sequence[Heading]) -> Heading | None:
    """Returns the heading, if any, which says that what is under it is no paper."""
    for heading in reversed(above):
        if heading.is_open and heads_others(heading.text.removeprefix(heading.line.time)):
            return heading
        if (
            not heading.is_informal
            or SAYS_PAPERS.search(heading.text)
            or SESSION.search(heading.text)
        ):
            break
    return None


def said_by(above: Sequence[Heading], settings: FileSettings) -> dict[str, str]:
    """Returns the cells that the headings give to a paper. The nearest has the last word."""
    cells: dict[str, str] = {}
    levels: list[str] = []
    rules = {status_key(text): rule for text, rule in settings.statuses.items()}
    for heading in above:
        rule = rules.get(status_key(heading.text))
        if rule and rule.status in ("rejected", "withdrawn", "undecided"):
            return {SECTION: heading.text}
        if rule:
            levels = [heading.text]
        elif refusal := _refusal(heading.text):
            # As typed where that is understood, so that listings.yml can name it.
            return {SECTION: heading.text if outcome_in(heading.text) else str(refusal)}
        elif heading.rank and heading.line.award and not heading.line.text:
            cells["award"] = re.sub(r"(?i)(?<=paper|award)s\b", "", heading.line.award)
        else:
            cells |= _meaning(heading.text, levels)
    if levels:
        is_mapped = status_key(levels[0]) in rules
        cells[SECTION] = levels[0] if is_mapped else ", ".join(dict.fromkeys(levels))
    return cells


def _refusal(text: str) -> Outcome | None:
    outcome = parse_status(text).outcome
    is_subject = len(text.split()) > 3 or re.search(
        r"(?i)rejection|cancell?ation|active|\btb[ad]", text
    )
    is_said = _calls_refused(text) or not is_subject or plain_outcome_in(text)
    return outcome if is_said and outcome in (*REFUSED, Outcome.UNDECIDED) else None


def _calls_refused(text: str) -> bool:
    """Says whether a text is such as "The following papers were withdrawn:"."""
    is_about_papers = re.search(r"(?i)\b(?:papers|submissions|posters|talks|following)\b|:$", text)
    return bool(is_about_papers and name_suggests_refusal(text) and not text.endswith("."))


def _meaning(text: str, levels: list[str]) -> dict[str, str]:
    """Returns one heading's cells. Adds what it says of the decision or the track to `levels`."""
    cells: dict[str, str] = {}
    if (time := TIME.search(text)) and is_plainly_time(time[0]):
        text = re.sub(r"[\[(] *[\])]", "", text.replace(time[0], "")).strip(" ,:|–—-")
    if SESSION.search(text):
        cells["session"] = text
        level = re.match(r"(?i)oral|poster|spotlight", text)
        levels += [level[0]] if level else []
        return cells | {"area": ""}
    if has_date(text) or _WEEKDAY.search(text):
        return {"date": text} if has_date(text) and len(text) < 50 else {}
    subject = text
    for part in (part.strip("])") for part in _PARTS.split(text)):
        status = parse_status(part)
        is_kind = re.search(r"(?i)\b(?:papers|abstracts|posts|track|findings|demo\w*s)\b", part)
        if status.outcome == Outcome.ACCEPTED and (status.decision or is_kind):
            is_subject = part == text and status.track == "Position papers"
            if is_subject:
                continue
            levels += [part] if status.decision or status.track else []
        elif track := _TRACK.fullmatch(part):
            cells["track"] = track[1] or track[2]
        else:
            continue
        subject = re.sub(rf"[\[(]?{re.escape(part)}[\])]?", "", subject).strip(" :|–—-")
    if subject and not (
        _NO_SUBJECT.search(subject) or names_occasion(subject) or heads_others(subject)
    ):
        cells["area"] = subject
    return cells
