"""What follows when a card moves a unit."""

from __future__ import annotations

from judge.ask.riftbound.meetings.facts.trial import Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Job, UseKind, helper
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, require
from judge.games.riftbound.language.instructions import on_cards, on_units
from judge.games.riftbound.language.terms import Place
from judge.games.riftbound.model.events import E


def moved_without_ganking(trial: Trial) -> Finding:
    slot = trial.slot_of(on_units.Move)
    require(
        getattr(slot.instruction, "to", None) in (Place.ANYWHERE, Place.BATTLEFIELD),
        "It goes to one place.",
    )
    unit = trial.scene.unit(slot.usual_seat("A"), at=BATTLEFIELDS[0])
    trial.act(on=[unit], to=BATTLEFIELDS[1] if trial.use.kind is not UseKind.TRIGGER else None)
    outcome = trial.outcome()
    moves = outcome.of(E.UNIT_MOVED, label=unit.label)
    require(moves and str(moves[0].location) == BATTLEFIELDS[1], "It went elsewhere.")
    question = f"Can {trial.it} move a unit without Ganking from one battlefield to another?"
    account = "Only a standard move is limited in that way, or exhausts the unit."
    return trial.found("move", 6, question, "Yes.", account, "move.by-effect")


def moved_ready(trial: Trial) -> Finding:
    unit, _ = trial.acting_on(on_units.Move, on_units.SwapLocations)
    outcome = trial.outcome()
    require(outcome.of(E.UNIT_MOVED, label=unit.label), "It did not move.")
    require(not outcome.of(E.EXHAUSTED, E.READIED, label=unit.label), "The card says so.")
    question = f"Is a unit that {trial.it} moves exhausted by the move?"
    return trial.found(
        "move", 4.5, question, "No.", "It stays as it was.", "move.by-effect", E.EXHAUSTED
    )


def moved_into_combat(trial: Trial) -> Finding:
    slot = trial.slot_of(on_units.Move)
    require(getattr(slot.instruction, "to", None) is not Place.BASE, "It goes to base.")
    unit = trial.scene.unit(slot.usual_seat("A"))
    trial.scene.control("A" if unit.seat == "B" else "B")
    trial.act(on=[unit])
    outcome = trial.outcome()
    require(len(outcome.of(E.COMBAT_BEGAN)) == 1, "There was no combat.")
    require(
        [one.rule for one in outcome.of(E.UNIT_ATTACKED, label=unit.label)]
        == ["combat.designations"],
        "It did not attack.",
    )
    whose = "an enemy unit to your" if unit.seat == "B" else "your unit to an enemy's"
    question = f"Who is the attacker if {trial.it} moves {whose} battlefield?"
    account = "The combat begins once the chain is empty, whoever's turn it is."
    return trial.found(
        "attacker",
        5.5,
        question,
        "The moved unit's controller.",
        account,
        "combat.attacker",
        E.UNIT_ATTACKED,
    )


def moved_to_conquer(trial: Trial) -> Finding:
    unit, _ = trial.acting_on(on_units.Move)
    outcome = trial.outcome()
    conquers = outcome.of(E.BATTLEFIELD_CONQUERED, label=unit.label)
    require(conquers and not outcome.of(E.COMBAT_BEGAN), "It did not conquer.")
    require(trial.use.kind is not UseKind.TRIGGER, "What set it off may have conquered.")
    question = f"Does a unit that {trial.it} moves to an empty battlefield conquer it and score?"
    account = "A showdown comes first. That scores on anybody's turn, once for each battlefield."
    return trial.found("score", 4.5, question, "Yes.", account, "score.conquer")


def moved_off_a_hidden_card(trial: Trial) -> Finding:
    slot, scene = trial.slot_of(on_units.Move, on_units.Kill, on_cards.ReturnToHand), trial.scene
    require(slot.usual_seat("A") == "B", "It is for its player's own units.")
    unit = scene.unit("B", 1, "battlefield")
    hidden = helper(scene, Job.HIDDEN, "B", "facedown")
    trial.act(on=[unit])
    outcome = trial.outcome()
    require(outcome.of(E.CARD_TRASHED, label=hidden.label), "It stayed.")
    question = f"What happens to a facedown card when {trial.it} takes away the only unit there?"
    account = "Its owner can play it before then, while they still control the battlefield."
    return trial.found("hidden", 2.5, question, "It is trashed.", account, "cleanup.facedown")


def moved_out_of_combat(trial: Trial) -> Finding:
    slot, scene = trial.slot_of(on_units.Move, on_cards.ReturnToHand), trial.scene
    require(trial.use.kind is UseKind.SPELL and slot.usual_seat("A") == "B", "It is not for that.")
    scene.put(trial.piece, "hand")
    attacker, defender = scene.unit("B"), scene.unit("A", damage=1)
    scene.combat(attacker, defender)
    trial.act(on=[attacker], to="base" if isinstance(slot.instruction, on_units.Move) else None)
    outcome = trial.outcome()
    require(
        not outcome.of(E.DAMAGE_DEALT) and outcome.of(E.UNIT_HEALED) and outcome.of(E.COMBAT_WON),
        "They still fought.",
    )
    question = f"If {trial.name} takes away the only attacker, do units heal? Who wins the combat?"
    return trial.found(
        "combat",
        4.5,
        question,
        "They heal, and the defender wins.",
        "No combat damage is dealt.",
        "combat.heal",
        E.COMBAT_WON,
    )


FACTS = (
    moved_without_ganking,
    moved_ready,
    moved_into_combat,
    moved_to_conquer,
    moved_off_a_hidden_card,
    moved_out_of_combat,
)
