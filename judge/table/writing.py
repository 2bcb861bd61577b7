"""YAML laid out as the shipped rulings are."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum

import yaml

from judge.library.document import NOTHING

WIDTH = 100
TEXT = "tag:yaml.org,2002:str"


class _Dumper(yaml.BaseDumper):
    """Every scalar is read back as text, so a number or a truth value needs no quotes."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def choose_scalar_style(self) -> str:
        """Names are full of apostrophes, which single quotes would double."""
        style: str = super().choose_scalar_style()
        return style and '"'


def as_yaml(data: Mapping[str, object]) -> str:
    node = _node(data, depth=0)
    return str(yaml.serialize(node, Dumper=_Dumper, allow_unicode=True, width=10 * WIDTH))


def _node(value: object, depth: int, key: str = "") -> yaml.Node:
    """The top two levels and each step's subjects get a line apiece, and the rest brackets."""
    if isinstance(value, Mapping):
        pairs = [(_node(name, 0), _node(one, depth + 1, str(name))) for name, one in value.items()]
        is_block = depth <= 2 or key == "expect"
        return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=not is_block)
    if isinstance(value, Sequence) and not isinstance(value, str):
        items = [_node(one, depth + 1) for one in value]
        is_long = sum(len(text) + 2 for text in _texts(items)) + 4 * depth + len(key) > WIDTH
        is_block = key == "sequence" or is_long
        return yaml.SequenceNode("tag:yaml.org,2002:seq", items, flow_style=not is_block)
    text = _text(value)
    return yaml.ScalarNode(TEXT, text, style='"' if text in NOTHING else None)


def _text(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return str(value.value if isinstance(value, Enum) else value)


def _texts(part: object) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, yaml.Node):
        yield from _texts(part.value)
    elif isinstance(part, list | tuple):
        for inner in part:
            yield from _texts(inner)
