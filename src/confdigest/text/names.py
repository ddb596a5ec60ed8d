"""Lists of people's names, however they were joined."""

import re
from collections.abc import Iterable
from typing import Literal

from confdigest.model import Author
from confdigest.text.clean import clean_line, without_any_address
from confdigest.text.fold import fold
from confdigest.text.tex import decode_accents

# What a comma does in a file: it parts people, or it parts "Last, First".
CommaUse = Literal["between people", "last, first", "unknown"]

_SUFFIX = re.compile(r"(?:Jr|Sr|II|III|IV|Ph\.?D|M\.?D)\.?")
_INITIALS = re.compile(r"(?:[^\W\d_]\.[ -]?){1,4}|[A-Z]")
_AND = re.compile(r",?\s(?:and|AND|&)\s")
_MARKS = re.compile(r"[*†‡§¹²³⁴⁵⁶⁷⁸⁹∗]+|<\s*>|\(\s*\)|\[\s*\]|,? ?\bet al\b\.?")
# Superscripts that lost their height, and the number by which DBLP tells namesakes apart.
_NUMBERS = re.compile(r"(?<=[a-z])\d(?:,\d)*(?=[*†,;]|$| and )| 0\d{3}\b")
_ORDINARY_NAME = re.compile(r"[A-Za-zÀ-ÖØ-öø-ž]++(?:(?:[ '-]|\. )(?!et al)[A-Za-zÀ-ÖØ-öø-ž]++)*+")
_ORDINARY_NAMES = re.compile(rf"{_ORDINARY_NAME.pattern}(?:; {_ORDINARY_NAME.pattern})*+")
_INSTITUTION = re.compile(
    r"\b(?:Univ\w*|Institut\w*|College|School|Academy|Lab(?:s|orator\w+)?|Research|Inc|Ltd|Corp\w*"
    r"|Google|Microsoft|DeepMind|Amazon|Meta|Tech|MIT|CMU|ETH|EPFL|KAIST|INRIA|Inria|UC\w{0,2})\b"
)
PARTICLES = frozenset(
    ("van", "von", "de", "der", "den", "del", "della", "di", "da", "dos", "du", "la", "le", "ten")
)


def split_outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    masked = _masked(text)
    cuts = [(0, 0), *(found.span() for found in separator.finditer(masked)), (len(text), 0)]
    parts = (text[cuts[i][1] : cuts[i + 1][0]].strip() for i in range(len(cuts) - 1))
    return [part for part in parts if part]


def _masked(text: str) -> str:
    """The same length, with whatever is in brackets blanked. An unclosed bracket hides nothing."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for found in re.finditer(r"[][(){}（）]", text):
        if found[0] in "([{（":
            opened.append(found.start())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, found.end()))
    pieces, position = [], 0
    for start, end in spans:
        pieces += [text[position:start], "\0" * (end - start)]
        position = end
    return "".join(pieces) + text[position:]


_STRONG = re.compile(r"[;|；]| [·•/] ")
_NEWLINE = re.compile(r"\n")
_COMMA = re.compile(rf"[,，、](?!\s*{_SUFFIX.pattern}\s*(?:[,\0]|$))")


def comma_use(cells: Iterable[str]) -> CommaUse:
    """What the unambiguous cells of an author column say about the others."""
    votes = 0
    for cell in cells:
        people = _people(cell)
        pieces = [split_outside_brackets(person, _COMMA) for person in people]
        if len(people) > 1 and all(len(piece) == 2 for piece in pieces):
            votes -= 1
        elif pieces and len(pieces[0]) > 1 and all(" " in name for name in pieces[0]):
            votes += 1
        if abs(votes) > 20:
            break
    return "between people" if votes > 0 else "last, first" if votes < 0 else "unknown"


def _people(cell: str) -> list[str]:
    if len(parts := split_outside_brackets(cell, _STRONG)) == 1:
        lines = split_outside_brackets(cell, _NEWLINE)
        # Lines part people unless they only wrap a list that has separators of its own.
        if not _AND.search(_masked(cell)) and not any(line.endswith(",") for line in lines):
            parts = lines
    parts = [re.sub(r"^(?:and|&) ", "", part) for part in parts]
    # "Doe, Jane, Institute of Arts and Crafts; ..." has an "and" that parts nobody.
    return [
        person
        for part in parts
        for person in (
            [part]
            if len(parts) > 1 and _INSTITUTION.search(_masked(part))
            else split_outside_brackets(part, _AND)
        )
    ]


def ordinary_authors(cell: str) -> list[Author] | None:
    """Most lists are plain names between semicolons, and need no closer look."""
    if _ORDINARY_NAMES.fullmatch(cell) and " and " not in f" {cell}".lower():
        return list(map(Author, cell.split("; ")))
    return None


def split_authors(cell: str, commas: CommaUse = "unknown") -> list[Author]:
    cell = without_any_address(decode_accents(cell) if "&" not in cell else _unescaped(cell))
    people = _people(_NUMBERS.sub("", cell))
    pieces = [split_outside_brackets(person, _COMMA) for person in people]
    listed = _STRONG.search(_masked(cell)) or all(len(piece) == 2 for piece in pieces)
    names: list[str] = []
    for person, parts in zip(people, pieces, strict=True):
        if len(people) > 1 and listed and (len(parts) <= 2 or _INSTITUTION.search(parts[-1])):
            names.append(person)
        elif _is_last_first(parts, commas):
            names += [f"{parts[i]}, {parts[i + 1]}" for i in range(0, len(parts), 2)]
        else:
            names += parts
    return [author for name in names if (author := parse_author(name)).name]


def _unescaped(cell: str) -> str:
    # An entity's semicolon must not part two people.
    return "\n".join(map(clean_line, decode_accents(cell).split("\n")))


def _is_last_first(parts: list[str], commas: CommaUse) -> bool:
    if not parts or len(parts) % 2:
        return False
    bare = [_MARKS.sub("", _masked(part).replace("\0", "")).strip() for part in parts]
    if all(_INITIALS.fullmatch(first) for first in bare[1::2]):
        return True
    if bare[0].partition(" ")[0] in PARTICLES or (len(bare) > 2 and " " not in "".join(bare)):
        return True
    if commas != "unknown":
        return commas == "last, first"
    return all(" " not in bare[i] or " " not in bare[i + 1] for i in range(0, len(bare), 2))


def parse_author(text: str) -> Author:
    """One person, as "First Last" or "Last, First", perhaps with an affiliation in brackets."""
    if _ORDINARY_NAME.fullmatch(text):
        return Author(text)
    text = clean_line(_MARKS.sub("", without_any_address(decode_accents(text)))).strip(" ,;:")
    affiliation = ""
    masked = _masked(text)
    if text.endswith((")", "]", "）")) and (name := masked.rstrip("\0 ")) and name != masked:
        start = masked.index("\0", len(name))
        text, affiliation = text[:start].strip(), text[start + 1 : -1].strip(" ,;")
    parts = split_outside_brackets(text, _COMMA)
    if len(parts) > 1 and " " in parts[0] and _INSTITUTION.search(", ".join(parts[1:])):
        text, affiliation = parts[0], ", ".join(parts[1:])
    elif len(parts) > 1:
        last, _, suffix = parts[0].partition(",")
        text = f"{parts[1]} {last} {suffix.strip()}"
        affiliation = affiliation or ", ".join(parts[2:])
    name = " ".join(text.replace("{", "").replace("}", "").replace("~", " ").split())
    return Author(name if any(map(str.isalpha, name)) else "", affiliation=affiliation)


def family_and_given(name: str) -> tuple[str, str]:
    """For citing: "Oier de Lacalle" as ("de Lacalle", "Oier"). A suffix joins the family name."""
    words = name.split(" ")
    start = len(words) - (2 if len(words) > 2 and _SUFFIX.fullmatch(words[-1]) else 1)
    while start > 1 and words[start - 1] in PARTICLES:
        start -= 1
    return " ".join(words[start:]), " ".join(words[:start])


def may_be_same_person(one: str, other: str) -> bool:
    a, b = (re.findall(r"\w+", fold(name)) or [name] for name in (one, other))
    if sorted(a) == sorted(b) or "".join(a) == "".join(b):
        return True
    return bool(a[-1] == b[-1] and (a[0].startswith(b[0]) or b[0].startswith(a[0])))
