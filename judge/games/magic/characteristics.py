"""Power and toughness, worked out from the state, and which things a selector's words fit."""

from __future__ import annotations

from judge.games.magic.language import Animate, Modify, PowerEquals, PowerPerAttack
from judge.games.magic.state import Game, GameObject, Player, Thing
from judge.games.magic.terms import Each, Kind, Target, That, Type, Who
from judge.names import fold


def power(game: Game, obj: GameObject) -> int:
    base = obj.card.power or 0
    for ability in obj.card.abilities:
        if isinstance(ability, PowerEquals):
            base = len(fitting(game, ability.power_equals, obj.controller))
    for effect in obj.until_end_of_turn:
        if isinstance(effect, Animate) and effect.power is not None:
            base = effect.power
    bonus = sum(effect.power for effect in obj.until_end_of_turn if isinstance(effect, Modify))
    return base + bonus + (obj.times_attacked and obj.times_attacked * _per_attack(game, obj))


def _per_attack(game: Game, obj: GameObject) -> int:
    return sum(
        ability.power_per_attack
        for source in game.permanents()
        for ability in source.card.abilities
        if isinstance(ability, PowerPerAttack) and fits(game, obj, ability.to, source.controller)
    )


def toughness(obj: GameObject) -> int:
    base = obj.card.toughness or 0
    for effect in obj.until_end_of_turn:
        if isinstance(effect, Animate) and effect.toughness is not None:
            base = effect.toughness
    return base + sum(one.toughness for one in obj.until_end_of_turn if isinstance(one, Modify))


def player_meant(game: Game, who: Who, you: Player) -> Player:
    if who is Who.DEFENDING_PLAYER:
        return game.defending
    return you if who is Who.YOU else game.opponent(you)


def fitting(game: Game, selector: Target | Each, you: Player) -> list[Thing]:
    things: list[Thing] = [*game.permanents(), *game.players]
    return [thing for thing in things if fits(game, thing, selector, you)]


def fits(game: Game, thing: Thing, selector: Target | Each, you: Player) -> bool:
    kinds = selector.target if isinstance(selector, Target) else selector.each
    side = thing if isinstance(thing, Player) else thing.controller
    if selector.controller and side is not player_meant(game, selector.controller, you):
        return False
    if isinstance(thing, Player):
        return Kind.PLAYER in kinds
    if selector.subtype and fold(selector.subtype) not in map(fold, thing.card.subtypes):
        return False
    is_so = {
        None: True,
        That.IS_ATTACKING: thing in game.attacks,
        That.IS_BLOCKING: thing in game.blocking,
        That.ATTACKED: thing.times_attacked > 0,
    }
    return thing.on_battlefield and is_so[selector.that] and any(_is(thing, one) for one in kinds)


def _is(obj: GameObject, kind: Kind) -> bool:
    return kind is Kind.PERMANENT or (kind is not Kind.PLAYER and obj.is_a(Type(kind)))
