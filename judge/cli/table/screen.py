"""A session at the table: opening it, showing its replies, and reading lines from a pipe."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from judge.cli import data, terminal, views
from judge.cli.options import library
from judge.faults import InputError, fault
from judge.store.home import locate
from judge.table import commands
from judge.table.editing import paths
from judge.table.records import Reply, Transcript, View
from judge.table.saving import Taken
from judge.table.session import Session

# How many options are listed unasked.
SHOWN = 20
STDIN = "<stdin>"


@dataclass(frozen=True)
class Screen:
    """What one view of templates/text/table.txt shows. Any part may be left out."""

    title: str = ""
    notes: tuple[str, ...] = ()
    reply: Reply | None = None
    echo: bool = False
    view: View | None = None
    with_board: bool = False
    limit: int | None = SHOWN


def sit(target: str | None, game: str | None, as_of: str | None, *, as_json: bool) -> bool:
    """Play until the lines end. Returns whether every piped line could be used."""
    opened = library().table(target, game=game, as_of=as_of)
    table, notes = opened.session, opened.notes
    if not as_json and all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        from judge.cli.table.prompt import converse

        converse(TableSession(table, notes, is_typed=True), locate(None))
        return True
    session = TableSession(table, notes, is_quiet=as_json)
    session.read(sys.stdin.buffer if sys.stdin else ())
    transcript = session.transcript()
    if as_json:
        terminal.write(data.as_json(transcript))
    return transcript.ok


class TableSession:
    def __init__(
        self,
        table: Session,
        notes: tuple[str, ...],
        *,
        is_typed: bool = False,
        is_quiet: bool = False,
    ) -> None:
        self.table = table
        self.notes = notes
        self.is_typed = is_typed
        self.is_quiet = is_quiet
        self.replies: list[Reply] = []

    def greet(self) -> None:
        conditions, notes = self.table.conditions, self.notes
        edition = conditions.setting.edition
        title = f"{conditions.engine.title}, as of {conditions.day} (rules {edition})."
        if self.is_typed:
            start = "Type a line" if self.table.state.board else 'Say "A has CARD in hand"'
            notes += (f'{start}, or "help". Tab completes.',)
        self._show(Screen(title, notes, view=self.table.view(), with_board=True))

    def read(self, lines: Iterable[bytes]) -> None:
        self.greet()
        number = 0
        for number, line in enumerate(lines, 1):
            if not self.take(line, number):
                break
        if halted := self.table.state.halted:
            cause = f"The lines end before this is answered: {halted.question.text}"
            self._complain(halted.move.text, fault(cause, "Add the answer."), number)

    def take(
        self,
        typed: bytes,
        number: int | None = None,
        may_replace: Callable[[str], bool] | None = None,
    ) -> bool:
        """Carry out a line and show what came of it. Returns False if it says to quit."""
        text = typed.decode(errors="replace").strip()
        try:
            text = commands.tidied(typed)
            if look := commands.look(text):
                self._look(look)
                return look != "quit"
            if text:
                self._carry_out(text, number, may_replace)
        except InputError as error:
            self._complain(text, error, number)
        return True

    def transcript(self) -> Transcript:
        conditions = self.table.conditions
        return Transcript(
            **vars(self.table.view()),
            game=conditions.game,
            as_of=conditions.day,
            edition=conditions.setting.edition,
            notes=self.notes,
            replies=tuple(self.replies),
        )

    def _carry_out(
        self, text: str, number: int | None, may_replace: Callable[[str], bool] | None
    ) -> None:
        try:
            self._tell(commands.carry_out(self.table, text), text, number)
        except Taken as taken:
            if may_replace is None:
                raise
            if may_replace(str(taken.faults[0].file)):
                self._tell(commands.carry_out(self.table, text, force=True), text, number)
            else:
                self._show(Screen(notes=("Nothing was saved.",)))

    def _tell(self, replies: Iterable[Reply], typed: str, number: int | None) -> None:
        """Show each reply, and then, if play has moved or is held up, where it stands."""
        before = self.table.view()
        moved = False
        for reply in replies:
            self.replies.append(replace(reply, line=number))
            self._show(Screen(reply=reply, echo=not self.is_typed or reply.text != typed))
            moved |= bool(reply.events or reply.decision)
        view = self.table.view()
        if moved or view != before:
            is_new = moved or view.board != before.board
            self._show(Screen(view=view, with_board=is_new and not view.decision))

    def _look(self, look: str) -> None:
        if look == "help" and not self.is_quiet:
            keys = _board_keys(self.table.conditions.engine.board)
            views.report(keys, False, views.template("table-help"))
        elif look in ("board", "options"):
            is_board = look == "board"
            limit = SHOWN if is_board else None
            self._show(Screen(view=self.table.view(), with_board=is_board, limit=limit))

    def _show(self, screen: Screen) -> None:
        if self.is_quiet:
            return
        if text := views.template("table")(data.defused(screen)):
            terminal.show(text if self.is_typed else terminal.ESCAPE.sub("", text))
            if screen.view:
                terminal.write("")

    def _complain(self, text: str, error: InputError, number: int | None) -> None:
        """A fault's own line would be one of the board's, which is no file here."""
        messages = [str(replace(one, line=None)) for one in error.faults]
        self.replies.append(Reply(text, error=" ".join(messages), line=number))
        if self.is_typed:
            terminal.show("\n".join(terminal.style(terminal.harmless(m), "red") for m in messages))
        else:
            terminal.complain(*(f"{STDIN}:{number}: {message}" for message in messages))


def _board_keys(board: type) -> dict[str, tuple[str, ...]]:
    """The board's keys under the words that go before them, with like players together."""
    under: dict[str, tuple[str, ...]] = {}
    for path in paths(board):
        first, _, key = path.rpartition(" ")
        under[first or "board"] = (*under.get(first or "board", ()), key)
    alike: dict[tuple[str, ...], list[str]] = {}
    for first, keys in under.items():
        alike.setdefault(keys, []).append(first)
    return {", ".join(firsts): keys for keys, firsts in alike.items()}
