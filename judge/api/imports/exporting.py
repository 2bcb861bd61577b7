"""Writing the user's records as files that `import` reads back."""

from __future__ import annotations

import re
import shutil
from collections.abc import Collection, Iterable, Iterator
from datetime import date
from itertools import count
from pathlib import Path

from judge.frozen import frozen_keyed
from judge.store.folder import write_folder
from judge.store.user import export_format
from judge.store.user.database import RecordKind
from judge.store.user.queries import Origin, Records, Stored, records_in

MANIFEST = ".judge-export"
# Hidden, so that importing the export does not bring back what was removed.
SUPERSEDED = ".superseded"
# In the store's folder: the copies of all that was removed or replaced.
REMOVED = "removed"
# Windows takes these for devices, whatever follows the dot.
DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@frozen_keyed
class Export:
    """`files` are named from within `folder`. `copy` is where superseded files were kept."""

    folder: str
    records: int
    files: tuple[str, ...]
    copy: str | None = None


def export(home: Path, folder: Path) -> Export:
    with records_in(home) as records:
        if not (total := sum(records.counts().values())):
            return Export(folder=str(folder), records=0, files=())
        files = dict(_files((one, records.first_held_by(one)) for one in records.origins()))
        files |= _adoptions(records, records.of_kind(RecordKind.ERRATA))
    copies: list[str] = []
    write_folder(
        folder, MANIFEST, files, lambda names: copies.extend(_set_aside(folder, names, files))
    )
    copy = next(iter(copies), None)
    return Export(folder=str(folder), records=total, files=tuple(files), copy=copy)


def keep_copy(records: Records, going: Collection[Stored], home: Path, today: date) -> str:
    """Export records that are about to be removed or replaced, and return the folder."""
    groups: dict[Origin, list[Stored]] = {}
    for record in going:
        groups.setdefault(records.first_origin(record), []).append(record)
    folder = next(one for n in count(1) if not (one := home / REMOVED / f"{today}-{n}").exists())
    write_folder(folder, MANIFEST, dict(_files(groups.items())) | _adoptions(records, going))
    return str(folder)


def _adoptions(records: Records, some: Iterable[Stored]) -> dict[str, bytes]:
    """When errata files were adopted, which matters only beside an announcement or card data."""
    lines = [export_format.adoption_line(one) for one in some if one.kind == RecordKind.ERRATA]
    if not lines or records.counts().keys().isdisjoint((RecordKind.ERRATUM, RecordKind.CARD)):
        return {}
    return {"errata/adopted.jsonl": "".join((export_format.HEADER, *lines)).encode()}


def _set_aside(folder: Path, earlier: list[str], files: dict[str, bytes]) -> Iterator[str]:
    """Copy each earlier file that has more than the new ones. It may be a lost store's backup."""
    kept = {one for file in files.items() for one in _hashes(*file)} if earlier else set()
    fuller = [
        name for name in earlier if not kept.issuperset(_hashes(name, (folder / name).read_bytes()))
    ]
    if fuller:
        copy = next(one for n in count(1) if not (one := folder / SUPERSEDED / str(n)).exists())
        for name in fuller:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(folder / name, copy / name)
        yield str(copy)


def _hashes(name: str, content: bytes) -> Iterator[int]:
    """One for each record of a file."""
    return map(hash, content.splitlines() if name.endswith(".jsonl") else [content])


def _files(groups: Iterable[tuple[Origin, Iterable[Stored]]]) -> Iterator[tuple[str, bytes]]:
    """Our own files as they were written, and a JSON Lines file for each other import."""
    names: set[str] = set()

    def fresh(folder: str, title: str, suffix: str) -> str:
        stem = "-".join(re.findall(r"[a-z0-9]+", title.lower()))[:80] or "untitled"
        name, numbers = folder + stem + suffix, count(2)
        while name in names or DEVICE.fullmatch(Path(name).stem):
            name = f"{folder}{stem}-{next(numbers)}{suffix}"
        names.add(name)
        return name

    for origin, records in groups:
        lines = []
        for one in records:
            if one.file is None:
                lines.append(export_format.line(one, origin.place))
            else:
                folder = "errata/" if one.kind == RecordKind.ERRATA else "rulings/"
                yield fresh(folder, one.name, ".yaml"), one.file.encode()
        if lines:
            stem = re.sub(r"\A\d{3}-", "", Path(origin.place).stem)
            content = "".join((export_format.HEADER, *lines)).encode()
            yield fresh("", f"{origin.number:03} {stem}", ".jsonl"), content
