"""All that has been said at a table. A position follows from it, so undo is an earlier state."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from judge.games.decisions import Answer
from judge.games.position import Position
from judge.games.protocol import Reason, Setting
from judge.games.stage import AnyStage
from judge.library.document import Keyed
from judge.library.script import read_line
from judge.table.deciding import Decider, Moment, Repeater
from judge.table.records import Question


@dataclass(frozen=True)
class Move:
    """A line, with the answers that its decisions got and those that they `turned_down`."""

    text: str
    choices: Mapping[Moment, str] = field(default_factory=dict)
    turned_down: tuple[str, ...] = ()

    def play(self, position: Position, decider: Decider) -> None:
        position.perform(read_line(self.text, decider.stage).action, decider.decide)


@dataclass(frozen=True)
class Refused:
    """A line that the rules forbade, and the engine's words for why."""

    text: str
    because: Reason
    why: str


@dataclass(frozen=True)
class Halted:
    """A line that waits for an answer. `told` counts the events of it that have been shown."""

    move: Move
    moment: Moment
    question: Question
    told: int


@dataclass(frozen=True)
class Cue:
    """A line for "next" to play, with the answers and the words that go before it."""

    text: str
    choices: tuple[str, ...] = ()
    said: str = ""
    is_refused: bool = False


@dataclass(frozen=True)
class State:
    board: Keyed
    stage: AnyStage
    record: tuple[Move | Refused, ...] = ()
    waiting: tuple[Answer, ...] = ()
    halted: Halted | None = None
    cues: tuple[Cue, ...] = ()

    @property
    def moves(self) -> list[Move]:
        return [entry for entry in self.record if isinstance(entry, Move)]

    def replayed(self, setting: Setting) -> Position:
        position = self.stage.start(setting)
        for move in self.moves:
            move.play(position, Repeater(self.stage, move.choices))
        return position
