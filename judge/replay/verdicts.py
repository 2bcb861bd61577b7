"""From outcomes to verdicts, which are always for a day."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from judge.games.protocol import CannotTell
from judge.library.rulings import Claim, Ruling
from judge.library.script import Script
from judge.library.timeline import Change, InForce, Timeline, timeline
from judge.replay.explore import explore
from judge.replay.results import Finding, Judgement, Outcome, Verdict

NO_SCENARIO = "There is no scenario to replay."
NO_ASSERTION = 'The scenario asserts nothing: it has no "expect" and no "refused".'


@dataclass(frozen=True)
class Span:
    """The days from `since` up to but not including `until`. None is an open end."""

    since: date | None
    until: date | None
    judgement: Judgement


class _Witness:
    """A setting that notes what the engine asked of it."""

    def __init__(self, setting: InForce) -> None:
        self.setting = setting
        self.cards: set[str] = set()
        self.switches: set[str] = set()

    def card(self, name: str) -> Any:
        self.cards.add(name)
        return self.setting.card(name)

    def follows(self, switch: str) -> bool:
        self.switches.add(switch)
        return self.setting.follows(switch)

    def agrees_with(self, other: InForce) -> bool:
        ours = self.setting
        return (ours.switches ^ other.switches).isdisjoint(self.switches) and all(
            _card(ours, name) == _card(other, name) for name in self.cards
        )


def _card(setting: InForce, name: str) -> object:
    try:
        return setting.card(name)
    except CannotTell as cannot:
        return str(cannot)


class Runner:
    """Gives verdicts. A scenario is replayed again only if something that it consulted differs.

    With `pictures`, each outcome's playthrough has the board after every step.
    """

    def __init__(self, *, pictures: bool = False) -> None:
        self.pictures = pictures
        self._known: dict[Script, list[tuple[_Witness, Outcome]]] = {}

    def judge(self, ruling: Ruling, day: date, time: Timeline | None = None) -> Judgement:
        time = time or timeline(ruling.game)
        answer = self.finding(ruling.answer, day, time)
        nuances = tuple(self.finding(nuance, day, time) for nuance in ruling.nuances)
        return Judgement(ruling.id, ruling.game, day, time.on(day).edition, answer, nuances)

    def spans(self, ruling: Ruling, time: Timeline | None = None) -> list[Span]:
        """The ruling's verdicts over all time, with a new span wherever one of them changes."""
        time = time or timeline(ruling.game)
        spans: list[Span] = []
        for day in time.days:
            judgement = self.judge(ruling, day, time)
            if not spans:
                spans.append(Span(None, None, judgement))
            elif _verdicts(judgement) != _verdicts(spans[-1].judgement):
                spans[-1] = replace(spans[-1], until=day)
                spans.append(Span(day, None, judgement))
        return spans

    def finding(self, claim: Claim, day: date, time: Timeline) -> Finding:
        outcome = self.outcome(claim.script, time.on(day))
        correction = self.finding(claim.correction, day, time) if claim.correction else None
        finding = Finding(
            text=claim.text,
            verdict=Verdict.CONFIRMED if outcome.holds else Verdict.UNVERIFIED,
            outcome=outcome,
            assertions=claim.script.assertions if claim.script else 0,
            correction=correction,
            problem=_problem(claim, outcome, correction),
        )
        if outcome.holds is not False:
            return finding
        days = [start for start in time.days if start <= day]
        for before, after in zip(days[-2::-1], days[::-1], strict=False):
            if self.outcome(claim.script, time.on(before)).holds:
                causes = self.causes_on(claim, after, time)
                return replace(finding, verdict=Verdict.OUTDATED, changed_on=after, causes=causes)
        return replace(finding, verdict=Verdict.REFUTED)

    def outcome(self, script: Script | None, setting: InForce) -> Outcome:
        if script is None:
            return Outcome(None, NO_SCENARIO)
        if not script.assertions:
            return Outcome(None, NO_ASSERTION)
        known = self._known.setdefault(script, [])
        for witness, outcome in known:
            if witness.agrees_with(setting):
                return outcome
        witness = _Witness(setting)
        known.append((witness, explore(script, witness, pictures=self.pictures)))
        return known[-1][1]

    def causes_on(self, claim: Claim, day: date, time: Timeline) -> tuple[Change, ...]:
        """The changes of one day that flip a claim."""
        changes = [change for change in time.changes() if change.effective == day]
        return self.causes(claim, time.on(day - timedelta(1)), time.on(day), changes)

    def causes(
        self, claim: Claim, before: InForce, after: InForce, changes: Sequence[Change]
    ) -> tuple[Change, ...]:
        """Which of the changes between two settings flip a claim, found by replaying.

        A cause is enough by itself. If none is, it is one of a set that is enough together.
        """
        was, now = (self.outcome(claim.script, setting).holds for setting in (before, after))
        if was == now:
            return ()

        def flips(setting: InForce) -> bool:
            return self.outcome(claim.script, setting).holds == now

        if alone := tuple(change for change in changes if flips(before.taking(change, after))):
            return alone
        needed, setting = [], after
        for change in changes:
            if flips(without := setting.taking(change, before)):
                setting = without
            else:
                needed.append(change)
        return tuple(needed)


def _problem(claim: Claim, outcome: Outcome, correction: Finding | None) -> str | None:
    if claim.script and outcome.holds is None:
        return outcome.reason
    if correction is None:
        return "It fails, and has no correction." if outcome.holds is False else None
    if outcome.holds:
        return "It holds, so it should not have a correction."
    if correction.outcome.holds is False:
        return "Its correction fails."
    return correction.problem and f"Its correction is unverified. {correction.problem}"


def _verdicts(judgement: Judgement) -> list[object]:
    findings = [judgement.answer, *judgement.nuances]
    findings += [finding.correction for finding in findings if finding.correction]
    return [(one.verdict, one.changed_on, one.outcome.reason) for one in findings]
