"""The few types that a game exchanges with the runner and the table."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from judge.games.decisions import CannotTell as CannotTell
from judge.games.decisions import Decide
from judge.names import Names


class Reason(StrEnum):
    """Why the rules forbid a line."""

    PRIORITY = "priority"
    TIMING = "timing"
    TARGET = "target"
    COST = "cost"
    PLACE = "place"
    CHOICE = "choice"
    FORBIDDEN = "forbidden"


class Illegal(Exception):
    """The rules forbid a line. The position that raised it is spent and must be rebuilt."""

    def __init__(self, reason: Reason, rule: str, text: str) -> None:
        super().__init__(text)
        self.reason = reason
        self.rule = rule
        self.text = text


class Misplaced(Illegal):
    """A refusal that is an accident of the board, and so proves nothing about the rules.

    The card is not where it could be used from or not that player's, or its target is not there.
    """

    def __init__(self, rule: str, text: str, reason: Reason = Reason.PLACE) -> None:
        super().__init__(reason, rule, text)


class Missing(Exception):
    """A name means nothing at this point of play, such as a token that has not been made."""


class Event(Protocol):
    """Something that happened, or that notably did not, with the stable name of its rule."""

    @property
    def kind(self) -> str: ...
    @property
    def rule(self) -> str: ...
    @property
    def text(self) -> str: ...


@dataclass(frozen=True)
class Cell:
    """One hex of a map, in which each row lies half a hex to the right of the one above."""

    name: str
    column: int
    row: int
    player: str | None = None
    occupant: str | None = None


@dataclass(frozen=True)
class Area:
    """One part of a picture of the board: a zone, a player or a place. `map` goes row by row."""

    title: str
    notes: tuple[str, ...] = ()
    contents: tuple[str, ...] = ()
    map: tuple[Cell, ...] = ()


class Card(Protocol):
    """A card's definition. Each game adds its own facts and abilities."""

    @property
    def name(self) -> str: ...
    @property
    def set(self) -> str: ...
    @property
    def supported(self) -> bool: ...
    @property
    def other_names(self) -> tuple[str, ...]: ...


def why_unsupported(card: Card) -> str | None:
    """The reason that an unsupported card's file gives, in a game whose cards can give one."""
    return None if card.supported else getattr(card, "unsupported", None)


@dataclass(frozen=True)
class Wording:
    """A card in English, rendered from its definition."""

    type: str
    facts: tuple[tuple[str, str], ...]
    abilities: tuple[str, ...]


class CardNames(Names[str]):
    """The names of a pool's cards. Every board can name the `tokens`, without reading the rest."""

    tokens: tuple[str, ...] = ()


class Setting(Protocol):
    """The cards and rules in force. An engine knows time only through this."""

    def card(self, name: str) -> Any:
        """A card's definition. Raises `CannotTell` if it is unsupported or not yet released."""

    def follows(self, switch: str) -> bool:
        """Whether a named behaviour is part of the rules."""


@dataclass(frozen=True)
class Expectation:
    """One property that a step asserts. `observe` reads its actual value from a position.

    `title` and `phrase` say it to a reader: "Vanguard Sergeant" and "has 2 damage". The game has
    no title. A `derived` value is one that the rules work out, rather than one that a board states.
    """

    subject: str
    property: str
    expected: object
    observe: Callable[[Any, Decide], object]
    title: str = ""
    phrase: str = ""
    derived: bool = False
