"""Takes from each line what is neither title nor authors: links, badges, numbers, times, labels."""

import re

from confdigest.listings.formats.page.lines import Line, Text
from confdigest.listings.formats.page.links import take_links
from confdigest.listings.formats.page.words import names_guest
from confdigest.listings.signs import plain_outcome_in, title_mark
from confdigest.listings.status import parse_status
from confdigest.model.states import Outcome
from confdigest.text.spotting import is_prose

SEPARATORS = " ,;:|/·•–—-，：、"
OTHER = "other"  # the label of a line that says something we have no field for

_LABELS = {
    "title": r"(?:paper )?title|题目|标题",
    "authors": r"(?:paper )?authors?|authors? ?\([^()]*\)|by|作者",
    "abstract": r"abstract|summary|摘要",
    "tldr": r"tl;?dr",
    "keywords": r"key ?words?",
    "affiliations": r"affiliations?|affiliation\(s\)|institutions?",
    "status": r"status|decision",
    "area": r"(?:primary |subject )?area",
    "room": r"room|location",
    OTHER: r"conference|venue|date|time|year|published|(?:session )?(?:co-?)?chairs?|moderators?"
    r"|presenters?|presented by|organi[sz]ers?|panell?ists?|(?:paper |submission )?id|notes?|bio"
    r"|doi|pages|comments?|contact|e-?mail",
}
_LABEL = re.compile(
    "(?i)\\(?(?:"
    + "|".join(f"(?P<{field}>{words})" for field, words in _LABELS.items())
    + r")(?: ?[:：] ?|\.? ?$)"
)
_CLOCK = r"\d\d?(?:[:.h][0-5]\d(?: ?[ap]\.?m\b\.?)?| ?[ap]\.?m\b\.?)"
TIME = re.compile(
    rf"(?i)(?<![\w.:])(?:{_CLOCK}|\d\d?(?= ?[-–—] ?{_CLOCK}))(?: ?(?:[-–—~]+|to) ?{_CLOCK})?"
    r"(?: \(?(?-i:[A-Z]{1,3}T|UTC)\b(?:[+-]\d+)?\)?)?(?![\w.-]\w)"
)
_LEADING_TIME = re.compile(rf"[\[(]?({TIME.pattern.removeprefix('(?i)')})[\])]?(?: |$|:|, )", re.I)
_NUMBER = re.compile(
    r"(?i:paper |poster |id ?)?(?:[\[(]#?[A-Z]{0,3}-?\d{1,5}[a-z]?[\])]|#\d{1,5}\b"
    r"|\[[a-z]{1,3}\d*\]"
    r"|\d{1,5}(?:\.\d{1,2})?(?:[.):](?= |$)|\.(?=[A-Z])|、| [-–—|](?= )|$))"
)
_PAGES = re.compile(r"(?<=[.?!]) \d[\d:]*[-–]\d[\d:]*$")
_BRACKETED = re.compile(r"\(([^()]{2,60})\)|\[([^][]{2,60})\]|【([^【】]{2,60})】")
_VENUE = re.compile(r"(?:[A-Z]{2,}[A-Za-z]*|NeurIPS|arXiv)[ -]?(?:['’]|20)\d\d\b")
_AWARD = re.compile(
    r"(?i)\W*(?:[\w-]+ ){0,2}(?:(?:best|outstanding|distinguished)(?: [\w-]+){0,2} "
    r"(?:paper|poster|artifact|demo)s?(?: awards?)?|paper awards?|honou?rable mentions?)"
    r"(?:\W+(?:winners?|nominees?|candidates?|finalists?|runners?.up|honou?rable mentions?))?\W*"
)
_LEADING_AWARD = re.compile(rf"{_AWARD.pattern}(?<=[:\-–—!] )")
_TRAILING = re.compile(r" [-–—|] [^-–—|]{4,50}$")
_ASIDE = re.compile(
    r"(?i)(?:paper )?(?:id|#)\W*\d+|\d+ ?min\w*|remote|online|virtual|in.person|(?:non.?)?archival"
)
_TAG_LOOK = re.compile(r"^button$|(?<![a-z])(?:badge|tag|label|pill|chip)(?![a-z])")
_LONGEST_BADGE = 70
# Spares most lines the closer look.
_MAY_BE_BADGE = re.compile(
    r"oral|poster|spotl|highl|talk|paper|award|mention|accept|track|demo|abstract|finding|industry"
    r"|long|short|journal|regular|\d|remote|online|virtual|person|archival"
)
_LEFTOVERS = re.compile(r"[\[(][\s,;|/]*[\])]|:(?<!\w:)[a-z_]{3,30}:(?!\w)| (?= )")
_PICTURES = "\u2190-\u21ff\u25a0-\u27bf\U0001f300-\U0001faff\ufe0f¶"
_LEFT_EDGE = re.compile(f"[>{re.escape(SEPARATORS)}{_PICTURES}]*")
_RIGHT_EDGE = re.compile(f"[ |/·•–—{_PICTURES}-]*")


def strip_furniture(line: Line, base_url: str) -> None:
    """Moves the furniture from the line's text to its other fields."""
    text = line.text
    line.whole, line.hrefs = text.chars, text.hrefs()
    line.links, line.statuses = {}, []
    text = text.without(take_links(text, line, base_url))
    text = _tidied(text.without(_take_badges(text, line)))
    time = _LEADING_TIME.match(text.chars)
    if time and (is_plainly_time(time[1]) or time.end() == len(text.chars)):
        line.time, text = time[1], _tidied(text[time.end() :])
    if number := _NUMBER.match(text.chars):
        text = _tidied(text[number.end() :])
    if pages := _PAGES.search(text.chars[-20:]):
        text = text[: -len(pages[0])]
    if label := _LABEL.match(text.chars):
        line.label, text = label.lastgroup or "", _tidied(text[label.end() :])
    elif re.fullmatch(r"Room [\w.-]+", text.chars):
        line.label = "room"
    line.text = text if any(map(str.isalpha, text.chars)) else text[:0]


def is_plainly_time(clock: str) -> bool:
    """Says whether what fits `TIME` can be nothing else, unlike the start of "3.25 Bits"."""
    return bool(re.search(r"(?i)[-–—:]|[ap]\.?m", clock))


def _tidied(text: Text) -> Text:
    for _ in range(3):  # "[[pdf]] [[code]]" leaves brackets within brackets
        if not (spans := [found.span() for found in _LEFTOVERS.finditer(text.chars)]):
            break
        text = text.without(spans)
    return text[_without_edges(text.chars)]


def _without_edges(chars: str) -> slice:
    left, right = _LEFT_EDGE.match(chars), _RIGHT_EDGE.match(chars[::-1])
    return slice(left.end() if left else 0, len(chars) - (right.end() if right else 0))


def _take_badges(text: Text, line: Line) -> list[tuple[int, int]]:
    """Notes the levels, awards and withdrawals that brackets or markup set off."""
    chars = text.chars
    if is_prose(chars):
        return []
    spans = {(0, len(chars)), *(found.span() for found in _BRACKETED.finditer(chars))}
    spans |= {
        found.span() for found in (_LEADING_AWARD.match(chars), _TRAILING.search(chars)) if found
    }
    tags = []
    for start, end, run in text.spans():
        words = chars[start:end].strip()
        is_remark = run.looks and start and end == len(chars) and re.fullmatch(r"\[.*\]", words)
        own_looks = run.looks - text.runs[0 if start else -1].looks
        is_tag = any(map(_TAG_LOOK.search, own_looks))
        if own_looks and (is_tag or not start) and names_guest(words):
            line.label = OTHER
        if is_remark or (is_tag and words.count(" ") < 4):
            tags.append((start, end))
        # One word of a title may be stressed, but then the title goes on around it.
        is_apart = not re.search(r"[a-z] ?$", chars[:start][-2:]) and not re.match(
            r":? ?[a-z]|:", chars[end : end + 2]
        )
        if run.looks - {"i", "b", "span"} or (
            run.looks and is_apart and (not start or end == len(chars))
        ):
            spans.add((start, end))
    short = (span for span in sorted(spans) if 1 < span[1] - span[0] < _LONGEST_BADGE)
    return [span for span in short if _is_badge(chars[slice(*span)], line)] + tags


def _is_badge(text: str, line: Line) -> bool:
    words = text.strip(" ()[]【】*!:.")
    words = words[_without_edges(words)]
    if not (_MAY_BE_BADGE.search(words.lower()) or plain_outcome_in(words)):
        return False
    is_bracketed = _BRACKETED.fullmatch(text.strip())
    if _AWARD.fullmatch(words):
        line.award = words
    elif refusal := plain_outcome_in(re.split("[,:;–—]| - ", words)[0]):
        mark = title_mark(f"Title ({words})")
        is_mark = (mark and mark.bare_title == "Title") or " " not in words
        if not (is_bracketed or is_mark):
            return False  # "Withdrawn papers" is a heading
        line.statuses.append(refusal)
    elif _is_level(words) and not (
        text.startswith(" ") and text[1] in "-–—" and "bstract" in words
    ):
        line.statuses.append(words)
    else:
        return bool(_VENUE.fullmatch(words) or (is_bracketed and _ASIDE.fullmatch(words)))
    return True


def _is_level(words: str) -> bool:
    if words.count(" ") > 3:
        return False
    status = parse_status(words)
    is_named = (
        status.decision or status.track or re.fullmatch(r"(?i)accept(?:ed)?|\w+ paper", words)
    )
    return status.outcome == Outcome.ACCEPTED and bool(is_named)
