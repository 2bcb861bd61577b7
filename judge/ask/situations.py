"""A board and what the players mean to do on it, played in memory to see what happens."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple, NoReturn

from judge.faults import InputError, reading
from judge.games import engine
from judge.games.decisions import Answer, Decision
from judge.games.properties import Finder, Table
from judge.games.protocol import CannotTell, Illegal, Missing, Setting
from judge.games.stage import AnyStage
from judge.library.script import read_answer, read_line
from judge.library.timeline import InForce

MAX_OPTIONS = 12
MAX_PASSES = 40

State = Mapping[str, Mapping[str, Any]]
Read = Callable[[str, str], Any]


@dataclass(frozen=True)
class Move:
    """A line of a scenario. If its player lacks priority, the others pass first.

    The refusal of an `attempt` is an observation, and play goes on without it.
    """

    line: str
    attempt: bool = False
    tag: str | None = None


@dataclass(frozen=True)
class Wait:
    """Everybody passes until something is so, or until there is nothing left to pass on."""

    until: Callable[[Read], object]
    tag: str | None = None


@dataclass(frozen=True)
class Situation:
    """Each of the `answers` settles the first decision that it fits, and may go unused.

    A state holds the `watched` subjects, and any that come into being. Its names are read as
    they are in the setting that it was `written_for`, whichever it is played under.
    """

    game: str
    written_for: InForce
    board: Any
    moves: tuple[Move | Wait, ...]
    answers: tuple[str, ...] = ()
    watched: tuple[str, ...] = ()
    most_options: int = MAX_OPTIONS

    def without(self, *tags: str) -> Situation:
        return replace(self, moves=tuple(move for move in self.moves if move.tag not in tags))


@dataclass(frozen=True)
class Decided:
    """A decision that had several options. A `fork` is one that no answer settled."""

    player: str
    question: str
    rule: str
    options: tuple[str, ...]
    taken: str
    fork: bool


class Refusal(NamedTuple):
    """Why the rules forbid a line."""

    reason: str
    rule: str
    text: str


@dataclass(frozen=True)
class Played:
    """One move. `lines` are those that were carried out, and `refused` the one that was not."""

    move: Move | Wait
    lines: tuple[str, ...]
    answers: tuple[str, ...]
    decisions: tuple[Decided, ...]
    events: tuple[Any, ...]
    state: State
    refusal: Refusal | None = None


@dataclass(frozen=True)
class Trace:
    """One branch of a situation. If it is `broken`, that says why it stopped short."""

    situation: Situation
    setting: Setting
    start: State
    steps: tuple[Played, ...]
    broken: str | None = None

    @property
    def end(self) -> State:
        return self.steps[-1].state if self.steps else self.start

    @property
    def events(self) -> list[Any]:
        return [event for step in self.steps for event in step.events]

    @property
    def decisions(self) -> list[Decided]:
        return [decided for step in self.steps for decided in step.decisions]

    @property
    def refusal(self) -> Refusal | None:
        return next((step.refusal for step in self.steps if step.refusal), None)

    def step(self, tag: str) -> Played:
        """The last step with a tag."""
        return next(step for step in reversed(self.steps) if step.move.tag == tag)


def play(
    situation: Situation, setting: Setting, path: tuple[int, ...] = (), *, quickly: bool = False
) -> Trace:
    """The branch that takes the options of `path` at the forks, and after that the first.

    Played `quickly`, its states hold only the game, which is not enough to write a scenario.
    """
    refusals: dict[int, Refusal] = {}
    while True:
        steps: list[Played] = []
        start: State = {}
        try:
            run = _Run(situation, setting, path, quickly=quickly)
            start = run.state()
            for number, move in enumerate(situation.moves):
                steps.append(run.carry_out(move, refusals.get(number)))
        except Illegal as illegal:
            if not (isinstance(move, Move) and move.attempt):
                return Trace(situation, setting, start, tuple(steps), illegal.text)
            # A refusal spends the position, so play starts again and leaves that line out.
            refusals[len(steps)] = Refusal(illegal.reason, illegal.rule, illegal.text)
        except (CannotTell, Missing, InputError) as cannot:
            return Trace(situation, setting, start, tuple(steps), str(cannot))
        else:
            return Trace(situation, setting, start, tuple(steps))


def branches(situation: Situation, setting: Setting) -> list[Trace] | None:
    """Every branch, or None if there are too many."""
    most = situation.most_options
    paths: deque[tuple[int, ...]] = deque([()])
    traces = []
    while paths:
        path = paths.popleft()
        traces.append(play(situation, setting, path))
        forks = [len(one.options) for one in traces[-1].decisions if one.fork]
        for depth in range(len(path), len(forks)):
            stem = (*path, *[0] * (depth - len(path)))
            paths.extend((*stem, option) for option in range(1, forks[depth]))
        if len(traces) + len(paths) > 2 * most or any(size > most for size in forks):
            return None
    return traces


def changes(before: State, after: State) -> dict[str, dict[str, Any]]:
    """What differs. Of something new, such as a token, only the values that say something."""
    found = {}
    for name, values in after.items():
        old = before.get(name, {})
        new = {key: value for key, value in values.items() if (value != old[key] if old else value)}
        if new:
            found[name] = new
    return found


@lru_cache(maxsize=32)
def _stage(game: str, setting: InForce, board: Any) -> AnyStage:
    """The board as the runner would read it from a file."""
    with reading("the situation") as faults:
        stage = engine(game).stage(board, setting.cards, setting.pool.names, faults)
        stage.check(setting, faults)
    return stage


class _Run:
    def __init__(
        self, situation: Situation, setting: Setting, path: tuple[int, ...], *, quickly: bool
    ) -> None:
        self._quickly, self._most_options = quickly, situation.most_options
        self.stage = _stage(situation.game, situation.written_for, situation.board)
        self._path = iter(path)
        # Whatever is named before the start is told from its like, as it will be in the file.
        self._subjects: dict[str, tuple[Table, Finder] | None] = {
            name: self.stage.subject(name)
            for name in (*situation.watched, *self.stage.players, "game")
        }
        self._waiting = [read_answer(text, self.stage) for text in situation.answers]
        self._asked: list[tuple[Decision[Any], str, Decided | None]] = []
        self._lines: list[str] = []
        self.position = self.stage.start(setting)
        self._subjects = dict.fromkeys(self.position.subjects()) | self._subjects

    def carry_out(self, move: Move | Wait, refusal: Refusal | None) -> Played:
        self._asked, self._lines = [], []
        start = len(self.position.events)
        if isinstance(move, Wait):
            while not move.until(self.read) and len(self._lines) < MAX_PASSES and self._pass():
                pass
        else:
            player = move.line.split()[0]
            for _ in range(len(self.stage.players) - 1) if player in self.stage.players else ():
                if player == self.position.to_act or not self._pass():
                    break
            if refusal is None:
                self._perform(move.line)
        events = tuple(self.position.events[start:])
        decisions = tuple(decided for *_, decided in self._asked if decided)
        lines = tuple(self._lines) if events else ()
        return Played(move, lines, self._answers(), decisions, events, self.state(), refusal)

    def _pass(self) -> bool:
        line = f"{self.position.to_act} passes"
        table, _ = self.stage.subject("game")
        is_open = any(self.read("game", key) for key in ("chain", "showdown") if key in table)
        if not (is_open and self.position.to_act):
            return False
        self._perform(line)
        return True

    def _perform(self, line: str) -> None:
        self.position.perform(read_line(line, self.stage).action, self._decide)
        self._lines.append(line)

    def _decide(self, decision: Decision[Any]) -> Any:
        reply = self._answered(decision)
        if reply is None and decision.presumed:
            self._asked.append((decision, decision.spell(decision.presumed.value), None))
            return decision.presumed.value
        survey = decision.survey(self._most_options + 1)
        if not survey:
            raise CannotTell(f"The engine found no legal answer to: {decision.question}")
        options = decision.recall(survey)
        fork = reply is None and len(options) > 1
        index = min(next(self._path, 0), len(options) - 1) if fork else 0
        value = reply[0] if reply else options[index]
        taken, decided = decision.spell(value), None
        if len(options) > 1:
            spelt = tuple(map(decision.spell, options))
            decided = Decided(decision.player, decision.question, decision.rule, spelt, taken, fork)
        self._asked.append((decision, taken, decided))
        return value

    def _answered(self, decision: Decision[Any]) -> tuple[Any] | None:
        for index, answer in enumerate(self._waiting):
            if reply := decision.read(answer):
                self._waiting[index : index + 1] = [reply.rest] if reply.rest else []
                return (reply.value,)
        return None

    def _answers(self) -> tuple[str, ...]:
        """What a file must say to take this branch.

        A forced decision needs no answer, unless it would take one that is meant for later.
        """
        kept: list[Answer] = []
        for decision, text, decided in reversed(self._asked):
            if decided or any(one.text == text for one in kept) or _may_take(decision, kept):
                kept.append(read_answer(text, self.stage))
        return tuple(answer.text for answer in reversed(kept))

    def read(self, subject: str, key: str) -> Any:
        table, find = self._subjects[subject] or self.stage.subject(subject)
        # Hoping for a list gets the objects themselves, rather than their number.
        return self.stage.observe(table[key], find, (), self.position, _undecided)

    def state(self) -> State:
        if self._quickly:
            return {"game": {key: self.read("game", key) for key in ("chain", "showdown", "turn")}}
        for name in self.position.subjects():
            if name not in self._subjects:
                self._subjects[name] = None
                with suppress(InputError):
                    self._subjects[name] = self.stage.subject(name)
        found = {}
        for name, subject in self._subjects.items():
            if subject:
                with suppress(Missing):
                    thing = subject[1](self.position)
                    found[name] = dict(self._values(subject[0], thing))
        return found

    def _values(self, table: Table, thing: object) -> Iterable[tuple[str, Any]]:
        observe = self.stage.observe
        for key, prop in table.items():
            try:
                yield key, observe(prop, lambda _: thing, (), self.position, _undecided)
            except CannotTell:
                yield key, None


def _may_take(decision: Decision[Any], answers: Iterable[Answer]) -> bool:
    offered = {key for option in getattr(decision, "among", ()) for key in option.keys}
    return any(decision.concerns(one) and offered.issuperset(one.keys) for one in answers)


def _undecided(decision: Decision[Any]) -> NoReturn:
    raise CannotTell(decision.question)
