"""Dealing damage."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from judge.games.decisions import Assign
from judge.games.riftbound.actions import prevention
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.passives import (
    BonusDamage,
    DoubleDamage,
    PreventDamage,
)
from judge.games.riftbound.language.instructions.on_units import Deal
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, amounts, prohibitions, referents


def mark(
    game: Game,
    unit: GameObject,
    amount: int,
    dealer: object,
    player: Player,
    *,
    spell: GameObject | None = None,
    rule: str = "damage.deal",
) -> bool:
    """Mark damage on a unit. Nothing dies until a cleanup."""
    if amount <= 0 or not unit.on_board:
        return False
    if source := prohibitions.on_damage(game, unit):
        text = f"{source} stops {unit} from taking damage."
        game.log(E.INSTRUCTION_NEGATED, "golden.cannot-beats-can", text)
        return False
    if game.prevents_first.pop(unit, False) and not (
        amount := prevention.absorb(game, unit, amount)
    ):
        return False
    if shield := prevention.full_shield(game, unit):
        abilities.use_up(game, shield)
        text = f"The {amount} damage to {unit} is prevented."
        game.log(E.DAMAGE_PREVENTED, "damage.prevent", text, unit)
        return False
    amount *= multiplier(game, unit)
    if not (amount := prevention.absorb(game, unit, amount)):
        return False
    unit.damage += amount
    unit.damaged_by += (player,)
    game.damaged_by[unit] = (player, spell)
    text = f"{unit} is dealt {amount} by {dealer}."
    game.log(E.DAMAGE_DEALT, rule, text, unit, player=player, spell=spell)
    return True


def deal(context: Context, shares: Mapping[GameObject, int], *, with_bonus: bool = True) -> bool:
    """Damage whose source is the spell or ability itself."""
    game, dealt = context.game, False
    for unit, amount in shares.items():
        extra = bonus(context, unit, list(shares)) if with_bonus and amount > 0 else 0
        if amount > 0 and _is_prevented(context, unit):
            text = f"The {amount + extra} damage to {unit} is prevented."
            game.log(E.DAMAGE_PREVENTED, "damage.prevent", text, unit)
            continue
        dealt |= mark(
            game,
            unit,
            amount + extra,
            context.source,
            context.controller,
            spell=context.spell,
            rule="damage.bonus" if extra else "damage.deal",
        )
    return dealt


def deal_as_unit(game: Game, dealer: GameObject, unit: GameObject, amount: int) -> bool:
    """Damage that a spell has a unit deal is the unit's, not the spell's."""
    return mark(game, unit, amount, dealer, dealer.controller, rule="damage.unit-source")


def multiplier(game: Game, unit: GameObject) -> int:
    return 1 << len(abilities.covering(game, DoubleDamage, unit))


def _is_prevented(context: Context, unit: GameObject) -> bool:
    return any(
        not shield.text.player
        or context.controller in referents.players(shield.context, shield.text.player)
        for shield in abilities.covering(context.game, PreventDamage, unit)
        if not shield.text.any_source
    )


def bonus(context: Context, unit: GameObject, everyone: Sequence[GameObject]) -> int:
    total = 0
    for ability in abilities.bearing_on(context, BonusDamage):
        text, theirs = ability.text, ability.context
        if (
            (not text.player or context.controller in referents.players(theirs, text.player))
            and (not text.by or referents.covers(theirs, text.by, context.source))
            and (not text.to or referents.covers(theirs, text.to, unit))
            and (
                not text.affecting
                or any(referents.covers(theirs, text.affecting, one) for one in everyone)
            )
        ):
            total += text.bonus_damage
    return total


def total_to_split(context: Context, instruction: Deal, units: Sequence[GameObject]) -> int:
    """Bonus Damage is added once, to the amount that is split."""
    amount = amounts.amount(context, instruction.deal) or 0
    if instruction.by:
        return amount
    return amount and amount + max((bonus(context, unit, units) for unit in units), default=0)


async def split(context: Context, total: int, units: Sequence[GameObject]) -> dict[GameObject, int]:
    """Each target gets at least 1, and targets are dropped only if there is too little."""

    def splits(
        left: int, rest: Sequence[GameObject], spare: int
    ) -> Iterator[dict[GameObject, int]]:
        if not rest:
            yield from [] if left else [{}]
            return
        for share in range(left, 0, -1):
            yield from ({rest[0]: share} | one for one in splits(left - share, rest[1:], spare))
        if spare > 0:
            yield from splits(left, rest[1:], spare - 1)

    shares: dict[GameObject, int] = await Assign(
        player=context.controller.name,
        source=naming.object_option(context.game, context.source),
        question=f"How is the {total} damage split?",
        rule="targeting.split",
        among=naming.object_options(context.game, units),
        splits=lambda: splits(total, units, len(units) - total),
    )
    return shares
