"""Bytes, time and ranking of a reader's first query, in Chromium, beside Pagefind."""

import gzip
import http.server
import json
import mimetypes
import random
import re
import shutil
import tempfile
import threading
from functools import cache
from pathlib import Path
from statistics import mean, median
from urllib.parse import quote, unquote, urlsplit

from common import (
    CONFDIGEST,
    accepted,
    chromium,
    editions,
    full_project,
    hugo,
    hugo_project,
    pagefind,
    timed,
)
from playwright.sync_api import Browser, Page

QUERIES = 30
DRAWN = 300
NETWORKS = {"local": None, "40 ms, 10 Mbit/s": (40, 1_250_000)}
SMALL_WORDS = {"a", "an", "and", "the", "of", "for", "in", "on", "to", "with", "via", "from", "by"}

# Pagefind's page has our frame and stylesheet, shows ten results with their excerpts, and like ours
# loads what it can before a query is known.
PAGEFIND_SCRIPT = """import * as pagefind from "./pagefind/pagefind.js";
window.ask = async (query) =>
  Promise.all((await pagefind.search(query)).results.slice(0, 10).map((result) => result.data()));
const show = async (query) => {
  const found = await ask(query);
  results.innerHTML = found.map((paper) => `<li>${paper.meta.title} ${paper.excerpt}`).join("");
};
document.querySelector(".query").oninput = (event) => show(event.target.value);
const query = new URLSearchParams(location.search).get("q");
if (query) show(query);
else pagefind.init();"""
TYPE = """(query) => new Promise((resolve) => {
  const start = performance.now();
  const done = () => results.children.length && resolve(performance.now() - start);
  new MutationObserver(done).observe(results, { childList: true });
  const box = document.querySelector(".query");
  box.value = query;
  box.dispatchEvent(new Event("input", { bubbles: true }));
})"""
NOTE_FIRST_RESULT = """new MutationObserver(() => {
  if (document.querySelector("#results li")) window.shownAt ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
ASK_OURS = """async (query) => {
  history.pushState(null, "", "?" + new URLSearchParams({ q: query }));
  dispatchEvent(new PopStateEvent("popstate"));
  while (results.ariaBusy !== "false") await new Promise((go) => setTimeout(go, 1));
  return [...results.querySelectorAll(".row")].map((row) => row.dataset.page);
}"""
ASK_PAGEFIND = "async (query) => (await ask(query)).map((paper) => paper.meta.title)"


def serve(folder: Path, sent: list[tuple[str, int]]) -> str:
    @cache
    def packed(path: str) -> bytes:
        data = (folder / path).read_bytes()
        return data if data.startswith(b"\x1f\x8b") else gzip.compress(data, 6)

    class Handler(http.server.BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            path = unquote(urlsplit(self.path).path)[1:]
            body = packed(path) if (folder / path).is_file() else gzip.compress(b"")
            sent.append((path, len(body)))
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(path)[0] or "application/data")
            self.send_header("Content-Length", str(len(body)))
            if path.endswith((".html", ".js", ".json", ".css", ".svg")):
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    http.server.ThreadingHTTPServer.request_queue_size = 64
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return f"http://127.0.0.1:{server.server_port}/search.html?q="


def opened(browser: Browser, url: str, network: tuple[int, int] | None = None) -> Page:
    """In a browser with an empty cache."""
    page = browser.new_page()
    if network:
        conditions = {"latency": network[0], "downloadThroughput": network[1]}
        fixed = {"offline": False, "uploadThroughput": -1}
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", conditions | fixed)
    page.add_init_script(NOTE_FIRST_RESULT)
    if url.endswith("="):
        page.goto(url, wait_until="networkidle")
    else:
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.shownAt")
    return page


def some_words(title: str, count: int, chance: random.Random) -> str:
    words = [word for word in re.findall(r"\w+", title.lower()) if word not in SMALL_WORDS]
    return " ".join(chance.sample(words, min(count, len(words))))


def main(work: Path, browser: Browser) -> None:
    timed(CONFDIGEST, "build", full_project(work / "ours"))
    hugo(hugo_project(work / "hugo"), work / "theirs")
    pagefind(work / "theirs")
    site, chance = work / "ours/site", random.Random(2031)
    frame = re.sub("<script.*</script>|<meta http-equiv.*", "", (site / "search.html").read_text())
    script = f'<script type="module">{PAGEFIND_SCRIPT}</script></body>'
    frame = frame.replace("<html", '<html class="served"').replace("</body>", script)
    (work / "theirs/search.html").write_text(frame)
    shutil.copytree(site / "static", work / "theirs/static")
    papers = [p for e in editions() for p in json.loads((site / e / "papers.json").read_text())]
    sent: list[tuple[str, int]] = []
    urls = {"confdigest": serve(site, sent), "Pagefind": serve(work / "theirs", sent)}

    # Hugo's pages show a title's TeX as typed, which would count against Pagefind.
    as_listed = {row["title"] for edition in editions() for row in accepted(edition)}
    plain = [paper for paper in papers if paper["title"] in as_listed]
    queries = [
        some_words(p["title"], chance.randint(1, 4), chance) for p in chance.sample(plain, QUERIES)
    ]
    for label, network in NETWORKS.items():
        runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in urls}
        for query in queries:
            for name, url in urls.items():
                sent.clear()
                page = opened(browser, url + quote(query), network)
                size = sum(
                    n for path, n in sent if not path.endswith((".html", ".css", ".svg", ".ico"))
                )
                from_link = page.evaluate("shownAt")
                page.close()
                page = opened(browser, url, network)
                runs[name].append((page.evaluate(TYPE, query), from_link, size / 1000))
                page.close()
        for name, its in runs.items():
            typed, linked, sizes = zip(*its, strict=True)
            print(
                f"{name:11}{label:18} typed {median(typed):.0f} ms; from a link "
                f"{median(linked):.0f} ms; "
                f"scripts and data: median {median(sizes):.0f} KB, most {max(sizes):.0f} KB"
            )

    drawn = chance.sample(plain, DRAWN)
    three = [some_words(paper["title"], 3, chance) for paper in drawn]
    for name, ask, key in (("confdigest", ASK_OURS, "page"), ("Pagefind", ASK_PAGEFIND, "title")):
        page = opened(browser, urls[name] + "model")
        first = mean(page.evaluate(ask, p["title"])[:1] == [p[key]] for p in drawn)
        in_ten = mean(
            p[key] in page.evaluate(ask, words) for p, words in zip(drawn, three, strict=True)
        )
        print(
            f"{name:11}full title first: {first:.1%}; three words, in the first ten: {in_ten:.1%}"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        main(Path(folder), browser)
