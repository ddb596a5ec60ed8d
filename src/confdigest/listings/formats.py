"""Recognises a file by its content, since extensions are often wrong."""

import re
from pathlib import PurePath
from typing import Any

from confdigest.files.json_values import json_records
from confdigest.files.text import decode
from confdigest.files.yaml_nodes import parse_yaml
from confdigest.listings.record import Row, Sheet
from confdigest.listings.settings import FileSettings
from confdigest.listings.table import delimited_rows
from confdigest.problems import BadInput, Report

_ORGANISERS_HEADING = re.compile(r"e-?mail|reviewer|meta.?review|confidential", re.IGNORECASE)


def read_sheet(data: bytes, settings: FileSettings, report: Report) -> Sheet:
    text = decode(data)
    if PurePath(report.file).suffix.lower() in (".yml", ".yaml"):
        tree = parse_yaml(text)
        while isinstance(tree.value, dict) and "papers" in tree.value:
            tree = tree.value["papers"]
        items = tree.value if isinstance(tree.value, list) else [tree]
        return _own("YAML", _rows([(item.line, item.plain()) for item in items if item.value]))
    if text.lstrip()[:1] in ("[", "{"):
        return _own("JSON", _rows(json_records(text)))
    return _own("table", delimited_rows(text, settings, report))


def _own(name: str, rows: list[Row]) -> Sheet:
    is_organisers = rows and any(map(_ORGANISERS_HEADING.search, rows[0][1]))
    return Sheet(name, rows, {"scores": "ignore"} if is_organisers else {})


def _rows(records: list[tuple[int, Any]]) -> list[Row]:
    for line, record in records:
        if not isinstance(record, dict):
            raise BadInput("this is not a paper", "Give each paper fields, such as a title.", line)
    return records
