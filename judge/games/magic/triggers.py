"""Triggered abilities: noticing them, and putting them on the stack."""

from __future__ import annotations

from judge.games.decisions import Option, Order
from judge.games.magic import targeting
from judge.games.magic.events import E
from judge.games.magic.language import Condition, Triggered, When, selectors
from judge.games.magic.options import option
from judge.games.magic.state import Game, GameObject, Phase, Player, StackObject
from judge.games.magic.terms import Ref
from judge.games.protocol import CannotTell

MAX_AT_ONCE = 100
RULES = {
    When.ATTACKS: "trigger.attacks",
    When.YOUR_CREATURE_ATTACKS: "trigger.attacks",
    When.YOU_ATTACK: "trigger.you-attack",
}


def own(game: Game, when: When, source: GameObject, cause: GameObject | None = None) -> None:
    """Set off one object's abilities."""
    you = source.controller
    for ability in source.card.abilities:
        if (
            isinstance(ability, Triggered)
            and ability.when is when
            and holds(game, ability.if_, you)
        ):
            trigger = StackObject(
                source, you, ability.do, condition=ability.if_, cause=cause or source
            )
            trigger.rule = RULES.get(when, trigger.rule)
            game.triggered.append(trigger)


def among(game: Game, when: When, player: Player | None, cause: GameObject | None = None) -> None:
    """Set off the abilities of one player's permanents, or of everybody's."""
    for source in game.permanents(player):
        own(game, when, source, cause)


def holds(game: Game, condition: Condition | None, you: Player) -> bool:
    if condition is None:
        return True
    return game.active is you and (
        condition is Condition.YOUR_TURN or game.step.phase is Phase.MAIN
    )


async def put_on_stack(game: Game) -> None:
    """The active player's go on first, and so resolve last."""
    if len(game.triggered) > MAX_AT_ONCE:
        raise CannotTell(f"More than {MAX_AT_ONCE} abilities triggered at once.")
    for player in (game.active, game.defending):
        theirs = [one for one in game.triggered if one.controller is player]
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
    minds_cause = any(Ref.IT in selectors(effect) for effect in trigger.effects)
    likeness = (trigger.source, trigger.effects, trigger.cause if minds_cause else None)
    return Option(trigger, named.name, named.keys, likeness)


async def _put(game: Game, trigger: StackObject) -> None:
    if not targeting.can_aim(game, trigger.effects, trigger.controller):
        text = f"The ability of {trigger.source} triggers, but has no legal target."
        game.log(E.NOT_RESOLVED, "trigger.no-target", text)
        return
    await targeting.choose(game, trigger)
    game.stack.append(trigger)
    text = f"The ability of {trigger.source} triggers{targeting.aimed(trigger)}."
    game.log(E.ABILITY_TRIGGERED, trigger.rule, text)
