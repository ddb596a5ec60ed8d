"""How time and memory grow with the papers: ten times as many in 30 editions, and in one."""

import os
import random
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import Any

from common import CONFDIGEST, accepted, editions, timed, write_rows


def variant(row: dict[str, Any], copy: int, chance: random.Random) -> dict[str, Any]:
    """Another paper on the same subject, with an id, a title, authors and some words of its own."""
    words = row.get("abstract", "").split(" ")
    for place in chance.sample(range(len(words)), len(words) // 50):
        words[place] += "aeioubdklm"[copy] * words[place].isalpha()
    return row | {
        "id": f"{row['id']}c{copy}" if "id" in row else "",
        "url": "",
        "title": f"{row['title']} {copy}",
        "authors": [name + "aeioubdklm"[copy] for name in row["authors"]],
        "abstract": " ".join(words),
    }


def main(work: Path, rounds: int) -> None:
    chance = random.Random(0)
    for edition in editions():
        rows = list(accepted(edition))
        copies = [[variant(row, copy, chance) for row in rows] for copy in range(10)]
        write_rows(work / f"3 editions/content/{edition}/listings/p.jsonl", copies[0])
        for copy, its_rows in enumerate(copies):
            write_rows(work / f"30 editions/content/c{copy}{edition}/listings/p.jsonl", its_rows)
    write_rows(work / "4,525 in one/content/one/listings/p.jsonl", copies[0])
    write_rows(work / "45,250 in one/content/one/listings/p.jsonl", (r for c in copies for r in c))

    for pair in (("3 editions", "30 editions"), ("4,525 in one", "45,250 in one")):
        runs = {name: [] for name in pair}
        for number in range(rounds):
            for name in pair:
                for cached in (work / name).glob(".confdigest-cache/*"):
                    cached.unlink()
                os.sync()
                out = work / name / f"site-{number}"
                runs[name].append(timed(CONFDIGEST, "build", work / name, "--out", out))
        seconds = [median(run.seconds for run in runs[name]) for name in pair]
        for name, time in zip(pair, seconds, strict=True):
            print(f"{name:14}{time:6.1f} s {max(run.megabytes for run in runs[name]):6.0f} MB")
        print(f"{'':14}{seconds[1] / seconds[0]:6.1f}x")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 1)
