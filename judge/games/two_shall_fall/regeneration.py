"""Regeneration, whose printed text is that of Rapid Fire. An unofficial erratum has our guess."""

from __future__ import annotations

from judge.games.two_shall_fall import damage
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T

GUESS = "assumed.regeneration-is-a-guess"
SWITCH = "regeneration-heals"
SIDES = (
    "Regeneration x heals x at each cleanup, and gives no second attack. This is our guess.",
    "Regeneration gives a second attack, as printed, and heals nothing.",
)


def is_guessed(game: Game, unit: Piece) -> bool:
    return unit.has(T.REGENERATION) and game.setting.follows(SWITCH)


def is_as_printed(game: Game, unit: Piece) -> bool:
    return unit.has(T.REGENERATION) and not game.setting.follows(SWITCH)


def regenerate(game: Game, unit: Piece) -> None:
    if is_guessed(game, unit):
        damage.heal(game, unit, unit.card.x(T.REGENERATION), GUESS)
