"""Gear that an effect has made a unit as well."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.riftbound.actions import attachment, contesting
from judge.games.riftbound.language.terms import Duration
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import GameObject, GearAsUnit, Modifier
from judge.games.riftbound.model.state import Game


def apply(gear: GameObject, source: GameObject) -> None:
    might = Modifier(Duration.INDEFINITELY, base_might=gear.card.energy or 0)
    gear.modifiers += (might,)
    gear.animations += (GearAsUnit(source, might),)


def begin(game: Game, gear: GameObject, source: GameObject) -> None:
    apply(gear, source)
    text = f"{gear} becomes a unit gear with {gear.card.energy or 0} Might."
    game.log(E.EFFECT_CREATED, "layers.type", text, gear)
    if gear.attached_to:
        attachment.detach(game, gear, "attach.not-a-unit")
    contesting.contest(game, gear)


def end_on_choosing(game: Game, source: GameObject, chosen: Sequence[GameObject]) -> None:
    """What a source made a unit stops being one as soon as that source targets another gear."""
    for gear in game.board:
        ended = [one for one in gear.animations if one.source is source]
        if ended and chosen and gear not in chosen:
            gear.animations = tuple(one for one in gear.animations if one not in ended)
            mights = [one.might.token for one in ended]
            gear.modifiers = tuple(one for one in gear.modifiers if one.token not in mights)
            game.log(E.EFFECT_EXPIRED, "layers.type", f"{source} stops making {gear} a unit.", gear)
