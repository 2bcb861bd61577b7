"""When a card can be played or used, and when the opponent can answer it."""

from __future__ import annotations

from judge.ask.riftbound.meetings.facts.trial import ON_THE_CHAIN, Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import Outcome
from judge.ask.riftbound.staging import Job, UseKind
from judge.ask.riftbound.staging.pieces import require
from judge.games.protocol import Reason
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import KeywordName as K
from judge.games.riftbound.model.events import E

WHEN = {
    "keyword.action": "On either player's turn, its player needs focus and an empty chain.",
    "keyword.reaction": "Its player needs only priority, on either player's turn.",
    "keyword.ambush": "It must go to a battlefield that Ambush allows.",
}


def in_a_showdown(trial: Trial) -> Finding:
    _hold(trial)
    trial.scene.showdown("B")
    trial.act()
    outcome = trial.outcome(refusing=(Reason.TIMING,))
    question = f"Can {_being_used(trial)} in a showdown, or on the opponent's turn?"
    if outcome.trace.refusal:
        weight = 5 if trial.use.kind in (UseKind.SPELL, UseKind.ACTIVATED) else 2
        return _refused(trial, outcome, weight, question)
    rule = _permission(trial, "keyword.action")
    return trial.found("timing", 5, question, "Yes.", WHEN.get(rule, ""), rule)


def in_response(trial: Trial) -> Finding:
    _hold(trial)
    if not any(one.is_on_chain for one in trial.slots):
        trial.play_helper(Job.DRAW, "B")
    trial.act()
    outcome = trial.outcome(refusing=(Reason.TIMING,))
    question = f"Can {_being_used(trial)} in response to a spell or a trigger?"
    if outcome.trace.refusal:
        return _refused(trial, outcome, 5.5 if trial.piece.has("action") else 2, question)
    rule = _permission(trial)
    return trial.found("timing", 5.5, question, "Yes.", WHEN.get(rule, ""), rule)


def _hold(trial: Trial) -> None:
    require(trial.use.is_play or trial.use.kind is UseKind.ACTIVATED, "Nobody chooses its time.")
    if trial.use.is_play:
        trial.scene.put(trial.piece, "hand")


def _being_used(trial: Trial) -> str:
    if not trial.use.is_play:
        return f"{trial.it} be used"
    return phrase(trial.name, "be played", trial.piece.has("hidden") and "from hand")


def _permission(trial: Trial, otherwise: str = "keyword.reaction") -> str:
    named = {K.REACTION: "reaction", K.AMBUSH: "ambush", K.QUICK_DRAW: "quick-draw"}
    own = [name for key, name in named.items() if key in trial.card.keywords and trial.use.is_play]
    own += ["reaction"] * (getattr(trial.use.ability, "timing", None) == "reaction")
    return f"keyword.{own[0]}" if own else otherwise


def _refused(trial: Trial, outcome: Outcome, weight: float, question: str) -> Finding:
    assert outcome.trace.refusal
    is_hidden = trial.use.is_play and trial.piece.has("hidden")
    account = phrase(outcome.why_refused, is_hidden and "From facedown it has Reaction.")
    return trial.found("timing", weight, question, "No.", account, outcome.trace.refusal.rule)


def answered(trial: Trial) -> Finding:
    require(trial.use.kind in (*ON_THE_CHAIN, UseKind.PLAY), "It does not use the chain.")
    trial.act()
    answer = trial.play_helper(Job.DRAW, "B")
    outcome = trial.outcome(refusing=(Reason.PRIORITY,))
    question, resolved = f"Can the opponent respond to {trial.it}?", outcome.resolved
    if outcome.trace.refusal:
        is_add = bool(outcome.of(E.RESOURCES_ADDED)) and trial.use.kind is UseKind.ACTIVATED
        require(is_add or not outcome.of(E.ABILITY_TRIGGERED), "Something else is going on.")
        require(is_add or trial.use.kind is UseKind.PLAY, "It should have used the chain.")
        rule = f"chain.{'add' if is_add else 'permanent'}-resolves-at-once"
        account = "It resolves before anybody gets priority."
        return trial.found("answered", 5 if is_add else 3, question, "No.", account, rule)
    require(
        trial.piece.source.label in resolved[resolved.index(answer.label) :], "It did not wait."
    )
    account = "It waits on the chain, and a Reaction played in response resolves first."
    if trial.use.is_play and not trial.piece.is_a(CardType.SPELL):
        account = f"{trial.name} itself has already entered, but its trigger waits on the chain."
    weight = 3 if trial.use.kind is UseKind.SPELL else 5
    return trial.found("answered", weight, question, "Yes.", account, "chain.resolve")


def hidden_this_turn(trial: Trial) -> Finding:
    require(trial.use.is_play and trial.piece.has("hidden"), "It cannot be hidden.")
    scene = trial.scene
    scene.put(trial.piece, "hand")
    scene.turn_of("A")
    scene.do(f"A hides {trial.name} at {scene.control('A')}")
    scene.do(f"A plays {trial.name}", attempt=True)
    trial.require_refusal(Reason.TIMING)
    question = f"Can {trial.name} be played from facedown in the turn in which it was hidden?"
    return trial.found("hidden", 4, question, "No.", "", "hidden.next-turn")


def from_facedown(trial: Trial) -> Finding:
    require(trial.use.is_play and trial.piece.has("hidden"), "It cannot be hidden.")
    trial.scene.put(trial.piece, "facedown")
    trial.play_helper(Job.DRAW, "B")
    trial.act()
    outcome = trial.outcome()
    question = f"Can {trial.name} be played from facedown in response, on the opponent's turn?"
    account = phrase(f"It costs {outcome.bills(trial.name)[0]}.", outcome.told([trial.name]))
    return trial.found("hidden", 5.5, question, "Yes.", account, "hidden.next-turn")


FACTS = (in_a_showdown, in_response, answered, hidden_this_turn, from_facedown)
