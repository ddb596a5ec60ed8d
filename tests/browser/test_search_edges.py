"""Search on sites of unusual sizes, with unusual papers, and on hosts with habits of their own."""

import gzip
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect
from support import SiteHandler, StaticServer


def search(page, base, query):
    page.goto(f"{base}search.html?{urlencode({'q': query})}")
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    assert "failed" not in page.get_by_role("status").inner_text()
    return page.locator("#results .title").all_text_contents()


def test_phrases_in_very_long_fields(project, host, page):
    named = {5, 2047, 2048, 2054, 9000, 9001, 9002, 12_000, 12_999}
    words = [f"w{n}x" if n in named else "so" for n in range(13_000)]
    words[2039], words[5000:5003] = "before", ["large", "language", "model"]
    authors = "; ".join(f"Ines{n}a Varo{n}a" for n in range(1500))
    project.built([{"title": "Moth", "abstract": " ".join(words), "authors": authors,
                    "keywords": "spores", "affiliations": "Tarn University"}])  # fmt: skip
    has = ["w2047x w2048x", "w9000x w9001x w9002x", "Ines1400a Varo1400a", "w12999x", "LLM"]
    lacks = ["w5x w2054x", "w2047x tarn", "before LLM", "Ines0a Ines683a", "w12000x w12999x"]
    assert [phrase for phrase in has + lacks if search(page, host(project), f'"{phrase}"')] == has


def test_institutions_are_the_reason_only_for_their_short_form(project, host, page):
    project.built([{"title": "$k$-Means", "authors": "Ines Varo",
                    "affiliations": "Massachusetts Institute of Technology"}])  # fmt: skip
    for query, reasons in {"k means": 0, "MIT": 1, '"MIT"': 1, "MIT means": 1}.items():
        assert search(page, host(project), query)
        expect(page.locator(".why", has_text="Institutions")).to_have_count(reasons)


@pytest.mark.parametrize("heading", ["", "<h1>{{ edition.name }}</h1>"])
def test_a_theme_whose_h1_is_not_the_title(project, host, page, heading):
    project.write("../templates/paper.html", f"""{{% extends "default/paper.html" %}}
{{% block content %}}{heading}<h2 data-page="{{{{ paper.page }}}}">{{{{ paper.title }}}}</h2>{{% endblock %}}""")  # fmt: skip
    project.built([{"title": 'Moth > "Fern" & Co'}])
    assert search(page, host(project), "moth") == ['Moth > "Fern" & Co']


def test_an_empty_site_and_then_one_paper(project, host, page):
    project.write("site.yml", "title: Lantern")
    project.build()
    for query in ("", "moth", '"bright lamp" -fern'):
        assert search(page, host(project), query) == []
    project.built([{"title": "机器学习 C# Moth"}])
    for query in ("", "moht", "机器", "C#", '"c# moth"'):
        assert search(page, host(project), query) == ["机器学习 C# Moth"], query


class Habits(SiteHandler):
    def do_GET(self):
        address = urlsplit(self.path).path
        file, habit = Path(self.translate_path(self.path)), self.server.habit
        if habit == "drops .html" and address.endswith(".html"):
            return self.answer(308, b"", Location=self.path.replace(".html", "", 1))
        if habit == "drops .html" and not file.exists():
            self.path = f"{address}.html"
        if habit == "answers with the front page" and not file.exists():
            self.path = "/digest/index.html"
        if habit.endswith("gzip") and file.suffix == ".bin":
            body = file.read_bytes()
            body = gzip.compress(body) if habit == "adds gzip" else body
            return self.answer(200, body, **{"Content-Encoding": "gzip"})
        return super().do_GET()

    def answer(self, status, body, **headers):
        self.send_response(status)
        for header in {"Content-Length": len(body), **headers}.items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(body)


@pytest.mark.parametrize(
    "habit", ["adds gzip", "declares gzip", "drops .html", "answers with the front page"]
)
def test_a_host_with_a_habit(project, page, habit):
    project.built("title\nMoth\nFern\n")
    with StaticServer(Habits) as server:
        server.habit = habit
        assert search(page, server.mount(project), "moth") == ["Moth"]
        project.built("title\nMoth\n")
        page.locator(".query").fill("fern")
        expect(page.get_by_role("status")).to_contain_text("the site has been updated")


def test_a_missing_page_is_not_taken_for_an_update(project, host, page):
    project.built([{"id": "moth", "title": "Moth"}])
    page.route("**/papers/moth.html", lambda route: route.fulfill(status=404))
    page.goto(host(project) + "search.html?q=moth")
    expect(page.get_by_role("status")).to_contain_text("could not be loaded")
    page.unroute("**/papers/moth.html")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#results .title")).to_have_text("Moth")


def test_a_shard_that_has_gone_with_an_update(project, host, page):
    project.built([{"title": f"No {n}", "abstract": "lamp moth zebra " * 90} for n in range(90)])
    page.goto(host(project) + "search.html?q=lamp", wait_until="networkidle")
    project.built([{"title": "Moth"}])
    page.locator(".query").fill('"zebra"')
    expect(page.get_by_role("status")).to_contain_text("the site has been updated")
