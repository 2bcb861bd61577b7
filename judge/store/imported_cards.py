"""Imported cards that are compiled only when a board or a question names them.

A game with tens of thousands of cards cannot have each compiled and stored on import, so nothing
is kept of these readings.
"""

from __future__ import annotations

import json
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from judge import compiler
from judge.games.protocol import Card
from judge.library.cards import Pool
from judge.names import fold
from judge.store.own_texts import OwnText
from judge.store.user import database
from judge.store.user.queries import records_in

OF_THE_GAME = "FROM record WHERE kind = 'card' AND name BETWEEN :game || '/' AND :game || '0'"


class ImportedCards:
    """Those in a user's folder, and any that are `coming` in an import under way."""

    def __init__(self, home: Path, game: str, coming: Sequence[OwnText] = ()) -> None:
        self._home, self._game = home, game
        cards = (one for one in coming if one.kind is database.RecordKind.CARD)
        self._coming = {one.body["name"]: one.body for one in cards}

    @cached_property
    def _records(self) -> dict[str, tuple[str, int]]:
        """Each card's name and record, under the folded name that the record's own name holds.

        Of several sources for one card, the last is believed.
        """
        query = f"SELECT name, json_extract(body, '$.name'), number {OF_THE_GAME} ORDER BY number"
        return {key.split("/")[1]: (name, number) for key, name, number in self._rows(query)}

    @cached_property
    def checksum(self) -> int:
        rows = self._rows(f"SELECT digest {OF_THE_GAME} ORDER BY number")
        return zlib.crc32(repr(rows).encode())

    def added_to(self, pool: Pool) -> Pool:
        keys = {key: name for key, (name, _) in self._records.items()}
        keys |= {fold(name): name for name in self._coming}
        shipped = set(map(fold, pool.names))
        new = [name for key, name in keys.items() if key not in shipped]
        short = {name: name.partition(",")[0] for name in new if "," in name}
        uses = Counter(short.values())
        free = {k: (v,) for k, v in short.items() if uses[v] == 1 and fold(v) not in keys}
        return pool.extended({name: free.get(name, ()) for name in new}, self._define)

    def _define(self, name: str) -> Card:
        """A card that is not read whole is known, and unsupported."""
        from judge.compiler.checking import defined

        body = self._coming.get(name) or self._body(name)
        facts = [(label, value) for label, value in body.get("facts", ())]
        text = body.get("text", "")
        reading = compiler.read_card(self._game, name, body.get("type", ""), facts, text)
        fields = dict(reading.fields)
        if reading.unread:
            problem = f"These words were not understood: {' '.join(map(str, reading.unread))}"
            fields = {"type": fields.get("type", []), "unsupported": problem}
        card: Any = defined(self._game, name, fields)
        found: Card = replace(card, set=body.get("set") or "Imported")
        return found

    def _body(self, name: str) -> dict[str, Any]:
        query = "SELECT body FROM record WHERE number = :number"
        rows = self._rows(query, number=self._records[fold(name)][1])
        return json.loads(rows[0][0]) if rows else {}

    def _rows(self, query: str, **values: object) -> list[Any]:
        with records_in(self._home) as records:
            return list(map(tuple, records.db.execute(query, {"game": self._game, **values})))
