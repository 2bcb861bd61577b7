"""The criteria of a filter that look beyond the object itself."""

from __future__ import annotations

from collections.abc import Callable

from judge.games.riftbound.language.abilities.on_costs import Flow
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import A
from judge.games.riftbound.language.terms import Reference, Status, Zone
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, criteria, layers, referents


def _like(test: Callable[[Game, GameObject, GameObject], bool]) -> criteria.Test:
    """A test that compares the object with those that the text has already identified."""
    return lambda context, reference, obj: any(
        test(context.game, one, obj) for one in referents.objects(context, reference)
    )


def _came_from(card: GameObject) -> Zone | None:
    """A card that is only about to be played would come from where it is."""
    return card.played_as.came_from if card.played_as else card.zone


def _targets_of(item: GameObject) -> list[GameObject]:
    return item.played_as.context.chosen.targeted if item.played_as else []


def _targets(context: Context, wanted: A, item: GameObject) -> bool:
    return any(one.present and criteria.matches(context, wanted, one) for one in _targets_of(item))


def _is_targeted(context: Context, by: A, obj: GameObject) -> bool:
    return any(obj in _targets_of(spell) for spell in referents.candidates(context, by))


def _targets_only(context: Context, unit: Reference, item: GameObject) -> bool:
    """A target that has become illegal still counts, so long as it is on the board."""
    friendly = [
        obj
        for obj in _targets_of(item)
        if obj.on_board and obj.is_a(CardType.UNIT) and obj.controller in context.controller.team
    ]
    return bool(friendly) and set(friendly) <= set(referents.objects(context, unit))


def _fights(context: Context, wanted: A, unit: GameObject) -> bool:
    game = context.game
    return criteria.has_status(game, unit, Status.IN_COMBAT) and any(
        other.role is not unit.role and criteria.has_status(game, other, Status.IN_COMBAT)
        for other in referents.candidates(context, wanted)
    )


def _has_flow(game: Game, card: GameObject) -> bool:
    if card.zone is Zone.TRASH:
        flows = abilities.bearing_on(game.context(card), Flow)
        return any(referents.covers(one.context, one.text.of, card) for one in flows)
    is_printed = any(isinstance(text, Flow) for text in card.card.abilities or ())
    return is_printed or bool(card.played_as and card.played_as.terms.flow)


TESTS: dict[str, criteria.Test] = {
    "same_name_as": _like(lambda _, one, obj: one.card.name == obj.card.name),
    "named_by": _like(lambda _, one, obj: one.named == obj.card.name),
    "tag_named_by": _like(lambda game, one, obj: one.named in layers.tags(game, obj)),
    "same_controller_as": _like(lambda _, one, obj: one.controller is obj.controller),
    "attached_to": _like(lambda _, one, obj: one is obj.attached_to),
    "played_from": lambda _, zone, card: _came_from(card) is zone,
    "not_played_from": lambda _, zone, card: _came_from(card) is not zone,
    "with_flow": lambda c, _, card: _has_flow(c.game, card),
    "units_there": lambda c, number, obj: len(c.game.units(obj.location)) == number,
    "targeting": _targets,
    "targeting_only": _targets_only,
    "in_combat_with": _fights,
    "targeted_by": _is_targeted,
}
