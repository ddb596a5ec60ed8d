"""The papers most like each paper.

Comparing all pairs would grow with the square of the edition. Instead each of a paper's main terms
nominates the papers in which it weighs most, and the best nominees are then also compared by
subject. The work grows in step with the number of papers.
"""

import numpy as np
from numpy.typing import NDArray

from confdigest.analysis.corpus import Floats, Ints
from confdigest.analysis.vectors import Vectors, heaviest, unit

RELATED = 5
_NOMINATING_TERMS = 20
_NOMINEES_PER_TERM = 40
_FINALISTS = 50
_SUBJECT_WEIGHT = 0.4
_SHARPNESS = 3
_BLOCK = 250  # papers at a time, to stay in the processor's cache
_STEPS = 4096  # scores are whole numbers, so that the order of adding has no say


def related_papers(vectors: Vectors, subjects: Floats) -> list[list[int]]:
    """`subjects` holds each paper's likeness to each area."""
    size = len(vectors.terms)
    nominees, strengths = _nominees(vectors)
    profiles = unit(subjects**_SHARPNESS, axis=1)
    related = []
    for start in range(0, size, _BLOCK):
        own = np.arange(start, min(start + _BLOCK, size))
        terms = vectors.terms[own, :_NOMINATING_TERMS]
        weights = vectors.weights[own, :_NOMINATING_TERMS]
        votes = (strengths[terms] * (weights * (_STEPS - 1))[:, :, None]).astype(np.int32)
        papers, scores = _finalists(
            own, nominees[terms].reshape(len(own), -1), votes.reshape(len(own), -1)
        )
        by_subject = (profiles[papers] * profiles[own, None]).sum(axis=2)
        totals = np.where(scores > 0, scores / _STEPS + _SUBJECT_WEIGHT * by_subject, 0)
        best = np.argsort(-totals, axis=1, kind="stable")[:, :RELATED]
        chosen = np.where(
            np.take_along_axis(totals, best, 1) > 0, np.take_along_axis(papers, best, 1), -1
        )
        related += chosen.tolist()
    return [
        row if -1 not in row else _filled(index, row, profiles) for index, row in enumerate(related)
    ]


def _nominees(vectors: Vectors) -> tuple[Ints, Floats]:
    papers, places = np.nonzero(vectors.weights)
    weights = vectors.weights[papers, places]
    kept, terms, ranks = heaviest(vectors.terms[papers, places], weights, _NOMINEES_PER_TERM)
    nominees = np.zeros((vectors.vocabulary, _NOMINEES_PER_TERM), np.int32)
    strengths = np.zeros(nominees.shape, np.float32)
    nominees[terms, ranks], strengths[terms, ranks] = papers[kept], weights[kept]
    return nominees, strengths


def _finalists(own: NDArray[np.intp], nominees: Ints, votes: Ints) -> tuple[Ints, Ints]:
    """Adds up each row's votes by nominee, and keeps the best."""
    ballots = np.sort(nominees.astype(np.uint32) * _STEPS + votes.astype(np.uint32), axis=1)
    papers = (ballots // _STEPS).astype(np.int32)
    running = np.cumsum(ballots % _STEPS, axis=1, dtype=np.int32)
    is_last = np.ones(papers.shape, np.bool_)
    is_last[:, :-1] = papers[:, 1:] != papers[:, :-1]
    closed = np.maximum.accumulate(running * is_last, axis=1)
    totals = np.diff(closed, axis=1, prepend=np.int32(0)) * (papers != own[:, None])
    # With the column in the key there are no ties for the partition to break by chance.
    keys = np.partition(
        totals * 1024 + np.arange(papers.shape[1], dtype=np.int32), -_FINALISTS, axis=1
    )
    keys = np.sort(keys[:, -_FINALISTS:], axis=1)
    return np.take_along_axis(papers, keys % 1024, 1), keys // 1024


def _filled(index: int, row: list[int], profiles: Floats) -> list[int]:
    """A short title shares words with few papers; those of its subject make up the five."""
    found = [paper for paper in row if paper >= 0]
    nearby = np.arange(max(index - 500, 0), min(index + 500, len(profiles)))
    likeness = (profiles[nearby] * profiles[index]).sum(axis=1)
    best = np.argsort(-likeness, kind="stable")[: 2 * RELATED + 1]
    others = [int(paper) for paper in nearby[best] if paper != index]
    return list(dict.fromkeys([*found, *others]))[:RELATED]
