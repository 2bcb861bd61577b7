"""What the table says. Plain data, for a view or for JSON."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from judge.games.protocol import Area


@dataclass(frozen=True)
class Cited:
    """An event, or a refusal, whose `kind` is then its reason, with the rule behind it."""

    kind: str
    text: str
    rule: str
    number: str | None
    digest: str | None
    assumption: bool


@dataclass(frozen=True)
class Question:
    """A decision that holds a line up. With `more`, there are answers beyond `options`."""

    player: str
    text: str
    rule: str
    number: str | None
    options: tuple[str, ...]
    more: bool


@dataclass(frozen=True)
class Reply:
    """What came of one line. `error` is set where it could not be read or carried out."""

    text: str
    events: tuple[Cited, ...] = ()
    refusal: Cited | None = None
    cannot_tell: str | None = None
    decision: Question | None = None
    notes: tuple[str, ...] = ()
    saved: str | None = None
    error: str | None = None
    line: int | None = None


@dataclass(frozen=True)
class View:
    """Where play stands. While a `decision` is open, `board` is the one from before its line.

    `waiting` are the answers typed ahead, and `upcoming` is the line that "next" would play.
    """

    board: tuple[Area, ...]
    to_act: str | None
    options: tuple[str, ...]
    decision: Question | None
    waiting: tuple[str, ...]
    upcoming: str | None


@dataclass(frozen=True)
class Transcript(View):
    """A whole session, and where it ended."""

    game: str
    as_of: date
    edition: str
    notes: tuple[str, ...]
    replies: tuple[Reply, ...]

    @property
    def ok(self) -> bool:
        return not any(reply.error for reply in self.replies)
