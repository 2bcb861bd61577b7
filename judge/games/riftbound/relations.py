"""The criteria of a filter that look beyond the object itself."""

from __future__ import annotations

from judge.games.riftbound import flow, layers, referents
from judge.games.riftbound.items import Context
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import A, Filter
from judge.games.riftbound.language.terms import Status
from judge.games.riftbound.objects import GameObject


def hold(context: Context, wanted: Filter, obj: GameObject) -> bool:
    name = obj.card.name
    if wanted.same_name_as and all(
        other.card.name != name for other in referents.objects(context, wanted.same_name_as)
    ):
        return False
    if wanted.named_by and all(
        other.named != name for other in referents.objects(context, wanted.named_by)
    ):
        return False
    if (wanted.played_from or wanted.not_played_from) and not _came_as_wanted(wanted, obj):
        return False
    if wanted.with_flow and not flow.is_had_by(context.game, obj):
        return False
    if wanted.tag_named_by and all(
        other.named not in layers.tags(context.game, obj)
        for other in referents.objects(context, wanted.tag_named_by)
    ):
        return False
    if wanted.same_controller_as and all(
        other.controller is not obj.controller
        for other in referents.objects(context, wanted.same_controller_as)
    ):
        return False
    if wanted.attached_to and obj.attached_to not in referents.objects(context, wanted.attached_to):
        return False
    if wanted.targeting and not any(
        target.present and referents.matches(context, wanted.targeting, target)
        for target in (obj.played_as.context.chosen.targeted if obj.played_as else ())
    ):
        return False
    if (
        wanted.units_there is not None
        and len(context.game.units(obj.location)) != wanted.units_there
    ):
        return False
    if wanted.targeting_only and not _targets_only(
        context, obj, referents.objects(context, wanted.targeting_only)
    ):
        return False
    if wanted.in_combat_with and not _fights(context, obj, wanted.in_combat_with):
        return False
    return not wanted.targeted_by or any(
        spell.played_as and obj in spell.played_as.context.chosen.targeted
        for spell in referents.candidates(context, wanted.targeted_by)
    )


def _targets_only(context: Context, item: GameObject, units: tuple[GameObject, ...]) -> bool:
    """A target that has become illegal still counts, so long as it is on the board."""
    friendly = [
        obj
        for obj in (item.played_as.context.chosen.targeted if item.played_as else ())
        if obj.on_board and obj.is_a(CardType.UNIT) and obj.controller is context.you
    ]
    return bool(friendly) and all(obj in units for obj in friendly)


def _fights(context: Context, unit: GameObject, wanted: A) -> bool:
    game = context.game
    return referents.has_status(game, unit, Status.IN_COMBAT) and any(
        other.role is not unit.role and referents.has_status(game, other, Status.IN_COMBAT)
        for other in referents.candidates(context, wanted)
    )


def _came_as_wanted(wanted: Filter, card: GameObject) -> bool:
    """A card that is only about to be played would come from where it is."""
    zone = card.played_as.came_from if card.played_as else card.zone
    return wanted.played_from in (None, zone) and wanted.not_played_from is not zone
