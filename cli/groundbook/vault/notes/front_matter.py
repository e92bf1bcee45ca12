"""YAML front matter: reading it, and setting one field while every other line stays."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

import yaml

from groundbook.errors import BadInput
from groundbook.limits import PastLimit
from groundbook.readers import bounded_yaml, front_matter

_LOCK = re.compile(r"""^["']?locked["']?\s*:\s*["']?(true|yes|on)\b""", re.MULTILINE | re.I)


class Stamp(str):
    """A date or time, which is written with no quotes around it."""


class OneLine(dict[str, object]):
    """A mapping that is written on one line. Many a vault's tools read no nested block."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: object) -> bool:
        return True

    def stamp(self, text: Stamp) -> yaml.Node:
        tag = self.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
        return self.represent_scalar(tag, str(text))

    def one_line(self, fields: OneLine) -> yaml.Node:
        return self.represent_mapping("tag:yaml.org,2002:map", fields, flow_style=True)


_Dumper.add_representer(Stamp, _Dumper.stamp)
_Dumper.add_representer(OneLine, _Dumper.one_line)


@dataclass(frozen=True)
class FrontMatter:
    text: str = ""  # with both rules
    fields: dict[str, object] = field(default_factory=dict)  # every scalar is a string
    error: str | None = None

    def strings(self, name: str) -> list[str]:
        value = self.fields.get(name)
        items = value if isinstance(value, list) else [value]
        return [item.strip() for item in items if isinstance(item, str) and item.strip()]

    @property
    def is_locked(self) -> bool:
        # A slip in another field must not lift the lock.
        said = [value.lower() for value in self.strings("locked")]
        return bool(_LOCK.search(self.text) or {"true", "yes", "on"}.intersection(said))


def read(text: str) -> FrontMatter:
    block = front_matter.find(text)
    if block is None or block.start or block.rule != "---":  # as Obsidian has it
        return FrontMatter()
    if block.end is None:
        return FrontMatter(error="it has no closing ---")
    whole = text[: block.end]
    try:
        fields = bounded_yaml.load(block.inner, "it", bounded_yaml.StringLoader) or {}
    except PastLimit as error:
        return FrontMatter(whole, error=str(error).partition(". ")[0])
    except (yaml.YAMLError, OverflowError, ValueError) as error:  # Those are of a bad \U escape.
        problem = getattr(error, "problem", None) or "it cannot be read"
        return FrontMatter(whole, error=f"it is not valid YAML ({problem})")
    if not isinstance(fields, dict):
        return FrontMatter(whole, error="it is no list of fields")
    return FrontMatter(whole, fields)


def written(fields: Mapping[str, object]) -> str:
    return f"---\n{_dump(fields)}---\n"


def field_texts(front: FrontMatter) -> dict[str, str]:
    """Each field's own lines."""
    inner = _inner(front)
    return {name: inner[start:end] for name, (start, end) in _spans(inner).items()}


def with_field(text: str, name: str, value: object, where: str) -> str:
    return with_field_text(text, name, _dump({name: value}), where)


def with_field_text(text: str, name: str, lines: str, where: str) -> str:
    front = read(text)
    if front.error:
        raise BadInput(f"{where}: its front matter cannot be edited, since {front.error}.")
    if not front.text:
        return f"---\n{lines}---\n{text}"
    inner, opening = _inner(front), front.text.index("\n") + 1
    start, end = _spans(inner).get(name, (len(inner), len(inner)))
    edited = text[: opening + start] + lines + text[opening + end :]
    if read(edited).fields.keys() != {*front.fields, name}:
        raise BadInput(f"{where}: put each field of its front matter on a line of its own.")
    return edited


def _inner(front: FrontMatter) -> str:
    block = front_matter.find(front.text)
    return block.inner if block and not front.error else ""


def _spans(inner: str) -> dict[str, tuple[int, int]]:
    mapping = yaml.compose(inner, yaml.BaseLoader)
    spans = {}
    for name, value in mapping.value if mapping else ():
        # A block ends where the next field starts, so comments between them would go with it.
        while isinstance(value, yaml.CollectionNode) and not value.flow_style:
            last = value.value[-1]
            value = last[1] if isinstance(last, tuple) else last
        end = max(value.end_mark.index, name.end_mark.index)
        spans[name.value] = (name.start_mark.index, inner.index("\n", end - 1) + 1)
    return spans


def _dump(fields: Mapping[str, object]) -> str:
    return yaml.dump(dict(fields), None, _Dumper, allow_unicode=True, sort_keys=False, width=10**6)
