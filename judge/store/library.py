"""What can be replayed: the shipped rulings and errata, with the user's own on top."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from copy import copy
from datetime import date
from functools import cached_property
from pathlib import Path

from judge import compiler
from judge.faults import InputError, quoted
from judge.games import GAMES
from judge.importers.fingerprints import answer_fingerprint
from judge.library.cards import Pool
from judge.library.model import RulingFile
from judge.library.rulings import Claim, Ruling, read_ruling, shipped_files, shipped_rulings
from judge.library.timeline import InForce, Timeline, Unplayed
from judge.names import storable
from judge.store import sealed
from judge.store.compiled_texts import CompiledText, TextCompiler
from judge.store.home import FILE_NAME
from judge.store.imported_cards import ImportedCards
from judge.store.library_file import TEXTS
from judge.store.own_texts import OwnText, own_texts
from judge.store.own_timeline import OwnTimeline
from judge.store.reading import Store
from judge.store.reading.snapshot import date_in
from judge.store.user import database
from judge.store.user.adoptions import Adoption
from judge.store.user.database import DISPLACED, IMPORTED, Played, RecordKind, path_of
from judge.store.user.queries import records_in


class Library:
    """A game is loaded only when it is asked for.

    The user's part is read from `home`, unless `played` gives it, with all that follows from their
    imported texts.
    """

    def __init__(
        self,
        home: Path,
        played: Sequence[Played] | None = None,
        compiled: Sequence[CompiledText] = (),
        unplayed: Mapping[str, Sequence[Unplayed]] | None = None,
    ) -> None:
        self.home = home
        self._is_given = played is not None
        self._has_records = played is None
        if played is None:
            with records_in(home) as records:
                played = database.played(records.db)
        self.played = played
        self._compiled = compiled
        self._unplayed = unplayed or {}
        # Why each imported scenario that this version cannot read was left out.
        self.unreadable: dict[str, str] = {}
        self._timelines: dict[str, OwnTimeline] = {}

    @classmethod
    def of(cls, store: Store) -> Library:
        """The library that a store's verdicts are from."""
        unplayed: dict[str, list[Unplayed]] = {}
        query = "SELECT game, card, since, until, cause, fingerprint FROM unplayed"
        for game, card, since, until, *rest in store.rows(query):
            found = Unplayed(card, date.fromisoformat(since), date_in(until), *rest)
            unplayed.setdefault(game, []).append(found)
        played = database.played(store.connection) if store.has_own else []
        library = cls(store.home or Path(), played, list(_compiled_in(store.connection)), unplayed)
        library._has_records = store.has_own
        return library

    def own(self, game: str) -> OwnTimeline:
        if game not in self._timelines:
            compiled = [one for one in self._compiled if one.game == game]
            files = self._files(RecordKind.ERRATA, game)
            own = OwnTimeline(
                game, files, compiled, self._unplayed.get(game, ()), self._cards(game)
            )
            self._timelines[game] = own if self._is_given else self._following(own, ())
        return self._timelines[game]

    def time(self, game: str) -> Timeline:
        return self.own(game).time

    def pool(self, game: str) -> Pool:
        return self.own(game).pool

    def newest(self, game: str) -> InForce:
        """What a scenario is read under."""
        return self.time(game).on(date.max)

    def proposing(self, game: str, files: Sequence[Played], texts: Iterable[OwnText]) -> Library:
        """The library as an import would leave it. A file takes the place of one of its name."""
        names = {one.name.casefold() for one in files}
        staying = (
            one for one in self._files(RecordKind.ERRATA, game) if one.name.casefold() not in names
        )
        changed, texts = copy(self), list(texts)
        changed._timelines, changed.unreadable = dict(self._timelines), {}
        own = OwnTimeline(game, [*staying, *files], imported=self._cards(game, texts))
        changed._timelines[game] = self._following(own, texts)
        return changed

    def games_changed(self) -> list[str]:
        """The games whose cards or rules the user's records may bear on."""
        with records_in(self.home) as records:
            query = f"SELECT DISTINCT game FROM record WHERE kind = 'errata' OR {TEXTS}"
            return [game for (game,) in records.db.execute(query)]

    def _cards(self, game: str, coming: Sequence[OwnText] = ()) -> ImportedCards | None:
        is_wanted = game in compiler.ON_DEMAND and self._has_records
        return ImportedCards(self.home, game, coming) if is_wanted else None

    def _following(self, own: OwnTimeline, more: Iterable[OwnText]) -> OwnTimeline:
        with records_in(self.home) as records:
            texts = [*own_texts(records.db, own.game), *more]
            files = records.of_kind(RecordKind.ERRATA)
            adoptions = {one.file or "": Adoption.from_record(one) for one in files}
        reader = TextCompiler(own.game, lambda: self._readings)
        return own.following(texts, adoptions, reader) if texts else own

    @cached_property
    def _readings(self) -> dict[str, CompiledText]:
        """What has been compiled before, even for a store that is now behind."""
        if self._is_given or not (connection := sealed.connect(self.home / FILE_NAME)):
            return {one.key: one for one in self._compiled}
        with closing(connection):
            return {one.key: one for one in _compiled_in(connection)}

    def rulings(self, game: str | None = None, ids: Container[str] | None = None) -> list[Ruling]:
        """The rulings of one game or of all, or only those with some ids."""
        return [*shipped_rulings(game, ids), *self._own_rulings(game, ids)]

    def is_own(self, ruling: Ruling) -> bool:
        return ruling.path.parent == IMPORTED

    def ids(self) -> list[str]:
        with records_in(self.home) as records:
            query = "SELECT name FROM record WHERE kind = 'ruling'"
            return [*shipped_files(), *(id for (id,) in records.db.execute(query))]

    def ruling(self, id: str) -> Ruling | None:
        """The ruling with an id. An imported copy stands for the ruling that restates it."""
        if path := shipped_files().get(id):
            return read_ruling(path)
        with records_in(self.home) as records:
            names = (storable(id).removesuffix(DISPLACED), storable(id))
            found = next(filter(None, (records.named(RecordKind.RULING, n) for n in names)), None)
        if found is None:
            return None
        path, body = path_of(found.name), found.body
        if found.file:
            return read_ruling(path, found.file, self.newest, is_stored=True)
        question, text = body.get("question"), body["answer"]
        mark = answer_fingerprint(text, question)
        if ours := [one for one in self.rulings(found.game) if mark in one.written.restates]:
            return ours[0]
        written = RulingFile(id=found.name, game=found.game, question=question, answer=text)
        nuances = tuple(Claim(one, (), None) for one in body.get("nuances", ()))
        return Ruling(written, path, Claim(text, tuple(body.get("sequence", ())), None), nuances)

    def _own_rulings(self, game: str | None, ids: Container[str] | None) -> Iterator[Ruling]:
        """One that a later version cannot read is left to be shown as prose, with that reason."""
        files = [
            one for one in self._files(RecordKind.RULING, game) if ids is None or one.name in ids
        ]
        taken = {id.casefold() for id in shipped_files()} if files else set()
        for one in (one for one in files if one.name.casefold() not in taken):
            try:
                yield read_ruling(path_of(one.name), one.text, self.newest, is_stored=True)
            except InputError as error:
                self.unreadable[one.name] = (
                    f"{quoted(one.name)} was not replayed. {error.faults[0]}"
                )

    def _files(self, kind: RecordKind, game: str | None) -> list[Played]:
        games = GAMES if game is None else (game,)
        return [one for one in self.played if one.kind is kind and one.game in games]


def _compiled_in(connection: sqlite3.Connection) -> Iterator[CompiledText]:
    cursor = connection.cursor()
    cursor.row_factory = sqlite3.Row
    for row in map(dict, cursor.execute("SELECT * FROM compiledtext ORDER BY id")):
        del row["id"]
        effective, names = date_in(row.pop("effective")), tuple(json.loads(row.pop("names")))
        yield CompiledText(**row, effective=effective, names=names)
