"""Gives an institution's spellings one name: the editor's, a built-in one, or the commonest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence

from confdigest.papers.institutions.built_in import BUILT_IN
from confdigest.papers.institutions.namesakes import with_namesakes_apart
from confdigest.papers.institutions.parts import Kind, Part, part
from confdigest.papers.institutions.reading import AffiliationReader
from confdigest.papers.institutions.vocabulary import GENERIC, UNITS

_RARER = 5  # a misspelling is on at most a fifth as many papers as the name
_SHORTEST_WORD, FEWEST_LETTERS = 5, 8  # Shanxi and Shaanxi are two provinces


class Namer:
    """Knows every affiliation on the site, and so which spellings are common and which slips."""

    def __init__(
        self, papers_with: Mapping[str, int], editors: Mapping[str, Sequence[str]]
    ) -> None:
        """`editors` has, by a spelling's key, the names that the editor gives it: perhaps none."""
        self.editors = editors
        self.keys_met: set[str] = set()  # the editor's spellings that some paper has
        self.listed = BUILT_IN.keys() | editors.keys()
        self.reader = AffiliationReader(papers_with, self.listed)
        self.found = with_namesakes_apart(self.reader, papers_with)
        self.spellings: dict[str, Counter[Part]] = defaultdict(Counter)
        for cell, parts in self.found.items():
            for its in parts:
                self.spellings[its.key][its] += papers_with[cell]
        self.sizes = {key: its.total() for key, its in self.spellings.items()}
        self.best = {key: _best_spelling(its) for key, its in self.spellings.items()}
        self.meant = self._misspellings() | self._bare_names()
        self.names = {key: self._names_of(key) for key in self.best}

    def names_in(self, cell: str) -> tuple[str, ...]:
        if self.editors and (key := part(cell).key) in self.editors:
            return tuple(self._editors_names(key))
        return tuple(dict.fromkeys([n for its in self.found[cell] for n in self.names[its.key]]))

    def _names_of(self, key: str) -> Sequence[str]:
        if key not in self.listed:
            key = self.meant.get(key, key)
        if key in BUILT_IN and key not in self.editors:
            name = BUILT_IN[key]
            key = part(name).key
        elif key not in self.editors:
            name = _capitalised(self.best[key].text)
        if key in self.editors:
            return self._editors_names(key)
        return (name, *(its for parent in _parents_of(name) for its in self._names_of(parent)))

    def _editors_names(self, key: str) -> Sequence[str]:
        self.keys_met.add(key)
        return self.editors[key]

    def _misspellings(self) -> dict[str, str]:
        """Returns the key that each rare one means, where it is one slip from a common name."""
        common = defaultdict(list)  # by the words around one
        famous = [(part(name), _RARER) for name in dict.fromkeys(BUILT_IN.values())]
        for its, size in (*famous, *((its, self.sizes[key]) for key, its in self.best.items())):
            if size >= _RARER and len(own_letters(its)) >= FEWEST_LETTERS:
                for others, word in _each_word(its.words):
                    common[others].append((word, its.key, size))
        return {
            key: its_key
            for key, its in self.best.items()
            for others, typed in _each_word(its.words)
            for word, its_key, size in common.get(others, ())
            if size >= _RARER * self.sizes[key] and _is_slip(typed, word)
        }

    def _bare_names(self) -> dict[str, str]:
        """Returns "Purdue University" for "Purdue", unless other universities rival it."""
        rivals: Counter[str] = Counter()  # the papers of universities, by their first words
        for key, its in self.best.items():
            if its.kind is Kind.UNIVERSITY:
                for edge in {"".join(words) for words in (its.words[:1], its.words[:2])}:
                    rivals[edge] += self.sizes[key]
        return {
            key: full
            for key, its in self.best.items()
            if its.kind is Kind.NAME
            and (size := self.sizes.get(full := f"{key}university"))
            and f"university{key}" not in self.sizes
            and size >= _RARER * (rivals[key] - size)
        }


def _parents_of(name: str) -> list[str]:
    """Returns the keys of the two that run a joint lab, such as the "MIT-IBM Watson AI Lab"."""
    first, _, rest = name.partition(" ")
    if "-" not in first or UNITS.isdisjoint(part(rest).words):
        return []
    keys = [part(half).key for half in first.split("-")]
    return keys if BUILT_IN.keys() >= set(keys) else []


def own_letters(its: Part) -> str:
    """Returns the words that set a name apart, joined."""
    return "".join([word for word in its.words if word not in GENERIC])


def _each_word(words: tuple[str, ...]) -> Iterable[tuple[tuple[str, ...], str]]:
    """Yields the words with a gap, and the word from the gap, for each that could be misspelt."""
    for at, word in enumerate(words):
        if len(word) >= _SHORTEST_WORD and word not in GENERIC:
            yield (*words[:at], word[0], *words[at + 1 :]), word


def _is_slip(typed: str, word: str) -> bool:
    """Says whether a letter was dropped, added or swapped. A changed one may be another place."""
    short, long = sorted((typed, word), key=len)
    if len(long) - len(short) > 1 or not long.isalpha():
        return False
    at = next((at for at, letter in enumerate(short) if letter != long[at]), len(short))
    if len(short) < len(long):
        return short[at:] == long[at + 1 :]
    return short[at : at + 2] == long[at : at + 2][::-1] and short[at + 2 :] == long[at + 2 :]


def _best_spelling(papers_with: Counter[Part]) -> Part:
    """Returns the commonest, but none in one case throughout if there is a choice."""

    def rank(its: Part) -> tuple[bool, int, int, str]:
        is_one_case = its.text.islower() or (its.text.isupper() and " " in its.text)
        return is_one_case, -papers_with[its], -_whole_words(its), its.text

    return min(papers_with, key=rank) if len(papers_with) > 1 else next(iter(papers_with))


def _whole_words(its: Part) -> int:
    """Counts the words that are neither cut short nor mistyped."""
    return sum(word in its.text.lower() for word in its.words)


def _capitalised(name: str) -> str:
    if " " not in name or not (name.islower() or (name.isupper() and "UNIV" in name)):
        return name
    return " ".join(word.capitalize() if part(word).key else word.lower() for word in name.split())
