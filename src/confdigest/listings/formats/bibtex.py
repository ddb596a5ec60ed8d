"""BibTeX, as PMLR, DBLP and the ACL Anthology write it."""

import logging
import re
from typing import Any

from bibtexparser.entrypoint import parse_string
from bibtexparser.model import DuplicateBlockKeyBlock, Entry

from confdigest.listings.record import Sheet
from confdigest.problems import Report
from confdigest.text.links import openreview_id
from confdigest.text.maths import FORMULA
from confdigest.text.names import split_outside_brackets
from confdigest.text.tex import decode_accents

_AND = re.compile(r"\s+and\s+", re.IGNORECASE)
_FRONT_MATTER = re.compile(r"(?i)(?:^|: |- )(?:preface|foreword|front ?matter)(?:$| to | of |:)")
_BRACES = re.compile(r"\\[a-zA-Z]+ ?\{|\{\\[a-zA-Z]+ |\\.|[{}]")
_VOLUME_KIND = re.compile(
    r"Findings|System Demonstrations|Industry|Student Research Workshop|Short Papers|Long Papers"
)

logging.getLogger("bibtexparser").addHandler(logging.NullHandler())  # we report its failures


def read(text: str, report: Report) -> Sheet:
    library = parse_string(text)
    repeats = []
    for block in library.failed_blocks:
        if isinstance(block, DuplicateBlockKeyBlock) and isinstance(
            block.ignore_error_block, Entry
        ):
            repeats.append(block.ignore_error_block)
        else:
            fix = "Look for a brace or a quote that is not closed, or a field given twice."
            report.error((block.start_line or 0) + 1, "this entry is not valid BibTeX", fix)
    sheet, volume = Sheet("BibTeX", []), ""
    for entry in sorted([*library.entries, *repeats], key=lambda entry: entry.start_line or 0):
        fields = {
            field.key.lower(): _unquoted(str(field.value), entry in repeats)
            for field in entry.fields
        }
        if entry.entry_type.lower() in ("proceedings", "book"):
            # PMLR's volume entry is the only place that says where its papers are.
            volume = fields.get("volume", "") if "shortname" in fields else ""
            sheet.skipped["volume entries"] += 1
        elif _FRONT_MATTER.search(_without_braces(fields.get("title", ""))):
            sheet.skipped["front matter"] += 1
        else:
            sheet.rows.append(((entry.start_line or 0) + 1, _row(entry.key, fields, volume)))
    return sheet


def _row(key: str, fields: dict[str, str], pmlr_volume: str) -> dict[str, Any]:
    url = fields.get("url") or fields.get("ee", "")
    if pmlr_volume and not url:
        url = f"https://proceedings.mlr.press/v{pmlr_volume}/{key}.html"
    anthology_id = re.search(r"aclanthology\.org/([^/]+)", url)
    names = split_outside_brackets(fields.get("author", ""), _AND)
    kind = _VOLUME_KIND.search(fields.get("booktitle", ""))
    return {
        "id": openreview_id(url) or (anthology_id[1] if anthology_id else key),
        "title": _without_braces(fields.get("title", "")),
        "authors": [{"name": name} for name in names if name != "others"],
        "abstract": _without_braces(fields.get("abstract", "")),
        "url": url.replace("\\_", "_"),
        "type": kind and kind[0],
        **{
            name: fields.get(name)
            for name in ("keywords", "doi", "pdf", "openreview", "software", "code")
        },
    }


def _without_braces(text: str) -> str:
    """Drops the braces that only protect capitals. A command's braces and maths stay."""
    opened: list[bool] = []

    def keep(found: re.Match[str]) -> str:
        token = found[0]
        if token == "}":
            return token if opened and opened.pop() else ""
        if (token.strip().endswith("{") and token != "\\{") or token.startswith("{"):
            opened.append(token != "{")
        return "" if token == "{" else token

    pieces, position = [], 0
    for formula in FORMULA.finditer(text):
        pieces += [_BRACES.sub(keep, decode_accents(text[position : formula.start()])), formula[0]]
        position = formula.end()
    return "".join(pieces) + _BRACES.sub(keep, decode_accents(text[position:]))


def _unquoted(value: str, is_repeat: bool) -> str:
    """The parser leaves the delimiters on an entry whose key it has seen before."""
    return value[1:-1] if is_repeat and value[:1] + value[-1:] in ("{}", '""') else value
