"""The rulings that were recorded on a phone.

The page keeps them as the text of the file that `judge share` writes, so they outlast any version
of the site, and can be handed over even where Python does not start.
"""

from __future__ import annotations

import sqlite3
from collections import deque
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory

from judge.api.building import LibraryWriter
from judge.api.imports import floor_rulings
from judge.api.imports.floor_checks import check_floor
from judge.faults import reading
from judge.search.index.schema import create_index
from judge.search.text.analysis import FILLER, term, terms, words
from judge.store.floor_records import FloorHistory
from judge.store.opening import Opener
from judge.store.records import Ruling
from judge.store.user import database, saving_floor
from judge.store.user.floor_format import SOURCE, read_share, share_text
from judge.store.user.linking import LinkedRecord
from judge.store.user.queries import Records
from judge.store.user.writing import RecordWriter

MOST_FOUND = 3


class FloorRulings:
    """They are opened as a store of their own. `site` is the folder of the site's store."""

    def __init__(self, text: str, today: date, site: Path) -> None:
        self.text, self.today, self._site = text, today, site
        self._folder = TemporaryDirectory()
        home = Path(self._folder.name)
        self._opener = Opener(home, LibraryWriter(home, None), _link_only, today)
        with reading("this phone's rulings") as faults, database.writing(home) as db:
            writer = RecordWriter(db, today)
            source = writer.source(database.FLOOR, "Floor rulings", SOURCE)
            for history in read_share(text.encode(), faults) if text else ():
                saving_floor.merge(writer, source, history)

    def close(self) -> None:
        self._opener.close()
        self._folder.cleanup()

    def add(self, question: str, answer: str, cards: str, game: str, event: str, by: str) -> None:
        given = floor_rulings.Given(question, answer, cards, event, None, by, None, None)
        floor_rulings.add(self._opener, given, game, None)
        self.text = share_text(self._histories())

    def withdraw(self, id: str) -> None:
        with database.writing(self._opener.home) as db:
            writer = RecordWriter(db, self.today)
            saving_floor.withdraw(writer, floor_rulings.standing(writer, id))
        self.text = share_text(self._histories())

    def standing(self) -> list[Ruling]:
        """The newest first."""
        return self._checked([one.id for one in self._current()])

    def matching(self, query: str, game: str | None) -> list[Ruling]:
        """Those with at least half of a query's words, or of their beginnings."""
        asked = {term(word) for word in words(query) if word not in FILLER}
        counts = {}
        for history in self._current():
            it = history.shown()
            text = " ".join((it.question or "", it.answer, it.event or "", *it.cards))
            held = " " + " ".join(terms(text))
            count = sum(f" {one}" in held for one in asked)
            if count and 2 * count >= len(asked) and game in (None, it.game):
                counts[history.id] = count
        return self._checked(sorted(counts, key=lambda id: -counts[id])[:MOST_FOUND])

    def _checked(self, ids: list[str]) -> list[Ruling]:
        if not ids:
            return []
        check_floor(self._opener, ids)
        return self._opener.look(lambda store: list(map(store.ruling, ids)))

    def _current(self) -> list[FloorHistory]:
        """Once the site has a ruling, with whatever the team made of it, ours is only a copy."""
        ours = (one for one in self._histories() if not (one.withdrawn or self._is_on_site(one)))
        return sorted(ours, key=lambda one: one.shown().time, reverse=True)

    def _is_on_site(self, history: FloorHistory) -> bool:
        theirs = floor_rulings.history(self._site, history.id)
        return theirs is not None and theirs.joined(*history.versions) == theirs

    def _histories(self) -> list[FloorHistory]:
        with database.reading(self._opener.home) as db:
            return saving_floor.histories(Records(db)) if db else []


def _link_only(
    catalogue: sqlite3.Connection, added: Iterable[LinkedRecord], removed: Iterable[int]
) -> None:
    """Filling an index takes NumPy, and a few rulings need none. Going through them links them."""
    create_index(catalogue)
    deque(added, maxlen=0)
