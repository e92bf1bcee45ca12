"""YAML loaders that stop at the limits on nesting and on what aliases repeat."""

from typing import Any

import yaml

from groundbook import limits


class _Bounded(yaml.composer.Composer):
    """An alias costs the parser nothing, but whatever walks the value meets it every time."""

    def __init__(self, text: str, where: str) -> None:
        super().__init__(text)  # type: ignore[call-arg]
        self._where = where
        self._repeat = limits.ALIASES.tally(where)
        self._depth = 0
        self._extents: dict[yaml.Node, tuple[int, int]] = {}  # characters, and levels

    def compose_node(self, parent: Any, index: Any) -> Any:
        self._depth += 1
        limits.NESTING.check(self._depth - 1, self._where)
        is_alias = self.check_event(yaml.AliasEvent)  # type: ignore[attr-defined]
        node: Any = super().compose_node(parent, index)
        self._depth -= 1
        if is_alias:
            if not isinstance(node, yaml.ScalarNode) and node not in self._extents:
                raise limits.NESTING.refusal(self._where)  # It stands inside its own anchor.
            self._repeat(self._extent(node)[0])
        elif not isinstance(node, yaml.ScalarNode):
            is_mapping = isinstance(node, yaml.MappingNode)
            parts = [part for pair in node.value for part in pair] if is_mapping else node.value
            sizes, levels = zip((1, 0), *map(self._extent, parts), strict=True)
            self._extents[node] = sum(sizes), max(levels) + 1
            limits.NESTING.check(max(levels) + 1, self._where)
        return node

    def _extent(self, node: yaml.Node) -> tuple[int, int]:
        return self._extents.get(node) or (len(node.value) + 1, 0)


class TypedLoader(_Bounded, yaml.SafeLoader):
    """With YAML's own numbers, booleans and dates."""


class StringLoader(_Bounded, yaml.BaseLoader):
    """Every scalar is a string."""


def load(text: str, where: str, loader: type[TypedLoader | StringLoader] = TypedLoader) -> Any:
    return loader(text, where).get_single_data()
