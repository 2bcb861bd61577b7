"""The errata files that a user has adopted: plain copies, in a folder beside the store.

They are the user's own data, so no rebuild touches them. Each is written whole and renamed into
place, so readers need no lock. Writers take one, and so take turns.
"""

from __future__ import annotations

import os
import re
import sys
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from judge.faults import Fault, InputError
from judge.library.text import read_text
from judge.store.home import unusable

FOLDER = "errata"
WITHDRAWN = "withdrawn"
SUFFIX = ".yaml"


@dataclass(frozen=True)
class Copy:
    """An adopted file as it was at one moment. `faults` says why it has no text."""

    path: Path
    text: str = ""
    faults: tuple[Fault, ...] = ()


def copies(home: Path) -> tuple[Copy, ...]:
    try:
        paths = sorted(_folder(home).iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return ()
    except OSError as error:
        raise unusable(home, error) from None
    found = []
    for path in (one for one in paths if one.suffix == SUFFIX and not one.name.startswith(".")):
        try:
            found.append(Copy(path, read_text(path)))
        except InputError as error:
            # Another process may have withdrawn it since the folder was listed.
            if os.path.lexists(path):
                faults = tuple(replace(one, file=str(path)) for one in error.faults)
                found.append(Copy(path, faults=faults))
    return tuple(found)


def path_for(home: Path, name: str) -> Path:
    """Where errata of this name go. The checksum keeps "Might +1" apart from "Might -1"."""
    words = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:60].strip("-") or FOLDER
    return _folder(home) / f"{words}-{zlib.crc32(ascii(name.casefold()).encode()):08x}{SUFFIX}"


@contextmanager
def writing(home: Path) -> Iterator[None]:
    """Wait for any other writer. The system frees the lock even if its holder is killed."""
    try:
        _folder(home).mkdir(parents=True, exist_ok=True)
        with (_folder(home) / ".lock").open("a") as lock:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX)
            yield
    except OSError as error:
        raise unusable(home, error) from None


def keep(texts: Mapping[Path, str]) -> None:
    """Write all of the files or none. Everything is on the disk before the first is renamed."""
    fresh = {path: path.with_name(f".{path.name}.new") for path in texts}
    former = {path: path.with_name(f".{path.name}.old") for path in texts if path.is_file()}
    placed: list[Path] = []
    try:
        for path, spare in former.items():
            _write(spare, path.read_bytes())
        for path, draft in fresh.items():
            _write(draft, texts[path].encode())
        for path, draft in fresh.items():
            placed.append(draft.replace(path))
    except BaseException:
        for path in placed:
            if path in former:
                former[path].replace(path)
            else:
                path.unlink()
        raise
    finally:
        for litter in (*fresh.values(), *former.values()):
            with suppress(OSError):
                litter.unlink()


def put_aside(path: Path) -> Path:
    """Move a file out of use rather than delete it, since it may be the user's only copy."""
    folder = path.with_name(WITHDRAWN)
    folder.mkdir(exist_ok=True)
    return path.replace(folder / path.name)


def _folder(home: Path) -> Path:
    try:
        return home.expanduser().absolute() / FOLDER
    except (OSError, RuntimeError) as error:
        raise unusable(home, error) from None


def _write(path: Path, content: bytes) -> None:
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
