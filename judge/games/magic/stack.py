"""Priority, and resolving what is on the stack."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from judge.games.decisions import May
from judge.games.magic import actions, casting, effects, language, state_based, targeting, triggers
from judge.games.magic.characteristics import holds
from judge.games.magic.events import E
from judge.games.magic.options import option
from judge.games.magic.state import Game, Moment, Pause, StackObject, Thing, Zone

# What a player does with priority. None is a pass.
Action = Callable[[], Awaitable[None]] | None


async def give_priority(game: Game) -> None:
    """Go on until both players pass in succession with the stack empty."""
    player, passes = game.active, 0
    while True:
        if not passes:  # a pass changes nothing that needs catching up with
            await catch_up(game)
        action: Action = await Pause(player, Moment.PRIORITY)
        if action:
            await action()
            passes = 0
            continue
        game.log(E.PRIORITY_PASSED, "priority.pass", f"{player} passes.")
        player, passes = game.opponent(player), passes + 1
        if passes == len(game.players):
            if not game.stack:
                return
            await _resolve(game, game.stack[-1])
            player, passes = game.active, 0


async def catch_up(game: Game) -> bool:
    """What comes before anybody gets priority. Says whether anything happened."""
    happened = False
    await effects.follow_riders(game)
    while await state_based.perform(game):
        happened = True
    if game.triggered:
        await triggers.put_on_stack(game)
        await catch_up(game)
        return True
    return happened


def _offer(game: Game, item: StackObject) -> May:
    question, source = f"Is {item} used?", option(game, item.source)
    return May(player=item.controller.handle, question=question, rule="trigger.may", source=source)


async def _resolve(game: Game, item: StackObject) -> None:
    name = str(item.source) if item.is_spell else f"The ability of {item.source}"
    legal: list[Thing | None] = [
        thing if thing and targeting.is_legal(game, thing, target, item.view) else None
        for thing, target in zip(item.targets, language.targets(item.effects), strict=True)
    ]
    is_void = any(item.targets) and not any(legal)
    if not holds(game, item.condition, item.view):
        game.log(E.NOT_RESOLVED, "trigger.condition", f"{name} no longer meets its condition.")
    elif is_void:
        game.log(E.NOT_RESOLVED, "target.recheck", f"{name} has no legal target left.")
    else:
        game.log(E.RESOLVED, "stack.resolve", f"{name} resolves.")
        if not item.is_optional or await _offer(game, item):
            await effects.follow(game, item, legal)
    game.stack.remove(item)
    if item.is_spell and item.source.card.is_permanent and not is_void:
        casting.put_onto_battlefield(game, item.source, item.intended, "stack.permanent")
    elif item.is_spell:
        actions.move(game, item.source, Zone.GRAVEYARD)
