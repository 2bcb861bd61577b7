"""What a replay showed, in plain words.

Nothing can check that an answer's prose says what its scenario checks, so a reader gets both.
"""

from __future__ import annotations

from collections.abc import Iterator

from judge.games.protocol import Reason
from judge.library.script import Script, ScriptStep
from judge.replay.results import POSSIBLE, THEN, Outcome, PlayedStep

WHY = {
    Reason.PRIORITY: "no priority",
    Reason.TIMING: "not at that time",
    Reason.TARGET: "not a legal target",
    Reason.COST: "the cost cannot be paid",
    Reason.PLACE: "not from or to that place",
    Reason.CHOICE: "not a legal choice",
    Reason.FORBIDDEN: "an effect forbids it",
}


def showed(script: Script | None, outcome: Outcome) -> str | None:
    """What was checked, step by step, if it all held."""
    if not (script and outcome.holds and outcome.shown):
        return None
    steps = (
        ", ".join(_clauses(*pair)) for pair in zip(script.steps, outcome.shown.steps, strict=True)
    )
    return POSSIBLE * script.possible + THEN.join(filter(None, steps))


def _clauses(step: ScriptStep, played: PlayedStep) -> Iterator[str]:
    reasons = {line.text: line.refusal.kind for line in played.lines if line.refusal}
    for refused, words in zip(step.refused, step.refused_in_words, strict=True):
        yield f"{words} ({WHY[Reason(reasons.get(refused.text, Reason.CHOICE))]})"
    yield from step.expected_in_words
