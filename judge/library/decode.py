"""From a YAML tree to dataclasses, strictly, and going on after each fault to find the rest."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from enum import Enum
from functools import cache
from typing import Any, TypeVar, get_origin

from judge.dates import read_date
from judge.faults import Faults, InputError, Written, fault, quoted
from judge.library.document import Keyed, Listed, Node, texts_in
from judge.library.shapes import Key, bounds, form_of, keys
from judge.names import fold, misspelt, nearest, series, suggest
from judge.values import read_number, read_truth

T = TypeVar("T")

UNREAD = object()

COLON_HINT = 'Put text that contains ": " in double quotes.'


class Decoder:
    """`standing_for` swaps a placeholder type, such as a board, for one game's own."""

    def __init__(self, faults: Faults, standing_for: Mapping[Any, Any] | None = None) -> None:
        self.faults = faults
        self.standing_for = standing_for or {}

    def record(self, node: Node, record: type[T], what: str, **given: Any) -> T:
        if isinstance(node, Written) and node and hasattr(record, "from_text"):
            from_text: T = record.from_text(node)  # type: ignore[attr-defined]
            return from_text
        _check_keyed(node, record, what)
        values, lost = self._read(node, record, what)
        values |= given
        missing = [
            key for key in keys(record).values() if key.required and key.attribute not in values
        ]
        for key in (key for key in missing if key not in lost):
            self.faults.add(f'The key "{key.name}" is missing from {what}.', "Add it.", at=node)
        values |= {key.attribute: _stand_in(key, node) for key in missing}
        if "line" in getattr(record, "__dataclass_fields__", ()):
            values["line"] = node.line
        return record(**values)

    def fields(self, node: Node, record: type, what: str) -> dict[str, Any]:
        """The values of those keys of a record that are written."""
        return self._read(node, record, what)[0]

    def _read(self, node: Node, record: type, what: str) -> tuple[dict[str, Any], list[Key]]:
        """The values that could be read, and the keys whose values could not."""
        values, lost = {}, []
        before = len(self.faults.unread)
        for name, value in _keyed(node, what).items():
            key = keys(record).get(fold(name)) or self._meant(name, node, record, what)
            if key is None:
                self.faults.unread += texts_in(value or name)
            elif value != "":
                if (read := self._attempt(value, key.type, f'"{key.name}"')) is UNREAD:
                    lost.append(key)
                else:
                    values[key.attribute] = read
        if len(self.faults.unread) > before:
            self.faults.spoiled.add(node.line)
        return values, lost

    def _meant(self, name: Written, node: Node, record: type, what: str) -> Key | None:
        """Report an unknown key. If it is only misspelt, its value is still worth reading."""
        assert isinstance(node, Keyed)
        known = keys(record)
        names = [key.name for key in known.values()]
        hint = suggest(name, names) or "Check the spelling."
        if not nearest(name, names) and node[name] == "" and len(node) > 1:
            hint += " Inside braces, put text that has a comma in double quotes."
        self.faults.add(f"Unknown key {quoted(name)} in {what}.", hint, at=name)
        meant = misspelt(name, (one for one in names if node.value(fold(one)) is None))
        return known[fold(meant)] if meant else None

    def _attempt(self, node: Node, shape: Any, what: str) -> Any:
        """A node's value, or `UNREAD` once its faults have been noted."""
        try:
            return self.value(node, shape, what)
        except InputError as error:
            self.faults.extend(error.faults)
            self.faults.unread += texts_in(node)
            return UNREAD

    def value(self, node: Node, shape: Any, what: str) -> Any:
        form = form_of(shape)
        shape = form.bare
        if shape is Any or (shape is str and isinstance(node, Written)):
            return node
        if form.members:
            return self.value(node, _alternative(node, form.members, what), what)
        if form.origin is tuple:
            return self.items(node, form.arguments[0], what)
        if form.origin is Mapping:
            return self.entries(node, form.arguments[1], what)
        if form.is_record or shape in self.standing_for:
            return self.record(node, self.standing_for.get(shape, shape), what)
        if not isinstance(node, Written):
            raise _misshapen(node, what, "a single value")
        if shape is bool:
            return read_truth(node)
        if shape is int:
            return read_number(node, bounds(form.notes))
        if shape is date:
            return read_date(node)
        if issubclass(shape, Enum):
            if fold(node) not in _words(shape):
                raise _unknown_word(node, [shape], what)
            return _words(shape)[fold(node)]
        return node

    def items(self, node: Node, shape: Any, what: str) -> tuple[Any, ...]:
        written = (item for item in (node if isinstance(node, Listed) else [node]) if item != "")
        items = (self._attempt(item, shape, f"an entry of {what}") for item in written)
        return tuple(item for item in items if item is not UNREAD)

    def entries(self, node: Node, shape: Any, what: str) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        for name, value in _keyed(node, what).items():
            if (read := self._attempt(value, shape, quoted(name))) is not UNREAD:
                entries[name] = read
        if node and not entries:
            raise InputError()  # or it would be faulted again, for being empty
        return entries


def _check_keyed(node: Node, record: type, what: str) -> None:
    """Explain the two ways in which text is mistaken for a record."""
    names = [key.name for key in keys(record).values()]
    if isinstance(node, Written) and node:
        cause = f"Expected keys with values for {what}, but found {quoted(node)}."
        raise fault(cause, f"Its keys are: {', '.join(names)}.", at=node)
    if isinstance(node, Keyed) and len(node) == 1 and hasattr(record, "from_text"):
        ((name, value),) = node.items()
        if isinstance(value, Written) and " " in value + name and not nearest(name, names):
            hint = f"{COLON_HINT} Otherwise, use one of: {', '.join(names)}."
            raise fault(f"Unknown key {quoted(name)} in {what}.", hint, at=name)


def _stand_in(key: Key, node: Node) -> Any:
    """A value for a key that is at fault, so that the rest of its record is still checked."""
    shape = form_of(key.type).bare
    empty = {str: Written.on(node.line, ""), date: date.min, tuple: (), Mapping: {}}
    if (value := empty.get(get_origin(shape) or shape)) is None:
        raise InputError()
    return value


def _keyed(node: Node, what: str) -> Mapping[Written, Node]:
    if node == "":
        return {}
    if not isinstance(node, Keyed):
        raise _misshapen(node, what, "keys with values")
    return node


def _misshapen(node: Node, what: str, wanted: str) -> InputError:
    found = {Keyed: "keys with values", Listed: "a list"}.get(type(node)) or quoted(str(node))
    hint = "Check the brackets and the indentation."
    if isinstance(node, Keyed):
        hint = COLON_HINT
    return fault(f"Expected {wanted} for {what}, but found {found}.", hint, at=node)


@cache
def _words(words: type[Enum]) -> dict[str, Enum]:
    return {fold(word.value): word for word in words}


def _unknown_word(node: Written, shapes: list[type[Enum]], what: str) -> InputError:
    hint = (
        suggest(node, (word.value for shape in shapes for word in shape)) or "Check the spelling."
    )
    return fault(f"Unknown value {quoted(node)} for {what}.", hint, at=node)


def _alternative(node: Node, alternatives: tuple[Any, ...], what: str) -> Any:
    """The member of a union that this node is written as."""
    if len(alternatives) == 1:
        return alternatives[0]
    bare = {form_of(shape).bare: shape for shape in alternatives}
    if isinstance(node, Listed):
        if lists := [shape for shape in bare if get_origin(shape) is tuple]:
            return lists[0]
    elif isinstance(node, Keyed):
        records = {shape.key: shape for shape in bare if hasattr(shape, "key")}
        by_key = {fold(key): shape for key, shape in records.items()}
        if named := [by_key[fold(key)] for key in node if fold(key) in by_key]:
            return named[0]
        if records and node:
            first = next(iter(node))
            hint = suggest(first, records) or f"Start with {series(list(records)[:5], 'or')}."
            raise fault(f"Unknown key {quoted(first)} in {what}.", hint, at=first)
    else:
        enums = [shape for shape in bare if isinstance(shape, type) and issubclass(shape, Enum)]
        fitting = [shape for shape in enums if fold(node) in _words(shape)]
        fitting += [bare[int]] if int in bare and (fold(node).isdigit() or not enums) else []
        fitting += [shape for shape in bare if shape is str or hasattr(shape, "from_text")]
        if fitting:
            return fitting[0]
        if enums:
            raise _unknown_word(node, enums, what)
    raise _misshapen(node, what, "a single value" if isinstance(node, Keyed) else "one entry")
