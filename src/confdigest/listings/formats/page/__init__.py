"""Lists of papers on a web page or in Markdown.

tree > flatten > furniture, tables > cuts > entries > layouts > choice > affixes, guests, details,
headings > rows
"""

from collections.abc import Iterator
from urllib.parse import urljoin

from selectolax.lexbor import LexborHTMLParser

from confdigest import limits
from confdigest.listings import gate
from confdigest.listings.formats.exports import withhold_scores
from confdigest.listings.formats.page import doubts
from confdigest.listings.formats.page.choice import Choice, choices
from confdigest.listings.formats.page.cuts import WHOLE
from confdigest.listings.formats.page.elements import styled_elements
from confdigest.listings.formats.page.entries import AFTER, BEFORE
from confdigest.listings.formats.page.flatten import lines_of
from confdigest.listings.formats.page.furniture import strip_furniture
from confdigest.listings.formats.page.layouts import Layout, Survey
from confdigest.listings.formats.page.lines import Line
from confdigest.listings.formats.page.rows import Found, Page, rows_of
from confdigest.listings.formats.page.selectors import SIDES, chosen_elements, selected_entries
from confdigest.listings.formats.page.tables import Tables
from confdigest.listings.formats.page.tree import html_tree, markdown_tree
from confdigest.listings.record import Sheet
from confdigest.listings.settings import FileSettings, Selectors
from confdigest.problems import BadInput, Report
from confdigest.text.labels import counted
from confdigest.text.spotting import SURE

_COLUMNS = {field: field for field in ("award", "date", "time")}
_MOST_GUESTS = 15  # a programme with more lone speakers has not invited them all
_LOOKS = {"a": "linked", "b": "bold", "i": "italic", "u": "underlined", "quotes": "quoted"}


def read(text: str, is_markdown: bool, settings: FileSettings, report: Report) -> Sheet:
    if len(text) > limits.PAGE_BYTES:
        cause = f"the page is over the limit of {limits.PAGE_BYTES // 10**6} MB"
        raise BadInput(cause, "Split it, or save it without its pictures.")
    tree = markdown_tree(text) if is_markdown else html_tree(text)
    page, selectors = _page(tree, is_markdown, settings), settings.selectors
    survey = _survey(page.lines, selectors)
    sheet = Sheet("Markdown list" if is_markdown else "web page", [], dict(_COLUMNS))
    sheet.is_selection = is_markdown

    found = _best((rows_of(choice, page) for choice in _choices(survey, selectors)), page)
    if not found and is_markdown and not selectors:
        return sheet  # such as a README that is about the folder
    if not found:
        raise doubts.no_list(tree, survey.layouts, page.lines, report.file)
    if found.choice.rivals:
        cause, tied = "the page can be read in more than one way", found.choice.rivals
        raise doubts.with_candidates(cause, [found.choice.layout, *tied], page.lines, report.file)
    if not selectors:
        doubts.check_tabs(page.lines)
    if (heading := found.only_submitted) and not settings.status:
        cause = f'the heading "{heading.whole[:80]}" does not call its papers accepted'
        raise gate.unclear_file(report.file, cause, heading.number)

    sheet.rows, sheet.skipped = found.rows, found.skipped
    sheet.remarks.append("read by its selectors" if selectors else _how(found.choice))
    if found.other_lines:
        sheet.remarks.append(f"{counted(found.other_lines, 'other line')} passed over")
    doubts.warn_of_most_left_out(found.skipped, len(found.rows), report)
    doubts.warn_of_years(found.years, report)
    doubts.warn_of_gaps(found.rows, report)
    doubts.warn_of_passed_over(found.doubtful, report)
    withhold_scores(sheet, settings)
    return sheet


def _page(tree: LexborHTMLParser, is_markdown: bool, settings: FileSettings) -> Page:
    chosen = chosen_elements(tree, settings.selectors) if settings.selectors else {}
    for node, look in styled_elements(tree):
        chosen.setdefault(node.mem_id, set()).add(look)
    lines = lines_of(tree, chosen)
    base = tree.css_first("base[href]")
    base_url = urljoin(settings.base_url, (base and base.attributes["href"]) or "")
    for line in lines:
        strip_furniture(line, base_url)
    return Page(lines, Tables(lines, settings), base_url, is_markdown, settings)


def _survey(lines: list[Line], selectors: Selectors | None) -> Survey:
    """Looks for layouts, as far as the editor's selectors leave anything to look for."""
    among = [index for index, line in enumerate(lines) if line.place.item or not selectors]
    side = SIDES.get(selectors.authors) if selectors else None
    sides = (side,) if side else (AFTER, BEFORE)
    return Survey(lines, [] if selectors and selectors.title else among, sides, set())


def _choices(survey: Survey, selectors: Selectors | None) -> Iterator[Choice]:
    if not (selectors and selectors.title):
        yield from choices(survey)
    elif entries := list(selected_entries(survey.lines, selectors)):
        yield Choice(Layout(1, "", WHOLE, AFTER, entries), entries)


def _best(readings: Iterator[Found], page: Page) -> Found | None:
    """Returns the first reading that is plainly of papers."""
    first = None
    for found in readings:
        if found.rows and (page.settings.selectors or _is_list(found, page)):
            return found
        first = first or (found if found.rows else None)
    # Nobody gives us Markdown for anything but its list, so there bare titles will do.
    return first if page.is_markdown else None


def _is_list(found: Found, page: Page) -> bool:
    """Says whether these are papers, and not a menu, topics, or guests with their talks."""
    entries = found.entries[:300]
    teams = sum(entry.is_team for entry in entries)
    if 3 * max(teams, sum(entry.has_paper_link for entry in entries)) > len(entries) > 1:
        return True
    is_titled = 2 * sum(entry.as_title == SURE for entry in entries) > len(entries)
    is_several = len(entries) > 2 - bool(teams) or page.lines[entries[0].cut.line].label == "title"
    is_contributed = found.is_called_papers or sum(bool(e.authors) for e in entries) > _MOST_GUESTS
    return is_contributed and is_several and (is_titled or bool(teams))


def _how(choice: Choice) -> str:
    relation, mark = choice.layout.method
    titles = f"{_LOOKS[mark]} titles" if relation == "in" and mark in _LOOKS else "titles"
    if not (sample := next((entry for entry in choice.entries if entry.authors), None)):
        return f"read as {titles} with no authors"
    words = ("below", "above") if sample.author_lines else ("after", "before")
    return f"read as {titles} with the authors {words[choice.layout.side == BEFORE]} them"
