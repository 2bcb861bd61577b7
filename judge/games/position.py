"""A game in progress: the frame in which a game carries out its lines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Sequence
from itertools import islice
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from judge.games.decisions import CannotTell, Decide, Decision
from judge.games.events import MAX_EVENTS_PER_LINE
from judge.games.protocol import Area, Event, Illegal, Reason


class Logged(Protocol):
    event_limit: int

    @property
    def events(self) -> Sequence[Event]: ...


class Paused(Protocol):
    @property
    def player(self) -> object: ...


G = TypeVar("G", bound=Logged)
W = TypeVar("W", bound=Paused)


class Position(ABC):
    """A game in progress, paused where somebody has priority."""

    def __init__(self, game: Logged) -> None:
        self.game = game

    @property
    def events(self) -> Sequence[Event]:
        return self.game.events

    def perform(self, line: Any, decide: Decide) -> None:
        """Carry out a line, and run on until somebody has priority."""
        self.game.event_limit = len(self.game.events) + MAX_EVENTS_PER_LINE
        self.carry_out(line, decide)

    @abstractmethod
    def carry_out(self, line: Any, decide: Decide) -> None: ...

    @property
    @abstractmethod
    def to_act(self) -> str | None:
        """The player who must act, or None once the game is over."""

    @abstractmethod
    def legal_lines(self) -> list[str]:
        """Lines worth offering now. Each is legal, but not every legal line is among them."""

    @abstractmethod
    def subjects(self) -> list[str]:
        """One name for each thing that an expectation can be about now."""

    @abstractmethod
    def picture(self) -> tuple[Area, ...]: ...


class PriorityPosition(Position, Generic[G, W]):
    """For a game that has a stack, and in which players take turns to act or pass.

    The whole game is one procedure, which awaits one of `pauses` wherever a line is due.
    `waiting` is that pause, and None once the game is over.
    """

    game: G
    pauses: ClassVar[tuple[type, ...]]
    game_over_rule: ClassVar[str]
    # The rule and the text with which "resolve" is refused.
    nothing_to_resolve: ClassVar[tuple[str, str]]

    def __init__(self, game: G, play: Coroutine[Any, Any, None]) -> None:
        super().__init__(game)
        self._play = play
        self.waiting: W | None = play.send(None)

    @property
    @abstractmethod
    def stack(self) -> Sequence[object]:
        """What is waiting to resolve, with the top last."""

    @abstractmethod
    def act(self, line: Any, waiting: W, decide: Decide, /) -> None:
        """Carry out any line but "resolve" and "settle"."""

    @abstractmethod
    def settle(self, decide: Decide) -> None: ...

    def passing(self, waiting: W) -> object:
        """The action of a player who does nothing."""
        return None

    def decided(self, decision: Decision[Any], value: object) -> None:
        """Called after each decision, for a game that logs them."""
        return

    @property
    def to_act(self) -> str | None:
        return str(self.waiting.player) if self.waiting else None

    def carry_out(self, line: Any, decide: Decide) -> None:
        if line.verb == "settle":
            self.settle(decide)
            return
        self.check_not_over()
        if self.waiting and line.verb != "resolve":
            self.act(line, self.waiting, decide)
        elif self.stack:
            top = self.stack[-1]
            self.pass_while(lambda: top in self.stack, decide)
        else:
            raise Illegal(Reason.TIMING, *self.nothing_to_resolve)

    def check_not_over(self) -> None:
        if self.waiting is None:
            raise Illegal(Reason.PRIORITY, self.game_over_rule, "The game is over.")

    def pass_while(self, unfinished: Callable[[], object], decide: Decide) -> None:
        while self.waiting and unfinished():
            self.take(self.passing(self.waiting), decide)

    def take(self, action: object, decide: Decide) -> None:
        """Answer the pause with an action, and run on to the next pause."""
        self.waiting = None
        try:
            asked = self._play.send(action)
            while not isinstance(asked, self.pauses):
                value = decide(asked)
                self.decided(asked, value)
                asked = self._play.send(value)
        except StopIteration:
            return
        self.waiting = asked  # type: ignore[assignment]


def is_open(decision: Decision[Any]) -> bool:
    """Whether a decision has several options."""
    try:
        return len(list(islice(decision.options(), 2))) > 1
    except CannotTell:  # it has too many to list
        return True
