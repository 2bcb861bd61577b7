"""The bytes of a file, of a folder's files, or of an address's pages."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import field
from pathlib import Path

from judge.faults import InputError, fault, quoted, reading
from judge.frozen import frozen
from judge.importers import limits

STDIN = "-"
SCHEME = re.compile(r"([a-z][a-z0-9+.-]+)://", re.IGNORECASE)


@frozen
class SourceFile:
    """One file or page. `place` is its path or address, as messages should show it."""

    place: str
    content: bytes | Path = field(repr=False)
    in_folder: bool = False

    @property
    def data(self) -> bytes:
        """A file is read only now, so that a bad one spoils no other in its folder."""
        if isinstance(self.content, bytes):
            return self.content
        with reading(self.place), _path_faults():
            if self.content.is_dir():
                next(self.content.iterdir(), None)
            if self.content.stat().st_size > limits.MAX_BYTES:
                raise limits.too_large()
            if not self.content.is_file():
                raise fault("This is not a regular file.", "Name a file or a folder.")
            return self.content.read_bytes()


class UnknownFormat(InputError):
    """The file is in no format that can be imported."""


def gather(target: str) -> Iterator[SourceFile]:
    """Everything that `target` names, one file or page at a time."""
    with reading(target):
        if scheme := SCHEME.match(target):
            if scheme[1].lower() not in ("http", "https"):
                cause = f"Cannot read a {quoted(scheme[0])} address."
                raise fault(cause, "Name a file, a folder or an http(s) address.")
            # The network modules are slow to load, and most imports are of files.
            from judge.importers.web import pages

            yield from (SourceFile(address, data) for address, data in pages(target))
        elif target == STDIN:
            yield one_file(target)
        elif not target:
            raise fault("No file is named.", "Name a file, a folder or an http(s) address.")
        else:
            yield from _local(Path(target))


def one_file(target: str) -> SourceFile:
    """A file, or what is piped in."""
    if target == STDIN:
        if len(data := sys.stdin.buffer.read(limits.MAX_BYTES + 1)) > limits.MAX_BYTES:
            raise limits.too_large()
        return SourceFile("pasted text", data)
    return SourceFile(target, Path(target))


def _local(path: Path) -> list[SourceFile]:
    with _path_faults():
        if not path.is_dir():
            return [SourceFile(str(path), path)]
        return [SourceFile(str(file), file, in_folder=True) for file in _files(path)]


@contextmanager
def _path_faults() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise fault(f"Cannot read it: {error.strerror}.", "Check the path.") from None
    except ValueError:
        raise fault("This is not a path.", "Check the path.") from None


def _files(top: Path) -> list[Path]:
    """The files in and below a folder, in order. Links are followed, to each folder once."""
    files: list[Path] = []
    seen: set[Path] = set()
    waiting = [top]
    while waiting:
        path = waiting.pop()
        if path.is_file() or (path.is_dir() and not os.access(path, os.R_OK | os.X_OK)):
            files.append(path)
        elif path.is_dir() and _is_new(path, top, seen):
            inside = (one for one in path.iterdir() if not one.name.startswith("."))
            waiting += sorted(inside, reverse=True)
        limits.check(
            len(files), limits.MAX_FILES, "The folder", "files", "Name a folder inside it."
        )
    return files


def _is_new(folder: Path, top: Path, seen: set[Path]) -> bool:
    """A link back to a folder above `top` is a loop too, and would bring in its neighbours."""
    real = folder.resolve()
    if real in seen or real in top.resolve().parents:
        return False
    seen.add(real)
    return True
