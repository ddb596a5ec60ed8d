"""A row's cells for sessions, rooms and times, as showings."""

import re
from collections import defaultdict
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from confdigest.files.time_words import time_words
from confdigest.files.zones import ZONE, zone_word
from confdigest.listings import cells
from confdigest.listings.columns import Columns, heading_key
from confdigest.model import Showing
from confdigest.model.fields import KINDS_OF_SHOWING, parts_of
from confdigest.problems import BadInput, Report
from confdigest.text.asides import room_without_notes, time_without_notes
from confdigest.text.contacts import without_ways_in

PARTS = tuple(parts_of("showings"))  # in the order of a showing's attributes
SESSION_TITLES = ("sessiontitle", "sessionname")
CITIES = ("location", "city")  # headings that may say where a room is
_ONLINE = "Online"
_KIND = re.compile("|".join(KINDS_OF_SHOWING))
# A column of posters may also hold their images, or "yes".
_BOARD = re.compile(r"(?!.*(?:/.*/|\.[a-zA-Z]{3}))(?:.{0,30}\d.{0,8}|#?[A-Z]{1,2})")
_TURN = re.compile(r"#?([0-9]{1,6})(?:\.0?|st|nd|rd|th)?")
_Cells = dict[str, list[str]]  # by field, with an item for each showing


def timetable_fields(columns: Columns) -> dict[str, str]:
    """Returns the field of each heading that tells of a showing, with rooms before cities."""
    headings = sorted(columns.fields, key=lambda heading: heading_key(heading) in CITIES)
    return {h: columns.fields[h] for h in headings if columns.fields[h] in PARTS}


class ShowingReader:
    """Reads one table. "Oral room" and "Poster room" are of two showings; "Room" is of either."""

    def __init__(self, columns: Columns, report: Report) -> None:
        self.report = report
        self.fields = timetable_fields(columns)
        kinds = {heading: kind_of(heading) for heading in self.fields}
        has_own_poster_showing = any(
            kinds[heading] == "poster" and field != "poster"
            for heading, field in self.fields.items()
        )
        self.groups: dict[str, list[str]] = defaultdict(list)
        for heading, field in self.fields.items():
            kind = "poster" * has_own_poster_showing if field == "poster" else kinds[heading]
            self.groups[kind].append(heading)
        self.general = self.groups.pop("", [])

    def showings(self, line: int, row: dict[str, Any]) -> tuple[Showing, ...]:
        general = self._cells(self.general, line, row, "")
        showings = []
        for kind, headings in self.groups.items():
            if own := self._cells(headings, line, row, kind):
                if own.keys().isdisjoint(general):
                    own, general = own | general, {}
                showings += self._in_step(own, line)
        return (*self._in_step(general, line), *showings)

    def _cells(self, headings: list[str], line: int, row: dict[str, Any], kind: str) -> _Cells:
        found: _Cells = {}
        for heading in headings:
            field, cell = self.fields[heading], row.get(heading)
            try:
                if not cell or not any(items := _items(cell, field)):
                    continue
            except BadInput as bad:
                self.report.error(line, f'"{heading}" {bad.cause}', bad.fix)
                continue
            if field == "session":
                label = f"{kind} session".strip().capitalize()
                names = [f"{label} {name}" if name.isdigit() else name for name in items]
                found[field] = _with_names(found.get(field, []), names, heading)
            elif field == "end" and len(found.get(field, ())) == 1 and "date" in heading.lower():
                found[field] = [f"{items[0]} {found[field][0]}"]
            elif field == "room" and field in found and heading_key(heading) in CITIES:
                rooms = zip_longest(found[field], items, fillvalue=items[-1])
                found[field] = [room if city in room else f"{room}, {city}" for room, city in rooms]
            elif field not in found:
                found[field] = list(items)
                if field in ("time", "start") and (zone := _zone_named_in(heading)):
                    found["timezone"] = [zone]
        return found

    def _in_step(self, lists: _Cells, line: int) -> list[Showing]:
        """Pairs the cells' lists item by item. A single date or zone holds for all."""
        count = max(map(len, lists.values()), default=0)
        for part in ("date", "timezone") if count > 1 else ():
            if len(lists.get(part, ())) == 1:
                lists[part] *= count
        if count > 1 and len(lists.get("poster", ())) == 1:
            at_posters = ["poster" in name.lower() for name in lists.get("session", ())]
            if any(at_posters):
                lists["poster"][:0] = [""] * at_posters.index(True)
        rows = zip_longest(*(lists.get(part, ()) for part in PARTS), fillvalue="")
        # A zone or an order alone is no showing.
        return [Showing(*words, self.report.file, line) for words in rows if any(words[:-2])]  # type: ignore[call-arg, arg-type]


def kind_of(heading: str) -> str:
    """Returns "oral" for "Oral room" or "Talk time", and "" for a heading of any showing."""
    found = _KIND.match(heading_key(heading))
    return found[0].replace("talk", "oral") if found else ""


def _items(cell: Any, field: str) -> tuple[str, ...]:
    cell = cells.unwrapped(cell)
    if isinstance(cell, list) and len(cell) == 1 and isinstance(cell[0], str):
        return _only_item(cell[0], field)
    return _items_of_text(cell, field) if isinstance(cell, str) else _split(cell, field)


def _split(cell: Any, field: str) -> tuple[str, ...]:
    typed = cells.places(cell)
    items = list(map(without_ways_in, typed))
    if field == "room":  # a meeting's link may be all that names it
        rooms = zip(items, typed, strict=True)
        return tuple(
            room_without_notes(item) if item else _ONLINE * bool(was) for item, was in rooms
        )
    if field in ("date", "time", "start", "end"):
        items = [item if time_words(item).is_clear else time_without_notes(item) for item in items]
    if field == "poster":
        return tuple(item if _BOARD.fullmatch(item) else "" for item in items)
    if field == "order":
        return tuple(found[1] if (found := _TURN.fullmatch(item)) else "" for item in items)
    if field in ("date", "time", "start") and len(items) > 1 and isinstance(cell, str):
        words = [time_words(item) for item in items]
        # "Tuesday | 10:00" is one time, on two lines of a cell or with a bar in it.
        clocks, days = sum(bool(w.clocks) for w in words), sum(bool(w.days) for w in words)
        if all(items) and clocks == 1 and days <= 1:
            return (" ".join(items),)
    return tuple(items)


_items_of_text = lru_cache(maxsize=4096)(_split)  # sessions, rooms and times repeat


@lru_cache(maxsize=4096)
def _only_item(text: str, field: str) -> tuple[str, ...]:
    return _split([text], field)


def _with_names(known: list[str], names: list[str], heading: str) -> list[str]:
    """Returns "Oral 1A: Robotics" for a session and its title, or else both columns' sessions."""
    if heading_key(heading) in SESSION_TITLES and len(known) == len(names):
        return list(map(session_name, known, names))
    return known + names


def session_name(label: str, title: str) -> str:
    """Returns "1A: Moths", or the longer of the two if it holds the other."""
    return (
        f"{label}: {title}"
        if label not in title and title not in label
        else max(label, title, key=len)
    )


@lru_cache(maxsize=64)
def _zone_named_in(heading: str) -> str:
    """Returns the zone of a heading such as "Time (CEST)"."""
    found = re.search(ZONE, re.sub(r"_(?![^/]*\))", " ", heading.lower()))
    return zone_word(found) if found else ""
