"""Targeting: what can be a target, and which targets are still legal."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.games.riftbound.language.card import CardType, targets_in
from judge.games.riftbound.language.instructions import Instruction
from judge.games.riftbound.language.instructions.structure import ChoosePlayer
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.language.terms import KeywordName, Place, Zone
from judge.games.riftbound.model.items import ChainItem, Context, Origin
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import criteria, layers, prohibitions, referents


def _can_be_chosen(context: Context, target: Target, obj: GameObject) -> bool:
    return _is_targetable(context, obj) and _obeys_hidden(context, target, obj)


def _is_targetable(context: Context, obj: GameObject) -> bool:
    if obj.on_board:
        return not prohibitions.on_choosing(context.game, context.controller, obj)
    if obj.zone is not Zone.CHAIN or not obj.played_as:
        return True
    if obj.played_as is context.item or (
        obj.present and obj.played_as not in context.game.chain.items
    ):
        return False
    return not (
        obj.played_as.pending and context.game.follows(Switch.ONLY_FINALIZED_ITEMS_ARE_TARGETS)
    )


def _obeys_hidden(context: Context, target: Target, obj: GameObject) -> bool:
    """From facedown a target must be at that battlefield, unless the card's words rule that out."""
    ruled_out = target.not_at is not None or target.at is Place.BASE or obj.location is None
    if context.hidden_at is None or ruled_out:
        return True
    source_known = context.source.is_a(CardType.SPELL) or context.knows(context.source)
    return source_known and obj.location is context.hidden_at


def legal_targets(context: Context, target: Target) -> list[GameObject]:
    found = referents.candidates(context, target)
    return [obj for obj in found if _can_be_chosen(context, target, obj)]


def still_legal(context: Context, target: Target) -> tuple[GameObject, ...]:
    chosen = context.chosen.targets.get(target, ())
    if target.one_per_location:
        was_at = context.chosen.target_locations
        chosen = tuple(obj for obj in chosen if was_at.get(obj, obj.location) is obj.location)
    fitting = (
        obj for obj in chosen if context.knows(obj) and criteria.matches(context, target, obj)
    )
    return tuple(obj for obj in fitting if _can_be_chosen(context, target, obj))


def fits_group(context: Context, target: Target, group: Sequence[GameObject]) -> bool:
    if target.together and len({obj.location for obj in group}) > 1:
        return False
    if target.same_controller and len({obj.controller for obj in group}) > 1:
        return False
    sides = {obj.controller in context.controller.team for obj in group}
    if target.opposed and len(sides) < len(group):
        return False
    if target.one_per_location and len({obj.location for obj in group}) < len(group):
        return False
    most = target.max_total_might
    return most is None or sum(referents.might_of(context.game, obj) for obj in group) <= most


def deflect_of(context: Context, obj: GameObject) -> int:
    """The extra Power that targeting an object costs."""
    is_opposed = obj.on_board and obj.controller in context.controller.opponents
    return layers.keyword(context.game, obj, KeywordName.DEFLECT) if is_opposed else 0


def first_options(context: Context, instructions: Sequence[Instruction]) -> Iterator[GameObject]:
    """What the first target of some instructions could be."""
    for target in [target for one in instructions for target in targets_in(one)][:1]:
        yield from legal_targets(context, target)


def takes_declared(item: ChainItem) -> bool:
    """Whether a trigger has choices that a line could have declared."""
    assert item.origin is Origin.TRIGGERED
    return any(targets_in(instruction) for instruction in item.instructions)


def could_target(item: ChainItem, obj: GameObject) -> bool:
    targets = (target for one in item.instructions for target in targets_in(one))
    return any(obj in legal_targets(item.context, target) for target in targets)


def players_for(context: Context, instruction: Instruction) -> Sequence[Player]:
    """The players that an instruction which targets one could target."""
    is_anybody = isinstance(instruction, ChoosePlayer) and not instruction.opponent
    return context.game.players if is_anybody else context.controller.opponents
