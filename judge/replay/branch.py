"""Playing one branch of a scenario from its board to its last step."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from judge.faults import line_of, quoted
from judge.games.decisions import Answer, Decide
from judge.games.position import Position
from judge.games.protocol import (
    Area,
    CannotTell,
    Event,
    Illegal,
    Misplaced,
    Missing,
    Reason,
    Setting,
)
from judge.library.script import Line, Script, ScriptStep
from judge.names import fold
from judge.replay.answers import Answers, Failed, Surveys, Waiting, allowed
from judge.replay.results import (
    Check,
    FailedBy,
    Failure,
    Happening,
    PlayedLine,
    PlayedStep,
    Playthrough,
)

Input = Callable[[Position, Decide], Any]

ONLY_THE_BOARD = (
    "The scenario only repeats what its board states: nothing is played before a check."
)


class Branch:
    """Pictures of the board are drawn only if asked for, since most branches are never seen."""

    def __init__(
        self,
        script: Script,
        setting: Setting,
        path: tuple[int, ...],
        *,
        pictures: bool = False,
        surveys: Surveys | None = None,
    ) -> None:
        self.script = script
        self.setting = setting
        self.pictures = pictures
        self.answers = Answers(path, {} if surveys is None else surveys)
        self.position = script.stage.start(setting)
        self._inputs: list[Input] = []
        self._lines: list[PlayedLine] = []
        self._checks: list[Check] = []
        self._tests_a_rule = False

    def play(self) -> Playthrough:
        board = self._picture()
        steps: list[PlayedStep] = []
        failure = None
        for number, step in enumerate(self.script.steps, 1):
            self._lines, self._checks = [], []
            try:
                self._step(number, step)
            except Failed as failed:
                failure = failed.failure
            lines, checks = tuple(self._lines), tuple(self._checks)
            steps.append(PlayedStep(number, step.written.text, lines, checks, self._picture()))
            if failure:
                break
        failure = failure or self._unused_answer()
        if not (failure or self._tests_a_rule):
            raise CannotTell(ONLY_THE_BOARD)
        answers = self.answers
        return Playthrough(tuple(answers.branch), board, tuple(steps), failure, answers.path)

    def _picture(self) -> tuple[Area, ...]:
        return self.position.picture() if self.pictures else ()

    def _step(self, number: int, step: ScriptStep) -> None:
        self.answers.waiting += [Waiting(answer, number) for answer in step.answers]
        for refused in step.refused:
            if isinstance(refused, Answer):
                self.answers.to_refuse.append(Waiting(refused, number, step.written.because))
            else:
                self._refuse(number, refused, step.written.because)
        start = len(self.position.events)
        for line in step.lines:
            self._do(number, line)
        self._accept_refused_answers()
        self._expect(number, step, self.position.events[start:])

    def _apply(self, step: Input) -> Any:
        self._inputs.append(step)
        return step(self.position, self.answers.decide)

    def _do(self, number: int, line: Line) -> None:
        start, refusal = len(self.position.events), None
        try:
            self._apply(lambda position, decide: position.perform(line.action, decide))
        except Missing as missing:
            raise _illegal(number, line, str(missing), None) from None
        except Illegal as illegal:
            refusal = Happening(illegal.reason, illegal.text, illegal.rule)
            raise _illegal(number, line, illegal.text, illegal.rule) from None
        finally:
            events = _happenings(self.position.events[start:])
            self._lines.append(PlayedLine(line.text, events, refusal))
        if self.pictures:
            self._lines[-1] = PlayedLine(line.text, events, board=self.position.picture())

    def _accept_refused_answers(self) -> None:
        refused, self.answers.refused = self.answers.refused, {}
        self.answers.to_refuse = [one for one in self.answers.to_refuse if one not in refused]
        for waiting, decision in refused.items():
            found = Happening(
                Reason.CHOICE, f"Not an answer to: {decision.question}", decision.rule
            )
            self._accept_refusal(waiting.step, waiting.answer.text, found, waiting.because)

    def _refuse(self, number: int, line: Line, because: Reason | None) -> None:
        """Try the line on a copy of the position, so that it changes nothing."""
        answers = self.answers
        before = (list(answers.waiting), list(answers.to_refuse), list(answers.picks))
        trial, forks = self._rebuild(), len(answers.branch)
        start = len(trial.events)
        try:
            trial.perform(line.action, answers.decide)
        except Missing as missing:
            raise _illegal(number, line, str(missing), None) from None
        except Illegal as illegal:
            if not because and (
                isinstance(illegal, Misplaced) or illegal.reason == Reason.PRIORITY
            ):
                raise CannotTell(
                    f"{quoted(line.text)} is refused by an accident of the board, which proves "
                    f'nothing. {illegal.text} If it is meant, add "because: {illegal.reason}".'
                ) from None
            answers.waiting, answers.to_refuse, answers.picks = before
            answers.refused.clear()
            refusal = Happening(illegal.reason, illegal.text, illegal.rule)
            self._accept_refusal(number, line.text, refusal, because)
            # Pasted into the file, answers for a line that changed nothing would go unused.
            del answers.branch[forks:]
        else:
            self._lines.append(PlayedLine(line.text, _happenings(trial.events[start:])))
            raise allowed(line.text, number)

    def _accept_refusal(
        self, number: int, text: str, refusal: Happening, because: Reason | None
    ) -> None:
        self._lines.append(PlayedLine(text, refusal=refusal))
        self._tests_a_rule = True
        if because and refusal.kind != because:
            found = f"{quoted(text)} is refused for {refusal.kind}, not {because}. {refusal.text}"
            raise Failed(Failure(FailedBy.NOT_REFUSED, number, line_of(text), found, refusal.rule))

    def _rebuild(self) -> Position:
        """A position is the board plus the inputs so far."""
        position = self.script.stage.start(self.setting)
        picks = iter(self.answers.picks)
        for step in self._inputs:
            step(position, lambda decision: next(picks)(decision))
        return position

    def _expect(self, number: int, step: ScriptStep, events: Iterable[Event]) -> None:
        self._tests_a_rule = self._tests_a_rule or self._checks_a_result(step)
        lines = []
        for expectation in step.expectations:
            try:
                actual = self._apply(expectation.observe)
            except Missing as missing:
                actual = missing
            subject, name = expectation.subject, expectation.property
            self._checks.append(_check(subject, name, expectation.expected, actual))
            lines.append(line_of(name))
        kinds = [event.kind for event in events]
        for kind, count in step.event_counts.items():
            self._checks.append(_check("events", kind, count, kinds.count(kind)))
            lines.append(step.written.line)
        if mismatches := tuple(check for check in self._checks if not check.holds):
            message = "; ".join(
                f"{one.subject} {one.property}: expected {one.expected}, actual {one.actual}"
                for one in mismatches
            )
            line = lines[self._checks.index(mismatches[0])]
            raise Failed(Failure(FailedBy.EXPECTATION, number, line, message, None, mismatches))

    def _checks_a_result(self, step: ScriptStep) -> bool:
        """Whether a step checks what the rules worked out. A pass alone changes only who acts."""
        if not (step.expectations or step.event_counts):
            return False
        events = self.position.events
        return any(not event.kind.endswith("passed") for event in events) or any(
            one.derived or (events and fold(one.subject) == "game") for one in step.expectations
        )

    def _unused_answer(self) -> Failure | None:
        for waiting in self.answers.waiting + self.answers.to_refuse:
            text = waiting.answer.text
            message = f"{quoted(text)} was not used: no decision came that it legally answers."
            return Failure(FailedBy.UNUSED_CHOICE, waiting.step, line_of(text), message)
        return None


def _illegal(number: int, line: Line, why: str, rule: str | None) -> Failed:
    message = f"{quoted(line.text)} is illegal. {why}"
    return Failed(Failure(FailedBy.ILLEGAL_LINE, number, line_of(line.text), message, rule))


def _happenings(events: Iterable[Event]) -> tuple[Happening, ...]:
    return tuple(Happening(event.kind, event.text, event.rule) for event in events)


def _check(subject: str, name: str, expected: object, actual: object) -> Check:
    return Check(str(subject), str(name), _written(expected), _written(actual), actual == expected)


def _written(value: object) -> str:
    if isinstance(value, tuple):
        return f"[{', '.join(map(_written, value))}]"
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
