"""An edition's published papers, under each name that an editor may call them by."""

from functools import cached_property

from confdigest.listings.identity import title_key
from confdigest.model import Paper, Proceedings


class ListedPapers:
    """Each table is made when first used. No digest changes them, so the preview keeps them."""

    def __init__(self, proceedings: Proceedings) -> None:
        self.proceedings = proceedings
        self.papers = (*proceedings.papers, *proceedings.withdrawn)

    @cached_property
    def by_key(self) -> dict[str, list[Paper]]:
        papers: dict[str, list[Paper]] = {}
        for paper in self.papers:
            for key in names_of(paper):
                papers.setdefault(key, []).append(paper)
        return papers

    @cached_property
    def by_short_name(self) -> dict[str, list[Paper]]:
        """The papers under what their titles have before a colon, as in "SWE-agent: …"."""
        papers: dict[str, list[Paper]] = {}
        for paper in self.papers:
            titles = (paper.title.text, *paper.former_titles)
            for name in {title_key(title.partition(":")[0]) for title in titles if ":" in title}:
                if not name.isdigit():  # a number is a paper's id, or a slip
                    papers.setdefault(name, []).append(paper)
        return papers

    @cached_property
    def pages(self) -> set[str]:
        """In lower case, as some disks have them."""
        return {paper.page.lower() for paper in self.papers}


def names_of(paper: Paper) -> set[str]:
    """Returns its ids, its address and the keys of its titles, past and present."""
    keys = {paper.id, *paper.other_ids, *paper.former_ids, paper.url}
    return {*keys, title_key(paper.title), *map(title_key, paper.former_titles)} - {""}
