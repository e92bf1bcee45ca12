"""YAML, with every scalar kept as it was typed."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

import yaml

from groundbook.errors import BadInput
from groundbook.readers.bounded_yaml import TypedLoader
from groundbook.readers.rows.row import Row, object_row, wraps_rows

_TAG = "tag:yaml.org,2002:"


class _TextLoader(TypedLoader):
    """YAML's own typing would make `no` false, `007` seven and `12:30` the number 750."""


for _kind in ("bool", "int", "float", "timestamp", "value"):
    _TextLoader.add_constructor(_TAG + _kind, lambda _, node: node.value)


def yaml_rows(text: str, path: Path, fields: Collection[str]) -> Iterator[Row]:
    try:
        loader = _TextLoader(text, str(path))
        while loader.check_node():
            for node in _row_nodes(loader.get_node(), fields):
                row = _row(loader, node, f"{path}, line {node.start_mark.line + 1}")
                if row.values:
                    yield row
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        cure = (
            "It has no-break spaces, as text copied from a page does. Retype them as plain ones."
            if re.search(r"(?m)^ *\xa0|[:-]\xa0", text)
            else "Indent with spaces, and put quotes around text that holds a colon or starts with"
            " a symbol."
        )
        raise BadInput(f"{path}{line}: not valid YAML ({error.problem}). {cure}") from None
    except yaml.reader.ReaderError as error:
        number = text.count("\n", 0, error.position) + 1
        raise BadInput(
            f"{path}, line {number}: YAML allows no control character. Remove it."
        ) from None
    except (OverflowError, ValueError):
        raise BadInput(
            f"{path}: a \\U escape names no character. Put that text in single quotes."
        ) from None


def _row_nodes(document: yaml.Node | None, fields: Collection[str]) -> list[yaml.Node]:
    if isinstance(document, yaml.MappingNode) and wraps_rows(_keys(document), fields):
        inner = document.value[0][1]
        if isinstance(inner, yaml.SequenceNode) and all(
            isinstance(item, yaml.MappingNode) for item in inner.value
        ):
            document = inner
    nodes = document.value if isinstance(document, yaml.SequenceNode) else [document]
    return [node for node in nodes if node is not None and node.tag != _TAG + "null"]


def _row(loader: _TextLoader, node: yaml.Node, where: str) -> Row:
    if not isinstance(node, yaml.MappingNode):
        raise BadInput(f"{where}: a row must be a set of fields. Write `field: value` lines.")
    # The loader would keep the last of two values in silence.
    object_row(where, ((key, True) for key in _keys(node)))
    pairs = loader.construct_mapping(node, deep=True).items()
    return object_row(where, ((str(key), value) for key, value in pairs))


def _keys(node: yaml.MappingNode) -> list[str]:
    return [key.value if isinstance(key, yaml.ScalarNode) else "?" for key, _ in node.value]
