"""Reading everything that an import names, before anything is stored."""

from __future__ import annotations

import os
import shlex
from collections.abc import Iterable
from dataclasses import replace
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from judge.api.imports.exporting import MANIFEST
from judge.dates import check_is_past
from judge.faults import Fault, InputError, fault, quoted, reading
from judge.frozen import frozen
from judge.games import GAMES
from judge.importers import sources
from judge.importers.records import BanList, Reading, Record, RulingText
from judge.names import storable
from judge.store.floor_records import FloorHistory
from judge.store.user.adoptions import Adoption
from judge.store.user.export_format import Exported, is_export, read_export
from judge.store.user.floor_format import is_share, read_share

if TYPE_CHECKING:
    from judge.library.errata import Errata
    from judge.store.library import Library

RULING_FILES = "Ruling files"
UNKNOWN_CARD = "Unknown card"
# A judge on the other side of the world may be a day ahead of us.
TIME_ZONES = timedelta(days=1)


@frozen
class OwnRuling:
    """One of our own ruling files. It is `played` if it has more than prose."""

    text: str
    record: RulingText
    played: bool


@frozen
class OwnErrata:
    """One of our own errata or card files."""

    text: str
    errata: Errata


Item = Record | BanList | Exported | FloorHistory | OwnRuling | OwnErrata


@frozen
class FileContents:
    """What one file or page holds. It counts as the import `origin`: its `target`, or itself."""

    place: str
    target: str
    origin: str
    format: str
    items: tuple[Item, ...]

    @property
    def name(self) -> str:
        """What to call the source of a record that names none."""
        host = urlsplit(self.place).hostname if sources.SCHEME.match(self.place) else None
        return storable(host or Path(self.place).name)

    @property
    def records(self) -> list[object]:
        """The items, without what only says how they were kept."""
        return [one.record if isinstance(one, Exported | OwnRuling) else one for one in self.items]


class _MayNeedMoreCards(Exception):
    pass


class ImportReader:
    """Reads targets into `files`, going on past each file that is at fault."""

    def __init__(self, game: str | None, leave_out: Iterable[str], today: date) -> None:
        self.game, self.today = game, today
        self.leave_out = list(leave_out)
        self.files: list[FileContents] = []
        # What an export says of its errata files, under their names.
        self.adoptions: dict[str, Adoption] = {}
        self.notes: list[str] = []
        self.faults: list[Fault] = []
        # The place of each file that is at fault, with its target.
        self.bad: dict[str, str] = {}
        # Our own files that could not be read, each after the number of files before it.
        self._doubtful: list[tuple[int, sources.SourceFile, str]] = []
        self._library: Library | None = None
        self._left_out = {Path(absolute(one)) for one in self.leave_out}

    def read(self, target: str) -> None:
        is_known = False
        try:
            for source in () if self._is_left_out(target) else sources.gather(target):
                is_known |= self._read_file(source, target)
            if not (is_known or self._is_left_out(target)):
                cause = "It holds nothing that judge can import."
                raise fault(cause, "Check the path.", file=target)
        except InputError as error:
            self.refuse(target, target, error)

    def finish(self, home: Path) -> None:
        """Read again our files that may name a card of the user's, or one that is coming."""
        if not self._doubtful:
            return
        from judge.api.imports.proposals import proposed
        from judge.store.library import Library

        items = [item for file in self.files for item in file.items]
        self._library = proposed(Library(home), items, self.today)
        for place, source, target in reversed(self._doubtful):
            later = self.files[place:]
            del self.files[place:]
            self._read_file(source, target)
            self.files += later

    def refuse(self, place: str, target: str, error: InputError) -> None:
        self.faults += (replace(one, file=one.file or place) for one in error.faults)
        # The pages of one address go together.
        self.bad[target if sources.SCHEME.match(target) else place] = target

    def good(self) -> list[FileContents]:
        return [one for one in self.files if not (one.place in self.bad or one.target in self.bad)]

    def error(self) -> InputError:
        """Every fault, and then the command that imports the rest."""
        if not (targets := list(dict.fromkeys(one.target for one in self.good()))):
            return InputError(*self.faults)
        inside = [place for place, target in self.bad.items() if target in targets]
        words = ["judge", "import", *(f"./{one}" if one[0] == "-" else one for one in targets)]
        words += (word for place in (*self.leave_out, *inside) for word in ("--except", place))
        words += ("--game", self.game) if self.game else ()
        those = "that file" if len(self.bad) == 1 else f"those {len(self.bad):,} files"
        hint = f"To leave out {those}, run: {_command(words)}"
        return InputError(*self.faults, Fault("Nothing was imported.", hint))

    def _is_left_out(self, place: str) -> bool:
        path = Path(absolute(place)) if self._left_out else None
        return path is not None and not self._left_out.isdisjoint((path, *path.parents))

    def _read_file(self, source: sources.SourceFile, target: str) -> bool:
        """Returns whether the file is in a format that we know."""
        if self._is_left_out(source.place):
            self.notes.append(f"{source.place}: left out, as asked.")
            return True
        try:
            format, items = self._contents(replace(source, content=source.data))
        except _MayNeedMoreCards:
            self._doubtful.append((len(self.files), source, target))
        except InputError as error:
            if isinstance(error, sources.UnknownFormat) and source.in_folder:
                note = "left out, being in no format that judge imports."
                self.notes.append(f"{source.place}: {note}")
                return False
            self.refuse(source.place, target, error)
        else:
            # A folder of many small files is listed as one import.
            origin = source.place if source.in_folder and format != RULING_FILES else target
            self.files.append(FileContents(source.place, target, absolute(origin), format, items))
        return True

    def _contents(self, source: sources.SourceFile) -> tuple[str, tuple[Item, ...]]:
        if is_share(source.data):
            with reading(source.place) as faults:
                histories = tuple(read_share(source.data, faults))
                for version in (version for one in histories for version in one.versions):
                    with faults.catching():
                        check_is_past(version.date, self.today + TIME_ZONES)
            return "Shared floor rulings", histories
        # Its readers are slow to load, and a what-if that takes our records needs none.
        from judge.importers import detect

        found = detect.read(source, self.game)
        with reading(source.place) as faults:
            if isinstance(found, Reading):
                for game in {record.game for record in found.records} - set(GAMES):
                    raise fault(f"Unknown game {quoted(game)}.", f"Use one of: {', '.join(GAMES)}.")
                self.notes += (f"{source.place}: {note}" for note in found.notes)
                return found.format, (*found.records, *found.bans)
            if is_export(found.text):
                lines = list(read_export(found.text, faults))
                dating = (one for one in lines if isinstance(one, Adoption))
                self.adoptions |= {one.name.casefold(): one for one in dating}
                return "Export", tuple(one for one in lines if isinstance(one, Exported))
            return self._own_file(Path(source.place), found.text)

    def _own_file(self, path: Path, text: str) -> tuple[str, tuple[Item, ...]]:
        # Reading one takes the YAML parser and an engine, which no other format needs.
        from judge.api.imports.own_files import read_own_file

        # What a store once took, its export must give back.
        is_stored = (path.parent.parent / MANIFEST).exists()
        try:
            item = read_own_file(path, text, self.game, self._library, is_stored=is_stored)
        except InputError as error:
            if self._library or not any(UNKNOWN_CARD in one.cause for one in error.faults):
                raise
            raise _MayNeedMoreCards from None
        match item:
            case OwnErrata(errata=errata):
                return "Card file" if errata.new else "Errata file", (item,)
            case OwnRuling(record=ruling):
                if not is_stored:
                    check_is_past(ruling.source.date, self.today)
                return RULING_FILES, (item,)
        self.notes.append(f"{path}: left out, being in the library already.")
        return RULING_FILES, ()


def absolute(place: str) -> str:
    return storable(place if sources.SCHEME.match(place) else os.path.realpath(storable(place)))


def _command(words: list[str]) -> str:
    """A command line for this system's shell."""
    from subprocess import list2cmdline

    return list2cmdline(words) if os.name == "nt" else shlex.join(words)
