"""From outcomes to verdicts, which are always for a day."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise
from typing import Any

from judge.games.protocol import CannotTell
from judge.library.rulings import Claim, Ruling
from judge.library.script import IDLE_EVENTS, File, Script
from judge.library.timeline import Change, InForce, Timeline, timeline
from judge.replay.answers import MAX_BRANCHES
from judge.replay.explore import TOO_MANY, explore
from judge.replay.props import is_prop
from judge.replay.results import Finding, Judgement, Outcome, Verdict

NO_SCENARIO = "There is no scenario to replay."
NO_ASSERTION = 'The scenario asserts nothing: it has no "expect" and no "refused".'
MAX_BRANCHES_PER_FILE = 2 * MAX_BRANCHES
# A scenario with no more branches than this costs its file nothing.
FEW = 25
FILE_TOO_LARGE = (
    f"The file's other scenarios have more than {MAX_BRANCHES_PER_FILE:,} branches between them. "
    "Answer more of their choices."
)


class _Witness:
    """A setting that notes what the engine asked of it, and what it answered."""

    def __init__(self, setting: InForce) -> None:
        self.setting = setting
        self.cards: dict[str, object] = {}
        self.switches: set[str] = set()

    def card(self, name: str) -> Any:
        if (card := self.cards.get(name)) is None:
            card = self.cards[name] = _card(self.setting, name)
        if isinstance(card, str):
            raise CannotTell(card)
        return card

    def follows(self, switch: str) -> bool:
        self.switches.add(switch)
        return switch in self.setting.switches

    def agrees_with(self, other: InForce) -> bool:
        return other is self.setting or (
            (self.setting.switches ^ other.switches).isdisjoint(self.switches)
            and self.cards == {name: _card(other, name) for name in self.cards}
        )


def _card(setting: InForce, name: str) -> object:
    """A card's definition, or why it cannot be played."""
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
        self._costly: dict[tuple[File, InForce], dict[Script, int]] = {}

    def judge(self, ruling: Ruling, day: date, time: Timeline | None = None) -> Judgement:
        time = time or timeline(ruling.game)
        answer = self.finding(ruling.answer, day, time)
        return Judgement(answer, tuple(self.finding(one, day, time) for one in ruling.nuances))

    def turns(self, ruling: Ruling, time: Timeline, since: date = date.min) -> list[date]:
        """The first day of each stretch with the same verdicts, looking from the eve of a day."""
        days = time.days[max(bisect_left(time.days, since) - 1, 0) :]
        verdicts = {day: _verdicts(self.judge(ruling, day, time)) for day in days}
        return [date.min, *(day for last, day in pairwise(days) if verdicts[day] != verdicts[last])]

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
        played = time.as_played
        if finding.problem and self._is_example_only(claim, day, played):
            finding = replace(finding, example_only=True)
        if outcome.holds is not False:
            return finding
        for before, after in _going_back(played, day):
            if self.outcome(claim.script, played.on(before)).holds:
                causes = self.causes_on(claim, after, played)
                return replace(finding, verdict=Verdict.OUTDATED, changed_on=after, causes=causes)
        return replace(finding, verdict=Verdict.REFUTED)

    def outcome(self, script: Script | None, setting: InForce) -> Outcome:
        if script is None:
            return Outcome(None, NO_SCENARIO)
        if not script.assertions:
            return Outcome(None, NO_ASSERTION)
        if any(step.event_counts and not step.lines for step in script.steps):
            return Outcome(None, IDLE_EVENTS)
        if None in setting.unplayed:
            return Outcome(None, setting.unplayed[None])
        costly = self._costly.get((script.file, setting), {})
        if script not in costly and sum(costly.values()) >= MAX_BRANCHES_PER_FILE:
            return Outcome(None, FILE_TOO_LARGE)
        outcome = self._explored(script, setting)
        # What is remembered is counted too, or each further day would get further in the file.
        if (cost := MAX_BRANCHES if outcome.reason == TOO_MANY else outcome.branches) > FEW:
            self._costly[script.file, setting] = costly | {script: cost}
        return outcome

    def consulted(self, ruling: Ruling) -> set[str]:
        """The cards and rule switches that any replay of a ruling so far has asked about."""
        scripts = (claim.script for _, claim in ruling.claims() if claim.script)
        witnesses = (witness for script in scripts for witness, _ in self._known.get(script, ()))
        return {name for witness in witnesses for name in (*witness.cards, *witness.switches)}

    def _explored(self, script: Script, setting: InForce) -> Outcome:
        known = self._known.setdefault(script, [])
        for witness, outcome in known:
            if witness.agrees_with(setting):
                return outcome
        witness = _Witness(setting)
        outcome = explore(script, witness, pictures=self.pictures)
        known.append((witness, replace(outcome, cards=witness.cards.keys())))
        return known[-1][1]

    def _is_example_only(self, claim: Claim, day: date, time: Timeline) -> bool:
        """Whether a scenario would do as its file says again, with its props as they once were."""
        script, now, should_hold = claim.script, time.on(day), claim.correction is None
        if script is None or self.outcome(script, now).holds is should_hold:
            return False
        settings = (time.on(before) for before, _ in _going_back(time, day))
        then = next(
            (one for one in settings if self.outcome(script, one).holds is should_hold), None
        )
        if then is None:
            return False
        used = {name for witness, _ in self._known[script] for name in witness.cards}
        changed = (name for name in used if then.cards[name] != now.cards[name])
        props = {name: then.cards[name] for name in changed if is_prop(name, claim, time.game)}
        return bool(props) and self.outcome(script, now.with_cards(props)).holds is should_hold

    def owed_to(
        self, claim: Claim, day: date, old: Timeline, new: Timeline, changes: Sequence[Change]
    ) -> tuple[Change, ...]:
        """Which of the changes that part two timelines give a claim another verdict on one day."""
        if self.finding(claim, day, old).verdict is self.finding(claim, day, new).verdict:
            return ()
        # It may fail today either way, and differ only in whether it ever held.
        for past in sorted((one for one in {*old.days, *new.days} if one <= day), reverse=True):
            if causes := self.causes(claim, old.on(past), new.on(past), changes):
                return causes
        return ()

    def causes_on(self, claim: Claim, day: date, time: Timeline) -> tuple[Change, ...]:
        """The changes of one day that flip a claim."""
        return self.causes(claim, time.on(day - timedelta(1)), time.on(day), time.changes_on(day))

    def causes(
        self, claim: Claim, before: InForce, after: InForce, changes: Sequence[Change]
    ) -> tuple[Change, ...]:
        """Which of the changes between two settings flip a claim, found by replaying.

        A cause is enough by itself. If none is, it is one of a set that is enough together.
        """
        old, now = self.outcome(claim.script, before), self.outcome(claim.script, after).holds
        if old.holds == now:
            return ()

        def flips(setting: InForce) -> bool:
            return self.outcome(claim.script, setting).holds == now

        asked = (one for one in changes if one.kind != "card" or one.name in old.cards)
        if alone := tuple(change for change in asked if flips(before.taking(change, after))):
            return alone
        needed, setting = [], after
        for change in changes:
            if flips(without := setting.taking(change, before)):
                setting = without
            else:
                needed.append(change)
        return tuple(needed)


def _going_back(time: Timeline, day: date) -> Iterable[tuple[date, date]]:
    """Each day up to one on which something changed, latest first, after the one before it."""
    return reversed(list(pairwise(start for start in time.days if start <= day)))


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
    return [(one.verdict, one.changed_on, one.example_only, one.outcome.reason) for one in findings]
