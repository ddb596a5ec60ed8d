import json
import re
from datetime import UTC, date, datetime

import icalendar
import pytest
from playwright.sync_api import expect
from starring import EVERY_PAPER, export, star, store, titles, wait_until_kept
from support import serious_findings

PHONE_ABROAD = {"viewport": {"width": 360, "height": 740}, "timezone_id": "America/Los_Angeles"}
ODD = "Bats; Lamps, \\n <b>and</b> END:VEVENT " + "蛾と灯🦋" * 20


def shown(title, session, room, start, end="", poster=""):
    day = "2031-07-08 "
    return {"title": title, "authors": "Ines Varo; Wen Tao", "session": session, "room": room,
            "start": day + start, "end": end and day + end, "poster": poster}  # fmt: skip


POSTERS = [
    shown(f"Fern Study No. {n}: Spores, Fronds and the Light of the Forest Floor",
          f"Poster Session {n % 2 + 1}", f"Hall {'AB'[n % 2]}",
          *[("08:30", "10:15"), ("14:00", "15:45")][n % 2], poster=f"#{(20 - n) * 7}")
    for n in range(20)
]  # fmt: skip
TALKS = [
    shown("Moths", "Oral 1A", "Room 1", "09:00", "09:15"),
    shown("Snails", "Oral 1A", "Room 1", "09:15", "09:30"),
    shown("Herons", "Oral 1B", "Room 2", "09:00", "09:15"),
    shown("Newts", "Oral 1B", "Room 2", "09:30", "09:45"),
]


@pytest.fixture
def planned(project, network, new_page):
    """Builds these papers, stars them all on a phone in another zone, and opens the list."""

    def open_plan(papers, zone="Asia/Seoul"):
        project.edit("conference.yml", f"timezone: {zone}" if zone else "")
        built = project.built(papers)
        page = new_page(**PHONE_ABROAD)
        page.goto(network.mount(project) + EVERY_PAPER)
        star(page, *[paper["title"][:20] for paper in built])
        page.get_by_role("link", name="Reading list").click()
        return page

    return open_plan


def events(page):
    with page.expect_download() as download:
        page.get_by_role("button", name="Calendar").click()
    data = download.value.path().read_bytes()
    for line in data.split(b"\r\n"):
        assert len(line) <= 75 and "\n" not in line.decode()
    found = icalendar.Calendar.from_ical(data).events
    assert [event.errors for event in found] == [[]] * len(found)
    return found


def test_a_day_of_twenty_papers_can_be_walked_with_no_network(planned, network):
    page = planned(POSTERS)
    wait_until_kept(page)
    network.state = "cut"
    page.reload()
    expect(page.get_by_role("status")).to_contain_text("did not answer")
    expect(page.locator("#list h2")).to_have_text("FOO 2031 · Tue 8 Jul")
    expect(page.locator("#list h3")).to_have_text(
        ["08:30–10:15 · Poster Session 1", "14:00–15:45 · Poster Session 2"]
    )
    walk = POSTERS[-2::-2] + POSTERS[::-2]
    expect(titles(page)).to_have_text([paper["title"] for paper in walk])
    expect(page.locator(".place:visible")).to_have_text(
        [f"{paper['room']}, poster {paper['poster']}" for paper in walk]
    )
    expect(page.locator(".clash")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert serious_findings(page) == []
    assert len(events(page)) == 2
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4"))) <= 2


def test_talks_with_no_hours_of_their_own_keep_their_running_order(planned):
    turns = {"Herons": 10, "Moths": 2, "Snails": 1}
    page = planned(
        [shown(t, "Oral 1A", "Room 1", "09:00") | {"order": n} for t, n in turns.items()]
    )
    expect(titles(page)).to_have_text(["Snails", "Moths", "Herons"])


def test_only_talks_at_one_time_clash_and_only_while_both_are_starred(planned):
    page = planned(TALKS + POSTERS[:4:2])
    clashing = page.locator("li:has(.clash) .title")
    expect(clashing).to_have_text(["Moths", "Herons"])
    expect(page.locator(".clash").first).to_have_text("Clashes with “Herons”")
    expect(page.locator("li", has_text="Snails").locator(".place").first).to_have_text(
        "09:15–09:30 · Room 1"
    )
    page.get_by_role("button", name="Star: Herons").click()
    expect(clashing).to_have_count(0)


def test_parallel_sessions_clash_where_talks_have_no_hours_of_their_own(planned):
    rows = [("Moths", "Insects", "1"), ("Bees", "Insects", "1"), ("Herons", "Birds", "2")]
    page = planned([shown(*row, "09:00", "10:00") for row in rows])
    expect(page.locator(".clash")).to_have_text(
        [re.compile("“(Moths|Bees)” and “(Moths|Bees)”"), *["Clashes with “Herons”"] * 2]
    )


def test_the_calendar_has_each_session_once_and_keeps_its_ids_and_text(project, planned):
    odd = shown(ODD, "Posters, late \\ new", "Hall A, East", "08:30", "10:15", "#7")
    page = planned([odd, *TALKS, {"title": "Unscheduled"}])
    page.get_by_label("Note: Bats;").fill("Ask:\nBEGIN:VEVENT\x0b")
    posters, first, _ = before = events(page)
    assert posters.start == datetime(2031, 7, 7, 23, 30, tzinfo=UTC)
    assert posters.end == datetime(2031, 7, 8, 1, 15, tzinfo=UTC)
    assert posters["SUMMARY"] == "Posters, late \\ new (FOO 2031)"
    assert posters["LOCATION"] == "Hall A, East"
    title = next(paper["title"] for paper in project.papers() if "蛾" in paper["title"])
    assert f"poster #7\n{title}\nAsk:\nBEGIN:VEVENT" in posters["DESCRIPTION"]
    assert "09:15–09:30 · Room 1\nSnails" in first["DESCRIPTION"]

    project.built([odd | {"room": "Hall B", "start": "2031-07-08 08:45"}, *TALKS[::-1]])
    page.reload()
    expect(page.locator(".place").first).to_have_text("Hall B, poster #7")
    assert [event.uid for event in events(page)] == [event.uid for event in before]


def test_what_is_not_known_of_a_time_is_not_made_up(planned):
    only_day = {"title": "Ferns", "session": "Demos", "start": "2031-07-09"}
    no_zone, all_day = events(planned([shown("Moths", "Oral 1", "", "09:00"), only_day], zone=""))
    assert no_zone.start == datetime(2031, 7, 8, 9) and "DTEND" not in no_zone
    assert all_day.start == date(2031, 7, 9)


def test_a_paper_shown_twice_has_one_note_and_the_chosen_order_lasts(planned):
    twice = {"title": "Moths", "area": "Insects", "session": ["Oral 1", "Posters"],
             "start": ["2031-07-08 09:00", "2031-07-09 14:00"]}  # fmt: skip
    page = planned([twice])
    expect(page.locator("#list h2")).to_have_text([re.compile("Tue 8"), re.compile("Wed 9")])
    page.get_by_label("Note: Moths").first.fill("Lamps")
    expect(page.get_by_label("Note: Moths").last).to_have_value("Lamps")
    assert "## Insects" in export(page, "As a digest")
    page.get_by_label("Order").select_option("area")
    page.reload()
    expect(page.locator("#list h2")).to_have_text("Insects")
    expect(page.locator("#list .meta")).to_contain_text("Posters · Wed 9 Jul, 14:00")


def test_a_star_from_before_the_plan_keeps_its_session_until_the_site_answers(
    project, network, page
):
    project.edit("conference.yml", "timezone: Asia/Seoul")
    moths = project.built(TALKS[:1])[0]
    line = "Oral 1A · Tue 8 Jul, 09:00 · Room 0"
    old = {"key": "k", "at": 1, "page": moths["page"], "title": "Moths", "bibtex": "@misc{a}",
           "note": "Lamps", "slots": [["2031-07-08 09:00", "Oral 1A", line]]}  # fmt: skip
    lists = {"stars": [old], "unstarred": [], "cleared": [], "dismissed": []}
    base = network.mount(project)
    store(page, base, json.dumps({"version": 2, **lists}))
    network.state, network.only = "cut", ".json"
    page.goto(base + "reading-list.html")
    page.get_by_label("Order").select_option("session")
    expect(page.locator(".place")).to_have_text(line)
    assert line in export(page, "CSV")
    network.state = "up"
    page.reload()
    expect(page.locator(".place")).to_have_text("Room 1")
    expect(page.get_by_label("Note: Moths")).to_have_value("Lamps")
