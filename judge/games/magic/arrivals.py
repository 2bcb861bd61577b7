"""The effects that put something onto the battlefield."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from judge.games.magic import actions, attackers, blockers
from judge.games.magic.events import E
from judge.games.magic.instructions import Revive
from judge.games.magic.language import Arrival, Card, Create, Put
from judge.games.magic.state import Game, GameObject, Player, StackObject, Thing, Zone
from judge.games.magic.terms import Type
from judge.games.protocol import CannotTell


async def arrive(
    game: Game, item: StackObject, effect: Arrival, named: Mapping[str, Sequence[Thing]]
) -> list[GameObject]:
    if not (you := next((one for one in named["who"] if isinstance(one, Player)), None)):
        return []
    if isinstance(effect, Put):
        rule = "effect.instructions"
        among = [
            one for one in named["put"] if isinstance(one, GameObject) and not one.on_battlefield
        ]
        chosen = await actions.choose(game, you, among, 1, "put onto the battlefield", rule)
        new = [_enterable(actions.move(game, one, Zone.BATTLEFIELD, you)) for one in chosen]
    else:
        rule = "action.create"
        originals = [one.card for one in named.get("copy", ()) if isinstance(one, GameObject)]
        originals += _tokens(effect) if isinstance(effect, Create) else []
        new = [_enterable(actions.create_token(game, card, you)) for card in originals]
    for obj in new:
        obj.tapped = effect.tapped
        actions.enter(game, obj, rule)
        if effect.attacking and obj.is_a(Type.CREATURE):
            await attackers.enter_attacking(game, obj, effect.attacking, item)
        if obj.is_a(Type.CREATURE) and obj.controller is game.defending:
            for attacker in named.get("blocking", ())[:1]:
                blockers.enter_blocking(game, obj, attacker)
    return new


def revive(
    game: Game, item: StackObject, gone: Iterable[Thing], effect: Revive
) -> list[GameObject]:
    cards = [one.became for one in gone if isinstance(one, GameObject) and one.became]
    cards = [one for one in cards if not one.left and one.zone in (Zone.GRAVEYARD, Zone.EXILE)]
    if not cards:
        game.log(E.EFFECT_IGNORED, "effect.impossible", f"{item} has nothing to bring back.")
    player = item.controller if effect.yours else None
    back = [_enterable(actions.move(game, card, Zone.BATTLEFIELD, player)) for card in cards]
    for permanent in back:
        actions.put_counters(game, permanent, effect.revive, item.rule)
        actions.enter(game, permanent, item.rule)
    return back


def _enterable(obj: GameObject) -> GameObject:
    if obj.card.enchant or not obj.card.is_permanent:
        raise CannotTell(f"The engine cannot put {obj} onto the battlefield in this way.")
    return obj


def _tokens(effect: Create) -> list[Card]:
    power, toughness, count = effect.power, effect.toughness, effect.count
    assert isinstance(power, int | None)
    assert isinstance(toughness, int | None)
    assert isinstance(count, int)
    is_creature = power is not None
    card = Card(
        name=effect.create,
        type=(Type.ARTIFACT,) * (effect.artifact or not is_creature)
        + (Type.CREATURE,) * is_creature,
        subtypes=tuple(effect.create.split()),
        colors=effect.colors,
        power=power,
        toughness=toughness,
        keywords=effect.keywords,
        abilities=effect.abilities,
    )
    return [card] * count
