"""A scenario made ready to run: every line read, and every name resolved."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, cast, get_args

from judge.faults import Faults, fault, quoted
from judge.frozen import frozen
from judge.games.decisions import CHANCE, Answer, Verb
from judge.games.definition import Engine
from judge.games.phrases import say_event, say_expected
from judge.games.protocol import Expectation
from judge.games.reader import Reader
from judge.games.stage import AnyStage
from judge.library.model import Scenario, Step
from judge.names import Names, fold
from judge.values import read_number

MAX_LINES = 500
IDLE_EVENTS = '"events" counts what its own step does, and this step has no "do".'
VERBS: tuple[Verb, ...] = get_args(Verb)
FORMS = {
    "chooses": "B chooses X and Y [for Z]",
    "accepts": "B accepts [for Z]",
    "declines": "B declines [for Z]",
    "orders": "A orders X then Y [for Z]",
    "assigns": "A assigns 3 to X and 1 to Y [for Z]",
}


@frozen
class Line:
    text: str
    action: Any


@frozen
class ScriptStep:
    written: Step
    answers: tuple[Answer, ...]
    refused: tuple[Line | Answer, ...]
    lines: tuple[Line, ...]
    expectations: tuple[Expectation, ...]
    event_counts: Mapping[str, int]
    refused_in_words: tuple[str, ...] = ()
    expected_in_words: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class File:
    """Stands for one ruling file, whose scripts share a limit on the work of replaying them.

    One that `is_stored` already must still open, even if it counts events where none can happen.
    """

    is_stored: bool = False


@dataclass(frozen=True, eq=False)
class Script:
    stage: AnyStage
    steps: tuple[ScriptStep, ...]
    possible: bool
    file: File = field(default_factory=File)

    @cached_property
    def assertions(self) -> int:
        """How many properties and refusals one branch checks."""
        return sum(
            len(step.refused) + len(step.expectations) + len(step.event_counts)
            for step in self.steps
        )


def compile_script(
    scenario: Scenario, stage: AnyStage, game: Engine, file: File, faults: Faults
) -> Script:
    steps = scenario.sequence
    if sum(len(step.do) + len(step.refused) + len(step.choices) for step in steps) > MAX_LINES:
        cause = f"The scenario is over the limit of {MAX_LINES} lines."
        raise fault(cause, "Split it into nuances.", at=steps[0])
    compiled = tuple(_step(step, stage, game, file, faults) for step in steps)
    return Script(stage, compiled, scenario.possible, file)


def _step(step: Step, stage: AnyStage, game: Engine, file: File, faults: Faults) -> ScriptStep:
    if step.because and not step.refused:
        faults.add('"because" has no "refused" line to explain.', "Add one.", at=step)
    answers, lines = [], []
    refused: list[Line | Answer] = []
    for text in step.choices:
        with faults.catching():
            answers.append(read_answer(text, stage))
    for text in step.refused:
        with faults.catching():
            refused.append(read_answer(text, stage) if is_answer(text) else read_line(text, stage))
    for text in step.do:
        with faults.catching():
            lines.append(read_line(text, stage))
    expectations: list[Expectation] = []
    counts: dict[str, int] = {}
    for subject, properties in step.expect.items():
        with faults.catching():
            if not properties:
                hint = "Give it a property, such as {at: base}."
                raise fault(f"Nothing is expected of {quoted(subject)}.", hint, at=subject)
            if fold(subject) == "events":
                if not (step.do or file.is_stored):
                    raise fault(
                        IDLE_EVENTS, "Move it to the step that plays the lines.", at=subject
                    )
                counts = _event_counts(properties, game, faults)
            else:
                expectations += stage.read_expectations(subject, properties, faults)
    events = (say_event(game.events[kind], count) for kind, count in counts.items())
    return ScriptStep(
        written=step,
        answers=tuple(answers),
        refused=tuple(refused),
        lines=tuple(lines),
        expectations=tuple(expectations),
        event_counts=counts,
        refused_in_words=tuple(stage.say_refused(one.text) for one in refused),
        expected_in_words=(*say_expected(expectations), *events),
    )


def _event_counts(written: Mapping[str, Any], game: Engine, faults: Faults) -> dict[str, int]:
    kinds = Names("kind of event", ((kind, kind) for kind in game.events))
    counts = {}
    for kind, count in written.items():
        with faults.catching():
            if not isinstance(count, str):
                raise fault(
                    f"Expected a number for {quoted(kind)}, but found a list.",
                    "Remove the brackets.",
                    at=kind,
                )
            counts[kinds.find(kind)] = read_number(count, range(10000))
    return counts


def is_answer(text: str) -> bool:
    return any(fold(word) in VERBS for word in re.split(r"\s+", text)[1:2])


def read_line(text: str, stage: AnyStage) -> Line:
    reader = Reader(text)
    if is_answer(text):
        raise reader.fault("this answers a decision.", 'Put it under "choices".')
    return Line(text, stage.read_line(reader))


def read_answer(text: str, stage: AnyStage) -> Answer:
    reader = Reader(text)
    player = reader.need(*stage.players, CHANCE)
    verb = cast(Verb, reader.need(*VERBS))

    def name() -> str:
        number = reader.number()
        return stage.read_name(reader) if number is None else str(number)

    def share() -> tuple[str, int]:
        if (amount := reader.number()) is None:
            raise reader.fault("an amount is missing.", f"The form is: {FORMS[verb]}")
        reader.need("to")
        return name(), amount

    keys: tuple[str, ...] = ()
    amounts: tuple[int, ...] = ()
    if verb == "chooses" and not reader.take("none", "nothing"):
        keys = reader.several(name)
    elif verb == "orders":
        keys = reader.several(name, "and then", "then")
    elif verb == "assigns":
        keys, amounts = zip(*reader.several(share), strict=True)
    source = stage.read_name(reader) if reader.take("for") else None
    reader.finish(FORMS[verb])
    return Answer(player, verb, keys, amounts, source, text)
