"""What to replay, and as of when."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from judge.api.lookups.naming import ruling_among
from judge.faults import Fault, InputError, fault, gathering, quoted
from judge.library.files import SUFFIXES
from judge.library.rulings import Ruling, read_ruling, read_rulings, ruling_files
from judge.library.text import MAX_BYTES
from judge.names import series
from judge.store.library import Library

Target = str | PathLike[str] | Ruling


def from_text(text: str, library: Library) -> Ruling:
    """The ruling in the text of a file, which is never taken for a path."""
    if len(text) > MAX_BYTES:
        raise fault(f"The scenario is over the size limit of {MAX_BYTES:,} characters.")
    return read_ruling(Path("scenario"), text, library.newest)


def select(
    library: Library, targets: Sequence[Target], game: str | None, errata: Path | None = None
) -> list[Ruling]:
    """The rulings of one game or of all, among the targets or else in the whole library."""
    found = find_rulings(library, targets, errata) if targets else library.rulings(game)
    rulings = [ruling for ruling in found if game in (None, ruling.game)]
    if targets and not rulings:
        raise fault(f"None of these rulings is for {game}.", "Name others, or another game.")
    return rulings


def find_ruling(library: Library, target: Target) -> Ruling:
    ruling, *others = find_rulings(library, [target])
    if others:
        raise fault(f"{quoted(str(target))} holds several rulings.", "Name one file.")
    return ruling


def find_rulings(
    library: Library, targets: Iterable[Target], errata: Path | None = None
) -> list[Ruling]:
    """The rulings that ids, files and folders stand for, or an error with every fault in them.

    The file of `errata` that is being tried may lie in a folder among the rulings.
    """
    found: list[Path | Ruling] = []
    faults: list[Fault] = []
    for target in targets:
        with gathering(faults):
            if isinstance(target, Ruling):
                found.append(target)
            else:
                found += _paths(target, errata) or [_by_id(library, str(target))]
    with gathering(faults):
        rulings = read_rulings(dict.fromkeys(found), library.newest)
    if faults:
        raise InputError(*faults)
    return rulings


def _by_id(library: Library, id: str) -> Ruling:
    found = library.ruling(id) or library.ruling(ruling_among(id, library.ids()))
    assert found
    return found


def _paths(target: str | PathLike[str], errata: Path | None) -> list[Path]:
    """The files that a target stands for. There are none if it can only be an id."""
    path = Path(target)
    try:
        if target != "" and path.is_dir():
            files = ruling_files(path)
            if errata:
                files = [file for file in files if file.resolve() != errata.resolve()]
            if not files:
                hint = f"Their names end in {series(SUFFIXES, 'or')}."
                raise fault("The folder holds no ruling files.", hint, file=path)
            return files
        if target != "" and path.exists():
            return [path]
    except OSError as error:
        raise fault(f"Cannot read it: {error.strerror}.", file=path) from None
    if not isinstance(target, str) or re.search(r"[/\\]", target) or path.suffix in SUFFIXES:
        raise fault("There is no such file or folder.", "Check the path.", file=path)
    return []
