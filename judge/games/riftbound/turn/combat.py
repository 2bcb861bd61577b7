"""The steps of combat."""

from __future__ import annotations

from judge.games.protocol import CannotTell
from judge.games.riftbound.actions import contesting, damage, in_place, movement
from judge.games.riftbound.language.abilities.kinds import Replaceable
from judge.games.riftbound.language.terms import Duration
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.objects import Battlefield, GameObject, Role
from judge.games.riftbound.model.state import Combat, Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.replacement import applying
from judge.games.riftbound.turn import assignment, cleanup, control, designations, priority

PLAYER_EVENT = {Role.ATTACKER: E.PLAYER_ATTACKED, Role.DEFENDER: E.PLAYER_DEFENDED}

ROLE_RULE = {Role.ATTACKER: "combat.attacker", Role.DEFENDER: "combat.defender"}


def begin(game: Game, battlefield: Battlefield, rule: str) -> None:
    attacker = battlefield.contested_by
    assert attacker
    defender, *others = (one for one in game.players_at(battlefield) if one is not attacker)
    if others:
        raise CannotTell("The rules do not say who attacks once the contesting player has left.")
    game.combat = Combat(battlefield, {attacker: Role.ATTACKER, defender: Role.DEFENDER})
    game.log(E.COMBAT_BEGAN, rule, f"Combat begins at {battlefield}.", location=battlefield)
    for player, role in game.combat.roles.items():
        text = f"{player} is the {role}."
        game.log(PLAYER_EVENT[role], ROLE_RULE[role], text, player=player, location=battlefield)
    designations.designate(game, "combat.designations", opening=True)
    game.chain.keeps_focus = True


def _side(game: Game, role: Role) -> list[GameObject]:
    assert game.combat
    return [unit for unit in game.units(game.combat.battlefield) if unit.role is role]


async def fight(game: Game, combat: Combat) -> None:
    """The damage step and the resolution step, once the showdown has closed."""
    await _damage_step(game, combat)
    await cleanup.clean_up(game, _combat_cleanup)
    await priority.empty_chain(game)
    _result(game, combat)
    await priority.empty_chain(game)
    await _settle_control(game, combat)
    await priority.empty_chain(game)
    designations.remove(game, combat)
    game.combat = None
    text = f"The combat at {combat.battlefield} ends."
    fighters = dict.fromkeys(unit for unit, _ in combat.designated if unit.on_board)
    game.log(E.COMBAT_ENDED, "combat.end", text, *fighters, location=combat.battlefield)
    in_place.expire(game, Duration.THIS_COMBAT, "combat.end")


async def _damage_step(game: Game, combat: Combat) -> None:
    attackers, defenders = _side(game, Role.ATTACKER), _side(game, Role.DEFENDER)
    if not attackers or not defenders:
        return
    attacker, defender = combat.attacker, combat.defender
    shares = [
        (attacker, "the attackers", await assignment.assign(game, attacker, attackers, defenders)),
        (defender, "the defenders", await assignment.assign(game, defender, defenders, attackers)),
    ]
    for player, dealer, assigned in shares:
        for unit, amount in assigned.items():
            damage.mark(game, unit, amount, dealer, player, rule="combat.damage")


async def _combat_cleanup(game: Game) -> None:
    combat = game.combat
    assert combat
    in_place.heal(game, game.units(), "combat.heal")
    if _side(game, Role.DEFENDER):
        attackers = await applying.unreplaced(game, Replaceable.TIE, _side(game, Role.ATTACKER))
        combat.attackers_recalled = movement.recall(game, attackers, "combat.recall-attackers")
    if not game.follows(Switch.DESIGNATIONS_OUTLAST_CONQUER):
        designations.remove(game, combat)
    if not game.follows(Switch.CONTESTED_OUTLASTS_COMBAT_CLEANUP):
        contesting.end_contest(game, combat.battlefield, "combat.control")


def _result(game: Game, combat: Combat) -> None:
    remaining = game.players_at(combat.battlefield)
    is_tie = combat.attackers_recalled and game.follows(Switch.RECALL_MEANS_NO_RESULT)
    if len(remaining) == 1 and not is_tie:
        text = f"{remaining[0]} wins the combat."
        survivors = game.units(combat.battlefield)
        game.log(E.COMBAT_WON, "combat.result", text, *survivors, player=remaining[0])
    else:
        game.log(E.COMBAT_UNDECIDED, "combat.no-result", "The combat has no result.")


async def _settle_control(game: Game, combat: Combat) -> None:
    battlefield = combat.battlefield
    if control.combat_is_staged(game, battlefield):
        return
    if remaining := game.players_at(battlefield):
        await control.establish(game, battlefield, remaining[0], "combat.control")
    else:
        contesting.end_contest(game, battlefield, "combat.control")
        control.lose(game, battlefield, "combat.nobody-left")
