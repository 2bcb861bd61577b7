"""The shipped files, read once and kept beside the code.

A wheel carries them ready. A checkout makes each when it is first wanted, and again whenever a file
that it was made from has changed. They are pickles, so they lie only where the code does, which is
trusted anyway, and never in a user's store. Nothing of a user's goes into them.
"""

from __future__ import annotations

import io
import pickle
import zlib
from collections.abc import Callable, Mapping
from contextlib import suppress
from enum import Enum
from functools import cache, partial, wraps
from pathlib import Path
from typing import Any, TypeVar

from judge.drafts import save_copy
from judge.library import shipped
from judge.library.lazy import Lazy

T = TypeVar("T")

PROTOCOL = 5


def kept(name: str, make: Callable[[], T], *, reads_rulings: bool = False) -> T:
    """What `make` returns, which must follow from the shipped files and the code alone."""
    path, stamps = shipped.COMPILED / f"{name}.pickle", shipped.stamps()
    stamp = stamps.rulings if reads_rulings else stamps.cards
    if not make.__module__.startswith(tuple(f"judge.{one}." for one in shipped.READERS)):
        stamp = stamps.everything
    with suppress(OSError):
        content = memoryview(path.read_bytes())
        if content[:4] == _checksum(content[4:], stamp):
            found: T = pickle.loads(content[4:])
            return found
    made = make()
    packed = _pickled(made)
    save_copy(path, _checksum(packed, stamp) + packed)  # if that fails, the next run is only slower
    return made


def for_each_game(
    name: str, *, reads_rulings: bool = False
) -> Callable[[Callable[[str], T]], Callable[[str], T]]:
    """Keep what a function reads for a game, here and in memory."""

    def keeping(read: Callable[[str], T]) -> Callable[[str], T]:
        def load(game: str) -> T:
            make = wraps(read)(partial(read, game))
            return kept(f"{game}-{name}", make, reads_rulings=reads_rulings)

        return cache(load)

    return keeping


class _Pickler(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        # A wheel is built in one place and installed in another.
        if isinstance(thing, Path):
            return _rooted, (thing.relative_to(shipped.ROOT).as_posix(),)
        return (_member, (type(thing), thing.name)) if isinstance(thing, Enum) else NotImplemented


def _pickled(thing: object) -> bytes:
    _Pickler(file := io.BytesIO(), PROTOCOL).dump(thing)
    return file.getvalue()


@cache
def _member(kind: type[Enum], name: str) -> Enum:
    """Several times as fast as the call of its class that pickle would make."""
    return kind[name]


def _rooted(path: str) -> Path:
    return shipped.ROOT / path


def _checksum(content: bytes | memoryview, stamp: int) -> bytes:
    return zlib.crc32(content, stamp).to_bytes(4)


class Packed(Lazy[T]):
    """Many things, each pickled by itself."""

    def __init__(self, things: Mapping[str, T]) -> None:
        packed = {name: _pickled(thing) for name, thing in things.items()}
        super().__init__(packed, partial(_unpickled, packed))
        self._made = dict(things)

    def __getstate__(self) -> object:
        return vars(self) | {"_made": {}}


def _unpickled(packed: Mapping[str, bytes], name: str) -> Any:
    return pickle.loads(packed[name])
