"""Playing a unit or gear, wearing Equipment, and saving a unit from death."""

from __future__ import annotations

from judge.ask.riftbound.meetings.facts.trial import Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Job, Piece, Use, UseKind, helper, stage, stand
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, require
from judge.games.protocol import Reason
from judge.games.riftbound.language.abilities.kinds import (
    Activated,
    Equip,
    Replaceable,
    Replacement,
)
from judge.games.riftbound.language.abilities.passives import PlayTo
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Reference
from judge.games.riftbound.model.events import E
from judge.games.riftbound.queries.abilities import exhausts_source


def saved_from_deathknell(trial: Trial) -> Finding:
    _require_saving(trial)
    unit = helper(trial.scene, Job.DEATHKNELL, "A")
    trial.act(on=[unit])
    outcome = trial.outcome()
    require(
        outcome.of(E.REPLACEMENT_APPLIED) and not outcome.of(E.ABILITY_TRIGGERED, E.UNIT_DIED),
        "It died.",
    )
    question = (
        f"Does a unit that {trial.name} saves count as dying, for Deathknell and other triggers?"
    )
    return trial.found(
        "saved",
        7.5,
        question,
        "No.",
        trial.told(),
        "replacement.apply",
        E.ABILITY_TRIGGERED,
        E.UNIT_DIED,
    )


def saved_from_combat(trial: Trial) -> Finding:
    _require_saving(trial)
    require(
        not trial.use.lent and getattr(trial.use.ability, "of", None) is not Reference.ME,
        "It saves one unit.",
    )
    scene = trial.scene
    units = [scene.unit("A", might, "battlefield") for might in (1, 2)]
    for unit in units:
        stand(scene, trial.piece, unit, trial.use)
    scene.combat(scene.unit("B", 9), units[0])
    outcome = trial.outcome()
    require(outcome.of(E.REPLACEMENT_APPLIED), "Neither was saved.")
    question = f"Two units would die at once in combat. Which does {trial.name} save?"
    is_chosen = any(one.rule == "replacement.simultaneous" for one in outcome.trace.decisions)
    verdict = "Its controller chooses." * is_chosen
    return trial.found("saved", 7, question, verdict, outcome.told(), "replacement.simultaneous")


def _require_saving(trial: Trial) -> None:
    text = trial.use.ability
    require(
        isinstance(text, Replacement) and text.instead_of is Replaceable.DIE, "It saves nothing."
    )


def to_an_open_battlefield(trial: Trial) -> Finding:
    require(trial.use.is_play and trial.piece.holds_ground, "It is not a unit.")
    require(not any(isinstance(one, PlayTo) for one in trial.card.words()), "Its text says where.")
    trial.try_playing(f"to {BATTLEFIELDS[0]}")
    trial.require_refusal(Reason.PLACE)
    question = f"Can {trial.name} be played to an open battlefield, or to the opponent's?"
    return trial.found("place", 2, question, "No.", "", "play.location")


def used_at_once(trial: Trial) -> Finding:
    text = trial.use.ability
    require(isinstance(text, Activated) and exhausts_source(text), "It need not exhaust.")
    require(
        trial.card.type in (CardType.UNIT, CardType.GEAR) and not trial.use.lent,
        "It is not played.",
    )
    stage(trial.scene, trial.piece, Use(trial.card, UseKind.PLAY))
    trial.scene.settle()
    trial.act()
    outcome = trial.outcome(refusing=(Reason.COST,))
    [entry, *_] = require(
        outcome.of(E.UNIT_ENTERED, E.GEAR_ENTERED, label=trial.name), "It is not there."
    )
    is_ready = entry.text.endswith("ready.")
    require(is_ready != bool(outcome.trace.refusal), "Something else decides it.")
    question = f"Can {trial.it} be used in the turn in which {trial.name} is played?"
    account = (
        "It enters ready." if is_ready else "It enters exhausted, and would have to be readied."
    )
    return trial.found(
        "place", 4, question, "Yes." if is_ready else "No.", account, "action.exhaust"
    )


def wearer_dies(trial: Trial) -> Finding:
    wearer = _worn(trial)
    trial.scene.put(wearer, "battlefield")
    trial.play_helper(Job.KILL, "B", wearer)
    outcome = trial.outcome()
    require(outcome.of(E.GEAR_RECALLED, label=trial.name), "It did not simply stay.")
    question = f"What happens to {trial.name} when the unit that it is attached to dies?"
    verdict = "It detaches, stays on the board, and is recalled to base."
    return trial.found("equipment", 5, question, verdict, "", "attach.leaves-board")


def equipped_again(trial: Trial) -> Finding:
    _worn(trial)
    trial.scene.do(f"A activates {trial.name} on {trial.scene.unit('A').label}", attempt=True)
    trial.require_refusal(Reason.FORBIDDEN)
    question = (
        f"While {trial.name} is attached, can its Equip cost be paid to move it to another unit?"
    )
    return trial.found("equipment", 5, question, "No.", "", "attach.inactive")


def _worn(trial: Trial) -> Piece:
    require(isinstance(trial.use.ability, Equip), "It is not Equipment.")
    wearer = trial.scene.unit("A")
    trial.scene.attach(trial.piece, wearer)
    return wearer


FACTS = (
    saved_from_deathknell,
    saved_from_combat,
    to_an_open_battlefield,
    used_at_once,
    wearer_dies,
    equipped_again,
)
