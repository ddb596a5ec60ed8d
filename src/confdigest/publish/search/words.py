"""The index of where each term stands, in shards of neighbouring terms. A query fetches a few."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from msgspec import json
from numpy.typing import NDArray

from confdigest.analysis.corpus import FIELDS, FIRST_WORD, TITLE, Corpus
from confdigest.model.proceedings import Words
from confdigest.publish.search.hashes import hash_of
from confdigest.publish.search.institutions import Members, ShortForms, institution_documents
from confdigest.publish.search.packing import packed
from confdigest.publish.search.shard_counts import ShardCounts
from confdigest.publish.search.splits import first_halves, possible_splits
from confdigest.text.acronyms import ACRONYMS
from confdigest.text.words import FIELD_END, ITEM_END

Numbers = NDArray[np.int64]

# One sortable number for each word of each paper: term, paper, and spot.
_TERM, _PAPER = 38, 16
# A spot is where the kind of field starts, plus the place in it, as in static/search/postings.js.
# The lightest kind is first, and each length of title is a kind.
_ROOM, _TITLE_ROOM = 46 * 256, 256
_ABSTRACT, _INSTITUTION, _KEYWORD, _SHORT_FORM, _AUTHOR, _TITLE = range(0, 6 * _ROOM, _ROOM)
_LONGEST_TITLE = 25
_MARGIN = 64  # is more than a phrase's length
_TERM_COST = 4  # a term's spelling takes about as many bytes as this many places


class _Part(NamedTuple):
    words: Words
    papers: Sequence[int]
    kinds: tuple[int, ...] = (_TITLE, _AUTHOR, _KEYWORD, _ABSTRACT)  # of a document's fields


def papers_shards(
    editions: Sequence[tuple[Words, Sequence[int]]],
    members: Members,
    short_forms: ShortForms,
    counts: ShardCounts,
    version: str,
) -> Iterator[bytes]:
    """Indexes the papers' words, and their institutions, which have no part in the analysis."""
    documents, numbers = institution_documents(members, short_forms)
    kinds = (_TITLE, _SHORT_FORM, _KEYWORD, _INSTITUTION)
    institutions = _Part(Corpus.of(documents).as_words(), numbers, kinds)
    return _files([institutions, *(_Part(*edition) for edition in editions)], counts, version)


def notes_shards(
    documents: Sequence[str], numbers: Sequence[int], counts: ShardCounts, version: str
) -> Iterator[bytes]:
    """Indexes the editor's words apart, so that a digest's edit spares the big index."""
    return _files([_Part(Corpus.of(documents).as_words(), numbers)], counts, version)


def _files(parts: Sequence[_Part], counts: ShardCounts, version: str) -> Iterator[bytes]:
    """Yields the files of one index, in the order of `ShardCounts.paths`."""
    vocabulary = sorted({FIELD_END, ITEM_END, *ACRONYMS}.union(*(p.words.terms for p in parts)))
    number_of = {term: number for number, term in enumerate(vocabulary)}
    pairs = possible_splits((_tokens(part, number_of) for part in parts), vocabulary)
    entries = _entries(parts, number_of)
    entries.sort()
    # The marks between fields sort first, and are left out.
    starts = np.searchsorted(entries, np.arange(FIRST_WORD, len(vocabulary) + 1) << _TERM).tolist()
    terms, sizes = vocabulary[FIRST_WORD:], np.diff(starts).tolist()
    size_of = dict(zip(terms, sizes, strict=True))
    halves = first_halves(pairs, vocabulary, size_of)

    cuts = _cuts(sizes, counts.terms)
    firsts = [terms[cut] for cut in cuts if cut < len(terms)]
    yield json.encode({"version": version, "firsts": firsts, "spellings": counts.spellings})
    for low, high in pairwise(cuts):
        its = terms[low:high]
        header = {"version": version, "terms": " ".join(its), "sizes": sizes[low:high]}
        header["halves"] = {term: halves[term] for term in its if term in halves}
        yield packed(header, _with_gaps(entries[starts[low] : starts[high]]))
    commonest_first = sorted(
        filter(size_of.__getitem__, terms), key=size_of.__getitem__, reverse=True
    )
    for shard in _spellings(commonest_first, counts.spellings):
        yield json.encode({"version": version, "terms": shard})


def _tokens(part: _Part, number_of: dict[str, int]) -> NDArray[np.int32]:
    """Returns a part's words as numbers of the vocabulary. All at once would take much memory."""
    numbers = np.array([number_of[term] for term in part.words.terms], np.int32)
    return numbers.take(np.frombuffer(part.words.tokens, "<i4"))


def _entries(parts: Sequence[_Part], number_of: dict[str, int]) -> Numbers:
    """Returns an entry for each word of each part, and then for each acronym that is spelt out."""
    words = sum(len(part.words.tokens) // 4 for part in parts)
    acronyms = sum(len(starts) for part in parts for starts in part.words.spelt_out.values())
    entries = np.empty(words + acronyms, np.int64)
    filled, added = 0, words
    for part in parts:
        tokens = _tokens(part, number_of)
        ends = np.flatnonzero(tokens == 0) + 1
        its, apart = _spots(part, ends)
        for short, starts in part.words.spelt_out.items():
            spots = apart[np.searchsorted(ends, starts, "right")]
            entries[added : added + len(starts)] = spots | number_of[short] << _TERM
            added += len(starts)
        stretch, filled = entries[filled : filled + len(its)], filled + len(its)
        np.left_shift(tokens, _TERM, out=stretch, dtype=np.int64)
        stretch |= its
    return entries


def _spots(part: _Part, ends: Numbers) -> tuple[Numbers, Numbers]:
    """Returns each token's paper and spot, and for each field a spot that is apart from all others.

    What stands there is in no phrase: an acronym that is spelt out, and words that find no room.
    """
    lengths = np.diff(ends, prepend=0)
    fields = (np.array(part.papers, np.int64) << _PAPER)[:, None] + part.kinds
    fields[:, TITLE] += np.minimum(lengths[TITLE::FIELDS] - 1, _LONGEST_TITLE) * _TITLE_ROOM
    rooms = np.tile([_TITLE_ROOM if kind == _TITLE else _ROOM for kind in part.kinds], len(fields))
    apart, starts = fields.ravel() + rooms - _MARGIN, ends - lengths
    spots = np.repeat(fields.ravel() - starts, lengths)
    spots += np.arange(len(spots), dtype=np.int32)
    limits = starts + rooms - 2 * _MARGIN
    for field in np.flatnonzero(ends > limits):
        spots[limits[field] : ends[field]] = apart[field]
    return spots, apart


def _with_gaps(entries: Numbers) -> Numbers:
    """Drops the terms, and gives each paper as the step from the last one of its term."""
    is_same_term = (entries[1:] ^ entries[:-1]) >> _TERM == 0
    numbers = entries & (1 << _TERM) - 1
    numbers[1:] -= (numbers[:-1] >> _PAPER << _PAPER) * is_same_term
    return numbers


def _cuts(sizes: list[int], count: int) -> list[int]:
    """Returns where each shard starts and the last ends. A very common term gets one to itself."""
    costs = list(accumulate((size + _TERM_COST for size in sizes), initial=0))

    def cuts_for(most: int) -> list[int]:
        cuts = [0]
        for _ in range(count):
            fitting = bisect_right(costs, costs[cuts[-1]] + most) - 1
            cuts.append(min(max(fitting, cuts[-1] + 1), len(sizes)))
        return cuts

    least = bisect_left(range(costs[-1]), len(sizes), key=lambda most: cuts_for(most)[-1])
    return cuts_for(least)


def _spellings(terms: list[str], count: int) -> list[dict[str, str]]:
    """Returns shards that hold a term under its start and under its end: a slip spares one."""
    with_key = defaultdict(list)
    for term in terms:
        if len(term) > 2:
            with_key[term[:2]].append(term)
            with_key[term[-3:]].append(term)
    shards: list[dict[str, str]] = [{} for _ in range(count)]
    for key, its_terms in with_key.items():
        shards[hash_of(key) % count][key] = " ".join(its_terms)
    return shards
