"""The hash that says which shard holds a text. static/search/index.js computes the same."""

_MODULUS = 60_000_011
_SPREAD = 37_082_047  # or short texts would all have small hashes, and crowd the first shards


def hash_of(text: str) -> int:
    return int.from_bytes(text.encode()) * _SPREAD % _MODULUS
