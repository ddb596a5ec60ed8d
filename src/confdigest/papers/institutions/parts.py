"""Cuts an affiliation at its punctuation, and says what each part looks like."""

import re
from enum import Enum, auto
from functools import cache

from msgspec import Struct

from confdigest.papers.institutions import vocabulary
from confdigest.text.contacts import public_affiliation
from confdigest.text.fold import fold

# What text from a PDF has: an accent set apart, and a footnote's number on a university.
_FROM_PDF = re.compile(r" ?[´¨ˆ˜] ?|(?<=[a-z]{4})\d$")
_BEFORE_AT_SIGN = re.compile(r"(?<![^,;|/@＠])[^,;|/@＠]*[@＠]")  # a role, a unit or a mailbox
# These stand between institutions. Inside brackets, or in "A/S" and "N/A", a slash does not.
_BETWEEN = re.compile(r"(?:[;；|\\†‡§♠♣♡♢♥♦]|/(?!\w\b)| \+ )(?![^(]*\))")
_WITHIN = re.compile(r"([,，、()（）\[\]:;/]| -+ ?|-+ | ?[–—] ?)")
_COMMA_IN_COMPANY = re.compile(r", ?(?=(?:Inc|Ltd|LLC|INC|LTD)\b)")
_MARKS = {"": ""} | dict.fromkeys("(（[", "(") | dict.fromkeys(",，、)）]:;/", ",")
_HAS_MARK = re.compile(r"[†‡§♠♣♡♢♥♦,，、()（）\[\]:;；|\\/+@＠–—]| -|- ")
_EDGES = re.compile(r"^(?:\W|\d ?(?=[A-Z][a-z]{3})|(?:[Tt]he|THE|and) )+|(?:[^\w.]|\b\d{4,})+$")
_LEGAL_FORM = re.compile(rf"(?i)(?:[ .]+(?:{'|'.join(sorted(vocabulary.LEGAL_FORMS))}))+\.?$")
_LONGEST_RUN = 400  # characters; more is pasted prose, which would take very long to read
_WORD = re.compile(r"[^\W_]+")


class Kind(Enum):
    UNIVERSITY = auto()
    COMPANY = auto()
    UNIT = auto()  # a named lab, school or institute, which may or may not stand by itself
    NAME = auto()  # anything else that has a word of its own
    TOWN = auto()
    COUNTRY = auto()
    GENERIC = auto()  # "Department of Physics", "Independent researcher"


class Part(Struct, frozen=True, gc=False):
    text: str
    words: tuple[str, ...]
    key: str  # the same for spellings that differ only in case, accents, spacing or small words
    kind: Kind


Marked = tuple[str, Part]  # a part, after the mark that sets it off: "", ",", "(" or "-"


def runs_in(affiliation: str) -> list[list[Marked]]:
    """Returns the runs of parts, such as department, university and town, that a cell lists."""
    text = public_affiliation(affiliation)
    if "Univ" in text or not text.isascii():
        text = _FROM_PDF.sub("", text)
    if not _HAS_MARK.search(text):
        return [[("", part(text[:_LONGEST_RUN]))]]
    if "@" in text or "＠" in text:
        text = _BEFORE_AT_SIGN.sub("", text)
    text = _COMMA_IN_COMPANY.sub(" ", text)
    runs = []
    for run in _BETWEEN.split(text):
        pieces = ["", *_WITHIN.split(run[:_LONGEST_RUN])]
        marked = zip(pieces[::2], map(part, pieces[1::2]), strict=True)
        runs.append([(_MARKS.get(mark, "-"), its) for mark, its in marked if its.key])
    return [run for run in runs if run]


@cache
def part(typed: str) -> Part:
    text = typed.strip()
    if not (text[:1].isalpha() and text[-1:].isalpha()) or text[:4].lower() in ("the ", "and "):
        text = _EDGES.sub("", text)
    words = words_of(text)
    is_company = bool(words) and words[-1] in vocabulary.LEGAL_FORMS
    if is_company:
        text = _LEGAL_FORM.sub("", f" {text}").strip(" &")
        words = words_of(text)
    key = "".join(words)
    return Part(text, words, key, _kind(words, key, is_company or text.endswith(" Labs")))


def words_of(text: str) -> tuple[str, ...]:
    """Returns the words that tell names apart, in order: York University is not of York."""
    words = [word for typed in text.split() for word in _plain_words(typed)]
    if len(words) > 1 and words[0] in vocabulary.SHORT_STARTS:
        words[:1] = vocabulary.SHORT_STARTS[words[0]].split()
    return tuple(words)


def key_of(text: str) -> str:
    return "".join(words_of(text))


@cache
def _plain_words(typed: str) -> tuple[str, ...]:
    words = _WORD.findall(fold(typed))
    if len(words) > 1 and len("".join(words)) == len(words):  # "U.S.", "A&M"
        return ("".join(words),)
    plain = [vocabulary.SAME_WORD.get(word) or _mended(word) for word in words]
    return tuple([word for word in plain if word not in vocabulary.SMALL])


def _mended(word: str) -> str:
    if len(word) > 6 and word not in vocabulary.GENERIC:
        for right in vocabulary.OFTEN_MISTYPED:
            is_alike = word[0] == right[0] and abs(len(word) - len(right)) < 2
            if is_alike and _shortened(word) & _shortened(right):
                return right
    return word


def _shortened(word: str) -> set[str]:
    """Returns the word, whole and without each letter. Words a slip apart share one of these."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


COUNTRY_OF = {
    key_of(name): names.split("|")[0].strip()
    for names in vocabulary.COUNTRIES.split(",")
    for name in names.split("|")
}
_PLACES = dict.fromkeys(map(key_of, vocabulary.TOWNS.split(",")), Kind.TOWN)
_PLACES |= dict.fromkeys(COUNTRY_OF, Kind.COUNTRY)
_NEVER_ALONE = frozenset(("department", "faculty", "division", "chair"))


def _kind(words: tuple[str, ...], key: str, is_company: bool) -> Kind:
    if key in _PLACES:
        return _PLACES[key]
    if words[:2] == ("national", "institute") and words[2:]:
        return Kind.UNIT
    if vocabulary.GENERIC.issuperset(words) or not any(map(str.isalpha, key)):
        return Kind.GENERIC
    is_unit = not vocabulary.UNITS.isdisjoint(words)
    if "university" in words or (is_unit and "institutetechnology" in key) or "大学" in key:
        return Kind.UNIVERSITY
    if is_company:
        return Kind.COMPANY
    if not _NEVER_ALONE.isdisjoint(words) or "keylaboratory" in key or words[0] == "school":
        return Kind.GENERIC
    return Kind.UNIT if is_unit else Kind.NAME
