"""From what was played to a ruling file, which is replayed before it is written."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from itertools import groupby
from pathlib import Path
from typing import Any

from judge import drafts
from judge.faults import Fault, InputError, fault
from judge.games.decisions import Decision
from judge.games.protocol import Reason, Setting
from judge.games.stage import AnyStage
from judge.library.rulings import Ruling, read_ruling
from judge.library.script import read_answer
from judge.replay.results import Verdict
from judge.replay.showing import showed
from judge.replay.verdicts import Runner
from judge.table.board import staged
from judge.table.conditions import Conditions
from judge.table.deciding import Decider, Moment, default, takes
from judge.table.observing import Facts, changes
from judge.table.state import Move, Refused, State
from judge.table.writing import as_yaml

NO_ANSWER = "These lines play out as their steps expect."
ADVICE = "# Saved from judge table. Keep the expectations that prove the answer; delete the rest.\n"


class Taken(InputError):
    """There is a file of that name already."""


@dataclass(frozen=True)
class Heading:
    question: str | None = None
    answer: str | None = None


def save(
    state: State, heading: Heading, conditions: Conditions, path: Path, *, force: bool
) -> list[str]:
    """Write the ruling, and return what its author should know about it."""
    try:
        if path.exists() and not path.is_file():
            raise fault("This is not a regular file.", "Name a YAML file.", file=path)
        if os.path.lexists(path) and not force:
            hint = 'Choose another name, or add "--force" to replace it.'
            raise Taken(Fault("The file exists already.", hint, str(path)))
        text, ruling = drafted(state, heading, conditions, path)
        notes = list(_verdicts(ruling, conditions))
        real = Path(os.path.realpath(path))
        real.parent.stat()  # A folder that is not there is likelier a slip than one to make.
        drafts.replace(real, text.encode())
    except OSError as error:
        cause = f"Cannot write the file: {error.strerror}."
        raise fault(cause, "Choose another place.", file=path) from None
    return notes


def drafted(
    state: State, heading: Heading, conditions: Conditions, path: Path
) -> tuple[str, Ruling]:
    """Each choice that is spelt out names more objects, so this goes on until none is added."""
    setting, moves = conditions.setting, state.moves
    observed = changes(moves, state.stage, staged(state.board, conditions), setting)
    head = {
        "id": "-".join(re.findall(r"\w+", path.stem))[:100] or "table",
        "game": conditions.game,
        "question": heading.question,
        "answer": heading.answer or NO_ANSWER,
        "board": state.board,
    }
    comment = ADVICE
    if conditions.day != conditions.today:
        comment += f"# It was played as of {conditions.day}.\n"
    while True:
        steps = list(_steps(state.record, moves, observed))
        text = comment + as_yaml(_filled({**head, "sequence": steps}))
        try:
            ruling = read_ruling(path, text, lambda _: conditions.time.on(date.max))
        except InputError as error:
            raise _unsaved(error.faults[0].cause) from None
        script = ruling.answer.script
        if script is None or (spelt := _spelt_out(moves, script.stage, setting)) == moves:
            return text, ruling
        moves = spelt


def _steps(
    record: Sequence[Move | Refused], moves: Sequence[Move], observed: Sequence[Facts]
) -> Iterator[dict[str, object]]:
    played = zip(moves, observed, strict=True)
    for why, entries in groupby(record, lambda one: isinstance(one, Refused) and one):
        if isinstance(why, Refused):
            yield {"text": why.why, "refused": why.text, "because": why.because}
            continue
        for _, (move, expect) in zip(entries, played, strict=False):
            step = {
                "choices": list(move.choices.values()),
                "refused": list(move.turned_down),
                "because": Reason.CHOICE if move.turned_down else None,
                "do": move.text,
                "expect": expect,
            }
            yield _filled(step)


def _filled(entries: dict[str, Any]) -> dict[str, object]:
    return {key: value for key, value in entries.items() if value}


class _Speller(Decider):
    """Adds the answers that the table did without, but a file needs.

    A file's expectations tell like objects apart, and its answers go to the first decision that
    they fit, even one that was never asked.
    """

    def __init__(self, stage: AnyStage, move: Move) -> None:
        super().__init__(stage, move.choices)
        self.turned_down = [read_answer(text, stage) for text in move.turned_down]

    def decide(self, decision: Decision[Any]) -> Any:
        self.turned_down = [one for one in self.turned_down if not decision.read(one)]
        return super().decide(decision)

    def unanswered(self, moment: Moment, decision: Decision[Any]) -> Any:
        value, is_forced = default(decision)
        later = (text for its, text in self.given.items() if its not in self.choices)
        if not is_forced or any(takes(decision, read_answer(one, self.stage)) for one in later):
            self.choices[moment] = decision.spell(value)
        return value


def _spelt_out(moves: Sequence[Move], stage: AnyStage, setting: Setting) -> list[Move]:
    position, spelt = stage.start(setting), []
    for move in moves:
        speller = _Speller(stage, move)
        move.play(position, speller)
        turned_down = tuple(answer.text for answer in speller.turned_down)
        spelt.append(replace(move, choices=speller.choices, turned_down=turned_down))
    return spelt


def _verdicts(ruling: Ruling, conditions: Conditions) -> Iterator[str]:
    if ruling.answer.script is None:
        yield "It holds only the board: no line has been played, so there is nothing to confirm."
        return
    runner, time, day = Runner(), conditions.time, conditions.day
    finding = runner.finding(ruling.answer, day, time)
    if finding.verdict is not Verdict.CONFIRMED:
        failure = finding.outcome.failure
        raise _unsaved(failure.message if failure else finding.outcome.reason)
    shown = showed(ruling.answer.script, finding.outcome)
    yield f"A replay confirms it as of {day}. It showed: {shown}."
    today = runner.finding(ruling.answer, conditions.today, time).verdict
    if today is not Verdict.CONFIRMED:
        yield f"Today it is {today}, so check it with: --as-of {day}"


def _unsaved(why: str | None) -> InputError:
    cause = f"Nothing was saved, because a replay would not confirm the file. {why}"
    return fault(cause, "Undo back to that point, and save again.")
