"""The combat phase, from the retaliation step to the end of combat."""

from __future__ import annotations

from judge.games.decisions import Order
from judge.games.grand_archive import (
    checks,
    damage,
    objects,
    opportunity,
    replacement,
    retaliation,
    stats,
)
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Kind, On, Span
from judge.games.grand_archive.state import Combat, Game, Phase, Piece, Step, Zone


async def fight(game: Game, combat: Combat) -> None:
    game.log(E.PHASE_BEGAN, "retaliation.window", "The retaliation step begins.")
    await opportunity.window(game)
    if not combat.was_cut_short:
        await retaliation.declare(game, combat)
        combat.step = Step.DAMAGE
        game.log(E.PHASE_BEGAN, "damage-step.window", "The damage step begins.")
        await opportunity.window(game)
    if not combat.was_cut_short:
        await _deal_damage(game, combat)
    await _end_of_combat(game, combat)
    game.combat, game.phase = None, Phase.MAIN


async def _deal_damage(game: Game, combat: Combat) -> None:
    """Nothing dies or changes power before the next check, so all the hits are simultaneous."""
    powers = {unit: stats.assigned(unit, combat) for unit in combat.retaliators}
    if combat.attacker and combat.defenders:
        amount = stats.attack_power(combat)
        game.instances += 1
        for defender in combat.defenders:
            await _hit(game, combat.parts, defender, amount, "damage-step.sum")
        if combat.weapon and combat.weapon.durability:
            combat.weapon.durability -= 1
            combat.worn = combat.weapon
            text = f"{combat.weapon} drops to {combat.weapon.durability} durability."
            game.log(E.DURABILITY_LOST, "weapon.wears", text)
    else:
        rule = "attack.defender-gone" if combat.attacker else "attack.attacker-gone"
        game.log(E.NO_DAMAGE, rule, "The attack deals no damage.")
    if target := combat.retaliation_target and combat.retaliation_target.current:
        for unit in await _in_order(game, combat.retaliators, target):
            game.instances += 1
            await _hit(game, [unit], target, powers[unit], "damage-step.simultaneous")


async def _hit(game: Game, parts: list[Piece], victim: Piece, amount: int, rule: str) -> None:
    """The first of the parts is the unit, which alone is the source of the damage."""
    if amount <= 0:
        game.log(E.NO_DAMAGE, "damage.none", f"{parts[0]} has no power left to hit {victim}.")
        return
    spent = [one for one in game.cards(Zone.FIELD) if stats.is_spent(one)]
    victim, dealt = await damage.deal(game, parts, victim, amount, rule, Kind.COMBAT)
    if dealt:
        for part in parts:
            objects.notice(game, On.HIT, part, victim, dealt)
        if stats.is_spent(victim) and victim not in spent:
            kills = (objects.triggered(game, On.KILL, part, victim) for part in parts)
            victim.this_turn.on_kill = tuple(item for some in kills for item in some)


async def _in_order(game: Game, retaliators: list[Piece], target: Piece) -> list[Piece]:
    """The order matters only to prevention that runs out, and to which of them kills."""
    kills = any(its.on is On.KILL for one in retaliators for its in one.card.triggers)
    matters = kills or replacement.can_run_out(target)
    if len(retaliators) < 2 or not matters:
        return retaliators
    order = await Order(
        player=game.turn_player.name,
        question=f"In what order is {target} hit?",
        rule="damage-step.order",
        source=target.option,
        among=[unit.option for unit in retaliators],
    )
    return list(order)


async def _end_of_combat(game: Game, combat: Combat) -> None:
    combat.step = Step.END_OF_COMBAT
    game.log(E.PHASE_BEGAN, "end-of-combat.order", "The end of combat step begins.")
    await checks.stack_triggers(game)
    await checks.check_state(game)
    combat.struck = combat.attacker.ref if combat.attacker else None
    combat.attacker = combat.weapon = None
    combat.defenders, combat.retaliators, combat.loaded = [], [], ()
    objects.end_effects(game, lambda one: one.effect.span is Span.ATTACK)
    game.log(E.COMBAT_ENDED, "end-of-combat.order", "Everything is removed from combat.")
    for card in game.cards(Zone.INTENT):
        objects.move(game, card, Zone.GRAVEYARD, "end-of-combat.intent")
    await opportunity.empty_the_stack(game)


def note_wear(game: Game) -> None:
    """The rules give two moments for a weapon's wear. Only a pause between them shows which."""
    if game.combat and game.combat.worn:
        text = f"{game.combat.worn} has lost its counter already, though combat is not over."
        game.log(E.ASSUMED, "assumed.wear-with-damage", text)
        game.combat.worn = None
