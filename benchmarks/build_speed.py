"""Times a complete build beside Hugo and Pagefind, in interleaved runs."""

import os
import shutil
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from common import CONFDIGEST, Run, full_project, hugo, hugo_project, pagefind, timed


def main(rounds: int) -> None:
    runs: dict[str, list[Run]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        project = full_project(work / "ours")
        baseline = hugo_project(work / "hugo")
        for number in range(rounds):
            # Each run writes to a new folder, and starts with nothing waiting for the disk.
            shutil.rmtree(project / ".confdigest-cache", ignore_errors=True)
            os.sync()
            runs["cold"].append(timed(CONFDIGEST, "build", project, "--out", work / f"a{number}"))
            os.sync()
            runs["Hugo"].append(hugo(baseline, work / f"b{number}"))
            runs["Pagefind"].append(pagefind(work / f"b{number}"))
    seconds = {name: median(run.seconds for run in its) for name, its in runs.items()}
    for name, its in runs.items():
        print(f"{name:10} {seconds[name]:6.2f} s {max(run.megabytes for run in its):6.0f} MB")
    print(f"Against Hugo: {seconds['Hugo'] / seconds['cold']:.2f}x")
    print(f"With Pagefind: {(seconds['Hugo'] + seconds['Pagefind']) / seconds['cold']:.2f}x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
