"""Turning the runner's findings into reports, with each rule under its number in one edition."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from datetime import date
from typing import Any

from judge.api.replays.reports import CheckedClaim, CheckedRuling
from judge.faults import quoted
from judge.frozen import frozen
from judge.library.rulebook import periods, rules
from judge.library.rulings import Claim, Ruling
from judge.replay.results import Finding, Happening, PlayedLine, PlayedStep, Playthrough
from judge.store.records import Standing
from judge.store.standings import Standings


@frozen
class Reporter:
    """Reports on one game as of one day."""

    standings: Standings
    day: date

    @property
    def game(self) -> str:
        return self.standings.time.game

    @property
    def edition(self) -> str:
        return self.standings.time.on(self.day).edition

    def notes(self) -> Iterator[str]:
        """What a reader should know about the rules and cards that were played."""
        if self.day < (first := periods(self.game)[0]).effective:
            yield (
                f"{self.day} is before the first edition of {self.game} ({first.effective}), "
                f"so that edition, {first.edition}, was played."
            )
        if cause := self.standings.time.on(self.day).unplayed.get(None):
            yield cause
        if newer := self.standings.newer_rules(self.day):
            yield newer
        for errata in self.standings.adopted:
            state = "apply from" if errata.effective <= self.day else "do not apply until"
            yield f"The adopted errata {quoted(errata.name)} {state} {errata.effective}."

    def ruling(self, ruling: Ruling) -> CheckedRuling:
        standings = self.standings
        judgement = standings.runner.judge(ruling, self.day, standings.time)
        holds_from, mended_by = standings.mending(ruling.answer, self.day)
        return CheckedRuling(
            **vars(replace(self.claim(ruling.answer, judgement.answer), ok=judgement.ok)),
            **about(ruling),
            edition=self.edition,
            nuances=tuple(map(self.claim, ruling.nuances, judgement.nuances)),
            holds_from=holds_from,
            mended_by=mended_by,
        )

    def claim(self, claim: Claim, finding: Finding) -> CheckedClaim:
        return self._checked(self.standings.of(claim, finding, self.day), finding)

    def steps(self, shown: Playthrough) -> tuple[PlayedStep, ...]:
        return tuple(replace(one, lines=tuple(map(self._line, one.lines))) for one in shown.steps)

    def _checked(self, standing: Standing, finding: Finding) -> CheckedClaim:
        values, shown = dict(vars(standing)), finding.outcome.shown
        if standing.correction and finding.correction:
            values["correction"] = self._checked(standing.correction, finding.correction)
        if shown and (failure := shown.failure):
            number, steps = self._number(failure.rule), self.steps(shown)
            values["failure"] = replace(failure, number=number, branch=shown.branch, steps=steps)
        return CheckedClaim(**values)

    def _line(self, line: PlayedLine) -> PlayedLine:
        refusal = line.refusal and self._event(line.refusal)
        return replace(line, events=tuple(map(self._event, line.events)), refusal=refusal)

    def _event(self, event: Happening) -> Happening:
        return Happening(event.kind, event.text, event.rule, self._number(event.rule))

    def _number(self, name: str | None) -> str | None:
        rule = rules(self.game).get(name or "")
        return rule.numbers.get(self.edition) if rule else None


def about(ruling: Ruling) -> dict[str, Any]:
    """The fields of `OfARuling`."""
    question = ruling.written.question
    return {"id": ruling.id, "game": ruling.game, "file": str(ruling.path), "question": question}
