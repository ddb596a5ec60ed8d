"""Each paper as its most telling terms, weighted by TF-IDF."""

from typing import NamedTuple

import numpy as np

from confdigest.analysis.corpus import (
    FIRST_WORD,
    Corpus,
    Floats,
    Ints,
    run_starts,
    sorted_positions,
)
from confdigest.text.words import terms_of

_STOP_WORDS = (
    "a about across after against all also an and any are as at based be been between beyond both "
    "but by can do does during each for from has have how however if in into is it its more most "
    "need new no not novel of on one only or other our over paper propose proposed s show such "
    "than "
    "that the their these they this through to toward towards two under us use used using via was "
    "we were what when where whether which while who why will with without work you your http "
    "https "
    "github com available"
)
STOP_WORDS = frozenset(terms_of(_STOP_WORDS))
_TERMS_PER_PAPER = 80
_FIELD_WEIGHTS = np.array([3, 0, 1.5, 1], np.float32)  # title, authors, keywords, abstract


class Vectors(NamedTuple):
    """Rows of equal length, heaviest term first, so that no sparse matrix is needed."""

    terms: Ints
    weights: Floats  # rows of unit length; padding weighs nothing
    vocabulary: int

    def centroids(self, groups: Ints, count: int) -> Floats:
        """The summed vector of each group, as columns. Papers of group -1 are left out."""
        members = groups >= 0
        cells = self.terms[members] * count + groups[members, None]
        sums = np.bincount(cells.ravel(), self.weights[members].ravel(), self.vocabulary * count)
        return sums.reshape(self.vocabulary, count).astype(np.float32)

    def times(self, columns: Floats) -> Floats:
        product = np.zeros((len(self.terms), columns.shape[1]), np.float32)
        for place in range(self.terms.shape[1]):
            product += columns[self.terms[:, place]] * self.weights[:, place, None]
        return product


def vectorise(corpus: Corpus) -> Vectors:
    is_word = np.array([term not in STOP_WORDS and not term.isdigit() for term in corpus.terms])
    is_word[:FIRST_WORD] = False
    order = corpus.order[
        (is_word[corpus.tokens] & (_FIELD_WEIGHTS[corpus.field] > 0))[corpus.order]
    ]
    terms, papers = corpus.tokens[order], corpus.paper[order]
    starts = run_starts(terms, papers)
    counts = np.add.reduceat(_FIELD_WEIGHTS[corpus.field[order]], starts)
    terms, papers = terms[starts], papers[starts]

    # A term in only one paper likens it to no other.
    spread = np.bincount(terms, minlength=len(corpus.terms))
    is_shared = spread[terms] > 1
    rarity = np.log((corpus.size + 1) / np.maximum(spread, 1))
    weights = ((1 + np.log(counts)) * rarity[terms]).astype(np.float32)[is_shared]
    terms, papers = (np.cumsum(spread > 1) - 1)[terms[is_shared]], papers[is_shared]

    kept, rows, places = heaviest(papers, weights, _TERMS_PER_PAPER)
    term_rows = np.zeros((corpus.size, _TERMS_PER_PAPER), np.int32)
    weight_rows = np.zeros(term_rows.shape, np.float32)
    term_rows[rows, places], weight_rows[rows, places] = terms[kept], weights[kept]
    return Vectors(term_rows, unit(weight_rows, axis=1), max(int((spread > 1).sum()), 1))


def heaviest(groups: Ints, weights: Floats, most: int) -> tuple[Ints, Ints, Ints]:
    """Each group's heaviest items: their indices, their groups and their ranks in the group."""
    steps = (weights * (1023 / max(weights.max(initial=0), 1e-9))).astype(np.int32)
    order = sorted_positions(groups * np.int32(1024) + (1023 - steps))
    sizes = np.bincount(groups)
    ranks = (np.arange(len(order)) - np.repeat(np.cumsum(sizes) - sizes, sizes)).astype(np.int32)
    kept = order[ranks < most]
    return kept, groups[kept], ranks[ranks < most]


def unit(matrix: Floats, axis: int) -> Floats:
    lengths = np.sqrt((matrix * matrix).sum(axis=axis, keepdims=True))
    return np.asarray(matrix / np.maximum(lengths, 1e-9), np.float32)
