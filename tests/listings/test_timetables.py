"""The layouts of a programme: its columns, cells on first rows, and tables of sessions."""

import datetime
import io
import json
import shutil

import openpyxl
import pytest
from support import EDITION


def slots(project):
    """Returns each paper's slots in brief, by title."""

    def brief(slot):
        times = [(slot[end] or "")[8:16] for end in ("start", "end")]
        return " ".join(filter(None, (slot["session"], slot["room"], slot["poster"], *times)))

    return {p["title"]: " & ".join(map(brief, p["slots"])) for p in project.papers()}


def built(project, listing):
    project.built(listing)
    return list(slots(project).values())


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


FIRST_ROWS = """Date,Time,Room,Session,Title
3 June,9:00-10:00,Hall,Moths,A
2 papers,,,,B
,10:30-11:30,Annex,Terns,C
,,,,D
4 June,9:00-10:00,,Ferns,E
,,,,F
"""
FILLED = [
    *["Moths Hall 03T09:00 03T10:00"] * 2,
    *["Terns Annex 03T10:30 03T11:30"] * 2,
    *["Ferns 04T09:00 04T10:00"] * 2,
]
HEADING_ROWS = """Date,Time,Room,Session,Title
3 June,,,,
,9:00-10:00,Hall,Moths,
,,,,A
,,,,B
,10:30-11:30,Annex,Terns,
,,,,C
,,,,D
4 June,,,,
,9:00-10:00,,Ferns,
,,,,E
,,,,F
"""
SESSION_ON_EACH_ROW = """Date,Time,Room,Session,Title
3 June,9:00-10:00,Hall,Moths,A
,,,Moths,B
3 June,10:30-11:30,Annex,Terns,C
,,,Terns,D
4 June,9:00-10:00,,Ferns,E
,,,Ferns,F
"""


@pytest.mark.parametrize("listing", [FIRST_ROWS, HEADING_ROWS, SESSION_ON_EACH_ROW])
def test_cells_on_a_sessions_first_row_hold_for_all_of_it(project, listing):
    project.listing(listing)
    output = project.build()
    assert list(slots(project).values()) == FILLED
    assert "copied down" in output and "warning" not in output


@pytest.mark.parametrize(
    "sessions", ["S1,,S1,,S2,", "S1,S2,,,,", ",S1,,S2,,", "S1,,,,,", "S1,S1,,S2,S2,"]
)
def test_papers_that_are_not_scheduled_stay_so(project, sessions):
    rows = "".join(f"{t},{s}\n" for t, s in zip("ABCDEF", sessions.split(","), strict=True))
    assert built(project, f"title,session\n{rows}") == sessions.split(",")


def test_a_talks_time_is_not_given_to_the_posters_below_it(project):
    listing = "title,time\nA,3 June 9:00-9:15\nB,\nC,3 June 9:15-9:30\nD,\n"
    assert built(project, listing) == ["03T09:00 03T09:15", "", "03T09:15 03T09:30", ""]
    assert built(project, listing.replace("9:15", "10:00").replace("9:30", "11:00"))[1]


def test_the_editor_decides_whether_cells_are_copied_down(project):
    project.edit("listings.yml", "files:\n  papers.csv: {fill_down: true}\n")
    assert built(project, "title,session\nA,S1\nB,\n") == ["S1", "S1"]
    project.edit("listings.yml", "files:\n  papers.csv: {fill_down: false}\n")
    assert built(project, FIRST_ROWS)[3] == ""


@pytest.mark.parametrize(("line", "title"), [(4, "B2"), (5, "C")])
def test_a_hidden_row_takes_only_its_own_paper_away(project, line, title):
    rows = [line.split(",") for line in FIRST_ROWS.splitlines()]
    book = workbook(Papers=[*rows[:3], ["", "", "", "", "B2"], *rows[3:]])
    book["Papers"].row_dimensions[line].hidden = True
    project.built(saved(book), "papers.xlsx")
    expected = dict(zip("ABCDEF", FILLED, strict=True)) | {"B2": FILLED[0]}
    del expected[title]
    assert slots(project) == expected


def test_days_and_sessions_on_lines_across_the_table(project):
    listing = "Time,Title,Authors\nTuesday 3 June,,\nSession 1: Moths,,\n9:00,A,Ines Varo\n"
    listing += "9:20,B,Wen Tao\n10:30,Coffee break,\n,4 June,\n,Session 2,\n14:00,C,Ida Null\n"
    project.built(listing)
    assert slots(project) == {
        "A": "Session 1: Moths 03T09:00",
        "B": "Session 1: Moths 03T09:20",
        "C": "Session 2 04T14:00",
    }


def test_a_sheet_for_each_day(project):
    head = ["Time", "Title"]
    days = {"Tue 3 June": [head, ["9:00", "A"], ["9:20", "B"]], "4 June": [head, ["14:00", "C"]]}
    project.built(saved(workbook(**days)), "papers.xlsx")
    assert slots(project) == {"A": "03T09:00", "B": "03T09:20", "C": "04T14:00"}


def test_a_talks_day_is_not_given_to_papers_with_only_a_poster(project):
    listing = "Title,Oral date,Oral time,Poster time\nA,3 June,9:00,\nB,,,4 June 16:00\nC,,-,\n"
    assert built(project, listing) == ["03T09:00", "04T16:00", ""]


def test_from_and_to_are_times_only_if_they_hold_clocks(project):
    assert built(project, "Title,Date,From,To\nA,3 June,9:00,10:00\n") == ["03T09:00 03T10:00"]
    assert built(project, "Title,Session,From,To\nA,S,Mossby,Fernhill\n") == ["S"]


ROOMS = {
    "Zoom https://zoom.example/j/5550?pwd=secret": "Zoom",
    "https://meet.example/secret": "Online",
    "Hall (zoom.us/j/5550123)": "Hall",
    "Online, passcode: secret": "Online",
    "Zoom (Meeting ID 555 0123 4567, password secret7)": "Zoom",
    "Hall, tel. +47 5550 1234": "Hall",
    "Hall (ask Secret for the key)": "Hall",
    "Hall (second floor, left wing)": "Hall (second floor, left wing)",
    "PW 101": "PW 101",
    "Rooms 201+202 - 204": "Rooms 201+202 - 204",
}


def test_a_note_beside_a_time_is_kept_back_and_the_time_is_not_guessed(project):
    rows = "A,3 June 10:00 (Secret is ill)\nB,to be confirmed\nC,3 June 11:00\n"
    project.run("add", project.write("../list.csv", f"Title,Start\n{rows}"), "--edition", EDITION)
    assert '"3 June 10:00 (?)" cannot be read' in project.build()
    added = next(project.root.glob("content/*/listings/*.jsonl")).read_text()
    assert "Secret" not in added + project.everything() and "to be confirmed" in added


def test_ways_into_a_meeting_reach_neither_the_site_nor_adds_file(project):
    rows = "".join(f'M{n},Password: Attacks,3 June,"{room}"\n' for n, room in enumerate(ROOMS))
    source = project.write("../list.csv", f"Title,Session,Day,Room\n{rows}")
    project.run("add", source, "--edition", EDITION)
    project.build()
    assert list(slots(project).values()) == [f"Password: Attacks {r} 03" for r in ROOMS.values()]
    added = next(project.root.glob("content/*/listings/*.jsonl")).read_text()
    assert "secret" not in project.everything() + added and "5550" not in added


CITIES = "timezone: Europe/Lisbon\ntimezones: {Paris: Europe/Paris, Atlanta: America/New_York}"


def offsets(project):
    return [paper["slots"][0]["start"][-6:] for paper in project.papers()]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [("Time zone", ["Europe/Paris", "America/New_York"]), ("City", ["Paris", "Atlanta"]),
     ("Room,Location", ["Hall,Paris", "Hall,Atlanta"])],
)  # fmt: skip
def test_two_cities_hold_one_session_at_one_hour(project, heading, cells):
    rows = "".join(f"M{n},Posters,3 June 10:00,{cell}\n" for n, cell in enumerate(cells * 2))
    project.edit("conference.yml", CITIES)
    project.built(f"Title,Session,Start,{heading}\n{rows}")
    assert offsets(project) == ["+02:00", "-04:00"] * 2


def test_cities_and_zones_among_the_authors_details_are_not_the_sessions(project):
    homes = ["Paris,Europe/Paris", "Atlanta,America/New_York"] * 2
    rows = "".join(f"Posters,3 June 10:00,M{n},Ines Varo,Yes,{h}\n" for n, h in enumerate(homes))
    project.edit("conference.yml", CITIES)
    project.listing(f"Session,Start,Title,Authors,Student,City,Time zone\n{rows}")
    output = project.build()
    assert offsets(project) == ["+01:00"] * 4 and "Atlanta" not in project.everything()
    assert "taken for where the authors live" in output
    assert 'no session or room has "Paris"' in output


def test_a_city_that_the_editor_vouches_for_joins_the_room(project):
    project.edit("listings.yml", "columns: {City: room}")
    assert built(project, "City,Title,Room\nParis,A,Hall\n") == ["Hall, Paris"]


def test_a_workbooks_own_dates_and_times(project):
    day, start, end = datetime.date(2031, 6, 3), datetime.time(9), datetime.timedelta(hours=10.5)
    rows = [["Title", "Date", "Start", "End", "Poster #"], ["A", day, start, end, 17]]
    rows.append(["B", None, datetime.datetime(2031, 6, 4, 14), datetime.time(15), "B4"])
    project.built(saved(workbook(Papers=rows)), "papers.xlsx")
    assert slots(project) == {"A": "17 03T09:00 03T10:30", "B": "B4 04T14:00 04T15:00"}


def test_a_talk_and_a_poster_in_columns_of_their_own(project):
    listing = "Title,Oral session,Oral time,Poster session,Poster time,Poster room,Poster no.\n"
    listing += "A,1,3 June 9:00,2,3 June 16:00,Foyer,7\nB,,,2,3 June 16:00,Foyer,8\n"
    assert built(project, listing) == [
        "Oral session 1 03T09:00 & Poster session 2 Foyer 7 03T16:00",
        "Poster session 2 Foyer 8 03T16:00",
    ]
    assert built(project, "Title,Session,Poster\nA,Oral 1;Posters,7\n") == ["Oral 1 & Posters 7"]
    assert built(project, "Title,Session #,Session,Session title\nA,4,1A,Moths\n") == ["1A: Moths"]


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Date", ["2031-01-15", "2031-02-03"]),
        ("Session,Date", ["S,2031-01-15 23:41:07", "S,2031-01-16 08:12:55"]),
        ("Session,Date", ["S,May 2030", "S,2030.11"]),
        ("Session,Time", ["S,12 min", "S,20 min"]),
        ("Session,Location", ["S,Fernhill", "S,Larkspur"]),
        ("Session,Poster", ["S,https://example.org/1.png", "S,poster2.pdf"]),
        ("Session,Poster", ["S,1", "S,0"]),
    ],
)
def test_columns_that_only_sound_like_the_timetables_are_not_published(project, heading, cells):
    project.listing(f"Title,{heading}\nA,{cells[0]}\nB,{cells[1]}\n")
    assert "warning" not in project.build()
    assert set(slots(project).values()) <= {"", "S"}


def test_the_authors_own_time_zones_move_no_session(project):
    rows = "A,3 June 10:00,Asia/Seoul\nB,3 June 10:00,UTC-4\n"
    project.edit("conference.yml", "timezone: Europe/Vienna")
    assert built(project, f"Title,Start,Time zone\n{rows}") == ["03T10:00"] * 2


PAPERS = "title,session,time\nA,MO1,\nB,terns,\nC,MO1,9:20-9:40\nD,3,\n"
SESSIONS = """Sessions of FooConf
id,name,chair,day,start,end,room
MO1,Moths,Maren Quill,3 June,9:00,10:00,Hall
MO2,Terns,Ines Varo,3 June,10:30,11:30,Annex
3,Ferns,Wen Tao,4 June,9:00,10:00,
"""
JOINED = {
    "A": "Moths Hall 03T09:00 03T10:00",
    "B": "Terns Annex 03T10:30 03T11:30",
    "C": "Moths Hall 03T09:20 03T09:40",
    "D": "Ferns 04T09:00 04T10:00",
}


@pytest.mark.parametrize("is_added", [False, True])
@pytest.mark.parametrize("form", ["two files", "workbook", "yaml"])
def test_a_table_of_sessions_is_joined_by_name_or_id(project, form, is_added):
    papers, sessions = ([row.split(",") for row in t.splitlines()] for t in (PAPERS, SESSIONS))
    records = json.dumps([dict(zip(sessions[1], row, strict=True)) for row in sessions[2:]])
    files = {
        "two files": {"papers.csv": PAPERS, "rooms.csv": SESSIONS},
        "workbook": {"all.xlsx": saved(workbook(Papers=papers, Sessions=sessions))},
        "yaml": {"papers.csv": PAPERS, "sessions.yml": records.replace('"name"', '"title"')},
    }[form]
    for name, text in files.items():
        path = project.listing(text, name)
        if is_added:
            project.run("add", path.rename(project.root / name), "--edition", EDITION)
    assert "warning" not in project.build()
    assert slots(project) == JOINED
    assert "Quill" not in project.everything()


def test_a_corrected_session_brings_its_time(project):
    project.listing(SESSIONS, "sessions.csv")
    project.edit("corrections.yml", "- {paper: A, session: MO2}")
    assert built(project, PAPERS)[0] == JOINED["B"]


def test_sessions_that_do_not_join_are_reported(project):
    project.listing(SESSIONS + "TU1,Terns,,4 June,14:00,15:00,\n", "sessions.csv")
    assert "no paper names any of them" in project.fails()
    project.listing("title,session\nA,Moths\nB,Mohts\nC,Terns\n")
    output = project.build()
    assert 'papers.csv:3: warning: the table of sessions has no row for "Mohts"' in output
    assert 'Did you mean "Moths"?' in output and 'has 2 rows for "Terns"' in output
    assert slots(project) == {"A": JOINED["A"], "B": "Mohts", "C": "Terns"}


def test_a_conference_sites_posters_and_talks_survive_add(project):
    hours = {"starttime": "2031-06-02T17:00:00-07:00", "endtime": "2031-06-02T18:00:00-07:00"}
    poster = {"id": 1, "name": "A", "eventtype": "Poster", "session": "S", "poster_position": "#12"}
    talk = {"id": 2, "name": "Moths", "eventtype": "Invited Talk"}
    feed = {"results": [event | hours | {"room_name": "Hall"} for event in (poster, talk)]}
    source = project.write("../feed.json", json.dumps(feed))
    project.edit("conference.yml", "timezone: Asia/Seoul")
    project.run("add", source, "--edition", EDITION)
    project.build()
    assert slots(project) == {"A": "S Hall #12 03T09:00 03T10:00"}
    assert project.papers()[0]["sessions"][0]["room"] == "Hall, #12"
    assert "Tue 3 Jun, 09:00–10:00 · Hall" in project.text(f"{EDITION}/tracks/invited-talks.html")


def test_a_file_from_the_first_releases_add(project):
    row = {"decision": "poster", "session": ["S"], "room": ["Hall, B, #12"]}
    rows = [
        {"confdigest_listing": 1, "source": "feed.json", "date": "2031-05-01"},
        row | {"title": "A", "start": ["2031-06-02 17:00-07:00"]},
        row | {"title": "B", "start": ["2031-06-03 01:00-07:00"], "room": ["#3"]},
    ]
    project.edit("conference.yml", "timezone: Asia/Seoul")
    assert built(project, rows) == ["S Hall, B #12 03T09:00", "S #3 03T17:00"]


def test_two_lists_tell_of_one_showing(project):
    project.listing("title,session,room,start\nA,S,Hall,3 June 2031 9:00\n", "other.csv")
    assert built(project, "title,session,start\nA,S,2031-06-03 09:00\n") == ["S Hall 03T09:00"]


WITH_EVENTS = """Title,Authors,Time
Awards Ceremony:,Program Chairs,3 June 2031 9:00
Plenary Talk: Why Moths Come,Maren Quill,3 June 2031 10:00
Solar Panels: A Survey,Ines Varo,3 June 2031 11:00
Invited Paper: Ferns,Wen Tao,3 June 2031 12:00
Social Networking,Kofi Larkspur,3 June 2031 12:30
PANEL: A Lamp Array,Odile Brandt,3 June 2031 13:00
"""


@pytest.mark.parametrize("is_added", [False, True])
def test_talks_and_ceremonies_among_the_papers_go_to_the_programme(project, is_added):
    project.edit("listings.yml", 'statuses: {"PANEL: A Lamp Array": accepted}')
    if is_added:
        project.run("add", project.write("../all.csv", WITH_EVENTS), "--edition", EDITION)
    else:
        project.listing(WITH_EVENTS)
    said = project.build("--strict")
    assert "6 read = 4 published + 0 merged + 2 left out (2 in the programme)" in said
    assert sorted(title[:5] for title in slots(project)) == ["Invit", "PANEL", "Socia", "Solar"]
    assert "Why Moths Come" in project.text(f"{EDITION}/tracks/invited-talks.html")
    day = project.text(f"{EDITION}/schedule/2031-06-03.html")
    assert "Maren Quill" in day and "Awards Ceremony" in day and "Ceremony:" not in day


def test_a_programme_whose_status_is_of_something_else_says_how_to_publish_it(project):
    project.listing("Title,Session,Status\nMoths,Lamps,Submitted\nWicks,Lamps,Submitted\n")
    said = project.build()
    assert "0 published" in said and '"Status": ignore' in said
    project.edit("listings.yml", "columns: {Status: ignore}")
    assert "2 published" in project.build("--strict")


SETTINGS = {"typed/cvpr2014.xlsx": "columns: {Status: ignore}"}


@pytest.mark.real_files
@pytest.mark.parametrize("name", ["icml-2026", "cvpr2014", "icwsm2021", "ieeevr2024"])
def test_real_programmes(project, shared, name):
    folder = shared / "timetables"
    files = [f for f in json.loads((folder / "expected.json").read_text()) if name in f["file"]]
    for file in files:
        shutil.copyfile(folder / file["file"], project.listing("", file["file"].split("/")[-1]))
        project.edit("listings.yml", SETTINGS.get(file["file"], ""))
    project.edit("conference.yml", f"timezone: {files[0]['time_zone']}")
    project.build()
    by_title = {paper["title"]: paper["slots"] for paper in project.papers()}
    for check in files[0]["checks"]:
        assert [
            (slot["session"], slot["room"], slot["start"][:16], slot["end"][:16])
            for slot in by_title[check["title"]]
        ] == [
            (each["session"], each["room"], each["local_start"], each["local_end"])
            for each in check.get("showings", [check])
        ]
