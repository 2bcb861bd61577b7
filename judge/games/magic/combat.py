"""The combat phase, step by step."""

from __future__ import annotations

from judge.games.magic import actions, assignment, attackers, blockers, damage, triggers
from judge.games.magic.characteristics import has
from judge.games.magic.events import E
from judge.games.magic.language import Time
from judge.games.magic.lasting import End
from judge.games.magic.occasions import When
from judge.games.magic.stack import give_priority
from judge.games.magic.state import Game, GameObject, Moment, Pause, StackObject, Step
from judge.games.magic.terms import Keyword
from judge.names import series


def begin(game: Game, delayed: StackObject | None) -> None:
    game.combats += 1
    game.log(E.COMBAT_BEGAN, "combat.steps", f"Combat {game.combats} of the turn begins.")
    game.begin(Step.BEGINNING_OF_COMBAT, "combat.beginning")
    triggers.among(game, When.BEGINNING_OF_COMBAT, None)
    game.triggered += [delayed] if delayed else []


async def play(game: Game) -> None:
    """From the first priority of a combat to its end."""
    await give_priority(game)
    game.begin(Step.DECLARE_ATTACKERS, "attack.declare")
    await attackers.declare(game, await Pause(game.active, Moment.ATTACKERS))
    await give_priority(game)
    if game.anything_attacked:
        game.begin(Step.DECLARE_BLOCKERS, "block.declare")
        await blockers.declare(game, await Pause(game.defending, Moment.BLOCKERS))
        await give_priority(game)
        await _damage_steps(game)
    else:
        for step in (Step.DECLARE_BLOCKERS, Step.COMBAT_DAMAGE):
            game.log(E.STEP_SKIPPED, "combat.no-attackers", f"The {step} step is skipped.")
    game.begin(Step.END_OF_COMBAT, "combat.end")
    triggers.among(game, When.END_OF_COMBAT, None)
    triggers.release(game, Time.END_OF_COMBAT)
    await give_priority(game)
    game.attacks, game.blocking, game.anything_attacked = {}, [], False
    game.block_orders = {}
    actions.end_effects(game, End.OF_COMBAT)
    game.log(E.COMBAT_ENDED, "combat.over", "Combat ends. Nothing is attacking or blocking.")


async def _damage_steps(game: Game) -> None:
    def in_combat() -> list[GameObject]:
        return [*game.attacks, *game.blocking]

    strikes = (Keyword.FIRST_STRIKE, Keyword.DOUBLE_STRIKE)
    early = [one for one in in_combat() if any(has(game, one, word) for word in strikes)]
    if early:
        await _damage_step(game, Step.FIRST_STRIKE_DAMAGE, "first-strike", early)
    late = [one for one in in_combat() if one not in early or has(game, one, Keyword.DOUBLE_STRIKE)]
    rule = "combat.two-damage-steps" if early else "combat.damage-step"
    rule = "double-strike" if any(one in early for one in late) else rule
    await _damage_step(game, Step.COMBAT_DAMAGE, rule, late)


async def _damage_step(game: Game, step: Step, rule: str, creatures: list[GameObject]) -> None:
    game.begin(step, "combat.damage-step")
    game.log(E.DAMAGE_STEP_BEGAN, rule, f"Damage is assigned for {series(creatures) or 'nothing'}.")
    hits = await assignment.assign(game, creatures)
    await damage.deal(game, hits, "combat.damage-dealt", is_combat=True)
    await give_priority(game)
