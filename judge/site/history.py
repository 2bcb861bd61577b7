"""What time has done to a ruling and to a game, read from the store's verdicts with no replay."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import groupby, pairwise, zip_longest

from judge.editions import diff
from judge.library.rulebook import periods
from judge.library.timeline import Timeline
from judge.replay.results import Verdict
from judge.store import rulebooks, verdict_history
from judge.store.card_records import Ban
from judge.store.penalties import Penalty
from judge.store.reading import Store
from judge.store.records import Claim, Revision
from judge.store.rulebooks import Book
from judge.store.standings import Standings


@dataclass(frozen=True)
class Era:
    """An answer as it stood from `since` up to but not including `until`. None is an open end."""

    since: date | None
    until: date | None
    editions: list[str]
    claim: Claim


@dataclass(frozen=True)
class Turn:
    """A claim whose verdict changed. Nuance 0 is the answer."""

    nuance: int
    is_correction: bool
    before: Verdict
    after: Verdict


@dataclass
class Day:
    """All that took effect in a game on one day. `flipped` is by the id of the ruling."""

    editions: list[str] = field(default_factory=list)
    sets: list[str] = field(default_factory=list)
    bans: list[Ban] = field(default_factory=list)
    rules: list[Revision] = field(default_factory=list)
    errata: list[Revision] = field(default_factory=list)
    penalties: list[Penalty] = field(default_factory=list)
    flipped: dict[str, list[Turn]] = field(default_factory=dict)
    texts: list[tuple[Book, Book, list[diff.Difference]]] = field(default_factory=list)

    @property
    def announced_bans(self) -> dict[tuple[str, str], list[Ban]]:
        """The bans, by their format and note."""
        found = defaultdict(list)
        for ban in self.bans:
            found[ban.format, ban.note].append(ban)
        return found


def eras(store: Store, on: Callable[[date], Store], game: str, id: str) -> list[Era]:
    """Each stretch of time in which an answer and its correction kept their verdicts.

    `on` gives the store as of another day.
    """
    claims = [(day, on(day).ruling(id)) for day in verdict_history.days(store, id)]
    runs = (list(run) for _, run in groupby(claims, lambda one: _verdicts(one[1])))
    # Of the reasons that a claim could not be played, the last is what kept it so until the end.
    starts = [(run[0][0], replace(run[0][1], reason=run[-1][1].reason)) for run in runs]
    found = []
    for (since, claim), (until, _) in zip_longest(starts, starts[1:], fillvalue=(None, None)):
        assert since
        assert claim
        later = (one for one in periods(game) if since < one.effective < (until or date.max))
        editions = dict.fromkeys([claim.edition, *(one.edition for one in later)])
        found.append(Era(since if since > date.min else None, until, list(editions), claim))
    return found


def days(store: Store, time: Timeline) -> dict[date, Day]:
    """Every day on which something changed or will change, latest first."""
    game, standings = time.game, Standings(time)
    found: dict[date, Day] = defaultdict(Day)
    for period in periods(game)[1:]:
        found[period.effective].editions.append(period.name)
        found[period.effective].sets += period.releases
    for ban in store.bans(game):
        if ban.effective:
            found[ban.effective].bans.append(ban)
    for change in time.changes:
        if change.kind != "set":
            day = found[change.effective]
            (day.rules if change.kind == "rule" else day.errata).append(standings.revision(change))
    for penalty in (one for one in store.penalties(game) if one.changed):
        found[penalty.document_date].penalties.append(penalty)
    for since, id, turn in _turns(store, game):
        found[since].flipped.setdefault(id, []).append(turn)
    for old, new in pairwise(book for book in rulebooks.books(store, game) if book.record):
        if old.document == new.document:
            differences = diff.compare(rulebooks.whole(store, old), rulebooks.whole(store, new))
            found[date.fromisoformat(new.since)].texts.append((old, new, differences))
    return dict(sorted(found.items(), reverse=True))


def _verdicts(claim: Claim) -> tuple[Verdict, Verdict | None]:
    return claim.verdict, claim.correction.verdict if claim.correction else None


def _turns(store: Store, game: str) -> Iterator[tuple[date, str, Turn]]:
    for flip in (one for one in verdict_history.flips(store, game) if one.changes_the_answer):
        yield flip.day, flip.ruling, Turn(flip.nuance, flip.is_correction, flip.before, flip.after)
