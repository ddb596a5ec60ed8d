"""Times cold and warm builds beside Hugo and Pagefind, in interleaved runs."""

import os
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from common import CONFDIGEST, Run, full_project, hugo, hugo_project, pagefind, timed


def main(work: Path, rounds: int) -> None:
    runs: dict[str, list[Run]] = defaultdict(list)
    project, baseline = full_project(work / "ours"), hugo_project(work / "hugo")
    best_case = hugo_project(work / "hugo-best", "--no-scan")
    digest = project / "content/iclr-2025/digests/awards.md"
    for number in range(rounds):
        # Each run writes to a new folder, and starts with nothing waiting for the disk.
        build = (CONFDIGEST, "build", project, "--out", work / f"ours-{number}")
        shutil.rmtree(project / ".confdigest-cache", ignore_errors=True)
        os.sync()
        runs["cold"].append(timed(*build))
        runs["unchanged"].append(timed(*build))
        digest.write_text(digest.read_text().replace("Safety training", "Safety training, too,"))
        runs["one digest"].append(timed(*build))
        os.sync()
        runs["Hugo"].append(hugo(baseline, work / f"hugo-{number}"))
        os.sync()
        runs["Pagefind"].append(pagefind(work / f"hugo-{number}"))
        os.sync()
        runs["Hugo --no-scan"].append(hugo(best_case, work / f"best-{number}"))
    seconds = {name: median(run.seconds for run in its) for name, its in runs.items()}
    for name, its in runs.items():
        spread = f"{min(its).seconds:.2f} to {max(its).seconds:.2f}"
        print(f"{name:16}{seconds[name]:6.2f} s ({spread}) {max(r.megabytes for r in its):5.0f} MB")
    for name in ("Hugo", "Hugo --no-scan"):
        alone, both = seconds[name], seconds[name] + seconds["Pagefind"]
        print(
            f"{name}: {alone / seconds['cold']:.2f}x, with Pagefind {both / seconds['cold']:.2f}x"
        )
    for name in ("unchanged", "one digest"):
        print(f"{name}: 1/{seconds['cold'] / seconds[name]:.1f} of a cold build")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), int(sys.argv[1]) if sys.argv[1:] else 5)
