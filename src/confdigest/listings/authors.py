"""A column of authors, as people with their ids and affiliations."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

from confdigest.listings import cells
from confdigest.listings.author_style import ColumnStyle
from confdigest.model import Author
from confdigest.problems import BadInput
from confdigest.text.clean import clean_line
from confdigest.text.contacts import public_affiliation
from confdigest.text.emails import without_any_address
from confdigest.text.name_lists import Commas
from confdigest.text.names import COMMA, ordinary_authors, parse_author

_OPEN_TO_DOUBT = re.compile("[,，、،\n\r<]")
_NAME_PARTS = (
    ("first", "firstname", "given", "givenname"),
    ("middle", "middlename"),
    ("last", "lastname", "family", "familyname", "surname"),
)


def read_authors(cell: Any, commas: str = "unknown") -> list[Author]:
    """Returns the likeliest reading of a list that belongs to no column."""
    column = AuthorColumn([cell], None if commas == "unknown" else commas)
    return column.once(column.readings(cell)[0])


def as_written(name: str) -> str | dict[str, str]:
    """Returns a name as an item of a list, in a form that is read back unchanged."""
    is_safe = ordinary_authors(name) == [Author(name)] or (
        not COMMA.search(name) and read_authors(name) == [Author(name)]
    )
    return name if is_safe else {"literal": name}


class AuthorColumn:
    """Reads each cell by what all of the column says about it. Plain lists never need to ask."""

    def __init__(self, column: list[Any], commas: str | None, file: str = "") -> None:
        self.column, self.commas, self.file = column, commas, file

    def read(self, cell: Any) -> list[Author]:
        readings = self.readings(cell)
        if len(readings) > 1:
            raise _undecided(cell, self.file)
        return self.once(readings[0])

    def readings(self, cell: Any) -> list[list[Author]]:
        content = _people_or_text(cell)
        if not isinstance(content, str):
            return [content]
        readings = self.style.readings(content)
        cells.check_items(len(readings[0]))
        return readings

    def once(self, people: list[Author]) -> list[Author]:
        """Drops the list's repeats. "A; A" is two namesakes, unless the column doubles all."""
        names = [person.name for person in people]
        if not names or names.count(names[0]) == 1:
            return people
        if len(set(names)) > 1:
            return people[: _period(names)]
        return people[: len(people) // 2] if len(people) % 2 == 0 and self.is_doubled else people

    @cached_property
    def style(self) -> ColumnStyle:
        texts = (content for content in self._contents() if isinstance(content, str))
        return ColumnStyle([text for text in texts if _OPEN_TO_DOUBT.search(text)], self.commas)

    @cached_property
    def is_doubled(self) -> bool:
        """Says whether most lists of several people are given twice."""
        lead = 0
        for content in self._contents():
            if isinstance(content, str):
                content = self.style.readings(content)[0]
            names = [person.name for person in content]
            if len(set(names)) > 1:
                lead += 1 if _period(names) < len(names) else -1
        return lead > 0

    def _contents(self) -> Iterator[list[Author] | str]:
        for cell in filter(None, self.column):
            with suppress(BadInput):  # reported when its row is read
                yield _people_or_text(cells.unwrapped(cell))


def _people_or_text(cell: Any) -> list[Author] | str:
    """Returns the people, where the cell leaves no doubt about them; else the text of its list."""
    items: list[Any] | None = [cell] if isinstance(cell, dict) else cells.as_list(cell)
    if items is None:
        items = [cells.raw_text(cell)]
    try:
        text = cells.raw_text("; ".join(items))
    except TypeError:  # a list of objects cannot be joined
        return list(map(_author, items))
    if len(items) < 2 and _is_blank(text):
        return []
    if plain := ordinary_authors(text):
        return plain
    if len(items) == 1 or any(map(COMMA.search, items)):
        return text
    return list(map(_author, items))


def _is_blank(text: str) -> bool:
    """Says whether the text stands for nothing, as "nan" does. Nan and Null are names."""
    return text.strip().lower() in cells.BLANKS and text.strip() not in ("Nan", "Null")


def _period(names: Sequence[str]) -> int:
    """Returns the length of the shortest list that gives this one when it is repeated."""
    sizes = (size for size in range(1, len(names)) if len(names) % size == 0)
    return next((size for size in sizes if names[size:] == names[:-size]), len(names))


def _undecided(cell: Any, file: str) -> BadInput:
    def shown(people: list[Author]) -> str:
        named = (p.name + f" ({p.affiliation})" * bool(p.affiliation) for p in people[:3])
        return "; ".join(named) + "; ..." * (len(people) > 3)

    settings = dict.fromkeys(commas.setting for commas in Commas)
    choices = (f"\n      commas: {key}   # {shown(read_authors(cell, key))}" for key in settings)
    return BadInput(
        "has commas that can be read in more than one way",
        'Write it as "Name (Affiliation); Name", or put one of these "commas" lines in the '
        f'edition\'s listings.yml:\n  files:\n    "{file.rpartition("/listings/")[2]}":'
        + "".join(choices),
    )


def _author(item: Any) -> Author:
    if not isinstance(item, dict):
        return parse_author(cells.raw_text(item))
    fields = {str(key).lower().replace("_", ""): value for key, value in item.items() if value}

    def first(*keys: str) -> Any:
        return next((fields[key] for key in keys if key in fields), "")

    parts = (cells.raw_text(first(*keys)) for keys in _NAME_PARTS)
    joined = " ".join(part for part in parts if part and not _is_blank(part))
    author = parse_author(cells.line(first("name", "fullname")) or joined)
    name = without_any_address(clean_line(cells.raw_text(first("literal")))) or author.name
    places = first("affiliation", "affiliations", "institution")
    places = places if isinstance(places, list) else [places]
    named = (cells.line(p.get("name") if isinstance(p, dict) else p) for p in places)
    affiliation = "; ".join(filter(None, named)) or author.affiliation
    return Author(name, cells.line(first("username", "id")), affiliation)


def pair_authors(values: dict[str, Any]) -> None:
    """Gives a row's authors their ids and affiliations, and the paper all the affiliations."""
    authors: Sequence[Author] = values.get("authors", ())
    ids, given = values.pop("author_ids", ()), values.pop("author_affiliations", ())
    if typed := values.get("affiliations"):
        values["affiliations"] = tuple(dict.fromkeys(filter(None, map(public_affiliation, typed))))
    own = [author.affiliation for author in authors if author.affiliation]
    if not (ids or given or own):
        if authors:
            values["authors"] = tuple([author for author in authors if author.name])
        return
    if each := [name for text in (*given, *own) if text for name in _institutions(text)]:
        values["affiliations"] = tuple(dict.fromkeys((*values.get("affiliations", ()), *each)))
    if len(ids) == 1 and len(authors) > 1:
        ids = re.split(r",\s*", ids[0])
    paired = zip(authors, _in_step(ids, len(authors)), _in_step(given, len(authors)), strict=True)
    values["authors"] = tuple(
        Author(
            author.name,
            without_any_address(its_id or author.id),
            "; ".join(_institutions(affiliation or author.affiliation)),
        )
        for author, its_id, affiliation in paired
        if author.name
    )


def _in_step(items: Sequence[str], count: int) -> Sequence[str]:
    """Returns an item for each author, also from a doubled list, or else only blanks."""
    is_in_step = items and count and len(items) % count == 0 and items[count:] == items[:-count]
    return items[:count] if is_in_step else [""] * count


@lru_cache(maxsize=4096)  # institutions repeat
def _institutions(affiliation: str) -> tuple[str, ...]:
    return tuple(
        filter(None, map(public_affiliation, cells.names(without_any_address(affiliation))))
    )
