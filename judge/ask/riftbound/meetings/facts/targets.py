"""Whether a card targets, what it can target, and whether Deflect is owed."""

from __future__ import annotations

from collections import Counter

from judge.ask.riftbound.meetings.facts.trial import ON_THE_CHAIN, Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.staging import Job, Piece, UseKind, helper
from judge.ask.riftbound.staging.fitting import says
from judge.ask.riftbound.staging.needs import Slot
from judge.ask.riftbound.staging.pieces import BATTLEFIELDS, require
from judge.ask.riftbound.telling import wording
from judge.ask.riftbound.telling.narration import times
from judge.games.protocol import Reason
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.selectors import Choice, Pick
from judge.games.riftbound.language.terms import Person, Place
from judge.games.riftbound.model.events import E
from judge.names import series


def deflect(trial: Trial) -> Finding:
    require(not all(map(_is_for_own, trial.unit_slots)), "It takes no enemy.")
    unit = helper(trial.scene, Job.DEFLECT, "B")
    trial.scene.count_runes("A")
    trial.act(on=[unit])
    outcome, label = trial.outcome(), trial.piece.source.label
    question = f"Does {trial.it} target, and is Deflect owed?"
    paid, usual = outcome.bills(label), outcome.without(unit).bills(label)
    if outcome.of(E.TARGET_CHOSEN, label=unit.label):
        require(len(paid) == len(usual) and paid != usual, "Deflect made no difference.")
        more, less = next(pair for pair in zip(paid, usual, strict=True) if pair[0] != pair[1])
        usually = "" if less == "nothing" else f" rather than {less}"
        cost = f"Aimed at an enemy with Deflect, it costs {more}{usually}."
        return trial.found(
            "targets", 7, question, "Yes.", phrase(_aims(trial), cost), "keyword.deflect"
        )
    own = outcome.beyond(outcome.without(trial.piece).tally)
    require(paid == usual and any(unit.label in one.text for one in own), "It was not affected.")
    is_picked = any(isinstance(one.wanted, Pick) for one in trial.unit_slots)
    how = "is picked only as it resolves" if is_picked else "is never chosen"
    account = phrase(
        f"It affects an enemy {unit.label} for no extra cost, since that unit {how}.", _aims(trial)
    )
    verdict = "Not for every unit that it affects." if _aims(trial) else "No."
    return trial.found(
        "targets", 7, question, verdict, account, "targeting.what-is-targeted", E.TARGET_CHOSEN
    )


def targets(trial: Trial) -> Finding:
    """For a use that can never owe Deflect on a unit."""
    require(trial.use.kind in ON_THE_CHAIN, "It does not use the chain.")
    require(all(map(_is_for_own, trial.unit_slots)), "It takes an enemy.")
    trial.act()
    outcome, question = trial.outcome(), f"Does {trial.it} target?"
    chosen = outcome.has_targeted(trial.piece)
    if chosen and _aims(trial):
        return trial.found("targets", 5, question, "Yes.", _aims(trial), "targeting.choose")
    assert trial.use.ability
    require(not chosen and not any(map(targets_in, trial.use.ability.walk())), "It may target.")
    require(
        not says(trial.use.ability, Person.AN_OPPONENT, Person.CHOSEN_PLAYER),
        "It targets a player.",
    )
    words = trial.card.words() if trial.use.kind is UseKind.SPELL else trial.use.ability.walk()
    picks = any(isinstance(one, Pick) for one in words)
    account = "What is picked to pay for it, or as it resolves, is not a target." * picks
    weight = 6 if picks else 2.5
    return trial.found(
        "targets", weight, question, "No.", account, "targeting.what-is-targeted", E.TARGET_CHOSEN
    )


def _aims(trial: Trial) -> str:
    aims = [one for one in trial.slots if one.is_target]
    if not aims or any(one.wanted.among for one in aims):
        return ""
    counts = Counter(wording.chosen(trial.card, one.wanted) for one in aims)
    described = series(one if n == 1 else f"{one} {times(n)}" for one, n in counts.items())
    when = "as each item" if any(one.later for one in aims) else "as it"
    is_split = any(getattr(one.instruction, "split", False) for one in aims)
    divided = is_split and "The damage is divided only as it resolves."
    return phrase(f"It targets {described}, chosen {when} goes on the chain.", divided)


def with_no_target(trial: Trial) -> Finding:
    require(trial.use.is_play and trial.use.mode is None, "It is not simply played.")
    aims = [one for one in trial.slots if one.is_target and not one.later]
    require(
        aims and all(one.is_target for one in trial.slots if isinstance(one.wanted, Choice)),
        "It has other needs.",
    )
    require(
        not any(one.wanted.kinds[0] in ("battlefield", "rune") for one in aims),
        "There is always one.",
    )
    trial.try_playing()
    outcome = trial.outcome(refusing=(Reason.TARGET,))
    require(not outcome.of(E.TARGET_CHOSEN), "It found one.")
    question = f"Can {trial.name} be played with no legal target, or with none chosen?"
    if outcome.trace.refusal:
        return trial.found("no target", 4.5, question, "No.", _aims(trial), "targeting.required")
    return trial.found(
        "no target", 5, question, "Yes.", trial.told(), "targeting.required", E.TARGET_CHOSEN
    )


def in_base(trial: Trial) -> Finding:
    slot = _only_target(trial)
    require(
        slot.wanted.at in (None, Place.BATTLEFIELD) and not slot.wanted.is_, "It is about a place."
    )
    unit = trial.scene.unit(slot.usual_seat("A"), at="base")
    return _can_target(trial, unit, "a unit in a base", is_barred=bool(slot.wanted.at))


def on_the_other_side(trial: Trial) -> Finding:
    slot = _only_target(trial)
    unit = trial.scene.unit("A" if slot.usual_seat("A") == "B" else "B")
    what = "its player's own unit" if unit.seat == "A" else "an enemy unit"
    return _can_target(trial, unit, what, is_barred=bool(slot.wanted.side))


def itself(trial: Trial) -> Finding:
    slot = _only_target(trial)
    require(
        trial.piece.holds_ground and (_is_for_own(slot) or not slot.wanted.side),
        "It is no such unit.",
    )
    require(
        not slot.wanted.other_than and not slot.wanted.at and not slot.wanted.is_, "It may not fit."
    )
    trial.scene.answer(f"A chooses {trial.name} for {trial.name}")
    trial.act()
    outcome = trial.outcome()
    require(outcome.has_targeted(trial.piece, trial.piece.label), "It chose another.")
    question = f"Can {trial.it} target {trial.name} itself?"
    return trial.found("can target", 4.5, question, "Yes.", _aims(trial), "targeting.valid")


def one_unit_twice(trial: Trial) -> Finding:
    aims = trial.unit_targets
    most = sum(one.wanted.limits(2)[1] for one in aims if isinstance(one.wanted, Choice))
    require(
        trial.use.kind is UseKind.SPELL and trial.use.mode is None and most > 1,
        "It has one target.",
    )
    require(len({(one.wanted.side, one.wanted.at) for one in aims}) == 1, "They differ.")
    require(
        len(aims) == len(trial.slots) and not any(one.wanted.is_ for one in aims), "It needs more."
    )
    unit = trial.scene.unit(aims[0].usual_seat("A"), at="battlefield")
    unit.likely = 9 if len(aims) > 1 else 1
    trial.try_playing("on " + " and ".join([unit.label] * max(len(aims), 2)))
    outcome = trial.outcome(refusing=(Reason.TARGET,) if len(aims) == 1 else ())
    question = f"Can {trial.name} target the same unit twice?"
    if outcome.trace.refusal:
        account = phrase(_aims(trial), "That is one choice, of different units.")
        return trial.found("twice", 6, question, "No.", account, "targeting.valid")
    return trial.found("twice", 6, question, "Yes.", trial.told(), "targeting.choose")


def away_from_where_it_is_hidden(trial: Trial) -> Finding:
    require(trial.use.kind is UseKind.SPELL and trial.piece.has("hidden"), "It is no hidden spell.")
    slot, scene = _only_target(trial), trial.scene
    require(not slot.wanted.is_ and not slot.wanted.not_at, "It needs more than a place.")
    scene.put(trial.piece, "facedown")
    unit = scene.unit(slot.usual_seat("A"), at=BATTLEFIELDS[1])
    trial.act(on=[unit])
    outcome = trial.outcome(refusing=(Reason.TARGET,))
    refusal = outcome.trace.refusal
    require(refusal and refusal.rule == "hidden.targets", "Its words allow it.")
    question = f"Played from facedown, can {trial.name} target a unit at another battlefield?"
    return trial.found("hidden", 6, question, "No.", "", "hidden.targets")


def _only_target(trial: Trial) -> Slot:
    aims = [one for one in trial.unit_slots if one.is_target]
    require(len(aims) == 1 and trial.use.mode is None, "It has no one target.")
    return aims[0]


def _is_for_own(slot: Slot) -> bool:
    return bool(slot.wanted.side) and slot.usual_seat("A") == "A"


def _can_target(trial: Trial, unit: Piece, what: str, *, is_barred: bool) -> Finding:
    """We say no only if the card's own words are the reason."""
    trial.act(on=[unit])
    outcome = trial.outcome(refusing=(Reason.TARGET,) if is_barred else ())
    require(outcome.has_targeted(trial.piece, unit.label) != is_barred, "The board decided it.")
    question, verdict = f"Can {trial.it} target {what}?", "No." if is_barred else "Yes."
    weight = 3.5 if is_barred else 4
    return trial.found(
        "can target", weight, question, verdict, _aims(trial), "targeting.valid", E.TARGET_CHOSEN
    )


FACTS = (
    *(deflect, targets, with_no_target, in_base, on_the_other_side, itself, one_unit_twice),
    away_from_where_it_is_hidden,
)
