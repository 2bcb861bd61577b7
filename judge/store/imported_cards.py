"""Imported cards that are compiled only when a board or a question names them.

A game with tens of thousands of cards cannot have each compiled and stored on import, so nothing
is kept of these readings.
"""

from __future__ import annotations

import json
import re
import zlib
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from judge import compiler
from judge.games.protocol import Card
from judge.library.cards import Pool
from judge.names import fold
from judge.store.own_texts import OwnText
from judge.store.user import database
from judge.store.user.queries import records_in

OF_THE_GAME = "FROM record WHERE kind = 'card' AND name BETWEEN :start AND :start || char(1114111)"
SHORTEST = 3


class ImportedCards:
    """Those in a user's folder, and any that are `coming` in an import under way."""

    def __init__(self, home: Path, game: str, coming: Sequence[OwnText] = ()) -> None:
        self._home, self._game = home, game
        cards = (one for one in coming if one.kind is database.RecordKind.CARD)
        self._coming = {fold(one.body["name"]): one.body for one in cards}
        self.called = cache(self._called)

    @cached_property
    def _keys(self) -> list[str]:
        """The cards' folded names, in order. Each record's own name holds one, so this is quick."""
        [(names,)] = self._rows(f"SELECT group_concat(name, char(10)) {OF_THE_GAME}")
        return sorted([*re.findall("(?m)^[^/]*/([^/\n]*)", names or ""), *self._coming])

    @cached_property
    def checksum(self) -> int:
        rows = self._rows(f"SELECT digest {OF_THE_GAME} ORDER BY number")
        return zlib.crc32(repr(rows).encode())

    def added_to(self, pool: Pool) -> Pool:
        return pool.backed_by(self, self._define) if self._keys else pool

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and self.called(fold(name)) == name

    def __iter__(self) -> Iterator[str]:
        return iter(self._names(""))

    def __len__(self) -> int:
        return len(set(self._keys))

    def _called(self, key: str) -> str | None:
        """The part of a name before its comma is enough, if no other card shares it."""
        place = bisect_left(self._keys, key)
        nearest = "".join(self._keys[place : place + 1])
        if key and nearest == key:
            return str(self._body(key)["name"])
        if len(key) < SHORTEST or not nearest.startswith(key):
            return None
        found = [name for name in self._names(key) if fold(name.partition(",")[0]) == key]
        return found[0] if len(found) == 1 else None

    def _names(self, start: str) -> list[str]:
        rows = self._rows(f"SELECT json_extract(body, '$.name') {OF_THE_GAME}", start)
        coming = (body["name"] for key, body in self._coming.items() if key.startswith(start))
        return list(dict.fromkeys([*(name for (name,) in rows), *coming]))

    def _define(self, name: str) -> Card:
        """A card that is not read whole is known, and unsupported."""
        from judge.compiler.checking import defined

        body = self._body(fold(name))
        facts = body.get("facts", ())
        text = body.get("text", "")
        reading = compiler.read_card(self._game, name, body.get("type", ""), facts, text)
        fields = dict(reading.fields)
        if reading.unread:
            problem = f"These words were not understood: {' '.join(map(str, reading.unread))}"
            fields = {"type": fields.get("type", []), "unsupported": problem}
        card: Any = defined(self._game, name, fields)
        found: Card = replace(card, set=body.get("set") or "Imported")
        return found

    def _body(self, key: str) -> dict[str, Any]:
        """Of several sources for one card, the last is believed."""
        if key in self._coming:
            return dict(self._coming[key])
        rows = self._rows(f"SELECT body {OF_THE_GAME} ORDER BY number", f"{key}/")
        return json.loads(rows[-1][0]) if rows else {"name": key}

    def _rows(self, query: str, start: str = "") -> list[Any]:
        """`start` narrows the query to the cards whose folded names start so."""
        with records_in(self._home) as records:
            return list(map(tuple, records.db.execute(query, {"start": f"{self._game}/{start}"})))
