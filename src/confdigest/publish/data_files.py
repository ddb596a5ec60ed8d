"""An edition's public data."""

from collections.abc import Sequence

import msgspec

from confdigest.model import Paper


def papers_json(papers: Sequence[Paper]) -> bytes:
    """Only the fields named here are public."""
    return msgspec.json.encode(
        [
            {
                "id": paper.id,
                "title": paper.title.text,
                "authors": [author.name for author in paper.authors],
                "abstract": paper.abstract.text or None,
                "keywords": paper.keywords,
                "area": paper.area.name if paper.area else None,
                "subarea": paper.subarea.name if paper.subarea else None,
                "area_source": paper.area_source or None,
                "track": paper.track.slug if paper.track else None,
                "decision": paper.decision or None,
                "scores": paper.scores,
                "sessions": [msgspec.structs.asdict(slot) for slot in paper.slots],
                "url": paper.url or None,
                "pdf": paper.pdf or None,
                "code": paper.code or None,
                "page": paper.page,
                "related": paper.related,
            }
            for paper in papers
        ]
    )
