"""OpenReview's notes, from API v2 (each field is `{"value": ...}`) and v1."""

import re
from collections import Counter, defaultdict
from typing import Any

from confdigest.listings.record import ACCEPTED, REJECTED, UNDECIDED, UNKNOWN, WITHDRAWN, Row, Sheet
from confdigest.listings.status import decision_in, parse_status, track_of_venue
from confdigest.text.links import forum_url

Note = dict[str, Any]
_FIELDS = {
    "title": ("title",), "authors": ("authors",), "author_ids": ("authorids",),
    "abstract": ("abstract",), "keywords": ("keywords",), "pdf": ("pdf",),
    "tldr": ("TLDR", "TL;DR", "one-sentence_summary"),
    "area": (
        "primary_area", "primary_subject_area", "research_area", "subject_area",
        "Please_choose_the_closest_area_that_your_submission_falls_into",
    ),
    "code": ("code", "code_url", "code_repository"), "website": ("website",),
}  # fmt: skip
_SCORES = (
    "rating",
    "recommendation",
    "overall_recommendation",
    "overall_rating",
    "overall_score",
    "overall_assessment",
    "score",
)
_PAPER_INVITATION = re.compile(r"submission|/-/(?:paper|proposal|blogpost)s?$", re.IGNORECASE)


def recognises(row: Note) -> bool:
    return isinstance(row.get("content"), dict) and "title" not in row


def read(rows: list[Row]) -> Sheet:
    loose_replies = defaultdict(list)
    papers = []
    skipped: Counter[str] = Counter()
    for line, note in rows:
        if note.get("ddate"):
            skipped["deleted"] += 1
        elif note.get("replyto") or note.get("forum", note.get("id")) != note.get(
            "id", note.get("forum")
        ):
            loose_replies[str(note.get("forum"))].append(note)
            skipped["replies"] += 1
        else:
            papers.append((line, note))
    is_v2 = any(isinstance(_content(note, raw=True).get("title"), dict) for _, note in papers[:1])
    sheet_rows = [(line, _row(note, loose_replies[_id(note)])) for line, note in papers]
    return Sheet(f"OpenReview v{2 if is_v2 else 1}", sheet_rows, skipped=skipped)


def _id(note: Note) -> str:
    return str(note.get("id") or note.get("forum") or "")


def _content(note: Note, raw: bool = False) -> dict[str, Any]:
    content = note.get("content")
    pairs = content.items() if isinstance(content, dict) else ()
    return {key: v.get("value") if isinstance(v, dict) and not raw else v for key, v in pairs}


def _invitations(note: Note) -> list[str]:
    given = note.get("invitations") or note.get("invitation") or []
    return [str(name) for name in (given if isinstance(given, list) else [given])]


def _row(note: Note, replies: list[Note]) -> dict[str, Any]:
    content = _content(note)
    details = note.get("details")
    if isinstance(details, dict):
        replies = replies + (details.get("replies") or details.get("directReplies") or [])
    live = (reply for reply in replies if isinstance(reply, dict) and not reply.get("ddate"))
    replies = list({_id(reply) or index: reply for index, reply in enumerate(live)}.values())
    row = {
        field: next(filter(None, map(content.get, keys)), None) for field, keys in _FIELDS.items()
    }
    venue = str(note.get("domain") or next(iter(_invitations(note)), "").partition("/-/")[0])
    verdict = _verdict(replies) or str(content.get("decision") or "")
    return row | {
        "id": _id(note),
        "url": _id(note) and forum_url(_id(note)),
        "decision": _status(note, content, venue, verdict),
        "type": decision_in(str(content.get("venue") or "")) or decision_in(verdict),
        "track": track_of_venue(venue),
        "scores": _scores(replies),
    }


def _of_kind(replies: list[Note], *endings: str) -> list[Note]:
    return [r for r in replies if any(name.endswith(endings) for name in _invitations(r))]


def _verdict(replies: list[Note]) -> str:
    for reply in _of_kind(replies, "Decision"):
        if decision := _content(reply).get("decision"):
            return str(decision)
    # Before there were decision notes, v1 venues put the verdict in the meta review.
    old = [reply for reply in _of_kind(replies, "Meta_Review") if "invitation" in reply]
    return str(_content(old[0]).get("recommendation") or "") if old else ""


def _status(note: Note, content: dict[str, Any], venue: str, verdict: str) -> str:
    label, venue_id = str(content.get("venue") or ""), str(content.get("venueid") or "")
    is_v2 = isinstance(_content(note, raw=True).get("title"), dict)
    stage = venue_id if is_v2 and venue_id else " ".join(_invitations(note)[:1])
    for word, outcome in (("withdraw", WITHDRAWN), ("reject", REJECTED)):
        if word in stage.lower().removeprefix(venue.lower()):
            return outcome
    labelled = parse_status(label).outcome if label else UNKNOWN
    if (
        is_v2
        and venue_id
        and (venue_id == venue or not (venue or _PAPER_INVITATION.search(venue_id)))
    ):
        return ACCEPTED if labelled in (UNKNOWN, UNDECIDED) and venue else label or ACCEPTED
    if verdict and labelled != WITHDRAWN:
        return verdict
    if is_v2 and venue_id:
        return UNDECIDED
    if label:
        return label
    # A v1 paper's own citation became @inproceedings on acceptance.
    citation = str(content.get("_bibtex") or "")
    is_cited = citation.startswith("@inproceedings") and not re.search(
        "(?i)submitted to|under review", citation
    )
    return ACCEPTED if is_cited else UNDECIDED


def _scores(replies: list[Note]) -> list[str]:
    scores = []
    for review in _of_kind(replies, "Official_Review", "/official/review"):
        # Logged in as an organiser, one also gets reviews that are not public.
        is_public = "everyone" in (review.get("readers") or ["everyone"])
        content = _content(review, raw=True)
        field = next((content[name] for name in _SCORES if name in content), "")
        if isinstance(field, dict):
            is_public = is_public and "everyone" in (field.get("readers") or ["everyone"])
            field = field.get("value")
        if is_public and (number := re.match(r"-?\d+(?:\.\d+)?", str(field))):
            scores.append(number[0])
    return scores
