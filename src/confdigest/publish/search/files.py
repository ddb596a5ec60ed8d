"""Plans the search files. Papers are known in them by number."""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice, pairwise
from typing import Any

from msgspec import json

from confdigest.model import Catalog, Paper, Papers, addresses
from confdigest.model.proceedings import Words
from confdigest.model.states import RANK, Standing
from confdigest.publish.entries import Bundle, Context, Entry, File, Page
from confdigest.publish.search.institutions import (
    LEADING,
    institution_shards,
    members_of,
    shards_for,
)
from confdigest.publish.search.late_filters import filter_file, timetable_filters
from confdigest.publish.search.shard_counts import ShardCounts, shard_count
from confdigest.publish.search.subjects import subject_shards
from confdigest.stats.merit import listed_merit, merit
from confdigest.text.acronyms import ACRONYMS
from confdigest.text.fold import fold
from confdigest.text.words import RULES, document, paper_document

_PAGES_PER_FILE = 160
_MOST_PAGES_READ_AHEAD = 30_000  # about 280 KB
_LETTERS_PER_WORD = 6
_PAPERS_PER_PEOPLE_SHARD = 1000
_PAPERS_PER_SUBJECT_SHARD = 500
_FIRST_RESULTS = 10  # as in static/search/find.js
_LISTS = ("topics", "by-merit", "by-score", "by-citations")


def search_files(frame: Context, catalog: Catalog) -> Iterator[Entry]:
    # Papers of a kind are neighbours, which makes the filters' data tiny. Picks and awards have no
    # say in the order, so that editing a digest renumbers nothing.
    counted = [
        paper for edition in catalog.editions for paper in sorted(edition.papers, key=_place)
    ]
    uncounted = [paper for edition in catalog.editions for paper in edition.uncounted]
    papers = counted + [paper for paper in uncounted if paper.standing == Standing.UNLISTED]
    number_of = {paper.page: number for number, paper in enumerate(papers)}
    listed = [edition for edition in catalog.editions if edition.papers]
    parts = [(e.proceedings.words, [number_of[p.page] for p in e.papers]) for e in listed]
    members, short_forms = members_of(counted), catalog.institutions.short_forms
    version = _version(number_of, (words for words, _ in parts), members, short_forms)

    yield Page(addresses.SEARCH, "search.html", frame | {"version": version})
    of_timetable = timetable_filters(catalog.editions, number_of, version)
    yield from of_timetable.values()
    late = ["topic"] * any(paper.topics for paper in papers) + list(of_timetable)
    late += ["institution"] * bool(members)
    by_merit = sorted(range(len(papers)), key=lambda number: merit(papers[number]))
    filters = _catalog(catalog, papers, len(counted), late, version)
    filters["best"] = [number for number in by_merit if number < len(counted)][:_FIRST_RESULTS]
    filters["institutionShards"] = shards_for(members)
    yield File(addresses.search_data("catalog"), json.encode, (filters,))
    paths = tuple(map(addresses.search_data, _LISTS))
    yield Bundle(paths, _lists, (Papers(papers), by_merit, version))
    phrases = {t.label.page: t.rule.phrases + t.rule.acronyms for t in catalog.topics}
    leading = [(n, len(its), short_forms.get(n, ())) for n, its in islice(members.items(), LEADING)]
    count = shard_count(len(counted), _PAPERS_PER_SUBJECT_SHARD)
    paths = _paths("subjects", range(count))
    yield Bundle(paths, subject_shards, (Papers(counted), phrases, leading, count, version))
    counts = ShardCounts.for_words(sum(len(words.tokens) // 4 for words, _ in parts))
    yield Bundle(counts.paths("words"), _words, (parts, members, short_forms, counts, version))
    if members:
        options = [(name, name, members[name]) for name, *_ in leading]
        yield File(addresses.search_data("institutions"), filter_file, (options, version))
        paths = _paths("institution", range(shards_for(members)))
        yield Bundle(paths, institution_shards, (members, by_merit, short_forms, version))
    noted = [paper for paper in papers if paper.picks or paper.standing]
    documents, numbers = [_noted_document(p) for p in noted], [number_of[p.page] for p in noted]
    counts = ShardCounts.for_words(sum(map(len, documents)) // _LETTERS_PER_WORD)
    yield Bundle(counts.paths("notes"), _notes, (documents, numbers, counts, version))
    count = shard_count(len(papers), _PAPERS_PER_PEOPLE_SHARD)
    paths = _paths("people", ("directory", *range(count)))
    yield Bundle(paths, _people, (Papers(papers), count, version))
    yield from _page_lists(list(number_of), version)


def _page_lists(pages: list[str], version: str) -> Iterator[File]:
    """Yields the papers' addresses: in pieces, and whole for a reader who comes to type."""
    starts = range(0, len(pages), _PAGES_PER_FILE)
    lists = {str(n): pages[start : start + _PAGES_PER_FILE] for n, start in enumerate(starts)}
    if _has_all_pages(len(pages)):
        lists["all"] = pages
    for name, its in lists.items():
        data = {"version": version, "pages": its}
        yield File(addresses.search_data("pages", name), json.encode, (data,))


def _has_all_pages(size: int) -> bool:
    return _PAGES_PER_FILE < size <= _MOST_PAGES_READ_AHEAD


def _place(paper: Paper) -> tuple[object, ...]:
    return _kind(paper), listed_merit(paper)


def _kind(paper: Paper) -> tuple[int, str, str, bool]:
    track, area = paper.track.name if paper.track else "", paper.area.name if paper.area else ""
    return RANK[paper.decision], track, area, not paper.code


def _version(pages: Iterable[str], texts: Iterable[Words], *more: object) -> str:
    """Returns the mark that every file carries, so that a browser never mixes two builds."""
    checksum = zlib.crc32("".join(pages).encode() + json.encode(more))
    for words in texts:
        checksum = zlib.crc32(words.tokens, zlib.crc32(" ".join(words.terms).encode(), checksum))
    return f"{checksum:08x}"


def _paths(folder: str, names: Iterable[object]) -> tuple[str, ...]:
    return tuple(addresses.search_data(folder, name) for name in names)


# These two import numpy only when an index has to be made again.
def _words(*arguments: Any) -> Iterator[bytes]:
    from confdigest.publish.search.words import papers_shards

    return papers_shards(*arguments)


def _notes(*arguments: Any) -> Iterator[bytes]:
    from confdigest.publish.search.words import notes_shards

    return notes_shards(*arguments)


def _noted_document(paper: Paper) -> str:
    notes = [pick.note.text for pick in paper.picks]
    return paper_document(paper, notes) if paper.standing else document("", (), notes, "")


def _catalog(
    catalog: Catalog, papers: Sequence[Paper], counted: int, late: list[str], version: str
) -> dict[str, object]:
    names = {edition.slug: edition.name for edition in catalog.editions}
    facets = ("edition", "area", "track", "decision")
    options: dict[str, dict[tuple[str, str], int]] = {name: {} for name in facets}
    runs = []
    for _, run in groupby(papers, lambda paper: (paper.edition, *_kind(paper))):
        first, *others = run
        values = (
            (first.edition, names[first.edition]),
            (first.area.slug, first.area.name) if first.area else None,
            (first.track.slug, first.track.name) if first.track else None,
            (first.decision, first.decision.capitalize()) if first.decision else None,
        )
        numbers = [
            known.setdefault(v, len(known)) if v else -1
            for known, v in zip(options.values(), values, strict=True)
        ]
        runs.append([1 + len(others), *numbers, int(bool(first.code))])
    return {
        "version": version,
        "counted": counted,
        "size": len(papers),
        "pagesPerFile": _PAGES_PER_FILE,
        "hasAllPages": _has_all_pages(len(papers)),
        "options": {name: list(known) for name, known in options.items()},
        "runs": runs,
        "award": [number for number, paper in enumerate(papers) if paper.awards],
        "picked": [number for number, paper in enumerate(papers) if paper.picks],
        "lateFilters": late,
        "subjectShards": shard_count(counted, _PAPERS_PER_SUBJECT_SHARD),
        "sorts": {
            "score": any(paper.scores for paper in papers),
            "citations": any(paper.citations for paper in papers),
        },
        "rules": RULES,
        "acronyms": ACRONYMS,
    }


def _lists(papers: Papers, by_merit: list[int], version: str) -> Iterator[bytes]:
    """Yields each topic's papers, and then all papers in each order that a reader can choose."""
    yield _topics(papers, version)
    items = papers.items
    by_score = sorted(by_merit, key=lambda n: (not items[n].scores, -(items[n].mean_score or 0)))
    by_citations = sorted(by_merit, key=lambda n: -(items[n].citations or 0))
    for order in (by_merit, by_score, by_citations):
        yield json.encode({"version": version, "papers": order})


def _topics(papers: Papers, version: str) -> bytes:
    members = defaultdict(list)
    for number, paper in enumerate(papers):
        for topic in paper.topics:
            members[topic].append(number)
    return filter_file(sorted((t.slug, t.name, its) for t, its in members.items()), version)


def _people(papers: Papers, count: int, version: str) -> Iterator[bytes]:
    """Yields a directory, then shards of papers by folded name, and by "#" and author id."""
    papers_of = defaultdict(list)
    for number, paper in enumerate(papers):
        for author in paper.authors:
            papers_of[fold(author.name)].append(number)
            if author.id:
                papers_of[f"#{author.id}"].append(number)
    keys = sorted(papers_of)
    cuts = [len(keys) * shard // count for shard in range(count + 1)]
    yield json.encode({"version": version, "firsts": [keys[cut] for cut in cuts[:-1] if keys]})
    for low, high in pairwise(cuts):
        shard = {key: papers_of[key] for key in keys[low:high]}
        yield json.encode({"version": version, "papers": shard})
