"""A paper's BibTeX entry."""

import re

from confdigest.model import Paper
from confdigest.text.fold import fold, short_hash
from confdigest.text.names import family_and_given
from confdigest.text.tex import escape_tex

_LONG_WORD = re.compile(r"[a-z0-9]{4,}")
_NOT_IN_KEY = re.compile(r"[^a-z0-9]")
_NEEDS_BRACES = re.compile(r",|\band\b", re.IGNORECASE)
_UNSAFE_IN_URL = re.compile(r"[{}\\ ]")


def bibtex(paper: Paper, venue: str, year: int | None) -> str:
    fields = {
        # The second pair of braces keeps styles from lowering the title's capitals.
        "title": f"{{{paper.title.tex or escape_tex(paper.title.text)}}}",
        "author": " and ".join([_name(author.name) for author in paper.authors]),
        "booktitle": escape_tex(venue),
        "year": year,
        "doi": paper.doi,
        "url": _UNSAFE_IN_URL.sub("", paper.url),
    }
    body = ",\n".join([f"  {name} = {{{value}}}" for name, value in fields.items() if value])
    return f"@{'inproceedings' if venue else 'misc'}{{{_key(paper, year)},\n{body}\n}}"


def _key(paper: Paper, year: int | None) -> str:
    """The hash keeps two exported papers by namesakes from sharing a key."""
    family = paper.authors[0].name.rpartition(" ")[2] if paper.authors else ""
    word = _LONG_WORD.search(fold(paper.title.text))
    stem = _NOT_IN_KEY.sub("", f"{fold(family)}{year or ''}{word[0] if word else ''}")
    return f"{stem}-{short_hash(paper.page)[:4]}"


def _name(name: str) -> str:
    given, _, family = name.partition(" ")
    if name.isascii() and given.isalpha() and family.isalpha():  # four names in five
        return f"{family}, {given}"
    if _NEEDS_BRACES.search(name):
        return f"{{{escape_tex(name)}}}"
    family, given = family_and_given(name)
    return escape_tex(f"{family}, {given}" if given else family)
