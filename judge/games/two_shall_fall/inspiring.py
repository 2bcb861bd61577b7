"""ATK, which is worked out from the neighbours whenever it is asked for."""

from __future__ import annotations

from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T
from judge.names import series


def inspirers(game: Game, unit: Piece) -> list[Piece]:
    near = game.neighbours(unit) if unit.on_board else []
    return [one for one in near if one.owner is unit.owner and one.card.x(T.INSPIRING)]


def atk(game: Game, unit: Piece) -> int:
    return (unit.card.atk or 0) + sum(one.card.x(T.INSPIRING) for one in inspirers(game, unit))


def strength(game: Game, unit: Piece) -> int:
    """The ATK with which a unit strikes now, with any bonus put on record."""
    total = atk(game, unit)
    if allies := inspirers(game, unit):
        text = f"{unit} has {total} ATK next to {series(allies)}."
        game.log(E.TRAIT_APPLIED, "trait.inspiring", text)
    return total
