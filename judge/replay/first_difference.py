"""Finding where two replays of one scenario first differ."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from itertools import zip_longest

from judge.games.protocol import CannotTell, Setting
from judge.library.script import Script
from judge.replay.branch import Branch
from judge.replay.results import Happening, Outcome, Parting, PlayedStep, Playthrough


def parting(
    script: Script, old: tuple[Setting, Outcome], new: tuple[Setting, Outcome]
) -> Parting | None:
    """Replay the branch that decided the matter under both settings. None if one cannot run."""
    shown = [outcome.shown for _, outcome in (new, old) if outcome.shown]
    decisive = [one for one in shown if (one.failure is None) == script.possible] or shown
    if not decisive:
        return None
    path = decisive[0].path
    try:
        before, after = (
            one.shown if one.shown and one.shown.path == path else Branch(script, when, path).play()
            for when, one in (old, new)
        )
    except CannotTell:
        return None
    return _first_difference(before, after, decisive[0].branch)


def _first_difference(
    old: Playthrough, new: Playthrough, branch: tuple[str, ...]
) -> Parting | None:
    for one, other in zip(old.steps, new.steps, strict=False):
        for (line, these), (_, those) in zip(_stretches(one), _stretches(other), strict=False):
            shared = None
            for this, that in zip_longest(these, those):
                if this != that:
                    return Parting(one.number, line, branch, shared if line else None, this, that)
                shared = this
    return None


def _stretches(step: PlayedStep) -> Iterator[tuple[str | None, list[Happening]]]:
    """What each line of a step led to, and last what its expectations saw."""
    for line in step.lines:
        refusal = [replace(line.refusal, kind="refusal")] if line.refusal else []
        yield line.text, [*line.events, *refusal]
    seen = (f"{check.subject} {check.property} is {check.actual}." for check in step.checks)
    yield None, [Happening("property", text, "") for text in seen]
