"""Finds the paper or talk that the editor names. A near match is only ever a suggestion."""

import re
from collections import defaultdict
from collections.abc import Iterable
from difflib import SequenceMatcher
from functools import cached_property
from heapq import nlargest

from confdigest.listings.identity import is_global, title_key
from confdigest.model import Author, Paper, Proceedings
from confdigest.model.editorial import Event
from confdigest.model.states import Outcome
from confdigest.papers.keys import hashes_of_reference, keys_of_reference
from confdigest.papers.listed import ListedPapers, names_of
from confdigest.problems import BadInput, FollowOn
from confdigest.text.fold import fold
from confdigest.text.links import openreview_id

Target = Paper | Event


class EditionIndex:
    """What can be referred to in one edition: its listing's papers, and what the editor adds."""

    def __init__(self, listed: ListedPapers) -> None:
        self.listed, self.proceedings = listed, listed.proceedings
        self.added: list[Target] = []
        self._added_by_key: dict[str, list[Target]] = {}
        self.is_complete = self.proceedings.is_complete

    @property
    def targets(self) -> list[Target]:
        return [*self.listed.papers, *self.added]

    def add(self, target: Target) -> None:
        self.added.append(target)
        for key in _keys(target):
            self._added_by_key.setdefault(key, []).append(target)

    def add_id(self, its_id: str, paper: Paper) -> None:
        """Lets the editor's id name a paper, unless it names another."""
        if not self.lookup([its_id]):
            self._added_by_key[its_id] = [paper]

    def has_page(self, page: str) -> bool:
        page = page.lower()
        return page in self.listed.pages or any(page == t.page.lower() for t in self.added)

    def why_unpublished(self, reference: str, authors: tuple[Author, ...] = ()) -> Outcome | None:
        """Returns the outcome that keeps this paper off the site, if the listing has it."""
        known = self.proceedings.unpublished
        return next((known[h] for h in hashes_of_reference(reference, authors) if h in known), None)

    def lookup(self, keys: Iterable[str]) -> list[Target]:
        for key in keys:
            if found := [*self.listed.by_key.get(key, ()), *self._added_by_key.get(key, ())]:
                return [target for target in found if isinstance(target, Paper)] or found
        return []


def _keys(target: Target) -> set[str]:
    if isinstance(target, Event):
        return {target.entry.id, target.entry.url or "", title_key(target.title)} - {""}
    return names_of(target)


class ReferenceIndex:
    def __init__(self, editions: Iterable[ListedPapers]) -> None:
        self.editions = {each.proceedings.slug: EditionIndex(each) for each in editions}

    def resolve(self, reference: str, edition: str) -> Target:
        """Returns the one paper or talk that fits, or raises an error with the nearest."""
        found = self.fitting(reference, edition)
        if len(found) == 1:
            return found[0]
        reference, edition, is_qualified = self._unqualified(reference, edition)
        if found:
            options = " or ".join(self._describe(target, "") for target in found[:5])
            raise BadInput(f'"{reference}" fits {len(found)} papers', f"Write {options}.")
        raise self._not_found(reference, edition, is_qualified)

    def fitting(self, reference: str, edition: str) -> list[Target]:
        """Looks in `edition`, then in the others. `other-edition/ID` looks only there."""
        reference, edition, is_qualified = self._unqualified(reference, edition)
        keys = keys_of_reference(reference)
        own = self.editions.get(edition)
        found = own.lookup(keys) if own else []
        if own and not found:
            _refuse_unpublished(reference, own)
        if not found and not is_qualified:
            # Paper 12 of another edition is not the paper 12 that was meant.
            found = [
                target
                for index in self.editions.values()
                for target in index.lookup(keys)
                if is_global(reference) or title_key(target.title) == keys[-1]
            ]
        if not found and keys:
            indexes = [own] if own else self.editions.values()
            found = [
                paper for index in indexes for paper in index.listed.by_short_name.get(keys[-1], ())
            ]
        return found

    def _unqualified(self, reference: str, edition: str) -> tuple[str, str, bool]:
        """Returns the reference, the edition to look in, and whether the reference named it."""
        prefix, _, rest = reference.partition("/")
        is_qualified = bool(rest) and prefix in self.editions
        return (rest, prefix, True) if is_qualified else (reference, edition, False)

    def _not_found(self, reference: str, edition: str, is_qualified: bool) -> BadInput:
        is_id = bool(openreview_id(reference)) or " " not in reference
        cause = f'no paper {"has the id or title" if is_id else "is titled"} "{reference}"'
        searched = [self.editions[edition]] if is_qualified else list(self.editions.values())
        for index in searched if is_global(reference) or not is_id else ():
            _refuse_unpublished(reference, index)
        options = " or ".join(self._describe(t, edition) for t in self.nearest(reference))
        fix = f"Did you mean {options}? " if options else ""
        own = self.editions[edition].proceedings if edition in self.editions else Proceedings("")
        if own.knows_unpublished_ids if is_id else own.knows_unpublished_titles:
            fix += "A paper that is not in the listing goes in unlisted.yml."
        else:
            fix += "It may be one that the listing has as withdrawn or not accepted."
        is_certain = all(index.is_complete for index in searched)
        return (BadInput if is_certain else FollowOn)(cause, fix)

    def _describe(self, target: Target, edition: str) -> str:
        if isinstance(target, Event):
            return f'"{target.title.text}"'
        prefix = "" if target.edition == edition else f"{target.edition}/"
        return f'{prefix}{target.id} ("{target.title.text}")'

    @cached_property
    def _by_word(self) -> dict[str, list[Target]]:
        by_word = defaultdict(list)
        for index in self.editions.values():
            for target in index.targets:
                for word in _clues(target.title.text, getattr(target, "id", "")):
                    by_word[word].append(target)
        return by_word

    def nearest(self, reference: str, at_least: float = 0.55) -> list[Target]:
        """Returns the best near matches. Only those that share words are compared by letter."""
        wanted = openreview_id(reference) or reference
        overlap: dict[str, float] = defaultdict(float)
        by_page = {}
        for word in _clues(wanted, wanted):
            for target in (having := self._by_word.get(word, [])):
                overlap[target.page] += 1 / len(having)
                by_page[target.page] = target

        def likeness(page: str) -> float:
            typed, title = fold(wanted)[:300], fold(by_page[page].title.text)[:300]
            names = (title, getattr(by_page[page], "id", "").lower())
            best = max(SequenceMatcher(None, typed, name).ratio() for name in names)
            return max(best, 0.8) if typed in title else best

        candidates = nlargest(30, sorted(overlap), key=overlap.__getitem__)
        scores = {page: likeness(page) for page in candidates}
        enough = max(at_least, max(scores.values(), default=0) - 0.1)
        best = nlargest(3, scores, key=scores.__getitem__)
        return [by_page[page] for page in best if scores[page] >= enough]


def _refuse_unpublished(reference: str, index: EditionIndex) -> None:
    if outcome := index.why_unpublished(reference):
        raise unpublished_error(reference, outcome)


def unpublished_error(reference: str, outcome: Outcome) -> BadInput:
    state: str = Outcome.NOT_ACCEPTED
    fix = 'Drop it, or keep its page with "withdrawn: NOTICE" in corrections.yml.'
    if outcome in (Outcome.WITHDRAWN, Outcome.HIDDEN):
        state = outcome
    elif outcome == Outcome.NOT_ACCEPTED:
        state = "withdrawn or not accepted"
    cause = f'"{reference}" is in the listing, but {state}'
    return BadInput(cause, fix if Outcome.WITHDRAWN in state else "Drop it.")


def _clues(text: str, paper_id: str) -> set[str]:
    """Returns the starts of the text's words, and each run of three characters in the id."""
    runs = {f"#{paper_id[at : at + 3].lower()}" for at in range(min(len(paper_id), 12) - 2)}
    return runs | {word[:6] for word in re.findall(r"\w+", fold(text))}
