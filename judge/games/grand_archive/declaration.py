"""Declaring an attack: who may attack, with what, and at what.

Each `why_not` function gives the objection that the rules raise, or None. The same code thus
refuses a line and lists the options of a decision.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.games.decisions import CannotTell, Choose, May, Option, Reply
from judge.games.grand_archive import attack_costs, intercept, objects, statics, stats, targeting
from judge.games.grand_archive.cards import LOADS, CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.instructions import Do, On, Span
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Combat, Game, Phase, Piece, Plan, Player, Zone
from judge.games.protocol import Illegal, Misplaced, Reason
from judge.names import series

Aim = Piece | Player


def why_not_now(game: Game, player: Player) -> Illegal | None:
    if game.combat:
        return Illegal(Reason.TIMING, "attack.one-at-a-time", "A combat is already under way.")
    if game.turn_player is not player or game.phase is not Phase.MAIN or game.stack:
        text = f"{player} can attack only in their own main phase, with the effects stack empty."
        return Illegal(Reason.TIMING, "attack.slow", text)
    if game.is_first_cycle and player is not game.remaining[-1]:
        text = f"It is {player}'s first turn, and {player} is not last in turn order."
        return Illegal(Reason.TIMING, "attack.first-turn", text)
    return None


def why_not_rest(player: Player, unit: Piece) -> Illegal | None:
    """Resting the attacker is the cost of a declaration, or of an attack card."""
    if not unit.on_field or unit.controller is not player:
        return Misplaced("attack.by-a-unit", f"{unit} is not on {player}'s field.")
    if not unit.card.is_unit:
        return Illegal(Reason.FORBIDDEN, "attack.by-a-unit", f"{unit} is not a unit.")
    if unit.rested:
        return Illegal(Reason.COST, "attack.rests-attacker", f"{unit} is already rested.")
    return None


def why_not_attack(unit: Piece, weapon: Piece | None, card: Piece | None) -> Illegal | None:
    if not stats.obeys(unit):
        text = f"{unit} does not obey {unit.controller}."
        return Illegal(Reason.FORBIDDEN, "obedience.cannot-attack", text)
    if _is_barred(Combat(unit, None, card)):
        text = f"An effect stops {unit} from attacking."
        return Illegal(Reason.FORBIDDEN, "effect.instructions", text)
    if weapon and (objection := _why_not_wield(unit, weapon, card)):
        return objection
    if card or (weapon and unit.is_a(CardType.CHAMPION)):
        return None
    if sum(stats.power(part, None) or 0 for part in (unit, weapon) if part) <= 0:
        return Illegal(Reason.FORBIDDEN, "attack.needs-power", f"{unit} has no power to attack.")
    return None


def _is_barred(attack: Combat, aim: Aim | None = None) -> bool:
    """Whether an effect forbids an attack with these cards, or else an attack on that."""
    for part in attack.parts:
        for one in statics.on(part, Do.NO_ATTACK, is_declaring=True):
            using, against = one.effect.element, one.effect.against
            if using and not any(statics.is_tagged(other, using) for other in attack.parts):
                continue
            if against and isinstance(aim, Player):
                raise CannotTell("Cleave is not played where only some attacks are forbidden.")
            view = statics.View(one.source, one.you, it=part)
            if not against or (isinstance(aim, Piece) and statics.fits(against, aim, view)):
                return True
    return False


def _why_not_wield(unit: Piece, weapon: Piece, card: Piece | None) -> Illegal | None:
    if not weapon.on_field or weapon.controller is not unit.controller:
        text = f"{weapon} is not on {unit.controller}'s field."
        return Misplaced("weapon.wield", text)
    if not weapon.is_a(CardType.WEAPON):
        return Illegal(Reason.FORBIDDEN, "weapon.wield", f"{weapon} is not a weapon.")
    if weapon.card.tags & {*LOADS.values()} and (card or not weapon.loaded):
        text = f"{weapon} is wielded only while it is loaded, and never with an attack card."
        return Illegal(Reason.FORBIDDEN, "weapon.must-be-loaded", text)
    if _is_barred(Combat(unit, weapon, card)):
        return Illegal(Reason.FORBIDDEN, "effect.instructions", f"{weapon} cannot be wielded now.")
    kinds = (one.effect.element or CardType.WEAPON for one in statics.on(unit, Do.WIELD))
    is_let = any(statics.is_tagged(weapon, kind) for kind in kinds)
    is_let |= unit.card.ally_may_wield or weapon.card.ally_may_wield
    if unit.is_a(CardType.ALLY) and not is_let:
        text = f"{unit} is an ally, and no card lets it wield {weapon}."
        return Illegal(Reason.FORBIDDEN, "assumed.ally-wields-by-permission", text)
    return None


def why_not_aim(game: Game, attack: Combat, aim: Aim) -> Illegal | None:
    assert attack.attacker
    if (aim if isinstance(aim, Player) else aim.controller) is attack.attacker.controller:
        return Illegal(Reason.TARGET, "attack.not-your-own", "Nobody can attack their own side.")
    if _is_barred(attack, aim):
        return Illegal(Reason.TARGET, "effect.instructions", f"An effect stops an attack on {aim}.")
    if attack.has(Word.CLEAVE):
        if isinstance(aim, Player) and not aim.lost:
            return None
        text = f"An attack with cleave is declared against an opponent, not against {aim}."
        return Illegal(Reason.TARGET, "cleave.chooses-player", text)
    if isinstance(aim, Player):
        text = f"Without cleave, an attack targets an object, such as {aim}'s champion."
        return Illegal(Reason.TARGET, "attack.needs-target", text)
    if objection := targeting.why_not_reach(attack, aim):
        return objection
    guards = [unit for unit in _taunting(game, attack) if unit.controller is aim.controller]
    if guards and aim not in guards:
        text = f"{guards[0]} is awake and has taunt, so it must be attacked first."
        return Illegal(Reason.TARGET, "taunt.first", text)
    is_tolled = any(statics.on(aim, Do.TOLL))
    return attack_costs.why_not_pay(game, replace(attack, attacked=(aim,))) if is_tolled else None


def _taunting(game: Game, attack: Combat) -> list[Piece]:
    """The units whose taunt binds this attack."""
    assert attack.attacker
    if any(statics.on(part, Do.IGNORE_TAUNT, is_declaring=True) for part in attack.parts):
        return []
    return [
        unit
        for unit in game.cards(Zone.FIELD)
        if unit.has(Word.TAUNT) and not unit.rested and not attack.has(Word.UNBLOCKABLE)
        if unit.controller is not attack.attacker.controller
        if not (targeting.why_not_reach(attack, unit) or _is_barred(attack, unit))
    ]


def aims(game: Game, attack: Combat) -> list[Aim]:
    candidates: list[Aim] = [*game.players, *game.cards(Zone.FIELD)]
    return [aim for aim in candidates if not why_not_aim(game, attack, aim)]


def why_not_plan(game: Game, unit: Piece, card: Piece | None, plan: Plan) -> Illegal | None:
    """What is wrong with the weapon and target that a line names."""
    if len(plan.weapons or ()) > 1:
        raise CannotTell("Wielding more than one weapon is outside the engine's scope.")
    weapon = plan.weapons[0] if plan.weapons else None
    if objection := why_not_attack(unit, weapon, card):
        return objection
    attack = Combat(unit, weapon, card)
    if objection := attack_costs.why_not_pay(game, attack):
        return objection
    if plan.aim is not None:
        return _why_not_aims(game, attack, plan.aim)
    if not card and not aims(game, attack):
        return Illegal(Reason.TARGET, "attack.needs-target", "There is nothing to attack.")
    return None


def _why_not_aims(game: Game, attack: Combat, named: Sequence[Aim]) -> Illegal | None:
    most = 1 + sum(attack.amounts(Word.MULTISTRIKE))
    if not 1 <= len(named) <= most or len(set(named)) < len(named):
        number = "exactly one target" if most == 1 else f"1 to {most} different targets"
        text = f"An attack needs {number}."
        return Illegal(Reason.TARGET, "attack.needs-target", text)
    if named[1:] and (attack.has(Word.CLEAVE) or set(_taunting(game, attack)) & set(named)):
        raise CannotTell("Multistrike is not played together with cleave or taunt.")
    return next(filter(None, (why_not_aim(game, attack, aim) for aim in named)), None)


async def attack_with(game: Game, player: Player, unit: Piece, plan: Plan) -> None:
    """Declare an attack that uses no attack card."""
    objection = why_not_now(game, player) or why_not_rest(player, unit)
    if objection := objection or why_not_plan(game, unit, None, plan):
        raise objection
    objects.rest(game, unit, "attack.rests-attacker")
    attack = Combat(unit, plan.weapons[0] if plan.weapons else None, None)
    await _begin(game, attack, plan.aim or await _choose_aim(game, attack, plan))


async def attack_with_card(game: Game, unit: Piece, card: Piece, plan: Plan) -> Illegal | None:
    """Declare the attack of a card that is resolving, or say why the card fizzles."""
    if objection := why_not_now(game, unit.controller) or why_not_attack(unit, None, card):
        return objection
    weapons = [
        None,
        *(one for one in game.cards(Zone.FIELD) if not _why_not_wield(unit, one, card)),
    ]
    usable = [weapon for weapon in weapons if aims(game, Combat(unit, weapon, card))]
    if not usable:
        return Illegal(Reason.TARGET, "attack-card.no-target", "There is nothing to attack.")
    if objection := attack_costs.why_not_pay(game, Combat(unit, usable[0], card)):
        return objection
    usable = [one for one in usable if not attack_costs.why_not_pay(game, Combat(unit, one, card))]
    if plan.aim is None and attack_costs.imposed(Combat(unit, None, card)):
        rule, question = "attack.imposed-costs", f"Is the cost to attack with {card} paid?"
        if not await May(player=card.owner.name, question=question, rule=rule, source=card.option):
            return Illegal(Reason.COST, rule, "The cost to attack is not paid.")
    game.log(E.RESOLVED, "stack.resolve", f"{card} resolves.")
    objects.move(game, card, Zone.INTENT, "attack-card.intent")
    attack = Combat(unit, await _choose_weapon(card, usable, plan), card)
    await _begin(game, attack, await _choose_aim(game, attack, plan))
    return None


async def _choose_weapon(card: Piece, usable: list[Piece | None], plan: Plan) -> Piece | None:
    if usable == [None]:
        return None
    stands = plan.weapons is not None and next(iter(plan.weapons), None) in usable
    chosen = await Choose(
        player=card.owner.name,
        question="Which weapon, if any, is wielded?",
        rule="weapon.declared-with-attack",
        source=card.option,
        among=[weapon.option for weapon in usable if weapon],
        least=0 if None in usable else 1,
        presumed=Reply(plan.weapons) if stands else None,
    )
    return chosen[0] if chosen else None


async def _choose_aim(game: Game, attack: Combat, plan: Plan) -> Sequence[Aim]:
    assert attack.attacker
    legal = aims(game, attack)
    chosen: tuple[Aim, ...] = await Choose(
        player=attack.attacker.controller.name,
        question=f"What does {attack.attacker} attack?",
        rule="attack.needs-target",
        source=(attack.intent or attack.attacker).option,
        also_for=attack.attacker.names,
        among=[_option(one) for one in legal],
        most=1 + sum(attack.amounts(Word.MULTISTRIKE)),
        presumed=Reply(plan.aim) if plan.aim and set(plan.aim) <= set(legal) else None,
    )
    return chosen


def _option(aim: Aim) -> Option[Aim]:
    names = aim.names if isinstance(aim, Piece) else frozenset([aim.name])
    return Option(aim, str(aim), names, aim)


def why_not_move_on(game: Game) -> Illegal | None:
    """A unit that must attack holds up the main phase, unless its player can refuse a cost."""
    if why_not_now(game, game.turn_player):
        return None
    for unit in game.cards(Zone.FIELD, game.turn_player):
        if not any(statics.on(unit, Do.MUST_ATTACK)) or unit.this_turn.attacks:
            continue
        attack = Combat(unit, None, None)
        if why_not_rest(game.turn_player, unit) or why_not_plan(game, unit, None, Plan()):
            continue
        if not (attack_costs.imposed(attack) or unit.card.attack_costs):
            return Illegal(Reason.FORBIDDEN, "attack.required", f"{unit} must attack first.")
    return None


async def _begin(game: Game, attack: Combat, named: Sequence[Aim]) -> None:
    assert attack.attacker
    aim, attacked = named[0], [one for one in named if isinstance(one, Piece)]
    if isinstance(aim, Player):
        attacked = [one for one in game.cards(Zone.FIELD, aim) if targeting.is_attackable(one)]
    is_cleave = isinstance(aim, Player)
    combat = replace(attack, attacked=tuple(attacked), defenders=attacked, is_cleave=is_cleave)
    await attack_costs.pay(game, combat)
    attack.attacker.this_turn.attacks += 1
    for one in attack.attacker.modifiers:
        if one.effect.span is Span.NEXT_ATTACK:
            one.effect = replace(one.effect, span=Span.ATTACK)
    combat.loaded = tuple(card for part in combat.parts for card in part.loaded)
    for card in combat.loaded:
        objects.move(game, card, Zone.INTENT, "loaded.into-intent")
    game.combat, game.phase = combat, Phase.COMBAT
    _log_declaration(game, combat, aim)
    for part in combat.parts:
        objects.notice(game, On.ATTACK, part)
    for defender in attacked:
        objects.notice(game, On.ATTACKED, defender)
    intercept.trigger(game, combat)


def _log_declaration(game: Game, combat: Combat, aim: Aim) -> None:
    unit = combat.attacker
    assert unit
    if combat.weapon:
        is_ally = unit.is_a(CardType.ALLY)
        rule = "assumed.ally-wields-by-permission" if is_ally else "weapon.wield"
        game.log(E.WEAPON_WIELDED, rule, f"{unit} wields {combat.weapon}.")
    if isinstance(aim, Player):
        text = f"{unit} attacks everything of {aim}'s that can be attacked."
        game.log(E.ATTACK_DECLARED, "cleave.chooses-player", text)
        return
    game.log(E.ATTACK_DECLARED, "attack.declared", f"{unit} attacks {series(combat.attacked)}.")
    if (guards := _taunting(game, combat)) and aim not in guards:
        text = f"The taunt of {guards[0]} does not guard {aim.controller}'s side."
        game.log(E.ASSUMED, "assumed.taunt-guards-own-side", text)
