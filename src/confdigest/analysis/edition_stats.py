"""Statistics of one edition, counted from its listing."""

from collections import Counter
from collections.abc import Iterator, Sequence

from confdigest.analysis.figures import Datum, Figure, Series, share
from confdigest.analysis.groups import Groups
from confdigest.model import Label, Paper
from confdigest.model.paper import DECISIONS
from confdigest.text.labels import counted


def edition_figures(groups: Groups) -> Iterator[Figure]:
    yield from _areas(groups)
    yield from _decisions(groups)
    yield from _tracks(groups)


def by_decision(group: dict[Label, list[Paper]]) -> tuple[tuple[Series, ...], tuple[Datum, ...]]:
    counts = {label: Counter(paper.decision for paper in papers) for label, papers in group.items()}
    present = [d for d in (*DECISIONS, "") if any(count[d] for count in counts.values())]
    unknown = "Not stated" if len(present) > 1 else "Papers"
    series = tuple(Series(f"{d.capitalize()}s", d) if d else Series(unknown) for d in present)
    data = tuple(
        Datum(label.name, tuple(count[d] for d in present), label.page)
        for label, count in counts.items()
    )
    return series, data


def _portion(groups: Groups, papers: Sequence[Paper]) -> str:
    if groups.edition.is_selection:  # a share of somebody's choice says nothing of the conference
        return f"{counted(len(papers), 'paper')} of this selection"
    return f"{counted(len(papers), 'paper')} ({share(len(papers), len(groups.papers))})"


def _areas(groups: Groups) -> Iterator[Figure]:
    if not groups.areas:
        return
    ranked = dict(sorted(groups.areas.items(), key=lambda item: -len(item[1])))
    label, papers = next(iter(ranked.items()))
    total = len(groups.papers)
    yield Figure(
        "Papers by area",
        f"{label.name} leads with {_portion(groups, papers)}",
        f"{total - len(groups.unsorted):,} of {counted(total, 'paper')} have an area.",
        "Area",
        *by_decision(ranked),
    )


def _decisions(groups: Groups) -> Iterator[Figure]:
    counts = Counter(paper.decision for paper in groups.papers if paper.decision)
    if len(counts) < 2:
        return
    present = [decision for decision in DECISIONS if counts[decision]]
    top = groups.orals or groups.spotlights
    yield Figure(
        "Papers by decision",
        f"{present[0].capitalize()}s went to {_portion(groups, top)}",
        f"{counts.total():,} of {counted(len(groups.papers), 'paper')} have a stated decision.",
        "Decision",
        (Series("Papers"),),
        tuple(
            Datum(
                d.capitalize(),
                (counts[d],),
                "" if d == "poster" else f"{groups.edition.slug}/{d}s.html",
            )
            for d in present
        ),
    )


def _tracks(groups: Groups) -> Iterator[Figure]:
    if groups.tracks:
        label, papers = next(iter(groups.tracks.items()))
        yield Figure(
            "Papers by track",
            f"{label.name} holds {_portion(groups, papers)}",
            f"All {counted(len(groups.papers), 'paper')}.",
            "Track",
            *by_decision(groups.tracks),
        )
