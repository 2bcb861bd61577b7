"""Showing a text about what units have, do and suffer."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.staging import acts, fitting, needs
from judge.ask.riftbound.staging.fitting import A_UNIT
from judge.ask.riftbound.staging.helpers import Job, helper
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, Piece
from judge.ask.riftbound.staging.probes import keywords
from judge.ask.riftbound.staging.probes.doing import Probe
from judge.ask.riftbound.staging.probes.keywords import KEYWORD_OCCASIONS, K
from judge.ask.riftbound.staging.scene import other
from judge.ask.riftbound.staging.uses import uses, uses_of
from judge.games.riftbound.language import selectors as s
from judge.games.riftbound.language.abilities import (
    kinds,
    on_costs,
    one_offs,
    passives,
    restrictions,
)
from judge.games.riftbound.language.abilities.kinds import Replaceable
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.instructions.on_units import Heal
from judge.games.riftbound.language.terms import (
    KeywordName,
    Occasion,
    Place,
    Reference,
    Word,
)

OCCASIONS: dict[type[Word], Occasion] = {
    passives.PreventDamage: Occasion.TAKE_DAMAGE,
    passives.PreventNext: Occasion.TAKE_DAMAGE,
    passives.DoubleDamage: Occasion.TAKE_DAMAGE,
    restrictions.CannotTakeDamage: Occasion.TAKE_DAMAGE,
    restrictions.NoCombatDamage: Occasion.ATTACK,
    restrictions.CannotReady: Occasion.READY,
    passives.AnyNumberOfBuffs: Occasion.BUFF,
    restrictions.SkipAwaken: Occasion.BEGINNING_PHASE,
    one_offs.AnyDamageKills: Occasion.TAKE_DAMAGE,
}
REPLACED = {
    Replaceable.DIE: Occasion.DIE,
    Replaceable.STUN: Occasion.STUN,
    Replaceable.LOSE_MIGHT: Occasion.REDUCE_MIGHT,
    Replaceable.RETURN_TO_HAND: Occasion.RETURN_TO_HAND,
    Replaceable.TIE: Occasion.ATTACK,
}
TRIGGERED_BY = {
    Occasion.DEATHKNELL: Job.DEATHKNELL,
    Occasion.CONQUER: Job.CONQUER,
    Occasion.HOLD: Job.HOLD,
}


def show(probe: Probe, text: Word) -> bool:
    scene, reading = probe.scene, probe.reading
    match text:
        case passives.Grant(grant=scope, keywords=given, text=granted):
            _grant(probe, scope, [one.keyword for one in given], granted)
        case kinds.Replacement(instead_of=event, of=scope):
            _replace(probe, text, REPLACED[event], fitting.find(reading, scope))
        case restrictions.CannotBeChosen(cannot_be_chosen=scope):
            unit = fitting.find(reading, scope)
            probe.use(Job.SHRINK, other(unit.seat), unit)
        case restrictions.CannotMove(cannot_move=scope, to=to):
            unit = fitting.find(reading, scope)
            if text.by_effects_of or (text.by and reading.seat(text.by) != unit.seat):
                probe.use(Job.MOVE_ENEMY, other(unit.seat), unit)
            else:
                probe.move(unit, "base" if to is Place.BASE else "battlefield")
        case on_costs.MoveCost(player=who, to=to):
            scene.count_runes(seat := reading.seat(who))
            march = scene.move(scene.unit(seat), reading.here(reading.you), tag=probe.manner.tag)
            scene.join(scene.unit(seat), march)
        case one_offs.MoveFromAnywhere():
            unit = scene.unit(reading.you, at=scene.other_battlefield(reading.me.at))
            probe.move(unit, reading.here(reading.you))
        case passives.BonusDamage():
            victim = fitting.find(reading, text.to or text.affecting or A_UNIT, other(reading.you))
            victim.likely = victim.likely or 4
            probe.use(Job.GEAR_DAMAGE if text.by else Job.DAMAGE, reading.you, victim)
        case passives.TriggerAgain(trigger_again=occasion):
            _trigger_again(probe, text, occasion)
        case one_offs.Interchange(interchange=(_, occasion)):
            lent = [one for one in reading.offered if one.card and one.card.effect_text]
            gear = lent[0] if lent else helper(scene, Job.HOLD_BY_EQUIPMENT, reading.you)
            scene.attach(gear, reading.me)
            probe.happen(occasion, reading.me)
        case one_offs.SuspendTemporary():
            probe.happen(
                Occasion.BEGINNING_PHASE,
                helper(scene, Job.TEMPORARY, reading.you, reading.here(reading.you)),
            )
        case one_offs.IgnoreTank():
            scene.combat(reading.me, helper(scene, Job.TANK, other(reading.you)), probe.manner.tag)
            scene.combat(defender=scene.unit(other(reading.you)))
        case _ if type(text) in OCCASIONS:
            scope = text.to if isinstance(text, passives.PreventNext) else getattr(text, text.key)
            unit = fitting.find(reading, scope)
            if isinstance(text, passives.AnyNumberOfBuffs):
                unit.set("buffs", 1)
            elif isinstance(text, restrictions.SkipAwaken):
                unit.set("exhausted", True)
            unit.likely = unit.likely or fitting.MIGHTY
            probe.happen(OCCASIONS[type(text)], unit)
        case _:
            return False
    return True


def _grant(
    probe: Probe, scope: s.Scope, names: list[KeywordName], texts: tuple[kinds.Activated, ...]
) -> None:
    scene, reading = probe.scene, probe.reading
    if reading.me.is_a(CardType.BATTLEFIELD) and getattr(scope, "side", None):
        scene.control(reading.you, reading.me.at)
    if names and names[0] in (K.VISION, K.WEAPONMASTER, K.QUICK_DRAW):
        return keywords.play_with(probe, probe.card(scope), names[0])
    is_attack = bool(names) and KEYWORD_OCCASIONS.get(names[0]) is Occasion.ATTACK
    placed = scope if not is_attack or isinstance(scope, Reference) else replace(scope, at=None)
    piece = fitting.find(reading, placed)
    if texts:
        use = next(uses_of(piece.card or fitting.BLANK_UNIT, texts[0]))
        acts.activate(replace(reading, piece=piece, you=piece.seat), use, probe.manner)
    elif names:
        keywords.keyword(probe, piece, names[0])
    elif not scene.fight:
        is_out = piece.now in BATTLEFIELDS or scene.turn == other(piece.seat)
        probe.happen(Occasion.DEFEND if is_out else Occasion.ATTACK, piece)
    return None


def _replace(probe: Probe, text: kinds.Replacement, occasion: Occasion, unit: Piece) -> None:
    scene = probe.scene
    probe.reading.it = unit
    heals = any(isinstance(step, Heal) for step in text.do)
    if heals and unit.card is None and not any(unit is one for one in probe.reading.offered):
        unit.set("damage", 1)
        unit.limit_might(2, None)
    if text.instead_of is Replaceable.TIE:
        scene.combat(unit, scene.unit(other(unit.seat), 9, stunned=True), probe.manner.tag)
    elif text.while_ is s.Fact.DURING_COMBAT:
        scene.combat(scene.unit(other(unit.seat), 9), unit, probe.manner.tag)
    else:
        probe.happen(occasion, unit)
    needs.Needs(probe.reading, (*text.cost, *text.do)).supply()


def _trigger_again(probe: Probe, text: passives.TriggerAgain, occasion: Occasion) -> None:
    scene, reading = probe.scene, probe.reading
    waiting = [
        one for one in (reading.me, *reading.offered) if one.card and occasion in one.card.occasions
    ]
    piece = waiting[-1] if waiting else helper(scene, TRIGGERED_BY[occasion], reading.you)
    if isinstance(text.of, s.Filter):
        fitting.fit(reading, piece, text.of, strictly=False)
    assert piece.card
    use = next(one for one in uses(piece.card) if one.occasion is occasion)
    acts.stage(scene, piece, use, tag=probe.manner.tag)
    if text.at and scene.fight:
        scene.put(reading.me, scene.fight.to)
    elif text.at:
        scene.put(reading.me, scene.battlefield_of(reading.you))
