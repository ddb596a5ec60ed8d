import json
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect
from support import TestProject, serious_findings

LANTERNS = (
    "Paper lanterns draw moths at dusk. We count the visits of marked insects to lanterns of "
    "several colours in an orchard, and find that amber light draws the fewest."
)
PAPERS = [
    {"id": "herons", "title": "Grey Herons Need Perches", "authors": "Florian Grüter", "decision": "oral", "scores": [5, 6], "citations": 3},
    {"id": "tide", "title": "Tide Tables in One Counting Run", "authors": "Bea Schönfeld", "scores": [9, 8], "citations": 1},
    {"id": "nests", "title": "Nest Optimization Should Be Made Simple", "abstract": "We write it in C#.", "citations": 40},
    {"id": "hives", "title": "Hive Optimisation", "abstract": "Written in C, for a poet."},
    {"id": "owl", "title": "OWL 2: Pre-training on Bee-Bench", "abstract": "A pot of honey."},
    {"id": "rain", "title": "Rainfall and Oral Histories"},
    {"id": "lanterns", "title": "Amber Nights", "abstract": LANTERNS},
    {"id": "scattered", "title": "Space for a State of the Art Model", "decision": "oral", "area": "Dynamics"},
    {"id": "phrase", "title": "Slow Rivers", "abstract": "We fit state space models.", "decision": "oral", "area": "Dynamics"},
    {"id": "poster", "title": "State Space Models of Snow", "decision": "poster", "area": "Dynamics"},
    {"id": "apart", "title": "Moss Cold Water", "abstract": "Cold water is deep. Water voles swim."},
    {"id": "together", "title": "Burrows", "abstract": "On cold water voles and moss."},
]  # fmt: skip


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    project = TestProject(tmp_path_factory.mktemp("forgiving"))
    project.listing([{"id": "old", "title": "Old Herons", "scores": [7]}], edition="foo-2030")
    project.write("topics.yml", "topics:\n- name: State space models\n  phrases: [state space model, slow river]")  # fmt: skip
    project.built([{"decision": "poster"} | paper for paper in PAPERS])
    return project


@pytest.fixture
def search(site, host, page):
    def ask(q="", **others):
        page.goto(f"{host(site)}search.html?{urlencode({'q': q} | others)}")
        return shown(page)

    return ask


def shown(page):
    """The results' ids, with any heading among them."""
    expect(page.locator("#results")).to_have_attribute("aria-busy", "false")
    name = "(e) => e.dataset.page?.split('/').pop().slice(0, -5) ?? e.textContent"
    return page.locator("#results :is(.row, h2)").evaluate_all(f"(all) => all.map({name})")


def test_other_spellings_are_found_and_named(search, page):
    for query, expected, said in [
        ("Grey Herons Need Pecrhes", ["herons"], "perch instead of “Pecrhes”"),
        ("lantrens", ["lanterns"], "lantern instead of “lantrens”"),
        ("kanterns", ["lanterns"], "lantern instead of “kanterns”"),
        ("optimisation", ["hives", "nests"], "optimization as well as “optimisation”"),
        ("optimization", ["hives", "nests"], "optimisation as well as “optimization”"),
        ("colors", ["lanterns"], "colour instead of “colors”"),
        ("OWL2", ["owl"], "owl 2 instead of “OWL2”"),
        ("beebench", ["owl"], "bee bench instead of “beebench”"),
        ("pretraining", ["owl"], "pre training instead of “pretraining”"),
        ("rain fall", ["rain"], "rainfall instead of “rain fall”"),
        ("Schoenfeld", ["tide"], "schonfeld instead of “Schoenfeld”"),
        ("F. Gruter", ["herons"], "without initials"),
    ]:
        assert search(query) == expected, query
        expect(page.locator("#read-as")).to_contain_text(said)


def test_a_word_is_found_where_others_write_it_as_two(project, host, page):
    titles = {"one": "Beehives of Kent", "two": "Bee Hives of Fife", "apart": "Hives for a Bee"}
    project.built([{"id": name, "title": title} for name, title in titles.items()])
    page.goto(host(project) + "search.html?q=beehive")
    assert shown(page) == ["one", "two"]


def test_a_slip_in_a_common_word_needs_no_list_of_spellings(project, host, page):
    project.built([{"id": f"p{n}", "title": f"Lanterns {n}"} for n in range(20)])
    page.route("**/spellings-*", lambda route: route.abort())
    page.goto(host(project) + "search.html?q=lantrens")
    expect(page.get_by_role("status")).to_have_text("20 papers")


def test_what_needs_no_forgiving_gets_none(search, page):
    for query, expected in {
        "c#": ["nests"],
        "poet": ["hives"],
        "why grey herons need perches": ["herons"],
        "nest optimization should be mad": ["nests"],
        '"Pecrhes"': [],
        "zzzzzz": [],
        "???": [],
    }.items():
        assert search(query) == expected, query
        expect(page.locator("#read-as")).to_be_empty()


def test_a_wrong_word_gives_near_misses_that_say_what_they_lack(search, page):
    assert search("tide tables in a single counting run") == ["Near misses", "tide"]
    expect(page.get_by_role("status")).to_have_text("No paper has all of these words.")
    expect(page.locator(".why")).to_have_text("Without single")


def test_the_phrase_comes_first_then_all_words_then_near_misses(search):
    assert search("voles moss") == ["apart", "together"]
    assert search("voles and moss") == ["together", "apart"]
    assert search("cold water swim") == ["apart", "Near misses", "together"]
    assert search("state space model", decision="oral") == ["phrase", "scattered"]
    assert search('"cold water voles"') == ["together"]


def test_a_pasted_paragraph_gives_the_papers_most_like_it(search, page):
    text = (
        'We work on how insects - moths above all - respond to "artificial light" at night, and '
        "we would like to know which lamps an orchard should hang up near cold water."
    )
    assert search(text)[0] == "lanterns"
    expect(page.get_by_role("status")).to_contain_text("like this text")


def test_a_matching_topic_or_area_is_offered(search, page):
    for query, name in [("SSM", "State space models"), ("slow rivers", "State space models"), ("dynamics", "Dynamics")]:  # fmt: skip
        search(query)
        page.locator("#subjects").get_by_role("link", name=name).click()
        expect(page.locator("h1")).to_have_text(name)
    search("herons")
    expect(page.locator("#subjects")).to_be_empty()


def test_filters_are_understood_and_can_be_removed(search, page):
    chips = page.locator("#chips button")
    assert search("herons foo 2030") == ["old"]
    page.get_by_role("button", name="Remove filter: Foo 2030").click()
    assert sorted(shown(page)) == ["herons", "old"]
    expect(page.locator(".query")).to_have_value("herons")

    assert search("state space model orals", area="Dynamics") == ["phrase", "scattered"]
    expect(chips).to_have_text(["Area: Dynamics", "Oral"])
    assert serious_findings(page) == []
    chips.first.click()
    expect(chips).to_have_text(["Oral"])
    expect(chips).to_be_focused()

    assert sorted(search(decision="Oral")) == ["herons", "phrase", "scattered"]
    assert search(track="nowhere") == []
    expect(chips).to_have_text(["Track: nowhere"])
    assert search("oral histories") == ["rain"]
    expect(chips).to_have_count(0)


def test_results_can_be_sorted(search, page):
    assert search(sort="score")[:3] == ["tide", "old", "herons"]
    page.get_by_label("Sort by").select_option("citations")
    assert shown(page)[:3] == ["nests", "herons", "tide"] and "sort=citations" in page.url
    assert search("herons", sort="score") == ["old", "herons"]
    assert search("herons", sort="citations") == ["herons", "old"]


def test_with_no_query_the_order_is_that_of_every_list(search):
    bare = search()
    assert bare[0] == "herons" and bare[3:6] == ["tide", "old", "nests"]
    assert search(show=20)[:10] == bare


def test_back_and_reload_return_to_the_same_place(project, host, page):
    project.built([{"id": f"p{n}", "title": f"Moth {n}"} for n in range(40)])
    page.goto(host(project) + "search.html?q=moth&show=30")
    title = page.locator("#results .title").nth(20)
    title.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    assert place > 500
    title.click()
    for come_back in (page.go_back, page.reload):
        come_back()
        shown(page)
        assert page.evaluate("scrollY") == pytest.approx(place, abs=2)


def test_a_slow_request_shows_a_sign_of_loading(search, page):
    search("zzzzzz")
    held = []
    page.route("**/papers/*", lambda route: held.append(route))
    page.locator(".query").fill("burrows")
    expect(page.get_by_role("status")).to_have_text("Searching…")
    for route in held:
        route.continue_()
    expect(page.locator("#results")).to_contain_text("Burrows")


def test_search_works_on_a_host_that_drops_html(site, host, page):
    base = host(site)

    def pretty(route):
        # Such a host prefers a folder to the page of the same name.
        assert not (site.site / "search").exists()
        route.fulfill(path=site.site / "search.html")

    page.route(f"{base}search?*", pretty)
    page.goto(f"{base}search?q=perches")
    assert shown(page) == ["herons"]
    page.locator(".query").fill("burrows")
    expect(page.locator("#results")).to_contain_text("Burrows")
    assert page.url == f"{base}search?q=burrows"


def test_one_changed_word_of_an_abstract_changes_the_version(project, host, page):
    def version(word):
        project.built([{"title": "Moth", "abstract": f"It likes {word}."}])
        return json.loads(project.html("search-index/catalog.json"))["version"]

    before = version("lamps")
    page.goto(host(project) + "search.html?q=lamps")
    assert len(shown(page)) == 1
    assert version("candles") != before
    page.goto(host(project) + "search.html?q=candles")
    assert len(shown(page)) == 1
