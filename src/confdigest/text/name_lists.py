"""The ways in which people write a list of names, and what a list says when it is read each way."""

import re
from collections.abc import Callable, Iterator
from enum import Enum
from itertools import product
from typing import NamedTuple

from confdigest.model import Author
from confdigest.text.clean import clean_line
from confdigest.text.emails import without_any_address
from confdigest.text.name_shapes import IMPOSSIBLE, surprise
from confdigest.text.names import COMMA, inverted, parse_author, split_outside_brackets
from confdigest.text.tex import decode_accents

_MARKS = r"[;|；]|\s[·•/]\s"
_ANY_SEPARATOR = re.compile(rf"{_MARKS}|(?<!,)\n")
_AND = re.compile(r"(?:,|(?<!\S))(?:and|AND|&)(?!\S)")
_FIELD_OF_STUDY = re.compile(" (?:of|for) ")
_BREAK = re.compile(r"(?i)<\s*/?(?:br|p|li|div)\s*/?>|\r")
_TAG = re.compile(r"(?i)<sup>[^<]*</sup>|</?(?:a|b|i|u|em|strong|span|ul)(?: [^<>]*)?>")
_MARKDOWN_LINK = re.compile(r"\[([^][]+)\]\((?:https?|mailto):[^()\s]*\)")
# Superscripts that lost their height, and the number by which DBLP tells namesakes apart.
_NUMBERS = re.compile(r"(?<=[a-z])\d(?:,\d)*(?=[*†,;\n]|$| and )| 0\d{3}\b")
_NOTHING = re.compile(r",? ?\bet al\b\.?|<\s*>|\(\s*\)|\[\s*\]")
_BEFORE_LONE_BRACKETS = re.compile(r"[;,] ?(?=\([^()]+\)(?:[;,.\n]|$))")  # nobody is named so

# In points of surprise, as in name_shapes.
_SECOND_SEPARATOR = 24  # commas part people, in a list that has another sign for that
_PASSED_OVER = 10  # a line break, a semicolon or an "and" before a name parts nobody
_UNLIKE_THE_REST = 13  # somebody lacks the comma or the affiliation that the others have


class Separator(Enum):
    """What parts people, besides "and" and perhaps commas."""

    MARKS_AND_LINES = re.compile(rf"{_MARKS}|\n")
    MARKS = re.compile(_MARKS)  # lines only wrap
    LINES = re.compile(r"\n")  # a semicolon is inside an affiliation


class Commas(Enum):
    """What commas do: the `commas` setting that covers it, and how unusual such a list is."""

    PEOPLE = "between people", 2  # Ines Varo, Wen Tao
    FAMILY_NAMES = "between people", 20  # Varo, Tao
    LAST_FIRST = "last, first", 7  # Varo, Ines; Tao, Wen
    LAST_FIRST_AFFILIATION = "last, first", 15  # Varo, Ines, Fernhill; Tao, Wen, Tern
    NAME_AFFILIATION = "name, affiliation", 10  # Ines Varo, Fernhill; Wen Tao, Tern
    NAMES_AFFILIATION = "name, affiliation", 13  # Ines Varo, Wen Tao, Fernhill University

    def __init__(self, setting: str, rarity: int) -> None:
        self.setting, self.rarity = setting, rarity


class Style(NamedTuple):
    separator: Separator
    commas: Commas
    and_ends_affiliation: bool  # "Ines Varo, Fernhill and Wen Tao, Tern"

    def as_far_as_shown_in(self, text: str) -> "Style":
        """Returns one style for all that differ only in signs which this text lacks."""
        separator = self.separator if "\n" in text else Separator.MARKS
        has_and = self.commas in _PIECES_BEFORE_AFFILIATION and _AND.search(text)
        return Style(separator, self.commas, self.and_ends_affiliation and bool(has_and))


STYLES = tuple(Style(*choices) for choices in product(Separator, Commas, (False, True)))


class Reading(NamedTuple):
    people: list[Author]
    surprise: int


def tidied(text: str) -> str:
    """Drops addresses, markup and footnote numbers, whose signs would part people."""
    if "<" in text or "\r" in text:
        text = _TAG.sub("", _BREAK.sub("\n", text))
    if "](" in text:
        text = _MARKDOWN_LINK.sub(r"\1", text)
    text = "\n".join(filter(None, map(clean_line, decode_accents(text).split("\n"))))
    text = _NOTHING.sub("", without_any_address(text))
    return _NUMBERS.sub("", _BEFORE_LONE_BRACKETS.sub(" ", text))


def read_list(text: str, style: Style) -> Reading:
    """Returns the people in a tidied list, supposing that it is written in this style."""
    groups = split_outside_brackets(text, style.as_far_as_shown_in(text).separator.value)
    people: list[Author] = []
    total, without_comma = 0, 0
    for number, group in enumerate(groups, 1):
        entries, points = _entries(group.replace("\n", " "), style, number == len(groups))
        total += points + _PASSED_OVER * (len(split_outside_brackets(group, _ANY_SEPARATOR)) - 1)
        for pieces in entries:
            without_comma += len(pieces) == 1
            read = _READERS[style.commas] if pieces[1:] else _people
            reading = read(pieces, len(groups) > 1 and len(pieces) > 1)
            people += reading.people
            total += reading.surprise
    if 0 < without_comma < len(people) and style.commas.setting != Commas.PEOPLE.setting:
        total += _UNLIKE_THE_REST
    return Reading([person for person in people if person.name], total)


def _entries(group: str, style: Style, is_last: bool) -> tuple[list[list[str]], int]:
    """Cuts the group at each "and" that parts people, then at commas. Gives the surprise too."""
    name_pieces = _PIECES_BEFORE_AFFILIATION.get(style.commas)
    entries: list[list[str]] = []
    points = 0
    for part in split_outside_brackets(group, _AND):
        pieces = [p for p in split_outside_brackets(part, COMMA) if any(map(str.isalpha, p))]
        if not (pieces and entries):
            entries += [pieces] * bool(pieces)
            continue
        last = entries[-1]
        if name_pieces and _has_affiliation(last, style.commas):
            may_be_person = _starts_person(pieces, name_pieces, last[-1])
            if not (may_be_person and style.and_ends_affiliation):
                points += _PASSED_OVER * (may_be_person and not _FIELD_OF_STUDY.search(last[-1]))
                word = "&" if f"& {pieces[0]}" in group else "and"
                last[-1:] = [f"{last[-1]} {word} {pieces[0]}", *pieces[1:]]
                continue
            points += 1 if is_last else _SECOND_SEPARATOR
        if style.commas in _WITHOUT_ENTRIES:
            last += pieces
        else:
            entries.append(pieces)
    return entries, points


def _has_affiliation(pieces: list[str], commas: Commas) -> bool:
    if commas is Commas.NAMES_AFFILIATION:
        return len(pieces) > 1 and not surprise(pieces[-1]).is_name
    return len(pieces) > _PIECES_BEFORE_AFFILIATION[commas]


def _starts_person(pieces: list[str], name_pieces: int, before: str) -> bool:
    """Says whether a person may follow an "and", as none does in "School of Art and Design"."""
    if len(pieces) <= name_pieces and _FIELD_OF_STUDY.search(before):
        return False
    if name_pieces == 1:
        return surprise(pieces[0]).is_name
    return len(pieces) > 1 and surprise(pieces[0]).family + surprise(pieces[1]).given < 20


def _people(pieces: list[str], is_separated: bool) -> Reading:
    points = sum(surprise(piece).name for piece in pieces)
    return Reading(list(map(parse_author, pieces)), points + _SECOND_SEPARATOR * is_separated)


def _family_names(pieces: list[str], is_separated: bool) -> Reading:
    points = sum(4 + 2 * surprise(piece).family for piece in pieces)
    return Reading(list(map(parse_author, pieces)), points + _SECOND_SEPARATOR * is_separated)


def _last_first(pieces: list[str], is_separated: bool) -> Reading:
    if len(pieces) % 2:
        people, points = _people(pieces, False)
        return Reading(people, IMPOSSIBLE + points)
    pairs = list(zip(pieces[::2], pieces[1::2], strict=True))
    points = sum(
        surprise(last).family + surprise(first).given + _after_brackets(last)
        for last, first in pairs
    )
    if len(pairs) > 1:
        points += _SECOND_SEPARATOR if is_separated else 3
    return Reading([inverted(last, first) for last, first in pairs], points)


def _last_first_affiliation(pieces: list[str], is_separated: bool) -> Reading:
    (person,), points = _last_first(pieces[:2], False)
    points += _as_affiliation(pieces[2:]) if pieces[2:] else 5
    if not is_separated and all(surprise(piece).affiliation > 5 for piece in pieces):
        points += 4  # "Varo, Tao, Quill" may as well be three people
    # Somebody with a single name has no comma in it.
    if " " not in pieces[0] and surprise(pieces[1]).affiliation == 0:
        return _name_affiliation(pieces, False)
    return Reading([_working_at(person, pieces[2:])], points)


def _name_affiliation(pieces: list[str], _is_separated: bool) -> Reading:
    points = surprise(pieces[0]).name + _after_brackets(pieces[0]) + _as_affiliation(pieces[1:])
    return Reading([_working_at(parse_author(pieces[0]), pieces[1:])], points)


def _names_affiliation(pieces: list[str], is_separated: bool) -> Reading:
    """Reads whatever is no name as the affiliation of the names before it."""
    people, points = [], 0
    for number, (names, affiliation) in enumerate(_teams(pieces)):
        people += [_working_at(parse_author(name), affiliation) for name in names]
        points += sum(1 + surprise(name).name for name in names)
        # Only its look marks the affiliation off here, so a doubtful one costs double.
        points += 2 * _as_affiliation(affiliation) if affiliation else _SECOND_SEPARATOR
        points += _SECOND_SEPARATOR * (is_separated and number > 0)
    return Reading(people, points)


def _teams(pieces: list[str]) -> Iterator[tuple[list[str], list[str]]]:
    names, affiliation = pieces[:1], list[str]()
    for piece in pieces[1:]:
        if surprise(piece).is_name and affiliation:
            yield names, affiliation
            names, affiliation = [], []
        (names if surprise(piece).is_name else affiliation).append(piece)
    yield names, affiliation


def _as_affiliation(pieces: list[str]) -> int:
    first, *more = (surprise(piece).affiliation for piece in pieces)
    # Once an institution is named, almost anything may follow: a department, a town.
    most = 13 if min([first, *more]) < 5 else IMPOSSIBLE
    return first + sum(2 + min(points, most) for points in more)


def _after_brackets(piece: str) -> int:
    """Returns the surprise of a person's going on after an affiliation in brackets."""
    return 30 * piece.rstrip("*† ").endswith(")")


def _working_at(person: Author, pieces: list[str]) -> Author:
    affiliations = filter(None, (person.affiliation, ", ".join(pieces).strip(" *†‡")))
    return Author(person.name, affiliation="; ".join(affiliations))


_READERS: dict[Commas, Callable[[list[str], bool], Reading]] = {
    Commas.PEOPLE: _people,
    Commas.FAMILY_NAMES: _family_names,
    Commas.LAST_FIRST: _last_first,
    Commas.LAST_FIRST_AFFILIATION: _last_first_affiliation,
    Commas.NAME_AFFILIATION: _name_affiliation,
    Commas.NAMES_AFFILIATION: _names_affiliation,
}
_PIECES_BEFORE_AFFILIATION = {
    Commas.LAST_FIRST_AFFILIATION: 2,
    Commas.NAME_AFFILIATION: 1,
    Commas.NAMES_AFFILIATION: 1,
}
_WITHOUT_ENTRIES = (Commas.FAMILY_NAMES, Commas.NAMES_AFFILIATION)  # "and" is one more comma
