"""Becoming Mighty, which no action does: it is noticed by watching each unit's Might."""

from __future__ import annotations

from judge.games.riftbound import layers, referents
from judge.games.riftbound.events import E
from judge.games.riftbound.language.terms import Occasion
from judge.games.riftbound.state import Game


def begin_watching(game: Game) -> None:
    """Watching is slow, so it is done only in a game with a card that could care."""
    if any(Occasion.BECOME_MIGHTY in piece.object.card.occasions for piece in game.pieces):
        game.mighty = {}
        notice(game)


def notice(game: Game) -> None:
    """A unit that enters the board Mighty has not become so."""
    if (before := game.mighty) is None:
        return
    game.mighty = {unit: referents.might_of(game, unit) >= layers.MIGHTY for unit in game.units()}
    for unit, is_mighty in game.mighty.items():
        if is_mighty and before.get(unit) is False:
            text = f"{unit} becomes Mighty."
            game.log(E.BECAME_MIGHTY, "mighty.becomes", text, unit, player=unit.controller)
