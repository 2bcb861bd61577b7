"""What effects change about Hidden: the room for cards, and turning them over."""

from __future__ import annotations

from judge.games.protocol import Illegal, Reason
from judge.games.riftbound.language.abilities.passives import ExtraFacedown
from judge.games.riftbound.language.abilities.restrictions import CannotReveal
from judge.games.riftbound.model.objects import GameObject, Location
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities


def room(game: Game, battlefield: Location) -> int:
    """How many cards its Facedown Zone can hold."""
    extras = abilities.active(game, ExtraFacedown)
    here = (one for one in extras if one.context.source.location is battlefield)
    return 1 + sum(one.text.extra_facedown for one in here)


def check_can_be_revealed(game: Game, card: GameObject) -> None:
    for ban in abilities.covering(game, CannotReveal, card):
        text = f"{ban.context.source} stops {card} from being revealed."
        raise Illegal(Reason.FORBIDDEN, "golden.cannot-beats-can", text)
