"""The game, cards and rules that a table plays under."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Any, Protocol

from judge.games import engine
from judge.games.definition import Engine
from judge.library.rulebook import rules
from judge.library.timeline import InForce, Timeline
from judge.table.records import Cited


class Listener(Protocol):
    """A reader of free speech, which lies above the table."""

    def board(self, text: str, setting: InForce) -> dict[str, Any] | None:
        """The board that some sentences tell of. Raises `InputError` if they tell of none."""

    def cards(self, nickname: str, setting: InForce) -> Sequence[str]: ...


@dataclass(frozen=True)
class Conditions:
    time: Timeline
    day: date
    today: date
    listener: Listener

    @property
    def game(self) -> str:
        return self.time.game

    @property
    def engine(self) -> Engine:
        return engine(self.game)

    @property
    def setting(self) -> InForce:
        return self.time.on(self.day)

    def cite(self, kind: str, text: str, name: str) -> Cited:
        """Something that the engine said, with its rule's number in the edition in force."""
        if (rule := rules(self.game).get(name)) is None:
            return Cited(kind, text, name, None, None, assumption=False)
        number = rule.numbers.get(self.setting.edition)
        return Cited(kind, text, name, number, rule.digest, rule.assumption)
