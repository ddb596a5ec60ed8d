"""How much a piece of text looks like a list of people, an institution, or a paper's title.

One answer may be wrong. They are meant to be added up over a page or a column.
"""

import re
from enum import Enum, auto
from functools import cache, lru_cache
from importlib.resources import files

from confdigest.text.emails import without_any_address
from confdigest.text.name_shapes import PLACE
from confdigest.text.names import INSTITUTION, PARTICLES, SUFFIX, masked, split_outside_brackets

SURE, LIKELY, POSSIBLE = 1.0, 0.7, 0.3
UNLIKE_NAME = 0.5  # a title that scores less may as well be one person

_GRAMMAR = frozenset({"of", "for", "the", "with", "to", "in", "on", "via", "from", "by", "is", "a"})
_ENDING = re.compile(r"\w{3}(?:tion|ment|ity|ness|ical|ively|ized|ally|ology|ics)s?$")
_BETWEEN_PEOPLE = re.compile(r"[,;，、；·•|]| [/+] |(?<!\S)(?:and|AND|&|und|et(?! al)|avec)(?!\S)")
_MARKS = re.compile(
    r"< *>|"
    r"[\0*†‡§¶#^∗¹²³⁴⁵⁶⁷⁸⁹⁰✉]+|(?<=[^\W\d]{2})\d\b| \d\d?$|\bet al\b\.?|\bothers$"
)
_WORD = re.compile(r"[\"“]?[^\W\d_](?:[^\W\d_]|[\u0300-\u036f.'’‘´`‐‑-])*[\"”]?")
_INITIALS = re.compile(r"(?:[^\W\d_]\.[ -]?)+[A-Z]?|[A-Z]{1,2}")
_HAS_INITIAL = re.compile(r"\b\w\.")
_SENTENCE_END = re.compile(r"(?<!Prof)(?<![A-Z]r)(?<!Md)(?<!St)(?<!Mohd)(?<=[^\W\d_]{2})\. ")
_WITHOUT_SPACES = re.compile("[\u3040-\u9fff\uac00-\ud7af]")
_PLAINLY_INSTITUTION = re.compile(
    r"\b(?:(?i:univ(?!ers[ae]|ar)\w*|institu(?:te|to|ts?)|college|school of|academy|faculty of"
    r"|department|polit?[eé]cnic[oa]|polytech\w*|hochschule|[eé]cole|laborator(?:y|ies)|professor"
    r"|cent(?:er|re) for|gmbh|corporation)|Inc|Ltd|LLC|Labs?$|Research$|Tech$)\b|大学|大學|学院"
)
_ADDRESSES_READER = re.compile(r"(?i)\b(?:we|our|you|your|us|please|will|here|below|click)\b")
_SMALL_PRINT = re.compile(
    r"(?i)©|^copyright\W+\d|rights reserved|^powered by|^last (?:updated|modified)"
)
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_DATE = re.compile(rf"(?i)\b(?:{_DAY} (?:of )?{MONTH}|{MONTH}\.? {_DAY}|\d{{4}}-\d\d-\d\d)\b")
_LONGEST_TITLE = 300


class _Piece(Enum):
    """What stands between two commas."""

    NAME = auto()
    ODD_NAME = auto()  # "songmin dai", "Deep Ganguli"
    WORD = auto()  # a family name, a town
    INITIALS = auto()
    PLACE = auto()
    OTHER = auto()


@cache
def _common_words() -> frozenset[str]:
    """Returns words that are frequent in papers' titles and abstracts, and rare in names."""
    return frozenset((files("confdigest.text") / "common_words.txt").read_text().split())


@lru_cache(maxsize=65536)
def _is_common(word: str) -> bool:
    known = _common_words()
    parts = word.lower().strip(".").split("-")
    return any(p in known or p.removesuffix("s") in known or _ENDING.search(p) for p in parts)


@lru_cache(maxsize=65536)
def _kind(piece: str) -> _Piece:
    if _INITIALS.fullmatch(piece):
        return _Piece.INITIALS
    if re.search(r"[:?!=]", piece) or _SENTENCE_END.search(piece):
        return _Piece.OTHER
    if _PLAINLY_INSTITUTION.search(piece):
        return _Piece.PLACE
    if _WITHOUT_SPACES.match(piece):
        return _Piece.ODD_NAME if 2 <= len(piece.replace(" ", "")) <= 4 else _Piece.OTHER
    words = [word for word in piece.split() if not SUFFIX.fullmatch(word)]
    core = [word for word in words[1:-1] if word.lower() not in PARTICLES and len(word) > 2]
    common = sum(map(_is_common, words)) + 2 * len(_GRAMMAR.intersection(words))
    is_spelt_so = words and len(core) <= 3 and all(map(_WORD.fullmatch, words))
    if INSTITUTION.search(piece) and len(words) <= 6:
        return _Piece.PLACE
    if not is_spelt_so or common > 1 or (common and len(words) == 1):
        return _Piece.OTHER
    if len(words) == 1:
        return _Piece.PLACE if PLACE.fullmatch(piece) else _Piece.WORD
    lower = [word for word in words if word[0].islower() and word not in PARTICLES]
    if lower and (common or len(core) > 1):
        return _Piece.OTHER
    is_plain = not common and words[0] not in lower and words[-1] not in lower and len(core) < 3
    return _Piece.NAME if is_plain else _Piece.ODD_NAME


def _kinds(text: str) -> list[_Piece]:
    bare = _MARKS.sub("", masked(without_any_address(text)))
    pieces = (piece.strip() for piece in _BETWEEN_PEOPLE.split(bare))
    return [_kind(piece) for piece in pieces if piece and not piece.isdigit()]


@lru_cache(maxsize=65536)
def as_people(text: str) -> float:
    """Returns how surely the text is names, with or without affiliations, from 0 to 1."""
    first = _BETWEEN_PEOPLE.split(text[:200].partition("(")[0], maxsplit=1)[0]
    if first.count(" ") > 8 or not (kinds := _kinds(text)):
        return 0
    if kinds[0] in (_Piece.OTHER, _Piece.PLACE):
        return 0
    names, odd, words = (kinds.count(k) for k in (_Piece.NAME, _Piece.ODD_NAME, _Piece.WORD))
    names += words and kinds.count(_Piece.INITIALS) + 2 * (" et al" in text)  # "Varo, I."
    others, places = kinds.count(_Piece.OTHER), kinds.count(_Piece.PLACE)
    if kinds[0] is _Piece.WORD and kinds.count(_Piece.NAME) > words and not others:
        return LIKELY  # the first word may be the end of something else
    if others > names // 4 + 2 * places:  # "School of Art and Design" falls into pieces
        return POSSIBLE if names >= others else 0
    if names + odd * bool(names) > 1 or (
        names
        and (
            places
            or "(" in text
            or _HAS_INITIAL.search(text)
            or (kinds[0] is _Piece.NAME and words)
        )
    ):
        return SURE
    if odd > 1 and _WITHOUT_SPACES.match(text) and not others:
        return SURE
    if names or words + odd > 2 or (odd and places) or (words > 1 and "," in text):
        return LIKELY
    return POSSIBLE


def is_name(text: str) -> bool:
    return _kinds(text) == [_Piece.NAME]


def split_names(text: str) -> list[str]:
    return split_outside_brackets(re.sub(r"(?<=\w\w)\.$", "", text.strip()), _BETWEEN_PEOPLE)


def names_in(text: str) -> list[str]:
    """Returns the names, if the text is nothing but names. One in five may be oddly typed."""
    names = split_names(text)
    odd = [name for name in names if not is_name(name)]
    return names if len(odd) <= len(names) // 5 and all(len(n.split()) <= 3 for n in odd) else []


def count_names(text: str) -> int:
    return sum(kind in (_Piece.NAME, _Piece.ODD_NAME, _Piece.INITIALS) for kind in _kinds(text))


def ends_in_name(text: str) -> bool:
    return text.endswith((")", " al.", " al")) or _kinds(text[-200:])[-1:] in (
        [_Piece.NAME],
        [_Piece.INITIALS],
    )


def is_institution(text: str) -> bool:
    """Says whether the text names places, and opens with no person's name."""
    if is_prose(text) or not INSTITUTION.search(text) or as_people(text) >= LIKELY:
        return False
    lower = [word for word in text.split() if word.islower() and len(word) > 4]
    is_placed = "," in text and PLACE.fullmatch(text.rpartition(",")[2].strip(" ."))
    is_named = (
        (is_placed or _PLAINLY_INSTITUTION.search(text)) and ":" not in text and len(lower) < 2
    )
    return bool(is_named) or (set(_kinds(text)) <= {_Piece.PLACE, _Piece.WORD} and _is_proper(text))


def _is_proper(text: str) -> bool:
    return sum(map(_is_common, text.split())) < 2


def is_prose(text: str) -> bool:
    """Says whether the text is sentences, such as an abstract's."""
    if len(text) <= 200:
        return False
    words = text[:600].split()
    return 2 * sum(map(str.islower, words)) > len(words) or len(words) < len(text[:600]) // 20


def has_date(text: str) -> bool:
    return bool(_DATE.search(text))


@lru_cache(maxsize=65536)
def as_title(text: str) -> float:
    """Returns how surely the text is the title of a paper, from 0 to 1."""
    if len(text) > _LONGEST_TITLE or not re.search(r"[^\W\d_]", text) or re.search(r"= ?\{", text):
        return 0
    if (people := as_people(text)) == SURE:
        return 0.05
    words = len(re.findall(r"[^\W\d_]{2,}", text)) + len(_WITHOUT_SPACES.findall(text)) // 2
    is_sentence = text.endswith((".", "!", ":", "。", "！")) and _ADDRESSES_READER.search(text)
    is_notice = (
        is_sentence
        or _SMALL_PRINT.search(text)
        or text.endswith((":", "："))
        or has_date(text)
        or words > 32
    )
    is_aside = text.startswith("(") and not masked(text).strip("\0")
    is_citation = ". " in text and as_people(_SENTENCE_END.split(text, maxsplit=1)[0]) == SURE
    if is_notice or is_aside or is_citation or is_institution(text):
        return 0.1
    return 0.35 if people == LIKELY else (0.2, 0.2, 0.8, 0.95, SURE)[min(words, 4)]
