"""A table that is played by taps. Each tap is a line that `judge table` would take."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import Any

import segno

from judge.faults import InputError, fault
from judge.games.protocol import Area
from judge.library.script import read_line
from judge.phone.positions import MOST_LINES, Position
from judge.phone.setups import Setup
from judge.site.boards import panels
from judge.site.naming import Naming
from judge.site.replays import in_words
from judge.table.commands import carry_out
from judge.table.conditions import Conditions
from judge.table.records import Reply
from judge.table.session import Session

LONGEST_LINE = 5000
# A phone has no files, and shows the board and the options at all times.
NOT_HERE = ("save", "question", "answer")


class OpenTable:
    """`replies` or an `error` came of the last line, and `before` is the board before it."""

    def __init__(self, position: Position, conditions: Conditions) -> None:
        self.table, self.day = Session(position.opening(), conditions), conditions.day
        self.position = replace(position, lines=())
        self.replies: list[Reply] = []
        self.error: str | None = None
        self.was_rewound = False
        self.before = self.table.position.picture()
        for line in position.lines:
            self.enter(line)
            if self.error:
                self.error = f"The link's position could not be reached here. {self.error}"
                break

    @property
    def setup(self) -> Setup:
        titles = (area.title for area in self.first_board)
        return Setup(self.table.draft(), self.table.state.stage.players, titles, self.naming)

    @property
    def naming(self) -> Naming:
        return Naming(self.table.state.stage)

    def told(self, reply: Reply) -> Reply:
        told = self.naming.told
        events = tuple(map(told, reply.events))
        return replace(reply, events=events, refusal=reply.refusal and told(reply.refusal))

    @property
    def first_board(self) -> tuple[Area, ...]:
        return self.table.state.stage.start(self.table.conditions.setting).picture()

    def enter(self, line: str) -> None:
        line = " ".join(line.split())
        self.replies, self.error, self.before = [], None, self.table.position.picture()
        state = self.table.state
        try:
            self._admit(line)
            for reply in carry_out(self.table, line):
                self.replies.append(reply)
        except InputError as error:
            self.error = " ".join(f"{one.cause} {one.suggestion or ''}" for one in error.faults)
        now = self.table.state
        self.was_rewound = bool(state.moves) and now.board is not state.board and line != "undo"
        if now is not state:
            self.position = replace(self.position, lines=(*self.position.lines, line))

    def edit(self, **change: Any) -> None:
        self.enter(self.setup.line(**change))
        if self.error and change.get("to"):
            self.enter(self.setup.line(**change, afresh=True))

    def in_words(self, line: str) -> str:
        try:
            return in_words(line, self.table.state.stage)
        except InputError:
            return line

    def unoffered(self) -> Iterator[str]:
        """A line for each card in a hand that no option plays. Trying it tells why."""
        view = self.table.view()
        offered = list(map(self.in_words, view.options))
        for panel in () if view.decision else panels(view.board, view.board):
            for tile in panel.rows.get("hand", ()):
                line = f"{panel.title} plays {tile.name}"
                with suppress(InputError):
                    read_line(line, self.table.state.stage)
                    if not any(one.startswith(self.in_words(line)) for one in offered):
                        yield line

    def _admit(self, line: str) -> None:
        if len(self.position.lines) >= MOST_LINES:
            raise fault(f"A table takes at most {MOST_LINES} lines.", "Start a new one.")
        if len(line) > LONGEST_LINE:
            raise fault(f"A line can have at most {LONGEST_LINE:,} characters.")
        if not line or line.split()[0].lower().removesuffix(":") in NOT_HERE:
            raise fault("That is no line of play.", 'Try one such as "A passes".')


def qr_code(link: str) -> str:
    """An SVG picture, black on white in either colour scheme, as cameras expect."""
    try:
        code = segno.make_qr(link, error="l")
    except segno.DataOverflowError:
        raise fault("This position is too long for a QR code.", "Share its link.") from None
    return str(code.svg_inline(omitsize=True, light="#fff", svgclass="code", title="QR code"))
