"""Each request that needs an engine, carried out by the same `Judge` that the command uses."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import Any

from judge.api.replays.reporting import Reporter
from judge.ask.games import questions
from judge.ask.speech import Speech
from judge.faults import fault, quoted
from judge.games import GAMES, MAIN_GAME
from judge.library.rulings import Ruling, read_ruling
from judge.phone import positions, tables
from judge.phone.floor import FloorRulings
from judge.phone.positions import Position
from judge.phone.searching import Reply, Searcher
from judge.site.carried import RULING_TEXTS
from judge.site.rendering import macro, render
from judge.site.replays import replay
from judge.store.library import Library
from judge.store.standings import Standings
from judge.table.conditions import Conditions
from judge.table.opening import Opening, from_ruling


class Phone(Searcher):
    """What the phone records, the page keeps."""

    _floor: FloorRulings | None = None
    _table: tables.OpenTable | None = None

    def rest(self) -> None:
        if self._floor:
            self._floor.close()
        self._floor = None
        super().rest()

    def _rehearsals(self) -> Iterator[Callable[[], object]]:
        yield partial(self._on_ask, "can Defy counter Time Warp")
        yield partial(self._on_ask, "Gust and Zhonya's Hourglass")
        yield partial(self._on_table, line="B has a buffed Skulker at left")
        yield partial(self._on_deck, "3 Gust\n3 Defy", "standard")
        yield from (partial(self._on_replay, id, "answer") for id in list(self._texts)[:1])

    def _on_ask(self, text: str, game: str | None = None) -> Reply:
        answer = self.ask(text, game=game)
        played = questions(answer.game)
        is_only_names = bool(played and played.reader().read(text).is_only_names)
        scenarios = (answer.scenario, *(one.scenario for one in answer.situations))
        ruling = self.show(answer.ruling) if answer.ruling else None
        html = self._render(
            "answer",
            answer.game,
            it=answer,
            ruling=ruling,
            is_only_names=is_only_names,
            scenarios={one: positions.packed(one) for one in scenarios if one},
        )
        is_told = bool(answer.understood or (is_only_names and answer.cards))
        return {"html": html, "isTold": is_told, "cards": answer.cards}

    def _on_replay(self, ruling: str = "", claim: str = "answer", scenario: str = "") -> Reply:
        found = self._ruling(ruling, scenario)
        script = dict(found.claims())[claim].script
        # A site that leaves the user's records out offers only the replays that still hold.
        library = (
            self._played
            if self._opener.look(lambda it: it.has_own)
            else Library(self._opener.home, [])
        )
        played = replay(script, library.time(found.game).on(self.today))
        return {"html": self._render("frames", found.game, played=played)}

    def _on_table(
        self,
        position: str = "",
        ruling: str = "",
        scenario: str = "",
        game: str = MAIN_GAME,
        line: str = "",
        edit: dict[str, Any] | None = None,
    ) -> Reply:
        """Open a table at a position, a ruling, a scenario or a game, and perhaps change it."""
        if position:
            start = Position.read(position)
        elif ruling or scenario:
            start = Position.of(from_ruling(self._ruling(ruling, scenario)))
        else:
            start = Position.of(Opening(game if game in GAMES else MAIN_GAME))
        time, today = self._played.time(start.game), self.today
        conditions = Conditions(time, today, today, Speech(start.game))
        table, self._table = self._table, None
        if not (table and (table.position, table.day) == (start, self.today)):
            table = tables.OpenTable(start, conditions)
        if edit:
            table.edit(**edit)
        elif line:
            table.enter(line)
        notes = list(Reporter(Standings(time), today).notes())
        html = self._render("table", start.game, it=table, notes=notes)
        self._table = table
        return {"html": html, "position": table.position.written(), "game": start.game}

    def _on_code(self, link: str) -> Reply:
        return {"html": tables.qr_code(link)}

    def _on_deck(self, text: str, format: str) -> Reply:
        return {"html": self._render("deck", MAIN_GAME, it=self.deck(text, format=format))}

    def _on_floor(
        self, floor: str, add: dict[str, Any] | None = None, withdraw: str | None = None
    ) -> Reply:
        """`floor` is the text of the file that holds the phone's rulings, before and after."""
        recorded = self._recorded(floor)
        if add:
            recorded.add(**add)
        if withdraw:
            recorded.withdraw(withdraw)
        html = self._render("floor", MAIN_GAME, rulings=recorded.standing())
        return {"html": html, "floor": recorded.text}

    def _on_recorded(self, floor: str, text: str, game: str | None = None) -> Reply:
        """Those of the phone's rulings that have a query's words."""
        found = self._recorded(floor).matching(text, game)
        return {"rows": list(map(macro("rows.html", "recorded"), found))}

    def _on_check(self, rulings: list[str]) -> Reply:
        """The verdict on each ruling's answer and nuances, as `judge check` gives them."""
        results = self.check(*map(self._ruling, rulings)).results
        return {one.id: [claim.verdict for claim in (one, *one.nuances)] for one in results}

    def _recorded(self, text: str) -> FloorRulings:
        if not (self._floor and (self._floor.text, self._floor.today) == (text, self.today)):
            if self._floor:
                self._floor.close()
            self._floor = None
            self._floor = FloorRulings(text, self.today, self._opener.home)
        return self._floor

    def _ruling(self, id: str, scenario: str = "") -> Ruling:
        if not (text := positions.unpacked(scenario) if scenario else self._texts.get(id)):
            raise fault(f"This site has no scenario called {quoted(id)}.")
        return read_ruling(Path("scenario"), text, self._played.newest)

    @cached_property
    def _texts(self) -> dict[str, str]:
        texts: dict[str, str] = json.loads((self._opener.home / RULING_TEXTS).read_bytes())
        return texts

    def _render(self, template: str, game: str, **values: object) -> str:
        name = f"phone/{template}.html"
        return self._opener.look(lambda store: render(name, game=self._view(store, game), **values))
