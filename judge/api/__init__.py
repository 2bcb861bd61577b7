"""Everything that the `judge` command does, as the methods of one class.

Each job imports its own machinery, so that a look-up never pays for an engine.
"""

from __future__ import annotations

import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from judge.api import naming
from judge.faults import fault
from judge.search import hits
from judge.search.index import write_index
from judge.store.home import connect, default_home, unusable
from judge.store.reading import Store
from judge.store.records import Card, CardListing, Ruling

if TYPE_CHECKING:
    from judge.api.reports import CheckReport, Replay

DEFAULT_LIMIT = 10
MAX_LIMIT = 1_000_000


class Judge:
    """Looks rulings up and replays them. Every method raises `InputError` for bad input.

    `home` is the store's folder: by default `JUDGE_HOME`, or else the platform's data folder.
    `today` stands in for the calendar. `on_build` is called before the store is built, which
    takes a moment on first use.
    """

    def __init__(
        self,
        home: str | PathLike[str] | None = None,
        *,
        today: date | None = None,
        on_build: Callable[[], object] | None = None,
    ) -> None:
        self._home = None if home is None else Path(home)
        self._today = today
        self._on_build = on_build
        self._connection: sqlite3.Connection | None = None

    @property
    def today(self) -> date:
        return self._today or date.today()

    def search(
        self,
        query: str,
        *,
        game: str | None = None,
        kind: str | None = None,
        limit: int = DEFAULT_LIMIT,
    ) -> hits.SearchResults:
        """The rulings, cards and rules that best answer a query. No query is an error."""
        if limit < 1:
            raise fault(f"The limit cannot be {limit}.", "Ask for 1 or more.")
        game, only = naming.game(game), naming.kind(kind)
        with self._store() as store:
            return hits.search(store, query, game=game, kind=only, limit=min(limit, MAX_LIMIT))

    def show(self, id: str) -> Ruling:
        """A ruling with today's verdicts."""
        with self._store() as store:
            return store.ruling(naming.ruling(id, store))

    def card(self, name: str, *, game: str | None = None) -> Card:
        """What a card does today, with its errata and its rulings."""
        game = naming.game(game)
        with self._store() as store:
            return store.card(*naming.card(name, game, store))

    def cards(self, *, game: str | None = None) -> list[CardListing]:
        """The card pool, by name."""
        game = naming.game(game)
        with self._store() as store:
            return store.cards(game)

    def ruling_ids(self) -> list[str]:
        """The id of each ruling that `show` knows."""
        with self._store() as store:
            return store.ruling_ids()

    def check(
        self,
        *targets: str | PathLike[str],
        game: str | None = None,
        as_of: date | str | None = None,
    ) -> CheckReport:
        """Replay rulings, given by id, file or folder: the whole library if none is given."""
        from judge.api.checking import check

        return check(targets, naming.game(game), as_of, self.today)

    def replay(
        self,
        target: str | PathLike[str],
        *,
        as_of: date | str | None = None,
        nuance: int | None = None,
        correction: bool = False,
    ) -> Replay:
        """One scenario, event by event: the answer's or a nuance's, or its correction's."""
        from judge.api.checking import replay

        return replay(target, as_of, self.today, nuance, correction)

    @contextmanager
    def _store(self) -> Iterator[Store]:
        home = self._home or default_home()
        if self._connection is None:
            self._connection = connect(home, self._fill)
            weakref.finalize(self, self._connection.close)
        try:
            yield Store(self._connection, self.today)
        except sqlite3.DatabaseError as error:
            # The file was whole when it was opened. Opening it again will rebuild it.
            self._connection = None
            raise unusable(home, error) from None

    def _fill(self, connection: sqlite3.Connection) -> None:
        if self._on_build:
            self._on_build()
        from judge.store.build import fill

        fill(connection)
        write_index(connection)
