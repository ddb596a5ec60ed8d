"""Names of areas, tracks and editions, made readable."""

import re

from confdigest.text.fold import fold

_ACRONYMS = frozenset({"ai", "ml", "nlp", "llm", "rl", "cv", "3d", "hci", "gnn"})
_MIXED_CASE_VENUES = {
    name.lower(): name
    for name in ("NeurIPS", "CoRL", "MLSys", "LoG", "AutoML", "RecSys", "Interspeech", "CLeaR")
}
_YEAR = re.compile(r"(?<!\d)(?:19|20)\d\d(?!\d)")


def readable(name: str) -> str:
    """`machine_vision` as "Machine vision". A name that has spaces only gains a capital."""
    if " " not in name and ("_" in name or name.islower()):
        words = name.split("_") if "_" in name or name.count("-") < 2 else name.split("-")
        name = " ".join(word.upper() if word in _ACRONYMS else word for word in words).strip()
    # "fMRI analysis" keeps its case.
    return name[:1].upper() + name[1:] if name[1:2] == name[1:2].lower() else name


def label_key(name: str) -> str:
    """Equal for spellings of one area or track. Other punctuation counts: C is not C++."""
    return " ".join(re.sub(r"[_,-]", " ", fold(name).rstrip(".").replace("&", " and ")).split())


def track_key(name: str) -> str:
    key = re.sub(r" (track|papers)$", "", label_key(name))
    return "main" if key in ("", "conference", "main conference") else key


def area_path(name: str) -> tuple[str, str]:
    """`Parent->Child` as an area and a sub-area."""
    area, _, subarea = name.replace("→", "->").partition("->")
    return readable(area.strip()), readable(subarea.strip().replace("->", ": "))


def year_in(text: str) -> int | None:
    found = _YEAR.search(text)
    return int(found[0]) if found else None


def edition_name(folder: str) -> str:
    """`neurips-2024` as "NeurIPS 2024"."""
    words = re.split(r"[-_ ]+", _YEAR.sub(r" \g<0> ", folder).strip("-_ "))
    acronym = words[0].upper() if len(words[0]) <= 7 else words[0].capitalize()
    rest = [word[:1].upper() + word[1:] for word in words[1:]]
    first = _MIXED_CASE_VENUES.get(words[0], acronym) if words[0] == words[0].lower() else words[0]
    return " ".join([first, *rest])


def series_name(edition_name: str) -> str:
    """The conference, without its year."""
    return " ".join(_YEAR.sub("", edition_name).split())


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
