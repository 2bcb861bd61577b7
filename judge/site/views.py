"""One game on one day: all that its pages draw on."""

from __future__ import annotations

from collections import defaultdict
from datetime import date
from functools import cache, cached_property, partial

from markupsafe import Markup

from judge.library import rulings
from judge.library.rulebook import periods
from judge.names import series
from judge.site import dated, history
from judge.site.books import Books
from judge.site.guide import Guide
from judge.site.rendering import macro
from judge.site.replays import Replay, replay, text_of
from judge.store import rulebooks
from judge.store.card_records import Card
from judge.store.library import Library
from judge.store.penalties import Penalty
from judge.store.reading import Store
from judge.store.records import Change, Citation, Ruling

OWN_TOPIC = "imported"
MOST_CARDS = 3


class Game:
    """What is the same on every day. Nothing is read until it is wanted: a phone wants little.

    A site that `has_engine` plays each replay as it is opened. Any other is built with them.
    """

    def __init__(
        self, id: str, title: str, store: Store, library: Library, *, has_engine: bool
    ) -> None:
        self.id, self.title, self.has_engine = id, title, has_engine
        self._store, self._library = store, library
        self.on = cache(partial(dated.on, store=store))

    @cached_property
    def files(self) -> dict[str, rulings.Ruling]:
        return {ruling.id: ruling for ruling in self._library.rulings(self.id)}

    @cached_property
    def topics(self) -> dict[str, list[str]]:
        found = defaultdict(list)
        for id, file in self.files.items():
            found[OWN_TOPIC if self._library.is_own(file) else file.path.parent.name].append(id)
        return found

    @cached_property
    def ruling_ids(self) -> list[str]:
        ids = self._store.ruling_ids()
        return [id for id in ids if (self._store.ruling_named(id) or [None])[0] == self.id]

    @cached_property
    def changes(self) -> dict[date, history.Day]:
        return history.days(self._store, self._library.time(self.id))

    @cached_property
    def days(self) -> set[date]:
        """Today, and each later day on which something changes."""
        store = self._store
        books = (date.fromisoformat(book.since) for book in rulebooks.books(store, self.id))
        known = (*self.changes, *books, *self._library.time(self.id).days)
        return {store.day, *(day for day in known if day > store.day)}

    def replays(self, id: str, day: date) -> dict[str, Replay]:
        """Those of a ruling's scenarios that are built in, by their places, such as "nuance 2"."""
        if self.has_engine or id not in self.files:
            return {}
        file, library = self.files[id], self._library
        # A ruling that was kept ready can no longer put its lines into words.
        ruling = rulings.read_ruling(file.path, text_of(file, library), library.newest)
        setting = library.time(self.id).on(day)
        return {place: replay(claim.script, setting) for place, claim in ruling.claims()}


class View:
    """`rules` is the name of the edition in force, such as "Core Rules 1.5"."""

    def __init__(self, game: Game, store: Store) -> None:
        self.game, self.store = game, store
        self.id, self.title, self.day = game.id, game.title, store.day
        self.edition = store.edition(game.id)
        self.rules = next(one.name for one in periods(game.id) if one.edition == self.edition)
        self.has_editions = len(periods(game.id)) > 1
        self._rows: dict[tuple[str, bool], Markup] = {}

    @cached_property
    def rulings(self) -> dict[str, Ruling]:
        return {id: self.store.ruling(id) for id in self.game.ruling_ids}

    @cached_property
    def listed(self) -> list[Ruling]:
        """An imported copy of a library ruling keeps its page, but is in no list."""
        return [ruling for ruling in self.rulings.values() if not ruling.restated_by]

    @cached_property
    def books(self) -> Books:
        return Books(self.store, self.id, lambda: self.listed)

    @cached_property
    def penalties(self) -> list[Penalty]:
        return self.store.penalties(self.id)

    @cached_property
    def guide(self) -> Guide:
        return Guide(self.penalties, self.books)

    @cached_property
    def cards(self) -> dict[str, Card]:
        names = (card.name for card in self.store.cards(self.id))
        return {name: self.store.bare_card(self.id, name) for name in names}

    def question(self, ruling: Ruling) -> str:
        """Never the answer: a tab or a bookmark would show it without its verdict."""
        ours = self.store.ruling(ruling.restated_by) if ruling.restated_by else ruling
        if question := ruling.question or ours.question:
            return question
        subject = f" on {series(ruling.cards[:MOST_CARDS])}" if ruling.cards else ""
        return f"A ruling{subject}" + (f" from {ruling.source.name}" if ruling.source else "")

    def document(self, citation: Citation) -> str:
        """What a citation is of, such as "Core Rules 1.4"."""
        names = (one.name for one in periods(self.id) if one.edition == citation.edition)
        if citation.document == rulebooks.CORE and (name := next(names, None)):
            return name
        title = rulebooks.TITLES.get(citation.document, "FAQ")
        return f"{title} {citation.edition}" if citation.edition else f"{title}, edition not stated"

    def unquoted(self, ruling: Ruling) -> dict[tuple[str, bool], list[str]]:
        """By document, and whether that is old, the cited numbers that lead to no text."""
        found = defaultdict(list)
        for one in ruling.rules:
            if not self.books.cited(one):
                found[self.document(one), self.books.is_old(one)].append(one.number)
        return found

    def row(self, ruling: Ruling, *, answered: bool = True) -> Markup:
        """A ruling is listed by many cards and rules, and its row is rendered once."""
        if (key := (ruling.id, answered)) not in self._rows:
            self._rows[key] = macro("rows.html", "ruling")(ruling, self, answered)
        return self._rows[key]

    def rulings_on(self, card: str) -> list[Ruling]:
        return [self.rulings[id] for id in self.store.rulings_on(self.id, card)]

    def assuming(self, assumption: str) -> list[Ruling]:
        return [self.rulings[id] for id in self.store.rulings_assuming(self.id, assumption)]

    def changed_again(self, change: Change, day: date) -> date | None:
        """The next day on which a rule or a card changed, which may have undone this."""
        days = (
            when
            for when, it in self.game.changes.items()
            if any(
                (one.kind, one.name) == (change.kind, change.name) for one in it.rules + it.errata
            )
        )
        return min((when for when in days if when > day), default=None)

    def to_reread(self, day: date) -> list[Ruling]:
        """The rulings that may have missed an erratum of that day."""
        return [one for one in self.listed if any(new.effective == day for new in one.reread)]
