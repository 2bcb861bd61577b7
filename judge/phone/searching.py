"""The search of the site's box. It has a worker of its own, and so never waits for a play."""

from __future__ import annotations

import gc
import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from judge.api import Judge
from judge.api.lookups import naming
from judge.faults import InputError
from judge.games import GAMES
from judge.phone import results
from judge.search.searcher import search
from judge.site.carried import HOME, TITLES
from judge.site.views import Game, View
from judge.store.library import Library
from judge.store.reading import Store, remembered

Reply = dict[str, object]

# Between them they take every path that imports a module or compiles a template.
REHEARSED = (
    "can a hiden unit move",
    "Gust and Zhonyas Hourglsas in a showdown",
    'damage NOT "same time"',
    "opponent drew two cards",
    "is Defy banned",
    "what does stun do",
    "355.10",
)


class Searcher(Judge):
    """`home` holds what the site was built with."""

    def __init__(self, day: str, home: Path = HOME) -> None:
        super().__init__(home, today=date.fromisoformat(day))
        self._titles: dict[str, str] = json.loads((home / TITLES).read_bytes())
        # Even a site without the user's records knows which cards they have put in doubt.
        self._played = self._opener.fixed_library = self._opener.look(Library.of)
        self._unrehearsed = self._rehearsals()

    def reply(self, request: str) -> str:
        """JSON for JSON. Bad input is an `error`, in words for the page to show."""
        asked = json.loads(request)
        self._opener.fixed_day = date.fromisoformat(asked.pop("day"))
        job: Callable[..., Reply] = getattr(self, f"_on_{asked.pop('job')}")
        try:
            return json.dumps(job(**asked))
        except InputError as error:
            causes = (" ".join(filter(None, (one.cause, one.suggestion))) for one in error.faults)
            return json.dumps({"error": " ".join(causes)})

    def rehearse(self) -> bool:
        """Do a little of the work that makes each first request quick. False if none is left."""
        if job := next(self._unrehearsed, None):
            with suppress(InputError):
                job()
        return bool(job)

    def rest(self) -> None:
        """Let go of every file, since a copy of the memory may wake where they are not open."""
        self._opener.close()
        # What is left stays for good, and going through it again would hold up a keystroke.
        gc.collect()
        gc.freeze()

    def _rehearsals(self) -> Iterator[Callable[[], object]]:
        yield from (partial(self._on_search, text) for text in REHEARSED)
        yield from (partial(self._on_search, "damage", game) for game in GAMES)

    def _on_search(
        self, text: str, game: str | None = None, kind: str | None = None, limit: int = 10
    ) -> Reply:
        asked, only = results.Asked(text, game, kind, limit), naming.kind(kind)

        def shown(store: Store) -> Reply:
            _keep_locked(store)
            found = search(store, text, game=game, kind=only, limit=limit, quotes_related=False)
            return results.shown(found, asked, partial(self._view, store))

        return self._opener.look(shown)

    def _view(self, store: Store, game: str) -> View:
        return _view(store, game, self._titles[game], self._played)


@remembered
def _keep_locked(store: Store) -> None:
    """Nothing else has the file, and in a browser it is slow to lock it for each query."""
    store.connection.execute("PRAGMA main.locking_mode = EXCLUSIVE")


@remembered
def _view(store: Store, game: str, title: str, library: Library) -> View:
    return View(Game(game, title, store, library, has_engine=True), store)
