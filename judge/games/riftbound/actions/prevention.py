"""Effects that prevent damage from any source: all of it, or a Prevent Value."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.decisions import First, Option
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.passives import (
    DoubleDamage,
    PreventDamage,
    PreventNext,
)
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, Delayed
from judge.games.riftbound.model.objects import GameObject
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents


def _tracked_on(game: Game, unit: GameObject) -> dict[Delayed, int]:
    return {
        delayed: text.prevent_next - delayed.prevented
        for delayed in game.delayed
        if isinstance(text := delayed.ability.text, PreventNext)
        and referents.covers(delayed.ability.context, text.to, unit)
    }


def value(game: Game, unit: GameObject) -> int:
    return sum(_tracked_on(game, unit).values())


def absorb(game: Game, unit: GameObject, amount: int) -> int:
    """Use up Prevent Values against some damage, and return what gets through."""
    for delayed, left in _tracked_on(game, unit).items():
        if stopped := min(left, amount):
            amount -= stopped
            delayed.prevented += stopped
            text = f"{stopped} of the damage to {unit} is prevented."
            game.log(E.DAMAGE_PREVENTED, "damage.prevent", text, unit)
        if stopped == left:
            game.delayed.remove(delayed)
    return amount


async def order(game: Game, units: Iterable[GameObject]) -> None:
    """Before damage, let each unit's controller put its Prevent Value before or after the rest."""
    for unit in units:
        barriers = [one.ability.context.source for one in _tracked_on(game, unit)]
        if barriers and (rivals := _other_replacers(game, unit)):
            options = [
                Option(is_first, sources[0].piece.handle, naming.all_keys(game, sources), is_first)
                for is_first, sources in ((True, barriers), (False, rivals))
            ]
            (game.prevents_first[unit],) = await First(
                player=unit.controller.name,
                question=f"Which effect applies first to the damage to {unit}?",
                rule="replacement.order",
                also_for=naming.all_keys(game, [unit, *barriers, *rivals]),
                among=options,
            )


def _other_replacers(game: Game, unit: GameObject) -> list[GameObject]:
    """The sources of the other effects that would replace damage to a unit."""
    found = [one.context.source for one in abilities.covering(game, DoubleDamage, unit)]
    shield = full_shield(game, unit)
    return [*found, shield.context.source] if shield else found


def full_shield(game: Game, unit: GameObject) -> Ability[PreventDamage] | None:
    """An effect that would prevent all of a unit's next damage, whatever its source."""
    shields = abilities.covering(game, PreventDamage, unit)
    return next((shield for shield in shields if shield.text.any_source), None)
