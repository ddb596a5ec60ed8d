"""Takes from titles what a page puts round many of them: "12", "P-3", "184L" or "(WiP)".

One title may open with "3D" or end in "(FERN)", so it takes a run of them to show what these are.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from confdigest.listings.formats.page.entries import Entry
from confdigest.listings.formats.page.furniture import SEPARATORS
from confdigest.listings.formats.page.lines import Text
from confdigest.listings.signs import outcome_in, title_mark

_CODE = re.compile(
    r"[\[(#]?(?:[A-Za-z]{1,6}[-_.# ]?){0,2}\d{1,5}(?:[-_.]?[A-Za-z\d]{1,3}){0,3}[\])]?"
)
_LABEL = r"[(\[]([^()[\]]{1,40})[)\]]"
_OPENING_LABEL, _CLOSING_LABEL = re.compile(rf"{_LABEL}:? (?=\w)"), re.compile(rf" ?{_LABEL}$")
_FEWEST, _SHARE = 3, 0.7
_SHORTEST_RUN = 8  # in a sorted list, "2D", "3D" and "4D" stand together


def with_bare_titles(entries: Sequence[Entry]) -> list[Entry]:
    bare = _without_codes(entries)
    openings = _repeated([_opening_label(entry.cut.title.chars) for entry in bare])
    endings = _repeated([_closing_label(entry.cut.title.chars) for entry in bare])
    return [
        _retitled(entry, entry.cut.title[len(opening) : -len(ending) or None])
        if opening or ending
        else entry
        for entry, opening, ending in zip(bare, openings, endings, strict=True)
    ]


def _repeated(labels: list[str]) -> list[str]:
    """Blanks the labels that few titles have, unless most titles have one of some kind."""
    uses = Counter(label.lower() for label in labels)
    is_habit = 2 * sum(n for label, n in uses.items() if label and n >= _FEWEST) > len(labels)
    return [label if is_habit or uses[label.lower()] >= _FEWEST else "" for label in labels]


def _opening_label(title: str) -> str:
    found = _OPENING_LABEL.match(title)
    return found[0] if found and not _may_refuse(found[1], title) else ""


def _may_refuse(label: str, title: str) -> bool:
    """Says whether a label may keep the paper off the site, so that later checks must see it."""
    return bool(outcome_in(label) or title_mark(title))


def _closing_label(title: str) -> str:
    """Returns the words in brackets at its end, unless they abbreviate those before them."""
    if not (found := _CLOSING_LABEL.search(title)) or _may_refuse(found[1], title):
        return ""
    capitals = re.findall("[A-Z]", found[1])
    words = re.findall(r"\w+", title[: found.start()])[-len(capitals) - 2 :]
    initials = iter(word[0].upper() for word in words)
    is_abbreviation = len(capitals) > 1 and all(letter in initials for letter in capitals)
    return "" if is_abbreviation else found[0]


def _without_codes(entries: Sequence[Entry]) -> list[Entry]:
    """Drops a form of code that opens most titles of a run."""
    codes = [_opening_code(entry.cut.title) for entry in entries]
    places = defaultdict(list)
    for place, code in enumerate(codes):
        if code:
            places[_form(code)].append(place)
    coded = {place for its in places.values() if _are_codes(its, codes) for place in its}
    return [_cut_off(e, codes[place]) if place in coded else e for place, e in enumerate(entries)]


def _are_codes(places: list[int], codes: list[str]) -> bool:
    """Says whether the openings at these places differ, and fill much of the list or a long run."""
    distinct = len({codes[place] for place in places})
    is_run = distinct >= _SHORTEST_RUN and len(places) >= _SHARE * (places[-1] - places[0] + 1)
    return distinct >= max(_FEWEST, len(places) / 2) and (is_run or 3 * len(places) >= len(codes))


def _opening_code(title: Text) -> str:
    """Returns what may be a code, if the markup, a space or a sign ends it."""
    first_run = title.chars[: next(title.spans())[1]].strip()
    for text in (first_run, re.split(r"(?<=[^a-z]) |:", title.chars, maxsplit=1)[0]):
        if _CODE.fullmatch(text.rstrip(".")) and len(text) + 3 < len(title.chars):
            return text
    return ""


def _form(code: str) -> str:
    """Returns one form for "P-3" and "O-12", and another for "184L"."""
    return re.sub(r"\d+", "0", re.sub(r"[A-Za-z]+", "A", code))


def _cut_off(entry: Entry, code: str) -> Entry:
    rest = entry.cut.title[len(code) :]
    start = len(rest.chars) - len(rest.chars.lstrip(SEPARATORS + ".)"))
    return _retitled(entry, rest[start:])


def _retitled(entry: Entry, title: Text) -> Entry:
    return entry._replace(cut=entry.cut._replace(title=title))
