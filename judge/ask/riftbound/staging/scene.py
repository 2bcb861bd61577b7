"""A situation under construction: its pieces, where they start, and the moves so far."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from judge.ask.riftbound.staging.pieces import (
    BATTLEFIELDS,
    CannotStage,
    Piece,
    Player,
    board_of,
    require,
)
from judge.ask.situations import Move, Situation, Trace, Wait, play
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.model.modes import Mode
from judge.library.timeline import InForce

SEATS = ("A", "B")
STAND_INS = {"A": "ally", "B": "foe", "C": "partner"}
NOBODY = "nobody"  # holds a battlefield that is to start open
ENDS = "ends the turn"
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")


def other(seat: str) -> str:
    """An opponent. C is A's teammate."""
    return SEATS[seat != "B"]


def definition(setting: InForce, name: str) -> Card:
    card = setting.cards[name]
    assert isinstance(card, Card)
    return card


@dataclass(frozen=True)
class March:
    """A Standard Move. Its units are the pieces that name it, so more can join it later."""

    seat: str
    to: str
    attempt: bool = False
    tag: str | None = None
    identity: object = field(default_factory=object)


class Scene:
    """What is left open stays open until a card needs it settled.

    `holders` says whose units may start at each battlefield. They are claimed from the left,
    where a battlefield card goes too, so that it lies where the action is. A round is the moves
    since play last settled. `chain` and `fight` say what it has left open. One that `keeps_turn`
    does not end a turn just so that the other player can act.
    """

    def __init__(self, setting: InForce, *, keeps_turn: bool = False) -> None:
        self.setting, self.keeps_turn = setting, keeps_turn
        self.mode = Mode.DUEL
        self.pieces: list[Piece] = []
        self.players = {seat: Player() for seat in SEATS}
        self.holders: dict[str, str] = {}
        self.controlled: set[str] = set()
        self.moves: list[Move | Wait | March] = []
        self.answers: list[str] = []
        self.first_turn: str | None = None
        self.turn: str | None = None
        self.likely_turn: str | None = None
        self.round = 0
        self.chain: list[Piece] = []
        self.fight: March | None = None
        self.arriving: list[tuple[Piece, str]] = []  # where the chain will move units to
        self.left_alone: set[Piece] = set()  # nothing is set up to meet the conditions of these

    # Pieces

    def unit(
        self, seat: str, might: int | None = None, at: str | None = None, **statuses: Any
    ) -> Piece:
        """A unit with no text."""
        number = 1 + sum(one.card is None and one.seat == seat for one in self.pieces)
        piece = Piece(seat, None, f"{STAND_INS[seat]}{number if number > 1 else ''}", statuses)
        if might is not None:
            piece.limit_might(might, might)
        return self._added(piece, at)

    def add(self, card: Card | str, seat: str, at: str | None = None, **statuses: Any) -> Piece:
        card = definition(self.setting, card) if isinstance(card, str) else card
        copies = sum(one.card is not None and one.card.name == card.name for one in self.pieces)
        if copies > len(ORDINALS):
            raise CannotStage(f"It takes too many copies of {card.name}.")
        label = f"{ORDINALS[copies - 1]} {card.name}" if copies else card.name
        piece = Piece(seat, card, label, statuses)
        if card.type is CardType.BATTLEFIELD:
            taken = [one.at for one in self.pieces if one.is_a(CardType.BATTLEFIELD)]
            free = [place for place in BATTLEFIELDS if place not in taken]
            if not free:
                raise CannotStage("There are only two battlefields.")
            piece.at = piece.now = at if at in free else free[0]
            return self._added(piece, None)
        if card.type is CardType.LEGEND:
            if any(one.at == "legend" and one.seat == seat for one in self.pieces):
                raise CannotStage("A player has one legend.")
            at = "legend"
        return self._added(piece, at)

    def _added(self, piece: Piece, at: str | None) -> Piece:
        self.pieces.append(piece)
        self.side(piece.seat)
        if at:
            self.put(piece, at)
        return piece

    def side(self, seat: str) -> Player:
        if seat not in self.players:
            self.players[seat], self.mode = Player(), Mode.TEAMS
        return self.players[seat]

    def count_runes(self, seat: str, number: int = 12) -> None:
        """List a player's runes, so that what they pay shows."""
        self.players[seat].runes = self.players[seat].runes or number

    # Places

    def battlefield_of(self, seat: str) -> str:
        """A battlefield at which a player's units can start."""
        own = (place for place in BATTLEFIELDS if self.holders.get(place) == seat)
        free = (place for place in BATTLEFIELDS if place not in self.holders)
        if not (place := next(own, None) or next(free, None)):
            raise CannotStage("Both battlefields are the other player's.")
        self.holders[place] = seat
        return place

    def other_battlefield(self, place: str | None) -> str:
        return BATTLEFIELDS[place == BATTLEFIELDS[0]]

    def control(self, seat: str, place: str | None = None) -> str:
        """A battlefield that a player starts in control of."""
        place = place or self.battlefield_of(seat)
        if self.holders.setdefault(place, seat) != seat:
            raise CannotStage(f"{place} is the other player's.")
        self.controlled.add(place)
        return place

    def put(self, piece: Piece, place: str) -> None:
        """Have a piece be somewhere. To be at the other player's battlefield, a unit attacks."""
        if wearer := piece.wearer:
            return self.put(wearer, place)
        if piece.now == place or (place == "battlefield" and piece.now in BATTLEFIELDS):
            return None
        if piece.at:
            raise CannotStage(f"{piece.label} cannot also be at {place}.")
        if place == "facedown":
            piece.statuses["facedown"] = True
        if place in ("battlefield", "facedown"):
            place = self.battlefield_of(piece.seat)
        if place in BATTLEFIELDS and piece.statuses.get("facedown"):
            self.control(piece.seat, place)
        elif place in BATTLEFIELDS and piece.is_a(CardType.UNIT):
            if self.holders.setdefault(place, piece.seat) != piece.seat:
                return self._attack_first(piece, place)
        elif place in BATTLEFIELDS and not piece.has("deploy"):
            raise CannotStage(f"{piece.label} cannot be at a battlefield.")
        piece.at = piece.now = place
        return None

    def attach(self, gear: Piece, wearer: Piece) -> None:
        if gear.at or gear.wearer not in (None, wearer) or not wearer.is_a(CardType.UNIT):
            raise CannotStage(f"{wearer.label} cannot wear {gear.label}.")
        gear.wearer = wearer

    # Turns and timing

    def turn_of(self, seat: str) -> None:
        """Make it a player's turn from here on, by ending the other's if it has to."""
        if self.turn is None:
            self.first_turn = self.turn = seat
        elif not self.keeps_turn:
            self.pass_turn_to(seat)

    def pass_turn_to(self, seat: str) -> None:
        self.first_turn, self.turn = self.first_turn or seat, self.turn or seat
        if self.turn != seat:
            if self.chain or self.fight or self.mode is not Mode.DUEL:
                raise CannotStage(f"It is not {seat}'s turn.")
            self.end_turn()
            self.settle()

    def end_turn(self, tag: str | None = None) -> None:
        assert self.turn
        self.do(f"{self.turn} {ENDS}", tag=tag)
        self.turn = (self.mode.seats * 2)[self.mode.seats.index(self.turn) + 1]

    @property
    def has_ended_a_turn(self) -> bool:
        return any(isinstance(one, Move) and one.line.endswith(ENDS) for one in self.moves)

    def begin_turn(self, seat: str, tag: str | None = None) -> None:
        """The player before this one ends their turn."""
        self.pass_turn_to(self.mode.seats[self.mode.seats.index(seat) - 1])
        self.end_turn(tag)

    def open_for(self, seat: str, *, fast: bool) -> None:
        """See that a player gets priority. In the other's turn that takes a showdown."""
        if self.chain or self.fight:
            return
        if fast and self.turn is None:
            self.likely_turn = self.likely_turn or seat
        elif fast and self.turn == other(seat) and not (self.keeps_turn and self.moves):
            self.showdown(other(seat))
        elif {seat, self.turn} == {"A", "C"}:
            self.do(f"{self.turn} invites {seat}")
        else:
            self.turn_of(seat)

    # Moves

    def do(self, line: str, *, attempt: bool = False, tag: str | None = None) -> None:
        self.moves.append(Move(line, attempt, tag))

    def answer(self, text: str) -> None:
        self.answers.append(text)

    def move(
        self, piece: Piece, to: str, *, attempt: bool = False, tag: str | None = None
    ) -> March:
        """A Standard Move. "battlefield" is one that is not its player's."""
        if not (self.chain or self.fight):
            self.turn_of(piece.seat)
        to = self.battlefield_of(other(piece.seat)) if to == "battlefield" else to
        if piece.at is None:
            self.put(piece, "battlefield" if to == "base" else "base")
        march = March(piece.seat, to, attempt, tag)
        self.moves.append(march)
        self.join(piece, march)
        if to in BATTLEFIELDS and self.holders.setdefault(to, other(piece.seat)) != piece.seat:
            self.fight = self.fight or march
        return march

    def join(self, piece: Piece, march: March) -> None:
        piece.at = piece.at or "base"
        piece.marches, piece.now = (*piece.marches, march), march.to

    def combat(
        self, attacker: Piece | None = None, defender: Piece | None = None, tag: str | None = None
    ) -> str:
        """Start a combat, or add the units to the one of this round. Returns where it is."""
        if self.fight:
            seat, place = self.fight.seat, self.fight.to
        else:
            seat = attacker.seat if attacker else other(defender.seat) if defender else "A"
            is_placed = defender and defender.now in BATTLEFIELDS
            place = (defender and is_placed and defender.now) or self.battlefield_of(other(seat))
        if (attacker and attacker.seat != seat) or (defender and defender.seat == seat):
            raise CannotStage("The other player is attacking.")
        if attacker and attacker.now in BATTLEFIELDS and attacker.now != place:
            require(attacker.has("ganking"), f"{attacker.label} cannot leave its battlefield.")
        if self.holders.get(place) != NOBODY:
            self.control(other(seat), place)
        if defender:
            self.put(defender, place)
        if not self.fight and not self.chain:
            self.move(attacker or self.unit(seat), place, tag=tag)
        elif attacker or not self.fight:
            self.put(attacker or self.unit(seat), place)
        return place

    def showdown(self, seat: str = "A") -> None:
        """A player attacks with a stand-in, and any triggers resolve."""
        if not self.fight:
            self.combat(self.unit(seat))
        self.empty_chain()

    def _attack_first(self, piece: Piece, place: str) -> None:
        """Have a unit attack before everything else in this round."""
        if self.fight is None:
            if self.turn not in (None, piece.seat):
                raise CannotStage(f"{piece.label} cannot attack in the other player's turn.")
            self.turn_of(piece.seat)
            self.fight = March(piece.seat, place)
            self.moves[self.round : self.round] = [self.fight, Wait(_chain_is_empty)]
        elif (self.fight.seat, self.fight.to) != (piece.seat, place):
            raise CannotStage("There can be only one combat at a time.")
        self.join(piece, self.fight)

    def wait_for(self, piece: Piece, tag: str | None = None) -> None:
        """Everybody passes until something of this piece's is on the chain."""
        names = {piece.label, piece.source.label}
        self.moves.append(Wait(lambda read: not names.isdisjoint(read("game", "chain")), tag))
        self.chain.append(piece)

    def resolve(self, tag: str | None = None) -> None:
        self.do("resolve", tag=tag)
        self.chain = self.chain[:-1]

    def empty_chain(self, tag: str | None = None) -> None:
        """Let the chain resolve, but not the showdown that it may be in."""
        self.moves.append(Wait(_chain_is_empty, tag))
        self._arrive()

    def settle(self, tag: str | None = None) -> None:
        self.do("settle", tag=tag)
        if self.turn is None:
            self.first_turn = self.turn = self.likely_turn
        self._arrive()
        self.fight, self.round = None, len(self.moves)

    def _arrive(self) -> None:
        for piece, place in reversed(self.arriving):
            piece.at, piece.now = piece.at or "base", place
        self.chain, self.arriving = [], []

    @contextmanager
    def earlier(self) -> Iterator[None]:
        """What is staged within this happens, and settles, before the present round."""
        later, chain, fight = self.moves[self.round :], self.chain, self.fight
        turn = self.turn
        self.moves, self.chain, self.fight = self.moves[: self.round], [], None
        yield
        self.settle()
        if later and turn not in (None, self.turn):
            raise CannotStage("It would have to happen in another turn.")
        self.moves, self.chain, self.fight = self.moves + later, chain, fight

    @contextmanager
    def trying(self, *, keep: bool = True) -> Iterator[None]:
        """Stage something if it can be staged, and otherwise leave the scene as it was."""
        things = (self, *self.pieces, *self.players.values())
        saved = [(one, {k: _copied(v) for k, v in vars(one).items()}) for one in things]
        try:
            yield
        except CannotStage:
            keep = False
        if not keep:
            for one, values in saved:
                one.__dict__ = values

    @contextmanager
    def quietly(self) -> Iterator[None]:
        """Stage something only if it can be staged without starting a combat."""
        fight = self.fight
        with self.trying():
            yield
            require(self.fight is fight, "It would take a combat.")

    # The result

    @property
    def has_copies(self) -> bool:
        return any(one.card and one.label != one.card.name for one in self.pieces)

    def tell_apart(self) -> None:
        """Give a player's stand-ins different Might, where nothing has asked for a number."""
        for seat in SEATS:
            own = [one for one in self.pieces if one.card is None and one.seat == seat]
            for piece in (one for one in own[1:] if one.likely is None):
                taken = {one.might for one in own if one is not piece}
                piece.likely = next((one for one in (3, 2, 4, 1) if one not in taken), None)

    def situation(self) -> Situation:
        for place in sorted(self.controlled):
            if not any(one.at == place and one.holds_ground for one in self.pieces):
                self.unit(self.holders[place], at=place)
        turn = self.first_turn or self.likely_turn or "A"
        board = replace(board_of(self.pieces, self.players, turn), mode=self.mode)
        moves = tuple(self._written(one) if isinstance(one, March) else one for one in self.moves)
        labels = (one.label for one in self.pieces if not one.is_a(CardType.BATTLEFIELD))
        return Situation(
            "riftbound", self.setting, board, moves, tuple(self.answers), (*labels, *BATTLEFIELDS)
        )

    def _written(self, march: March) -> Move:
        units = " and ".join(one.label for one in self.pieces if march in one.marches)
        return Move(f"{march.seat} moves {units} to {march.to}", march.attempt, march.tag)

    def play(self) -> Trace:
        return play(self.situation(), self.setting)


def _chain_is_empty(read: Any) -> bool:
    return not read("game", "chain")


def _copied(value: object) -> object:
    return copy(value) if isinstance(value, list | dict | set) else value
