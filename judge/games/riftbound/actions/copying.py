"""Copy effects."""

from __future__ import annotations

from copy import deepcopy
from dataclasses import replace

from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.one_offs import CopyAsAttached
from judge.games.riftbound.language.card import Card, Supertype
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import referents
from judge.games.riftbound.triggering import triggers


def copyable(card: Card, onto: GameObject) -> Card:
    """The traits that a copy gets. Being a token is not one of them."""
    if not (card.is_token or onto.piece.card.is_token):
        return card
    supertype = None if card.supertype is Supertype.TOKEN else card.supertype
    return replace(card, supertype=supertype, on_a_token=onto.piece.card.is_token)


def become(game: Game, obj: GameObject, original: GameObject) -> None:
    obj.card = copyable(original.card, obj)
    game.log(E.COPY_MADE, "layers.copy", f"{obj} becomes a copy of {original}.", obj)


async def as_attached(game: Game, equipment: GameObject) -> None:
    """Make the copy that some Equipment brings. The attaching is over before it is made."""
    wearer, context = equipment.attached_to, game.context(equipment)
    for text in equipment.card.abilities or ():
        if wearer and isinstance(text, CopyAsAttached):
            triggers.collect(game)
            found = referents.candidates(context, text.copy_as_attached)
            if options := naming.object_options(game, (one for one in found if one is not wearer)):
                question = f"What does {wearer} become a copy of?"
                (original,) = await naming.choose(context, options, question, "layers.copy")
                wearer.copied_by += ((equipment, wearer.card),)
                become(game, wearer, original)
                # Copied abilities are new ones, even those that it has had before.
                wearer.card = replace(wearer.card, abilities=deepcopy(wearer.card.abilities))


def end_copy(game: Game, equipment: GameObject, wearer: GameObject) -> None:
    """End the copy that some Equipment made. A later one stays, over what lay beneath both."""
    own = next((n for n, (one, _) in enumerate(wearer.copied_by) if one is equipment), None)
    if own is None:
        return
    earlier, ((_, beneath), *later) = wearer.copied_by[:own], wearer.copied_by[own:]
    if later:
        later[0] = (later[0][0], beneath)
    else:
        wearer.card = beneath
    wearer.copied_by = (*earlier, *later)
    text = f"The copy that {equipment} made of {wearer} ends."
    game.log(E.EFFECT_EXPIRED, "layers.copy", text, wearer)
