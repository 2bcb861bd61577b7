"""Triggered abilities: noticing them, and putting them on the stack."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.games.decisions import Option, Order
from judge.games.magic import keyword_triggers, targeting
from judge.games.magic.characteristics import (
    abilities,
    holds,
    in_effect,
    is_meant,
    is_within,
    keywords,
)
from judge.games.magic.events import E
from judge.games.magic.instructions import Much
from judge.games.magic.language import Ability, Card, Effect, Grant, Time, Triggered, mentions
from judge.games.magic.lasting import Repeat
from judge.games.magic.occasions import When
from judge.games.magic.options import option
from judge.games.magic.selectors import Ref
from judge.games.magic.state import Game, GameObject, Player, StackObject, Thing, View, Zone
from judge.games.protocol import CannotTell

MAX_AT_ONCE = 100
RULES = {
    When.ATTACKS: "trigger.attacks",
    When.YOUR_CREATURE_ATTACKS: "trigger.attacks",
    When.YOU_ATTACK: "trigger.you-attack",
    When.BLOCKS: "trigger.blocks",
    When.BLOCKS_A_CREATURE: "trigger.blocks-a-creature",
    When.BECOMES_BLOCKED: "trigger.becomes-blocked",
    When.BLOCKED_BY_A_CREATURE: "trigger.blocked-by-a-creature",
    When.IS_UNBLOCKED: "trigger.unblocked",
}


def notice(
    game: Game, when: When, subject: Thing, other: Thing | None = None, amount: int = 0
) -> None:
    """Set off the abilities that wait for something to happen to an object."""
    for ability, rule, view in _waiting(game, when):
        if is_meant(game, subject, ability.who, view) and (
            not ability.other or (other and is_meant(game, other, ability.other, view))
        ):
            _set_off(game, ability, rule, view, subject, other, amount)


def among(game: Game, when: When, player: Player | None, cause: GameObject | None = None) -> None:
    """Set off the abilities of one player's permanents, or of everybody's."""
    for ability, rule, view in _waiting(game, when):
        if player in (None, view.you):
            _set_off(game, ability, rule, view, cause or view.source)


def notice_targets(game: Game, item: StackObject) -> None:
    earlier = len(game.triggered)
    for target in dict.fromkeys(filter(None, item.targets)):
        notice(game, When.BECOMES_TARGET, target, item.controller)
    for trigger in game.triggered[earlier:]:
        trigger.aimer = item


def of_monarch(game: Game, effect: Effect) -> None:
    """These abilities have no source, so an object that is nowhere stands in."""
    assert game.monarch
    source = GameObject(Card(name="monarch"), "the monarch", game.monarch, game.monarch, Zone.GONE)
    game.triggered.append(StackObject(source, game.monarch, (effect,), rule="monarch"))


def release(game: Game, time: Time) -> None:
    """Set off the delayed abilities whose time has come."""
    game.triggered += [item for due, item in game.delayed if due is time]
    game.delayed = [one for one in game.delayed if one[0] is not time]


def _waiting(game: Game, when: When) -> Iterator[tuple[Triggered, str, View]]:
    """Those of permanents, and those that an effect has given to a player."""
    usual = RULES.get(when, StackObject.rule)
    found: list[tuple[Ability, str, View]] = []
    for source in game.permanents():
        view = View(source.controller, source)
        found += ((ability, usual, view) for ability in abilities(game, source))
        for word in keywords(game, source):
            rule = keyword_triggers.rule_of(word)
            found += ((ability, rule, view) for ability in keyword_triggers.abilities_of(word))
    for player in game.players:
        for one in in_effect(game, Grant, player):
            found += ((its, usual, View(player, one.view.source)) for its in one.rule.grant)
    return ((a, r, v) for a, r, v in found if isinstance(a, Triggered) and a.when is when)


def _set_off(
    game: Game,
    ability: Triggered,
    rule: str,
    view: View,
    cause: Thing,
    other: Thing | None = None,
    amount: int = 0,
) -> None:
    source = view.source
    if ability in source.used or not all(
        holds(game, c, view) for c in (ability.while_, ability.if_)
    ):
        return
    amount *= mentions(ability.do, Much.THAT)
    for item in game.triggered if ability.one_or_more else ():
        if item.source is source and item.effects is ability.do:
            item.amount += amount
            return
    source.used += (ability,) * ability.once
    item = StackObject(source, view.you, ability.do, rule=rule, cause=cause, other=other)
    item.condition, item.is_optional, item.amount = ability.if_, ability.may, amount
    game.triggered.append(item)
    for one in () if ability.once else in_effect(game, Repeat):
        if one.view.you is view.you and ability.when in one.rule.repeat:
            game.triggered += [replace(item, targets=[])] * is_within(game, one, "who", cause)


async def put_on_stack(game: Game) -> None:
    """The active player's go on first, and so resolve last."""
    if len(game.triggered) > MAX_AT_ONCE:
        raise CannotTell(f"More than {MAX_AT_ONCE} abilities triggered at once.")
    waiting = list(game.triggered)
    for player in (game.active, game.defending):
        theirs = [one for one in waiting if one.controller is player]
        if len(theirs) > 1:
            theirs = await Order(
                player=player.handle,
                question="In which order do the triggered abilities resolve?",
                rule="trigger.order",
                among=[_option(game, one) for one in theirs],
            )
        for trigger in reversed(theirs):
            await _put(game, trigger)
            game.triggered.remove(trigger)


def _option(game: Game, trigger: StackObject) -> Option[StackObject]:
    named = option(game, trigger.source)
    meant = {Ref.IT: trigger.cause, Ref.OTHER: trigger.other}
    meant |= {Ref.ITS_CONTROLLER: trigger.cause, Ref.OTHERS_CONTROLLER: trigger.other}
    minded = (thing for ref, thing in meant.items() if mentions(trigger.effects, ref))
    likeness = (
        trigger.source,
        trigger.effects,
        trigger.condition,
        trigger.is_optional,
        trigger.amount,
        trigger.aimer,
        *minded,
    )
    return Option(trigger, named.name, named.keys, likeness)


async def _put(game: Game, trigger: StackObject) -> None:
    if not targeting.can_aim(game, trigger.effects, trigger.view):
        text = f"The ability of {trigger.source} triggers, but has no legal target."
        game.log(E.NOT_RESOLVED, "trigger.no-target", text)
        return
    await targeting.choose_modes(game, trigger)
    await targeting.choose(game, trigger)
    game.stack.append(trigger)
    text = f"The ability of {trigger.source} triggers{targeting.aimed(trigger)}."
    game.log(E.ABILITY_TRIGGERED, trigger.rule, text)
    notice_targets(game, trigger)
