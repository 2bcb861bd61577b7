"""What replaying a ruling finds. Plain data, so that showing it needs no engine."""

from __future__ import annotations

from collections.abc import Collection
from datetime import date
from enum import StrEnum
from typing import TYPE_CHECKING

from judge.frozen import frozen

if TYPE_CHECKING:
    from judge.games.protocol import Area
    from judge.library.timeline import Change

# What starts the account of a scenario that claims only a possibility, and what parts its steps.
POSSIBLE, THEN = "it can happen that ", "; then "


class Verdict(StrEnum):
    CONFIRMED = "confirmed"
    OUTDATED = "outdated"
    REFUTED = "refuted"
    UNVERIFIED = "unverified"


class FailedBy(StrEnum):
    """What went wrong. Only the first says that the answer, not the script, is stale."""

    EXPECTATION = "expectation"
    ILLEGAL_LINE = "illegal-line"
    NOT_REFUSED = "not-refused"
    UNUSED_CHOICE = "unused-choice"


@frozen
class Happening:
    """An event of the engine, or a refusal, whose `kind` is then its reason.

    `rule` is the rule's stable name. A report adds its `number` in the edition in force, if any.
    """

    kind: str
    text: str
    rule: str
    number: str | None = None


@frozen
class Check:
    """One asserted property, with both values as a file would write them."""

    subject: str
    property: str
    expected: str
    actual: str
    holds: bool


@frozen
class PlayedLine:
    """A line with the events and the `board` that it led to, or with the refusal that it met."""

    text: str
    events: tuple[Happening, ...] = ()
    refusal: Happening | None = None
    board: tuple[Area, ...] = ()


@frozen
class PlayedStep:
    """`board` is the board after the step. Only a replay draws it."""

    number: int
    text: str
    lines: tuple[PlayedLine, ...]
    checks: tuple[Check, ...]
    board: tuple[Area, ...]


@frozen
class Failure:
    """Where a branch failed: `step` counts from 1, and `line` is the line of the file.

    A report adds the rule's `number`, the answers of the `branch` and the `steps` played.
    """

    kind: FailedBy
    step: int
    line: int | None
    message: str
    rule: str | None = None
    mismatches: tuple[Check, ...] = ()
    number: str | None = None
    branch: tuple[str, ...] = ()
    steps: tuple[PlayedStep, ...] = ()


@frozen
class Playthrough:
    """One branch of a scenario. `branch` holds the answers that single it out.

    `path` is the same for the runner: the option taken at each fork.
    """

    branch: tuple[str, ...]
    board: tuple[Area, ...]
    steps: tuple[PlayedStep, ...]
    failure: Failure | None
    path: tuple[int, ...] = ()

    @property
    def events(self) -> tuple[Happening, ...]:
        return tuple(event for step in self.steps for line in step.lines for event in line.events)

    @property
    def cited(self) -> set[str]:
        refusals = (line.refusal for step in self.steps for line in step.lines if line.refusal)
        return {event.rule for event in self.events} | {refusal.rule for refusal in refusals}


@frozen
class Parting:
    """Where two replays first differ: `old` and `new` come next, or None if nothing more does.

    `line` is the line being played and `shared` the last event that the two have in common in it.
    Where no event differs, the `kind` of what does is "refusal" or "property".
    """

    step: int
    line: str | None
    branch: tuple[str, ...]
    shared: Happening | None
    old: Happening | None
    new: Happening | None


@frozen
class Outcome:
    """A scenario over all its branches. `holds` is None where the engine cannot tell.

    `shown` is the branch that decided it: the one that failed, or else one that held. `cited`
    has the rules that events and refusals cited on any branch, and `cards` those consulted.
    """

    holds: bool | None
    reason: str | None = None
    branches: int = 0
    shown: Playthrough | None = None
    cited: frozenset[str] = frozenset()
    cards: Collection[str] = ()

    @property
    def failure(self) -> Failure | None:
        return self.shown.failure if self.shown else None


@frozen
class Finding:
    """The verdict on one claim: an answer, a nuance or a correction.

    For an outdated claim, `changed_on` is the day it stopped holding and `causes` the changes
    of that day that did it. `problem` says why a claim is not ok. With `example_only`, all that
    has gone wrong is that a card changed which the scenario uses, and the claim is not about.
    """

    text: str
    verdict: Verdict
    outcome: Outcome
    assertions: int = 0
    changed_on: date | None = None
    causes: tuple[Change, ...] = ()
    correction: Finding | None = None
    problem: str | None = None
    example_only: bool = False

    @property
    def ok(self) -> bool:
        return self.problem is None


@frozen
class Judgement:
    """The verdicts on a whole ruling for one day."""

    answer: Finding
    nuances: tuple[Finding, ...]

    @property
    def verdict(self) -> Verdict:
        return self.answer.verdict

    @property
    def ok(self) -> bool:
        return self.answer.ok and all(nuance.ok for nuance in self.nuances)
