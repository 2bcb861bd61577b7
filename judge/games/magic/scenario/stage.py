"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Mapping

from judge.faults import Faults
from judge.games.magic import checks
from judge.games.magic.language import Card
from judge.games.magic.options import keys
from judge.games.magic.scenario import lines, properties, setup
from judge.games.magic.scenario.board import Board, Seat
from judge.games.magic.scenario.position import Position
from judge.games.magic.scenario.roster import Roster
from judge.games.magic.state import Thing
from judge.games.properties import Finder, Subjects, Table
from judge.games.protocol import CannotTell, Expectation, Setting
from judge.games.reader import Reader
from judge.names import Names, fold

PLAYERS = tuple(map(str, Seat))


class Expectations(Subjects):
    numbers = range(-99_999, 100_000)

    def __init__(self, roster: Roster) -> None:
        self.roster = roster

    def subject(self, name: str) -> tuple[Table, Finder]:
        if fold(name) == "game":
            return properties.OF_GAME, lambda position: position
        handle = self.handle(name)
        table = properties.OF_PLAYER if handle in PLAYERS else properties.OF_OBJECT
        return table, lambda position: position.find(handle)

    def handle(self, name: str) -> str:
        if (seat := fold(name).upper()) in PLAYERS:
            return seat
        return self.roster.handle(name, also=(*PLAYERS, "game", "events"))

    def called(self, position: Position, thing: Thing, hoped: object) -> str:
        is_hoped = isinstance(hoped, str) and fold(hoped) in keys(position.game, thing)
        return str(hoped) if is_hoped else thing.handle

    def word(self, written: str) -> str:
        name = written.removesuffix(" step").removesuffix(" phase")
        return lines.STEPS.find(name) if name in lines.STEPS else written


class Stage:
    players = PLAYERS

    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.board = board
        self.printed = cards
        self.roster = Roster(board, cards, names, faults)
        self.expectations = Expectations(self.roster)

    @property
    def cards(self) -> list[str]:
        return [slot.card.name for slot in self.roster.slots if slot.card.is_real]

    def read_name(self, reader: Reader) -> str:
        return fold(self.roster.read(reader))

    def read_line(self, reader: Reader) -> lines.Line:
        return lines.read_line(reader, self.roster)

    def read_expectations(
        self, subject: str, properties: Mapping[str, str | tuple[str, ...]], faults: Faults
    ) -> list[Expectation]:
        return self.expectations.read(subject, properties, faults)

    def check(self, setting: Setting, faults: Faults) -> None:
        game = setup.set_up(self.board, self.roster, setting, self.printed.__getitem__)
        faults.extend(setup.impossibilities(self.board, self.roster, game))

    def start(self, setting: Setting) -> Position:
        game = setup.set_up(self.board, self.roster, setting, setting.card)
        for obj in game.objects.values():
            for what in checks.unsupported(obj.card):
                raise CannotTell(f"{obj} involves {what}, which the engine does not know.")
        # An erratum can spoil a board that is fine as printed, say by making its damage lethal.
        for found in setup.impossibilities(self.board, self.roster, game):
            raise CannotTell(f"The board cannot exist with these cards: {found.cause}")
        return Position(game)
