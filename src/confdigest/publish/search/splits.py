"""Finds the terms that papers also write as two, such as "pretraining" and "pre-training"."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

_RARELY_SPLIT = 20  # one "in form" among more than so many "inform" is no other spelling of it
_LONGEST = 32  # letters; a longer term is not looked for
_BASE = 2_654_435_761
_HASH_BITS = 23
_AT_A_TIME = 1 << 16  # tokens, to stay in the processor's cache


def first_halves(
    tokens: NDArray[np.int32], vocabulary: Sequence[str], counts: dict[str, int]
) -> dict[str, list[str]]:
    """Returns, for each such term, the words that it starts with when it is written as two."""
    pairs, times = np.unique(_pairs_that_may_be_terms(tokens, vocabulary), return_counts=True)
    firsts, seconds = np.divmod(pairs, len(vocabulary))
    halves = defaultdict(list)
    for first, second, its in zip(firsts.tolist(), seconds.tolist(), times.tolist(), strict=True):
        joined = vocabulary[first] + vocabulary[second]
        if 0 < counts.get(joined, 0) <= its * _RARELY_SPLIT:
            halves[joined].append(vocabulary[first])
    return halves


def _pairs_that_may_be_terms(
    tokens: NDArray[np.int32], vocabulary: Sequence[str]
) -> NDArray[np.int64]:
    """Sifts all neighbours by a hash that, for two joined words, follows from that of each."""
    letters = np.array(vocabulary, f"U{_LONGEST}")
    powers = np.cumprod(np.full(_LONGEST + 1, _BASE), dtype=np.uint32)
    hashes = letters.view(np.uint32).reshape(-1, _LONGEST) @ powers[:-1]
    shifts = powers[np.char.str_len(letters) - 1]
    is_term = np.zeros(1 << _HASH_BITS, np.bool_)
    is_term[hashes >> 32 - _HASH_BITS] = True
    pairs = [np.zeros(0, np.int64)]
    for start in range(0, len(tokens), _AT_A_TIME):
        some = tokens[start : start + _AT_A_TIME + 1].astype(np.int64)
        its = hashes[some]
        at = np.flatnonzero(
            is_term.take((its[:-1] + shifts[some[:-1]] * its[1:]) >> 32 - _HASH_BITS)
        )
        pairs.append(some[at] * len(vocabulary) + some[at + 1])
    return np.concatenate(pairs)
