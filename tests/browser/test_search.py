import random
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from support import TestProject

from confdigest.text.words import RULES, terms_of

PAPERS = [
    {
        "id": "fern",
        "title": "Fern",
        "authors": "Wen Tao; Søren Błażek",
        "author_ids": "~Wen_Tao1;",
        "area": "Botany",
        "decision": "oral",
        "abstract": r"By Kowali\'nski's na\"ive bound, fronds need light.",
    },
    {
        "id": "fernpp",
        "title": "Fern++",
        "authors": "Wen Tao; Anıl Öz",
        "author_ids": "~Wen_Tao7;",
        "area": "Botany",
        "decision": "poster",
        "code": "https://code.example/f",
        "keywords": "spores",
    },
    {
        "id": "moth",
        "title": r"$\texttt{Moth}$: $\alpha$-Nets for Light Studies",
        "authors": "Ines Varo",
        "author_ids": "~Ines_Varo1",
        "area": "Optics",
        "decision": "poster",
        "abstract": "Large language models chase the bright lamp.",
    },
    {
        "id": "llm",
        "title": "LLMs in the Dark",
        "authors": "Kofi Larkspur",
        "area": "Optics",
        "decision": "oral",
        "abstract": "A lamp that is bright. Watermarking helps <b>little</b>. Watermarks fade.",
    },
]
EARLIER = [
    {
        "id": "old",
        "title": "Old Snails",
        "authors": "Inés M. Varo; Kofi Larkspur",
        "author_ids": "~Ines_Varo1;",
        "area": "Botany",
        "track": "Journal",
    }
]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = TestProject(tmp_path_factory.mktemp("search"))
    project.listing(EARLIER, edition="foo-2030")
    project.edit("digests/picks.md", "[[fernpp]]\n\nA marvellous sequel.")
    project.edit(
        "awards.yml",
        "- name: Best\n  winners: [moth, {paper: Ancient Herons, authors: Maren Quill}]",
    )
    project.built(PAPERS)
    return project


def found(page):
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    return [
        row.get_attribute("data-page").split("/")[-1][:-5]
        for row in page.locator("#results .row").all()
    ]


QUERIES = {
    "light": ["moth", "fern"], "naive": ["fern"], "study": ["moth"], "fron": ["fern"], "α nets moth": ["moth"],
    "soren blazek": ["fern"], "Søren Błażek": ["fern"], "anil oz": ["fernpp"], "Anıl Öz": ["fernpp"],
    "fern++": ["fernpp"], "fern": ["fern", "fernpp"], "spore": ["fernpp"], "marvellous": ["fernpp"],
    "LLM": ["llm", "moth"], "large language models": ["llm", "moth"], "herons": ["ancient-herons"],
    '"bright lamp"': ["moth"], '"lamp bright"': [], '"dark kofi"': [], "lamp -dark": ["moth"], 'lamp -"bright lamp"': ["llm"],
    "(moth \\": ["moth"], "constructor __proto__": [], "dark l": ["llm"],
}  # fmt: skip


def test_queries(site, host, page):
    base = host(site)
    for query, expected in QUERIES.items():
        page.goto(f"{base}search.html?{urlencode({'q': query})}")
        assert found(page) == expected, query


def test_typing_from_any_page_shows_why_it_matched(site, host, page):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(host(site) + "foo-2031/papers/fern.html", wait_until="networkidle")
    assert not [url for url in requests if "/search-index/" in url]
    page.keyboard.press("/")
    page.keyboard.type("little")
    page.keyboard.press("Enter")
    expect(page.locator(".gist")).to_have_text("Watermarking helps <b>little</b>.")
    expect(page.locator(".gist mark")).to_have_text("little")
    page.locator(".query").fill("bright watermarking")
    expect(page.locator(".why")).to_contain_text("Abstract A lamp that is bright.")
    page.locator(".query").fill("marvel")
    expect(page.locator(".why")).to_have_text("Editor’s note A marvellous sequel.")
    expect(page.locator("mark")).to_have_text("marvellous")
    expect(page.locator("#results .meta")).to_contain_text(re.compile(r"foo 20\d\d", re.I))


def test_a_result_reads_as_the_papers_row_in_a_list(project, host, page):
    paper = {"id": "moth", "title": "Moth $x^2$", "authors": "; ".join(f"Ines Var{c}" for c in "abcdefghi"),
             "abstract": "In this paper, we count moths.", "area": "Optics", "decision": "oral", "scores": [5, 6],
             "citations": 3, "code": "https://code.example/m"}  # fmt: skip
    project.edit("digests/picks.md", "[[moth]]\n\nA marvel.")
    project.edit("awards.yml", "- name: Best\n  winners: [moth]")
    project.built([paper])
    describe = """(row) => [{ ...row.dataset }, ...[...row.querySelectorAll("*")].map(
      (e) => [e.localName, e.className, e.href, e.textContent.replace(/\\s/g, "")])]"""
    rows = []
    for path in ("foo-2031/areas/optics.html", "search.html?edition=foo-2031"):
        page.goto(host(project) + path, wait_until="networkidle")
        rows.append(page.locator(".row").evaluate(describe))
    assert rows[0] == rows[1]


def test_a_theme_may_replace_the_papers_page(project, host, page):
    project.write("../templates/paper.html", "<h1>{{ paper.title }}</h1>")
    project.built([{"id": "moth", "title": "Moth", "abstract": "It likes lamps."}])
    page.goto(host(project) + "search.html?q=lamps")
    assert found(page) == ["moth"]
    expect(page.locator("#results .title")).to_have_text("Moth")


def test_queries_across_many_shards(project, host, page):
    """Checks the index against plain reading, on a site that needs several files of each kind."""
    chance = random.Random(1)
    words = [f"{a}{b}x" for a in ("ka", "mo", "zu") for b in "bcdfghjklmnpqrtvw"]
    weights = [1 / rank for rank in range(1, len(words) + 1)]
    texts = [" ".join(chance.choices(words, weights, k=300)) for _ in range(300)]
    project.built([{"id": f"p{n}", "title": f"No {n}", "abstract": t} for n, t in enumerate(texts)])
    page.goto(host(project) + "search.html", wait_until="networkidle")
    for length in (1, 2, 3, 4) * 3:
        phrase = " ".join(chance.choice(texts).split()[-length:])
        holders = {f"p{n}" for n, text in enumerate(texts) if phrase in text}
        page.locator(".query").fill(f'"{phrase}"')
        page.keyboard.press("Enter")
        assert set(found(page)) <= holders
        expect(page.get_by_role("status")).to_have_text(re.compile(f"^{len(holders)} paper"))
        assert parse_qs(urlsplit(page.url).query) == {"q": [f'"{phrase}"']}


def test_an_area_page_leads_to_its_papers_in_the_search(site, host, page):
    page.goto(host(site) + "foo-2031/areas/botany.html")
    listed = page.locator(".row").count()
    page.get_by_text("Search and filter these").click()
    assert 1 < len(found(page)) == listed < 5


def test_filters_combine_show_counts_and_live_in_the_url(site, host, page):
    page.goto(host(site) + "search.html")
    expect(page.get_by_role("status")).to_have_text("5 papers")
    page.get_by_text("Area", exact=True).click()
    page.get_by_label("Botany 3").check()
    page.get_by_label("Oral 1").check()
    assert found(page) == ["fern"] and page.url.endswith("?decision=oral&area=botany")
    page.go_back()
    expect(page.get_by_role("status")).to_have_text("3 papers")
    expect(page.get_by_label("Oral 1")).not_to_be_checked()
    for query, expected in {
        "code=1": ["fernpp"],
        "picked=1": ["fernpp"],
        "award=1": ["moth", "ancient-herons"],
        "topic=watermarking": ["llm"],
        "track=journal": ["old"],
        "edition=foo-2030&q=kofi": ["old"],
        "q=-fern&area=botany": ["old"],
    }.items():
        page.goto(f"{host(site)}search.html?{query}")
        assert found(page) == expected, query


@pytest.mark.parametrize(
    ("start", "name", "heading", "expected"),
    [
        ("fern", "Wen Tao", "Papers by Wen Tao", ["fern"]),
        ("moth", "Ines Varo", "Papers by Ines Varo", ["moth", "old"]),
        ("llm", "Kofi Larkspur", "Papers under the name Kofi Larkspur", ["llm", "old"]),
    ],
)
def test_a_name_leads_to_that_persons_papers(site, host, page, start, name, heading, expected):
    page.goto(f"{host(site)}foo-2031/papers/{start}.html")
    page.get_by_role("link", name=name).click()
    expect(page.locator("h1")).to_have_text(heading)
    assert found(page) == expected
    assert ("Inés M. Varo" in page.locator("#results").inner_text()) == ("old" in expected)


def test_a_slow_answer_never_replaces_a_newer_one(site, host, page):
    held = []
    page.route("**/papers/moth.html", lambda route: held.append(route))
    with page.expect_request("**/papers/moth.html"):
        page.goto(host(site) + 'search.html?q="bright lamp"')
    page.locator(".query").fill("snails")
    expect(page.locator("#results")).to_contain_text("Old Snails")
    assert held
    while held:
        held.pop().continue_()
        page.wait_for_timeout(200)
    assert found(page) == ["old"]


def test_a_failed_request_says_so_and_can_be_retried(site, host, page):
    page.route("**/words/0.bin*", lambda route: route.abort())
    page.goto(host(site) + "search.html?q=snails")
    expect(page.get_by_role("status")).to_contain_text("The search failed")
    page.unroute("**/words/0.bin*")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#results")).to_contain_text("Old Snails")


def test_files_of_another_build_are_not_mixed_in(project, host, page):
    project.built("title\nMoth\n")
    page.goto(host(project) + "search.html", wait_until="networkidle")
    project.built("title\nFern\nMoth\n")
    page.locator(".query").fill("moth")
    expect(page.get_by_role("status")).to_contain_text("the site has been updated")


def test_a_paper_that_has_left_since_the_page_was_opened(project, host, page):
    project.built("title\nMoth\nFern\n")
    page.goto(host(project) + "search.html?q=moth", wait_until="networkidle")
    project.built("title\nMoth\n")
    page.locator(".query").fill("fern")
    expect(page.get_by_role("status")).to_contain_text("the site has been updated")


def test_python_and_javascript_make_the_same_terms(site, host, page):
    examples = [
        "Søren Błażek, Anıl Öz",
        "İstanbul STRAẞE Œuvre ΟΔΟΣ",
        "C# F#. #1 a#b Fern++ a+b +x C++17 (A+) é+",
        "studies boxes classes bias GPUs is gas series",
        "ﬁne-tuned_LLMs’ x² 𝐀I",
        "机器学习，图 हिन्दी 한국어 ½",
    ]
    page.goto(host(site) + "search.html")
    script = "async ([rules, texts]) => texts.map((await import('./static/search/words.js')).reader(rules).terms)"
    assert page.evaluate(script, [RULES, examples]) == [terms_of(text) for text in examples]


@pytest.mark.parametrize("how", ["no JavaScript", "from disk"])
def test_no_dead_control_shows(site, host, new_page, how):
    page = new_page(java_script_enabled=how == "from disk")
    base = f"{site.site.as_uri()}/" if how == "from disk" else host(site)
    for path in ("foo-2031/areas/botany.html", "search.html", "reading-list.html"):
        page.goto(base + path)
        assert (
            page.locator(
                "input:visible, select:visible, button:not(.theme-switch):visible, a[href*='search.html']:visible, a[href*='reading-list']:visible"
            ).count()
            == 0
        )
    assert "needs JavaScript" in page.locator("main").inner_text()


def test_on_the_full_listings(full, host, page):
    page.goto(host(full) + "search.html?q=conformal+risk+control")
    assert found(page)[0] == next(
        p["id"] for p in full.papers("iclr-2024") if p["title"] == "Conformal Risk Control"
    )
    page.goto(host(full) + "search.html?edition=iclr-2025&decision=spotlight")
    expect(page.get_by_role("status")).to_have_text("380 papers")
    page.get_by_role("button", name="Show more").click()
    expect(page.locator("#results .row")).to_have_count(30)
