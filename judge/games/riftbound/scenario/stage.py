"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Mapping

from judge.faults import Faults
from judge.games.protocol import CannotTell, Expectation, Setting
from judge.games.reader import Reader
from judge.games.riftbound.language.card import Card
from judge.games.riftbound.scenario import lines, mulligans, setup
from judge.games.riftbound.scenario.board import Board, Seat, Start
from judge.games.riftbound.scenario.expectations import Expectations
from judge.games.riftbound.scenario.position import Position
from judge.games.riftbound.scenario.roster import Roster
from judge.names import Names, fold


class Stage:
    players = tuple(seat.value for seat in Seat)

    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.board = board
        self.roster = Roster(board, cards, names, faults)
        self.expectations = Expectations(self.roster)

    @property
    def cards(self) -> list[str]:
        slots = self.roster.slots
        copied = [slot.copied.name for slot in slots if slot.copied]
        return [slot.card.name for slot in slots if slot.printed] + copied

    def read_name(self, reader: Reader) -> str:
        seat = None if reader.span(self.roster.names) else reader.take(*Seat)
        return fold(seat or self.roster.read(reader))

    def read_line(self, reader: Reader) -> lines.Line:
        return lines.read_line(reader, self.roster)

    def read_expectations(
        self, subject: str, properties: Mapping[str, str | tuple[str, ...]], faults: Faults
    ) -> list[Expectation]:
        return self.expectations.read(subject, properties, faults)

    def check(self, setting: Setting, faults: Faults) -> None:
        before = len(faults.found)
        if self.board.start is Start.MULLIGAN:
            faults.extend(mulligans.impossibilities(self.board))
        for slot in self.roster.slots:
            with faults.catching():
                if slot.placed.named:
                    self.roster.named_for(slot, slot.placed.named)
                if slot.placed.added_by:
                    self.roster.objects.find(slot.placed.added_by)
                if slot.placed.banished_with:
                    self.roster.objects.find(slot.placed.banished_with)
                if slot.placed.attached_to:
                    self.roster.objects.find(slot.placed.attached_to)
        if len(faults.found) == before:
            game, objects = setup.set_up(
                self.board, self.roster, setting, self.roster.cards.__getitem__
            )
            faults.extend(setup.impossibilities(self.board, self.roster, game, objects))

    def start(self, setting: Setting) -> Position:
        game, objects = setup.set_up(self.board, self.roster, setting, setting.card)
        # An erratum can spoil a board that is fine today, say by making its damage lethal.
        if [obj.card for obj in objects] != [slot.card for slot in self.roster.slots]:
            for found in setup.impossibilities(self.board, self.roster, game, objects):
                raise CannotTell(f"The board cannot exist with these cards: {found.cause}")
        setup.deal_blank_decks(self.board, game)
        return Position(game, self.board.start)
