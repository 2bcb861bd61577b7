"""Writing a site into a folder that may hold a user's other files, which are never touched.

A list in the folder names each file that we wrote, with its checksum. Only a file that is listed,
and that is still as we left it, is ever replaced or removed.
"""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from judge.faults import Fault, InputError

LIST = "judge-site.json"
ELSEWHERE = "Move it away, or choose another folder."

Checksums = dict[str, list[str]]


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write the files in their order, and then remove those that only an earlier site had."""
    try:
        _write(folder, files)
    except OSError as error:
        in_the_way = isinstance(error, FileExistsError | NotADirectoryError)
        cause = f"Cannot write here: {'it is not a folder' if in_the_way else error.strerror}."
        raise InputError(Fault(cause, "Choose another folder.", str(folder))) from None


def _write(folder: Path, files: Mapping[str, bytes]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    earlier = _listed(folder)
    wanted = {name: [sha256(content).hexdigest()] for name, content in files.items()}
    either = {name: earlier.get(name, []) + wanted.get(name, []) for name in earlier | wanted}
    for parent in {folder / one for name in files for one in Path(name).parents[:-1]}:
        if parent.is_symlink() or parent.is_file():
            cause = "The site needs a plain folder of this name."
            raise InputError(Fault(cause, ELSEWHERE, str(parent)))
    for name in files:
        if os.path.lexists(folder / name) and not _is_ours(folder, name, either):
            cause = "The site needs this name, and judge did not write this file."
            raise InputError(Fault(cause, ELSEWHERE, str(folder / name)))
    # If the work is cut short, the next run must know the files of both sites as ours.
    _replace(folder / LIST, json.dumps({"files": either}).encode())
    for name, content in files.items():
        if not _is_ours(folder, name, wanted):
            _replace(folder / name, content)
    for name in earlier.keys() - files.keys():
        if _is_ours(folder, name, earlier):
            (folder / name).unlink()
            with suppress(OSError):
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()
    _replace(folder / LIST, json.dumps({"files": wanted}).encode())


def _listed(folder: Path) -> Checksums:
    try:
        files = json.loads((folder / LIST).read_bytes())["files"]
        return {name: [*sums] for name, sums in files.items()}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError, KeyError, AttributeError):
        cause = "This is not the list of files that judge keeps under this name."
        raise InputError(Fault(cause, ELSEWHERE, str(folder / LIST))) from None


def _is_ours(folder: Path, name: str, sums: Checksums) -> bool:
    path = folder / name
    if path.is_symlink() or not path.is_file():
        return False
    is_inside = path.resolve().is_relative_to(folder.resolve())
    return is_inside and sha256(path.read_bytes()).hexdigest() in sums[name]


def _replace(path: Path, content: bytes) -> None:
    """A server that is reading the folder never sees half a file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.urandom(6).hex()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
