"""The inverted index, cut into shards of neighbouring terms so that a query fetches only a few."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import msgspec
import numpy as np
from numpy.typing import NDArray

from confdigest.analysis.corpus import AUTHORS, FIRST_WORD, KEYWORDS, TITLE, Corpus, run_starts
from confdigest.model.proceedings import Words
from confdigest.text.acronyms import ACRONYMS

# One sortable number for each word of each paper: term, paper, field, position.
_TERM, _PAPER, _FIELD = 40, 18, 16
_TERM_COST = 8  # a term's spelling takes about as many bytes as this many postings
_LONGEST_TITLE = 25
# How a paper holds a term, as one character. static/search/index.js gives each its weight.
_IN_ABSTRACT, _IN_KEYWORDS, _IN_AUTHORS, _IN_TITLE = b"1KNa"  # "1" to "3" times; "a" + title length


def notes_shards(
    documents: Sequence[str], numbers: Sequence[int], count: int, version: str
) -> Iterator[bytes]:
    """The editor's words have an index of their own, so that a digest's edit spares the big one."""
    return word_shards([(Corpus.of(documents).as_words(), numbers)], count, version)


def word_shards(
    parts: Sequence[tuple[Words, Sequence[int]]], count: int, version: str
) -> Iterator[bytes]:
    """The directory, then each shard's postings and positions. A part numbers its own papers."""
    vocabulary = sorted(
        {*ACRONYMS, *(term for words, _ in parts for term in words.terms[FIRST_WORD:])}
    )
    number_of = {term: number for number, term in enumerate(vocabulary)}
    title_lengths = np.zeros(
        max((n for _, numbers in parts for n in numbers), default=0) + 1, np.uint8
    )
    pieces = [np.zeros(0, np.int64)]
    for words, numbers in parts:
        corpus = Corpus.from_words(words)
        title_lengths[list(numbers)] = np.minimum(corpus.title_lengths(), _LONGEST_TITLE)
        pieces.append(_keys(corpus, numbers, number_of))
    keys = np.concatenate(pieces)
    del pieces
    keys.sort()

    starts = run_starts(keys >> _PAPER)  # of each posting: one term in one paper
    terms, papers = (
        (keys[starts] >> _TERM).astype(np.int32),
        ((keys[starts] >> _PAPER) & 0x3FFFFF).astype(np.int32),
    )
    kinds = (
        _kinds(((keys >> _FIELD) & 3).astype(np.uint8), starts, title_lengths[papers])
        .tobytes()
        .decode()
    )
    positions = (keys & 0xFFFF).astype(np.int32) * 2
    positions[starts] += 1  # an odd number starts the next paper
    firsts = run_starts(terms)
    gaps = np.diff(papers, prepend=np.int32(0))
    gaps[firsts] = papers[firsts]
    sizes = np.diff(firsts, append=len(terms))
    spellings = [vocabulary[term] for term in terms[firsts].tolist()]

    costs = np.cumsum(sizes + _TERM_COST)
    cuts = [
        0,
        *np.searchsorted(costs, np.arange(1, count) * costs[-1:].sum() / count).tolist(),
        len(sizes),
    ]
    yield msgspec.json.encode(
        {"version": version, "firsts": [spellings[cut] for cut in cuts[:-1] if spellings]}
    )
    posting_at, key_at = np.append(firsts, len(terms)), np.append(starts, len(keys))
    for low, high in pairwise(cuts):
        first, last = posting_at[low], posting_at[high]
        yield msgspec.json.encode(
            {
                "version": version,
                "terms": spellings[low:high],
                "sizes": sizes[low:high].tolist(),
                "gaps": gaps[first:last].tolist(),
                "kinds": kinds[first:last],
            }
        )
        yield msgspec.json.encode(
            {"version": version, "positions": positions[key_at[first] : key_at[last]].tolist()}
        )


def _keys(corpus: Corpus, numbers: Sequence[int], number_of: dict[str, int]) -> NDArray[np.int64]:
    paper_starts = run_starts(corpus.paper)
    places = np.minimum(np.arange(len(corpus.tokens)) - paper_starts[corpus.paper], 0xFFFF)
    places |= corpus.field.astype(np.int64) << _FIELD
    places |= (np.array(numbers, np.int64) << _PAPER)[corpus.paper]
    terms = np.array([number_of.get(term, 0) for term in corpus.terms], np.int64) << _TERM
    # A paper that spells a phrase out is also found by its acronym.
    implied = [
        places[corpus.find(phrase)] | (number_of[short] << _TERM)
        for short, phrase in ACRONYMS.items()
    ]
    places |= terms[corpus.tokens]
    return np.concatenate([places[corpus.tokens >= FIRST_WORD], *implied])


def _kinds(
    fields: NDArray[np.uint8], starts: NDArray[np.intp], title_lengths: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    best, times = fields[starts], np.diff(starts, append=len(fields))
    kinds = (_IN_ABSTRACT + (times > 1) + (times > 3)).astype(np.uint8)
    kinds[best == KEYWORDS], kinds[best == AUTHORS] = _IN_KEYWORDS, _IN_AUTHORS
    kinds[best == TITLE] = _IN_TITLE + title_lengths[best == TITLE]
    return kinds
