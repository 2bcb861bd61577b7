"""The effects that change an instance of damage, in the order that its victim's player picks."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from judge.games.decisions import CannotTell, May, Option, Order
from judge.games.grand_archive import objects, statics
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import (
    ON_SOURCES,
    ON_VICTIMS,
    PREVENTIONS,
    Do,
    Kind,
    On,
    Span,
)
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Item, Piece, Zone
from judge.games.grand_archive.statics import Modifier

BULWARK = Effect(do=Do.PREVENT_NEXT, kind=Kind.COMBAT)
CRITICAL = Effect(do=Do.DOUBLE, kind=Kind.COMBAT)


async def modified(
    game: Game, parts: Sequence[Piece], victim: Piece, amount: int, kinds: Sequence[Kind]
) -> tuple[Piece, int]:
    """What takes the damage, and how much. The source is the first of the parts of its attack."""
    found, first = _applicable(game, parts, victim, amount, kinds), amount
    is_unpreventable = Kind.UNPREVENTABLE in kinds or any(
        one.effect.do is Do.UNPREVENTABLE for one in found
    )
    found = [one for one in found if one.effect.do is not Do.UNPREVENTABLE]
    for one in (order := await _in_order(victim, found)):
        if amount <= 0:
            break
        item = Item(one.source.ref, one.you, it=victim.ref, hit=parts[0].ref, damage=amount)
        if not await _is_used(game, one, item):
            continue
        if one.effect.do is Do.DIVERT:
            return _divert(game, one, victim, is_last=one is order[-1]), amount
        if one.effect.do is Do.INSTEAD:
            game.log(E.DAMAGE_REPLACED, "damage.replaced", f"{one.source} replaces the damage.")
            await _follow(game, one, item)
            return victim, 0
        if one.effect.do in PREVENTIONS:
            item.damage = _prevent(game, one, victim, amount, is_unpreventable)
            amount -= item.damage
            await _after_prevention(game, one, item)
        elif one.effect is not CRITICAL or not await _is_bought_off(game, parts):
            amount = 2 * amount if one.effect.amount is None else amount + one.effect.amount
            text = f"{one.source} makes the damage to {victim} {amount}."
            rule = "critical.doubles" if one.effect is CRITICAL else "damage.replaced"
            game.log(E.DAMAGE_REPLACED, rule, text)
        then, now = (_applicable(game, parts, victim, n, kinds) for n in (first, amount or first))
        if {*map(_key, then)} - {_key(one)} != {*map(_key, now)} - {_key(one)}:
            raise CannotTell("One effect changes whether another applies to the damage.")
    return victim, amount


def _applicable(
    game: Game, parts: Sequence[Piece], victim: Piece, amount: int, kinds: Sequence[Kind]
) -> list[Modifier]:
    found = statics.on(victim, *PREVENTIONS, *ON_VICTIMS, hit=parts[0], damage=amount)
    found += [o for part in parts for o in statics.on(part, *ON_SOURCES, hit=victim, damage=amount)]
    found += [Modifier(victim, BULWARK, victim.controller)] * bool(victim.bulwark)
    found += [Modifier(one, CRITICAL, one.controller) for one in parts if one.has(Word.CRITICAL)][
        :1
    ]
    return [
        one
        for one in found
        if one.effect.kind in (None, *kinds) and not _is_for_destruction(one)
        if not one.effect.element or _is_from(parts[0], one.effect.element)
        if game.spent.get(_key(one), game.instances) == game.instances
    ]


def _key(one: Modifier) -> Hashable:
    """A static ability gives a new modifier each time that it is read."""
    game = one.you.game
    is_lasting = one in game.rules or any(one in piece.modifiers for piece in game.pieces)
    return one if is_lasting else (one.source.ref, one.effect.do, one.effect.span)


def _is_for_destruction(one: Modifier) -> bool:
    return bool(one.effect.ability and one.effect.ability.on is On.DESTROYED)


async def _is_used(game: Game, one: Modifier, item: Item) -> bool:
    """An optional one takes what follows it as its cost."""
    from judge.games.grand_archive import effects  # some of which deal damage

    if one.effect.may:
        costs = one.effect.ability.effects[:1] if one.effect.ability else ()
        question, source = f"Is the effect of {one.source} used?", one.source.option
        offer = May(player=one.you.name, question=question, rule="damage.replaced", source=source)
        if effects.why_not_pay(game, item, costs) or not await offer:
            return False
    if one.effect.span is Span.ONCE:
        game.spent[_key(one)] = game.instances
    return True


async def _follow(game: Game, one: Modifier, item: Item) -> None:
    from judge.games.grand_archive import effects  # some of which deal damage

    its = statics.unlocked(
        one.effect.ability.effects if one.effect.ability else (), item.view, now=False
    )
    if any(each.do in (Do.DEAL, Do.SPLIT) or each.is_targeted for each in its):
        raise CannotTell("A replacement cannot itself deal damage or target.")
    await effects.follow(game, item, its)


async def _after_prevention(game: Game, one: Modifier, item: Item) -> None:
    if (rider := one.effect.ability) and rider.on is On.DONE:
        game.log(E.EFFECT_APPLIED, "prevention.rider", f"The prevention by {one.source} goes on.")
        await _follow(game, one, item)
    elif rider and item.damage:
        item.effects, item.ability = (
            statics.unlocked(rider.effects, item.view, now=False),
            "On Prevent",
        )
        game.triggered.append(item)


async def destroy(game: Game, doomed: Mapping[Piece, str]) -> None:
    """Destroy some objects, each by its rule, unless an effect replaces that."""
    saved = []
    for piece in doomed:
        found = [one for one in statics.on(piece, Do.INSTEAD) if _is_for_destruction(one)]
        found = [one for one in found if _key(one) not in game.spent]
        if found[1:]:
            raise CannotTell(f"Several effects would replace the destruction of {piece}.")
        for one in found:
            if await _is_used(game, one, item := Item(one.source.ref, one.you, it=piece.ref)):
                saved.append((one, item))
    spared = {item.it for _, item in saved}
    objects.destroy(game, {one: rule for one, rule in doomed.items() if one.ref not in spared})
    for one, item in saved:
        game.log(E.EFFECT_APPLIED, "damage.replaced", f"{one.source} replaces a destruction.")
        await _follow(game, one, item)


def _divert(game: Game, one: Modifier, victim: Piece, *, is_last: bool) -> Piece:
    link = one.source.host if one.source.card.link else one.source.ref
    unit = link.current if link else None
    is_plain = unit and unit.on_field and unit.card.is_unit and not unit.bulwark
    if not (unit and is_plain and is_last) or statics.on(unit, *PREVENTIONS, *ON_VICTIMS):
        raise CannotTell("Diverted damage is played only where no other effect is left to apply.")
    game.log(E.DAMAGE_REPLACED, "damage.replaced", f"{unit} takes the damage to {victim}.")
    return unit


def _is_from(source: Piece, tag: str) -> bool:
    return statics.is_tagged(source, tag) or (tag == "unit" and source.card.is_unit)


def can_run_out(victim: Piece) -> bool:
    """Whether it matters which of several hits comes first."""
    found = (one.effect for one in statics.on(victim, *PREVENTIONS, *ON_VICTIMS))
    spent = (Do.PREVENT, Do.PREVENT_NEXT)
    return bool(victim.bulwark) or any(one.do in spent or _minds_its_turn(one) for one in found)


def _minds_its_turn(effect: Effect) -> bool:
    return bool(effect.span is Span.ONCE or effect.ability or effect.may)


async def _in_order(victim: Piece, found: list[Modifier]) -> Sequence[Modifier]:
    """Nobody is asked where no order could do better than another."""
    effects = {
        replace(one.effect, amount=None, to=None, span=None, may=False, conditions=())
        for one in found
    }
    is_plain = effects <= {Effect(do=Do.PREVENT_ALL), Effect(do=Do.PREVENT)}
    is_uniform = len(effects) == 1 and found[0].effect.do not in (Do.PREVENT_NEXT, Do.DIVERT)
    is_simple = not any(_minds_its_turn(one.effect) for one in found)
    if len(found) < 2 or (is_simple and (is_plain or is_uniform)):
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
    return prevented


async def _is_bought_off(game: Game, parts: Sequence[Piece]) -> bool:
    critical = [one for one in parts if one.has(Word.CRITICAL)]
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
