"""The objects of a board as it is written, and changing them one at a time.

A board is plain data here: mappings, lists and text, under the keys of the game's own files.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Any

from judge.faults import Written
from judge.games.labels import split_label
from judge.games.short_names import short_names
from judge.games.stage import Entry
from judge.library.document import Keyed, Listed, Node
from judge.library.shapes import Form, Key, form_of, keys
from judge.names import fold

Keys = tuple[str, ...]
Facts = dict[str, Any]

WEARER = "wearer"


@dataclass(frozen=True)
class Area:
    """A key of the board that holds objects of the class `entry`."""

    keys: Keys
    entry: type[Entry]
    is_list: bool


@dataclass(frozen=True)
class Piece:
    """One entry of the starting board. `where` is its key, such as "B left".

    `id` names it to `change` and `remove`, until its list next changes.
    """

    id: str
    where: str
    card: str | None
    label: str | None
    facts: dict[str, Any]


def form(key: Key) -> Form:
    found = form_of(key.type)
    return form_of(found.members[0]) if found.members else found


def areas(record: type, above: Keys = ()) -> Iterator[Area]:
    for key in keys(record).values():
        own, path = form(key), (*above, key.name)
        held = form_of(own.arguments[0]) if own.origin is tuple else own
        if held.is_record and issubclass(held.bare, Entry):
            yield Area(path, held.bare, own.origin is tuple)
        elif own.is_record:
            yield from areas(own.bare, path)


class Draft:
    """A board that is being changed."""

    def __init__(self, board: Keyed, record: type) -> None:
        self.data: Facts = plain(board)
        self.record = record
        self.areas = {area.keys: area for area in areas(record)}

    def get(self, path: Keys) -> Any:
        value: Any = self.data
        for name in path:
            value = value.get(_spelling(value, name)) if isinstance(value, dict) else None
        return value

    def set(self, path: Keys, value: Any) -> None:
        """No value restores the default."""
        self.data = _with(self.data, path, value)

    def entries(self, area: Area) -> list[Facts]:
        return [_facts(one) for one in as_list(self.get(area.keys) or [])]

    def put(self, area: Area, entries: list[Facts]) -> None:
        """A key for one object takes several only to be refused as a file's would be."""
        written = [_shortest(one) for one in entries]
        is_one = not area.is_list and len(written) == 1
        self.set(area.keys, written[0] if is_one else written or None)

    def add(self, area: Area, entries: list[Facts]) -> None:
        self.put(area, [*(self.entries(area) if area.is_list else ()), *entries])

    def merge(self, board: Mapping[str, Any], above: Keys = ()) -> None:
        for name, value in board.items():
            if area := self.areas.get(path := (*above, name)):
                self.add(area, [*map(_facts, as_list(value))])
            elif isinstance(value, Mapping):
                self.merge(value, path)
            else:
                self.set(path, value)

    def pieces(self) -> Iterator[Piece]:
        for area in self.areas.values():
            where = " ".join(area.keys)
            for number, facts in enumerate(self.entries(area), 1):
                card, label = facts.pop("card", None), facts.pop("as", None)
                yield Piece(f"{where} {number}", where, card, label, facts)

    def finished(self) -> Keyed:
        self._tell_wearers_apart()
        node = _node(self.data)
        assert isinstance(node, Keyed)
        return node

    def _tell_wearers_apart(self) -> None:
        """Equipment is on the nearest such unit before it, which needs a label if it has copies."""
        pieces = list(self.pieces())
        copies = Counter(fold(piece.card or "") for piece in pieces)
        taken = {fold(piece.label or "") for piece in pieces}
        labels = (f"{WEARER} {n}" if n > 1 else WEARER for n in count(1))
        free = (label for label in labels if fold(label) not in taken)
        for area in self.areas.values():
            entries = self.entries(area)
            for place, entry in enumerate(entries):
                said = entry.get("attached_to")
                if not isinstance(said, str) or (said and fold(said) in taken):
                    continue
                nearest = (*reversed(entries[:place]), *entries[place + 1 :])
                if wearer := next((one for one in nearest if _answers_to(one, said)), None):
                    card = wearer.get("card", "")
                    if not card or copies[fold(card)] > 1:
                        wearer["as"] = wearer.get("as") or next(free)
                    entry["attached_to"] = wearer.get("as") or card
                    self.put(area, entries)


def as_list(value: object) -> list[Any]:
    """A file may give one object where it could give several."""
    return value if isinstance(value, list) else [value]


def _answers_to(entry: Facts, name: str) -> bool:
    """No name is that of a unit with no card."""
    card = str(entry.get("card", ""))
    is_named = fold(name) == fold(card) or name in short_names([(card, card)])
    return is_named and "attached_to" not in entry


def _facts(entry: Any) -> Facts:
    if isinstance(entry, Mapping):
        return {name.lower().replace(" ", "_"): value for name, value in entry.items()}
    card, label = split_label(str(entry))
    return {"card": str(card), **({"as": str(label)} if label else {})}


def _shortest(facts: Facts) -> Facts | str:
    if "card" in facts and facts.keys() <= {"card", "as"}:
        return f"{facts['card']} as {facts['as']}" if "as" in facts else str(facts["card"])
    return facts


def _spelling(facts: Facts, name: str) -> str:
    return next((key for key in facts if fold(key) == fold(name)), name)


def _with(facts: Facts, path: Keys, value: Any) -> Facts:
    name = _spelling(facts, path[0])
    if path[1:]:
        old = facts.get(name) or {}
        value = _with(old if isinstance(old, dict) else {"card": old}, path[1:], value) or None
    return {key: one for key, one in {**facts, name: value}.items() if one is not None}


def plain(node: Node) -> Any:
    if isinstance(node, Keyed):
        return {str(name): plain(value) for name, value in node.items()}
    return [*map(plain, node)] if isinstance(node, Listed) else str(node)


def _node(value: Any) -> Node:
    if isinstance(value, Mapping):
        return Keyed({Written(name): _node(one) for name, one in value.items()})
    if isinstance(value, list):
        return Listed(map(_node, value))
    return Written(str(value).lower() if isinstance(value, bool) else str(value))
