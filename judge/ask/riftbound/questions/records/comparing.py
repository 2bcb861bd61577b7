"""Questions that compare: a play with and without a card, or two moments in one play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.entries import Entry
from judge.ask.riftbound.questions.records.seen import Seen, Test, doings, reads
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace, play
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E
from judge.library.timeline import InForce

# What happens, what it happens to, and what does it.
Moment = tuple[Features, Piece | None, Piece | None]

MOMENTS = {
    "trigger": "{it} triggers",
    "damage": "{it} is dealt damage",
    "pump": "{it} gets more Might",
    "shrink": "{it} gets less Might",
    "stun": "{it} is stunned",
    "buff": "{it} is buffed",
    "bounce": "{it} is returned to hand",
    "move": "{it} moves",
    "token": "the token is played",
    "conquer": "the battlefield is conquered",
    "showdown_end": "the showdown ends",
    "resolve": "{it} resolves",
    "kill": "{it} dies",
    "draw": "the card is drawn",
    "heal": "the units heal",
    "combat_damage": "combat damage is dealt",
    "showdown": "the showdown begins",
    "score": "the point is scored",
}


def without_text(trace: Trace, piece: Piece) -> Trace:
    assert piece.card
    assert isinstance(trace.setting, InForce)
    kept = tuple(
        one
        for one in piece.card.abilities or ()
        if getattr(one, "keyword", None) in ("hidden", "reaction", "action", "ambush")
    )
    blank = replace(piece.card, abilities=kept, effect_text=())
    return play(trace.situation, trace.setting.with_cards({blank.name: blank}))


def matters(trace: Trace, by: Piece, target: Piece | None) -> Seen:
    question = f"Does {by.label} make a difference{f' to {target.label}' if target else ''}?"
    otherwise = without_text(trace, by)
    if otherwise.broken or trace.refusal or otherwise.refusal:
        raise CannotStage("There is nothing to compare.")
    usual = {one.text for one in otherwise.events}
    news = [one for one in entries.entries(trace) if one.event.text not in usual]
    states = ([one.state for one in each.steps] for each in (trace, otherwise))
    differs = bool(news) or next(states) != next(states)
    if not differs and not (target and entries.of(trace, E.ITEM_RESOLVED, target)):
        raise CannotStage("It may have had no chance to.")
    return Seen(differs, question, news or doings(trace), reads(by))


def without(trace: Trace, piece: Piece) -> Trace:
    """The same play if a spell had not been played, or another card had no text."""
    if not piece.is_a(CardType.SPELL):
        return without_text(trace, piece)
    plays = f"{piece.seat} plays {piece.label}"
    moves = (one for one in trace.situation.moves if not getattr(one, "line", "").startswith(plays))
    return play(replace(trace.situation, moves=tuple(moves)), trace.setting)


def would_hold(trace: Trace, test: Test, piece: Piece) -> bool:
    otherwise = without(trace, piece)
    try:
        return not otherwise.broken and bool(test(otherwise).holds)
    except CannotStage:
        return False


def prevented(trace: Trace, test: Test, blocker: Piece) -> Seen:
    seen = test(trace)
    question = f"Does {blocker.label} prevent that?"
    stopped = next((one.move for one in trace.steps if one.refusal), None)
    if blocker.label in getattr(stopped, "line", "").partition(" on ")[0]:
        return replace(seen, holds=False, question=question)
    if not would_hold(trace, test, blocker):
        raise CannotStage("It would not happen anyway.")
    return replace(seen, holds=None if seen.holds is None else not seen.holds, question=question)


def in_time(trace: Trace, test: Test, moment: Moment) -> Seen:
    """Whether something can be done before a moment, which must come if it is not done."""
    seen = test(trace)
    found = _first(play(trace.situation.without(entries.ASKED), trace.setting), *moment)
    start = next((one.place for one in entries.entries(trace) if one.tag == entries.ASKED), None)
    what = MOMENTS[moment[0]["verb"]].format(it=moment[1].label if moment[1] else "a unit")
    question = f"Is that allowed, before {what}?"
    if seen.holds and start and found.place < start:
        why = f"Nobody has priority before {what}."
        return Seen(False, question, (), why, ("priority.exclusive",))
    return replace(seen, question=question)


def grew(trace: Trace, clause: Features, piece: Piece, test: Test) -> Seen:
    """A passive ability adds Might with no event, so that shows only in how things stand."""
    seen = test(trace)
    states = (one.get(piece.label, {}) for one in (trace.start, *(s.state for s in trace.steps)))
    extras = {(one.get("might") or 0) - (one.get("buffs") or 0) - piece.might for one in states}
    worn = any(one.get("attached_to") == piece.label for one in trace.end.values())
    if seen.holds is not False or max(extras) <= 0:
        return seen
    if (
        worn
        or clause.get("amount", max(extras)) != max(extras)
        or entries.of(trace, E.MIGHT_CHANGED, piece)
    ):
        raise CannotStage("It is not clear which bonus is meant.")
    why = f"{piece.label} has {piece.might + max(extras)} Might. {reads(piece)}"
    return Seen(True, seen.question, (), why, ("might.change",))


def ordered(trace: Trace, moments: Sequence[Moment], *, is_open: bool) -> Seen:
    found = [_first(trace, *moment) for moment in moments]
    one, another = (
        MOMENTS[moment["verb"]].format(it=piece.label if piece else "a unit")
        for moment, piece, _ in moments
    )
    is_before = found[0].place < found[1].place
    sooner, later = (one, another) if is_before else (another, one)
    why = f"First {sooner}, and then {later}."
    if is_open:
        return Seen(None, f"Which comes first: {one}, or {another}?", found, why)
    questions = [f"Is it {word} {another} that {one}?" for word in ("before", "after")]
    return Seen(is_before, questions[0], found, why, opposite=questions[1])


def _first(trace: Trace, moment: Features, piece: Piece | None, by: Piece | None) -> Entry:
    if moment["verb"] not in MOMENTS:
        raise CannotStage("There is no telling when that is.")
    found = entries.signs(trace, moment, piece, by, moment.get("who"))
    if not found:
        raise CannotStage("One of them does not happen.")
    return found[0]
