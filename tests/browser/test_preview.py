import os
import re
import subprocess
import urllib.error
import urllib.request

import pytest
from playwright.sync_api import expect
from support import COMMAND


@pytest.fixture
def preview(project):
    project.listing("title\nMoth\n")
    project.write("about.md", "First words")
    with subprocess.Popen(
        [*COMMAND, "serve", project.root, "--port", "0"], stdout=subprocess.PIPE, text=True
    ) as server:
        yield re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
        server.terminate()


def test_saved_added_and_deleted_files_show(project, preview, page):
    page.goto(preview + "about.html")
    for words in ("Second words", "Third words"):
        project.write("about.md", words)
        expect(page.locator("main")).to_contain_text(words)
    old = project.write("../old.md", "# Moved in")
    os.utime(old, (1e9, 1e9))
    note = old.rename(project.root / "content/note.md")
    expect(page.locator("footer")).to_contain_text("Moved in")
    note.unlink()
    expect(page.locator("footer")).not_to_contain_text("Moved in")
    project.write("../templates/footer.html", "<footer>My footer</footer>")
    expect(page.locator("footer")).to_have_text("My footer")
    project.write("../static/style.css", "body { color: rgb(1, 2, 3) }")
    expect(page.locator("body")).to_have_css("color", "rgb(1, 2, 3)")
    assert not project.site.exists()


def test_a_burst_of_saves_is_one_reload(project, preview, page):
    page.goto(preview, wait_until="networkidle")
    loads = []
    page.on("load", lambda _: loads.append(1))
    for number in range(20):
        project.write(f"note-{number}.md", f"# Note {number}.")
    expect(page.locator("footer")).to_contain_text("Note 19.")
    page.wait_for_timeout(500)
    assert len(loads) in (1, 2)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("stats.md", "Taken"),
        ("site.yml", "title: [\n"),
        ("../templates/page.html", "{{ nothing }}"),
    ],
)
def test_an_error_shows_and_clears(project, preview, page, name, text):
    page.goto(preview + "about.html")
    broken = project.write(name, text)
    expect(page.get_by_role("alert")).to_contain_text(f"{broken.name}:")
    if name == "site.yml":
        expect(page.locator("main")).to_contain_text("First words")
    broken.unlink()
    expect(page.get_by_role("alert")).to_have_count(0)
    expect(page.locator("main")).to_contain_text("First words")


def test_only_the_site_is_served(preview, page):
    assert page.goto(preview + "no/such/page.html").status == 404
    expect(page.locator("h1")).to_have_text("Page not found")
    for request in (
        preview + "../content/about.md",
        urllib.request.Request(preview, headers={"Host": "other.example"}),
    ):
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(request)


def test_a_draft_shows(project, preview, page):
    page.goto(preview + "foo-2031/")
    project.edit("digests/soon.md", "---\ntitle: Soon\ndraft: true\n---\n[[Moth]]")
    page.get_by_role("link", name="Soon").click()
    expect(page.locator("main")).to_contain_text("Draft")


def test_search_works(preview, page):
    page.goto(preview + "search.html?q=moth")
    expect(page.locator("#results")).to_contain_text("Moth")
