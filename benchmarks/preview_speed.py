"""From saving a digest to seeing it in Chromium, beside `hugo server` on the same papers."""

import socket
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from common import CONFDIGEST, chromium, full_project, hugo_project
from playwright.sync_api import Browser, Error

SAVES = 9


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def measure(browser: Browser, name: str, command: list[object], file: Path, address: str) -> None:
    port, page, text = free_port(), browser.new_page(), file.read_text()
    start = time.perf_counter()
    with subprocess.Popen(
        [*map(str, command), "--port", str(port)], stdout=subprocess.DEVNULL
    ) as server:
        try:
            while time.perf_counter() - start < 120:
                try:
                    page.goto(f"http://127.0.0.1:{port}/{address}")
                    break
                except Error:
                    time.sleep(0.05)
            first_page, waits = time.perf_counter() - start, []
            for number in range(SAVES):
                time.sleep(2)
                start = time.perf_counter()
                file.write_text(f"{text}\n\nSave number {number}.\n")
                page.wait_for_function(
                    f"() => document.body?.innerText.includes('number {number}.')", polling=5
                )
                waits.append(time.perf_counter() - start)
        finally:
            server.terminate()
    print(f"{name:12}first page {first_page:.2f} s; a save shows in {median(waits):.2f} s")


def main(work: Path, browser: Browser) -> None:
    ours, theirs = full_project(work / "ours"), hugo_project(work / "hugo")
    digest = ours / "content/iclr-2024/digests/listening-guide.md"
    copy = theirs / "content/digests/guide.md"
    copy.parent.mkdir()
    copy.write_text(digest.read_text().replace("date: 2027-01-02\n", ""))
    (theirs / "layouts/digests").mkdir()
    (theirs / "layouts/digests/page.html").write_text('{{ define "main" }}{{ .Content }}{{ end }}')
    for _ in range(2):  # the second time, our cache is warm
        measure(
            browser,
            "confdigest",
            [CONFDIGEST, "serve", ours],
            digest,
            "iclr-2024/digests/listening-guide.html",
        )
        measure(
            browser, "hugo server", ["hugo", "server", "-s", theirs], copy, "digests/guide.html"
        )
        for file in (digest, copy):
            file.write_text(file.read_text().partition("\n\nSave number")[0])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        main(Path(folder), browser)
