"""What kind of file a user has brought. Every format that `import` reads is detected here."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from judge.api.targets import Target
from judge.faults import Fault, InputError, fault, reading
from judge.library.document import Keyed
from judge.library.errata import Errata, read_errata
from judge.library.files import ERRATA, MARKS, SUFFIXES, opened, yaml_files
from judge.library.text import read_text

ONLY_ERRATA = "Only errata files can be imported."
DRAFT = 'Start one with "judge card NAME --yaml".'


@dataclass(frozen=True)
class Brought:
    """A file that is fit to import."""

    path: Path
    text: str
    errata: Errata


def read_imports(targets: Iterable[Target], game: str | None) -> list[Brought]:
    """What is in some files and folders, or an error with the faults of them all."""
    found: list[Brought] = []
    faults: list[Fault] = []
    for path in (path for target in targets for path in _paths(target, faults)):
        try:
            with reading(str(path)):
                if (kind := _kind(path)) != ERRATA:
                    raise fault(f"This is {kind or 'not an errata file'}.", ONLY_ERRATA)
                text = read_text(path)
                found.append(Brought(path, text, read_proposal(path, game, text)))
        except InputError as error:
            faults += error.faults
    if faults:
        raise InputError(*faults)
    return found


def read_proposal(path: Path, game: str | None, text: str | None = None) -> Errata:
    """A user's errata file. One that changes nothing must not pass for one that breaks nothing."""
    errata = read_errata(path, text)
    if game not in (None, errata.game):
        raise InputError(Fault(f"These errata are for {errata.game}, not {game}.", file=str(path)))
    if not (errata.cards or errata.rules):
        raise InputError(Fault('The file has no "cards" and no "rules".', DRAFT, str(path)))
    return errata


def _paths(target: Target, faults: list[Fault]) -> list[Path]:
    name = os.fspath(target)
    if re.match(r"\w+://", name):
        faults.append(Fault("An address cannot be imported.", "Download the file first.", name))
        return []
    if not os.path.isdir(name):  # noqa: PTH112 (Path takes "" for the current folder)
        return [Path(name)]
    if not (files := yaml_files(Path(name))):
        faults.append(Fault("The folder holds no errata files.", DRAFT, name))
    return files


def _kind(path: Path) -> str | None:
    """A file that looks like damaged errata counts as errata, so that its faults are listed."""
    try:
        with opened(path) as (document, faults):
            faults.found.clear()
    except InputError:
        return None if os.access(path, os.R_OK) and path.suffix.lower() not in SUFFIXES else ERRATA
    root = document.root
    assert isinstance(root, Keyed)
    kinds = [kind for kind, marks in MARKS.items() if any(map(root.value, marks))]
    if ERRATA in kinds or not kinds:
        return ERRATA if any(map(root.value, ("game", "effective"))) else None
    return kinds[0]
