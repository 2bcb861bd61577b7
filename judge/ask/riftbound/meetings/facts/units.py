"""What follows for a unit from damage, Might, a stun, a buff or leaving the board."""

from __future__ import annotations

from dataclasses import replace

from judge.ask.riftbound.meetings.facts.trial import Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Job, UseKind, fitting, helper
from judge.ask.riftbound.staging.fitting import Reading
from judge.ask.riftbound.staging.pieces import require
from judge.ask.situations import Move
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.abilities.on_costs import Repeat
from judge.games.riftbound.language.instructions import on_cards, on_units
from judge.games.riftbound.language.terms import Duration, Status
from judge.games.riftbound.model.events import E


def damage_stays(trial: Trial) -> Finding:
    unit, _ = trial.acting_on(on_units.Deal, might=9)
    require(not trial.scene.fight, "The combat will heal it.")
    trial.scene.settle()
    trial.scene.end_turn()
    outcome = trial.outcome()
    require(
        [one.rule for one in outcome.of(E.UNIT_HEALED, label=unit.label)] == ["turn.heal"],
        "It was not healed.",
    )
    question = f"Does the damage from {trial.it} stay on a unit, or lower its Might?"
    account = "It stays marked until the next combat ends or the turn does. Might is unchanged."
    return trial.found("lasts", 3.5, question, "", account, "damage.deal")


def might_lasts(trial: Trial) -> Finding:
    unit, slot = trial.acting_on(on_units.Give, might=9)
    require(getattr(slot.instruction, "for_", None) is Duration.THIS_TURN, "It lasts otherwise.")
    trial.scene.settle()
    trial.scene.end_turn()
    outcome = trial.outcome()
    require(outcome.of(E.EFFECT_EXPIRED, label=unit.label), "Nothing expired.")
    question = f"How long does what {trial.it} gives last, and is it a buff?"
    account = "It lasts until the turn ends, after units have healed. It is not a buff."
    return trial.found("lasts", 3.5, question, "", account, "turn.expire", E.UNIT_BUFFED)


def shrunk(trial: Trial) -> Finding:
    unit, slot = trial.acting_on(on_units.Give, might=1)
    require(slot.is_harmful and not trial.scene.fight, "It does not lower Might.")
    has_floor = getattr(slot.instruction, "minimum", None) is not None
    trial.scene.settle()
    later = trial.play_helper(Job.PUMP, "A", unit) if has_floor else unit
    outcome = trial.outcome()
    require(
        outcome.of(E.MIGHT_CHANGED, label=unit.label) and not outcome.of(E.UNIT_DIED), "It died."
    )
    if has_floor:
        question = (
            f"Does {trial.it} take more Might from a unit that is pumped after its minimum applied?"
        )
        return trial.found("might", 5.5, question, "No.", trial.told(later), "might.snapshot")
    question = f"Does a unit die if {trial.it} takes its Might to 0 or less?"
    account = phrase("It dies only if it has damage marked on it.", trial.told())
    return trial.found("might", 5.5, question, "No.", account, "cleanup.lethal-damage", E.UNIT_DIED)


def shrunk_to_its_damage(trial: Trial) -> Finding:
    unit, slot = trial.acting_on(on_units.Give, might=3)
    require(slot.is_harmful and not trial.scene.fight, "It does not lower Might.")
    unit.set("damage", 2)
    outcome = trial.outcome()
    require(outcome.of(E.UNIT_DIED, label=unit.label), "It lived.")
    question = f"Does a damaged unit die if {trial.it} lowers its Might to its damage?"
    return trial.found("might", 5, question, "Yes.", trial.told(), "cleanup.lethal-damage")


def stunned_in_combat(trial: Trial) -> Finding:
    unit, _ = trial.acting_on(on_units.Stun, might=9)
    if not trial.scene.fight:
        trial.scene.settle()
        trial.scene.combat(defender=unit)
    outcome = trial.outcome()
    require(
        outcome.of(E.UNIT_STUNNED, label=unit.label) and outcome.of(E.UNIT_RECALLED),
        "It was no tie.",
    )
    require(outcome.of(E.UNIT_DEFENDED, label=unit.label), "It attacked.")
    question = f"What happens in combat to a bigger defender that {trial.it} has stunned?"
    account = (
        "It deals no damage, but still needs its full Might in damage to die. "
        "If it survives, the attackers are recalled."
    )
    return trial.found("stun", 5, question, "", account, "stun.no-damage")


def already_buffed(trial: Trial) -> Finding:
    unit, _ = trial.acting_on(on_units.Buff)
    unit.set("buffs", 1)
    outcome = trial.outcome()
    require(outcome.cites("buff.only-one"), "It got another.")
    question = f"Can {trial.it} buff a unit that already has a buff?"
    return trial.found(
        "buff", 4.5, question, "It gets no second buff.", trial.told(), "buff.only-one"
    )


def token_returned(trial: Trial) -> Finding:
    slot = trial.slot_of(on_cards.ReturnToHand, on_cards.Banish)
    token = helper(trial.scene, Job.TOKEN, slot.usual_seat("A"))
    trial.act(on=[token])
    outcome = trial.outcome()
    has_left = outcome.of(E.CARD_RETURNED, E.CARD_BANISHED, label=token.label)
    require(has_left and not outcome.of(E.UNIT_DIED), "It did not simply leave.")
    question = f"What happens to a token that {trial.it} takes off the board? Does it die?"
    verdict = "It ceases to exist, and has not died."
    return trial.found("token", 4, question, verdict, "", "zones.new-object", E.UNIT_DIED)


def deathknell_as_a_cost(trial: Trial) -> Finding:
    require(trial.use.kind in (UseKind.SPELL, UseKind.ACTIVATED), "It has no costs to pay.")
    require(any(isinstance(one, on_units.Kill) for one in trial.card.words()), "It kills nothing.")
    is_big = any(fitting.says(one, Status.MIGHTY) for one in trial.card.abilities or ())
    unit = helper(trial.scene, Job.MIGHTY_DEATHKNELL if is_big else Job.DEATHKNELL, "A")
    trial.act(on=[unit])
    outcome = trial.outcome()
    deaths = [one for one in outcome.passages if one.of(E.UNIT_DIED) and one.doer == trial.name]
    require(deaths and {unit.label, trial.name} <= set(outcome.resolved), "It killed nothing.")
    is_cost = outcome.resolved.index(unit.label) < outcome.resolved.index(trial.name)
    question = f"Which resolves first: {trial.it}, or the Deathknell of a unit that it kills?"
    verdict = "The Deathknell, as the kill is a cost." if is_cost else f"All of {trial.it}."
    rule = "cost.non-standard" if is_cost else "chain.resolve"
    return trial.found("order", 6 if is_cost else 3.5, question, verdict, "", rule)


def repeated_on_another(trial: Trial) -> Finding:
    repeats = [one for one in trial.card.abilities or () if isinstance(one, Repeat)]
    require(trial.use.kind is UseKind.SPELL and len(repeats) == 1, "It has no Repeat.")
    require(len(trial.slots) == len(trial.unit_slots) == 1, "It has no one target.")
    scene, slot = trial.scene, trial.unit_slots[0]
    [first] = require(trial.act(options=["repeat"]).targets, "It has no target.")[:1]
    second = fitting.supply(Reading(scene, "A", trial.piece, used=[first]), slot.wanted, first.seat)
    last = scene.moves[-1]
    assert isinstance(last, Move)
    line = last.line.replace(" with repeat", f" then on {second.label} with repeat")
    scene.moves[-1] = replace(last, line=line)
    outcome = trial.outcome()
    require(outcome.of(E.TARGET_CHOSEN, label=second.label), "It took the same one.")
    question = f"With Repeat, can {trial.name} have another target the second time?"
    account = "Both are chosen as it is played. It is still one spell, played once."
    return trial.found("repeat", 7, question, "Yes.", account, "keyword.repeat", E.TARGET_CHOSEN)


FACTS = (
    damage_stays,
    might_lasts,
    shrunk,
    shrunk_to_its_damage,
    stunned_in_combat,
    already_buffed,
    token_returned,
    deathknell_as_a_cost,
    repeated_on_another,
)
