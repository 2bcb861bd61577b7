"""Playing a scenario on every branch."""

from __future__ import annotations

from collections import deque

from judge.games.protocol import CannotTell, Setting
from judge.library.script import Script
from judge.replay.answers import MAX_BRANCHES, Surveys
from judge.replay.branch import Branch
from judge.replay.results import Outcome, Playthrough

TOO_MANY = f"The scenario has more than {MAX_BRANCHES:,} branches. Answer more of its choices."


def explore(script: Script, setting: Setting, *, pictures: bool = False) -> Outcome:
    """Whether the scenario holds on every branch, or on any if it only claims a possibility.

    The search is breadth first, so that the queue soon shows when there are too many branches.
    """
    paths: deque[tuple[int, ...]] = deque([()])
    played, doubt = 0, None
    shown: tuple[tuple[int, ...], Playthrough] | None = None
    surveys: Surveys = {}
    cited: set[str] = set()
    decisive = False
    while paths and not decisive:
        if played + (1 if script.possible else len(paths)) > MAX_BRANCHES:
            return Outcome(None, TOO_MANY, played)
        path, forks = paths.popleft(), []
        played += 1
        try:
            branch = Branch(script, setting, path, surveys=surveys)
            forks = branch.answers.forks
            playthrough = branch.play()
        except CannotTell as cannot:
            # One doubtful branch rules out "confirmed", and doubts such as loops are costly.
            doubt = str(cannot)
            if not script.possible:
                break
        else:
            cited |= playthrough.cited | {event.rule for event in branch.position.events}
            decisive = (playthrough.failure is None) == script.possible
            if decisive or shown is None or _further(playthrough, shown[1]):
                shown = (path, playthrough)
        for depth in range(len(path), len(forks)):
            stem = (*path, *[0] * (depth - len(path)))
            room = max(MAX_BRANCHES + 2 - played - len(paths), 1)
            paths.extend((*stem, option) for option in range(1, forks[depth])[:room])
    if shown is None or (doubt and not decisive):
        return Outcome(None, doubt, played)
    path, playthrough = shown
    if pictures:
        playthrough = Branch(script, setting, path, pictures=True).play()
    return Outcome(playthrough.failure is None, None, played, playthrough, frozenset(cited))


def _further(one: Playthrough, other: Playthrough) -> bool:
    """Of two failed branches, the one that got further is the more telling."""
    return len(one.steps) > len(other.steps)
