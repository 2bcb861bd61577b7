"""Bringing the store's tables up to date. Only what a change touches is replayed."""

from __future__ import annotations

import json
import sqlite3
import zlib
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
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
    _replay(connection, library, library.rulings(), report)


def update(connection: sqlite3.Connection, library: Library, report: Progress) -> set[Input]:
    """Make the tables follow the user's records, and return the inputs that had changed."""
    before = {Input(*row[:3]): row[3] for row in connection.execute("SELECT * FROM input")}
    now = _inputs(library)
    changed = {one for one in before.keys() | now.keys() if before.get(one) != now.get(one)}
    for game in (game for game in GAMES if any(one.game == game for one in changed)):
        _update_game(
            connection, library, game, [one for one in changed if one.game == game], report
        )
    connection.execute("DELETE FROM input")
    connection.executemany("INSERT INTO input VALUES (?, ?, ?, ?)", [(*k, now[k]) for k in now])
    return changed


def _update_game(
    connection: sqlite3.Connection,
    library: Library,
    game: str,
    changed: Collection[Input],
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
    stale = {id for one in changed for id in _touched(connection, one)}
    for table, column in (("ruling", "id"), *((table, "ruling") for table in OF_A_RULING)):
        query = f"DELETE FROM {table} WHERE {column} IN ({LISTED})"
        connection.execute(query, [json.dumps(list(stale))])
    # A ruling may have moved to another game under its old id.
    _replay(connection, library, library.rulings(ids=stale) if stale else [], report)


def _touched(connection: sqlite3.Connection, input: Input) -> list[str]:
    if input.kind == "ruling":
        return [input.name]
    query = "SELECT id FROM ruling WHERE game = :game"
    if input.kind != "rules":
        query += " AND id IN (SELECT ruling FROM consulted WHERE name = :name)"
    return [id for (id,) in connection.execute(query, input._asdict())]


def _inputs(library: Library) -> dict[Input, int]:
    sums: dict[Input, int] = defaultdict(int)
    for input, fact in _facts(library):
        sums[input] = zlib.crc32(ascii(fact).encode(), sums[input])
    return dict(sums)


def _facts(library: Library) -> Iterator[tuple[Input, object]]:
    owned = [library.own(game) for game in library.games_changed()]
    names = [name for own in owned for name in own.pool.cards if name not in pool(own.game).cards]
    checksums = [own.imported.checksum for own in owned if own.imported]
    new = zlib.crc32(ascii((names, checksums)).encode())
    for file in (one for one in library.played if one.kind is RecordKind.RULING):
        # A ruling that names an unknown card can be read once that card is known.
        yield Input(file.game, "ruling", file.name), (file.text, new)
    for game, own in ((own.game, own) for own in owned):
        yield from ((Input(game, "card", one.card), one.key) for one in own.compiled)
        for errata, file in own.adopted.items():
            yield from ((Input(game, "card", card), file.text) for card in errata.new)
            yield from ((Input(game, "card", card), file.text) for card in errata.cards)
            yield from ((Input(game, "switch", switch), file.text) for switch in errata.rules)
            if errata.edition:
                yield Input(game, "rules"), file.text
        for one in library.time(game).unplayed:
            yield Input(game, "card", one.card) if one.card else Input(game, "rules"), one


def _replay(
    connection: sqlite3.Connection, library: Library, rulings: list[Ruling], report: Progress
) -> None:
    standings = {game: Standings(library.time(game)) for game in {one.game for one in rulings}}

    def rows_of(ruling: Ruling) -> list[Row]:
        return list(rows.of_ruling(ruling, standings[ruling.game], imported=library.is_own(ruling)))

    for done, found in enumerate(in_parallel(rows_of, rulings)):
        report(REPLAYING[0] + (REPLAYING[1] - REPLAYING[0]) * done / len(rulings))
        _insert(connection, found)


def _insert(connection: sqlite3.Connection, found: Iterable[Row]) -> None:
    for table, values in found:
        columns, marks = ", ".join(f'"{name}"' for name in values), ", ".join("?" * len(values))
        query = f'INSERT INTO "{table}" ({columns}) VALUES ({marks})'
        connection.execute(query, list(map(_stored, values.values())))


def _stored(value: object) -> object:
    if isinstance(value, list | tuple | dict):
        return json.dumps(value, default=lambda one: str(one) if type(one) is date else vars(one))
    return value.isoformat() if isinstance(value, date) else value
