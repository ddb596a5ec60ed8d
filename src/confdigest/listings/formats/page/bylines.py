"""A paper's lines of names, as the text of an authors' cell."""

import re
from collections.abc import Sequence

from confdigest.listings.formats.page.lines import Text
from confdigest.text.spotting import as_people, is_institution

_BEFORE_NAME = re.compile(r"\(([^()]+)\)(?= [A-Z]\S* [A-Z])")


def names_and_places(texts: Sequence[Text]) -> tuple[str, list[str]]:
    """Returns the list of names, and the affiliations that stand on lines of their own."""
    shown = [text if text.is_all("s") else text.without(text.stretches("s")) for text in texts]
    lines = list(map(with_brackets, shown))
    has_footnotes = any("sup" in run.looks for text in texts for run in text.runs)
    if has_footnotes and lines[-1].count("(") == 1 and lines[-1].endswith(")"):
        lines[-1:] = map(str.strip, lines[-1][:-1].split("("))  # everybody's, not the last one's
    if len(lines) == 1:  # a bracket that was never closed
        return lines[0] + ")" * (lines[0].count("(") == lines[0].count(")") + 1), []
    places = [line for line in lines[1:] if _names_places(line)]
    names = [line for line in lines if line not in places]
    if len(places) > 1 and places == lines[1::2] and not any("," in name for name in names):
        return "; ".join(f"{name} ({at})" for name, at in zip(names, places, strict=False)), []
    # A long list may be wrapped, and has then lost the commas at the ends of its lines.
    is_wrapped = not any(";" in line or is_institution(line.partition(",")[2]) for line in names)
    return (", " if len(names) > 1 and is_wrapped else "\n").join(names), places


def _with_comma(brackets: re.Match[str]) -> str:
    """Ends a person at an affiliation, though not at the nickname of "Ines (Nessa) Varo"."""
    return f"{brackets[0]}," if is_institution(brackets[1]) else brackets[0]


def _names_places(line: str) -> bool:
    """Says whether a line is of institutions. The first of several may look like a person."""
    parts = line.split(";")
    return is_institution(line) or 2 * sum(map(is_institution, parts)) > len(parts)


def with_brackets(text: Text) -> str:
    """Returns the names, with the affiliations that a look or a colon sets off put in brackets."""
    pairs = [re.split(": ?", part.strip(), maxsplit=1) for part in text.chars.split(";")]
    is_paired = all(len(pair) == 2 and as_people(pair[0]) for pair in pairs)
    if is_paired and (len(pairs) > 1 or is_institution(pairs[0][1])):
        return "; ".join(f"{name} ({place})" for name, place in pairs)
    for look in sorted(text.looks()) if len(text.runs) > 1 else ():
        spans = [(s, e) for s, e in text.stretches(look) if s and "(" not in text.chars[s - 1 : e]]
        places = [text.chars[start:end].strip(" ,;") for start, end in spans]
        are_places = look == "@affiliations" or 2 * sum(map(is_institution, places)) >= len(places)
        if not (places and are_places):
            continue
        starts = [0, *(end for _, end in spans)]
        teams = [text.chars[start:end] for start, (end, _) in zip(starts, spans, strict=False)]
        people = [
            f"{name.strip()} ({place})"
            for team, place in zip(teams, places, strict=True)
            for name in re.split(r"[,;]|\band\b|&", team)
            if name.strip(" .")
        ]
        return "; ".join([*people, text.chars[starts[-1] :].strip(" ,;.")]).strip("; ")
    return _BEFORE_NAME.sub(_with_comma, text.chars)
