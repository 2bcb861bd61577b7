"""Replaying rulings from their files. The store plays no part."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from datetime import date

from judge.api.reports import (
    CheckedClaim,
    CheckedRuling,
    CheckReport,
    Event,
    Failure,
    Line,
    PlayedStep,
    Replay,
)
from judge.api.targets import Target, find_day, find_rulings
from judge.faults import fault, quoted
from judge.games import GAMES
from judge.library.rulebook import periods, rules
from judge.library.rulings import Ruling, shipped_rulings
from judge.library.timeline import timeline
from judge.names import series
from judge.replay.results import Finding, Judgement, PlayedLine, Playthrough
from judge.replay.verdicts import Runner
from judge.store.records import standing


def check(
    targets: Sequence[Target], game: str | None, as_of: date | str | None, today: date
) -> CheckReport:
    found = find_rulings(targets) if targets else shipped_rulings()
    rulings = [ruling for ruling in found if game in (None, ruling.game)]
    if targets and not rulings:
        raise fault(f"None of these rulings is for {game}.", "Leave the game out.")
    games = sorted({ruling.game for ruling in rulings}) or GAMES
    day, runner = find_day(as_of, games, today), Runner()
    return CheckReport(
        as_of=day,
        today=today,
        notes=_notes(games, day),
        results=tuple(_checked(ruling, runner.judge(ruling, day)) for ruling in rulings),
    )


def replay(
    target: Target, as_of: date | str | None, today: date, nuance: int | None, correction: bool
) -> Replay:
    ruling, *others = find_rulings([target])
    if others:
        raise fault(f"{quoted(str(target))} holds several rulings.", "Name one file.")
    claims = dict(ruling.claims())
    parts = ([] if nuance is None else [f"nuance {nuance}"]) + ["correction"] * correction
    if (place := " ".join(parts) or "answer") not in claims:
        raise fault(f"{quoted(ruling.id)} has no {place}.", f"It has: {series(claims)}.")
    day, time = find_day(as_of, [ruling.game], today), timeline(ruling.game)
    finding = Runner(pictures=True).finding(claims[place], day, time)
    citing = _Citing(ruling.game, time.on(day).edition)
    shown = finding.outcome.shown or Playthrough((), (), (), None)
    return Replay(
        **vars(citing.claim(finding)),
        id=ruling.id,
        game=ruling.game,
        file=str(ruling.path),
        question=ruling.written.question,
        as_of=day,
        edition=citing.edition,
        notes=_notes([ruling.game], day),
        claim=place,
        scenarios=tuple(name for name, claim in claims.items() if claim.script and name != place),
        branch=shown.branch,
        board=shown.board,
        steps=citing.steps(shown),
    )


def _checked(ruling: Ruling, judgement: Judgement) -> CheckedRuling:
    citing = _Citing(ruling.game, judgement.edition)
    return CheckedRuling(
        **vars(replace(citing.claim(judgement.answer), ok=judgement.ok)),
        id=ruling.id,
        game=ruling.game,
        file=str(ruling.path),
        edition=judgement.edition,
        nuances=tuple(map(citing.claim, judgement.nuances)),
    )


def _notes(games: Collection[str], day: date) -> tuple[str, ...]:
    return tuple(
        f"{day} is before the first edition of {game} ({first.effective}), "
        f"so that edition, {first.edition}, was played."
        for game in games
        if day < (first := periods(game)[0]).effective
    )


@dataclass(frozen=True)
class _Citing:
    """Turns the runner's findings into reports, giving each rule its number in one edition."""

    game: str
    edition: str

    def claim(self, finding: Finding) -> CheckedClaim:
        values = dict(vars(standing(finding)))
        values["correction"] = self.claim(finding.correction) if finding.correction else None
        return CheckedClaim(**values, failure=self._failure(finding.outcome.shown))

    def steps(self, shown: Playthrough) -> tuple[PlayedStep, ...]:
        return tuple(
            PlayedStep(s.number, s.text, tuple(map(self._line, s.lines)), s.checks, s.board)
            for s in shown.steps
        )

    def _failure(self, shown: Playthrough | None) -> Failure | None:
        if not (shown and (failure := shown.failure)):
            return None
        return Failure(
            step=failure.step,
            line=failure.line,
            message=failure.message,
            rule=failure.rule,
            number=self._number(failure.rule),
            mismatches=failure.mismatches,
            branch=shown.branch,
            steps=self.steps(shown),
        )

    def _line(self, line: PlayedLine) -> Line:
        events = tuple(self._event(one.kind, one.text, one.rule) for one in line.events)
        no = line.refusal
        return Line(line.text, events, self._event(no.reason, no.text, no.rule) if no else None)

    def _event(self, kind: str, text: str, rule: str) -> Event:
        return Event(kind, text, rule, self._number(rule))

    def _number(self, name: str | None) -> str | None:
        rule = rules(self.game).get(name or "")
        return rule.numbers.get(self.edition) if rule else None
