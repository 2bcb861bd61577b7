"""Updating the store's tables. A change replays only the rulings and days that it touches."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import date
from typing import NamedTuple

from judge.games import GAMES
from judge.library.cards import pool
from judge.library.rulings import Ruling
from judge.parallel import in_parallel
from judge.store import rows
from judge.store.library import Library
from judge.store.rows import Row
from judge.store.standings import Standings
from judge.store.user.database import RecordKind

Progress = Callable[[float], object]

# Roughly how much of a build is done when the replays start, and when they end.
REPLAYING = (0.3, 0.9)
OF_A_RULING = ("restatement", "link", "erratumnote", "citation", "claim", "verdict", "consulted")
LISTED = "SELECT value FROM json_each(?)"
# The verdicts on the eve of a day last until the first of those that were found from that day on.
UP_TO_THE_NEXT = """UPDATE verdict
    SET until = (SELECT min(since) FROM verdict WHERE ruling = ?1 AND since >= ?2)
    WHERE ruling = ?1 AND since < ?2 AND coalesce(until >= ?2, 1)"""


class Input(NamedTuple):
    """One thing that the user's records bear on: a "ruling", a "card", a "switch" or "rules"."""

    game: str
    kind: str
    name: str = ""


def fill(connection: sqlite3.Connection, library: Library, report: Progress) -> None:
    """Write the tables of an empty database, for a library with nothing of a user's in it."""
    from sqlalchemy import StaticPool
    from sqlmodel import create_engine

    from judge.store import tables

    database = create_engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)
    tables.Row.metadata.create_all(database)
    for game in GAMES:
        standings = Standings(library.time(game))
        _insert(connection, rows.of_game(game))
        _insert(
            connection, (row for name in pool(game).cards for row in rows.of_card(name, standings))
        )
    _replay(connection, library, library.rulings(), {}, report)


def update(connection: sqlite3.Connection, library: Library, report: Progress) -> set[Input]:
    """Make the tables follow the user's records, and return the inputs that had changed."""
    stored = connection.execute("SELECT game, kind, name, checksum, since FROM input")
    before = {Input(*key): (sum, date.fromisoformat(since)) for *key, sum, since in stored}
    now = _inputs(library)
    changed = {
        one: min(side[one][1] for side in (before, now) if one in side)
        for one in before.keys() | now.keys()
        if before.get(one) != now.get(one)
    }
    for game in GAMES:
        if its := {one: since for one, since in changed.items() if one.game == game}:
            _update_game(connection, library, game, its, report)
    connection.execute("DELETE FROM input")
    for one, (sum, since) in now.items():
        _insert(connection, [("input", {**one._asdict(), "checksum": sum, "since": since})])
    return set(changed)


def _update_game(
    connection: sqlite3.Connection,
    library: Library,
    game: str,
    changed: Mapping[Input, date],
    report: Progress,
) -> None:
    time = library.time(game)
    standings = Standings(time)
    for table, found in (("unplayed", time.unplayed), ("compiledtext", library.own(game).compiled)):
        connection.execute(f"DELETE FROM {table} WHERE game = ?", [game])
        _insert(connection, ((table, {"game": game, **vars(one)}) for one in found))
    cards = sorted(one.name for one in changed if one.kind == "card")
    for table, column in (("card", "name"), ("cardname", "card"), ("erratum", "card")):
        query = f"DELETE FROM {table} WHERE game = ? AND {column} IN ({LISTED})"
        connection.execute(query, [game, json.dumps(cards)])
    for card in (card for card in cards if card in time.pool.cards):
        _insert(connection, rows.of_card(card, standings))
    # The earliest day of those that touch a ruling is the last to be written.
    inputs = sorted(changed, key=changed.__getitem__, reverse=True)
    stale = {id: changed[one] for one in inputs for id in _touched(connection, one)}
    # A user's file is read under the newest cards, so any change may alter all of it.
    own = {one.name for one in library.played}
    later = {id: day for id, day in stale.items() if day > date.min and id not in own}
    for table, column in (("ruling", "id"), *((table, "ruling") for table in OF_A_RULING)):
        query = f"DELETE FROM {table} WHERE {column} IN ({LISTED})"
        connection.execute(query, [json.dumps(list(stale.keys() - later.keys()))])
    starts = [(id, day.isoformat()) for id, day in later.items()]
    connection.executemany("DELETE FROM verdict WHERE ruling = ? AND since >= ?", starts)
    # A ruling may have moved to another game under its old id.
    _replay(connection, library, library.rulings(ids=stale) if stale else [], later, report)
    connection.executemany(UP_TO_THE_NEXT, starts)


def _touched(connection: sqlite3.Connection, input: Input) -> list[str]:
    if input.kind == "ruling":
        return [input.name]
    query = "SELECT id FROM ruling WHERE game = :game"
    if input.kind != "rules":
        query += " AND id IN (SELECT ruling FROM consulted WHERE name = :name)"
    return [id for (id,) in connection.execute(query, input._asdict())]


def _inputs(library: Library) -> dict[Input, tuple[int, date]]:
    """A checksum of each, and the first day that it bears on."""
    found: dict[Input, tuple[int, date]] = {}
    for input, fact, day in _facts(library):
        sum, since = found.get(input, (0, day))
        found[input] = zlib.crc32(ascii(fact).encode(), sum), min(since, day)
    return found


def _facts(library: Library) -> Iterator[tuple[Input, object, date]]:
    owned = [library.own(game) for game in library.games_changed()]
    names = [name for own in owned for name in own.pool.listed if name not in pool(own.game).cards]
    checksums = [own.imported.checksum for own in owned if own.imported]
    new = zlib.crc32(ascii((names, checksums)).encode())
    for file in (one for one in library.played if one.kind is RecordKind.RULING):
        # A ruling that names an unknown card can be read once that card is known.
        yield Input(file.game, "ruling", file.name), (file.text, new), date.min
    for game, own in ((own.game, own) for own in owned):
        for text in own.compiled:
            yield Input(game, "card", text.card), text.key, text.effective or date.min
        for errata, file in own.adopted.items():
            inputs = [Input(game, "card", card) for card in (*errata.new, *errata.cards)]
            inputs += [Input(game, "switch", switch) for switch in errata.rules]
            inputs += [Input(game, "rules")] if errata.edition else []
            yield from ((input, file.text, errata.effective) for input in inputs)
        for one in library.time(game).unplayed:
            yield (
                Input(game, "card", one.card) if one.card else Input(game, "rules"),
                one,
                one.since,
            )


def _replay(
    connection: sqlite3.Connection,
    library: Library,
    rulings: list[Ruling],
    later: Mapping[str, date],
    report: Progress,
) -> None:
    """Of those that are stored up to a `later` day, only the verdicts from then on are written."""
    standings = {game: Standings(library.time(game)) for game in {one.game for one in rulings}}

    def rows_of(ruling: Ruling) -> list[Row]:
        first = later.get(ruling.id, date.min)
        written = (
            () if ruling.id in later else rows.of_ruling(ruling, imported=library.is_own(ruling))
        )
        return [*written, *rows.of_replays(ruling, standings[ruling.game], first)]

    for done, found in enumerate(in_parallel(rows_of, rulings)):
        report(REPLAYING[0] + (REPLAYING[1] - REPLAYING[0]) * done / len(rulings))
        _insert(connection, found)


def _insert(connection: sqlite3.Connection, found: Iterable[Row]) -> None:
    """A row may be there already, where a ruling consults again what it did on earlier days."""
    for table, values in found:
        columns, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
        query = f'REPLACE INTO "{table}" ({columns}) VALUES ({marks})'
        connection.execute(query, list(map(_stored, values.values())))


def _stored(value: object) -> object:
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, default=lambda one: str(one) if type(one) is date else vars(one))
    return value.isoformat() if isinstance(value, date) else value
