"""A scenario as a reader follows it: a frame for each line, in the cards' names."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.games.protocol import Area
from judge.games.stage import AnyStage
from judge.library.rulings import Ruling
from judge.library.script import Script
from judge.library.timeline import InForce
from judge.names import fold
from judge.replay.results import Happening, Playthrough
from judge.replay.verdicts import Runner
from judge.site.naming import Naming
from judge.store.library import Library
from judge.store.user.database import RecordKind

# The lines that several games share, and that are no sentence.
SPELT_OUT = {
    "resolve": "Everybody passes until the newest item has resolved",
    "settle": "Everybody passes until nothing is left to happen",
}


@dataclass(frozen=True)
class Frame:
    """A ruling's page lists only the steps that have a `text`, so only those have a `number`."""

    before: tuple[Area, ...]
    after: tuple[Area, ...]
    line: str = ""
    events: tuple[Happening, ...] = ()
    refusal: Happening | None = None
    number: int | None = None
    text: str = ""
    checked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Replay:
    """With no `frames`, `reason` says why nothing could be played."""

    board: tuple[Area, ...] = ()
    frames: tuple[Frame, ...] = ()
    choices: tuple[str, ...] = ()
    failure: str | None = None
    reason: str | None = None


def text_of(ruling: Ruling, library: Library) -> str:
    if not library.is_own(ruling):
        return ruling.path.read_text("utf-8")
    files = (one for one in library.played if one.kind is RecordKind.RULING)
    return next(one.text for one in files if one.name == ruling.id)


def replay(script: Script | None, setting: InForce) -> Replay:
    outcome = Runner(pictures=True).outcome(script, setting)
    if not (script and (played := outcome.shown)):
        return Replay(reason=outcome.reason)
    naming = Naming(script.stage)
    return Replay(
        board=naming.board(played.board),
        frames=tuple(_named(one, naming) for one in _frames(script, played)),
        choices=tuple(in_words(one, script.stage) for one in played.branch),
        failure=naming.text(played.failure.message) if played.failure else None,
    )


def in_words(line: str, stage: AnyStage) -> str:
    return SPELT_OUT.get(fold(line)) or stage.say_line(line)


def _named(frame: Frame, naming: Naming) -> Frame:
    refusal = frame.refusal
    return replace(
        frame,
        before=naming.board(frame.before),
        after=naming.board(frame.after),
        events=tuple(map(naming.told, frame.events)),
        refusal=refusal and replace(refusal, text=naming.text(refusal.text)),
    )


def _frames(script: Script, played: Playthrough) -> Iterator[Frame]:
    board, number = played.board, 0
    for written, step in zip(script.steps, played.steps, strict=False):
        frames = []
        for line in step.lines:
            stage, text = script.stage, line.text
            words = stage.say_refused(text) if line.refusal else in_words(text, stage)
            frames.append(Frame(board, line.board or board, words, line.events, line.refusal))
            board = frames[-1].after
        frames = frames or [Frame(board, board)]
        if not (played.failure and step is played.steps[-1]):
            frames[-1] = replace(frames[-1], checked=written.expected_in_words)
        number += bool(step.text)
        for frame in frames:
            yield replace(frame, number=number, text=step.text) if step.text else frame
