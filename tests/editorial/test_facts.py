import pytest
from support import broken_links

STATS = "foo-2031/stats.html"
LISTING = "id,title,authors,area,decision\np1,Moths Need Lamps,Ines Varo,Optics,oral\np2,Fern,Wen Tao,Botany,poster\n"


def test_awards_of_several_kinds(project):
    project.edit(
        "awards.yml",
        """
- name: Best Paper
  committee: [Maren Quill]
  winners: [{paper: p1, citation: So bright.}]
- name: Best Student Paper
  winners: moths need lamps
- name: Test of Time
  winners: [{paper: Old Snails, authors: Odile Brandt, venue: FOO 2021}]
""",
    )
    assert len(project.built(LISTING)) == 2
    for part in (
        "Best Paper",
        "Best Student Paper",
        "Test of Time",
        "So bright.",
        "Maren Quill",
        "Old Snails",
    ):
        assert part in project.text("foo-2031/awards.html")
    for path in ("papers/p1.html", "areas/optics.html", "tracks/main.html"):
        shown = project.html(f"foo-2031/{path}").partition("<template")[0]
        assert shown.count("badge award") == 2
    assert "2 papers 3 awards" in project.text("foo-2031/index.html")
    assert "year = {2021}" in project.text("foo-2031/papers/old-snails.html")
    assert broken_links(project) == []


def test_a_typed_in_winner_joins_the_listing_only_on_an_exact_match(project):
    project.listing(LISTING)
    project.edit(
        "awards.yml",
        "- name: Best\n  winners:\n  - {paper: FERN, authors: Wen Tao}\n  - {paper: Moths Need a Lamp, authors: Ines Varo}\n",
    )
    assert 'awards.yml:4: warning: "Moths Need a Lamp" is not in the listing' in project.build()
    assert ["badge award" in project.html(f"foo-2031/papers/p{n}.html") for n in (1, 2)] == [
        False,
        True,
    ]


def test_a_wrong_sum_warns_until_acknowledged_and_gets_a_footnote(project):
    facts = "attendance:\n  total: 19,756\n  in person: 16,777\n  virtual: 2978\n"
    project.edit("conference.yml", facts)
    assert "conference.yml:1: warning: attendance is 16,777 + 2,978 = 19,755" in project.fails(
        "--strict"
    )
    project.edit("conference.yml", facts + "  acknowledged: As printed.\n")
    project.build("--strict")
    assert "= 19,755, but the reported total is 19,756. As printed." in project.text(STATS)


def test_reported_stands_beside_counted_with_rates_and_changes(project):
    project.edit(
        "conference.yml",
        "submissions: {submitted: 8, accepted: 2, rate: 25%, orals: 2}\nhistory: [{year: 2030, submitted: 5, accepted: 2}]\nfigures: {Country: NO, Keynote at: 37:25}",
    )
    project.built(LISTING)
    for row in (
        "Submitted 8 – +60.0%",
        "Acceptance rate 25.0%",
        "Orals 2 1",
        "Country NO",
        "Keynote at 37:25",
    ):
        assert row in project.text(STATS)


@pytest.mark.parametrize(
    "tracks",
    [
        "{Datasets: {submitted: 8, accepted: 2}}",
        "{Datasets: {submitted: 4, accepted: 1}, Position: {submitted: 4, accepted: 1}}",
    ],
)
def test_some_tracks_figures_are_not_the_whole_conferences(project, tracks):
    project.edit("conference.yml", f"submissions: {{tracks: {tracks}}}")
    project.built(LISTING + "p3,Snail,Odile Brandt,Optics,poster\n")
    assert "25%" not in project.text("foo-2031/index.html") + project.text("index.html")
    assert "Datasets: rate 25.0%" in project.text(STATS)
    assert "Acceptance rate" not in project.text(STATS)


def test_one_track_is_not_the_whole_even_with_no_listing(project):
    project.edit("conference.yml", "submissions: {tracks: {Datasets: {submitted: 8, accepted: 2}}}")
    project.build()
    assert "25%" not in project.text("foo-2031/index.html")
    assert "Datasets: 25% of 8 submissions were accepted" in project.text(STATS)


def test_tracks_that_cover_the_listing_are_added_up(project):
    project.edit(
        "conference.yml",
        "submissions: {tracks: {Long: {submitted: 5, accepted: 1}, Short: {submitted: 3, accepted: 1}}}",
    )
    project.built(LISTING)
    assert "Acceptance rate 25.0%" in project.text(STATS)
    assert "25% accepted, of 8" in project.text("foo-2031/index.html")


@pytest.mark.parametrize("facts", ["selection: true", "submissions: {accepted: 500}"])
def test_a_selection_says_so_and_has_no_shares(project, facts):
    project.edit("conference.yml", facts)
    project.built(LISTING)
    assert "a selection" in project.text(STATS) and "a selection" in project.text(
        "foo-2031/areas/optics.html"
    )
    assert "%" not in project.text(STATS)


def test_the_programme_has_pages_for_entries_and_counts_for_the_rest(project):
    project.edit(
        "workshops.jsonl",
        '{"id": "W/1", "type": "workshop", "title": "On Lamps", "url": "https://lamps.example/", "paper_count": 75}\n',
    )
    project.edit(
        "conference.yml",
        "programme:\n- {name: Workshops, count: 3, file: workshops.jsonl}\n- {name: Socials, count: 8}\n- {name: Main, entries: [Opening]}",
    )
    assert len(project.built(LISTING)) == 2
    assert "1 listed; the organisers report 3. On Lamps 75 papers" in project.text(
        "foo-2031/tracks/workshops.html"
    )
    assert (
        "Socials 8" in project.text("foo-2031/tracks/index.html")
        and "foo-2031/tracks/socials.html" not in project.files()
    )
    assert broken_links(project) == []


@pytest.mark.parametrize(
    ("facts", "message"),
    [
        ("attendance: {total: many}", "not a whole number"),
        ("sources: [{name: A, date: 01/02/2031}]", "day or the month first"),
        ("url: javascript:alert(1)", "not a web address"),
    ],
)
def test_bad_values_are_named(project, facts, message):
    project.edit("conference.yml", facts)
    assert message in project.fails()
