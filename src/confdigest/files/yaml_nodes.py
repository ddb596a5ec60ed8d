"""YAML as a tree of text with line numbers.

PyYAML's own values are not used: it reads `NO` as false and `37:25` as 2245, and lets a repeated
key win silently.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import yaml

from confdigest import limits
from confdigest.problems import BadInput

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_QUOTE_IT = 'Check the indentation, and put text that holds ": " or " #" in quotes.'


class Node(NamedTuple):
    line: int
    value: "str | list[Node] | dict[str, Node]"
    size: int = 1  # values in this subtree, with aliases expanded
    depth: int = 0

    def plain(self) -> Any:
        if isinstance(self.value, list):
            return [item.plain() for item in self.value]
        if isinstance(self.value, dict):
            return {key: item.plain() for key, item in self.value.items()}
        return self.value


def parse_yaml(text: str, first_line: int = 1) -> Node:
    text = text.replace("\xa0", " ")  # pasted from a web page, and meant as a space
    try:
        composer = _Composer(yaml.parse(text, Loader=_Loader), first_line)
        documents = [node for node in composer.documents() if node.value]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + first_line if mark else 0
        has_tab = mark and "\t" in "".join(text.split("\n")[mark.line : mark.line + 1])
        fix = "Indent with spaces, not tabs." if has_tab else _QUOTE_IT
        raise BadInput(f"this is not valid YAML ({error.problem})", fix, line) from error
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + first_line
        raise BadInput("the text holds a control character", "Delete it.", line) from error
    if len(documents) > 1:
        raise BadInput("a second YAML document starts", "Remove the ---.", documents[1].line)
    return documents[0] if documents else Node(first_line, "")


class _Composer:
    """Works from events, so that depth and aliases are refused before they cost anything."""

    def __init__(self, events: Iterator[Any], first_line: int) -> None:
        self.events = events
        self.first_line = first_line
        self.anchors: dict[str, Node] = {}
        self.aliased = 0

    def documents(self) -> Iterator[Node]:
        for event in self.events:
            if isinstance(event, yaml.NodeEvent):
                yield self.node(event, 0)

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + self.first_line
        if isinstance(event, yaml.AliasEvent):
            node = self.alias(event.anchor or "", line)
        elif isinstance(event, yaml.ScalarEvent):
            is_null = not event.style and event.value in ("~", "null")
            node = Node(line, "" if is_null else event.value)
        else:
            _check_depth(depth, line)
            items = []
            while not isinstance(inner := next(self.events), yaml.CollectionEndEvent):
                items.append(self.node(inner, depth + 1))
            value = items if isinstance(event, yaml.SequenceStartEvent) else _mapping(items)
            below = max((item.depth for item in items), default=0)
            node = Node(line, value, 1 + sum(item.size for item in items), below + 1)
        _check_depth(depth + node.depth, line)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def alias(self, name: str, line: int) -> Node:
        if name not in self.anchors:
            raise BadInput(
                f"*{name} names no anchor", "Put text that starts with * in quotes.", line
            )
        self.aliased += self.anchors[name].size
        if self.aliased > limits.YAML_ALIAS_VALUES:
            cause = f"aliases repeat more than the limit of {limits.YAML_ALIAS_VALUES:,} values"
            raise BadInput(cause, "Write the values out.", line)
        return self.anchors[name]


def _check_depth(depth: int, line: int) -> None:
    if depth > limits.NESTING_DEPTH:
        cause = f"the YAML is nested past the limit of {limits.NESTING_DEPTH} levels"
        raise BadInput(cause, "Flatten it.", line)


def _mapping(items: list[Node]) -> dict[str, Node]:
    own: dict[str, Node] = {}
    inherited: dict[str, Node] = {}
    for key, item in zip(items[::2], items[1::2], strict=True):
        if not isinstance(key.value, str):
            raise BadInput("a key is not plain text", _QUOTE_IT, key.line)
        if key.value in own:
            cause = f'"{key.value}" is given twice, on lines {own[key.value].line} and {key.line}'
            raise BadInput(cause, "Keep one.", key.line)
        if key.value == "<<" and isinstance(item.value, dict):
            inherited |= item.value
        else:
            own[key.value] = item._replace(line=key.line)
    return inherited | own
