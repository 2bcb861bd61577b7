"""What asking a question returns."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal

Says = Literal["yes", "no"]


class Basis(StrEnum):
    """What an answer rests on."""

    PLAYED = auto()
    RULING = auto()
    RULE = auto()
    CARD = auto()


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A question as we took it, and its answer. `rules` are stable names.

    `holds` is the answer to the question as it was asked, which may be the opposite of ours.
    One that `is_partial` has a yes or no, where the asker may have wanted more or something else.
    """

    holds: bool | None
    understood: str
    answer: str
    basis: Basis
    rules: tuple[str, ...] = ()
    assumed: tuple[str, ...] = ()
    scenario: str | None = None
    ruling: str | None = None
    is_partial: bool = False


@dataclass(frozen=True)
class Precedent:
    """What the library says on a question: its answer, or else what similar ones have."""

    ruled: Finding | None = None
    leaning: bool | None = None


@dataclass(frozen=True)
class CitedRule:
    """`judge rule` knows it by its `name`. Its `number` is that of the edition in force."""

    name: str
    number: str | None
    digest: str


@dataclass(frozen=True)
class PlayedSituation:
    """What else happens with the cards, with those that matter in it, and its ruling file."""

    question: str
    answer: str
    rules: tuple[CitedRule, ...]
    scenario: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Related:
    """A ruling or a rule on a nearby question. What it says is not the answer to what was asked."""

    kind: str
    id: str
    title: str
    text: str
    verdict: str | None
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class CardText:
    name: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Answer:
    """`says` is None if no yes or no answers the question, if it depends, or if we cannot tell.

    `understood` is the question as we took it. Without one, `answer` says what was in the way.
    `scenario` is the text of a ruling file that the runner confirms, and `ruling` is the id of the
    library's ruling that the answer rests on. `notes` must be shown wherever the answer is.
    """

    question: str
    game: str
    says: Says | None = None
    understood: str | None = None
    answer: str
    basis: Basis | None = None
    rules: tuple[CitedRule, ...] = ()
    assumed: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    scenario: str | None = None
    ruling: str | None = None
    situations: tuple[PlayedSituation, ...] = ()
    related: tuple[Related, ...] = ()
    texts: tuple[CardText, ...] = ()
