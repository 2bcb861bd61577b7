"""Reading editions, rules and penalties."""

from __future__ import annotations

import json
import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import TYPE_CHECKING

from judge.names import fold
from judge.store.reading.snapshot import IN_THE_GAME, Snapshot, remembered
from judge.store.records import Citation, Rule

if TYPE_CHECKING:
    from judge.store.penalties import Penalty


class RuleReader(Snapshot):
    def edition(self, game: str) -> str:
        return self.edition_on(game, self.day)

    def edition_since(self, game: str) -> str:
        """The first day of the edition in force, in ISO form."""
        query = "SELECT min(effective) FROM period WHERE game = :game AND edition = :edition"
        return str(self.column(query, game=game, edition=self.edition(game))[0])

    @remembered
    def edition_on(self, game: str, day: date) -> str:
        """The edition in force. A day before the first edition plays the first."""
        query = "SELECT edition, effective FROM period WHERE game = :game ORDER BY effective"
        periods = self.rows(query, game=game)
        begun = [one for one in periods if one["effective"] <= day.isoformat()]
        return str((begun or periods[:1])[-1]["edition"])

    def is_core_edition(self, game: str, edition: str) -> bool:
        query = "SELECT 1 FROM period WHERE game = :game AND edition = :edition"
        return bool(self.rows(query, game=game, edition=edition))

    def editions_named(self, name: str) -> set[tuple[str, str]]:
        """The game and edition of each period that has a name or an alias."""
        rows = self.rows("SELECT game, edition, keys FROM period")
        return {(game, edition) for game, edition, keys in rows if fold(name) in keys.split()}

    def paged_numbers(self) -> list[tuple[str, str]]:
        """The game and number of each rule whose number starts with the name of its page."""
        rows = self.rows("SELECT game, number FROM rulenumber WHERE number LIKE '% %'")
        return [(game, number) for game, number in rows]

    def rules(self) -> list[Rule]:
        return [self.rule(*row) for row in self.rows("SELECT game, name FROM rule")]

    @remembered
    def rule_names(self, game: str) -> list[str]:
        return self.column("SELECT name FROM rule WHERE game = :game", game=game)

    def rule(self, game: str, name: str) -> Rule:
        query = "SELECT digest, assumption FROM rule WHERE game = :game AND name = :name"
        [(digest, assumption)] = self.rows(query, game=game, name=name)
        query = """SELECT edition, number FROM rulenumber LEFT JOIN period USING (game, edition)
            WHERE game = :game AND rule = :name ORDER BY effective, edition"""
        numbers = {row[0]: row[1] for row in self.rows(query, game=game, name=name)}
        return Rule(game, name, digest, numbers, bool(assumption))

    def rules_numbered(self, game: str, edition: str | None, number: str) -> list[str]:
        query = """SELECT rule FROM rulenumber
            WHERE number = :number AND game = :game AND edition = :edition ORDER BY rowid"""
        return self.column(query, game=game, edition=edition, number=number)

    @remembered
    def penalties(self, game: str | None = None, id: str | None = None) -> list[Penalty]:
        from judge.store.penalties import penalty_from

        query = f"""SELECT data FROM penalty
            WHERE {IN_THE_GAME} AND id = coalesce(:id, id) ORDER BY rowid"""
        return [penalty_from(json.loads(data)) for data in self.column(query, game=game, id=id)]

    def citations(self, game: str, rows: list[sqlite3.Row]) -> Iterator[Citation]:
        official = """SELECT text FROM own_rulebook JOIN own_rule USING (record)
            WHERE (game, document, edition, number) = (:game, :document, :edition, :number)"""
        for row in rows:
            document, edition, number = row["document"], row["edition"], row["number"]
            names = self.rules_numbered(game, edition, number)
            rules = [self.rule(game, name) for name in names if document == "core"]
            digest = " ".join(rule.digest for rule in rules) or None
            now = rules[0].numbers.get(self.edition(game)) if rules else None
            texts = self.own_column(
                official, game=game, document=document, edition=edition, number=number
            )
            yield Citation(document, edition, number, digest, now, *texts[:1])
