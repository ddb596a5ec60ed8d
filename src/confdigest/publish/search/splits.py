"""Finds the terms that papers also write as two, such as "pretraining" and "pre-training"."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

_RARELY_SPLIT = 20  # one "in form" among more than so many "inform" is no other spelling of it
_LONGEST = 32  # letters; a longer term is not looked for
_BASE = 2_654_435_761
_HASH_BITS = 23
_AT_A_TIME = 1 << 16  # tokens, to stay in the processor's cache


def first_halves(
    possible: Counter[int], vocabulary: Sequence[str], counts: dict[str, int]
) -> dict[str, list[str]]:
    """Returns, for each such term, the words that it starts with when it is written as two."""
    halves = defaultdict(list)
    for pair, its in sorted(possible.items()):
        first, second = divmod(pair, len(vocabulary))
        joined = vocabulary[first] + vocabulary[second]
        if 0 < counts.get(joined, 0) <= its * _RARELY_SPLIT:
            halves[joined].append(vocabulary[first])
    return halves


def possible_splits(texts: Iterable[NDArray[np.int32]], vocabulary: Sequence[str]) -> Counter[int]:
    """Counts the pairs of neighbours, each as one number, that may be a term once joined.

    They are sifted by a hash that, for two joined words, follows from that of each.
    """
    letters = np.array(vocabulary, f"U{_LONGEST}")
    powers = np.cumprod(np.full(_LONGEST + 1, _BASE), dtype=np.uint32)
    hashes = letters.view(np.uint32).reshape(-1, _LONGEST) @ powers[:-1]
    shifts = powers[np.char.str_len(letters) - 1]
    is_term = np.zeros(1 << _HASH_BITS, np.bool_)
    is_term[hashes >> 32 - _HASH_BITS] = True
    pairs = Counter[int]()
    for tokens in texts:
        for start in range(0, len(tokens), _AT_A_TIME):
            some = tokens[start : start + _AT_A_TIME + 1].astype(np.int64)
            its = hashes[some]
            joined = (its[:-1] + shifts[some[:-1]] * its[1:]) >> 32 - _HASH_BITS
            at = np.flatnonzero(is_term.take(joined))
            pairs.update((some[at] * len(vocabulary) + some[at + 1]).tolist())
    return pairs
