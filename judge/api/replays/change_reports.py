"""What `what_if`, `history` and `changes` return."""

from __future__ import annotations

from datetime import date

from judge.api.replays.card_readings import CardReading
from judge.api.replays.reports import CheckedRuling, CheckReport, OfARuling
from judge.editions.diff import Difference as TextDifference
from judge.editions.diff import Span
from judge.frozen import frozen, frozen_keyed
from judge.replay.results import Parting, Verdict
from judge.store.card_records import Ban
from judge.store.floor_records import FloorHistory
from judge.store.records import Change, Revision, Standing


@frozen_keyed
class Flip:
    """A claim whose verdict changes. `claim` says which, such as "nuance 2 correction".

    `reason` says why it is not confirmed after the change. With `example_only`, the claim is not
    about the changed card, which its scenario merely uses.
    """

    claim: str
    text: str
    before: Verdict
    after: Verdict
    example_only: bool
    reason: str | None
    causes: tuple[Change, ...]
    parting: Parting | None


@frozen_keyed
class FlippedRuling(CheckedRuling):
    flips: tuple[Flip, ...]

    @property
    def needs_new_example(self) -> bool:
        return all(flip.example_only for flip in self.flips)


@frozen_keyed
class Reread(OfARuling):
    """A ruling that speaks of changed `cards` in `claims` that no replay can vouch for."""

    claims: tuple[str, ...]
    cards: tuple[str, ...]


@frozen_keyed
class Difference:
    """A question about a changed card that was played both ways, and came out differently."""

    card: str
    question: str
    before: str
    after: str


@frozen_keyed
class WhatIf(CheckReport):
    """What an errata file would do. `results` holds the rulings that it flips, and no others.

    `checked` has the id of every ruling that was tried, and `readings` each compiled text. The
    cards that are `not_compared` were left out of the `differences` to save time. Those
    rulings are `unverified` that have a scenario which can be replayed neither way.
    """

    game: str
    name: str
    effective: date
    changes: tuple[Revision, ...]
    readings: tuple[CardReading, ...]
    differences: tuple[Difference, ...]
    not_compared: tuple[str, ...]
    results: tuple[FlippedRuling, ...]
    reread: tuple[Reread, ...]
    checked: tuple[str, ...]
    unverified: tuple[str, ...]

    @property
    def ok(self) -> bool:
        return not self.results


@frozen_keyed
class Era(Standing):
    """A ruling's answer from `since` up to but not including `until`. None is an open end."""

    since: date | None
    until: date | None
    nuances: tuple[Standing, ...]
    flips: tuple[Flip, ...]


@frozen_keyed
class History(CheckedRuling):
    """A ruling as of today, and in each stretch of time in which its verdicts were the same."""

    as_of: date
    notes: tuple[str, ...]
    eras: tuple[Era, ...]
    floor: FloorHistory | None = None


@frozen_keyed
class Edition:
    """An edition of the rules, or an official FAQ that changed them, and the sets that it added."""

    name: str
    edition: str
    effective: date
    sets: tuple[str, ...]


@frozen
class RuleChange(TextDifference):
    """One rule's change between two texts. `spans` has a rewording word by word."""

    spans: tuple[Span, ...]


@frozen_keyed
class TextChanges:
    """How the imported editions `old` and `new` of a document differ."""

    document: str
    title: str
    old: str
    new: str
    reworded: tuple[RuleChange, ...]
    moved: tuple[RuleChange, ...]
    added: tuple[RuleChange, ...]
    removed: tuple[RuleChange, ...]


@frozen_keyed
class Briefing:
    """What changed after the day `since`, up to and including the day `until`.

    `rules` holds the net changes, and `reverted` the rules that changed and changed back. The
    verdicts in `flipped` are for `as_of`: today, or `until` if that is later.
    """

    game: str
    since: date
    until: date
    as_of: date
    notes: tuple[str, ...]
    editions: tuple[Edition, ...]
    rules: tuple[Revision, ...]
    reverted: tuple[Revision, ...]
    errata: tuple[Revision, ...]
    bans: tuple[Ban, ...]
    flipped: tuple[FlippedRuling, ...]
    reread: tuple[Reread, ...]
    texts: tuple[TextChanges, ...] = ()
