"""Saving floor rulings. Nothing is overwritten: each change adds a version."""

from __future__ import annotations

from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from judge.faults import fault, quoted
from judge.names import fold
from judge.store.floor_records import FloorHistory, FloorVersion
from judge.store.user.database import FLOOR, RecordKind
from judge.store.user.floor_format import SOURCE, body_of, history_of, named
from judge.store.user.queries import FLOOR_MARK, Records, Stored, digest
from judge.store.user.saving_rulings import id_stem
from judge.store.user.writing import RecordWriter, Source


def histories(records: Records) -> list[FloorHistory]:
    return [history_in(one) for one in records.floor()]


def history_in(record: Stored) -> FloorHistory:
    return history_of(record.body, record.stored)


def add(writer: RecordWriter, first: FloorVersion) -> FloorHistory:
    """Record a new ruling. The same words at the same event are the ruling that is here."""
    for known in histories(writer):
        shown = known.shown()
        is_here = not first.event or fold(first.event) == fold(shown.event or "")
        if is_here and (shown.game, shown.says()) == (first.game, first.says()):
            cards = tuple(dict.fromkeys((*shown.cards, *first.cards)))
            fuller = replace(shown, cards=cards, approved_by=first.approved_by or shown.approved_by)
            if not known.conflict:
                return known if fuller == shown else revise(writer, known, fuller, first.by)
    stem = f"floor-{id_stem(first.question or first.answer)}"
    marks = (digest(first.game, first.says(), fold(first.event or ""), n) for n in count())
    id = next(
        id for mark in marks if not writer.named(RecordKind.RULING, id := f"{stem}-{mark[:6]}")
    )
    first = named(replace(first, version="", time=writer.now))
    return _put(writer, _floor(writer), FloorHistory(id, (first,)))


def revise(
    writer: RecordWriter,
    history: FloorHistory,
    version: FloorVersion,
    by: str | None,
    note: str | None = None,
) -> FloorHistory:
    """Put a version in the place of all that stand, which also settles a conflict."""
    return _put(writer, _floor(writer), _followed(history, version, writer.now, by, note))


def withdraw(
    writer: RecordWriter,
    history: FloorHistory,
    by: str | None = None,
    note: str | None = None,
    successor: str | None = None,
) -> FloorHistory:
    last = replace(history.shown(), withdrawn=True, superseded_by=successor, approved_by=None)
    return revise(writer, history, last, by, note)


def merge(writer: RecordWriter, source: Source, coming: FloorHistory) -> FloorHistory:
    """Join another copy of a ruling with ours. A copy that `remove` kept makes it stand again."""
    old = writer.named(RecordKind.RULING, coming.id)
    if old and not old.is_floor:
        hint = f"First run: judge remove {old.name}"
        raise fault(f"{quoted(coming.id)} is the id of an imported ruling here.", hint)
    ours = history_in(old) if old else coming
    history = ours.joined(*coming.versions)
    if source.undoes and history.withdrawn and not coming.withdrawn:
        return revise(writer, history, coming.shown(), None)
    if (now := history.shown()).says() != (was := ours.shown()).says():
        news = "is withdrawn" if now.withdrawn else f"now says {quoted(now.answer)}"
        before = "was withdrawn" if was.withdrawn else f"said {quoted(was.answer)}"
        writer.notes.append(f"{history.id} {news}; it {before}. See: judge history {history.id}")
    return _put(writer, source, history)


def _followed(
    history: FloorHistory, version: FloorVersion, now: str, by: str | None, note: str | None
) -> FloorHistory:
    # Another judge's clock may be ahead of ours, and a history is read in the order of its times.
    after = datetime.fromisoformat(history.versions[-1].time) + timedelta(microseconds=1)
    replaces = tuple(sorted({one.version for one in history.latest()}))
    time = max(now, after.isoformat(timespec="microseconds"))
    version = replace(version, version="", replaces=replaces, time=time, by=by, note=note)
    return history.joined(named(version))


def _put(writer: RecordWriter, source: Source, history: FloorHistory) -> FloorHistory:
    old = writer.named(RecordKind.RULING, history.id)
    if old and history_in(old) == history:
        writer.keep(source, old)
    else:
        # Errata that are imported after this moment are news to the judge who ruled.
        stored, body = min(history.shown().time, writer.now), body_of(history)
        writer.put(
            source, RecordKind.RULING, history.id, body, old, stored=stored, marks=[FLOOR_MARK]
        )
    return history


def _floor(writer: RecordWriter) -> Source:
    return writer.source(FLOOR, "Floor rulings", SOURCE)
