"""Attacks and Reaction Strikes."""

from __future__ import annotations

from judge.games.decisions import May, Reply
from judge.games.protocol import Illegal, Reason
from judge.games.two_shall_fall import (
    armour,
    choices,
    damage,
    defender,
    inspiring,
    regeneration,
    targeting,
    turn,
)
from judge.games.two_shall_fall.events import E
from judge.games.two_shall_fall.state import Game, Piece
from judge.games.two_shall_fall.traits import T

REACTION = "assumed.reaction-strike"
FIRST_STRIKE = "trait.first-strike"
SEPARATE = "assumed.rapid-fire-attacks-in-a-row"


def check_can_attack(game: Game, unit: Piece) -> None:
    if game.firing is unit:
        return
    if unit.acted and unit.on_board and unit.owner is game.turn:
        if _second_attack_rule(game, unit):
            raise Illegal(Reason.COST, SEPARATE, f"{unit} has no attack left in its Action.")
        if regeneration.is_guessed(game, unit):
            text = f"{unit} has spent its Action, and we guess that Regeneration adds no attack."
            raise Illegal(Reason.COST, regeneration.GUESS, text)
    turn.check_can_act(game, unit)


def targets(game: Game, unit: Piece) -> list[Piece]:
    return choices.passing(game.units(), lambda target: targeting.check_attack(unit, target))


async def attack(game: Game, attacker: Piece, target: Piece | None) -> None:
    check_can_attack(game, attacker)
    target = target or await choices.a_target(attacker, targets(game, attacker), "assumed.attack")
    targeting.check_attack(attacker, target)
    _declare(game, attacker, target)
    target = await defender.final_target(game, attacker, target)
    await _fight(game, attacker, target)
    if game.firing and not attacker.on_board:
        game.firing = None
        game.assume(SEPARATE, f"{attacker} is dead, so it makes no second attack.")


def _second_attack_rule(game: Game, unit: Piece) -> str | None:
    if unit.has(T.RAPID_FIRE):
        return "trait.rapid-fire"
    return "trait.regeneration" if regeneration.is_as_printed(game, unit) else None


def _declare(game: Game, attacker: Piece, target: Piece) -> None:
    twice = _second_attack_rule(game, attacker)
    if twice and game.firing is attacker:
        game.firing = None
        game.log(E.ATTACK_DECLARED, twice, f"{attacker} makes its second attack, on {target}.")
        game.assume(SEPARATE, "The second attack is a whole attack, with a target of its own.")
    else:
        turn.spend_action(game, attacker)
        game.firing = attacker if twice else None
        game.log(E.ATTACK_DECLARED, "assumed.attack", f"{attacker} attacks {target}.")
    if not twice and regeneration.is_guessed(game, attacker):
        game.assume(regeneration.GUESS, f"We guess that {attacker} gets no second attack.")
    if target.has(T.FLIGHT):
        game.assume("assumed.flight-is-no-protection", f"{target}'s Flight does not protect it.")


async def _fight(game: Game, attacker: Piece, target: Piece) -> None:
    may_react = _can_react(game, target, attacker)
    is_early = may_react and target.has(T.FIRST_STRIKE)
    if is_early and await _wants(game, target, attacker, "before it is hit", FIRST_STRIKE):
        _react(game, target, attacker, FIRST_STRIKE)
        if not attacker.on_board:
            _avoid(game, attacker, target)
            return
        _hit(game, attacker, target)
        if target.on_board:
            game.assume(REACTION, f"{target} has had its one Reaction Strike for this attack.")
        return
    _hit(game, attacker, target)
    if not may_react:
        return
    if not target.on_board:
        game.assume(REACTION, f"{target} is dead, so it cannot strike back.")
    elif await _wants(game, target, attacker, "after the hit", REACTION, has_declined=is_early):
        _react(game, target, attacker, REACTION)


def _can_react(game: Game, target: Piece, attacker: Piece) -> bool:
    if attacker.has(T.FIRST_STRIKE):
        rule = "assumed.attackers-first-strike-wins" if target.has(T.FIRST_STRIKE) else FIRST_STRIKE
        game.log(E.REACTION_BARRED, rule, f"{attacker} has First Strike, so {target} cannot react.")
        return False
    if not targeting.in_range(target, attacker, target.card.reach):
        game.log(E.REACTION_BARRED, REACTION, f"{attacker} is beyond the range of {target}.")
        return False
    return True


async def _wants(
    game: Game, unit: Piece, attacker: Piece, when: str, rule: str, *, has_declined: bool = False
) -> bool:
    """A unit that has declined to strike first is taken to decline again, unless it says not."""
    offer = May(
        player=unit.owner,
        question=f"Does {unit} make a Reaction Strike on {attacker} {when}?",
        rule=rule,
        source=unit.option,
        presumed=Reply(False) if has_declined else None,
    )
    if not (accepted := await offer):
        game.log(E.OFFER_DECLINED, rule, f"{unit} does not strike {when}.")
    return accepted


def _hit(game: Game, attacker: Piece, target: Piece) -> None:
    amount = inspiring.strength(game, attacker)
    if attacker.has(T.ARMOUR_PIERCING):
        armour.pierce(game, attacker, target)
    else:
        amount = armour.absorb(game, target, amount)
    damage.deal(game, attacker, target, amount)


def _avoid(game: Game, attacker: Piece, target: Piece) -> None:
    game.log(E.DAMAGE_AVOIDED, FIRST_STRIKE, f"{target} takes no damage from the dead {attacker}.")
    if attacker.has(T.ARMOUR_PIERCING):
        game.assume("assumed.avoided-means-not-hit", f"{target} avoids the piercing attack.")


def _react(game: Game, unit: Piece, attacker: Piece, rule: str) -> None:
    game.log(E.REACTION_STRIKE, rule, f"{unit} makes a Reaction Strike on {attacker}.")
    if rule != REACTION:
        game.assume(REACTION, "A Reaction Strike is free, and deals the unit's ATK.")
    if targeting.is_hidden_from(unit, attacker):
        game.assume("assumed.reactions-ignore-camouflage", f"{attacker}'s Camouflage is no help.")
    if unit.has(T.ARMOUR_PIERCING) and attacker.markers:
        game.assume("assumed.reactions-do-not-pierce", f"{unit}'s strike does not pierce.")
    if inspiring.inspirers(game, unit):
        game.assume("assumed.inspiring-helps-reactions", f"{unit}'s bonus counts for the strike.")
    amount = armour.absorb(game, attacker, inspiring.strength(game, unit))
    damage.deal(game, unit, attacker, amount)
