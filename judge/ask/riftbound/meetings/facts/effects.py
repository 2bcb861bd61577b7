"""A text at work, beside what would happen without it."""

from __future__ import annotations

from judge.ask.riftbound.meetings.facts.trial import Trial
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import Outcome, deciding
from judge.ask.riftbound.staging import UseKind
from judge.ask.riftbound.staging.delayed import delays_in, follow_up
from judge.ask.riftbound.staging.fitting import VICTORY
from judge.ask.riftbound.staging.needs import steps
from judge.ask.riftbound.staging.pieces import require
from judge.ask.riftbound.staging.uses import instructions
from judge.ask.riftbound.telling.passages import among
from judge.games.protocol import Reason
from judge.games.riftbound.language.instructions import on_players
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.model.events import E

ANY_REASON = tuple(Reason)
# A use that comes to no more than these was given a board on which it had nothing to do.
IDLE = (
    E.ABILITY_TRIGGERED,
    E.ITEM_REMOVED,
    E.INSTRUCTION_IGNORED,
    E.INSTRUCTION_NEGATED,
    E.COST_PAID,
)


def in_action(trial: Trial) -> Finding:
    """The use as it is meant to work, and what would happen without it."""
    text, is_passive = trial.use.ability, trial.use.kind is UseKind.PASSIVE
    keyword = text.keyword if isinstance(text, Keyword) else None
    require(text and keyword not in ("action", "reaction", "hidden"), "It is timing.")
    trial.act()
    outcome = trial.outcome(refusing=ANY_REASON if is_passive else ())
    lacking = outcome.without_text(trial.card, text)
    rule = f"keyword.{keyword.replace('_', '-')}" if keyword else None
    if outcome.trace.refusal:
        require(lacking.is_whole, "It would be refused anyway.")
        return _forbidden(trial, outcome, 6.5)
    if is_passive and lacking.trace.refusal:
        return _permitted(trial, outcome, lacking, rule)
    own, lost = outcome.beyond(lacking.tally), lacking.beyond(outcome.tally)
    is_standing = trial.use.kind in (UseKind.PASSIVE, UseKind.REPLACEMENT)
    does = (own or lost) if is_standing else any(one.what not in IDLE for one in own)
    require(does, "It makes no difference.")
    costs = is_passive and any(one.what is E.COST_PAID for one in (*own, *lost))
    account = outcome.told([trial.name, trial.piece.source.label], own, costs=costs)
    if is_standing and lacking.is_whole and (otherwise := lacking.telling_only(lost, costs=costs)):
        account += f" Without that text: {otherwise}"
    repeats = next(
        (one.rule for one in own if is_passive and one.what is E.ABILITY_TRIGGERED), None
    )
    rule = rule or ("cost.discount" if costs else deciding(own or lost, repeats))
    question = outcome.asking("What does it cost?" if costs else "What happens?")
    return trial.found("effect", 6.5, question, "", account, rule)


def _forbidden(trial: Trial, outcome: Outcome, weight: float) -> Finding:
    assert outcome.trace.refusal
    question, rule = outcome.asking("Is that allowed?"), outcome.trace.refusal.rule
    return trial.found("effect", weight, question, "No.", outcome.why_refused, rule)


def _permitted(trial: Trial, outcome: Outcome, lacking: Outcome, rule: str | None) -> Finding:
    """The same moves are refused without the text."""
    refusal = lacking.trace.refusal
    assert refusal
    rule = rule or refusal.rule
    if refusal.reason == Reason.CHOICE:
        question, told = outcome.asking("What happens?"), outcome.told([trial.name], costs=True)
        return trial.found("effect", 6, question, "", told, rule)
    why = outcome.names.say(f"Without that text of {trial.name}: {refusal.text}")
    return trial.found("effect", 6.5, outcome.asking("Is that allowed?"), "Yes.", why, rule)


def followed_up(trial: Trial) -> Finding:
    """What a use sets up, at work."""
    require(delays_in(trial.use), "It sets nothing up.")
    act = trial.act()
    others = follow_up(trial.scene, act)
    outcome = trial.outcome(refusing=(Reason.FORBIDDEN,))
    lacking = outcome.without_text(trial.card, trial.use.ability)
    require(lacking.is_whole, "It cannot be played without that.")
    if outcome.trace.refusal:
        return _forbidden(trial, outcome, 7)
    own = outcome.beyond(lacking.tally)
    late = among(own, outcome.late_events)
    costs = any(one.what is E.COST_PAID for one in late)
    require(late, "It makes no difference.")
    account = outcome.told([trial.name, *(one.label for one in others)], own, costs=costs)
    return trial.found(
        "effect", 7, outcome.asking("What happens?"), "", account, deciding(late, "ability.delayed")
    )


def winning_point(trial: Trial) -> Finding:
    words = (word for word, _ in steps(instructions(trial.use.ability), trial.use.mode))
    require(any(isinstance(one, on_players.GainPoints) for one in words), "It gives no point.")
    trial.scene.side("A").points = VICTORY - 1
    trial.act()
    outcome = trial.outcome()
    points = outcome.of(E.POINT_GAINED)
    require(outcome.of(E.GAME_WON) and points[-1].rule == "score.by-effect", "It was not the one.")
    question = f"Can the point from {trial.it} be the final point, and win the game?"
    account = "Only a conquer needs every battlefield to have been scored that turn."
    return trial.found("score", 7, question, "Yes.", account, "score.by-effect")


FACTS = (followed_up, winning_point)
