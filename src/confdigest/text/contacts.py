"""Drops ways to reach a person or to enter a meeting from the names of places."""

import re
from functools import lru_cache

from confdigest.text.asides import without_notes
from confdigest.text.emails import without_any_address

_MEETING_HOST = (
    r"\b(?:[\w-]{1,63}\.)?(?:zoom\.us|meet\.google\.com|teams\.microsoft\.com|webex\.com)/"
)
_LINK = rf"(?:https?://|\bwww\.|{_MEETING_HOST})[^\s;|)]*"
_LABELLED_PHONE = (
    r"(?:\b(?:tel|phone|mobile|call|fax|dial-in)\b\W{0,3}\+?|(?<![\w:])\+(?=\d))"
    r"\d(?:[ ().-]{0,3}\d){7,}"
)
_KEY_NAME = r"\b(?:pass ?code|password|pwd?|pin|(?:meeting|webinar|zoom) id|(?:access|door) code)\b"
# "PW 101" is a room, and "Password: Attacks" a session.
_KEY = (
    rf"{_KEY_NAME}[ :=#]{{1,3}}\d[\d -]{{2,}}\d\b|\bpass(?:code|word):? [a-z]+\d[^\s;|)]*"
    rf"|(?<=[ (]){_KEY_NAME} ?[:=] ?[^\s;|)]+(?= ?(?:\)|$))"
)
_STREET = (
    r"\b(?:flat|apt|apartment|suite|p\.? ?o\.? box)\.? ?\d+\w?\b"
    r"|\b\d+\w? (?:[^\W\d]+ ){1,3}(?:road|street|avenue|lane|drive|rd|st|ave)\b\.?(?= *(?:[,;)]|$))"
)
_MAIL_HOST = (
    r"(?<!\S)\S*\.(?:edu|ac)\b\S*|(?<!\S)(?:gmail|hotmail|outlook|foxmail|qq|163|126)\.com\b"
)
_LONG_NUMBER = r"(?:\b(?:orcid|vat)\b\W*[a-z]{0,2})?\d[\d ().-]{6,}\d\w?"
_WAY_IN = rf"(?i)(?:{_LINK}|{_KEY}|{_LABELLED_PHONE})"
_CONTACT = rf"(?i)(?:{_LINK}|{_MAIL_HOST}|{_LABELLED_PHONE}|{_STREET}|{_LONG_NUMBER})"
_MAY_HOLD_ONE = re.compile(r"[.:=#\d]")
_LEFT_OVER = re.compile(r" ?\([ ,:-]{0,9}\)|[ ,:–-]{1,9}(?=\)|$)|^[ ,:–-]+")


def without_ways_in(text: str) -> str:
    """Returns a room or a time without links, passcodes and telephone numbers."""
    return _without(_WAY_IN, text)


@lru_cache(maxsize=8192)  # institutions repeat
def public_affiliation(typed: str) -> str:
    """Returns an affiliation without e-mail, web and street addresses, long numbers and notes."""
    return without_notes(_without(_CONTACT, without_any_address(typed)))


def _without(pattern: str, text: str) -> str:
    if not _MAY_HOLD_ONE.search(text):
        return text
    rest, count = re.subn(pattern, "", text)
    return _LEFT_OVER.sub("", " ".join(rest.split())) if count else text
