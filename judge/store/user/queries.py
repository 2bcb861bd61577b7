"""The user's records as they are stored, with the imports that hold them."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

from judge.store.user import database, migrations

Body = dict[str, Any]

COLUMNS = "record.number, kind, name, game, stored, digest, played, body, file"
# Every floor ruling has this mark, so that they are found among any number of others.
FLOOR_MARK = "floor"


class Origin(NamedTuple):
    """A file, folder or address that was first imported on `day`, or the floor."""

    number: int
    place: str
    format: str
    day: str


@dataclass
class Stored:
    """One record. `text` is its body as JSON, and `file` the text of one of our own files."""

    number: int
    kind: str
    name: str
    game: str
    stored: str
    digest: str
    played: bool
    text: str
    file: str | None

    @cached_property
    def body(self) -> Body:
        found: Body = json.loads(self.text)
        return found

    @property
    def is_floor(self) -> bool:
        return "floor" in self.body

    @property
    def is_withdrawn(self) -> bool:
        return "withdrawn" in self.body

    @property
    def title(self) -> str:
        body = self.body
        keys = ("question", "answer", "title", "name", "card")
        title = next((body[key] for key in keys if key in body), None) or body["source"]["name"]
        return f"{title} {body['edition']}" if "edition" in body else str(title)


class Records:
    """Queries within the caller's transaction."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.db = connection

    def named(self, kind: str, name: str) -> Stored | None:
        """A name matches in any case."""
        return next(self._select("WHERE kind = ? AND name = ?", kind, name), None)

    def starting(self, kind: str, stem: str) -> Iterator[Stored]:
        return self._select("WHERE kind = ? AND name BETWEEN ? AND ?", kind, stem, f"{stem}~")

    def marked(self, marks: Iterable[str]) -> Iterator[Stored]:
        for mark in marks:
            yield from self._select("JOIN mark ON number = mark.record WHERE mark = ?", mark)

    def floor(self) -> list[Stored]:
        return list(self.marked([FLOOR_MARK]))

    def unused(self, marks: Iterable[str]) -> set[str]:
        """Those of some marks that no record has."""
        query = "SELECT value FROM json_each(?) WHERE value NOT IN (SELECT mark FROM mark)"
        return {mark for (mark,) in self.db.execute(query, [json.dumps(list(marks))])}

    def of_kind(self, kind: str) -> Iterator[Stored]:
        return self._select("WHERE kind = ? ORDER BY number", kind)

    def held_by(self, origin: Origin) -> Iterator[Stored]:
        joined = "JOIN held ON number = held.record WHERE origin = ? ORDER BY held.record"
        return self._select(joined, origin.number)

    def held_only_by(self, origins: Iterable[Origin]) -> Iterator[Stored]:
        chosen = "(SELECT value FROM json_each(?1))"
        condition = f"""WHERE number IN (SELECT record FROM held WHERE origin IN {chosen})
            AND NOT EXISTS (SELECT 1 FROM held WHERE record = number AND origin NOT IN {chosen})"""
        return self._select(condition, json.dumps([one.number for one in origins]))

    def first_held_by(self, origin: Origin) -> Iterator[Stored]:
        """Each record belongs in this way to exactly one import."""
        rest = """JOIN held ON number = held.record WHERE origin = ?1
            AND ?1 = (SELECT min(origin) FROM held WHERE record = number) ORDER BY held.record"""
        return self._select(rest, origin.number)

    def origins(self) -> list[Origin]:
        query = "SELECT number, place, format, day FROM origin ORDER BY number"
        return [Origin(*row) for row in self.db.execute(query)]

    def first_origin(self, record: Stored) -> Origin:
        query = """SELECT number, place, format, day FROM origin
            WHERE number = (SELECT min(origin) FROM held WHERE record = ?)"""
        return Origin(*self.db.execute(query, [record.number]).fetchone())

    def counts(
        self, origin: Origin | None = None, among: Iterable[Stored] | None = None
    ) -> dict[str, int]:
        """How many records there are of each kind: in all, or from one import, or `among` some."""
        if origin is None:
            return dict(self.db.execute("SELECT kind, count(*) FROM record GROUP BY kind"))
        some = "" if among is None else "AND number IN (SELECT value FROM json_each(:among))"
        query = f"""SELECT kind, count(*) FROM held JOIN record ON number = held.record
            WHERE origin = :origin {some} GROUP BY kind"""
        numbers = json.dumps([one.number for one in among or ()])
        return dict(self.db.execute(query, {"origin": origin.number, "among": numbers}))

    def recent_names(self, limit: int) -> list[str]:
        """The names of adopted errata, and then the ids of the latest rulings."""
        query = """SELECT coalesce(json_extract(body, '$.name'), name) FROM record
            WHERE kind IN ('ruling', 'errata') ORDER BY kind, number DESC LIMIT ?"""
        return [name for (name,) in self.db.execute(query, [limit])]

    def delete(self, records: Iterable[Stored], origins: Iterable[Origin] = ()) -> None:
        """An import that is left with no record goes too."""
        self.db.executemany("DELETE FROM record WHERE number = ?", ([r.number] for r in records))
        self.db.executemany("DELETE FROM origin WHERE number = ?", ([o.number] for o in origins))
        self.db.execute(
            "DELETE FROM origin WHERE NOT EXISTS (SELECT 1 FROM held WHERE origin = number)"
        )

    def _select(self, rest: str, *values: object) -> Iterator[Stored]:
        rows = self.db.execute(f"SELECT {COLUMNS} FROM record {rest}", values)
        return (Stored(*row) for row in rows)


@contextmanager
def records_in(home: Path) -> Iterator[Records]:
    """The user's records as they are at one moment. Where none were ever kept, there are none."""
    with database.reading(home) as db, closing(sqlite3.connect(":memory:")) as empty:
        if db is None:
            migrations.migrate(empty)
        yield Records(db or empty)


def digest(*parts: object) -> str:
    return blake2b("\n".join(map(str, parts)).encode(), digest_size=8).hexdigest()
