"""Finds the numbers that a page puts before its titles, such as "12", "P-3" or a board's "184L".

One title may open with "3D" or "GPT-4", so it takes most of a list to show that these are codes.
"""

import re
from collections import defaultdict
from collections.abc import Sequence

from confdigest.listings.formats.page.entries import Entry
from confdigest.listings.formats.page.furniture import SEPARATORS
from confdigest.listings.formats.page.lines import Text

_CODE = re.compile(
    r"[\[(#]?(?:[A-Za-z]{1,6}[-_.# ]?){0,2}\d{1,5}(?:[-_.]?[A-Za-z\d]{1,3}){0,3}[\])]?"
)
_FEWEST, _SHARE = 3, 0.7


def without_codes(entries: Sequence[Entry]) -> list[Entry]:
    """Returns the entries with bare titles. One form of code must open most titles of a run."""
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
    return entry._replace(cut=entry.cut._replace(title=rest[start:]))
