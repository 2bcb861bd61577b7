"""One card cannot be played, or cannot be aimed, because of the other."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.pairs.case import Case
from judge.ask.riftbound.meetings.pairs.plans import How
from judge.ask.riftbound.staging import Act, Piece
from judge.ask.riftbound.staging.fitting import Reading, is_such_a_card
from judge.ask.riftbound.staging.needs import Slot
from judge.ask.riftbound.telling import wording
from judge.ask.situations import Move, Played
from judge.games.protocol import Reason
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E

QUESTION = "Is that allowed?"


def refused(case: Case) -> Iterator[Finding]:
    """A refusal counts only if one card is the cause, rather than the board that we built."""
    steps = [one for one in case.outcome.trace.steps if isinstance(one.move, Move)]
    *earlier, last, _settling = steps
    if last.refusal and not any(one.refusal for one in earlier):
        is_answer = case.meeting.has(How.ANSWERS) or case.meeting.has(How.HASTENS)
        if is_answer and not last.state["game"]["chain"]:
            return
        yield from _no_such_target(case, last)
        yield from _because_of_the_other(case, last)


def _no_such_target(case: Case, step: Played) -> Iterator[Finding]:
    assert step.refusal
    for piece, partner in case.pairs if step.refusal.reason == Reason.TARGET else ():
        act = case.meeting.act_of(piece)
        for slot in act.slots if act and partner in act.targets else ():
            if act and (lack := _lack(case, act, slot, partner)):
                wanted = wording.described(act.use.card, slot.wanted)
                why = case.outcome.names.say(f"{piece.label} can target only {wanted}, and {lack}.")
                yield case.found("target", 9, QUESTION, "No.", step.refusal.rule, why)


def _lack(case: Case, act: Act, slot: Slot, aimed: Piece) -> str | None:
    """What no other board would put right."""
    assert aimed.card
    reading = Reading(case.meeting.scene, act.piece.seat, act.piece)
    if slot.wanted.side and aimed.seat != slot.usual_seat(act.piece.seat):
        return None
    if (aimed, slot) in act.misfits and not is_such_a_card(reading, aimed.card, slot.wanted):
        if slot.is_on_chain and not aimed.is_a(CardType.SPELL):
            return f"what is on the chain is an ability of {aimed.label}"
        return f"{aimed.label} {wording.printed(aimed.card, slot.wanted)}"
    theirs = case.meeting.act_of(aimed)
    if slot.wanted.targeting and theirs and not any(one.is_target for one in theirs.slots):
        return None if case.outcome.of(E.TARGET_CHOSEN) else f"{aimed.label} targets no such thing"
    return None


def _too_slow(case: Case, why: str) -> Finding:
    """An Action cannot answer. That is of both cards only if they are about one object."""
    note = case.other.has("hidden") and "From facedown it would have Reaction."
    weight = 6 if case.outcome.of(E.ABILITY_TRIGGERED) else 4.5
    found = case.found("timing", weight, QUESTION, "No.", "timing.closed", phrase(why, note))
    first, second = (case.meeting.act_of(one) for one in (case.one, case.other))
    if first and second and not second.misfits and {case.one, *first.targets} & {*second.targets}:
        return found
    return replace(found, weight=0, cards=(case.other.label,))


def _because_of_the_other(case: Case, step: Played) -> Iterator[Finding]:
    """The same line is allowed without the other card."""
    refusal = step.refusal
    assert refusal
    assert isinstance(step.move, Move)
    why = case.outcome.names.say(refusal.text)
    if case.meeting.has(How.HASTENS) and refusal.rule == "timing.closed":
        if step.move.tag == case.other.label:
            yield _too_slow(case, why)
        return
    for piece, partner in case.pairs if refusal.reason != Reason.PRIORITY else ():
        alone = case.lacking(piece)
        is_tried = any(getattr(one.move, "line", "") == step.move.line for one in alone.trace.steps)
        is_cause = refusal.reason == Reason.FORBIDDEN or not case.deeds(piece)
        if alone.is_whole and is_tried and is_cause and partner.label in step.move.line:
            cause = (
                refusal.reason != Reason.FORBIDDEN and f"That is because of {case.text_of(piece)}."
            )
            yield case.found("forbidden", 10, QUESTION, "No.", refusal.rule, phrase(why, cause))
