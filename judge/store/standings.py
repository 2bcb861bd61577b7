"""From what the runner finds to records, saying what part a user's own errata play in it."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date, timedelta
from functools import cached_property
from itertools import pairwise

from judge.games import engine
from judge.library import timeline
from judge.library.errata import Errata
from judge.library.rulebook import assumptions, rules
from judge.library.rulings import Claim, Ruling
from judge.library.timeline import InForce, Timeline
from judge.replay.results import Finding
from judge.replay.showing import showed
from judge.replay.verdicts import Runner
from judge.store.records import Assumption, Change, Revision, Standing


class Standings:
    """The verdicts of one timeline. Its further errata are adopted, but for `proposed` changes."""

    def __init__(self, time: Timeline, proposed: Collection[timeline.Change] = ()) -> None:
        self.time = time
        self.runner = Runner()
        self._origins = {change: one for one in time.further for change in timeline.changes_in(one)}
        self._adopted = [change for change in self._origins if change not in proposed]
        trying = {self._origins.get(change) for change in proposed}
        self.adopted = tuple(one for one in time.further if not (one in trying or one.new))
        self._timelines = {time.further: time}
        self._unadopted = self._without(*self.adopted)

    def of(self, claim: Claim, finding: Finding, day: date) -> Standing:
        outcome, failure = finding.outcome, finding.outcome.failure
        correction = None
        if claim.correction and finding.correction:
            correction = self.of(claim.correction, finding.correction, day)
        own = [change for change in self._adopted if change.effective <= day]
        rests_on = self.runner.owed_to(claim, day, self._unadopted, self.time, own) if own else ()
        return Standing(
            text=finding.text,
            verdict=finding.verdict,
            ok=finding.ok,
            assertions=finding.assertions,
            branches=outcome.branches,
            changed_on=finding.changed_on,
            causes=tuple(map(self.change, finding.causes)),
            rests_on=tuple(map(self.change, rests_on)),
            assumptions=tuple(
                Assumption(name, rules(self.time.game)[name].digest)
                for name in assumptions(self.time.game)
                if name in outcome.cited
            ),
            failed_by=failure.kind if failure else None,
            reason=failure.message if failure else outcome.reason,
            problem=finding.problem,
            correction=correction,
            showed=showed(claim.script, outcome),
            example_only=finding.example_only,
            newer_rules=None if outcome.holds is None else self.newer_rules(day),
            compiled=tuple(sorted(filter(self.time.on(day).is_read, outcome.cards))),
        )

    def newer_rules(self, day: date) -> str | None:
        if not (newer := self.time.unread_edition(day)):
            return None
        return (
            f"Replayed under rules edition {self.time.on(day).edition}. A newer one came out "
            f"with {newer.name} on {newer.effective}, and this library does not know it."
        )

    def on(self, ruling: Ruling, day: date) -> list[Standing]:
        """The answer, and then the nuances."""
        claims = (ruling.answer, *ruling.nuances)
        return [self.of(one, self.runner.finding(one, day, self.time), day) for one in claims]

    def turns(self, ruling: Ruling, since: date) -> list[date]:
        """The days from one on which a verdict may change, or what it rests on."""
        times = (self.time, self._unadopted) if self.adopted else (self.time,)
        days = {day for time in times for day in self.runner.turns(ruling, time, since)}
        days.update(self._edition_turns)
        used = self.runner.consulted(ruling)
        days.update(one.effective for one in self.time.further if not used.isdisjoint(one.cards))
        return sorted(day for day in days if day >= since)

    @cached_property
    def _edition_turns(self) -> list[date]:
        """The days on which an edition that we have not read comes out, or is carried out."""
        unread = self.time.unread_edition
        return [day for last, day in pairwise(self.time.days) if unread(last) != unread(day)]

    def mending(self, claim: Claim, day: date) -> tuple[date | None, tuple[Change, ...]]:
        """The next day on which a claim that fails holds, if any, and the changes that do it."""
        runner, time = self.runner, self.time
        if runner.outcome(claim.script, time.on(day)).holds is False:
            for later in time.days:
                if later > day and runner.outcome(claim.script, time.on(later)).holds:
                    return later, tuple(map(self.change, runner.causes_on(claim, later, time)))
        return None, ()

    def change(self, change: timeline.Change) -> Change:
        """A user's erratum that has no note gets one, from the difference that it makes."""
        record = Change(**vars(change), adopted=change in self._adopted)
        if change.note or change not in self._origins:
            return record
        revision = self.revision(change)
        before = [f"(Before: {' '.join(revision.before)})"] if revision.before else []
        return replace(record, note=" ".join([*revision.after, *before]))

    def revision(self, change: timeline.Change) -> Revision:
        """A change, with what it did on its own day."""
        day = change.effective
        if errata := self._origins.get(change):
            return self.compared(change, self._without(errata).on(day), self.time.on(day))
        shipped = timeline.timeline(self.time.game)
        return self.compared(change, shipped.on(day - timedelta(1)), shipped.on(day))

    def compared(self, change: timeline.Change, before: InForce, after: InForce) -> Revision:
        """A change, with what two settings say differently of the card or rule that it names."""
        old, new = (tuple(self._wording(change, setting)) for setting in (before, after))
        return Revision(
            **vars(change),
            adopted=change in self._adopted,
            before=tuple(line for line in old if line not in new),
            after=tuple(line for line in new if line not in old),
        )

    def _wording(self, change: timeline.Change, setting: InForce) -> Iterator[str]:
        game = engine(self.time.game)
        if change.kind == "rule":
            yield game.switches[change.name][0 if setting.follows(change.name) else 1]
        elif change.kind == "card":
            wording = game.wording(setting.cards[change.name])
            yield f"{wording.type}."
            yield from (f"{fact} {value}." for fact, value in wording.facts)
            yield from wording.abilities

    def _without(self, *errata: Errata) -> Timeline:
        rest = tuple(one for one in self.time.further if one not in errata)
        if rest not in self._timelines:
            self._timelines[rest] = self.time.having(rest, self.time.unplayed)
        return self._timelines[rest]
