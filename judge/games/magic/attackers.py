"""Declaring attackers, and the other ways in which a creature comes to attack something."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from judge.games.decisions import Choose, May
from judge.games.magic import actions, declaring, triggers
from judge.games.magic.characteristics import has, instances, is_summoning_sick, permissions
from judge.games.magic.declaring import Declared, Terms
from judge.games.magic.events import E
from judge.games.magic.language import Attacking
from judge.games.magic.lasting import Act, Modify, Permission
from judge.games.magic.occasions import When
from judge.games.magic.options import keys, option, options
from judge.games.magic.selectors import Counted, Quantity, Ref
from judge.games.magic.state import (
    Attack,
    Game,
    GameObject,
    Phase,
    Player,
    StackObject,
    Thing,
)
from judge.games.magic.targeting import check_present
from judge.games.magic.terms import Keyword, Type
from judge.games.protocol import CannotTell, Illegal, Misplaced, Missing, Reason

ENLISTING = (Modify(modify=Ref.SELF, power=1, for_each=Counted(count=Quantity.POWER, of=Ref.IT)),)


class Declaration(NamedTuple):
    """Each attacker with what it attacks. None leaves that, or all the pairs, to decisions."""

    pairs: Sequence[tuple[GameObject, Thing | None]] | None
    bands: Sequence[tuple[GameObject, ...]] = ()


def unfit(
    creature: GameObject, player: Player, rule: str, *, may_be_tapped: bool = False
) -> Illegal | None:
    """What attackers and blockers alike must be: untapped creatures of that player's."""
    if not creature.on_battlefield:
        return Misplaced(rule, f"{creature} is not on the battlefield.")
    if not creature.is_a(Type.CREATURE):
        return Illegal(Reason.CHOICE, "combat.who-and-what", f"{creature} is not a creature.")
    if creature.controller is not player:
        return Misplaced(rule, f"{player} does not control {creature}.", Reason.CHOICE)
    if creature.is_a(Type.BATTLE):
        return Illegal(Reason.CHOICE, rule, f"{creature} is also a battle.")
    if creature.tapped and not may_be_tapped:
        return Illegal(Reason.CHOICE, rule, f"{creature} is tapped.")
    return None


def objection(game: Game, creature: GameObject) -> Illegal | None:
    """Why a creature cannot be declared as an attacker, if it cannot."""
    if found := unfit(creature, game.active, "attack.choose"):
        return found
    allowed = permissions(game, creature)
    if is_summoning_sick(game, creature) and Permission.IGNORE_SICKNESS not in allowed:
        text = f"{game.active} has not controlled {creature} since the turn began."
        return Illegal(Reason.TIMING, "summoning-sickness", text)
    if has(game, creature, Keyword.DEFENDER) and Permission.IGNORE_DEFENDER not in allowed:
        return Illegal(Reason.FORBIDDEN, "defender", f"{creature} has defender.")
    return None


def terms(game: Game) -> Terms:
    targets = objectives(game)
    able = {
        creature: [t for t in targets if not declaring.prohibition(game, Act.ATTACK, creature, t)]
        for creature in game.creatures(game.active)
        if not objection(game, creature)
    }
    return Terms(game, Act.ATTACK, able, targets)


def objectives(game: Game, kinds: Attacking = Attacking.ANYTHING) -> list[Thing]:
    """The defending player, their planeswalkers, and the battles that they protect."""
    found: list[Thing] = [game.defending]
    for obj in game.permanents():
        is_theirs = obj.is_a(Type.PLANESWALKER) and obj.controller is game.defending
        is_protected = obj.is_a(Type.BATTLE) and game.protector(obj) is game.defending
        if is_theirs or (is_protected and kinds is Attacking.ANYTHING):
            found.append(obj)
    return found


async def declare(game: Game, declaration: Declaration) -> None:
    bound, pairs = terms(game), declaration.pairs
    if pairs is None:
        pairs = [(creature, None) for creature in await _choose_attackers(game, bound)]
    _check(game, pairs)
    declared = await _aimed(game, bound, dict(pairs), declaration.bands)
    vigilant = [one for one in declared if has(game, one, Keyword.VIGILANCE)]
    await bound.pay(declared)
    for creature, (objective,) in declared.items():
        is_hasty = creature.is_new and not is_summoning_sick(game, creature)
        rule = "haste" if is_hasty else "attack.attacking"
        game.log(E.ATTACKER_DECLARED, rule, f"{creature} attacks {objective}.")
        if creature in vigilant:
            game.log(E.NOT_TAPPED, "vigilance", f"{creature} stays untapped.")
        else:
            actions.set_tapped(game, creature, True, "attack.tap")
        band = next((one for one in declaration.bands if creature in one), ())
        game.attacks[creature] = Attack(objective, band=band)
        creature.times_attacked += 1
    game.active.attackers_this_turn += sum(one.times_attacked == 1 for one in declared)
    for creature in declared:
        await _offer_costs(game, creature)
    for creature, (objective,) in declared.items():
        triggers.notice(game, When.ATTACKS, creature, objective)
        triggers.among(game, When.YOUR_CREATURE_ATTACKS, game.active, cause=creature)
        if len(declared) == 1:
            triggers.notice(game, When.ATTACKS_ALONE, creature)
    if declared:
        game.anything_attacked = True
        triggers.among(game, When.YOU_ATTACK, game.active)


async def _offer_costs(game: Game, creature: GameObject) -> None:
    """The costs that a player may choose to pay as a creature attacks."""
    player, source, rule = game.active, option(game, creature), "attack.optional-costs"
    exert = May(player=player.handle, question=f"Is {creature} exerted?", rule=rule, source=source)
    if Permission.EXERT in permissions(game, creature) and await exert:
        creature.skips_untap = True
        game.log(E.COST_PAID, rule, f"{player} exerts {creature}.")
        triggers.notice(game, When.EXERTED, creature)
    for _ in instances(game, creature, Keyword.ENLIST):
        idle = [one for one in game.creatures(player) if not (one.tapped or one in game.attacks)]
        for recruit in await Choose(
            player=player.handle,
            question=f"What does {creature} enlist?",
            rule=rule,
            source=source,
            among=options(game, [one for one in idle if not is_summoning_sick(game, one)]),
            least=0,
        ):
            actions.set_tapped(game, recruit, True, rule)
            game.triggered.append(
                StackObject(creature, player, ENLISTING, rule=rule, cause=recruit)
            )


async def _aimed(
    game: Game,
    bound: Terms,
    named: dict[GameObject, Thing | None],
    bands: Sequence[tuple[GameObject, ...]],
) -> Declared:
    """Settle what each creature attacks, offering only what leads to a legal declaration."""
    ways: dict[GameObject, list[Sequence[Thing]]] = {}
    for creature, objective in named.items():
        ways[creature] = [(one,) for one in bound.able[creature] if objective in (None, one)]
        barred = declaring.prohibition(game, Act.ATTACK, creature, objective or game.defending)
        if barred and not ways[creature]:
            raise barred
    for band in bands:
        if sum(not has(game, one, Keyword.BANDING) for one in band) > 1:
            text = "A band can have only one creature without banding."
            raise Illegal(Reason.CHOICE, "banding.band", text)
        if any(len(ways[one]) > 1 for one in band):
            raise Missing("there are several things to attack, so say which the band attacks")
    if not _can_be_legal(bound, ways):
        found = bound.objection({creature: its[0] for creature, its in ways.items()})
        assert found
        raise found
    for creature in (one for one, objective in named.items() if objective is None):
        open_ = [w[0] for w in ways[creature] if _can_be_legal(bound, {**ways, creature: [w]})]
        chosen = await _choose_objective(game, creature, game.active, "attack.objective", open_)
        ways[creature] = [(chosen,)]
    return {creature: its[0] for creature, its in ways.items()}


def _can_be_legal(bound: Terms, ways: dict[GameObject, list[Sequence[Thing]]]) -> bool:
    return bound.is_plain or next(bound.legal(ways), None) is not None


def _can_attack_together(bound: Terms, creatures: Sequence[GameObject]) -> bool:
    return _can_be_legal(bound, {one: [(its,) for its in bound.able[one]] for one in creatures})


def _check(game: Game, declaration: Sequence[tuple[GameObject, Thing | None]]) -> None:
    creatures = [creature for creature, _ in declaration]
    for creature, objective in declaration:
        if found := objection(game, creature):
            raise found
        if creatures.count(creature) > 1:
            raise Illegal(
                Reason.CHOICE, "attack.objective", f"{creature} can attack only one thing."
            )
        if objective is None or objective in objectives(game):
            continue
        check_present(objective, "combat.sides")
        if isinstance(objective, GameObject) and objective.is_a(Type.BATTLE):
            text = f"{game.defending} does not protect {objective}."
            raise Illegal(Reason.TARGET, "battle.attacked", text)
        text = f"{objective} is not {game.defending}, nor a planeswalker or battle on their side."
        raise Illegal(Reason.TARGET, "combat.sides", text)


async def _choose_attackers(game: Game, bound: Terms) -> tuple[GameObject, ...]:
    creatures = [creature for creature, its in bound.able.items() if its]
    chosen: tuple[GameObject, ...] = await Choose(
        player=game.active.handle,
        question="Which creatures attack?",
        rule="attack.choose",
        among=options(game, creatures),
        least=0,
        most=len(creatures),
        permits=partial(_can_attack_together, bound),
    )
    return chosen


async def _choose_objective(
    game: Game,
    creature: GameObject,
    player: Player,
    rule: str,
    among: Sequence[Thing],
    asker: StackObject | None = None,
) -> Thing:
    chosen: tuple[Thing] = await Choose(
        player=player.handle,
        question=f"What does {creature} attack?",
        rule=rule,
        source=option(game, creature),
        also_for=keys(game, asker.source) if asker else frozenset(),
        among=options(game, among),
        more_follow=True,
    )
    return chosen[0]


async def enter_attacking(
    game: Game, creature: GameObject, kinds: Attacking, maker: StackObject
) -> None:
    """It is attacking but was never declared, so nothing triggers and it has not attacked."""
    if creature.controller is not game.active or game.step.phase is not Phase.COMBAT:
        game.log(E.EFFECT_IGNORED, "effect.impossible", f"{creature} cannot be attacking now.")
        return
    rule = "attack.enters-attacking"
    among = objectives(game, kinds)
    if kinds is Attacking.THE_SAME and not (
        among := [one for one in objectives(game) if one is maker.other]
    ):
        raise CannotTell(f"What {creature} would attack has left combat.")
    objective = await _choose_objective(game, creature, game.active, rule, among, maker)
    game.attacks[creature] = Attack(objective)
    game.anything_attacked = True
    game.log(E.ENTERED_ATTACKING, rule, f"{creature} is attacking {objective}, undeclared.")


async def reselect(game: Game, creature: GameObject, item: StackObject) -> None:
    rule, among = "attack.reselect", objectives(game)
    objective = await _choose_objective(game, creature, item.controller, rule, among, item)
    game.attacks[creature].objective, game.attacks[creature].lost_planeswalker = objective, False
    game.log(E.ATTACK_RESELECTED, "attack.reselect", f"{creature} is now attacking {objective}.")
