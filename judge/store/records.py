"""What a look-up returns. Every record is as of one day."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from judge.frozen import frozen, frozen_keyed
from judge.replay.results import FailedBy, Verdict

if TYPE_CHECKING:
    from judge.store.floor_records import EngineAnswer, FloorHistory


@frozen
class Change:
    """An erratum, a change to a rule or a set's release. `kind` is "card", "rule" or "set".

    `adopted` says that it comes from an errata file that the user imported.
    """

    kind: str
    name: str
    source: str | None
    effective: date | None
    note: str
    adopted: bool = False


@frozen_keyed
class Revision(Change):
    """A change, with the sentences that were true only before it and those true only after."""

    before: tuple[str, ...]
    after: tuple[str, ...]


@frozen
class Assumption:
    """A reading of ours where a game's text is silent. `judge rule` knows it by its name."""

    name: str
    text: str


@frozen_keyed
class Standing:
    """A claim with its verdict.

    `reason` says why it is not confirmed, and `problem` why it is not ok. `rests_on` holds the
    adopted errata without which the verdict would be another, and `assumptions` the readings of
    ours that its replay relied on. `showed` says in plain words what a confirmed scenario checked.
    With `example_only`, a card has changed that the scenario uses and the claim is not about.
    `newer_rules` says so if an edition is out that the replay did not play. `compiled` names the
    cards that it played as we read them from an imported text.
    """

    text: str
    verdict: Verdict
    ok: bool
    assertions: int = 0
    branches: int = 0
    changed_on: date | None = None
    causes: tuple[Change, ...] = ()
    rests_on: tuple[Change, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    failed_by: FailedBy | None = None
    reason: str | None = None
    problem: str | None = None
    correction: Standing | None = None
    showed: str | None = None
    example_only: bool = False
    newer_rules: str | None = None
    compiled: tuple[str, ...] = ()

    @property
    def stale(self) -> bool:
        """Whether `text` is known not to hold: it fails, or its own file corrects it."""
        if self.verdict is Verdict.UNVERIFIED or self.example_only:
            return self.correction is not None
        return self.verdict is not Verdict.CONFIRMED

    @property
    def current(self) -> str | None:
        """What to tell a player: the claim, or its correction. None if both are stale."""
        if not self.stale:
            return self.text
        return self.correction.current if self.correction else None


@frozen
class Step:
    """What a judge would say about a step, and the lines that it plays or must see refused."""

    text: str
    do: tuple[str, ...]
    refused: tuple[str, ...]


@frozen_keyed
class Claim(Standing):
    """An answer, a nuance or a correction, with its steps."""

    correction: Claim | None = None
    sequence: tuple[Step, ...]


@frozen
class Source:
    name: str
    url: str | None
    date: date | None
    authority: str | None


@frozen
class Citation:
    """A rule that a ruling cites. Where we have a digest, `number_now` follows renumbering.

    `text` is the official one, if that edition was imported.
    """

    document: str
    edition: str | None
    number: str
    digest: str | None
    number_now: str | None
    text: str | None = None


@frozen_keyed
class Ruling(Claim):
    """A ruling is the claim that its answer makes. `ok` covers its nuances too.

    `warnings` must be shown wherever it is. `reread` holds the errata that it may have missed. An
    imported copy of a library ruling names that one in `restated_by`.
    """

    id: str
    game: str
    question: str | None
    as_of: date
    edition: str
    nuances: tuple[Claim, ...]
    cards: tuple[str, ...]
    errata: tuple[Change, ...]
    rules: tuple[Citation, ...]
    tags: tuple[str, ...]
    source: Source | None
    asked_as: tuple[str, ...] = ()
    imported: bool = False
    fingerprint: str | None = None
    restated_by: str | None = None
    reread: tuple[Change, ...] = ()
    warnings: tuple[str, ...] = ()
    floor: FloorHistory | None = None
    conflicts_with: tuple[str, ...] = ()
    engine: EngineAnswer | None = None

    @property
    def answer(self) -> str:
        """The answer as written, which `verdict` is about. See `current` before quoting it."""
        return self.text


@frozen_keyed
class Announcement:
    """An imported erratum. We have `caught_up` if our errata, or adopted ones, carry it out."""

    card: str
    old: str
    new: str
    note: str
    source: Source
    effective: date | None
    stored: str
    fingerprint: str
    caught_up: bool


@frozen
class Rule:
    """Our digest of a rule, with its number in each edition, oldest first."""

    game: str
    name: str
    digest: str
    numbers: dict[str, str]
    assumption: bool
