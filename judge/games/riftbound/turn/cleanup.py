"""Cleanups. Their last steps, which open showdowns and combats, are in `showdown`."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from judge.games.riftbound.actions import contesting, in_place, movement, points
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName
from judge.games.riftbound.model.objects import BOARD, FACEDOWN, Base, GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import layers
from judge.games.riftbound.replacement import killing
from judge.games.riftbound.triggering import reductions, triggers
from judge.games.riftbound.turn import control, designations

Steps = Callable[[Game], Awaitable[None]]


async def clean_up(game: Game, special: Steps | None = None) -> None:
    """Repeat until nothing changes. A special cleanup's own steps come once, after the deaths."""
    if special is None and game.cleaned_up_at == len(game.events):
        return
    triggers.collect(game)
    while True:
        before = len(game.events)
        await _steps(game, special)
        special = None
        if len(game.events) == before:
            break
    game.cleaned_up_at = len(game.events)
    game.damaged_by.clear()
    if game.delayed:
        in_place.expire(game, None, "trigger.reflexive")


async def _steps(game: Game, special: Steps | None) -> None:
    layers.snapshot_passives(game)
    reductions.notice(game)
    points.check_for_winner(game, "cleanup.win")
    designations_first = bool(game.combat) and game.follows(Switch.DESIGNATIONS_BEFORE_DEATHS)
    if designations_first:
        designations.designate(game)
    damaged = [obj for obj in game.board if obj.damage and obj.is_a(CardType.UNIT)]
    if dying := [unit for unit in damaged if layers.has_lethal_damage(game, unit)]:
        credit = {unit: game.damaged_by.get(unit, (None, None)) for unit in dying}
        await killing.kill(game, credit, "cleanup.lethal-damage")
    if special:
        await special(game)
    if game.combat and not designations_first:
        designations.designate(game)
    for battlefield in game.battlefields:
        if battlefield.contested_by and len(game.players) > 2:
            control.check_occupants(game, battlefield)
        if battlefield.controller and control.is_abandoned(game, battlefield):
            control.lose(game, battlefield, "cleanup.lose-control")
    away = [
        obj
        for obj in game.board
        if obj.location is not obj.controller.base and not obj.card.is_battlefield
    ]
    if stray := [obj for obj in away if _is_to_be_recalled(game, obj)]:
        movement.recall(game, stray, "cleanup.recall")
    for battlefield in game.battlefields if game.in_zone(FACEDOWN) else ():
        control.trash_uncontrolled_facedown(game, battlefield)
        await control.trash_excess(game, battlefield)
    _drop_empty_contests(game)
    triggers.collect(game)


def _is_to_be_recalled(game: Game, obj: GameObject) -> bool:
    if obj.zone is not BOARD or obj.attached_to:
        return False
    is_loose_gear = not (obj.card.is_unit or obj.animations) and obj.is_a(CardType.GEAR)
    return isinstance(obj.location, Base) or (
        is_loose_gear and not layers.keyword(game, obj, KeywordName.DEPLOY)
    )


def _drop_empty_contests(game: Game) -> None:
    for battlefield in game.battlefields:
        player = battlefield.contested_by
        if player and not game.units(battlefield, player) and not game.is_fought_over(battlefield):
            contesting.end_contest(game, battlefield, "cleanup.contest-ends")
            for unit in game.units(battlefield):
                contesting.contest(game, unit)
