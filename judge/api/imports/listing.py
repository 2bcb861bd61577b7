"""Listing what the user has imported or added, and finding a part of it by name."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable
from datetime import date
from pathlib import Path

from judge.api.imports import errata
from judge.api.imports.errata import AdoptedErrata
from judge.faults import InputError, fault, quoted
from judge.frozen import frozen_keyed
from judge.names import storable, suggest
from judge.store.user import database
from judge.store.user.database import FLOOR, RecordKind
from judge.store.user.queries import Origin, Records, Stored, records_in

PLURALS = {
    RecordKind.RULING: "rulings",
    RecordKind.RULEBOOK: "rulebooks",
    RecordKind.CARD: "cards",
    RecordKind.ERRATUM: "errata",
    RecordKind.ERRATA: "errata files",
    RecordKind.BANS: "ban lists",
}
MOST_SUGGESTED = 5000


@frozen_keyed
class ListedRecord:
    """`id` is a ruling's, and None for the other kinds."""

    kind: str
    game: str
    id: str | None
    title: str


@frozen_keyed
class Import:
    """A file, folder or address that was first imported on `day`, or the floor.

    `records` is filled for the floor, and for an import that was asked for by name.
    """

    number: int
    place: str
    format: str
    day: date
    counts: dict[str, int]
    records: tuple[ListedRecord, ...]


@frozen_keyed
class Holdings:
    """The floor rulings that are `withdrawn` count in no import."""

    imports: tuple[Import, ...] = ()
    errata: tuple[AdoptedErrata, ...] = ()
    withdrawn: tuple[ListedRecord, ...] = ()


def list_imports(home: Path, name: str | None, today: date) -> Holdings:
    with records_in(home) as records:
        withdrawn = [one for one in records.floor() if one.is_withdrawn]
        origins = records.origins() if name is None else origins_named(records, name)
        imports = (_import(records, one, withdrawn, in_full=name is not None) for one in origins)
        if name is None:
            return Holdings(
                imports=tuple(one for one in imports if one.counts),
                errata=tuple(errata.listing(database.played(records.db), today)),
                withdrawn=tuple(map(listed, withdrawn)),
            )
        if not origins:
            raise unknown(name, records)
        return Holdings(imports=tuple(imports))


def listed(record: Stored) -> ListedRecord:
    id = record.body.get("id")
    return ListedRecord(kind=record.kind, game=record.game, id=id, title=record.title)


def origins_named(records: Records, name: str) -> list[Origin]:
    """The imports with a number, an address, a path or a file name, or all of a folder's."""
    origins = records.origins()
    exact = [one for one in origins if name in (str(one.number), one.place)]
    named = [one for one in origins if Path(one.place).name == name]
    return exact or within(origins, name) or named


def within(origins: Iterable[Origin], path: str) -> list[Origin]:
    folder = Path(os.path.realpath(storable(path)))
    return [one for one in origins if path and Path(one.place).is_relative_to(folder)]


def unknown(name: str, records: Records) -> InputError:
    names = records.recent_names(MOST_SUGGESTED)
    names += (Path(one.place).name for one in records.origins())
    hint = suggest(name, names) or 'See "judge imported".'
    return fault(f"Nothing imported or added is called {quoted(name)}.", hint)


def _import(records: Records, origin: Origin, withdrawn: list[Stored], *, in_full: bool) -> Import:
    counts = Counter(records.counts(origin)) - Counter(records.counts(origin, among=withdrawn))
    shown = records.held_by(origin) if in_full or origin.place == FLOOR else ()
    return Import(
        number=origin.number,
        place=origin.place,
        format=origin.format,
        day=date.fromisoformat(origin.day),
        counts={PLURALS[RecordKind(kind)]: amount for kind, amount in counts.items()},
        records=tuple(listed(one) for one in shown if not one.is_withdrawn),
    )
