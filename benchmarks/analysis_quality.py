"""Measures inferred areas and related papers against the areas that authors chose."""

import json
import math
import random
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

from common import CONFDIGEST, accepted, editions, timed, write_rows


def built(rows: list[dict[str, Any]], hidden: set[str]) -> dict[str, dict[str, Any]]:
    """The papers by id, as a build with those ids' areas hidden publishes them."""
    with tempfile.TemporaryDirectory() as folder:
        project = Path(folder)
        shown = (row | {"area": None} if row["id"] in hidden else row for row in rows)
        write_rows(project / "content/test/listings/papers.jsonl", shown)
        timed(CONFDIGEST, "build", project)
        return {p["id"]: p for p in json.loads((project / "site/test/papers.json").read_text())}


def entropy(labels: list[Any]) -> float:
    return -sum(n / len(labels) * math.log(n / len(labels)) for n in Counter(labels).values())


def normalised_mutual_information(ours: list[Any], theirs: list[Any]) -> float:
    apart = entropy(ours) + entropy(theirs)
    return (apart - entropy(list(zip(ours, theirs, strict=True)))) / (apart / 2)


def measure(edition: str) -> list[float]:
    rows = [{"id": f"journal-{n}"} | row for n, row in enumerate(accepted(edition))]
    papers = built(rows, set())
    truth = {i: p["area"] for i, p in papers.items() if p["area_source"] == "listing"}

    shuffled = random.Random(0).sample(sorted(truth), len(truth))
    shares, rights = [], []
    for hidden in (shuffled[start::5] for start in range(5)):  # each fifth in turn
        papers = built(rows, set(hidden))
        placed = [i for i in hidden if papers[i]["area"]]
        shares.append(len(placed) / len(hidden))
        rights.append(mean(papers[i]["area"] == truth[i] for i in placed))

    blind = built(rows, set(truth))
    sizes = Counter(p["area"] for p in blind.values() if p["area"])
    pairs = [(i, other) for i in truth for other in blind[i]["related"]]
    return [
        mean(shares),
        min(shares),
        mean(rights),
        min(rights),
        sizes.total() / len(blind),
        max(sizes.values()) / len(blind),
        normalised_mutual_information([blind[i]["area"] for i in truth], list(truth.values())),
        # A related paper whose true area is unknown counts as a miss.
        mean(truth.get(other) == truth[i] for i, other in pairs),
    ]


if __name__ == "__main__":
    print(f"{'':14}a fifth hidden                  all hidden")
    print(f"{'':14}placed  (worst) right   (worst) placed  largest NMI     related")
    results = {edition: measure(edition) for edition in editions()}
    results["mean"] = [mean(column) for column in zip(*results.values(), strict=True)]
    for name, values in results.items():
        print(f"{name:14}" + "   ".join(f"{value:.3f}" for value in values))
