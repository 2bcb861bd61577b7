"""Questions about whether something is allowed, or happens, in a play."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from dataclasses import replace

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import REASONS, Seen, doings, reads, refused
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Piece, Use, UseKind
from judge.ask.situations import Move, Trace
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.selectors import Target
from judge.games.riftbound.model.events import E

# How each verb is asked about. `it` is what it happens to.
QUESTIONS = {
    "kill": "Is {it} killed",
    "remove": "Is {it} removed",
    "damage": "Is {it} dealt damage",
    "affect": "Is {it} affected",
    "stun": "Is {it} stunned",
    "buff": "Is {it} buffed",
    "bounce": "Is {it} returned to hand",
    "counter": "Is {it} countered",
    "ready": "Is {it} readied",
    "exhaust": "Is {it} exhausted",
    "banish": "Is {it} banished",
    "heal": "Is {it} healed",
    "empower": "Is {it} empowered",
    "choose": "Is {it} chosen",
    "recall": "Is {it} recalled",
    "move": "Is {it} moved",
    "pump": "Is {it} given more Might",
    "shrink": "Is {it} given less Might",
    "detach": "Is {it} detached",
    "fetch": "Is {it} played or brought back",
    "steal": "Is {it} taken",
    "attacker": "Is {who} the attacker",
    "defender": "Is {who} the defender",
    "attack": "Does {it} attack",
    "defend": "Does {it} defend",
    "discard": "Is {it} discarded",
    "recycle": "Is {it} recycled",
    "draw": "Does {who} draw",
    "channel": "Does {who} channel",
    "score": "Does {who} gain a point",
    "xp": "Does {who} gain XP",
    "token": "Does {who} get a token",
    "win": "Does {who} win the game",
    "win_combat": "Does {who} win the combat",
    "conquer": "Does {who} conquer",
    "hold": "Does {who} hold",
    "lose_control": "Does {who} lose control of the battlefield",
    "showdown": "Does a showdown begin",
    "combat": "Does a combat begin",
}

PLACES = {"battlefield": "a battlefield"}
COUNTED = ("draw", "channel", "score", "xp", "token")
OPPOSITES = {"lose_control": "Does {who} keep control of the battlefield?"}


# What must have been said for a refusal's reason to be the asker's concern, not our staging's.
CONCERNS = {
    "priority": ("response", "turn", "during"),
    "timing": ("response", "turn", "during", "same_turn"),
    "target": ("on", "lacking", "response_to", "passive"),
    "place": ("to", "from", "at", "ambush", "gank", "hidden"),
    "cost": ("lacking", "exhausted"),
    "choice": ("option",),
    "forbidden": ("verb",),
}


def allowed(trace: Trace, said: Collection[str], *, is_told: bool) -> Seen:
    steps = [
        one for one in trace.steps if one.move.tag == entries.ASKED and isinstance(one.move, Move)
    ]
    if not steps:
        raise CannotStage("Nothing was attempted.")
    question = "Is that allowed?"
    opposite = "Is that refused?"
    if refusal := trace.refusal:
        is_concern = any(one in said for one in CONCERNS.get(refusal.reason, ()))
        if not (is_concern or (is_told and refusal.reason in ("timing", "priority"))):
            raise CannotStage(refusal.text)
        return Seen(False, question, (), refusal.text, (refusal.rule,), opposite)
    last = steps[-1]
    before = [trace.start, *(one.state for one in trace.steps)][trace.steps.index(last)]["game"]
    is_open = not before["chain"] and before["showdown"] in (None, "none")
    if is_open and "response" in said:
        why = "Nothing goes on the chain, so there is nothing to respond to."
        return Seen(False, question, (), why, ("priority.exclusive",), opposite)
    if before["chain"]:
        why, rule = (
            f"{before['chain'][0]} is still on the chain, so a Reaction can join it.",
            "timing.closed",
        )
    elif before["showdown"] and before["showdown"] != "none":
        why, rule = "A player who has focus in a showdown can do that.", "timing.showdown"
    else:
        why, rule = "Nothing forbids it.", last.events[0].rule
    start = min(one.place for one in entries.entries(trace) if one.tag == entries.ASKED)
    later = [one for one in doings(trace) if one.place >= start]
    return Seen(True, question, later, why, (rule,), opposite)


def possible(trace: Trace, said: Features) -> Seen:
    """If one plain card can do a thing, it can be done. If it cannot, that shows nothing."""
    if trace.refusal:
        raise CannotStage(trace.refusal.text)
    return allowed(trace, said, is_told=False)


def happened(
    trace: Trace,
    clause: Features,
    target: Piece | None,
    by: Piece | None,
    who: str | None,
    helpers: Sequence[Piece],
) -> Seen:
    verb = clause["verb"]
    words = {"it": target.label if target else "anything", "who": who or "anybody"}
    if verb not in QUESTIONS:
        raise CannotStage("We have no words for that.")
    question = QUESTIONS[verb].format(**words)
    if by:
        question += f" {'from' if verb in entries.OF_PLAYERS else 'by'} {by.label}"
    if verb in ("damage", "pump", "shrink") and "amount" in clause:
        question += f", exactly {clause['amount']}"
    if said := clause.get("to") if verb != "bounce" else None:
        question += f" to {clause.get('place') or PLACES.get(said['area'], said['area'])}"
    times = clause.get("times", 1)
    question += " twice?" if times > 1 else "?"
    opposite = OPPOSITES.get(verb, "").format(**words)
    is_timed = clause.get("asks") == "can" or not {"response", "during", "turn"}.isdisjoint(clause)
    reasons = [
        one for one in REASONS if (target or one != "target") and (is_timed or one != "timing")
    ]
    if refusal := refused(trace, question, reasons):
        return refusal
    found = entries.signs(trace, clause, target, by, who)
    if verb in entries.OF_PLAYERS:
        found = [one for one in found if not any(map(one.is_by, helpers))]
    if found and verb in COUNTED and (amount := clause.get("amount", 1)) > 1:
        total = sum(map(_amount, found)) if verb != "token" else len(found)
        question = f"{question[:-1]}, {amount} in all?"
        return Seen(None if total > amount else total == amount, question, found)
    if len(found) >= times:
        return Seen(True, question, found, opposite=opposite)
    of_any_size = {key: clause[key] for key in clause.keys() - {"amount", "size"}}
    if verb in ("pump", "shrink") and (some := entries.signs(trace, of_any_size, target, by, who)):
        return Seen(None, question, some)
    if by and by.holds_ground and not entries.of(trace, list(E), by):
        raise CannotStage(f"{by.label} had no part in it.")
    if not _has_a_cause(trace, clause, target, by):
        raise CannotStage("That it did not happen may be our staging's fault.")
    return Seen(False, question, doings(trace, by, target), reads(by), opposite=opposite)


def _has_a_cause(trace: Trace, clause: Features, target: Piece | None, by: Piece | None) -> bool:
    """Whether something stopped it, or else it was never going to happen."""
    verb = clause["verb"]
    if entries.of(trace, entries.HINDRANCES):
        return True
    if verb == "fetch":
        return bool(entries.signs(trace, {"verb": verb}, target, None, None))
    if by is None or by.card is None:
        return clause.get("asks") != "can"
    if not abilities.can(by, verb):
        return verb not in ("score", "affect", "bounce", "pump")
    has_resolved = entries.of(trace, E.ITEM_RESOLVED, by) or entries.of(
        trace, E.ITEM_RESOLVED, by.source
    )
    return verb == "kill" if has_resolved else clause.get("asks") != "can"


def _amount(entry: entries.Entry) -> int:
    number = re.search(r"(?:draws|channels|gains) (\d+)", entry.event.text)
    return int(number[1]) if number else 1


def triggered(trace: Trace, clause: Features, piece: Piece, uses: Sequence[Use]) -> Seen:
    times = clause.get("times", 1)
    question = f"Does {piece.label} trigger{' twice' * (times > 1)}?"
    if trace.refusal:
        raise CannotStage(trace.refusal.text)
    found = entries.signs(trace, clause, piece, None, None)
    counters = entries.of(trace, E.ITEM_COUNTERED) if piece.is_a(CardType.BATTLEFIELD) else []
    if counters and any(one.place > counters[0].place for one in found):
        raise CannotStage("It triggers for the counter, which is not what is meant.")
    own = [one for one in doings(trace, piece) if one.is_by(piece)]
    if len(found) < times:
        text = reads(piece, uses[0] if len(uses) == 1 else None)
        why = f"Its condition is {'met only once' if found else 'not met'}. {text}"
        return Seen(
            False,
            question,
            doings(trace)[-1:] if found else doings(trace),
            why,
            ("trigger.condition",),
        )
    is_idle = not any(one.event.what in entries.EFFECTS for one in own)
    if is_idle and entries.of(
        trace, (E.TARGET_ILLEGAL, E.INSTRUCTION_IGNORED, E.ITEM_REMOVED, E.ITEM_COUNTERED)
    ):
        return Seen(
            None, question, [*found, *doings(trace, piece)], "It triggers, but to no effect."
        )
    return Seen(True, question, [*found, *own])


def worked(trace: Trace, piece: Piece, use: Use, *, is_of_resolving: bool = False) -> Seen:
    """Of what resolves in vain, people say both that it does and that it does not resolve."""
    question, opposite = f"Does {piece.label} have its effect?", f"Does {piece.label} fail?"
    if refusal := refused(trace, question, ("target", "forbidden")):
        return replace(refusal, opposite=opposite)
    own = [one for one in doings(trace, piece) if one.is_by(piece)]
    did = [one for one in own if one.event.what in entries.EFFECTS]
    failed = [one for one in own if one.event.what in entries.FAILURES]
    was_replaced = any(one.event.what is E.REPLACEMENT_APPLIED for one in did)
    if did and (was_replaced or failed):
        return Seen(
            None, question, own, "It resolves, and does what it still can.", opposite=opposite
        )
    if did:
        return Seen(True, question, own, opposite=opposite)
    if failed:
        holds = None if is_of_resolving else False
        return Seen(holds, question, own, "It resolves, but does nothing.", opposite=opposite)
    has_triggered = entries.of(trace, E.ABILITY_TRIGGERED, piece.source)
    if is_of_resolving and use.kind is UseKind.TRIGGER and not has_triggered:
        raise CannotStage("It was meant to be on the chain.")
    return Seen(False, question, doings(trace, piece), reads(piece, use), opposite=opposite)


def optional(trace: Trace, piece: Piece, use: Use) -> Seen:
    is_optional = abilities.has_options(use) or bool(getattr(use.ability, "cost", ()))
    if not entries.of(trace, E.ABILITY_TRIGGERED, piece.source):
        raise CannotStage("It does not trigger.")
    questions = [f"Is the trigger of {piece.label} {word}?" for word in ("optional", "mandatory")]
    return Seen(
        is_optional,
        questions[0],
        (),
        reads(piece, use),
        ("trigger.optional",),
        opposite=questions[1],
    )


def targeted(trace: Trace, by: Piece, use: Use, *, of_units: bool) -> Seen:
    question = f"Does {by.label} target{' a unit' * of_units}?"
    if trace.refusal:
        raise CannotStage(trace.refusal.text)
    chosen = [one for one in entries.of(trace, E.TARGET_CHOSEN) if one.is_by(by)]
    units = [one for one in chosen if one.event.objects[0].card.type is not CardType.BATTLEFIELD]
    has_target = bool(use.ability and any(isinstance(w, Target) for w in use.ability.walk()))
    if has_target and not chosen:
        raise CannotStage("It had nothing to target.")
    shown = chosen[0].event.text if chosen else "Nothing is chosen as it goes on the chain."
    why = f"{shown} {reads(by, use)}"
    holds = bool(units) if units or of_units or not chosen else None
    return Seen(holds, question, (), why, ("targeting.what-is-targeted",))


def deflected(trace: Trace, by: Piece, use: Use, pieces: Sequence[Piece]) -> Seen:
    guarded = [one for one in pieces if one.has("deflect")]
    if not guarded or trace.refusal:
        raise CannotStage("Nothing has Deflect.")
    question = f"Does {by.seat} owe Deflect for {by.label}?"
    opposite = f"Does {by.label} avoid Deflect?"
    chosen = [one for one in entries.of(trace, E.TARGET_CHOSEN) if one.is_by(by)]
    taxed = [one for one in chosen if one.event.was_enemy and any(map(one.is_about, guarded))]
    rules_ = ("keyword.deflect", "targeting.what-is-targeted")
    if waiver := next((one for one in pieces if abilities.has(one, "ignore_deflect")), None):
        return Seen(False if waiver is by else None, question, (), reads(waiver), rules_, opposite)
    if taxed:
        why = f"{taxed[0].event.text} Deflect is owed whenever an opponent's spell or ability does."
        return Seen(True, question, (), why, rules_, opposite)
    if not entries.of(trace, E.ITEM_RESOLVED, by.source) and not entries.of(
        trace, E.ITEM_RESOLVED, by
    ):
        raise CannotStage("It did not happen.")
    why = f"It targets no enemy that has Deflect. {reads(by, use)}"
    return Seen(False, question, (), why, rules_, opposite)
