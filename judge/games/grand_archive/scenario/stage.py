"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from judge.faults import Faults
from judge.games.grand_archive.cards import Card
from judge.games.grand_archive.keywords import OUT_OF_SCOPE
from judge.games.grand_archive.scenario import setup
from judge.games.grand_archive.scenario.board import Board
from judge.games.grand_archive.scenario.lines import Line, LineReader
from judge.games.grand_archive.scenario.position import Position
from judge.games.grand_archive.scenario.properties import OF_GAME, OF_OBJECT, OF_PLAYER
from judge.games.grand_archive.scenario.roster import Roster
from judge.games.grand_archive.state import Piece
from judge.games.properties import Finder, Subjects, Table, Written
from judge.games.protocol import CannotTell, Expectation, Setting
from judge.games.reader import Reader
from judge.names import Names, fold


class Expectations(Subjects):
    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def subject(self, name: str) -> tuple[Table, Finder]:
        if fold(name) == "game":
            return OF_GAME, lambda position: position.game
        if (seat := fold(name).upper()) in self.roster.seats:
            return OF_PLAYER, lambda position: position.player(seat)
        handle = self.roster.labels.handle(name, also=("game", "events", *self.roster.seats))
        return OF_OBJECT, lambda position: position.find(handle)

    def handle(self, name: str) -> str:
        return self.roster.labels.handle(name)

    def called(self, position: Position, thing: Piece, hoped: object) -> str:
        return hoped if isinstance(hoped, str) and hoped in thing.names else thing.handle


class Stage:
    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.board = board
        self.roster = Roster(board, cards, names, faults)
        self.players = self.roster.seats
        self.cards = [slot.printed for slot in self.roster.slots if slot.printed]
        self.expectations = Expectations(self.roster)
        self._as_written = [slot.card for slot in self.roster.slots]

    def read_name(self, reader: Reader) -> str:
        return self.roster.labels.read(reader)

    def read_line(self, reader: Reader) -> Line:
        return LineReader(reader, self.roster).read()

    def read_expectations(
        self, subject: str, properties: Mapping[str, Written], faults: Faults
    ) -> list[Expectation]:
        return self.expectations.read(subject, properties, faults)

    def check(self, setting: Setting, faults: Faults) -> None:
        game = setup.set_up(self.board, self.roster, self._as_written)
        faults.extend(setup.impossibilities(self.board, self.roster, game))

    def start(self, setting: Setting) -> Position:
        slots = self.roster.slots
        cards = [
            slot.as_printed(setting.card(slot.printed)) if slot.printed else slot.card
            for slot in slots
        ]
        _check_scope(cards)
        game = setup.set_up(self.board, self.roster, cards)
        if cards != self._as_written:
            for found in setup.impossibilities(self.board, self.roster, game):
                raise CannotTell(f"With the cards of that day, the board is wrong: {found.cause}")
        nicknamed = [
            piece
            for slot, piece in zip(slots, game.pieces, strict=True)
            if slot.placed.card and fold(slot.placed.card) in map(fold, piece.card.other_names)
        ]
        return Position(game, nicknamed)


def _check_scope(cards: Iterable[Card]) -> None:
    for card in cards:
        granted = (effect.keyword for effect in card.all_effects if effect.keyword)
        for keyword in (*card.keywords, *granted):
            if keyword.word in OUT_OF_SCOPE:
                raise CannotTell(f'The keyword "{keyword.word}" is outside the engine\'s scope.')
