"""The words by which a conference's page names things other than papers."""

import re
from functools import lru_cache

from confdigest.listings.formats.not_papers import GUEST, has_only_event_words, why_no_paper
from confdigest.listings.signs import is_refusal_label
from confdigest.text.spotting import has_date

_NAMED_EVENT = re.compile(
    rf"(?i)^(?:\w+ )?(?:{GUEST}|session|(?!.{45})(?:opening|closing|welcome|lunch|break))"
    r"(?: (?:talks?|speakers?|speech|address|lecture|discussion|presentation|remarks|chat))?"
    r"(?: #?(?:\d[\w.-]*|[A-Z]\d*|(?-i:[IVX]+)))?(?: ?[:(]| [-–—]| by )"
    r"|^(?:\w+ )?(?:lunch|dinner|banquet|reception|coffee break)(?<!free lunch) (?:in|at) "
    r"|^(?:opening|closing|concluding|welcome) (?:remarks|ceremony)\b|^\w+ remarks$"
)
_GUESTS_TALK = re.compile(  # "(plenary)" is also what some conferences call their best papers
    rf"(?i)[\[(](?!plenary\W){GUEST}(?: talk)?[\])]|(?:^|[,)] ){GUEST}(?: talk| \d+)? ?[:–—-] "
)
_VOLUME = re.compile(r"(?i)^(?:proceedings of|front ?matter\b)")
_OTHER_LIST = re.compile(r"^[^:]*\b[A-Z]{3,}[a-zA-Z]*[ -]?20\d\d\b[^:]*$|(?i:^awesome\b)")
# The whole of a heading, since "Contact-Rich Manipulation" and "Fake News" are subjects.
_HEADS_OTHERS = re.compile(
    r"(?i)(?:latest |recent )?(?:news|updates?|posts)|licen[cs]e"
    r"|contribut(?:e|ing|ors?|ion guidelines)(?: guide\w*)?|how to \w+.*|acknowledg\w+|citations?"
    r"|contacts?(?: us)?|about(?: us)?|star history|see also|references?|bibliography"
    r"|related (?:awesome )?(?:lists|repos\w*|resources|events|workshops)|(?:important|key) dates"
    r"|(?:[\w-]+[ /]){0,3}(?:committees?|(?:co-?)?chairs?|organi[sz]ers|reviewers|speakers?)"
    r"|(?:accepted |co-?located |satellite )?workshops"
    r"|(?:list of |workshop )?topics(?: of interest)?|call for \w+|(?:past|previous) "
    r"(?:\w+ )?(?:editions|years|workshops|conferences|events|symposia)"
    r"|submission (?:guidelines|instructions)"
    rf"|(?:[\w-]+ ){{0,2}}{GUEST}(?: (?:talks?|lectures?|sessions?|discussions?|address|speech"
    r"|presentations?|chat))*(?: #?(?:\d+|[A-Z]|[IVX]+))?(?: ?[:(].*| [-–—] .*)?"
)
SESSION = re.compile(r"(?i)\bsession\b|^(?:orals?|posters?|spotlights?) [A-Z]?\d")
LEGEND = re.compile(r"[\[(]?([*†‡§#^]{1,3})[\])]?[ =:-]*(\w.{3,80})")
SAYS_PAPERS = re.compile(
    r"(?i)\b(?:accepted|papers|posters|orals|proceedings|publications|contributions|contributed)\b"
    "|论文"
)


@lru_cache(maxsize=4096)
def is_event(text: str) -> bool:
    """Says whether a would-be title names a break, a session, a guest's talk or an office."""
    is_label = (
        why_no_paper(text)
        or (has_date(text) and re.search(r", 20\d\d", text))
        or is_no_paper(text)
        or (len(text) < 40 and is_refusal_label(text))
    )
    return bool(
        has_only_event_words(text.partition(" (")[0]) or is_label or _NAMED_EVENT.search(text)
    )


def names_venue(text: str) -> bool:
    """Says whether a text is like "FOO 2031 Papers". So are a few titles: "Tern at FOO 2031"."""
    return len(re.findall(r"[^\W_]+", text)) < 7 and bool(_OTHER_LIST.search(text))


def names_occasion(text: str) -> bool:
    """Says whether a text names an event or a venue, and so neither people nor a subject."""
    return is_event(text) or names_venue(text)


def names_guest(badge: str) -> bool:
    return bool(re.fullmatch(rf"(?i)\W*{GUEST}(?: talk| speaker)?\W*", badge))


def is_no_paper(line: str) -> bool:
    """Says whether a line names a guest's talk or a volume, however it may be cut."""
    return bool(_GUESTS_TALK.search(line) or _VOLUME.match(line))


def heads_contents(heading: str) -> bool:
    return bool(re.fullmatch(r"(?i)\W*(?:(?:table of )?contents?|categories|.*目录)\W*", heading))


def heads_one_talk(heading: str) -> bool:
    return bool(re.search(rf"(?i)\b{GUEST}", heading)) and not re.search(
        r"(?i)^[^:(]*s\W*$", heading
    )


@lru_cache(maxsize=4096)
def heads_others(heading: str) -> bool:
    """Says whether a heading is over people, guests' talks, topics or housekeeping."""
    words = re.sub(r"(?i)^\W*(?:session \w+ ?[:.–—-] )?|[^\w)]+$", "", heading)
    return bool(_HEADS_OTHERS.fullmatch(words)) or heads_contents(heading)
