"""Spellings reduced to a form in which they can be compared, and used in addresses."""

import re
import unicodedata
import zlib
from collections.abc import Iterable
from functools import lru_cache

from confdigest.model import addresses

# Letters that Unicode does not decompose into a base letter and an accent.
UNACCENTED = {
    "ø": "o", "ł": "l", "ı": "i", "đ": "d", "ð": "d", "ħ": "h",
    "ß": "ss", "æ": "ae", "œ": "oe", "þ": "th", "ς": "σ",
}  # fmt: skip
_TO_REPLACE = re.compile(f"[\u0300-\u036f{''.join(UNACCENTED)}]")
_PUNCTUATION = re.compile(r"[^\w+#]+|_")
_ASCII_PUNCTUATION = bytes(code for code in range(128) if _PUNCTUATION.match(chr(code)))
_NUMBER = re.compile(r"(\d+)")
_SAFE_ID = re.compile(r"[A-Za-z0-9_-][A-Za-z0-9_.-]{0,99}")
_RESERVED = re.compile(r"(index|con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def fold(text: str) -> str:
    """Returns it in lower case, without accents."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFKD", text).lower()
    return _TO_REPLACE.sub(lambda found: UNACCENTED.get(found[0], ""), decomposed)


@lru_cache(maxsize=2**16)  # a title is keyed when it is merged, sorted and indexed
def match_key(text: str) -> str:
    """Returns one key for spellings that differ in case, accents, spacing or punctuation.

    `+` and `#` stay: Fern++ is not Fern.
    """
    if text.isascii():
        return text.encode().lower().translate(None, _ASCII_PUNCTUATION).decode() or text
    return _PUNCTUATION.sub("", fold(text)) or text


def natural_key(text: str) -> list[str]:
    """Returns a key that sorts as people count: B9 before B10."""
    # Padding, since `int` refuses a very long number.
    return [part.zfill(20) if part.isdecimal() else part for part in _NUMBER.split(text.lower())]


def short_hash(text: str) -> str:
    return f"{zlib.crc32(text.encode()):08x}"[:6]


def slugify(text: str) -> str:
    words = re.findall(r"[a-z0-9]+", fold(text).replace("&", " and ").replace("+", " plus "))
    slug = "-".join(words)
    return slug if len(slug) <= 70 else slug[:70].rsplit("-", 1)[0]


def distinct_slugs(names: Iterable[str], reserved: Iterable[str] = ()) -> dict[str, str]:
    return _distinct({name: slugify(name) for name in names}, reserved)


def claim_anchor(wanted: str, taken: set[str]) -> str:
    """Returns a free anchor, with a number if it is a repeat, and adds it to `taken`."""
    anchor, number = wanted, len(taken)
    while anchor in taken:
        anchor, number = f"{wanted}-{number}", number + 1
    taken.add(anchor)
    return anchor


def distinct_file_names(ids: Iterable[str]) -> dict[str, str]:
    """Returns each id's file name: the id itself wherever every disk and URL allows that."""
    wanted = {i: i if _SAFE_ID.fullmatch(i) else f"{slugify(i)}-{short_hash(i)}" for i in ids}
    return _distinct(wanted, ())


def paper_page(edition: str, paper_id: str) -> str:
    """Returns the address of an id that no other id contests."""
    return addresses.paper(edition, distinct_file_names([paper_id])[paper_id])


def _distinct(wanted: dict[str, str], reserved: Iterable[str]) -> dict[str, str]:
    """Parts names that would share a file, also on a disk that ignores case.

    The plainest name keeps the slug. The others add a hash of their own name, not a number, so
    that no address depends on the order of the input.
    """
    taken = set(reserved)
    slugs = {}
    for name in sorted(wanted, key=lambda name: (len(name), name)):
        slug = wanted[name]
        while not slug or slug.lower() in taken or _RESERVED.fullmatch(slug):
            slug = f"{slug.replace('.', '-')}-{short_hash(name)}".lstrip("-")
        taken.add(slug.lower())
        slugs[name] = slug
    return slugs
