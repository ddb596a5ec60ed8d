import re

import pytest
from support import broken_links


def test_awkward_names_get_distinct_pages(project):
    areas = ["C", "C++", "???", "机器学习", "Index", "Unsorted", "C 2"]
    ids = ["aB", "Ab", "a/b", "a b", "../x", "index", "NUL"]
    papers = project.built(
        [
            {"id": i, "title": f"Paper {n}", "area": a}
            for n, (i, a) in enumerate(zip(ids, areas, strict=True))
        ]
    )
    files = project.files()
    assert len({path.lower() for path in files}) == len(files)
    assert [p["id"] for p in papers] == ids
    assert all(p["title"] in project.text(p["page"]) for p in papers)
    headings = {
        re.search("<h1>(.*)</h1>", project.html(path))[1] for path in files if "/areas/" in path
    }
    assert headings == {*areas, "Areas"}
    assert broken_links(project) == []


def test_counts_agree(project):
    project.built(
        "title,area,decision\nA,Optics,poster\nB,Optics,poster\nC,Optics,poster\nD,Optics,poster\nD,Optics,oral\n"
    )
    assert "4 papers · 1 oral" in project.text("foo-2031/areas/optics.html")
    assert project.html("foo-2031/areas/optics.html").count('class="row"') == 4
    assert "Optics 4 papers" in project.text("foo-2031/areas/index.html")
    assert "Optics 4" in project.text("foo-2031/index.html")
    assert "Optics: 4" in project.text("foo-2031/stats.html")


def test_long_lists_are_paged_with_orals_first(project):
    project.built(
        [
            {"title": f"Paper {n:03}", "decision": "oral" if n == 749 else "poster"}
            for n in range(750)
        ]
    )
    pages = [
        project.text(f"foo-2031/tracks/main{suffix}.html")
        for suffix in ("", "_2", "_3", "_4", "_5")
    ]
    numbers = [number for page in pages for number in re.findall(r"Paper (\d+)", page)]
    assert numbers[0] == "749" and len(set(numbers)) == len(numbers) == 750


def test_markdown_page(project):
    project.write(
        "About Us.md",
        "# Who we are\nModels <think> a lot.\n- one\n  - two\n\n[x](javascript:alert(1)) `$a_b$`\n\n<script>x</script>\n",
    )
    project.build()
    page = project.html("about-us.html")
    assert (
        "<h1>Who we are</h1>" in page and "&lt;think&gt;" in page and "<code>$a_b$</code>" in page
    )
    assert re.search(r"<li>one<ul>\s*<li>two", page)
    assert "javascript:" not in page and "<script>" not in page


def test_a_page_cannot_take_a_built_in_address(project):
    project.write("stats.md", "Mine")
    assert "content/stats.md: error: two things want the address stats.html" in project.fails()


def test_overrides_go_file_by_file_and_can_extend_the_default(project):
    project.write(
        "../templates/paper.html",
        '{% extends "paper.html" %}{% block content %}{{ super() }}<p>Hello {{ paper.id }}</p>{% endblock %}',
    )
    project.write("../static/icon.svg", "<svg/>")
    project.built("id,title\np1,Moth\n")
    assert re.search("Moth.*Hello p1", project.text("foo-2031/papers/p1.html"))
    assert project.html("static/icon.svg") == "<svg/>" and "--paper" in project.html(
        "static/style.css"
    )


RELEASED_MACROS = {
    "paper": "authors(paper, shown) badges(paper) links(paper) paper_line(paper)"
    " paper_row(paper, label='', is_card=false, in_digest=false)",
    "parts": "headline_figures(x) shelf_list(x) paper_list(x) page_links(x) dateline(x)"
    " selection_notice(x) source_list(x)",
}


@pytest.mark.parametrize("file", RELEASED_MACROS)
def test_a_projects_own_file_of_macros_needs_only_those_of_the_first_release(project, file):
    heads = re.findall(r"\w+\(.*?\)", RELEASED_MACROS[file])
    project.write(
        f"../templates/macros/{file}.html",
        "".join(f"{{% macro {head} %}}my own{{% endmacro %}}" for head in heads),
    )
    row = {"area": "Moths", "scores": [8], "author_affiliations": ["Tern University", "Larkspur"]}
    project.built([row | {"title": f"Moth {n}", "authors": "Ines Varo; Wen Tao"} for n in range(3)])
    assert "my own" in project.everything()
