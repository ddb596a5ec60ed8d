"""Institutions in search: as words of their papers, and as a filter."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from msgspec import json

from confdigest.model import Paper
from confdigest.publish.search.hashes import hash_of
from confdigest.publish.search.shard_counts import shard_count
from confdigest.text.fold import fold
from confdigest.text.words import ITEM_END, document

ShortForms = Mapping[str, Sequence[str]]
Members = dict[str, list[int]]  # each institution's papers

LEADING = 100  # are listed among the filters, and offered above results
_INSTITUTIONS_PER_SHARD = 400
_NOT_A_LETTER = re.compile(r"[\W_]+")


def members_of(papers: Sequence[Paper]) -> Members:
    """Returns the largest first."""
    members = defaultdict(list)
    for number, paper in enumerate(papers):
        for name in paper.institutions:
            members[name].append(number)
    return dict(sorted(members.items(), key=lambda item: (-len(item[1]), item[0])))


def shards_for(members: Members) -> int:
    return shard_count(len(members), _INSTITUTIONS_PER_SHARD) if members else 0


def institution_documents(members: Members, short_forms: ShortForms) -> tuple[list[str], list[int]]:
    """Returns a second text for each paper that has institutions, and those papers' numbers.

    A name weighs as little as a word of the abstract, since many hold "Science" or "AI". An
    abbreviation weighs like an author, which puts MIT ahead of "mitigating".
    """
    names_of = defaultdict(list)
    for name, numbers in members.items():
        for number in numbers:
            names_of[number].append(name)
    documents = [
        document(
            "",
            [form for name in names for form in short_forms.get(name, ())],
            (),
            f" {ITEM_END} ".join(names),
        )
        for names in names_of.values()
    ]
    return documents, list(names_of)


def institution_shards(
    members: Members, by_merit: list[int], short_forms: ShortForms, version: str
) -> Iterator[bytes]:
    """Yields shards that have every institution, under its name and its short forms.

    Its papers come best first, which spares a link to it the order of all papers.
    """
    places = {number: place for place, number in enumerate(by_merit)}
    shards: list[list[object]] = [[] for _ in range(shards_for(members))]
    for name, numbers in members.items():
        keys = [_key(text) for text in (name, *short_forms.get(name, ()))]
        for shard in {hash_of(key) % len(shards) for key in keys}:
            shards[shard].append((name, keys, sorted(numbers, key=places.__getitem__)))
    for shard_rows in shards:
        yield json.encode({"version": version, "institutions": shard_rows})


def _key(name: str) -> str:
    """Returns its letters and digits, as static/search/institutions.js does."""
    return _NOT_A_LETTER.sub("", fold(name).replace("&", "and"))
