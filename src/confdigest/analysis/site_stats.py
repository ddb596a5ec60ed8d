"""Statistics that set editions side by side."""

from collections.abc import Iterator, Sequence

from confdigest.analysis.edition_stats import by_decision
from confdigest.analysis.figures import Figure
from confdigest.analysis.groups import Groups
from confdigest.model import Label
from confdigest.text.labels import counted


def site_figures(editions: Sequence[Groups]) -> Iterator[Figure]:
    sizes = {
        Label(
            g.edition.name + " (a selection)" * g.edition.is_selection,
            f"{g.edition.slug}/stats.html",
        ): g.papers
        for g in sorted(editions, key=lambda g: -len(g.papers))
        if g.papers
    }
    if sizes:
        label, papers = next(iter(sizes.items()))
        yield Figure(
            "Papers by edition",
            f"{label.name} has the most papers here: {len(papers):,}",
            f"{counted(sum(map(len, sizes.values())), 'paper')} "
            f"in {counted(len(sizes), 'edition')}.",
            "Edition",
            *by_decision(sizes),
        )
