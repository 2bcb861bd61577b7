"""Removing imports and records, and withdrawing floor rulings. Each can be undone."""

from __future__ import annotations

from collections.abc import Sequence
from datetime import date
from pathlib import Path

from judge.api.imports.exporting import keep_copy
from judge.api.imports.floor_rulings import checked, standing
from judge.api.imports.listing import origins_named, unknown, within
from judge.faults import fault, quoted
from judge.frozen import frozen, frozen_keyed
from judge.names import fold, series, storable
from judge.store.user import database, saving_floor
from judge.store.user.database import DISPLACED, RecordKind
from judge.store.user.queries import Origin, Records, Stored, records_in
from judge.store.user.writing import RecordWriter


@frozen_keyed
class Removal:
    """How many records went, and the folder from which `import` can bring them back.

    Of those, the floor rulings that are `withdrawn` keep their history, and `share` passes it on.
    """

    removed: int
    copy: str | None
    withdrawn: tuple[str, ...] = ()


@frozen
class Withdrawal:
    """What goes into the history of a floor ruling that is named."""

    by: str | None
    note: str | None
    superseded_by: str | None


def remove(home: Path, names: Sequence[str], withdrawal: Withdrawal | None, today: date) -> Removal:
    """A record that another import holds too stays, unless it is itself named."""
    with records_in(home) as records:
        if not (home / database.FILE_NAME).exists():
            raise unknown(names[0], records)
    with database.writing(home) as db:
        writer = RecordWriter(db, today)
        # The name of an errata file may have been typed without quotes.
        adopted = {fold(one.name) for one in writer.of_kind(RecordKind.ERRATA)}
        names = [" ".join(names)] if fold("".join(names)) in adopted else names
        found = [one for name in names for one in _find(writer, name)]
        origins = [one for one in found if isinstance(one, Origin)]
        named = {one.number: one for one in found if isinstance(one, Stored)}
        floor = {n: one for n, one in named.items() if one.is_floor and withdrawal}
        going = {one.number: one for one in writer.held_only_by(origins)} | named
        # The records were read before they were withdrawn, so it is those that are copied.
        withdrawn = _withdraw(writer, list(floor.values()), withdrawal) if withdrawal else ()
        copy = keep_copy(writer, going.values(), home, today) if going else None
        writer.delete((one for n, one in going.items() if n not in floor), origins)
    return Removal(removed=len(going), copy=copy, withdrawn=withdrawn)


def _withdraw(writer: RecordWriter, records: list[Stored], given: Withdrawal) -> tuple[str, ...]:
    histories = [standing(writer, one.name) for one in records]
    ids, successor = tuple(one.id for one in histories), given.superseded_by
    if successor is not None and not ids:
        raise fault("Only a floor ruling can be superseded.", "Leave out --superseded-by.")
    if successor is not None and (successor := standing(writer, successor).id) in ids:
        raise fault("A ruling cannot supersede itself.", "Name the ruling that replaces it.")
    by, note = checked(given.by, "name"), checked(given.note, "note")
    for history in histories:
        saving_floor.withdraw(writer, history, by, note, successor)
    return ids


def _find(records: Records, name: str) -> Sequence[Stored | Origin]:
    """The ruling, the errata file or the imports that a name stands for."""
    spellings = [storable(one) for one in (name, name.casefold(), name.removesuffix(DISPLACED))]
    named = (
        records.named(kind, one)
        for kind in (RecordKind.RULING, RecordKind.ERRATA)
        for one in spellings
    )
    origins = origins_named(records, name)
    found: list[Stored | Origin] = [*{one.number: one for one in named if one}.values(), *origins]
    if not found and fold(name):
        found += (one for one in records.of_kind(RecordKind.ERRATA) if fold(one.name) == fold(name))
    if not found:
        from judge.library.rulings import shipped_files

        if name in shipped_files():
            raise fault(f"{quoted(name)} is part of the library.", "Only imports can be removed.")
        raise unknown(name, records)
    if found[1:] and found != within(origins, name):
        numbers = series((one.number for one in origins), "or")
        hint = f"Give the import's number: {numbers}." if origins else "Give its name exactly."
        raise fault(f"{quoted(name)} is ambiguous.", hint)
    return found
