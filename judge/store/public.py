"""The library as it may be published: with none of the user's words, and no false comfort.

The shipped verdicts know nothing of the user's errata and imports. Where those put one in doubt, it
is published as unverified, for a reason that quotes none of them.
"""

from __future__ import annotations

import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from itertools import groupby, pairwise
from typing import Any

from judge.games import GAMES
from judge.library.timeline import timeline
from judge.store import sealed
from judge.store.library import Library
from judge.store.reading import Store
from judge.store.user.database import RecordKind

LEFT_OUT = "The judges who built this site hold newer text, which it leaves out."
DOUBTED = f"{LEFT_OUT} Under that text this is not confirmed: ask the head judge."
CHANGED = f"{LEFT_OUT} It changes this card."
NEW_RULES = f"{LEFT_OUT} It changes the rules."
IMPORTED_BAN = "From a ban list that the judges who built this site imported."
NO_END = date.max.isoformat()

Span = tuple[str, str]


def public_copy(shipped: sqlite3.Connection, own: Store) -> tuple[sqlite3.Connection, int]:
    """A copy of the shipped library, which is closed, and how many rulings are doubted in it."""
    copy = Store(sealed.in_memory(shipped), own.day)
    with copy.connection:
        doubted = _doubt_verdicts(copy, own)
        _mark_unplayed(copy.connection, own)
        _add_bans(copy, own)
    return copy.connection, doubted


def _doubt_verdicts(copy: Store, own: Store) -> int:
    doubts: dict[tuple[object, ...], list[Span]] = defaultdict(list)
    claim = "ruling, nuance, is_correction"
    query = f"SELECT {claim}, since, until FROM verdict WHERE verdict != 'confirmed'"
    for *key, since, until in own.rows(query):
        doubts[tuple(key)].append((since, until or NO_END))
    rulings = set()
    for row in map(dict, copy.rows("SELECT * FROM verdict WHERE verdict = 'confirmed'")):
        parts = list(_split(row, doubts[row["ruling"], row["nuance"], row["is_correction"]]))
        if parts != [row]:
            insert = f"REPLACE INTO verdict VALUES ({', '.join(f':{key}' for key in row)})"
            copy.connection.executemany(insert, parts)
            rulings.add(row["ruling"])
    return len(rulings)


def _split(row: dict[str, Any], doubts: list[Span]) -> Iterator[dict[str, Any]]:
    """A confirmed verdict's stretch of time, in parts that are in doubt and parts that are not."""
    first, last = row["since"], row["until"] or NO_END
    days = sorted({first, last, *(day for span in doubts for day in span if first < day < last)})
    unverified = {"verdict": "unverified", "reason": DOUBTED, "showed": None, "assertions": 0}
    for is_doubted, group in groupby(
        pairwise(days), lambda span: any(since <= span[0] < until for since, until in doubts)
    ):
        spans = list(group)
        until = None if spans[-1][1] == NO_END else spans[-1][1]
        yield row | {"since": spans[0][0], "until": until} | (unverified if is_doubted else {})


def _mark_unplayed(copy: sqlite3.Connection, own: Store) -> None:
    """A phone plays new questions, and must not with cards or rules that the user has changed."""
    query = """SELECT game, card, since, until FROM unplayed
        UNION SELECT game, card, effective, NULL FROM erratum WHERE adopted"""
    spans, library = list(map(tuple, own.rows(query))), Library.of(own)
    for game in sorted({one.game for one in library.played if one.kind is RecordKind.ERRATA}):
        changes = set(library.time(game).changes) - set(timeline(game).changes)
        days = [one.effective for one in changes if one.kind == "rule"]
        spans += [(game, None, min(days).isoformat(), None)] if days else []
    insert = "INSERT INTO unplayed (game, card, since, until, cause) VALUES (?, ?, ?, ?, ?)"
    copy.executemany(insert, ((*span, CHANGED if span[1] else NEW_RULES) for span in spans))


def _add_bans(copy: Store, own: Store) -> None:
    """A ban of a shipped card in a shipped format is a bare fact. "Not banned" would be false."""
    # In the shipped table every ban must have a date, so it gives way to a plain copy.
    copy.connection.execute("ALTER TABLE ban RENAME TO dated_ban")
    copy.connection.execute("CREATE TABLE ban AS SELECT * FROM dated_ban")
    copy.connection.execute("DROP TABLE dated_ban")
    insert = "INSERT INTO ban (id, game, card, format, effective, note) VALUES (?, ?, ?, ?, ?, ?)"
    [id] = copy.column("SELECT count(*) FROM ban")
    for game in GAMES:
        formats = copy.column("SELECT DISTINCT format FROM ban WHERE game = :game", game=game)
        for ban in own.bans(game):
            is_known = ban.format in formats and copy.cards_named(ban.card, game)
            if ban.source and is_known and ban.status == "banned":
                day = ban.effective or (None if ban.applies_on(own.day) else ban.by)
                row = [id := id + 1, game, ban.card, ban.format, day and day.isoformat()]
                copy.connection.execute(insert, [*row, IMPORTED_BAN])
