"""Topics that are given by example: `like:` some papers, or a paragraph."""

from collections.abc import Sequence

from confdigest.model import Paper, Proceedings
from confdigest.model.subjects import FoundTopic, Topic
from confdigest.papers.listed import ListedPapers
from confdigest.papers.references import ReferenceIndex
from confdigest.problems import BadInput, Report

Example = Paper | str

_LONGEST_TITLE = 200  # characters
_SLIP = 0.9  # how near a title a mistyped one is


def examples_of(
    topics: Sequence[Topic], editions: Sequence[Proceedings], report: Report
) -> list[tuple[Topic, list[Example]]]:
    """Returns the topics that have examples, each with the papers among them looked up."""
    references, found = ReferenceIndex(map(ListedPapers, editions)), []
    for topic in topics:
        with report.about("content/topics.yml").catching(topic.rule.line):
            if examples := [_example(typed, references) for typed in topic.rule.like]:
                found.append((topic, examples))
    return found


def _example(typed: str, references: ReferenceIndex) -> Example:
    reference = typed.removeprefix("[[").removesuffix("]]").strip()
    papers = [found for found in references.fitting(reference, "") if isinstance(found, Paper)]
    if len(papers) == 1:
        return papers[0]
    if not papers and " " in reference and reference == typed:
        if len(typed) < _LONGEST_TITLE and (near := references.nearest(typed, _SLIP)):
            fix = f'Did you mean "{near[0].title.text}"?'
            raise BadInput(f'no paper is titled "{typed}"', fix)
        return typed  # a paragraph, or the title of a paper from elsewhere
    raise BadInput(
        f'"{reference}" fits {len(papers) or "no"} published papers',
        "Give a paper's title or EDITION/ID, or describe the topic in a few words.",
    )


def report_empty(found: Sequence[FoundTopic], report: Report) -> None:
    for rule in (each.topic.rule for each in found if not each.members):
        fix = "Use the words that its papers would use, or give one of them."
        report.about("content/topics.yml").warn(rule.line, f'no paper is like "{rule.name}"', fix)
