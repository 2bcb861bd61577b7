"""What a step can expect, and of what."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import TYPE_CHECKING, NoReturn

from judge.games.labels import Labels
from judge.games.properties import Finder, Property, Subjects, Table, Value
from judge.games.protocol import CannotTell
from judge.games.two_shall_fall import hexes, inspiring
from judge.games.two_shall_fall.cards import Card
from judge.games.two_shall_fall.state import Game, Piece, Pile, Player
from judge.names import fold

if TYPE_CHECKING:
    from judge.games.two_shall_fall.scenario.position import Position

DISCARDED = ("dead", "destroyed", "removed", "discarded", "gone", "trash", "graveyard")


def _own(name: str, description: str, values: Value) -> dict[str, Property]:
    return {name: Property.of(description, values, attrgetter(name))}


def _count(description: str, cards: Callable[[Game, Player], list[Piece]]) -> Property:
    return Property(description, Value.NUMBER, lambda at, player, _: len(cards(at.game, player)))


def _winner(_: Game) -> NoReturn:
    raise CannotTell("Winning is out of scope: the trait list does not say how a game ends.")


OF_EFFECT: Table = {
    "at": Property.of("Its hex or its pile.", (*Pile, *hexes.BY_NAME), lambda one: str(one.at)),
}
OF_UNIT: Table = {
    **OF_EFFECT,
    "atk": Property(
        "Its ATK, with bonuses.", Value.NUMBER, lambda at, unit, _: inspiring.atk(at.game, unit)
    ),
    **_own("hp", "The HP that it has left.", Value.NUMBER),
    **_own("damage", "The damage that it has taken and not healed.", Value.NUMBER),
    **_own("markers", "Its Armoured-Markers.", Value.NUMBER),
    **_own("placed_this_turn", "Whether it was placed this turn.", Value.TRUTH),
    **_own("moved", "Whether it has had its move this turn.", Value.TRUTH),
    **_own("acted", "Whether it has spent its Action this turn.", Value.TRUTH),
    **_own("defended", "Whether it has stepped in as a Defender this turn.", Value.TRUTH),
}
OF_PLAYER: Table = {
    "units": _count("How many units they have on the board.", Game.units),
    "hand": _count("How many cards they hold.", lambda game, one: game.pile(one, Pile.HAND)),
    "discard": _count(
        "How many dead units and used Spells they have.",
        lambda game, one: game.pile(one, Pile.DISCARD),
    ),
}
OF_GAME: Table = {
    "turn": Property.of("Whose turn it is.", tuple(Player), lambda game: game.turn.value),
    "winner": Property.of("Out of scope, so never verified.", (*Player, "none"), _winner),
}
TABLES = (OF_UNIT, OF_PLAYER, OF_GAME)


class Expectations(Subjects):
    def __init__(self, labels: Labels, cards: list[Card]) -> None:
        self.labels = labels
        self.cards = dict(zip(labels.handles, cards, strict=True))

    def subject(self, name: str) -> tuple[Table, Finder]:
        key = fold(name).upper()
        if key == "GAME":
            return OF_GAME, attrgetter("game")
        if key in list(Player):
            return OF_PLAYER, lambda _: Player(key)
        handle = self.labels.handle(name, also=("game", "events"))
        table = OF_UNIT if self.cards[handle].is_unit else OF_EFFECT
        return table, lambda position: position.pieces[handle]

    def handle(self, name: str) -> str:
        return self.labels.handle(name)

    def called(self, position: Position, thing: Piece, hoped: object) -> str:
        return thing.name

    def word(self, written: str) -> str:
        return Pile.DISCARD if fold(written) in DISCARDED else written
