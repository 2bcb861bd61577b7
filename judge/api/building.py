"""Writing the store together with its search index. Nothing is imported until that is needed."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from judge.store.reading import Store

if TYPE_CHECKING:
    from judge.store.user.linking import LinkedRecord

Progress = Callable[[float], object]


class LibraryWriter:
    def __init__(self, home: Path, on_build: Progress | None) -> None:
        self._home = home
        self._report = on_build or (lambda done: None)

    def fill(self, empty: sqlite3.Connection) -> None:
        self._report(0)
        from judge.search.index.calls import index_calls
        from judge.search.index.entries import shipped_entries
        from judge.search.index.schema import update_index
        from judge.search.index.signs import index_signs
        from judge.store.library import Library
        from judge.store.updating import fill

        fill(empty, Library(self._home, []), self._report)
        update_index(empty, shipped_entries(Store(empty, date.max)))
        index_signs(empty)
        index_calls(Store(empty, date.max))
        self._report(1)

    def update(self, library: sqlite3.Connection) -> None:
        from judge.search.index.changes import reindex
        from judge.store.library import Library
        from judge.store.updating import update

        changed = update(library, Library(self._home), self._report)
        rulings = {one.name for one in changed if one.kind == "ruling"}
        cards = {(one.game, one.name) for one in changed if one.kind == "card"}
        reindex(Store(library, date.max), rulings, cards)
        self._report(1)


def index_own(
    catalogue: sqlite3.Connection, added: Iterable[LinkedRecord], removed: Iterable[int]
) -> None:
    from judge.search.index.entries import own_entry
    from judge.search.index.schema import update_index

    update_index(catalogue, map(own_entry, added), removed)
