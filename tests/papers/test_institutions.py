import json
import re
from collections import Counter

import pytest
from support import EDITION, TestProject, broken_links

FERNHILL, TERN, LARKSPUR = "Fernhill University", "Tern Institute of Technology", "Larkspur"
MIT, BERKELEY = "Massachusetts Institute of Technology", "University of California, Berkeley"
PAGE = f"{EDITION}/institutions.html"
COMMON = [FERNHILL, TERN, LARKSPUR, "Shaanxi Normal University", "Stanford University"] * 20
MERGED = {
    "FERNHILL UNIVERSITY": [FERNHILL],
    "the Férnhill Univ.": [FERNHILL],
    "Fern Hill Univeristy": [FERNHILL],
    "Fernhil University": [FERNHILL],
    "Eastmoor": ["Eastmoor University"],
    "Fernhill University, Fernhill University": [FERNHILL],
    "Dept. of Optics, Fernhill University, Mossby 20113, Norway": [FERNHILL],
    "Department of Physics Fernhill University": [FERNHILL],
    "Fernhill University School of Medicine": [FERNHILL],
    "PhD student, Fernhill University (FHU)": [FERNHILL],
    "Moth Lab @ Fernhill University": [FERNHILL],
    "Larkspur AI Research": [LARKSPUR],
    "Larkspur, Inc.": [LARKSPUR],
    "Larkspur, Berkeley": [LARKSPUR],
    "Fernhill University / Larkspur": [FERNHILL, LARKSPUR],
    "Larkspur &amp; Fernhill University": [LARKSPUR, FERNHILL],
    f"Fernhill University, {TERN} and MIT": [FERNHILL, TERN, MIT],
    "UC Berkeley Larkspur": [BERKELEY, LARKSPUR],
    "Carnegie Melon University": ["Carnegie Mellon University"],
    "Fernhill University2": [FERNHILL],
    "Fernhill University†Larkspur": [FERNHILL, LARKSPUR],
    "Moth Center of Fernhill University": [FERNHILL],
    "Fernhill University College of Medicine": [FERNHILL],
    "EECS, UC Berkeley": [BERKELEY],
    "University of California at Berkeley, CA, USA": [BERKELEY],
    "Google Deepmind, London": ["Google DeepMind"],
}
APART = [
    "Fernhill", "Eastmoor University",
    "University of Fernhill", "Fernhill University of Science and Technology",
    "Fernhill State University", "National Fernhill University", "Fernhill University (Mossby)",
    "Fernhill University, Eastmoor", "Shanxi Normal University", "Stamford University",
    "University of Washington", "Washington University", "University of California, Davis",
    "Mossby University of Posts and Telecommunications", "University of Mossby and Eastmoor",
    "Texas A&M University", "University of Technology, Sydney", "Google", "北京大学",
]  # fmt: skip
NOWHERE = ["None", "Independent researcher", "Department of Computer Science", "N/A", "China", "?"]
NOWHERE += ["same as above", "gmail.com", "needs visa letter", "Flat 3, 12 Alder Road"]
OTHERS = {
    "Mossby Institute of Technology (MIT)": ["Mossby Institute of Technology"],
    "MIT-IBM Watson AI lab": ["MIT-IBM Watson AI Lab", MIT, "IBM"],
    "Oxford-Mossby Institute": ["Oxford-Mossby Institute"],
    "uc san diego": ["University of California, San Diego"],
    "Visa Research": ["Visa Research"],
    "Conservatoire national des phalènes": ["Conservatoire national des phalènes"],
    "University of Michigan, Dearborn, USA": ["University of Michigan, Dearborn"],
}
CASES = MERGED | OTHERS | {name: [name] for name in APART} | {text: [] for text in NOWHERE}


def rows(*cells):
    return [
        {"id": f"p{n}", "title": f"Moth {n}", "authors": "Ines Varo", "affiliations": [cell]}
        for n, cell in enumerate(cells)
    ]


def named(project, cells):
    by_id = {paper["id"]: paper["institutions"] for paper in project.built(rows(*cells))}
    return {cell: by_id[f"p{n}"] for n, cell in enumerate(cells)}


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    return named(TestProject(tmp_path_factory.mktemp("institutions")), [*COMMON, *CASES])


@pytest.mark.parametrize("cell", CASES)
def test_names(found, cell):
    assert found[cell] == CASES[cell]


def test_the_order_of_rows_has_no_say(project, found):
    assert named(project, [*COMMON, *CASES][::-1]) == found


@pytest.mark.parametrize("field", ["affiliations", "author_affiliations"])
def test_contact_details_stay_off_the_site(project, field):
    secrets = ["secret@fernhill.example", "secret [at] fernhill [dot] edu", "secret@Fernhill",
               "{secret; w}@fernhill.example", "https://fernhill.example/~secret", "secret at fernhill.edu",
               "Tel: +47 5550 1234", "ORCID 0000-0002-5550-009X"]  # fmt: skip
    cells = [*secrets, *(FERNHILL + mark + secret for secret in secrets for mark in (", ", " "))]
    papers = project.built([{"title": f"Moth {n}", "authors": "Ines Varo", field: [cell]} for n, cell in enumerate(cells)])  # fmt: skip
    assert {name for paper in papers for name in paper["institutions"]} == {FERNHILL}
    assert "secret" not in project.everything() and "5550" not in project.text(PAGE)


@pytest.mark.parametrize("field", ["affiliations", "author_affiliations", "authors"])
def test_notes_reach_neither_the_site_nor_adds_file(project, field):
    notes = [" (needs secret letter)", "; Secret plans afoot again", " - cannot attend, secret is ill",
             " [UNPAID SECRET]", " (secret offer)", "; Needs Visa Letter", " (moving to Secret Labs)"]  # fmt: skip
    cells = [FERNHILL + note for note in notes]
    if field == "authors":
        cells = [f"Ines Varo ({cell})" for cell in cells]
    papers = [{"title": f"Moth {n}", "authors": ["Ines Varo"], field: [cell]} for n, cell in enumerate(cells)]  # fmt: skip
    project.run("add", project.write("../list.json", json.dumps(papers)), "--edition", EDITION)
    project.build()
    added = next(project.root.glob("content/*/listings/*.jsonl")).read_text()
    assert added.count(f'"{FERNHILL}"') >= len(notes)
    assert not re.search("(?i)secret|visa letter", added + project.everything())


def test_prose_in_the_cell_does_not_stall_the_build(project):
    cell = f"{FERNHILL}, " + " and ".join(f"moth{n}" for n in range(3000))
    assert named(project, [cell])[cell] == [FERNHILL]


def test_the_editor_has_the_last_word(project):
    cells = [
        "FHU",
        "Fernhill Univ.",
        "CSAIL, MIT",
        "Google Research",
        "Google",
        "Stealth",
        "FT Lab",
    ]
    assert named(project, cells)["FHU"] == ["FHU"]
    project.write(
        "institutions.yml",
        f"Fernhill:\n  - fhu\n  - {FERNHILL}\n  - FT Lab\nTern: FT Lab\nThe Tech: {MIT}\n"
        "Google Research:\nignore:\n  - Stealth\n  - Nowhere Labs\n",
    )
    assert list(named(project, cells).values()) == [
        ["Fernhill"], ["Fernhill"], ["The Tech"], ["Google Research"], ["Google"], [],
        ["Fernhill", "Tern"],
    ]  # fmt: skip
    assert "Stealth" not in project.everything()
    said = project.run("check")
    assert 'institutions.yml:10: note: no paper has the affiliation "Nowhere Labs"' in said
    assert said.count("no paper has") == 1


def test_a_faulty_or_misplaced_file(project):
    project.listing(rows(FERNHILL))
    path = project.edit("institutions.yml", "- Fernhill\n")
    assert "Move what it holds to content/institutions.yml" in project.build()
    path.rename(project.root / "content/institutions.yml")
    assert "content/institutions.yml:1: error" in project.fails()


@pytest.mark.parametrize("merges", [True, False])
def test_check_suggests_twins_until_they_are_settled(project, merges):
    cells = [FERNHILL, FERNHILL, "University of Fernhill", TERN, TERN, "TIT", f"{FERNHILL} of Arts"]
    cells += ["University of Washington", "Washington University"]
    project.listing(rows(*cells))
    lines = [line.strip() for line in project.run("check").splitlines() if '": ["' in line]
    assert lines == [f'"{FERNHILL}": ["University of Fernhill"]', f'"{TERN}": ["TIT"]']
    project.write("institutions.yml", "\n".join(lines if merges else ["University of Fernhill:", "TIT:"]))  # fmt: skip
    assert "one institution" not in project.run("check")
    assert named(project, cells)["TIT"] == [TERN if merges else "TIT"]


def test_the_page(project):
    listing = rows(FERNHILL, f"{FERNHILL} / Larkspur", "Fernhill Univ", "Independent", "")
    project.built([row | {"area": "Optics", "decision": "poster" if n else "oral"} for n, row in enumerate(listing)])  # fmt: skip
    text = project.text(PAGE)
    assert f"1 {FERNHILL} 3 1 Optics 3 2 Larkspur 1 0" in text
    assert "1 paper has no affiliation" in text and "1 paper gives only" in text
    assert "Countries" not in text and broken_links(project) == []


def test_nothing_without_affiliations(project):
    assert project.built(rows(""))[0]["institutions"] == []
    assert not [path for path in project.files() if "institution" in path and "static" not in path]
    assert "Institutions" not in project.html(f"{EDITION}/index.html")


def test_a_few_affiliations_make_no_ranking(project):
    papers = project.built(rows(FERNHILL, *[""] * 10))
    assert not (project.site / PAGE).exists() and broken_links(project) == []
    assert FERNHILL in project.text(papers[0]["page"])


def test_a_name_in_its_own_script_is_no_institution(project):
    (paper,) = project.built([{"title": "Moth", "authors": "Wen Tao (陶文); Ida Null (北京大学)"}])
    assert (paper["authors"][0], paper["institutions"]) == ("Wen Tao (陶文)", ["北京大学"])


COPILOT = {
    "status": "Poster", "track": "main", "author": "Ines Varo;Wen Tao;Ida Null;Tova Reed",
    "aff": "FU;;Larkspur+FU;Department of Physics", "aff_unique_index": "0;1+0;2",
    "aff_unique_norm": f"{FERNHILL};Moth Holdings;Unknown Institution",
    "aff_country_unique_index": "0;0+0", "aff_country_unique": "Norway;",
}  # fmt: skip


@pytest.mark.parametrize("through_add", [False, True])
def test_a_listings_own_names_and_countries(project, through_add):
    papers = [COPILOT | {"id": f"p{n}", "title": f"Moth {n}"} for n in range(3)]
    source = project.listing(json.dumps(papers), "list.json")
    if through_add:
        project.run("add", source.rename(project.root / source.name), "--edition", EDITION)
    assert "aff_unique_norm" not in project.build()
    paper = project.papers()[0]
    assert paper["institutions"] == [FERNHILL, LARKSPUR]
    byline = (
        f"Ines Varo1, Wen Tao, Ida Null1,2, Tova Reed3 {FERNHILL} Larkspur Department of Physics"
    )
    assert byline in project.text(paper["page"])
    assert f"{FERNHILL} Norway 3" in project.text(PAGE)
    assert "Norway is on 100% of the papers" in project.text(PAGE)


def test_a_listings_own_names_can_be_declined(project):
    project.edit("listings.yml", "columns:\n  aff_unique_norm: ignore\n")
    (paper,) = project.built(json.dumps([COPILOT | {"title": "Moth"}]), "list.json")
    assert paper["institutions"] == ["FU", LARKSPUR]


def test_a_listings_own_names_replace_nothing_that_was_typed(project):
    typed = {"aff": "Google DeepMind;National Tsing Hua University+Mila;;"}
    typed["aff_unique_norm"] = "Google;Tsinghua University"
    rows = [COPILOT | typed | {"title": "A"}, COPILOT | {"title": "B", "aff": ""}]
    assert [paper["institutions"] for paper in project.built(json.dumps(rows), "list.json")] == [
        ["Google DeepMind", "National Tsing Hua University", "Mila"],
        [FERNHILL, "Moth Holdings"],
    ]


def test_namesakes_in_two_countries_stay_apart(project):
    cells = [f"{FERNHILL}, {land}" for land in ("UK", "Mossby, England", "Ghana")]
    cells += [FERNHILL, "Larkspur Inc., UK", "Larkspur Inc., Ghana"]
    assert list(named(project, cells).values()) == [
        [FERNHILL], [FERNHILL], [f"{FERNHILL}, Ghana"], [FERNHILL], [LARKSPUR], [LARKSPUR],
    ]  # fmt: skip


@pytest.mark.parametrize("field", ["affiliations", "author_affiliations"])
def test_a_cell_of_several_lines_through_add(project, field):
    cells = [f"{FERNHILL}\nLarkspur", "Tern Institute of\nTechnology"]
    cells += [f"{FERNHILL}\n12 Alder Road\nMossby, Norway\nTel. +47 5550 1234"]
    cells = (
        cells if field == "affiliations" else [f"{FERNHILL}, Flat 3, 12 Alder Road, +47 5550 1234"]
    )
    table = "".join(f'M{n},Ines Varo,"{cell}"\n' for n, cell in enumerate(cells))
    project.run("add", project.write("../list.csv", f"title,authors,{field}\n{table}"), "--edition", EDITION)  # fmt: skip
    project.build()
    expected = [[FERNHILL, LARKSPUR], [TERN], [FERNHILL]]
    assert [paper["institutions"] for paper in project.papers()] == expected[-len(cells) :]
    added = next(project.root.glob("content/*/listings/*.jsonl")).read_text()
    assert "Alder" not in added and "5550" not in added


def test_neurips_2024(full):
    sizes = Counter(name for paper in full.papers("neurips-2024") for name in paper["institutions"])
    assert 310 <= sizes["Tsinghua University"] <= 324 and sizes["Google DeepMind"] == 143
    assert sizes["Nanjing University of Science and Technology"] == 20
