"""What a build tells the editor about each edition."""

from collections.abc import Iterator

from confdigest.analysis.figures import share
from confdigest.model import Catalog
from confdigest.text.labels import counted


def summarise(catalog: Catalog) -> Iterator[str]:
    for edition in catalog.editions:
        account, papers = edition.proceedings.account, edition.papers
        reasons = ", ".join(f"{count:,} {reason}" for reason, count in account.left_out.items())
        yield (
            f"{edition.slug}: {account.read:,} read = {len(papers):,} published + "
            f"{account.merged:,} merged + {sum(account.left_out.values()):,} left out"
            + (f" ({reasons})" if reasons else "")
        )
        for file in account.files:
            yield "; ".join(
                [f"  {file.name}: {file.format}, {counted(file.rows, 'row')}", *file.remarks]
            )
        if papers:
            abstracts = share(sum(bool(paper.abstract) for paper in papers), len(papers))
            areas = share(sum(bool(paper.area) for paper in papers), len(papers))
            yield f"  {abstracts} have abstracts, {areas} have an area"
