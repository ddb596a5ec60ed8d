"""corrections.yml: the editor's changes to papers, which outlive any listing."""

from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

from msgspec import Struct, structs

from confdigest.editorial.papers import own_id
from confdigest.editorial.references import keys_of_record, keys_of_reference
from confdigest.files.scalars import NO, YES
from confdigest.files.settings import convert, read_settings
from confdigest.files.yaml_nodes import Node
from confdigest.listings.columns import FIELDS, field_of
from confdigest.listings.merge import Submission
from confdigest.listings.record import ACCEPTED, WITHDRAWN, Record, Sheet
from confdigest.listings.rows import RowReader
from confdigest.listings.settings import FileSettings
from confdigest.problems import Report, suggest

HIDDEN = "hidden"
# Where a column is kept under another name in a record.
_RECORD_FIELD = {
    "session": "slots", "room": "slots", "start": "slots",
    "author_ids": "authors", "openreview": "url",
}  # fmt: skip


class Instruction(Struct, frozen=True):
    """The part of a correction that is not a field's new value."""

    paper: str
    line: int = 0
    hide: bool = False
    withdrawn: str = ""  # the notice
    former_ids: tuple[str, ...] = ()


class Corrected(NamedTuple):
    record: Record
    refusal: Record | None
    marks: dict[str, Any]  # for the paper that the record becomes


def correct(path: Path, submissions: list[Submission], report: Report) -> list[Corrected]:
    results = [Corrected(record, refusal, {}) for record, refusal in submissions]
    nodes = read_settings(path, tuple[Node, ...], (), report)
    index = _index(submissions) if nodes else {}
    for node in nodes:
        instruction, row = _read(node, report)
        if instruction is None:
            continue
        keys = keys_of_reference(instruction.paper)
        if instruction.withdrawn:  # its id may have changed since
            keys += keys_of_reference(str(row.get("title", "")))
        found = next((index[key] for key in keys if key in index), [])
        found = [i for i in found if submissions[i].record.outcome == ACCEPTED] or found
        if len(found) > 1:
            cause = f'"{instruction.paper}" fits {len(found)} papers'
            report.error(node.line, cause, "Name the paper by its id, or else by its title.")
        elif found and index.get(str(row.get("id")), found) != found:
            report.error(node.line, f"another paper has the id {row['id']}", "Choose another.")
        elif found:
            results[found[0]] = _apply(results[found[0]], instruction, row, report)
        elif instruction.withdrawn and "title" in row:  # gone from the listing altogether
            gone = Record(file=report.file, line=node.line, id=instruction.paper)
            results.append(_apply(Corrected(gone, None, {}), instruction, row, report))
        else:
            fix = "Add its title." if instruction.withdrawn else "Check the id or title."
            # A paper that should be hidden may be there under another name.
            tell = report.error if instruction.hide else report.warn
            tell(node.line, f'the correction of "{instruction.paper}" matches no paper', fix)
    return results


def _index(submissions: list[Submission]) -> dict[str, list[int]]:
    index = defaultdict(list)
    for position, (record, _) in enumerate(submissions):
        for key in keys_of_record(record):
            index[key].append(position)
    return dict(index)


def _read(node: Node, report: Report) -> tuple[Instruction | None, dict[str, Any]]:
    pairs = node.value if isinstance(node.value, dict) else {}
    own, row = {}, {}
    for key, item in pairs.items():
        name = key.lower().replace(" ", "_")
        field = field_of(key, {})[0]
        if field == "withdrawn":
            own[field] = item._replace(value="") if str(item.value).lower() in NO else item
        elif name in Instruction.__struct_fields__:
            own[name] = item
        elif field:
            row["decision" if field == "type" else field] = item.plain()
        else:
            fix = suggest(key, (*FIELDS, "paper", "hide", "former_ids"))
            report.error(item.line, f'"{key}" is not a field', fix)
    if "paper" not in own:
        report.error(node.line, "the correction names no paper", 'Start it with "- paper: ID".')
        return None, row
    return convert(Node(node.line, own), Instruction | None, None, report), row  # type: ignore[arg-type]


def _apply(
    old: Corrected, instruction: Instruction, row: dict[str, Any], report: Report
) -> Corrected:
    before, marks = old.record, dict(old.marks)
    cells = _as_row(before, row) | row
    reader = RowReader(Sheet("corrections", [(instruction.line, cells)]), FileSettings(), report)
    typed = reader.record(instruction.line, cells)
    changes = {name: getattr(typed, name) for name in (_RECORD_FIELD.get(f, f) for f in row)}
    if typed.affiliations:
        changes["affiliations"] = typed.affiliations
    if row.get("decision"):
        changes["outcome"] = typed.outcome
        changes.setdefault("track", typed.track or before.track)
    if "area" in row:
        marks["area_source"] = "editor" if typed.area else ""
    if "title" in row:
        marks["former_titles"] = (*before.former_titles, before.title)
    # A new title must not move the page.
    old_id = own_id(before)
    changes["id"] = changes.get("id") or old_id
    former = (*marks.get("former_ids", ()), *instruction.former_ids, old_id)
    marks["former_ids"] = tuple(dict.fromkeys(i for i in former if i != changes["id"]))
    if instruction.withdrawn:
        changes["outcome"] = WITHDRAWN
        notice = "" if instruction.withdrawn.lower() in YES else instruction.withdrawn
        marks |= {"standing": "withdrawn", "remark": notice}
    if instruction.hide:
        changes["outcome"] = HIDDEN
    record = structs.replace(before, **changes)
    if not record.title and record.outcome != HIDDEN:
        report.error(
            instruction.line, "the paper is left with no title", 'Add a line "title: ...".'
        )
    return Corrected(record, None if "outcome" in changes else old.refusal, marks)


def _as_row(record: Record, row: dict[str, Any]) -> dict[str, Any]:
    """The cells that are read together with corrected ones: a new room keeps its session."""
    cells: dict[str, Any] = {}
    if row.keys() & {"session", "room", "start"}:
        cells |= {n: [getattr(s, n) for s in record.slots] for n in ("session", "room", "start")}
    if "author_ids" in row:
        cells["authors"] = [author.name for author in record.authors]
    return cells
