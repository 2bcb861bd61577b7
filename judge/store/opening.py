"""Opening the store's three files as one, with each of the derived two brought up to date."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from threading import RLock
from typing import TYPE_CHECKING, TypeVar

from judge import dates
from judge.library import shipped
from judge.store import library_file
from judge.store.home import CATALOGUE, PATIENCE, ROOM, is_damage, unusable, uri
from judge.store.library_file import Writer
from judge.store.reading import Store
from judge.store.user import database

if TYPE_CHECKING:
    from judge.store.library import Library
    from judge.store.user.catalogue import Index

T = TypeVar("T")

ATTEMPTS = 3


class Opener:
    """`writer` writes the library's tables, and `index` the catalogue's part of the search.

    A `fixed_day` stands in for the calendar.
    """

    def __init__(self, home: Path, writer: Writer, index: Index, fixed_day: date | None) -> None:
        self.home = home
        self.fixed_day = fixed_day
        # For a store whose records never change, as on a phone.
        self.fixed_library: Library | None = None
        self._writer = writer
        self._index = index
        self._turn = RLock()
        self._build = 0
        self._connection: sqlite3.Connection | None = None
        self._store: Store | None = None
        self._identity: int | None = None
        self._revision: str | None = None
        self._spare: sqlite3.Connection | None = None

    @property
    def today(self) -> date:
        return self.fixed_day or dates.today()

    def library(self) -> Library:
        """What can be replayed. Only newer texts, which the store has found, make it open that."""
        from judge.store.library import Library

        if self.fixed_library:
            return self.fixed_library
        return self.look(Library.of) if library_file.has_texts(self.home) else Library(self.home)

    def look(self, read: Callable[[Store], T], day: date | None = None) -> T:
        """What `read` finds in the store at one moment. Damage that can be mended is."""
        with self._turn:
            for attempt in range(1, ATTEMPTS + 1):
                try:
                    return self._look(day or self.today, read)
                except sqlite3.DatabaseError as error:
                    self.close()
                    if attempt == ATTEMPTS or not is_damage(error):
                        raise unusable(self.home, error) from None
                    database.verify(self.home)
                    for suffix in ("", "-journal"):
                        with suppress(OSError):
                            (self.home / (CATALOGUE + suffix)).unlink()
            raise AssertionError("The last attempt returns or raises.")

    def as_shipped(self) -> sqlite3.Connection:
        """The library with nothing of the user's in it. The caller closes it."""
        try:
            return library_file.as_shipped(self.home, self._writer)
        except sqlite3.Error as error:
            raise unusable(self.home, error) from None

    def close(self) -> None:
        for connection in filter(None, (self._connection, self._spare)):
            connection.close()
        self._connection = self._spare = self._store = None

    def _look(self, day: date, read: Callable[[Store], T]) -> T:
        while True:
            if self._connection is None or self._identity != self._own_identity():
                self._open(day)
            assert self._connection
            if self._revision is None:
                return read(self._on(day))
            with _transaction(self._connection, "BEGIN"):
                state = (
                    database.revision(self._connection),
                    linked_as_of(self._connection, "catalogue"),
                )
                if state == (self._revision, (self._build, self._revision)):
                    return read(self._on(day))
            self.close()

    def _on(self, day: date) -> Store:
        """A store remembers what it has read, so it lasts as long as its connection and its day."""
        assert self._connection
        if not (self._store and self._store.day == day):
            self._store = Store(
                self._connection, day, self.home, has_own=self._revision is not None
            )
        return self._store

    def _own_identity(self) -> int | None:
        """Changes when the user's database appears, is first written, or is replaced."""
        try:
            status = os.stat(self.home / database.FILE_NAME)  # noqa: PTH116 (this is on every look-up)
        except OSError:
            return None
        return status.st_ino if status.st_size else None

    def _open(self, day: date) -> None:
        self.close()
        try:
            self.home.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise unusable(self.home, error) from None
        identity, self._build = self._own_identity(), shipped.stamps().store
        with database.reading(self.home) as records:
            self._revision = database.revision(records) if records else None
            connection = self._connection = library_file.following(self.home, records, self._writer)
        self._identity = identity if records else None
        connection.execute(f"PRAGMA busy_timeout = {PATIENCE * 1000}")
        connection.execute(f"PRAGMA {ROOM}")
        if records:
            catalogue = self._catalogue(Store(connection, day, self.home))
            connection.execute("ATTACH ? AS own", [self._uri(database.FILE_NAME, "rw")])
            connection.execute("ATTACH ? AS catalogue", [catalogue])
            connection.execute(f"PRAGMA catalogue.{ROOM}")

    def _catalogue(self, library: Store) -> str:
        """Where an up-to-date catalogue is. With a full disk or a read-only folder, in memory."""
        address = self._uri(CATALOGUE, "rwc")
        try:
            with closing(_connect(address)) as catalogue:
                if linked_as_of(catalogue, "main") != (self._build, self._revision):
                    self._catch_up(catalogue, library)
        except sqlite3.OperationalError as error:
            if is_damage(error):
                raise
            address = f"file:judge-{os.urandom(8).hex()}?mode=memory&cache=shared"
            self._spare = _connect(address)
            self._catch_up(self._spare, library)
        return address

    def _catch_up(self, catalogue: sqlite3.Connection, library: Store) -> None:
        from judge.store.user.catalogue import catch_up

        catalogue.execute(f"PRAGMA {ROOM}")
        # Its journal still guards against a kill. After a power cut it can be built again.
        catalogue.execute("PRAGMA synchronous = OFF")
        with (
            _transaction(catalogue, "BEGIN IMMEDIATE"),
            closing(_connect(self._uri(database.FILE_NAME, "rw"))) as records,
            _transaction(records, "BEGIN"),
        ):
            # While we waited, another process may have done the work, or imported more.
            is_wanted = database.revision(records) == self._revision
            if is_wanted and linked_as_of(catalogue, "main") != (self._build, self._revision):
                catch_up(catalogue, records, library, self._build, self._index)

    def _uri(self, name: str, mode: str) -> str:
        return uri(self.home / name, mode)


def _connect(address: str) -> sqlite3.Connection:
    return sqlite3.connect(
        address, timeout=PATIENCE, uri=True, isolation_level=None, check_same_thread=False
    )


def linked_as_of(
    connection: sqlite3.Connection, schema: str, facts: str = "build, revision"
) -> tuple[object, ...] | None:
    """What a catalogue says that it was made by and from. A new one says nothing."""
    query = f"SELECT 1 FROM {schema}.sqlite_master WHERE name = 'linked_as_of'"
    if not connection.execute(query).fetchall():
        return None
    return next(iter(connection.execute(f"SELECT {facts} FROM linked_as_of").fetchall()), None)


@contextmanager
def _transaction(connection: sqlite3.Connection, begin: str) -> Iterator[None]:
    connection.execute(begin)
    with connection:
        yield
