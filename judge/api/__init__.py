"""Everything that the `judge` command does, as the methods of one class.

Each job imports its own machinery, so that a look-up never pays for an engine.
"""

from __future__ import annotations

import sqlite3
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from judge.api import naming
from judge.faults import fault
from judge.search import hits
from judge.search.entries import shipped_entries
from judge.search.index import update_index
from judge.store.adopted import Copy, copies
from judge.store.home import connect, default_home, unusable
from judge.store.reading import Store
from judge.store.records import Card, CardListing, Ruling

if TYPE_CHECKING:
    from judge.api.adopting import AdoptedErrata, ImportReport
    from judge.api.impacts import Briefing, History, WhatIf
    from judge.api.reports import CheckReport, Replay
    from judge.library.timeline import Timeline

DEFAULT_LIMIT = 10
MAX_LIMIT = 1_000_000


class Judge:
    """Looks rulings up and replays them. Every method raises `InputError` for bad input.

    `home` is the folder of the store and of adopted errata: by default `JUDGE_HOME`, or else the
    platform's data folder. `today` stands in for the calendar. `on_build` is called before the
    store is built, which takes a moment on first use.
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
        self._built_on: tuple[Copy, ...] = ()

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
        """What a card does today, with its errata, its bans and its rulings."""
        game = naming.game(game)
        with self._store() as store:
            return store.card(*naming.card(name, game, store))

    def errata_draft(self, name: str, *, game: str | None = None) -> str:
        """The text of an errata file that restates a card as it is today, ready to edit."""
        from judge.library.encode import errata_draft

        card = self.card(name, game=game)
        definition = self._times()[card.game].on(self.today).cards[card.name]
        return errata_draft(card.game, definition, self.today)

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

        return check(targets, naming.game(game), as_of, self.today, self._times())

    def what_if(
        self,
        errata: str | PathLike[str],
        *targets: str | PathLike[str],
        game: str | None = None,
        as_of: date | str | None = None,
    ) -> WhatIf:
        """Replay rulings without and with an errata file, and report those that it flips."""
        from judge.api.checking import what_if

        return what_if(Path(errata), targets, naming.game(game), as_of, self.today, self._times())

    def replay(
        self,
        target: str | PathLike[str],
        *,
        as_of: date | str | None = None,
        nuance: int | None = None,
        correction: bool = False,
        errata: str | PathLike[str] | None = None,
    ) -> Replay:
        """One scenario, event by event: the answer's or a nuance's, or its correction's."""
        from judge.api.checking import replay

        file = None if errata is None else Path(errata)
        return replay(target, nuance, correction, file, as_of, self.today, self._times())

    def history(self, target: str | PathLike[str]) -> History:
        """A ruling's verdicts over time, with what changed them."""
        from judge.api.changes import history

        return history(target, self.today, self._times())

    def changes(
        self, since: date | str, until: date | str | None = None, *, game: str | None = None
    ) -> Briefing:
        """What changed after one day or edition, up to and including another, or today."""
        from judge.api.changes import briefing

        return briefing(since, until, naming.game(game), self.today, self._times())

    def import_files(self, *paths: str | PathLike[str], game: str | None = None) -> ImportReport:
        """Adopt errata files, given by file or folder: all of them, or none if one is at fault."""
        from judge.api.adopting import adopt
        from judge.api.formats import read_imports

        return adopt(self._folder(), read_imports(paths, naming.game(game)), self.today)

    def imported(self) -> list[AdoptedErrata]:
        """The adopted errata files, oldest first, and then any that can no longer be read."""
        from judge.api.adopting import listing

        return listing(self._folder(), self.today)

    def withdraw(self, name: str) -> AdoptedErrata:
        """Stop applying an adopted errata file. The `file` returned is where its copy is left."""
        from judge.api.adopting import withdraw

        return withdraw(self._folder(), name, self.today)

    def _folder(self) -> Path:
        return self._home or default_home()

    def _times(self) -> dict[str, Timeline]:
        from judge.api.adopting import timelines

        return timelines(copies(self._folder()))

    @contextmanager
    def _store(self) -> Iterator[Store]:
        home = self._folder()
        own = copies(home)
        if self._connection and own != self._built_on:
            self._connection.close()
            self._connection = None
        if self._connection is None:
            texts = [copy.text for copy in own]
            self._connection = connect(home, partial(self._fill, own), texts)
            self._built_on = own
            weakref.finalize(self, self._connection.close)
        try:
            yield Store(self._connection, self.today)
        except sqlite3.DatabaseError as error:
            # The file was whole when it was opened. Opening it again will rebuild it.
            self._connection = None
            raise unusable(home, error) from None

    def _fill(self, own: tuple[Copy, ...], connection: sqlite3.Connection) -> None:
        if self._on_build:
            self._on_build()
        from judge.api.adopting import timelines
        from judge.store.build import fill

        fill(connection, timelines(own))
        with connection:
            update_index(connection, shipped_entries(Store(connection, date.max)))
