"""One scenario's board, ready to be checked, talked about and started."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import chain

from judge.faults import Faults
from judge.games.monster_duel import winning
from judge.games.monster_duel.cards import Card, check_card
from judge.games.monster_duel.scenario.board import Board, Seat
from judge.games.monster_duel.scenario.lines import Line, read_line
from judge.games.monster_duel.scenario.position import Position
from judge.games.monster_duel.scenario.properties import Expectations
from judge.games.monster_duel.scenario.roster import Roster
from judge.games.monster_duel.scenario.setup import impossibilities, set_up
from judge.games.protocol import CannotTell, Expectation, Setting
from judge.games.reader import Reader
from judge.names import Names


class Stage:
    players = tuple(map(str, Seat))

    def __init__(
        self, board: Board, cards: Mapping[str, Card], names: Names[str], faults: Faults
    ) -> None:
        self.board = board
        self.roster = Roster(board, cards, names, faults)
        self.expectations = Expectations(self.roster.labels)
        self.cards = [slot.printed for slot in self.roster.slots if isinstance(slot.printed, str)]

    def read_name(self, reader: Reader) -> str:
        return self.roster.read_key(reader)

    def read_line(self, reader: Reader) -> Line:
        return read_line(reader, self.roster)

    def read_expectations(
        self, subject: str, properties: Mapping[str, str | tuple[str, ...]], faults: Faults
    ) -> list[Expectation]:
        return self.expectations.read(subject, properties, faults)

    def check(self, setting: Setting, faults: Faults) -> None:
        roster = self.roster
        for slot, card in zip(roster.slots, roster.cards, strict=True):
            if slot.stated:
                check_card(card, chain(roster.labels.objects, roster.labels.card_names), faults)
        with faults.catching():
            duel = set_up(self.board, roster, roster.cards)
            faults.extend(impossibilities(self.board, roster, duel))

    def start(self, setting: Setting) -> Position:
        cards = [slot.card(setting.card) for slot in self.roster.slots]
        duel = set_up(self.board, self.roster, cards)
        # The board was checked with today's cards, and an erratum can make its damage lethal.
        if cards != self.roster.cards:
            for found in impossibilities(self.board, self.roster, duel):
                raise CannotTell(f"With these cards the board cannot exist: {found.cause}")
        if duel.is_dealt:
            winning.check(duel)
        return Position(duel)
