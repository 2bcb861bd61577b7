"""One session at the table: lines in, replies out. It has no terminal in it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace
from pathlib import Path

from judge.faults import InputError, fault, quoted
from judge.games.position import Position
from judge.games.protocol import CannotTell, Illegal, Missing, Reason
from judge.library.script import is_answer, read_answer, read_line
from judge.names import fold
from judge.table import editing, saving
from judge.table.board import staged
from judge.table.changes import Changes
from judge.table.conditions import Conditions
from judge.table.deciding import Decider, NotAnAnswer, Unanswered
from judge.table.opening import Opening
from judge.table.pieces import Draft
from judge.table.placing import Places
from judge.table.records import Cited, Question, Reply, View
from judge.table.saving import Heading
from judge.table.sight import Sight
from judge.table.state import Cue, Halted, Move, Refused, State
from judge.table.wording import in_file_words

# The fault of a line whose first or second word is none of the game's.
LOST_EARLY = re.compile(r'In "(?:\S+ )?([^\s"]+).*": "\1" does not fit here')
PLAIN_ANSWERS = {"yes": "accepts", "y": "accepts", "no": "declines", "n": "declines"}


class Session:
    """Each method raises `InputError` for what it cannot use, and has then changed nothing."""

    def __init__(self, opening: Opening, conditions: Conditions) -> None:
        self.conditions = conditions
        self.heading = Heading()
        self.state = self._opened(opening)
        self._earlier: list[tuple[str, State]] = []
        self._position: Position | None = None
        self._view: tuple[State, View] | None = None
        self._kept = self._work()

    @property
    def position(self) -> Position:
        """Where the last whole line left off. A line that stops half way spends it."""
        if self._position is None:
            self._position = self.state.replayed(self.conditions.setting)
        return self._position

    @property
    def is_saved(self) -> bool:
        return self._work() == self._kept

    def view(self) -> View:
        if self._view is None or self._view[0] is not self.state:
            self._view = (self.state, self._look())
        return self._view[1]

    def draft(self) -> Draft:
        return Draft(self.state.board, self.conditions.engine.board)

    def branch(self) -> Session:
        """A copy on which lines can be tried."""
        other = copy(self)
        other._earlier, other._position = list(self._earlier), None
        return other

    def open(self, opening: Opening) -> None:
        self._advance("load", self._opened(opening))
        self._position = None

    def enter(self, text: str) -> Reply:
        """A line, an answer, or the number of an option. What is played is in a file's words."""
        try:
            return self._enter(self._option(text) if text.isdecimal() else text)
        except InputError as error:
            errors = [error]
        lines = in_file_words(text, Sight(self.state, self.position, self.conditions))
        for line in dict.fromkeys(lines):
            try:
                return self._enter(line)
            except InputError as error:
                errors.append(error)
        # A line whose verb was read comes nearest to what was meant.
        read = (one for one in errors if not LOST_EARLY.match(one.faults[0].cause))
        raise next(read, errors[-1])

    def _enter(self, text: str) -> Reply:
        state = self.state
        if state.halted:
            return self._answer(state.halted, text)
        if not is_answer(text):
            return self._play(Move(text), state)
        self._advance(
            text, replace(state, waiting=(*state.waiting, read_answer(text, state.stage)))
        )
        return Reply(text, notes=("It waits for the first decision that it answers.",))

    def next(self) -> Reply:
        """Play the next of the lines that were loaded or taken back."""
        state, cue = self.state, self._next_cue()
        waiting = (*state.waiting, *(read_answer(text, state.stage) for text in cue.choices))
        reply = self._play(Move(cue.text), replace(state, waiting=waiting, cues=state.cues[1:]))
        notes = [cue.said] if cue.said else []
        if cue.is_refused and not (reply.refusal or reply.decision or reply.cannot_tell):
            notes.append("This line was to be refused, but here the rules allow it.")
        return replace(reply, notes=(*notes, *reply.notes))

    def skip(self) -> Reply:
        cue = self._next_cue()
        self._advance("skip", replace(self.state, cues=self.state.cues[1:]))
        return Reply("skip", notes=(f"Skipped {quoted(cue.text)}.",))

    def set_up(self, text: str, *, adding: bool = False) -> Reply:
        """Set a key of the board that play starts from."""
        editing.set_key(draft := self.draft(), text, self.conditions, adding=adding)
        return self._start_from(draft, text)

    def describe(self, text: str) -> Reply:
        """Change that board by sentences. Raises `NotSaid` if they are of something else."""
        notes, line = editing.say(draft := self.draft(), text, self.conditions)
        reply = self._start_from(draft, text, notes)
        return replace(self._enter(line), notes=reply.notes) if line else reply

    def change(self, piece: str, how: str | None) -> Reply:
        """Change one piece of that board, or else remove it."""
        changes = Changes(how or "", draft := self.draft(), self.conditions)
        if how is None:
            changes.remove(changes.piece(piece))
        else:
            changes.change(piece)
        return self._start_from(draft, f"remove {piece}" if how is None else f"{piece} is {how}")

    def text(self) -> str:
        return saving.drafted(self.state, self.heading, self.conditions, Path("table"))[0]

    def undo(self) -> Reply:
        """Take back the last line that changed anything, with its answers."""
        if not self._earlier:
            raise fault("There is nothing to undo.")
        text, self.state = self._earlier.pop()
        self._position = None
        return Reply("undo", notes=(f"Took back {quoted(text)}.",))

    def save(self, path: Path, *, force: bool = False) -> Reply:
        state = self.state
        notes = saving.save(state, self.heading, self.conditions, path, force=force)
        unfinished = [state.halted.move.text] if state.halted else []
        for text in unfinished + [answer.text for answer in state.waiting]:
            notes.append(f"{quoted(text)} is still waiting, so it is left out.")
        self._kept = self._work()
        return Reply(f"save {path}", notes=tuple(notes), saved=str(path))

    def _opened(self, opening: Opening) -> State:
        if opening.game != self.conditions.game:
            raise fault(f"That is for {opening.game}, and this table for {self.conditions.game}.")
        try:
            return State(opening.board, staged(opening.board, self.conditions), cues=opening.cues)
        except InputError as error:
            file = str(opening.file) if opening.file else None
            raise InputError(*(replace(one, file=file) for one in error.faults)) from None

    def _start_from(self, draft: Draft, text: str, notes: Sequence[str] = ()) -> Reply:
        """What has been played becomes the next lines."""
        (places := Places(draft, self.conditions)).settle_stand_ins()
        state, board = self.state, draft.finished()
        try:
            stage = staged(board, self.conditions)
        except InputError as error:
            raise InputError(*(replace(one, line=None) for one in error.faults)) from None
        new = {one.card for one in draft.pieces()} - {one.card for one in self.draft().pieces()}
        read = sorted(self.conditions.setting.compiled & new)
        notes = [*notes, *places.notes]
        notes += [f"{name} is played as we read its imported text." for name in read]
        again = (*state.record, *([state.halted.move] if state.halted else []))
        self._advance(text, State(board, stage, cues=(*map(_cue, again), *state.cues)))
        self._position = None
        if any(isinstance(one, Move) for one in again):
            notes.append(
                'Play is back at the start. Type "next all" to play your lines on this board.'
            )
        return Reply(text, notes=tuple(notes))

    def _work(self) -> object:
        return self.state.board, self.state.record, self.heading

    def _advance(self, text: str, state: State) -> None:
        self._earlier.append((text, self.state))
        self.state = state

    def _look(self) -> View:
        state, position = self.state, self.position
        question = state.halted.question if state.halted else None
        options = question.options if question else ()
        if not question:
            with suppress(CannotTell):
                options = tuple(position.legal_lines())
        return View(
            board=position.picture(),
            to_act=question.player if question else position.to_act,
            options=options,
            decision=question,
            waiting=tuple(answer.text for answer in state.waiting),
            upcoming=state.cues[0].text if state.cues else None,
        )

    def _option(self, number: str) -> str:
        options = self.view().options
        if len(number) > 6 or not 1 <= int(number) <= len(options):
            raise fault(f"There is no option {quoted(number)}.", 'Type "options" to see them.')
        return options[int(number) - 1]

    def _next_cue(self) -> Cue:
        if self.state.halted:
            raise self._unanswered()
        if not self.state.cues:
            raise fault("There is no next line.", "Type one of your own.")
        return self.state.cues[0]

    def _unanswered(self) -> InputError:
        assert self.state.halted
        move, question = self.state.halted.move, self.state.halted.question
        cause = f"{quoted(move.text)} is waiting for an answer: {question.text}"
        return fault(cause, 'Give one, or type "undo".')

    def _answer(self, halted: Halted, text: str) -> Reply:
        if not is_answer(text):
            text = self._in_full(halted.question.player, text)
        read_answer(text, self.state.stage)
        move = replace(halted.move, choices={**halted.move.choices, halted.moment: text})
        try:
            return replace(self._play(move, self.state), text=text)
        except NotAnAnswer as wrong:
            if wrong.meant and text not in move.turned_down:
                move = replace(halted.move, turned_down=(*move.turned_down, text))
                self.state = replace(self.state, halted=replace(halted, move=move))
            why = f"Not an answer to: {wrong.decision.question}"
            refusal = self.conditions.cite(Reason.CHOICE, why, wrong.decision.rule)
            return Reply(text, refusal=refusal, decision=halted.question)

    def _in_full(self, player: str, text: str) -> str:
        """An answer without its first words, which the question has made plain."""
        try:
            read_line(text, self.state.stage)
        except InputError:
            short = f"{player} {PLAIN_ANSWERS.get(fold(text), text)}"
            return short if is_answer(short) else f"{player} chooses {text}"
        raise self._unanswered()

    def _play(self, move: Move, state: State) -> Reply:
        """Play a line from its start, on `state`. An answer to its decision plays it once more."""
        read_line(move.text, state.stage)
        position, self._position = self.position, None
        decider = Decider(state.stage, move.choices, state.waiting)
        start = len(position.events)
        told = start + (state.halted.told if state.halted else 0)
        try:
            move.play(position, decider)
        except Unanswered as asked:
            question = self._question(asked)
            halted = Halted(move, asked.moment, question, len(position.events) - start)
            self._go_on(move.text, replace(state, halted=halted))
            return Reply(move.text, tuple(self._events(position, told)), decision=question)
        except Illegal as illegal:
            # A file cannot say that a line is refused only after certain answers.
            kept = () if decider.choices else (Refused(move.text, illegal.reason, illegal.text),)
            self._stay(state, kept)
            refusal = self.conditions.cite(illegal.reason, illegal.text, illegal.rule)
            return Reply(move.text, refusal=refusal)
        except CannotTell as cannot:
            self._stay(state, ())
            return Reply(move.text, cannot_tell=str(cannot))
        except Missing as missing:
            raise fault(f"In {quoted(move.text)}: {missing}.") from None
        record = (*state.record, replace(move, choices=decider.choices))
        waiting = tuple(decider.waiting)
        self._go_on(move.text, replace(state, record=record, waiting=waiting, halted=None))
        self._position = position
        return Reply(move.text, tuple(self._events(position, told)))

    def _go_on(self, text: str, state: State) -> None:
        """A line and the answers to its decisions are undone as one."""
        if self.state.halted:
            self.state = state
        else:
            self._advance(text, state)

    def _stay(self, state: State, refused: tuple[Refused, ...]) -> None:
        """A line that changed nothing leaves nothing to undo."""
        if state.halted:
            self._earlier.pop()
        self.state = replace(state, record=(*state.record, *refused), halted=None)

    def _events(self, position: Position, start: int) -> Iterator[Cited]:
        for event in position.events[start:]:
            yield self.conditions.cite(event.kind, event.text, event.rule)

    def _question(self, asked: Unanswered) -> Question:
        decision = asked.decision
        cited = self.conditions.cite(Reason.CHOICE, decision.question, decision.rule)
        return Question(
            decision.player, cited.text, cited.rule, cited.number, asked.options, asked.more
        )


def _cue(entry: Move | Refused) -> Cue:
    if isinstance(entry, Refused):
        return Cue(entry.text, is_refused=True)
    return Cue(entry.text, tuple(entry.choices.values()))
