"""Whether a line is allowed, and what comes of an ability: if it triggers, works and targets."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import Seen, doings, reads, refused
from judge.ask.riftbound.questions.records.signs import EFFECTS, FAILURES
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Piece, Use, UseKind
from judge.ask.situations import Trace
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.model.events import E


def allowed(trace: Trace, *, is_response: bool) -> Seen:
    game = entries.before(trace, entries.ASKED)["game"]
    question, opposite = "Is that allowed?", "Is that refused?"
    if refusal := refused(trace, question):
        return replace(refusal, opposite=opposite)
    in_showdown = game["showdown"] not in (None, "none")
    if game["chain"]:
        why = f"{game['chain'][0]} is still on the chain, so a Reaction can join it."
        rule = "timing.closed"
    elif in_showdown:
        why, rule = "A player who has focus in a showdown can do that.", "timing.showdown"
    elif is_response:
        why = "Nothing goes on the chain, so there is nothing to respond to."
        return Seen(False, question, (), why, ("priority.exclusive",), opposite, is_caused=True)
    else:
        why, rule = "Nothing forbids it.", trace.step(entries.ASKED).events[0].rule
    start = entries.start_of(trace, entries.ASKED)
    later = [one for one in doings(trace) if one.place >= start]
    return Seen(True, question, later, why, (rule,), opposite)


def possible(trace: Trace, *, is_response: bool) -> Seen:
    """If one plain card can do a thing, it can be done. If it cannot, that shows nothing."""
    _need_no_refusal(trace)
    return allowed(trace, is_response=is_response)


def _need_no_refusal(trace: Trace) -> None:
    if trace.refusal:
        raise CannotStage(trace.refusal.text)


def triggered(trace: Trace, clause: Features, piece: Piece, uses: Sequence[Use]) -> Seen:
    _need_no_refusal(trace)
    times = clause.get("times", 1)
    question = (
        f"Does {piece.label} trigger{' twice' * (times > 1)}{' again' * ('again' in clause)}?"
    )
    found = entries.signs(trace, clause, piece)
    counters = entries.of(trace, E.ITEM_COUNTERED) if piece.is_a(CardType.BATTLEFIELD) else []
    if counters and any(one.place > counters[0].place for one in found):
        raise CannotStage("It triggers for the counter, which is not what is meant.")
    if not found and times > 1:
        raise CannotStage("It does not trigger even once.")
    if len(found) < times:
        text = reads(piece, uses[0] if len(uses) == 1 else None)
        why = f"Its condition is {'met only once' if found else 'not met'}. {text}"
        return Seen(
            False, question, doings(trace)[-1 if found else 0 :], why, ("trigger.condition",)
        )
    own = [one for one in doings(trace, piece) if one.is_by(piece)]
    stops = (E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED, E.ITEM_REMOVED, E.ITEM_COUNTERED)
    if entries.of(trace, stops) and not any(one.event.what in EFFECTS for one in own):
        shown_by = [*found, *doings(trace, piece)]
        return Seen(None, question, shown_by, "It triggers, but to no effect.")
    return Seen(True, question, [*found, *own])


def worked(trace: Trace, piece: Piece, use: Use, *, is_of_resolving: bool = False) -> Seen:
    """Of what resolves in vain, people say both that it does and that it does not resolve."""
    question, opposite = f"Does {piece.label} have its effect?", f"Does {piece.label} fail?"
    if refusal := refused(trace, question):
        return replace(refusal, opposite=opposite)
    own = [one for one in doings(trace, piece) if one.source and one.is_by(piece)]
    did = [one for one in own if one.event.what in EFFECTS]
    failed = [one for one in own if one.event.what in (*FAILURES, E.DAMAGE_PREVENTED)]
    deed = f"{piece.label} from having its effect"
    seen = Seen(bool(did), question, own, opposite=opposite, deed=deed)
    if did and (failed or any(one.event.what is E.REPLACEMENT_APPLIED for one in did)):
        return replace(seen, holds=None, why="It resolves, and does what it still can.")
    if did:
        return seen
    if failed:
        holds = None if is_of_resolving else False
        return replace(seen, holds=holds, why="It resolves, but does nothing.")
    has_triggered = entries.of(trace, E.ABILITY_TRIGGERED, piece.source)
    if is_of_resolving and use.kind is UseKind.TRIGGER and not has_triggered:
        raise CannotStage("It was meant to be on the chain.")
    is_explained = bool(has_triggered) or use.kind is not UseKind.TRIGGER
    shown_by, why = doings(trace, piece), reads(piece, use)
    return replace(seen, shown_by=shown_by, why=why, is_explained=is_explained)


def optional(trace: Trace, piece: Piece, use: Use) -> Seen:
    is_optional = any(getattr(use.ability, key, None) for key in ("may", "cost"))
    if abilities.has_options(use) and not is_optional:
        raise CannotStage("Only a part of it is optional.")
    question, opposite = (
        f"Is the trigger of {piece.label} {word}?" for word in ("optional", "mandatory")
    )
    return Seen(is_optional, question, (), reads(piece, use), ("trigger.optional",), opposite)


def orders(trace: Trace, who: str) -> Seen:
    if not any(one.rule == "trigger.order" and one.player == who for one in trace.decisions):
        raise CannotStage("They may not have triggered together.")
    why = f"They trigger together, and {who} controls them."
    return Seen(True, f"Does {who} choose their order?", (), why, ("trigger.order",))


def targeted(trace: Trace, by: Piece, use: Use, *, of_units: bool) -> Seen:
    _need_no_refusal(trace)
    question = f"Does {by.label} target{' a unit' * of_units}?"
    chosen = [one for one in entries.of(trace, E.TARGET_CHOSEN) if one.is_by(by)]
    others = (CardType.BATTLEFIELD, CardType.SPELL)
    units = [one for one in chosen if one.event.objects[0].card.type not in others]
    has_target = bool(use.ability and any(isinstance(w, Target) for w in use.ability.walk()))
    if has_target and not chosen:
        raise CannotStage("It had nothing to target.")
    shown = chosen[0].event.text if chosen else "Nothing is chosen as it goes on the chain."
    holds = bool(units) if units or of_units or not chosen else None
    return Seen(holds, question, (), f"{shown} {reads(by, use)}", ("targeting.what-is-targeted",))


def retargeted(trace: Trace, by: Piece) -> Seen:
    if not (lost := [one for one in entries.of(trace, E.TARGET_ILLEGAL) if one.is_by(by)]):
        raise CannotStage("It does not lose its target.")
    why = "A target is chosen as the item goes on the chain, and cannot be changed."
    question = f"Can {by.label} take another target?"
    return Seen(False, question, lost, why, ("targeting.locked",), is_caused=True)


def deflected(trace: Trace, by: Piece, use: Use, pieces: Sequence[Piece]) -> Seen:
    _need_no_refusal(trace)
    guarded = [one for one in pieces if _has_deflect(trace, one)]
    chosen = [one for one in entries.of(trace, E.TARGET_CHOSEN) if one.is_by(by)]
    targets = [one for one in pieces if any(it.is_about(one) for it in chosen)]
    may_gain_it = any("Deflect" in abilities.text_of(one) for one in pieces if one.card)
    if not guarded and (may_gain_it or not targets or not all(one.card for one in targets)):
        raise CannotStage("Nothing has Deflect.")
    seen = Seen(
        False,
        f"Does {by.seat} owe Deflect for {by.label}?",
        rules=("keyword.deflect", "targeting.what-is-targeted"),
        opposite=f"Does {by.label} avoid Deflect?",
    )
    if waiver := next((one for one in pieces if abilities.has(one, "ignore_deflect")), None):
        return replace(seen, holds=False if waiver is by else None, why=reads(waiver))
    if taxed := [one for one in chosen if one.event.was_enemy and any(map(one.is_about, guarded))]:
        why = f"{taxed[0].event.text} Deflect is owed whenever an opponent's spell or ability does."
        return replace(seen, holds=True, why=why)
    if not entries.has_resolved(trace, by):
        raise CannotStage("It did not happen.")
    return replace(seen, why=f"It targets no enemy that has Deflect. {reads(by, use)}")


def _has_deflect(trace: Trace, piece: Piece) -> bool:
    keywords = trace.start.get(piece.label, {}).get("keywords")
    return piece.has("deflect") or "deflect" in str(keywords).lower()


def was_spent(trace: Trace, payer: Piece) -> Seen:
    _need_no_refusal(trace)
    before = entries.before(trace, entries.ASKED)[payer.seat]
    after = trace.step(entries.ASKED).state[payer.seat]
    payments = (one for one in entries.of(trace, E.COST_PAID) if one.tag == entries.ASKED)
    bill = " ".join(one.event.text for one in payments)
    owed = [one for one in ("energy", "power") if before[one] and one.title() in bill]
    if not owed:
        raise CannotStage("None of that is owed.")
    holds = any(after[one] < before[one] for one in owed)
    question, why = f"Can what {payer.label} adds pay for that?", f"{bill} {reads(payer)}"
    return Seen(holds, question, (), why, ("cost.pay",))
