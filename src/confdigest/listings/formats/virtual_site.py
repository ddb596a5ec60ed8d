"""The conference sites' `...-orals-posters.json`, whose rows are events, and its abstracts."""

import re
from collections import Counter
from typing import Any
from urllib.parse import urljoin

from confdigest.listings.record import Row, Sheet
from confdigest.listings.status import track_of_venue
from confdigest.problems import Report
from confdigest.text.fold import match_key
from confdigest.text.links import code_link

FORMAT = "conference site"
HOSTS = {
    "iclr": "iclr.cc", "icml": "icml.cc", "neurips": "neurips.cc", "mlsys": "mlsys.org",
    "colm": "colm.cc", "cvpr": "cvpr.thecvf.com", "iccv": "iccv.thecvf.com",
    "eccv": "eccv.ecva.net",
}  # fmt: skip
_PAPER_EVENT = re.compile(
    r"(?i)(?:.*\b)?(?:poster|oral|spotlight|highlight)s?(?: presentation| talk)?|"
)
Event = dict[str, Any]


def recognises(row: Event) -> bool:
    return "name" in row and "eventtype" in row


def is_abstracts(value: dict[str, Any]) -> bool:
    return bool(value) and all(k.isdigit() and isinstance(v, str | None) for k, v in value.items())


def read_abstracts(value: dict[str, Any]) -> Sheet:
    supplement = {key: {"abstract": text} for key, text in value.items()}
    return Sheet(f"{FORMAT} abstracts", [], supplements=FORMAT, supplement=supplement)


def check_count(envelope: dict[str, Any], report: Report) -> None:
    count, results = str(envelope.get("count")), envelope.get("results")
    if isinstance(results, list) and count.isdecimal() and len(results) < int(count):
        report.warn(
            1, f"the file has {len(results):,} of its {int(count):,} events", "Download it again."
        )


def sort_event(kind: str, line: int, row: dict[str, Any], sheet: Sheet) -> None:
    """Files a row under the papers or the programme. A session is only a container."""
    if "session" in kind.lower():
        sheet.skipped["sessions"] += 1
    elif _PAPER_EVENT.fullmatch(kind):
        sheet.rows.append((line, row))
    else:
        name = kind.capitalize() + "s" * (not kind.endswith("s"))
        sheet.programme.setdefault(name, []).append((line, row))


def read(rows: list[Row]) -> Sheet:
    sheet = Sheet(FORMAT, [], columns={"level": "type"}, skipped=Counter())
    leads = _lead_events([event for _, event in rows])
    site = _site([event for _, event in rows[:50]])
    for (line, event), lead in zip(rows, leads, strict=True):
        kind = str(event.get("eventtype") or "")
        if event.get("visible") is False:
            sheet.skipped["not visible"] += 1
        else:
            is_session = event.get("children_ids") and _PAPER_EVENT.fullmatch(kind)
            sort_event("session" if is_session else kind, line, _row(event, lead, site), sheet)
    return sheet


def _people(event: Event) -> list[dict[str, Any]]:
    people = event.get("authors")
    return [p for p in people if isinstance(p, dict)] if isinstance(people, list) else []


def _lead_events(events: list[Event]) -> list[Event]:
    """For each event, its paper's poster. No one key joins them at every venue."""
    leads: dict[int, Event] = {}
    known: dict[str, Event] = {}
    papers = [e for e in events if _PAPER_EVENT.fullmatch(str(e.get("eventtype") or ""))]
    for event in sorted(papers, key=lambda e: "poster" not in str(e.get("eventtype")).lower()):
        related = [
            f"event {i}" for i in (*(event.get("related_events_ids") or ()), event.get("id")) if i
        ]
        keys = [*related, f"title {match_key(str(event.get('name')))}"]
        keys += [f"uid {event['uid']}"] if event.get("uid") else []
        lead = next((known[k] for k in keys if k in known and _same_paper(known[k], event)), event)
        leads[id(event)] = lead
        for key in keys:
            known.setdefault(key, lead)
    return [leads.get(id(event), event) for event in events]


def _same_paper(lead: Event, event: Event) -> bool:
    one, other = ({str(p.get("fullname")) for p in _people(e)} for e in (lead, event))
    if match_key(str(lead.get("name"))) == match_key(str(event.get("name"))):
        return not (one and other) or bool(one & other)
    return lead.get("eventtype") != event.get("eventtype") and (one == other or not other)


def _site(events: list[Event]) -> str:
    """A row's link is relative, and the file names its host only in passing."""
    text = " ".join(
        f"{e.get('sourceurl')} {[p.get('url') for p in _people(e)[:1]]}" for e in events
    )
    name = next((name for name in HOSTS if re.search(rf"\b{name}\b", text, re.IGNORECASE)), "")
    return f"https://{HOSTS[name]}/" if name else ""


def _row(event: Event, lead: Event, site: str) -> dict[str, Any]:
    own_link, paper_url = str(event.get("url") or ""), str(lead.get("paper_url") or "")
    is_forum = "openreview.net" in paper_url
    position = str(event.get("poster_position") or "")
    page = str(lead.get("virtualsite_url") or "")
    return {
        "row": str(event.get("id")),  # what the abstracts file is keyed by
        "id": None if is_forum else lead.get("id"),
        "title": lead.get("name"),
        "authors": [
            {"name": person.get("fullname"), "institution": person.get("institution")}
            for person in _people(lead) or _people(event)
        ],
        "abstract": event.get("abstract"),
        "keywords": event.get("keywords"),
        "area": event.get("topic"),
        "track": track_of_venue(str(event.get("sourceurl") or "")),
        # What is in the schedule is accepted; these two only say at what level.
        "type": event.get("eventtype"),
        "level": event.get("decision"),
        "session": [event.get("session")],
        "room": [", ".join(filter(None, [str(event.get("room_name") or ""), position]))],
        "start": [event.get("starttime")],
        "url": paper_url or (page and urljoin(site, page)),
        "pdf": event.get("paper_pdf_url"),
        "code" if code_link(own_link) else "website": ""
        if "openreview.net" in own_link
        else own_link,
    }
