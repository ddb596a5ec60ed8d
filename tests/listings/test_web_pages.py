"""Lists of papers on web pages and in Markdown."""

import json
import re
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from confdigest.listings.formats import read_sheet
from confdigest.listings.settings import FileSettings
from confdigest.listings.tables import read_records
from confdigest.problems import BadInput, Report
from confdigest.text.fold import match_key

PAPERS = [
    ("Why Moths Seek Lamps at Night", ["Ines Varo", "Wen Tao", "Kofi Lark"]),
    ("FernNet: Fast, Robust Unfurling of Fronds", ["Odile Brandt", "Maren J. Quill"]),
    ("Do Snails Need Rain?", ["Kasimir Holt"]),
    ("Lichen Diffusion", ["Greta Vogt im Moos", "Wen Tao"]),
    ("A study of owls and their habits", ["Hal Tern", "songmin dai", "Inés de Varo"]),
    ("Counting Beetles with One Camera", ["Tove Rask", "Ilan Pike"]),
]
FRAME = """<!doctype html><html><head><title>FOO 2031</title><script>var secret = "<li>Script Paper</li>"</script></head>
<body><div class="menu"><ul><li><a href="/">Home</a></li><li><a href="cfp.html">Information for Authors and Visitors</a></li></ul></div>
<h1>FOO 2031</h1><h2>Topics of interest</h2><ul><li>Learning from insects in the wild</li><li>Theory of plants and light</li></ul>
<h2>Accepted Papers</h2><p>We are glad to announce the list below.</p>
{}
<!-- <p><b>Secret Slugs That Ooze</b><br>Pia Slug, Bo Slime</p> -->
<h2>Organizers</h2><ul><li><b>Ana Reed</b>, University of Fernhill</li><li><b>Bo Sedge</b>, Tern Institute of Technology</li></ul>
<div>Copyright 2031 the FOO Society. All rights reserved.</div></body></html>"""


def each(item, around="{}", name="{}", between=", ", last=None, papers=PAPERS):
    def people(names):
        typed = [name.format(person) for person in names]
        return (last or between).join(filter(None, (between.join(typed[:-1]), typed[-1])))

    return around.format(
        "\n".join(
            item.format(t=title, a=people(names), n=n) for n, (title, names) in enumerate(papers, 1)
        )
    )


ITEM = "<p><b>{t}</b><br>{a}</p>"
UL, TABLE = "<ul>{}</ul>", "<table>{}</table>"
ABSTRACT = (
    "We look at many small animals in the field, and report what they do when nobody is there. " * 3
)
LAYOUTS = {
    "bold": each("<li><b>{t}</b><br>{a}", UL),
    "bold, same line": each("<li><strong>{t}</strong>, {a}</li>", UL, last=" and "),
    "italic authors": each("<li>{t} <em>{a}</em></li>", UL),
    "authors first": each("<p><b>{a}</b><br><i>{t}</i></p>"),
    "authors first, same line": each("<li>{a}. <a href='p{n}.pdf'>{t}</a></li>", UL, last=" and "),
    "citations": each("<li>{a}. {t}. In Proceedings of FOO 2031, pages 1-{n}.</li>", UL, last=", and "),
    "colon": each("<li>{a}: {t}</li>", UL),
    "stop": each("<li>{t}. {a}</li>", UL),
    "dash": each("<li>{t} &ndash; {a}</li>", UL),
    "by": each("<li>{t}, by {a}</li>", UL, last=" and "),
    "quotes": each("<li>{a}, “{t}”</li>", UL),
    "brackets": each("<li>{t} ({a})</li>", UL),
    "breaks only": each("{t}<br>{a}<br><br>", "<div>{}</div>"),
    "breaks, authors first": each("{a}<br>{t}<br><br>", "<div>{}</div>"),
    "paragraphs": each("<p>{t}</p><p>{a}</p>"),
    "numbered": each("<p>[{n}] {t}<br>{a}</p>"),
    "definitions": each("<dt>{t}<dd>{a}<dd>[<a href='{n}.pdf'>pdf</a>]", "<dl>{}</dl>"),
    "table": each("<tr><td>{n}<td>{a}<td>{t}", TABLE),
    "table with a header": each("<tr><td>{n}<td>{t}<td>Optics and sound<td>{a}", "<table><tr><td>ID<td>Paper Title<td>Topic<td>Authors{}</table>"),
    "two rows each": each("<tr><td><b>{t}</b><tr><td>{a}", TABLE),
    "one cell": each("<tr><td>10:{n}0<td><i>{t}</i><br>{a}", TABLE),
    "cards": each(f"<div class='card'><div><h4>{{t}}</h4></div><div><p>{{a}}</p><details><summary>Abstract</summary>{ABSTRACT}</details></div></div>"),
    "labels": each("<p><b>Title:</b> {t}<br><b>Authors:</b> {a}<br><b>Keywords:</b> moss; light</p>"),
    "spans": each("<div><span class='x'>{a}. </span><span class='y'>{t}</span></div>", last=" and "),
    "affiliations": each("<li><b>{t}</b><br>{a}", UL, "{} (University of Fernhill, UK)", "; "),
    "italic affiliations": each("<h3>{t}</h3><p>{a}</p>", "{}", "{}, <em>Tern University;</em>", " "),
    "colons": each("<p>[fp] <b>{t}</b><br>{a}", "{}", "{}: Tern University", "; "),
    "unparted affiliations": each("<div><b>{t}</b><div>{a}</div></div>", "{}", "<a href=/who>{}</a> <span class=at>Tern University</span>"),
    "addresses": each("<p><b>{t}</b><br>{a}", "{}", "{} &lt;who@example.org&gt;"),
    "volume": each("<div><p>{t}</p><p><span>{a}</span>; <i>Proceedings of FOO 2031, 9:{n}-1{n}</i></p></div>"),
    "footnotes": each("<p><b>{t}</b><br>{a}<br><sup>1</sup>Tern University</p>", "{}", "{}<sup>1,2</sup>"),
    "a link for each": each("<p><b>{t}</b><br>{a}</p>", "{}", "<a href='/who'>{}</a>", " "),
    "a line for each": each("<div><h5>{t}</h5><ul>{a}</ul></div>", "{}", "<li>{} (Tern)</li>", ""),
    "breaks alone": each("<b>{t}<br><br>{a}.<br><br>", "<div><h3>Full list</h3>{}</div>"),
    "spaced numbers": each("<b>{n} . {t}</b><br>{a}.<br>", UL),
    "boards": each("<li><div><span class='at'>18{n}L</span>{t}</div><div>{a}</div>", UL),
    "codes": each("<p><b>P-{n} {t}</b><br>{a}</p>"),
    "plenary": each("<li>{a}: <span class='t'>{t}</span> (plenary)", UL, last=" and "),
    "keynote's cell": each("<tr><td>10:{n}0<td>Talk<td><i>{t}</i><br>{a}", "<table><tr><td>9:00<td>Keynote<td><i>Forty Years among the Moths</i><br>Ana Reed{}</table>"),
    "one affiliation last": each("<h3>{t}</h3><h5>{a}; (Tern University)</h5>", between="; "),
    "meals and panels": each(ITEM, "{}<p><b>Dinner at the Old Mill</b><br>Ana Reed</p><p><b>What Next for Lamps and Moths?</b><br>Moderator: Bo Sedge<br>Ana Reed, Pia Slug</p>"),
    "honorifics": each(ITEM, name="Prof. Dr. {}", last=" and "),
    "times and commas": each('<li>10:0{n}, {a}, "<b>{t}</b>"', UL),
    "chairs beside": each("<li><b>{t}</b><br>{a}", UL + "<ul><li><b>Camera ready copies</b>: 28 Jan</ul><h3>PC CO-CHAIRS</h3><ul><li>Ana Reed, Norway<li>Bo Sedge, Peru</ul>"),
    "kinds first": each("<p><b>[PA-{n}] (T): {t}</b><br>{a}</p>"),
    "brackets alone": each(ITEM, name="{} (Tern University)", between=" ", papers=PAPERS[:4]) + each(ITEM, papers=PAPERS[4:]),
    "tight colons": each("<p><b>{t}</b><br>{a}", "{}", "{}:Tern University", ";"),
    "workshops": each("<li><b>{t}</b> — {a}", UL + "<h3>Workshops</h3><ul><li><b>On Lamps and Their Many Uses</b> — Ana Reed, Bo Sedge</ul>"),
    "styles": each("<p><span style='font-weight:700'>{t}</span><span>. </span><span>{a}</span></p>"),
}  # fmt: skip


def read(text, name="a.html"):
    report = Report(name)
    records = read_records(
        read_sheet(text.encode(), FileSettings(), report), FileSettings(), report
    )
    return [record for record in records if record.outcome == "accepted"], report.problems


def pairs(records):
    return [(record.title, [author.name for author in record.authors]) for record in records]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_layout_is_read_with_no_settings(layout):
    records, problems = read(FRAME.format(LAYOUTS[layout]))
    assert (pairs(records), problems) == (PAPERS, [])


@settings(max_examples=40)
@given(st.permutations(PAPERS), st.sampled_from(["<s>{}</s>", "{} (withdrawn)", "[REJECTED] {}"]), st.integers(0, 5),
       st.sampled_from(["<li><b>{t}</b><br>{a}", "<p>{a}. <i>{t}</i></p>", "<p>{t}</p><p>{a}</p>"]))  # fmt: skip
def test_a_refused_paper_takes_no_other_with_it(papers, mark, place, item):
    marked = [
        *papers[:place],
        (mark.format("Secret Slugs That Ooze"), ["Pia Slug", "Bo Slime"]),
        *papers[place:],
    ]
    assert pairs(read(FRAME.format(each(item, papers=marked)))[0]) == papers


def test_the_site_has_the_papers_and_nothing_else_of_the_page(project):
    item = f"<li><span class='tag'>Oral</span> <a href='p/{{n}}' onclick='steal()'>{{t}}</a><br>{{a}} [<a href='javascript:steal()'>code</a>] <img src='http://127.0.0.1:9/x.png'><p>{ABSTRACT}&lt;script&gt;steal()&lt;/script&gt;"
    project.edit("listings.yml", "files: {a.html: {base_url: 'https://foo.example/2031/'}}")
    project.listing(FRAME.format(each(item, UL, "{} (Tern)")), "a.html")
    summary = project.build("--strict")
    assert re.search(
        r"web page, 6 rows; read as titles with the authors below them; \d+ other lines", summary
    )
    paper = next(p for p in project.papers() if p["title"] == PAPERS[0][0])
    assert (paper["url"], paper["decision"], paper["code"]) == (
        "https://foo.example/2031/p/1",
        "oral",
        None,
    )
    assert paper["abstract"].startswith(ABSTRACT.strip())
    assert not re.search(
        "Secret|Script Paper|Ana Reed|x.png|javascript:steal|onclick='steal", project.everything()
    )
    assert "<script>steal" not in project.html(paper["page"])


def test_a_page_is_added_by_its_address(project, service):
    service.files["/2031/accepted.html"] = FRAME.format(LAYOUTS["definitions"]).encode()
    assert "6 published" in project.run(
        "add", f"{service.url}/2031/accepted.html", "--edition", "foo-2031"
    )
    project.build("--strict")
    assert all(paper["pdf"].startswith(f"{service.url}/2031/") for paper in project.papers())
    assert len(service.requests) == 1


FIRST, SECOND = each(ITEM, papers=PAPERS[:3]), each(ITEM, papers=PAPERS[3:])


@pytest.mark.parametrize(
    "hiding",
    ["<h3>Withdrawn</h3>{}", "<p><b>Rejected papers</b></p>{}", "<p>The following papers were withdrawn:</p>{}", "<div style='display: none'>{}</div>",
     "<template>{}</template>", "<del>{}</del>", "<style>.a, .b {{ text-decoration: line-through }}</style><div class=b>{}</div>",
     "<style>@media print {{ p {{ display: none }} }} .b {{ display: none }}</style><div class=b>{}</div>",
     "<h3>Invited Talks</h3>{}", "<h3>Waiting list</h3><h4>Optics</h4>{}"],
)  # fmt: skip
def test_what_is_not_accepted_or_not_shown_is_left_out(hiding):
    assert pairs(read(FRAME.format(FIRST + hiding.format(SECOND)))[0]) == PAPERS[:3]


def test_a_closed_tab_is_part_of_the_page():
    assert (
        pairs(read(FRAME.format(f"{FIRST}<div role='tabpanel' hidden>{SECOND}</div>"))[0]) == PAPERS
    )


def test_a_tables_other_columns_go_through_the_gate(project):
    rows = "".join(
        f"<tr><td>{t}<td>{', '.join(a)}<td>{'Yes' if n else 'No'}"
        for n, (t, a) in enumerate(PAPERS)
    )
    project.listing(f"<table><tr><th>Title<th>Authors<th>Selected{rows}</table>", "a.html")
    assert '"Selected": decision' in project.fails()
    project.edit("listings.yml", "columns: {Selected: decision}")
    assert "5 published" in project.build() and PAPERS[0][0] not in project.everything()


def test_submissions_are_not_taken_for_accepted_papers(project):
    project.listing(f"<html><h1>All submissions</h1>{FIRST}", "a.html")
    assert 'a.html:1: error: the heading "All submissions"' in project.fails()


def follow_advice(project, message, number):
    blocks = re.findall(r"(?m)^  files:\n(?:    .*\n?)+", message)
    project.edit("listings.yml", textwrap.dedent(blocks[number]))
    project.build()
    return sorted((paper["title"], paper["authors"]) for paper in project.papers())


def test_two_readings_stop_the_build_and_each_can_be_chosen(project):
    rows = "".join(
        f"<tr><td>{t}<td>{', '.join(a)}<td>Notes on the work of team number {n}"
        for n, (t, a) in enumerate(PAPERS[:3])
    )
    project.listing(TABLE.format(rows), "a.html")
    message = project.fails()
    assert "more than one way" in message
    both = [follow_advice(project, message, number) for number in (0, 1)]
    assert sorted(PAPERS[:3]) in both and both[0] != both[1]


@pytest.mark.parametrize(
    "item", ["<li><b>{a}</b><br><i>{t}</i></li>", "<p>{a}: {t}</p>", "<dt>{t}</dt><dd>{a}</dd>"]
)
def test_talks_by_lone_speakers_are_refused_with_the_lines_that_would_read_them(project, item):
    talks = [(title, names[:1]) for title, names in PAPERS[:3]]
    project.listing(f"<html><h1>Tuesday</h1><div>{each(item, papers=talks)}</div>", "a.html")
    message = project.fails()
    assert "no structure" in message and follow_advice(project, message, 0) == sorted(talks)


@pytest.mark.parametrize(
    ("selector", "cause"), [("'li >'", "is not a CSS selector"), (".none", "selects nothing")]
)
def test_a_wrong_selector_is_named(project, selector, cause):
    project.listing(FRAME.format(FIRST), "a.html")
    project.edit("listings.yml", f"files: {{a.html: {{selectors: {{item: {selector}}}}}}}")
    assert cause in project.fails()


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        ("<html><h1>Accepted papers</h1><div id='paper-list'></div><script src='a.js'></script>", "JavaScript builds it"),
        (FRAME.format(""), "no structure"),
        ("<html>" + "<div>" * 400 + FIRST, "over the limit of 300 deep"),
        ("<html>" + "<div>" * 200_000, "over the limit of 300 deep"),
    ],
    ids=["script", "no papers", "deep", "deeper"],
)  # fmt: skip
def test_a_page_with_no_readable_list_is_refused(project, page, cause):
    project.listing(page, "a.html")
    assert cause in project.fails()


def test_titles_that_open_with_a_number_keep_it():
    papers = [(f"{n}D {title}" if n < 4 else title, a) for n, (title, a) in enumerate(PAPERS, 2)]
    assert pairs(read(FRAME.format(each(ITEM, papers=papers)))[0]) == papers


def test_a_sorted_list_keeps_the_numbers_that_open_its_first_titles():
    first = [(f"{n}D Maps of Moths at Night", ["Ines Varo", "Wen Tao"]) for n in (2, 3, 4)]
    papers = first + PAPERS + [(f"More on {title}", names) for title, names in PAPERS]
    assert pairs(read(FRAME.format(each(ITEM, papers=papers)))[0]) == papers


def test_titles_keep_their_own_abbreviations_and_venues():
    papers = [(f"{title} with Large Moth Models (LMMs)", names) for title, names in PAPERS]
    papers[3] = ("Tern at FOO 2031", papers[3][1][::-1])
    assert pairs(read(FRAME.format(each(ITEM, papers=papers)))[0]) == papers


def test_a_row_with_an_empty_cell_for_its_authors_is_a_paper():
    papers = [*PAPERS[:2], ("Wasps in the Age of Plums", []), *PAPERS[2:]]
    rows = each("<tr class='stripe-{t[0]}'><td>{t}<td>{a}", TABLE, papers=[(t, a or [""]) for t, a in papers])  # fmt: skip
    assert pairs(read(FRAME.format(rows))[0]) == papers


@pytest.mark.parametrize(("heading", "kept"), [("Industry hour", 0), ("Doctoral forum", 4)])
def test_a_section_of_lone_speakers_among_teams(heading, kept):
    talks = [(f"What We Sell to {them}", ["Ana Reed"]) for them in ("Bees", "Ants", "Owls", "Eels")]
    page = (
        f"{each(ITEM, papers=PAPERS[:2] + PAPERS[3:])}<h2>{heading}</h2>{each(ITEM, papers=talks)}"
    )
    assert len(read(FRAME.format(page))[0]) == 5 + kept


def test_a_long_programme_of_lone_speakers_is_read():
    talks = [(f"Counting Beetles with Camera No. {n}", ["Ana Reed"]) for n in range(16)]
    page = each("<p>{a}<br><i>{t}</i></p>", "<html><h1>Programme</h1>{}</html>", papers=talks)
    assert pairs(read(page)[0]) == talks


def test_gaps_are_warned_of_by_line():
    odd = "<li><b>Frogs Sing in the Spring</b>\n<li><b>Toads Hum in the Autumn</b><br>"
    records, problems = read(f"<html><h1>Papers</h1><ul>{LAYOUTS['bold'][4:-5]}\n{odd}</ul>")
    assert len(records) == 8 and [(p.line, "no authors" in p.cause) for p in problems] == [
        (7, True),
        (8, True),
    ]
    rows = f"<tr><th>Title<th>Authors<tr><td>{PAPERS[0][0]}<td>University of Fernhill"
    assert "like an institution" in read(f"<html><h1>Papers</h1>{TABLE.format(rows)}")[1][0].cause


def test_a_programme_gives_sessions_and_times(project):
    page = (
        "<html><h1>Programme</h1><h2>Tuesday, 4 March 2031</h2><table>"
        "<tr><td>09:00-09:30<td><b>Keynote: The Long History of Light</b><br>Ana Reed"
        f"<tr><td colspan=2><b>Session 1: Insects</b><br>Chair: Bo Sedge{each('<tr><td>10:{n}0-10:{n}9<td><b>{t}</b><br>{a}', papers=PAPERS[:3])}"
        f"<tr><td>11:00-11:30<td>Coffee break<tr><td colspan=2>Poster session (14:00-15:00){each('<tr><td><td><b>{t}</b><br>{a}', papers=PAPERS[3:])}</table>"
    )
    slots = {
        p["title"]: (p["slots"][0]["session"], p["slots"][0]["start"][:16])
        for p in project.built(page, "a.html")
    }
    assert len(slots) == 6
    assert slots[PAPERS[1][0]] == ("Session 1: Insects", "2031-03-04T10:20")
    assert slots[PAPERS[5][0]] == ("Poster session", "2031-03-04T14:00")


def markdown(text):
    return read(text, "a.md")[0]


BULLET = "- **{t}**<br>{a}"


def test_h1_sections_that_begin_like_housekeeping():
    text = f"## Contributed Talks\n{each(BULLET, papers=PAPERS[:3])}\n## Contact-Rich Manipulation\n{each(BULLET, papers=PAPERS[3:])}"
    assert [(r.decision, r.area) for r in markdown(text)] == [("oral", "")] * 3 + [
        ("", "Contact-Rich Manipulation")
    ] * 3


@pytest.mark.parametrize(
    "names",
    [["Kasimir Holt", "Suravi"], ["Greta Vogt im Moos"], ["Deep Ganguli", "Wen Tao"], [f"Ines Var{c * 3}" for c in "abcdefghijklmno"]],
)  # fmt: skip
@pytest.mark.parametrize("others", [1, 3])
def test_h2_unusual_names(names, others):
    papers = [("Frogs Sing in the Spring", names), *PAPERS[:others]]
    records = markdown(each("**{t}**<br>\n{a}\n", papers=papers))
    assert pairs(records) == papers and not records[0].abstract


def test_h3_a_table_among_prose_with_bullets():
    table = each("| {t} | {a} |", "| Title | Authors |\n|-|-|\n{}")
    text = f"## Statistics\n- Wen Tao: 11 papers\n- Ines Varo: 9 papers\n- 3 Packages Working\n\n## List\n{table}"
    assert pairs(markdown(text)) == PAPERS


def test_h4_plain_bullets_after_a_heading_with_a_link():
    text = "## General Information\nHomepage: https://foo.example/\n\n## Papers\n" + each(
        "- {t}\n  - {a}"
    )
    assert pairs(markdown(text)) == PAPERS


def test_h5_numbered_paragraphs():
    text = "## Optics\n\n" + each(
        "{n}、{t}\n\n- Paper: https://arxiv.org/abs/3101.0000{n}\n- Code: https://github.com/foo/r{n}\n"
    )
    assert [(r.title, r.area, r.code) for r in markdown(text)] == [
        (title, "Optics", f"https://github.com/foo/r{n}") for n, (title, _) in enumerate(PAPERS, 1)
    ]


@pytest.mark.parametrize(
    ("heading", "area", "track"),
    [("Sound [Full Papers]", "Sound", ""), ("9:00am - 10:15am", "", ""), ("Long Papers", "", "Long papers"), ("Robotics Track", "", "Robotics")],
)  # fmt: skip
def test_h6_headings_by_what_they_are(heading, area, track):
    assert {(r.area, r.track) for r in markdown(f"## {heading}\n{each(BULLET)}")} == {(area, track)}


def test_h7_names_in_the_titles_line():
    assert pairs(markdown(each("- {t}. {a}"))) == PAPERS
    cited = [(title, [names[0].split()[-1]]) for title, names in PAPERS]
    assert pairs(markdown(each("- {a} et al., {t}", papers=cited))) == cited


def test_markdown_keeps_tex_and_angle_brackets():
    title = r"Learning <unk> in $x_1*y_2*\{z\}$ Steps"
    assert markdown(f"- **{title}**<br>Wen Tao")[0].title == title


def test_the_real_pages(shared):
    for page in json.loads((shared / "samples/pages/expected.json").read_text()):
        data, report = (shared / "samples/pages" / page["name"]).read_bytes(), Report(page["name"])
        if not page["papers"]:
            with pytest.raises(BadInput, match="no structure"):
                read_sheet(data, FileSettings(), report)
            continue
        records = read_records(read_sheet(data, FileSettings(), report), FileSettings(), report)
        found = {match_key(title + "".join(names)) for title, names in pairs(records)}
        wanted = {
            match_key(t + "".join(a)) for t, a in zip(page["titles"], page["authors"], strict=True)
        }
        assert abs(len(found) - page["papers"]) <= 0.03 * page["papers"], page["name"]
        assert len(found & wanted) >= 0.95 * len(wanted), page["name"]


def test_a_page_is_read_in_the_encoding_that_it_declares(project):
    papers = [("Почему мотыльки летят на свет", ["Инес Варо", "Вэнь Тао"]), *PAPERS[:2]]
    page = f"<html><meta charset=windows-1251>{each(ITEM, papers=papers)}"
    built = project.built(page.encode("cp1251"), "a.html")
    assert sorted((paper["title"], paper["authors"]) for paper in built) == sorted(papers)


def test_each_tab_names_its_own_papers():
    tabs = "".join(
        f"<li><a data-toggle=tab href=#t{n}>{label}</a>"
        for n, label in enumerate(["Rejected", "Oral"])
    )
    panels = f"<div class=tab-pane id=t0><h4>Optics</h4>{SECOND}</div><div class=tab-pane id=t1>{FIRST}</div>"
    records, _ = read(FRAME.format(UL.format(tabs) + panels))
    assert pairs(records) == PAPERS[:3] and {record.decision for record in records} == {"oral"}
    buttons = "<div><button>Rejected</button></div><div><button>Oral</button></div>"
    with pytest.raises(BadInput, match='under the tab "Rejected"'):
        read(FRAME.format(buttons + panels))


@pytest.mark.parametrize(
    "item",
    [
        "<p><b>Secret Slugs That Ooze</b> <span class=badge>Desk rejected</span><br>Pia Slug, Bo Slime</p>",
        "<p><b>Secret Slugs That Ooze</b> †<br>Pia Slug, Bo Slime</p><p>† Withdrawn</p>",
        "<p><span class=badge>Keynote</span> <b>Secret Slugs That Ooze</b><br>Pia Slug</p>",
        "<p><b>Proceedings of the Secret Workshop</b><br>Pia Slug, Bo Slime</p>",
        "<aside><p><b>Secret Slugs That Ooze</b><br>Pia Slug, Bo Slime</p></aside>",
    ],
)
def test_what_only_looks_like_an_accepted_paper(item):
    assert pairs(read(FRAME.format(FIRST + item + SECOND))[0]) == PAPERS


def test_notes_beside_a_paper_stay_off_the_site(project):
    item = f"<div><h4>{{t}}</h4><p>{{a}}<span style='display:none'> Secret unpaid</span><p>{ABSTRACT}<p>Reviewer comments: Secret {ABSTRACT}<p>Secret {ABSTRACT}</div>"
    papers = project.built(FRAME.format(each(item)), "a.html")
    assert {paper["abstract"] for paper in papers} == {ABSTRACT.strip()}
    assert "Secret" not in project.everything()
