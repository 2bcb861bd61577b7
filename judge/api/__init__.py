"""Everything that the `judge` command does, as the methods of one class.

Each job imports its own machinery, so that a look-up never pays for an engine.
"""

from __future__ import annotations

import weakref
from collections.abc import Iterable
from datetime import date
from functools import partial
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import judge
from judge.api.building import LibraryWriter, Progress, index_own
from judge.api.lookups import naming
from judge.faults import InputError, fault
from judge.store.home import locate
from judge.store.opening import Opener

if TYPE_CHECKING:
    from judge.api.replays.targets import Target


DEFAULT_LIMIT = 10


class Judge:
    """Looks rulings up and replays them. Every method raises `InputError` for bad input.

    `home` is the store's folder: by default `JUDGE_HOME`, or else the platform's data folder.
    `today` stands in for the calendar. While the store is built, which takes some seconds in a
    checkout, `on_build` is called with how much is done, from 0 to 1.
    """

    def __init__(
        self,
        home: str | PathLike[str] | None = None,
        *,
        today: date | None = None,
        on_build: Progress | None = None,
    ) -> None:
        folder = locate(None if home is None else Path(home))
        self._opener = Opener(folder, LibraryWriter(folder, on_build), index_own, today)
        weakref.finalize(self, self._opener.close)

    @property
    def today(self) -> date:
        return self._opener.today

    def search(
        self,
        query: str,
        *,
        game: str | None = None,
        kind: str | None = None,
        limit: int = DEFAULT_LIMIT,
    ) -> judge.SearchResults:
        """The rulings, cards, rules and penalties that best answer a query."""
        from judge.search import searcher

        most, game, only = naming.limit(limit), naming.game(game), naming.kind(kind)
        return self._opener.look(
            lambda store: searcher.search(store, query, game=game, kind=only, limit=most)
        )

    def ask(
        self, question: str, *, game: str | None = None, as_of: date | str | None = None
    ) -> judge.Answer:
        """Answer a question, by playing it if need be. Cards' names alone ask how they meet."""
        from judge.api.asking import ask

        return ask(self._opener, self._opener.library(), question, naming.game(game), as_of)

    def show(self, id: str) -> judge.Ruling:
        """A ruling with today's verdicts."""
        try:
            ruling = self._opener.look(lambda store: store.ruling(naming.ruling(id, store)))
        except InputError:
            from judge.api.imports.floor_rulings import refuse_if_withdrawn

            refuse_if_withdrawn(self._opener.home, id)
            raise
        if ruling.floor is None:
            return ruling
        from judge.api.imports.floor_checks import check_floor

        check_floor(self._opener, [ruling.id])
        return self._opener.look(lambda store: store.ruling(ruling.id))

    def card(self, name: str, *, game: str | None = None) -> judge.Card:
        """What a card does today, with its errata, its bans and its rulings."""
        game = naming.game(game)
        return self._opener.look(lambda store: store.card(*naming.card(name, game, store)))

    def errata_draft(self, name: str, *, game: str | None = None) -> str:
        """The text of an errata file that restates a card as it is today, ready to edit."""
        from judge.library.encode import errata_draft

        card = self.card(name, game=game)
        definition = self._opener.library().time(card.game).on(self.today).cards.get(card.name)
        if definition is None:
            raise fault(f"Only the imported text of {card.name} is known, not a definition.")
        return errata_draft(card.game, definition, self.today)

    def cards(self, *, game: str | None = None) -> list[judge.CardListing]:
        """The card pool, by name."""
        game = naming.game(game)
        return self._opener.look(lambda store: store.cards(game))

    def rule(
        self, number: str, *, game: str | None = None, edition: str | None = None
    ) -> judge.Rules:
        """The rules that have a number, each with those above and below it. A name will do too."""
        from judge.api.lookups.rules import look_up

        game = naming.game(game)
        return self._opener.look(lambda store: look_up(store, number, game, edition))

    def penalty(self, query: str = "", *, game: str | None = None) -> judge.Penalties:
        """The infractions that fit some words or a section number, or else all of them."""
        from judge.api.lookups.penalties import look_up

        game = naming.game(game)
        return self._opener.look(lambda store: look_up(store, query, game))

    def bans(
        self, format: str | None = None, *, game: str | None = None, as_of: date | str | None = None
    ) -> judge.Bans:
        """A format's banned cards on a day: by default the main format's, today."""
        from judge.api.lookups.bans import look_up

        return look_up(self._opener, format, naming.game(game), as_of)

    def briefing(
        self, *, game: str | None = None, limit: int | None = DEFAULT_LIMIT
    ) -> judge.NewJudgeBriefing:
        """The rulings that are often got wrong, and those that changed. None is no limit."""
        from judge.api.lookups.briefing import look_up

        game = naming.game(game)
        return self._opener.look(lambda store: look_up(store, game, limit))

    def deck(
        self, text: str, *, format: str | None = None, as_of: date | str | None = None
    ) -> judge.DeckCheck:
        """Check the text of one deck list, for an event's format and day."""
        from judge.api.decks import at_event
        from judge.decks.checking import check_text

        return at_event(self._opener, format, as_of, partial(check_text, text))

    def decks(
        self,
        *targets: str | PathLike[str] | bytes,
        format: str | None = None,
        as_of: date | str | None = None,
        with_parts: bool = False,
    ) -> judge.DeckChecks:
        """Check every list in some files, sheets and folders. Bytes are a file's content."""
        from judge.api.decks import at_event, check_all

        job = partial(check_all, targets, with_parts)
        return at_event(self._opener, format, as_of, job)

    def ruling_ids(self) -> list[str]:
        """The id of each ruling that `show` knows."""
        return self._opener.look(lambda store: store.ruling_ids())

    def check(
        self,
        *targets: Target,
        game: str | None = None,
        as_of: date | str | None = None,
    ) -> judge.CheckReport:
        """Replay rulings, given by id, file or folder: the whole library if none is given."""
        from judge.api.replays.checking import check

        return check(self._opener, targets, naming.game(game), as_of)

    def check_text(self, text: str, *, as_of: date | str | None = None) -> judge.CheckReport:
        """Replay a ruling that is given as the text of its file."""
        from judge.api.replays.targets import from_text

        return self.check(from_text(text, self._opener.library()), as_of=as_of)

    def what_if(
        self,
        errata: str | PathLike[str],
        *targets: str | PathLike[str],
        game: str | None = None,
        as_of: date | str | None = None,
        every_card: bool = False,
    ) -> judge.WhatIf:
        """Report the rulings that errata, an announcement or card data would flip."""
        from judge.api.replays.what_if import what_if

        return what_if(self._opener, Path(errata), targets, naming.game(game), as_of, every_card)

    def readings_draft(self, file: str | PathLike[str], *, game: str | None = None) -> str:
        """How an announcement or card data would be played, as a file to correct and import."""
        from judge.api.replays import card_readings, proposal

        found = proposal.read_file(
            Path(file), naming.game(game), None, self.today, self._opener.library()
        )
        return card_readings.as_file(found.readings)

    def replay(
        self,
        target: str | PathLike[str],
        *,
        as_of: date | str | None = None,
        nuance: int | None = None,
        correction: bool = False,
        errata: str | PathLike[str] | None = None,
    ) -> judge.Replay:
        """One scenario, event by event: the answer's or a nuance's, or its correction's."""
        from judge.api.replays.checking import replay

        return replay(self._opener, target, nuance, correction, errata, as_of)

    def table(
        self,
        target: str | PathLike[str] | None = None,
        *,
        game: str | None = None,
        as_of: date | str | None = None,
    ) -> judge.Table:
        """A position to set up and play: a ruling's board, a file's, or else an empty one."""
        from judge.api.table import open_table

        named = None if target is None else str(target)
        return open_table(self._opener, named, naming.game(game), as_of)

    def history(self, target: str | PathLike[str]) -> judge.History:
        """A ruling's verdicts over time, with what changed them."""
        from judge.api.replays.history import history

        return history(target, self.today, self._opener.library())

    def changes(
        self, since: date | str, until: date | str | None = None, *, game: str | None = None
    ) -> judge.Briefing:
        """What changed after one day or edition, up to and including another, or today."""
        from judge.api.replays.briefing import briefing

        game = naming.game(game)
        return self._opener.look(lambda store: briefing(since, until, game, store))

    def import_files(
        self,
        *targets: str | PathLike[str],
        game: str | None = None,
        leave_out: Iterable[str | PathLike[str]] = (),
    ) -> judge.ImportReport:
        """Import files, folders and addresses: all of them, or none if one is at fault."""
        from judge.api.imports.importing import import_targets

        leave_out = [leave_out] if isinstance(leave_out, str | PathLike) else leave_out
        return import_targets(self._opener, targets, naming.game(game), leave_out)

    def add(
        self,
        question: str | None,
        answer: str,
        *,
        cards: Iterable[str] = (),
        game: str | None = None,
        event: str | None = None,
        day: date | str | None = None,
        by: str | None = None,
        approved_by: str | None = None,
        note: str | None = None,
        supersedes: str | None = None,
    ) -> judge.Ruling:
        """Record a ruling that was made on the floor, by default today."""
        from judge.api.imports.floor_rulings import Given, add

        given = Given(question, answer, cards, event, day, by, approved_by, note)
        return self.show(add(self._opener, given, naming.game(game), supersedes))

    def edit(
        self,
        id: str,
        *,
        question: str | None = None,
        answer: str | None = None,
        cards: Iterable[str] | None = None,
        event: str | None = None,
        day: date | str | None = None,
        by: str | None = None,
        approved_by: str | None = None,
        note: str | None = None,
        choose: int | None = None,
    ) -> judge.Ruling:
        """Correct or approve a floor ruling, or choose one of its versions. It keeps its id."""
        from judge.api.imports.floor_rulings import Given, edit

        given = Given(question, answer, cards, event, day, by, approved_by, note)
        return self.show(edit(self._opener, id, given, choose))

    def share(self, file: str | PathLike[str], *, event: str | None = None) -> judge.Share:
        """Write the floor rulings, or one event's, as one file that `import_files` merges."""
        from judge.api.imports.sharing import share

        return share(self._opener.home, Path(file), event)

    def imported(self, name: str | None = None) -> judge.Holdings:
        """Every import, or the one with a number or a file name and all its records."""
        from judge.api.imports.listing import list_imports

        return list_imports(self._opener.home, name, self.today)

    def remove(
        self,
        name: str,
        *more: str,
        by: str | None = None,
        note: str | None = None,
        superseded_by: str | None = None,
        erase: bool = False,
    ) -> judge.Removal:
        """Remove rulings by id, adopted errata by name, and imports by number or file.

        A floor ruling is withdrawn and keeps its history, unless that is to be erased.
        """
        from judge.api.imports.removing import Withdrawal, remove

        withdrawal = None if erase else Withdrawal(by, note, superseded_by)
        return remove(self._opener.home, (name, *more), withdrawal, self.today)

    def export(self, folder: str | PathLike[str]) -> judge.Export:
        """Write all that was imported or added, as files that `import_files` reads back."""
        from judge.api.imports.exporting import export

        return export(self._opener.home, Path(folder))

    def site(
        self,
        folder: str | PathLike[str],
        *,
        with_imports: bool = False,
        own_text_only: bool | None = None,
        with_engine: bool = True,
    ) -> judge.Site:
        """Write the offline site into a folder, whose other files are left alone.

        It has our `own_text_only`, unless it is to be `with_imports` and floor rulings.
        `with_engine`, it runs judge in the browser, and Pyodide is fetched once for that.
        """
        from judge.api.site import build

        if with_imports and own_text_only:
            raise fault("The site cannot both have your imports and lack them.", "Choose one.")
        with_imports = with_imports or own_text_only is False
        return build(self._opener, Path(folder), with_imports=with_imports, with_engine=with_engine)
