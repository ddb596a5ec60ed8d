"""Drops an organiser's notes, such as "(needs visa letter)", from the names of places and times.

A cell is cut at its punctuation. A piece is a note if it has a word that only sentences and
organisers use or, among names, if it is a phrase in small letters.
"""

import re
from collections.abc import Callable

from confdigest.text.names import INSTITUTION, PARTICLES

_PIECE = re.compile(r"(?:(?!\s[-–—]+\s)[^,;|/()\[\]（），；])+")
_WORD = re.compile(r"[^\W\d_]+(?:['’][a-z]+)?")
# With a capital, many of these are in names: Will, Sick Kids, Visa Research, Can Tho.
_OF_SENTENCES = re.compile(
    r"is|are|was|were|be|been|has|have|had|will|would|can|could|should|must|might|does|did|not|he"
    r"|she|they|him|his|her|their|we|our|you|who|if|but|because|needs?|wants|ask(?:ed)?|says|check"
    r"|chase|leaving|mov(?:ing|ed)|joining|sick|ill|visa|paid|pay|fees?|owes"
)
_OF_ORGANISERS = re.compile(
    r"(?i)\b(?:cannot|\w+n['’]t|do not|please|todo|unpaid|invoiced?|refund\w*|reimburs\w+|waive[dr]"
    r"|(?:un)?confirm(?:ed)?|(?:un)?registered|attend(?:s|ing)?|no[ -]show|vegetarian|vegan|halal"
    r"|kosher|wheelchair|pregnant|(?:maternity|paternity|parental|medical|sick|on) leave"
    r"|confidential|(?:needs?|no|awaiting) (?:an? )?(?:\w+ )?(?:visa|letter|hotel|funding|reply)"
    r"|visa (?:letter|issues?|problems?|pending|denied|refused)|travel (?:grant|support|ban))\b"
)
_SMALL = frozenset(("and", "for", "the", "at", "in", "on", "by"))
_OF_NAMES = PARTICLES | {"of", "san", "des", "do", "e", "et", "en", "y", "o", "und", "per", "voor"}
_OF_PLACES = re.compile(
    rf"{INSTITUTION.pattern}|\b(?:campus|zentrum|agency|ministry|bank|council)\b"
)
_LEFT_OVER = re.compile(
    r" ?[(\[（][\0 ,;–—-]+(?:[)\]）]|$)|(?:\s[-–—]+\s|[,;|/，；])? *\0|^[ ,;|/–—-]+"
)
_ONLY_CAPITALISED = re.compile(r"(?:[A-Z][a-z]*(?: |$)|of |and )*")


def without_notes(affiliation: str) -> str:
    """Returns an affiliation with only what may name an institution or a part of one."""
    if _ONLY_CAPITALISED.fullmatch(affiliation) and not _OF_ORGANISERS.search(affiliation):
        return affiliation
    return _tidied(_marked(affiliation, lambda piece: _is_note(piece) or _is_phrase(piece)))


def room_without_notes(room: str) -> str:
    """Returns a room with its directions, such as "(second floor)", but without notes."""
    return _tidied(_marked(room, _is_note))


def time_without_notes(time: str) -> str:
    """Puts "?" for each note. It may say that the time is wrong, so the rest must not be read."""
    return _marked(time, _is_note).replace("\0", "?")


def _marked(text: str, is_note: Callable[[re.Match[str]], bool]) -> str:
    def mark(piece: re.Match[str]) -> str:
        return piece[0].replace(piece[0].strip(" -–—"), "\0") if is_note(piece) else piece[0]

    return _PIECE.sub(mark, text)


def _tidied(marked: str) -> str:
    if "\0" not in marked:
        return marked
    return _LEFT_OVER.sub("", _LEFT_OVER.sub("", marked)).strip()


def _is_note(piece: re.Match[str]) -> bool:
    words = _WORD.findall(piece[0])  # alone, "visa" is a company
    is_sentence = len(words) > 1 and any(map(_OF_SENTENCES.fullmatch, words))
    return is_sentence or bool(_OF_ORGANISERS.search(piece[0]))


def _is_phrase(piece: re.Match[str]) -> bool:
    """Says whether English words stand in small letters, where a name would have capitals."""
    text, before = piece[0], piece.string[: piece.start()].rstrip()
    words = text.split()
    if not text.isascii() or not _OF_NAMES.isdisjoint(words) or _OF_PLACES.search(text):
        return False
    # "hugging face" may be a name typed in haste, but hardly in brackets after a proper one.
    is_aside = not before.islower() and (before.endswith(("(", "[")) or text.startswith("-"))
    small = sum(word.islower() and word.isalpha() and word not in _SMALL for word in words)
    return small >= (2 if is_aside else 3)
