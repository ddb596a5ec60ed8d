"""How many files an index is cut into. The plan needs to know before any is made."""

from msgspec import Struct

from confdigest.model import addresses

# Fewer files mean more bytes for a query. With these, a shard is about 16 KB.
_WORDS_PER_TERM_SHARD = 9500
_WORDS_PER_SPELLING_SHARD = 80_000
_MOST_SHARDS = 2000


class ShardCounts(Struct, frozen=True):
    terms: int
    spellings: int

    @classmethod
    def for_words(cls, words: int) -> "ShardCounts":
        sizes = (_WORDS_PER_TERM_SHARD, _WORDS_PER_SPELLING_SHARD)
        return cls(*(shard_count(words, size) for size in sizes))

    def paths(self, folder: str) -> tuple[str, ...]:
        return (
            addresses.search_data(folder, "directory"),
            *(addresses.search_data(folder, n, ending="bin") for n in range(self.terms)),
            *(addresses.search_data(folder, f"spellings-{n}") for n in range(self.spellings)),
        )


def shard_count(items: int, per_shard: int) -> int:
    return min(items // per_shard + 1, _MOST_SHARDS)
