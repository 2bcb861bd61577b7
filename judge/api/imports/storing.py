"""Storing what an import has read, in one transaction, with a copy of all that it replaces."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping
from pathlib import Path

from judge.api.imports import errata
from judge.api.imports.exporting import REMOVED, keep_copy
from judge.api.imports.import_report import ImportedFile, ImportReport
from judge.api.imports.listing import listed
from judge.api.imports.reading import FileContents, ImportReader, OwnErrata, OwnRuling, absolute
from judge.faults import InputError, fault, quoted
from judge.importers.records import BanList, CardText, ErratumText, RulesText, RulingText
from judge.names import series
from judge.store.floor_records import FloorHistory
from judge.store.user import database, saving_documents, saving_floor
from judge.store.user.adoptions import Adoption
from judge.store.user.database import Played, RecordKind
from judge.store.user.export_format import Exported
from judge.store.user.queries import Stored
from judge.store.user.saving_rulings import RulingSaver
from judge.store.user.writing import ADDED, UNCHANGED, UPDATED, RecordWriter

MAX_NAMED = 20


def store(read: ImportReader, home: Path, taken: Collection[str]) -> ImportReport:
    """The good files are tried even beside bad ones, so that one run names every fault."""
    _refuse_repeats(read)
    if read.faults and not read.good():
        raise read.error()
    with database.writing(home) as db:
        writer = RecordWriter(db, read.today)
        saver, ids = RulingSaver(writer, taken), list[str]()
        _refuse_clashes(read, database.played(db))
        copies = Path(absolute(str(home / REMOVED)))
        # Errata come last, so that they count as carrying out an announcement that came with them.
        for file in sorted(read.good(), key=lambda one: bool(_errata_in(one))):
            try:
                undoes = Path(file.origin).is_relative_to(copies)
                ids += _save(saver, file, read.adoptions, undoes=undoes)
            except InputError as error:
                read.refuse(file.place, file.target, error)
        if read.faults:
            raise read.error()
        replaced = list(writer.replaced.values())
        copy = keep_copy(writer, replaced, home, read.today) if replaced else None
        notes = [*writer.notes, *_overwritten(replaced, read, copy), *_prevailed(writer)]
    files = [one for one in read.files if one.items]
    adopted = (errata.described(own.errata, read.today) for own in map(_errata_in, files) if own)
    return ImportReport(
        added=writer.outcomes[ADDED],
        updated=writer.outcomes[UPDATED],
        unchanged=writer.outcomes[UNCHANGED],
        ids=tuple(ids),
        files=tuple(ImportedFile(place=f.place, format=f.format, counts=_counts(f)) for f in files),
        errata=tuple(dict.fromkeys(adopted)),
        notes=(*read.notes, *notes),
        replaced=tuple(map(listed, replaced)),
        copy=copy,
    )


def _save(
    saver: RulingSaver, file: FileContents, adoptions: Mapping[str, Adoption], *, undoes: bool
) -> Iterator[str]:
    """Yields the id that each of the file's rulings has here."""
    if not file.items:
        return
    writer = saver.writer
    source = writer.source(file.origin, file.format, file.name, undoes=undoes)
    for item in file.items:
        match item:
            case RulingText():
                pass
            case Exported(RulingText() as ruling, stored, place):
                yield saver.restore(source, ruling, stored, place)
            case Exported(FloorHistory() as history) | (FloorHistory() as history):
                yield saving_floor.merge(writer, source, history).id
            case Exported(record, stored):
                assert not isinstance(record, FloorHistory)
                saving_documents.save(writer, source, record, stored)
            case OwnRuling(text, ruling, played):
                yield saver.save_file(source, ruling, text, played=played)
            case OwnErrata(text, adopted):
                key = adopted.name.casefold()
                old = writer.named(RecordKind.ERRATA, key)
                adoption = adoptions.get(key) or errata.adoption(adopted, old, writer.now)
                saving_documents.adopt(writer, source, adoption, text)
            case BanList() if isinstance(file.items[0], CardText):
                # The legalities in card data are counted with its cards.
                counts = writer.outcomes.copy()
                saving_documents.save(writer, source, item)
                writer.outcomes = counts
            case _:
                saving_documents.save(writer, source, item)
    yield from saver.save(source, [one for one in file.items if isinstance(one, RulingText)])


def _errata_in(file: FileContents) -> OwnErrata | None:
    return next((one for one in file.items[:1] if isinstance(one, OwnErrata)), None)


def _refuse_repeats(read: ImportReader) -> None:
    """Two of our own files with one id or name: nothing says which is meant."""
    firsts: dict[tuple[str, str], tuple[str, str]] = {}
    for file in read.files:
        match file.items:
            case (OwnRuling(text, RulingText(id=str(name))),):
                what = "id"
            case (OwnErrata(text, adopted),):
                what, name = "name", adopted.name
            case _:
                continue
        place, first = firsts.setdefault((what, name.casefold()), (file.place, text))
        if first != text:
            cause = f"Duplicate {what} {quoted(name)}: {place} has it too."
            read.refuse(file.place, file.target, fault(cause, "Rename one.", at=name))


def _refuse_clashes(read: ImportReader, played: list[Played]) -> None:
    coming = [(file, own.errata) for file in read.good() if (own := _errata_in(file))]
    others = errata.staying(played, [one for _, one in coming]) if coming else []
    for file, one in coming:
        if faults := list(errata.clashes(one, others)):
            read.refuse(file.place, file.target, InputError(*faults))
        else:
            others.append(one)


def _overwritten(replaced: list[Stored], read: ImportReader, copy: str | None) -> Iterator[str]:
    coming = {
        own.errata.name.casefold(): own.errata for file in read.files if (own := _errata_in(file))
    }
    for old in replaced[:MAX_NAMED]:
        line = f"Replaced {_described(old)}."
        if old.kind == RecordKind.ERRATA and (names := errata.dropped(old, coming[old.name])):
            line += f" That drops its changes to {series(map(quoted, names))}."
        yield line
    if replaced[MAX_NAMED:]:
        yield f"Replaced {len(replaced) - MAX_NAMED:,} more records."
    if copy:
        yield f"To undo that, import this folder: {copy}"


def _prevailed(writer: RecordWriter) -> Iterable[str]:
    kept = list(writer.prevailed.values())
    for one in kept[:MAX_NAMED]:
        yield f"Kept {_described(one)} as it was, since it is newer or has more authority."
    if kept[MAX_NAMED:]:
        yield f"Kept {len(kept) - MAX_NAMED:,} more records for that reason."


def _described(record: Stored) -> str:
    kind = "ban list" if record.kind == RecordKind.BANS else record.kind
    id = f" ({record.name})" if record.kind == RecordKind.RULING else ""
    return f"the {kind} {quoted(record.title)}{id}"


def _counts(file: FileContents) -> dict[str, int]:
    counts: Counter[str] = Counter()
    for record in file.records:
        match record:
            case RulingText() | FloorHistory():
                counts["rulings"] += 1
            case RulesText():
                counts["rules"] += len(record.rules)
            case CardText():
                counts["cards"] += 1
            case ErratumText():
                counts["errata"] += 1
            case BanList():
                counts["bans"] += len(record.bans)
    return dict(+counts)
