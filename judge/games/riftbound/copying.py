"""Copy effects."""

from __future__ import annotations

from dataclasses import replace

from judge.games.riftbound.events import E
from judge.games.riftbound.language.card import Card, Supertype
from judge.games.riftbound.objects import GameObject
from judge.games.riftbound.state import Game


def copyable(original: GameObject, onto: GameObject) -> Card:
    """The traits that a copy gets. Being a token is not one of them."""
    card = original.card
    if onto.piece.card.is_token:
        return replace(card, supertype=Supertype.TOKEN)
    return replace(card, supertype=None) if card.is_token else card


def become(game: Game, obj: GameObject, original: GameObject) -> None:
    obj.card = copyable(original, obj)
    game.log(E.COPY_MADE, "layers.copy", f"{obj} becomes a copy of {original}.", obj)
