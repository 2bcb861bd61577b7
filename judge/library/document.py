"""YAML as text with line numbers.

Every scalar stays text, so `355.10` is not `355.1` and `no` is not false. The tree is built
from parser events, which lets the limits stop a hostile file before it costs anything.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

import yaml

from judge.faults import Faults, InputError, Written, fault, quoted
from judge.names import fold

MAX_DEPTH = 40
MAX_VALUES = 100_000
TOO_DEEP = (f"The file is past the nesting limit of {MAX_DEPTH} levels.", "Check its brackets.")
KEYS_FIRST = 'Start with keys such as "game: riftbound".'
MERGE = "<<"

LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
NOTHING = ("", "~", "null", "Null", "NULL")
# A file copied from a chat message, whose code fence came along.
FENCED = re.compile(r"(?P<before>\n*)```\w* *(?P<inside>\n.*\n)```\s*", re.DOTALL)
# A whole value in curly quotes, which a phone or a word processor made from straight ones.
CURLY = re.compile(
    r"""(?P<before>^\s*(?:-\s+)*|^\s*(?:-\s+)*[^\s:]+:\s+|[\[{](?:\s*|.*?[,:]\s*))
        (?:[“„”](?P<double>[^“”"\n]*)[”“]|[‘’](?P<single>[^‘"\n]*?)’)
        (?=\s*(?:$|\#|:\s|[,\]}].*(?<=[\]}])))""",
    re.VERBOSE,
)


class Listed(list["Node"]):
    line = 1


class Keyed(dict[Written, "Node"]):
    line = 1

    def value(self, key: str) -> Node | None:
        """The value under a key written in any case."""
        return next((node for name, node in self.items() if fold(name) == key), None)


Node = Written | Listed | Keyed


def texts_in(node: Node) -> Iterator[Written]:
    """Every value in and below a node. A key with no value is taken for one."""
    if isinstance(node, Written):
        yield node
    else:
        inner = node if isinstance(node, Listed) else [value or key for key, value in node.items()]
        for one in inner:
            yield from texts_in(one)


@dataclass
class Document:
    """A file's tree, and each pair of values that only a comma inside brackets parts."""

    root: Node
    commas: list[tuple[Written, Written]] = field(default_factory=list)


def parse(text: str, faults: Faults) -> Document:
    if fenced := FENCED.fullmatch(text):
        text = fenced["before"] + fenced["inside"]
    if re.search("[“„‘’”]", text):
        text = "\n".join(map(_straighten, text.split("\n")))
    loader = LOADER(text)
    try:
        return _Composer(loader, faults).document()
    except yaml.YAMLError as error:
        raise _broken(error, text) from None
    finally:
        loader.dispose()


def _straighten(line: str) -> str:
    def straight(match: re.Match[str]) -> str:
        value = match["double"] if match["single"] is None else match["single"]
        return match["before"] + '"' + value.replace("\\", "\\\\") + '"'

    while len(line) < 1000 and (straighter := CURLY.sub(straight, line, count=1)) != line:
        line = straighter
    return line


def _broken(error: yaml.YAMLError, text: str) -> InputError:
    problem = getattr(error, "problem", None) or "it cannot be parsed"
    context = getattr(error, "context", None) or ""
    # An unclosed bracket or quote is noticed long after the line that opened it.
    unclosed = "flow" in context or "quoted" in context
    mark = getattr(error, "context_mark" if unclosed else "problem_mark", None)
    lines = text.rstrip("\n").split("\n")
    line = min(mark.line + 1, len(lines)) if mark else 1
    if "nesting" in problem:
        return fault(*TOO_DEEP, at=line)
    if "\t" in lines[line - 1]:
        hint = "Indent with spaces, not tabs."
    elif unclosed:
        hint = "Close the bracket or quote that opens on this line."
    elif "mapping values" in problem:
        hint = 'Check the indentation, and put text that contains ": " in double quotes.'
    elif re.search(r"[:-] +[\[{@%`]", lines[line - 1]):
        hint = "Check the indentation, and put text that starts with a sign in double quotes."
    else:
        hint = "Check the indentation, and that quotes enclose the whole value."
    return fault(f"Broken YAML: {problem}.", hint, at=line)


def _scalar(event: Any) -> Written:
    is_nothing = not event.style and event.value in NOTHING
    return Written.on(event.start_mark.line + 1, "" if is_nothing else event.value.strip())


class _Composer:
    def __init__(self, loader: Any, faults: Faults) -> None:
        self.next_event = loader.get_event
        self.faults = faults
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.commas: list[tuple[Written, Written]] = []
        self.values = 0
        self.deepest = 0

    def document(self) -> Document:
        roots = []
        while not isinstance(event := self.next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent) and (root := self.node(event, 0)) != "":
                roots.append(root)
        if not roots:
            raise fault("The file is empty.", KEYS_FIRST, at=1)
        if len(roots) > 1:
            raise fault("A second document starts here.", "Give each its own file.", at=roots[1])
        return Document(roots[0], self.commas)

    def node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return self.alias(event.anchor or "", line, depth)
        before, outer = self.values, self.deepest
        self.deepest = 0
        self.count(1, depth, line)
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event)
        else:
            node = self.collection(event, depth)
            node.line = line
        if event.anchor:
            self.anchors[event.anchor] = (node, self.values - before, self.deepest - depth)
        self.deepest = max(self.deepest, outer)
        return node

    def alias(self, anchor: str, line: int, depth: int) -> Node:
        if anchor not in self.anchors:
            cause = f"The alias *{anchor} has no finished anchor before it."
            hint = "Put text that starts with * in quotes."
            raise fault(cause, hint, at=line)
        node, size, height = self.anchors[anchor]
        self.count(size, depth + height, line)
        return node

    def count(self, values: int, depth: int, line: int) -> None:
        self.values += values
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise fault(*TOO_DEEP, at=line)
        if self.values > MAX_VALUES:
            cause = f"The file is over the size limit of {MAX_VALUES:,} values, aliases included."
            raise fault(cause, "Split it.", at=line)

    def collection(self, start: Any, depth: int) -> Listed | Keyed:
        nodes = Listed()
        scalars = 0
        while not isinstance(event := self.next_event(), yaml.CollectionEndEvent):
            if type(event) is yaml.ScalarEvent and not event.anchor and scalars < MAX_VALUES:
                # Most of a file is plain values, so they are counted together.
                nodes.append(_scalar(event))
                scalars += 1
            else:
                nodes.append(self.node(event, depth + 1))
        if scalars:
            self.count(scalars, depth + 1, start.start_mark.line + 1)
        if start.flow_style:
            self.commas += [
                (one, other)
                for one, other in pairwise(node for node in nodes if node)
                if isinstance(one, Written) and isinstance(other, Written)
            ]
        return nodes if isinstance(start, yaml.SequenceStartEvent) else self.keyed(nodes)

    def keyed(self, nodes: Listed) -> Keyed:
        keyed = Keyed()
        seen: dict[str, Written] = {}
        merged: list[Keyed] = []
        for key, value in zip(nodes[::2], nodes[1::2], strict=True):
            several = value if isinstance(value, Listed) else [value]
            if not isinstance(key, Written):
                self.faults.add("A key must be plain text.", "Remove the brackets.", at=key)
            elif key == MERGE and all(isinstance(one, Keyed) for one in several):
                merged += [one for one in several if isinstance(one, Keyed)]
            elif fold(key) in seen:
                cause = f"Duplicate key {quoted(key)}, first given on line {seen[fold(key)].line}."
                self.faults.add(cause, "Merge the two, or remove one.", at=key)
                self.faults.unread += texts_in(value)
            else:
                seen[fold(key)] = key
                keyed[key] = value
        for key, value in (item for other in merged for item in other.items()):
            if fold(key) not in seen:
                seen[fold(key)] = key
                keyed[key] = value
        return keyed
