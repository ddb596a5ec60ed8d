"""Places papers by the rules of areas.yml: the papers that a rule lists, then its phrases."""

from collections.abc import Iterator, Sequence

import numpy as np

from confdigest.analysis.corpus import Flags, Floats, Ints
from confdigest.analysis.vectors import NONE
from confdigest.listings.identity import is_global, title_key
from confdigest.model import Paper, Proceedings
from confdigest.model.subjects import AreaRule
from confdigest.papers.listed import ListedPapers
from confdigest.papers.references import ReferenceIndex
from confdigest.problems import Report

LEFT_OUT = "Unsorted"  # the rule that lists the papers which fitted no area
_SLIP = 0.8  # how near a paper's id or title a mistyped one is


def reference_to(paper: Paper) -> str:
    """Returns how a rule lists a paper: never by a running number, which a new list may shift."""
    return paper.id if is_global(paper.id) else paper.title.text


def listed_under(rules: Sequence[AreaRule], papers: Sequence[Paper]) -> Ints:
    """Returns for each paper the rule that lists it, itself or in a sub-area; else NONE."""
    numbers = {name: number for number, rule in enumerate(rules) for name in _listed(rule)}
    found = np.full(len(papers), NONE, np.int32)
    if numbers:
        numbers = {title_key(name): number for name, number in numbers.items()} | numbers
        for position, paper in enumerate(papers):
            titles = (title_key(paper.title), *map(title_key, paper.former_titles))
            names = (paper.id, *paper.other_ids, *paper.former_ids, *titles)
            found[position] = next((numbers[name] for name in names if name in numbers), NONE)
    return found


def _listed(rule: AreaRule) -> Iterator[str]:
    yield from rule.papers
    for subarea in rule.subareas:
        yield from subarea.papers


def without_settled(evidence: Floats, rules: Sequence[AreaRule], is_left_out: Flags) -> Floats:
    """Zeroes the phrase evidence of papers that were left out, for the rules that list papers.

    So a file from `confdigest areas` moves no paper until it is edited, and a rule that the editor
    adds can still claim the papers that had no place.
    """
    lists_papers = np.array([any(_listed(rule)) for rule in rules], np.bool_)
    return np.where(is_left_out[:, None] & lists_papers, np.float32(0), evidence)


def check_listed(rules: Sequence[AreaRule], proceedings: Proceedings, report: Report) -> None:
    """Reports what is under `papers:` twice, or fits no published paper."""
    everything = [(r, name) for rule in rules for r in (rule, *rule.subareas) for name in r.papers]
    if not everything:
        return
    references, first_rule = ReferenceIndex([ListedPapers(proceedings)]), dict[str, AreaRule]()
    known = references.editions[proceedings.slug]
    for rule, name in everything:
        if (first := first_rule.setdefault(name, rule)) is not rule and rule not in first.subareas:
            report.warn(rule.line, f'"{name}" is also under "{first.name}"', "Keep one of them.")
        elif not known.lookup([name, title_key(name)]):
            cause = f'no published paper has the id or title "{name}"'
            # A later listing may well have dropped it, which is no slip of the editor's.
            if not known.why_unpublished(name) and (near := references.nearest(name, _SLIP)):
                report.warn(rule.line, cause, f'Did you mean "{near[0].title.text}"?')
            else:
                report.note(rule.line, cause, "Drop it.")
