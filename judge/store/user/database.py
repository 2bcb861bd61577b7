"""The user's own database: all that was imported or added, and nothing that can be rebuilt.

It uses SQLite's rollback journal rather than WAL. So it is one file to back up, and it can still
be read when the disk is full or the folder is read-only.
"""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from judge.faults import InputError, fault
from judge.store.home import PATIENCE, ROOM, is_damage, unusable, uri
from judge.store.user import migrations

FILE_NAME = "own.db"
FLOOR = "the floor"
# Added to the id of a user's ruling if a later library takes that id.
DISPLACED = ".own"
IMPORTED = Path("imported")
DAMAGED = (
    "Restore it from a backup, or move it aside and import an export. It has not been touched."
)


class RecordKind(StrEnum):
    """The kinds of record. An erratum is a card's announced wording; errata are an adopted file."""

    RULING = "ruling"
    RULEBOOK = "rulebook"
    CARD = "card"
    ERRATUM = "erratum"
    ERRATA = "errata"
    BANS = "bans"


class Played(NamedTuple):
    """A file of the user's that verdicts depend on: adopted errata, or a ruling with a scenario."""

    kind: RecordKind
    name: str
    game: str
    text: str


def path_of(name: str) -> Path:
    """What messages call one of the user's files that is kept here."""
    return IMPORTED / f"{name}.yaml"


@contextmanager
def reading(home: Path) -> Iterator[sqlite3.Connection | None]:
    """The database as it is at one moment, or None if nothing was ever kept."""
    if not os.path.lexists(home / FILE_NAME):
        yield None
        return
    with _opened(home) as connection:
        if _version(connection, home) < len(migrations.STEPS):
            with writing(home):
                pass
        connection.execute("BEGIN")
        _version(connection, home)
        yield connection


@contextmanager
def writing(home: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, after any other writer's. If the block fails, nothing has changed."""
    if not os.path.lexists(home / FILE_NAME):
        _create(home)
    with _opened(home) as connection:
        _version(connection, home)
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute(f"PRAGMA {ROOM}")
        connection.execute("BEGIN IMMEDIATE")
        _version(connection, home)
        migrations.migrate(connection)
        yield connection
        if connection.total_changes:
            connection.execute("UPDATE revision SET revision = ?", [os.urandom(12).hex()])
        connection.execute("COMMIT")


def revision(connection: sqlite3.Connection) -> str:
    return str(connection.execute("SELECT revision FROM revision").fetchone()[0])


def played(connection: sqlite3.Connection) -> list[Played]:
    query = """SELECT kind, coalesce(json_extract(body, '$.name'), name), game, file
        FROM record INDEXED BY record_played WHERE played ORDER BY number"""
    return [Played(RecordKind(kind), *rest) for kind, *rest in connection.execute(query)]


def verify(home: Path) -> None:
    """Read the whole database, and raise if any of it is damaged."""
    with reading(home) as connection:
        if (
            connection
            and (found := connection.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok"
        ):
            raise _damaged(home, found.split("\n")[-1])


def _create(home: Path) -> None:
    """The file appears with its tables in it. So one without them has been emptied."""
    path, draft = home / FILE_NAME, home / f".{FILE_NAME}.{os.urandom(6).hex()}"
    try:
        home.mkdir(parents=True, exist_ok=True)
        with closing(sqlite3.connect(draft, isolation_level=None)) as connection:
            # Records of a kilobyte or so leave a seventh of the usual page empty.
            connection.execute("PRAGMA page_size = 8192")
            connection.execute("BEGIN")
            migrations.migrate(connection)
            connection.execute("COMMIT")
        try:
            # Unlike a rename, a link never replaces what another process has just made.
            os.link(draft, path)
        except (OSError, AttributeError):  # Some disks have no links, and nor has a browser.
            if not os.path.lexists(path):
                draft.rename(path)
    except (OSError, sqlite3.Error) as error:
        raise unusable(home, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _opened(home: Path) -> Iterator[sqlite3.Connection]:
    try:
        address = uri(home / FILE_NAME, "rw")
        connection = sqlite3.connect(address, timeout=PATIENCE, uri=True, isolation_level=None)
    except (OSError, sqlite3.Error) as error:
        raise unusable(home, error) from None
    with closing(connection):
        connection.row_factory = sqlite3.Row
        try:
            yield connection
        except sqlite3.DatabaseError as error:
            raise (_damaged(home, error) if is_damage(error) else unusable(home, error)) from None


def _version(connection: sqlite3.Connection, home: Path) -> int:
    """The database's version, if it is ours to use."""
    query = """SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
        FROM pragma_user_version, pragma_application_id"""
    version, application, tables = connection.execute(query).fetchone()
    path, known = str(home / FILE_NAME), len(migrations.STEPS)
    if not tables:
        raise _damaged(home, "it is empty")
    if application != migrations.APPLICATION_ID or version < 1:
        hint = "Move it aside, or set JUDGE_HOME to another folder."
        raise fault("This database is not judge's.", hint, file=path)
    if version > known:
        cause = (
            f"A newer judge wrote this store: it is version {version}, and we read up to {known}."
        )
        raise fault(cause, "Upgrade judge. The store has not been touched.", file=path)
    return int(version)


def _damaged(home: Path, why: object) -> InputError:
    cause = f"The database of your imports is damaged: {why}."
    return fault(cause, DAMAGED, file=home / FILE_NAME)
