"""When and where papers are on, for a reader's plan. Times come in words, on the venue's clock."""

import datetime as dt
import re
from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from confdigest.model import Slot
from confdigest.model.sessions import Appearance, Session
from confdigest.publish.slot_text import hours, short_day, where

_OF_TALKS = re.compile(r"\b(?:oral|talk|spotlight|plenary)s?\b", re.IGNORECASE)
_MOST_TALKS = 30  # in one room under one starting time


class Time(Struct, omit_defaults=True, gc=False):
    day: dt.date | None = None
    date: str = ""  # the day in words, or else the listing's own
    hours: str = ""
    start: dt.datetime | None = None
    end: dt.datetime | None = None


class SessionCard(Struct, omit_defaults=True, gc=False):
    id: str  # its event's, in calendars
    name: str
    page: str
    time: Time
    zone: str = ""  # named only where the hours do not name their clock


class ShowingCard(Struct, omit_defaults=True, gc=False):
    session: str = ""  # a key to its shard's sessions; a star keeps the session in its place
    time: Time | None = None  # only where it is not the whole session's
    room: str = ""
    where: str = ""  # the room and the poster number, in words
    is_talk: bool = False
    turn: int | None = None  # in the session's running order


def session_card(session: Session) -> SessionCard:
    slot = session.slot
    zone = "" if slot.clock_label else slot.zone
    return SessionCard(session.event_id, session.name, session.page, _time(slot), zone)


def showings_in(sessions: Sequence[Session]) -> dict[Appearance, ShowingCard]:
    showings = {}
    for session in sessions:
        together = Counter((each.slot.start, each.slot.room) for each in session.papers)
        for each in session.papers:
            slot = each.slot
            showings[each] = ShowingCard(
                session.slug,
                _time(slot) if _has_own_time(slot, session) else None,
                slot.room,
                where(slot),
                _is_talk(slot, session, together[slot.start, slot.room]),
                slot.turn,
            )
    return showings


def showing_alone(slot: Slot) -> ShowingCard:
    """Returns the card for a slot that is in no session."""
    return ShowingCard("", _time(slot), slot.room, where(slot))


def _time(slot: Slot) -> Time:
    words = short_day(slot.day) if slot.day else slot.unread
    return Time(slot.day, words, hours(slot), slot.start, slot.end)


def _has_own_time(slot: Slot, session: Session) -> bool:
    whole = session.slot
    if not slot.start:
        return bool(slot.unread) and slot.unread != whole.unread
    return (slot.start, slot.end) != (whole.start, whole.end)


def _is_talk(slot: Slot, session: Session, together: int) -> bool:
    """Tells a talk from a poster. `together` papers start at this time in this room."""
    if "poster" in session.name.lower():
        return False
    if _OF_TALKS.search(session.name) or (together == 1 and _has_own_time(slot, session)):
        return True
    return not slot.poster and together <= _MOST_TALKS
