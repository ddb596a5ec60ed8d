"""Finds the institutions among an affiliation's parts. In doubt, two names stay apart."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from functools import cache

from confdigest.papers.institutions.built_in import FEDERATIONS, WITH_BRANCHES, WITH_CAMPUSES
from confdigest.papers.institutions.neighbours import (
    abbreviates,
    end_of,
    is_branch,
    is_department,
    joined,
    start_of,
)
from confdigest.papers.institutions.parts import (
    COUNTRY_OF,
    Kind,
    Marked,
    Part,
    part,
    runs_in,
)
from confdigest.papers.institutions.vocabulary import GENERIC, ROLES

_AND = re.compile(r" and | & |(?<=\w\w)&(?=\w\w)")  # not in "A&M"
_LIKE_A_TOWN = re.compile(r"[^\W\d_][^\W\d_A-Z]+(?:\.?[ '’-][^\W\d_][^\W\d_A-Z]+){0,2}")
_PLACES = (Kind.TOWN, Kind.COUNTRY)
_NO_INSTITUTION = (*_PLACES, Kind.GENERIC)
_ESTABLISHED = 2  # papers that give a name by itself


class AffiliationReader:
    """Reads each affiliation by what the others say: a name that stands alone is an institution."""

    def __init__(self, papers_with: Mapping[str, int], listed: Collection[str]) -> None:
        """`listed` has the keys of the editor's names and the built-in ones."""
        self.listed = listed
        self.runs = {affiliation: runs_in(affiliation) for affiliation in papers_with}
        self.alone: Counter[str] = Counter()
        for affiliation, runs in self.runs.items():
            for run in runs:
                if len(run) == 1 and run[0][1].kind not in _NO_INSTITUTION:
                    self.alone[run[0][1].key] += papers_with[affiliation]
        self._names_in = cache(self._split)

    def institutions(self, affiliation: str) -> Iterator[tuple[Part, str]]:
        """Yields each one, with the country in its address if it has that to itself."""
        for run in self.runs[affiliation]:
            found = self._of_run(run)
            countries = {COUNTRY_OF[its.key] for _, its in run if its.kind is Kind.COUNTRY}
            country = countries.pop() if len(found) == len(countries) == 1 else ""
            yield from ((its, country) for its in found)

    def description(self, affiliation: str) -> str:
        """Returns what can be shown of one that names no institution, such as a department."""
        parts = (its for run in self.runs[affiliation] for _, its in run)
        telling = (its for its in parts if not ROLES.issuperset(its.words))
        return next((its.text for its in telling if its.kind is Kind.GENERIC and its.words[1:]), "")

    def _of_run(self, run: list[Marked]) -> list[Part]:
        if len(run) == 1:
            return [its for its in self._names_in(run[0][1]) if self._can_stand(its)]
        parts = [
            its
            for mark, whole in self._with_campuses(run)
            if not any(abbreviates(whole, other, mark) for _, other in run)
            for its in self._names_in(whole)
        ]
        sure = [its for at, its in enumerate(parts) if self._is_sure(its, at)]
        if sure:
            return [its for its in sure if its.key not in FEDERATIONS] or sure
        # The rest of the run is then the lab's or the company's own units and address.
        possible = list(filter(self._can_stand, parts))
        return sorted(possible, key=lambda its: its.kind is Kind.TOWN)[:1]

    def _can_stand(self, its: Part) -> bool:
        """Says whether a part is neither a place nor a role."""
        return its.key in self.listed or its.kind not in _NO_INSTITUTION

    def _is_known(self, its: Part) -> bool:
        return its.key in self.listed or self.alone.get(its.key, 0) >= _ESTABLISHED

    def _is_sure(self, its: Part, position: int) -> bool:
        """Says whether a part is an institution whatever else its run holds."""
        if its.kind is Kind.TOWN and position:  # Berkeley, in "Larkspur Labs, Berkeley"
            return False
        return its.kind in (Kind.UNIVERSITY, Kind.COMPANY) or self._is_known(its)

    def _with_campuses(self, run: list[Marked]) -> Iterator[Marked]:
        """Yields the parts, with two joined wherever the mark between them is inside a name."""
        mark, head = run[0]
        for position, (next_mark, tail) in enumerate(run[1:], 2):
            if self._is_one_name(head, next_mark, tail, is_last=position == len(run)):
                head = joined(head, next_mark, tail)
            else:
                yield mark, head
                mark, head = next_mark, tail
        yield mark, head

    def _is_one_name(self, head: Part, mark: str, tail: Part, is_last: bool) -> bool:
        key = head.key + tail.key
        if key in self.listed:
            return True
        if head.kind is not Kind.UNIVERSITY and tail.kind in _PLACES:
            # "University of Technology, Sydney", "King's College, London"
            is_nameless = head.kind is Kind.GENERIC and "university" in head.words
            if is_nameless or key in self.alone:
                return True
        if not self._may_be_town(tail) or tail.key in head.key:
            return False
        if head.key in WITH_CAMPUSES or (key in self.alone and tail.kind is Kind.NAME):
            return True
        # A town may be a campus, unless it starts an address or is home to many universities.
        is_address = mark == "," and (tail.kind is Kind.TOWN or not is_last)
        return head.kind is Kind.UNIVERSITY and not is_address

    def _may_be_town(self, its: Part) -> bool:
        if its.kind is not Kind.NAME:
            return its.kind is Kind.TOWN
        is_plain = GENERIC.isdisjoint(its.words) and bool(_LIKE_A_TOWN.fullmatch(its.text))
        return is_plain and not self._is_known(its) and not self._is_known(self._trimmed(its))

    def _split(self, whole: Part) -> list[Part]:
        """Returns the names in a part, each without its branch or department."""
        if whole.key in self.listed:
            return [whole]
        for found in _AND.finditer(whole.text):
            left, right = part(whole.text[: found.start()]), part(whole.text[found.end() :])
            if left.key and right.key and self._are_two(left, right, whole):
                return [*self._names_in(left), *self._names_in(right)]
        for cut in range(1, len(whole.words)):  # a line break between two names is often lost
            start, end = "".join(whole.words[:cut]), "".join(whole.words[cut:])
            if start in self.listed and self.alone.get(end, 0) >= _ESTABLISHED and cut > 1:
                return [start_of(whole, start), self._trimmed(end_of(whole, end))]
        return [self._trimmed(whole)]

    def _are_two(self, left: Part, right: Part, whole: Part) -> bool:
        """Says whether an "and" stands between two institutions, and not within one name."""
        left, right = self._trimmed(left), self._names_in(right)[0]
        if not (self._can_stand(left) and self._can_stand(right)):
            return False
        if left.key in self.listed or self._is_known(right):
            return True
        if self._is_known(left) and self.alone[left.key] > self.alone[whole.key]:
            return True
        if right.kind is Kind.NAME:  # as in "University of Modena and Reggio Emilia"
            return left.words[-1] == "university" or left.kind is Kind.COMPANY
        is_complete = left.words[-1] == "university" or left.words[-1] not in GENERIC
        return left.kind is not Kind.NAME and is_complete

    def _trimmed(self, whole: Part) -> Part:
        """Returns the known name that a part starts or ends with, if the rest only narrows it."""
        words = whole.words
        if whole.key in self.listed:
            return whole
        if whole.kind is not Kind.UNIVERSITY:
            for length in (3, 2, 1):
                if brand := WITH_BRANCHES.get("".join(words[:length])):
                    return part(brand)
        for cut in range(1, len(words)):
            start, end = "".join(words[:cut]), "".join(words[cut:])
            is_start_known = start in self.listed or start in self.alone
            if is_start_known and is_branch(words[:cut], words[cut:], start in self.listed):
                return start_of(whole, start)
            if (end in self.listed or end in self.alone) and is_department(
                words[:cut], words[cut:]
            ):
                return end_of(whole, end)
        return whole
