"""What `check` and `replay` return."""

from __future__ import annotations

from datetime import date

from judge.frozen import frozen_keyed
from judge.games.protocol import Area
from judge.replay.results import Failure, PlayedStep, Verdict
from judge.store.records import Change, Standing


@frozen_keyed
class OfARuling:
    """Which ruling a report is on."""

    id: str
    game: str
    file: str
    question: str | None


@frozen_keyed
class CheckedClaim(Standing):
    correction: CheckedClaim | None
    failure: Failure | None = None


@frozen_keyed
class CheckedRuling(OfARuling, CheckedClaim):
    """The verdict on a ruling's answer. `ok` covers its nuances too.

    An answer that fails now and holds on a later day has that day in `holds_from`, and the changes
    that make it hold in `mended_by`.
    """

    edition: str
    nuances: tuple[CheckedClaim, ...]
    holds_from: date | None
    mended_by: tuple[Change, ...]

    @property
    def needs_new_example(self) -> bool:
        """Whether it is not ok only because cards changed that its scenarios merely use."""
        wrong = [claim for claim in (self, *self.nuances) if claim.problem]
        return bool(wrong) and all(
            claim.example_only or bool(claim.correction and claim.correction.example_only)
            for claim in wrong
        )


@frozen_keyed
class CheckReport:
    as_of: date
    today: date
    notes: tuple[str, ...]
    results: tuple[CheckedRuling, ...]

    @property
    def in_the_past(self) -> bool:
        """A check of an earlier day asks a question, so `ok` is not held against it."""
        return self.as_of < self.today

    @property
    def ok(self) -> bool:
        return all(result.ok for result in self.results)

    @property
    def counts(self) -> dict[Verdict, int]:
        return {one: sum(result.verdict is one for result in self.results) for one in Verdict}


@frozen_keyed
class Replay(OfARuling, CheckedClaim):
    """One branch of one claim's scenario: the one that failed, or else one that held.

    `claim` says which it is, such as "nuance 2", and `scenarios` which others can be replayed.
    """

    as_of: date
    edition: str
    notes: tuple[str, ...]
    claim: str
    scenarios: tuple[str, ...]
    branch: tuple[str, ...]
    board: tuple[Area, ...]
    steps: tuple[PlayedStep, ...]
