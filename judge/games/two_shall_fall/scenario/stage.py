"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from judge.faults import Faults
from judge.games.labels import Labels, Listed
from judge.games.properties import Written
from judge.games.protocol import CannotTell, Expectation, Setting
from judge.games.reader import Reader
from judge.games.two_shall_fall.cards import Card
from judge.games.two_shall_fall.hexes import Grid
from judge.games.two_shall_fall.scenario import lines, setup
from judge.games.two_shall_fall.scenario.board import Board
from judge.games.two_shall_fall.scenario.expectations import Expectations
from judge.games.two_shall_fall.scenario.position import Position
from judge.games.two_shall_fall.state import Game, Player
from judge.names import Names, fold


class Stage:
    players = tuple(player.value for player in Player)

    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.board = board
        self.entries: list[setup.Entry] = []
        for placed, owner, in_hand in setup.listed(board):
            name = None
            with faults.catching():
                name = names.find(placed.card) if placed.card else None
            self.entries.append(setup.Entry(placed, owner, in_hand, name))
        self.cards = [entry.card_name for entry in self.entries if entry.card_name]
        self._today = [entry.card(cards.__getitem__) for entry in self.entries]
        pairs = zip(self._today, self.entries, strict=True)
        listed = [Listed(card.name, entry.placed.as_) for card, entry in pairs]
        self.labels = Labels(listed, ("with",), names, faults)
        self.expectations = Expectations(self.labels, self._today)

    def read_name(self, reader: Reader) -> str:
        if reader.span(lines.HEXES) > reader.span(self.labels.objects):
            return str(lines.read_hex(reader))
        return fold(self.labels.read(reader, self.labels.objects))

    def read_line(self, reader: Reader) -> lines.Line:
        return lines.read_line(reader, self.labels)

    def read_expectations(
        self, subject: str, properties: Mapping[str, Written], faults: Faults
    ) -> list[Expectation]:
        return self.expectations.read(subject, properties, faults)

    def check(self, setting: Setting, faults: Faults) -> None:
        setup.check(self._game(setting, self._today), self.entries, faults)

    def start(self, setting: Setting) -> Position:
        cards = self._cards(setting.card)
        game, faults = self._game(setting, cards), Faults()
        # An erratum can spoil a board that is fine today, say by making its damage lethal.
        if cards != self._today:
            setup.check(game, self.entries, faults)
        if faults.found:
            raise CannotTell(f"The board cannot exist with these cards: {faults.found[0].cause}")
        return Position(game)

    def _cards(self, look_up: Callable[[str], Card]) -> list[Card]:
        pairs = zip(self.entries, self._today, strict=True)
        return [entry.card(look_up) if entry.card_name else plain for entry, plain in pairs]

    def _game(self, setting: Setting, cards: list[Card]) -> Game:
        pieces = list(map(setup.Entry.piece, self.entries, self.labels.handles, cards))
        grid = Grid(self.board.columns, self.board.rows)
        return Game(setting=setting, grid=grid, pieces=pieces, turn=self.board.turn)
