"""Writing records into the user's database, and noting each one that is overwritten."""

from __future__ import annotations

import json
import sqlite3
from collections import Counter
from collections.abc import Iterable
from datetime import date

from judge import dates
from judge.frozen import frozen
from judge.store.user import precedence
from judge.store.user.database import RecordKind
from judge.store.user.queries import Body, Records, Stored, digest

ADDED, UPDATED, UNCHANGED = "added", "updated", "unchanged"

_encode = json.JSONEncoder(sort_keys=True, ensure_ascii=False, separators=(",", ":")).encode


@frozen
class Source:
    """The import that records come from. `name` stands in for the source of one that names none.

    It `undoes` an earlier change if it is a copy that we kept of what was replaced or removed.
    """

    number: int
    place: str
    name: str
    undoes: bool = False


class RecordWriter(Records):
    """Writes within one transaction, and keeps account of it.

    `replaced` has each record as it was before it was overwritten, and `prevailed` each that stayed
    although another version of it came. `seen` has the number of every record that came.
    """

    def __init__(self, connection: sqlite3.Connection, today: date) -> None:
        super().__init__(connection)
        self.today = today
        self.now = dates.now().isoformat(timespec="microseconds")
        self.outcomes: Counter[str] = Counter()
        self.notes: list[str] = []
        self.replaced: dict[int, Stored] = {}
        self.prevailed: dict[int, Stored] = {}
        self.seen: set[int] = set()
        self._added: set[int] = set()

    def source(self, place: str, format: str, name: str, *, undoes: bool = False) -> Source:
        query = "SELECT number FROM origin WHERE place = ?"
        if row := self.db.execute(query, [place]).fetchone():
            return Source(row[0], place, name, undoes)
        query = "INSERT INTO origin (place, format, day) VALUES (?, ?, ?)"
        number = self.db.execute(query, [place, format, self.today.isoformat()]).lastrowid
        return Source(number or 0, place, name, undoes)

    def may_replace(self, source: Source, new: Body, old: Stored, stored: str | None) -> bool:
        """Less authority or an older date never overwrites more or newer.

        Where both are equal the later arrival wins: for an export, by when it was first `stored`.
        Within one import neither came later, so the first stays.
        """
        if source.undoes:
            return True
        was = old.body
        if precedence.rank(new) < precedence.rank(was) or precedence.is_older(new, was, self.today):
            return False
        if precedence.rank(new) > precedence.rank(was) or precedence.is_older(was, new, self.today):
            return True
        return old.number not in self.seen and (stored is None or stored >= old.stored)

    def put(
        self,
        source: Source,
        kind: RecordKind,
        name: str,
        body: Body,
        old: Stored | None,
        *,
        file: str | None = None,
        played: bool = False,
        stored: str | None = None,
        marks: Iterable[str] = (),
    ) -> int:
        """Store a record, in the place of `old` if there is one, and return its number."""
        text = _encode(body)
        its_digest = digest(text, file)
        values = [name, body["game"], its_digest, played, text, file, stored or self.now]
        if old is None:
            query = """INSERT INTO record (name, game, digest, played, body, file, stored, kind)
                VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
            number, outcome = self.db.execute(query, [*values, kind.value]).lastrowid or 0, ADDED
            self._added.add(number)
        elif old.digest == its_digest:
            number, outcome = old.number, UNCHANGED
        else:
            query = """UPDATE record SET name = ?, game = ?, digest = ?, played = ?, body = ?,
                file = ?, stored = ? WHERE number = ?"""
            number, outcome = old.number, UPDATED
            self.db.execute(query, [*values, number])
            if number not in self._added and (file != old.file or precedence.loses(old.body, body)):
                self.replaced.setdefault(number, old)
        self.db.executemany(
            "INSERT OR IGNORE INTO mark VALUES (?, ?)", ((m, number) for m in marks)
        )
        self._count(source, number, outcome)
        return number

    def holds(self, source: Source, record: Stored) -> bool:
        """Whether an import, and no other, has brought a record."""
        query = "SELECT origin FROM held WHERE record = ?"
        return [row[0] for row in self.db.execute(query, [record.number])] == [source.number]

    def keep(self, source: Source, old: Stored, *, is_contested: bool = False) -> None:
        """Leave a record as it is, even if another version of it came."""
        if is_contested:
            self.prevailed[old.number] = old
        self._count(source, old.number, UNCHANGED)

    def renew(self, old: Stored) -> None:
        """Count a record as stored now, where the later of two records is believed."""
        self.db.execute("UPDATE record SET stored = ? WHERE number = ?", [self.now, old.number])

    def _count(self, source: Source, number: int, outcome: str) -> None:
        self.db.execute("INSERT OR IGNORE INTO held VALUES (?, ?)", [source.number, number])
        self.seen.add(number)
        self.outcomes[outcome] += 1
