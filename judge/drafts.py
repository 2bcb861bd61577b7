"""Replacing a file, so that a reader sees all of the old one or all of the new."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path


@contextmanager
def drafted(path: Path, content: bytes | bytearray, *, durable: bool = True) -> Iterator[Path]:
    """A hidden file beside `path`. It is closed, since Windows renames no open file.

    One that is not `durable` may be lost in a power cut.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.parent / f".{os.urandom(6).hex()}.new"
    try:
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            if durable:
                os.fsync(file.fileno())
        yield draft
    finally:
        with suppress(OSError):
            draft.unlink()


def replace(path: Path, content: bytes | bytearray, *, durable: bool = True) -> None:
    with drafted(path, content, durable=durable) as draft:
        draft.replace(path)


def save_copy(path: Path, content: bytes | bytearray) -> bool:
    """Write what can be made again, and say whether that worked.

    The disk may be full or read-only, and Windows will not replace a file in use.
    """
    with suppress(OSError):
        replace(path, content, durable=False)
        return True
    return False
