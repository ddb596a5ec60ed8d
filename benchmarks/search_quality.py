"""Bytes, time and ranking of a reader's first query, in Chromium, beside Pagefind."""

import argparse
import json
import random
import re
import shutil
import tempfile
from pathlib import Path
from statistics import mean, median
from urllib.parse import quote

from common import (
    CONFDIGEST,
    accepted,
    chromium,
    editions,
    full_project,
    hugo,
    hugo_project,
    pagefind,
    serve,
    timed,
)
from playwright.sync_api import Browser, Page
from search_slips import misspelt, passage, some_words, with_wrong_word

QUERIES = 30
DRAWN = 300
SEED = 2031  # for reports; tune with another
NETWORKS = {"local": None, "40 ms, 10 Mbit/s": (40, 1_250_000)}

# Pagefind's page has our frame and stylesheet, shows ten results with their excerpts, and like ours
# loads what it can before a query is known.
PAGEFIND_SCRIPT = """import * as pagefind from "./pagefind/pagefind.js";
window.ask = async (query) =>
  Promise.all((await pagefind.search(query)).results.slice(0, 10).map((result) => result.data()));
const show = async (query) => {
  results.ariaBusy = true;
  const found = await ask(query);
  results.innerHTML = found.map((paper) => `<li>${paper.meta.title} ${paper.excerpt}`).join("");
  results.ariaBusy = false;
};
document.querySelector(".query").oninput = (event) => show(event.target.value);
const query = new URLSearchParams(location.search).get("q");
if (query) show(query);
else pagefind.init();"""
TYPE = """(query) => new Promise((resolve) => {
  const start = performance.now();
  const done = () => results.ariaBusy === "false" && resolve(performance.now() - start);
  new MutationObserver(done).observe(results, { attributes: true });
  const box = document.querySelector(".query");
  box.value = query;
  box.dispatchEvent(new Event("input", { bubbles: true }));
})"""
NOTE_RESULTS = """new MutationObserver(() => {
  if (document.querySelector("#results[aria-busy=false]")) window.shownAt ??= performance.now();
}).observe(document, { attributes: true, subtree: true })"""
ASK_OURS = """async (query) => {
  history.pushState(null, "", "?" + new URLSearchParams({ q: query }));
  dispatchEvent(new PopStateEvent("popstate"));
  while (results.ariaBusy !== "false") await new Promise((go) => setTimeout(go, 1));
  return [...results.querySelectorAll(".row")].map((row) => row.dataset.page);
}"""
ASK_PAGEFIND = "async (query) => (await ask(query)).map((paper) => paper.meta.title)"
ASK = {"confdigest": (ASK_OURS, "page"), "Pagefind": (ASK_PAGEFIND, "title")}
FRAME = ("search.html", ".css", ".svg", ".ico")  # the same for both, so not counted


def opened(browser: Browser, url: str, network: tuple[int, int] | None = None) -> Page:
    """In a browser with an empty cache."""
    page = browser.new_page()
    if network:
        conditions = {"latency": network[0], "downloadThroughput": network[1]}
        fixed = {"offline": False, "uploadThroughput": -1}
        session = page.context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", conditions | fixed)
    page.add_init_script(NOTE_RESULTS)
    if url.endswith("="):
        page.goto(url, wait_until="networkidle")
    else:
        page.goto(url, wait_until="commit")
        page.wait_for_function("() => window.shownAt")
    return page


def build_both(work: Path) -> None:
    timed(CONFDIGEST, "build", full_project(work / "ours"))
    hugo(hugo_project(work / "hugo"), work / "theirs")
    pagefind(work / "theirs")
    give_pagefind_our_frame(work / "ours/site", work / "theirs")


def give_pagefind_our_frame(ours: Path, theirs: Path) -> None:
    frame = re.sub("<script.*</script>|<meta http-equiv.*", "", (ours / "search.html").read_text())
    script = f'<script type="module">{PAGEFIND_SCRIPT}</script></body>'
    frame = frame.replace("<html", '<html class="served"').replace("</body>", script)
    (theirs / "search.html").write_text(frame)
    shutil.copytree(ours / "static", theirs / "static", dirs_exist_ok=True)


def plain_papers(site: Path) -> list[dict[str, str]]:
    """Those with an abstract, and no TeX in the title: Hugo's pages would show that as typed."""
    papers = [p for e in editions() for p in json.loads((site / e / "papers.json").read_text())]
    as_listed = {row["title"] for edition in editions() for row in accepted(edition)}
    return [paper for paper in papers if paper["title"] in as_listed and paper["abstract"]]


def print_costs(
    browser: Browser, urls: dict[str, str], sent: list[tuple[str, int]], queries: list[str]
) -> None:
    for label, network in NETWORKS.items():
        runs: dict[str, list[tuple[float, ...]]] = {name: [] for name in urls}
        for query in queries:
            for name, url in urls.items():
                sent.clear()
                page = opened(browser, url + quote(query), network)
                page.wait_for_load_state("networkidle")
                size = size_of(sent)
                from_link = page.evaluate("shownAt")
                page.close()
                sent.clear()
                page = opened(browser, url, network)
                ahead = size_of(sent)
                typed = page.evaluate(TYPE, query)
                runs[name].append((typed, from_link, size, ahead, size_of(sent) - ahead))
                page.close()
        for name, its in runs.items():
            typed, linked, sizes, aheads, afters = zip(*its, strict=True)
            print(
                f"{name:11}{label:18} typed {median(typed):.0f} ms, "
                f"{median(aheads):.0f} KB before and {median(afters):.0f} KB after; "
                f"from a link {median(linked):.0f} ms, "
                f"median {median(sizes):.0f} KB, most {max(sizes):.0f} KB",
                flush=True,
            )


def size_of(sent: list[tuple[str, int]]) -> float:
    """The kilobytes of scripts and data."""
    return sum(size for path, size in sent if not path.endswith(FRAME)) / 1000


def print_ranking(
    browser: Browser, urls: dict[str, str], papers: list[dict[str, str]], chance: random.Random
) -> None:
    drawn, titles = chance.sample(papers, DRAWN), [paper["title"] for paper in papers]
    trials = {  # how far down the paper may be, and the query for it
        "exact title, first": (1, lambda p: p["title"]),
        "one misspelt word, in five": (5, lambda p: misspelt(p["title"], chance)),
        "one wrong word, in five": (5, lambda p: with_wrong_word(p["title"], titles, chance)),
        "forty words of the abstract, in five": (5, lambda p: passage(p["abstract"], 40, chance)),
        "three title words, in ten": (10, lambda p: some_words(p["title"], 3, chance)),
        "the same, one misspelt": (
            10,
            lambda p: misspelt(some_words(p["title"], 3, chance), chance),
        ),
    }
    for label, (depth, query_for) in trials.items():
        queries = [query_for(paper) for paper in drawn]
        for name, url in urls.items():
            ask, key = ASK[name]
            page = opened(browser, url + "model")
            share = mean(
                paper[key] in page.evaluate(ask, query)[:depth]
                for paper, query in zip(drawn, queries, strict=True)
            )
            page.close()
            print(f"{name:11}{label:38}{share:.1%}", flush=True)


def main(work: Path, browser: Browser, seed: int, only: str | None) -> None:
    build_both(work)
    sent: list[tuple[str, int]] = []
    sites = {"confdigest": work / "ours/site", "Pagefind": work / "theirs"}
    urls = {name: serve(site, sent) + "search.html?q=" for name, site in sites.items()}
    papers = plain_papers(work / "ours/site")
    if only != "costs":
        print_ranking(browser, urls, papers, random.Random(seed))
    if only == "ranking":
        return
    chance = random.Random(seed)
    queries = short_queries(papers, chance)
    print_costs(browser, urls, sent, queries)
    print("With one word misspelt:")
    print_costs(browser, urls, sent, [misspelt(query, chance) for query in queries])


def short_queries(papers: list[dict[str, str]], chance: random.Random) -> list[str]:
    drawn = chance.sample(papers, QUERIES)
    return [some_words(paper["title"], chance.randint(1, 4), chance) for paper in drawn]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--only", choices=("ranking", "costs"))
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        main(Path(folder), browser, options.seed, options.only)
