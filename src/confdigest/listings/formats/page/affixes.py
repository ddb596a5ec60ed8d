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
_LABEL = re.compile(r" ?[(\[]([^()[\]]{1,40})[)\]]$")
_FEWEST, _SHARE = 3, 0.7


def with_bare_titles(entries: Sequence[Entry]) -> list[Entry]:
    return _without_labels(_without_codes(entries))


def _without_labels(entries: list[Entry]) -> list[Entry]:
    """Drops the words in brackets that end several titles."""
    labels = [_closing_label(entry.cut.title.chars) for entry in entries]
    uses = Counter(label.lower() for label in labels)
    return [
        _retitled(entry, entry.cut.title[: -len(label)])
        if label and uses[label.lower()] >= _FEWEST
        else entry
        for entry, label in zip(entries, labels, strict=True)
    ]


def _closing_label(title: str) -> str:
    """Returns it, unless it abbreviates the words before it or may keep the paper off the site."""
    if not (found := _LABEL.search(title)) or outcome_in(found[1]) or title_mark(title):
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
    coded = {
        place
        for its in places.values()
        if len({codes[place] for place in its}) >= max(_FEWEST, len(its) / 2)
        and (len(its) >= _SHARE * (its[-1] - its[0] + 1) or len(its) >= len(entries) / 3)
        for place in its
    }
    return [_cut_off(e, codes[place]) if place in coded else e for place, e in enumerate(entries)]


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
