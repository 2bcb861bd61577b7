"""The effects that change an instance of damage, in the order that its victim's player picks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.games.decisions import CannotTell, May, Option, Order
from judge.games.grand_archive import objects, statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import ON_SOURCES, ON_VICTIMS, PREVENTIONS, Do, Kind
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Item, Piece, Zone
from judge.games.grand_archive.statics import Modifier

BULWARK = Effect(do=Do.PREVENT_NEXT, kind=Kind.COMBAT)
CRITICAL = Effect(do=Do.DOUBLE, kind=Kind.COMBAT)


async def modified(
    game: Game, parts: Sequence[Piece], victim: Piece, amount: int, kinds: Sequence[Kind]
) -> tuple[Piece, int]:
    """What takes the damage, and how much. The source is the first of the parts of its attack."""
    found = [*_modifiers([victim], PREVENTIONS + ON_VICTIMS), *_modifiers(parts, ON_SOURCES)]
    found += [Modifier(victim, BULWARK, victim.controller)] * bool(victim.bulwark)
    critical = [part for part in parts if part.has(Word.CRITICAL)]
    found += [Modifier(part, CRITICAL, part.controller) for part in critical[:1]]
    found = [one for one in found if one.effect.kind in (None, *kinds)]
    found = [o for o in found if not o.effect.element or _is_from(parts[0], o.effect.element)]
    is_unpreventable = Kind.UNPREVENTABLE in kinds or any(
        one.effect.do is Do.UNPREVENTABLE for one in found
    )
    found = [one for one in found if one.effect.do is not Do.UNPREVENTABLE]
    for one in (order := await _in_order(victim, found)):
        if amount <= 0:
            break
        if one.effect.do is Do.DIVERT:
            return _divert(game, one, victim, is_last=one is order[-1]), amount
        if one.effect.do is Do.INSTEAD and (ability := one.effect.ability):
            from judge.games.grand_archive import effects  # some of which deal damage

            game.log(E.DAMAGE_REPLACED, "damage.replaced", f"{one.source} replaces the damage.")
            item = Item(one.source.ref, one.you, it=victim.ref, hit=parts[0].ref, damage=amount)
            if any(each.do is Do.DEAL or each.is_targeted for each in ability.effects):
                raise CannotTell("What replaces damage cannot itself deal damage or target.")
            await effects.follow(game, item, ability.effects)
            return victim, 0
        if one.effect.do in PREVENTIONS:
            amount -= (prevented := _prevent(game, one, victim, amount, is_unpreventable))
            if prevented and (rider := one.effect.ability):
                item = Item(one.source.ref, one.you, rider.effects, "On Prevent", damage=prevented)
                item.it, item.hit = victim.ref, parts[0].ref
                game.triggered.append(item)
        elif one.effect is not CRITICAL or not await _is_bought_off(game, critical):
            amount = 2 * amount if one.effect.amount is None else amount + one.effect.amount
            text = f"{one.source} makes the damage to {victim} {amount}."
            rule = "critical.doubles" if one.effect is CRITICAL else "damage.replaced"
            game.log(E.DAMAGE_REPLACED, rule, text)
    return victim, amount


def _divert(game: Game, one: Modifier, victim: Piece, *, is_last: bool) -> Piece:
    link = one.source.host if one.source.card.link else one.source.ref
    unit = link.current if link else None
    is_plain = unit and unit.on_field and unit.card.is_unit and not unit.bulwark
    if not (unit and is_plain and is_last) or any(_modifiers([unit], PREVENTIONS + ON_VICTIMS)):
        raise CannotTell("Diverted damage is played only where no other effect is left to apply.")
    game.log(E.DAMAGE_REPLACED, "damage.replaced", f"{unit} takes the damage to {victim}.")
    return unit


def _is_from(source: Piece, tag: str) -> bool:
    return statics.is_tagged(source, tag) or (tag == "unit" and source.card.is_unit)


def can_run_out(victim: Piece) -> bool:
    """Whether it matters which of several hits comes first."""
    spent = (Do.PREVENT, Do.PREVENT_NEXT)
    return bool(victim.bulwark) or any(o.effect.do in spent for o in victim.modifiers)


def _modifiers(pieces: Sequence[Piece], instructions: Sequence[Do]) -> Iterator[Modifier]:
    return (one for piece in pieces for one in statics.on(piece, *instructions))


async def _in_order(victim: Piece, found: list[Modifier]) -> Sequence[Modifier]:
    """Nobody is asked where no order could do better than another."""
    effects = {
        replace(one.effect, amount=None, to=None, span=None, may=False, conditions=())
        for one in found
    }
    is_plain = effects <= {Effect(do=Do.PREVENT_ALL), Effect(do=Do.PREVENT)}
    is_uniform = len(effects) == 1 and found[0].effect.do not in (Do.PREVENT_NEXT, Do.DIVERT)
    if len(found) < 2 or is_plain or is_uniform:
        return sorted(found, key=lambda one: one.effect.do is not Do.PREVENT_ALL)
    order: Sequence[Modifier] = await Order(
        player=victim.controller.name,
        question=f"In what order do the effects apply to the damage to {victim}?",
        rule="damage-step.replacement-order",
        source=victim.option,
        among=[Option(one, one.source.handle, one.source.names, one) for one in found],
    )
    return order


def _prevent(game: Game, one: Modifier, victim: Piece, amount: int, is_unpreventable: bool) -> int:
    effect = one.effect
    most = amount if effect.amount is None else effect.amount - one.used
    most = (amount + 1) // 2 if effect.do is Do.PREVENT_HALF else most
    prevented = 0 if is_unpreventable else min(amount, most)
    if is_unpreventable:
        game.log(E.NO_EFFECT, "damage.unpreventable", f"{one.source} cannot prevent the damage.")
    elif prevented:
        rule = "bulwark.prevents" if effect is BULWARK else "damage.prevented"
        game.log(E.DAMAGE_PREVENTED, rule, f"{prevented} damage to {victim} is prevented.")
    one.used += prevented * (effect.do is Do.PREVENT)
    victim.bulwark -= effect is BULWARK
    if effect.do is Do.PREVENT_NEXT or (effect.do is Do.PREVENT and one.used == effect.amount):
        victim.modifiers = tuple(other for other in victim.modifiers if other is not one)
    if effect.enlightens and prevented:
        champion = one.you.champion
        champion.enlighten += prevented
        text = f"{champion} gets {prevented} enlighten counters as part of the prevention."
        game.log(E.EFFECT_APPLIED, "prevention.rider", text)
    return prevented


async def _is_bought_off(game: Game, critical: Sequence[Piece]) -> bool:
    source, number = critical[0], sum(sum(one.amounts(Word.CRITICAL)) for one in critical)
    opponent, *others = (one for one in game.remaining if one is not source.controller)
    if others or critical[1:]:
        raise CannotTell("Critical is played only against one opponent, and from one card.")
    hand, rule = game.cards(Zone.HAND, opponent), "critical.doubles"
    question = f"Does {opponent} discard {number} to stop the doubling?"
    offer = May(player=opponent.name, question=question, rule=rule, source=source.option)
    if len(hand) < number or not await offer:
        return False
    await objects.give_up(game, opponent, number, Zone.GRAVEYARD, rule)
    return True
