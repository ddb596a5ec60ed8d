"""Gives each paper its area."""

from collections import Counter

from msgspec import structs

from confdigest.model import Area, Label, Proceedings
from confdigest.text.fold import distinct_slugs
from confdigest.text.labels import area_path, label_key

UNSORTED = "unsorted"


def sort_into_areas(proceedings: Proceedings) -> Proceedings:
    paths = {p.listed_area: area_path(p.listed_area) for p in proceedings.papers if p.listed_area}
    names = {label_key(area): area for area, _ in sorted(paths.values(), reverse=True)}
    slugs = distinct_slugs(names, [UNSORTED])
    folder = f"{proceedings.slug}/areas"
    labels = {key: Label(name, f"{folder}/{slugs[key]}.html") for key, name in names.items()}
    subslugs = distinct_slugs({sub for _, sub in paths.values() if sub})
    papers = []
    for paper in proceedings.papers:
        if paper.listed_area:
            area, sub = paths[paper.listed_area]
            label = labels[label_key(area)]
            subarea = Label(sub, f"{folder}/{label.slug}--{subslugs[sub]}.html") if sub else None
            paper = structs.replace(paper, area=label, subarea=subarea)
        papers.append(paper)
    sizes = Counter(paper.area for paper in papers if paper.area)
    areas = tuple(Area(label) for label in sorted(sizes, key=lambda a: (-sizes[a], a.name)))
    return structs.replace(proceedings, papers=tuple(papers), areas=areas)
