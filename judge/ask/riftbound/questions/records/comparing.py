"""Questions that compare a play with the same play without one card."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import replace

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.seen import Seen, Test, doings, reads
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace, play
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.model.events import E
from judge.library.timeline import InForce

# A card without its text keeps these, so that it can still be played when it was.
SPEEDS = ("hidden", "reaction", "action", "ambush")


def without_text(trace: Trace, piece: Piece) -> Trace:
    if piece.card is None:
        raise CannotStage("It has no text.")
    assert isinstance(trace.setting, InForce)
    texts = piece.card.abilities or ()
    kept = tuple(one for one in texts if getattr(one, "keyword", None) in SPEEDS)
    blank = replace(piece.card, abilities=kept, effect_text=())
    return play(trace.situation, trace.setting.with_cards({blank.name: blank}))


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


def with_a_cause(trace: Trace, test: Test, cards: Iterable[Piece], *, is_still: bool) -> Seen:
    """A no that the play does not explain must be some card's doing, or we staged it wrongly.

    So must any no to whether something "still" happens.
    """
    seen = test(trace)
    if seen.holds is not False or seen.is_caused:
        return seen
    is_caused = any(would_hold(trace, test, one) for one in cards)
    if not is_caused and (is_still or not seen.is_explained):
        raise CannotStage("It would not happen anyway.")
    return replace(seen, is_caused=is_caused)


def prevented(trace: Trace, test: Test, blocker: Piece) -> Seen:
    seen = test(trace)
    question = f"Does {blocker.label} stop {seen.deed}?"
    stopped = next((one.move for one in trace.steps if one.refusal), None)
    if blocker.label in getattr(stopped, "line", "").partition(" on ")[0]:
        return replace(seen, holds=False, question=question)
    if not would_hold(trace, test, blocker):
        raise CannotStage("It would not happen anyway.")
    holds = None if seen.holds is None else not seen.holds
    return replace(seen, holds=holds, question=question, is_explained=True)


def saved(trace: Trace, test: Test, by: Piece) -> Seen:
    """A unit that would have lived anyway was not saved."""
    seen = test(trace)
    if seen.holds and would_hold(trace, test, by):
        raise CannotStage("It was in no danger.")
    return seen


def matters(trace: Trace, by: Piece, target: Piece | None) -> Seen:
    question = f"Does {by.label} make a difference{f' to {target.label}' if target else ''}?"
    otherwise = _comparable(trace, by)
    usual = {one.text for one in otherwise.events}
    news = [one for one in entries.entries(trace) if one.event.text not in usual]
    differs = bool(news) or entries.states(trace)[1:] != entries.states(otherwise)[1:]
    if differs and target and target.holds_ground and not _touches(target, news, trace, otherwise):
        raise CannotStage("It makes a difference only to something else.")
    if not differs and not (target and entries.of(trace, E.ITEM_RESOLVED, target)):
        raise CannotStage("It may have had no chance to.")
    return Seen(differs, question, news or doings(trace), reads(by))


def _touches(unit: Piece, news: Iterable[entries.Entry], *traces: Trace) -> bool:
    one, another = ([it.get(unit.label) for it in entries.states(each)] for each in traces)
    return one != another or any(it.is_about(unit) or it.is_by(unit) for it in news)


def _comparable(trace: Trace, by: Piece) -> Trace:
    otherwise = without_text(trace, by)
    if otherwise.broken or trace.refusal or otherwise.refusal:
        raise CannotStage("There is nothing to compare.")
    return otherwise


def repriced(trace: Trace, by: Piece, card: Piece, *, is_cheaper: bool) -> Seen:
    bills = [_bill(one) for one in (trace, _comparable(trace, by))]
    paid, usual = (sum(map(int, re.findall(r"\d+", one))) for one in bills)
    question = f"Does {by.label} make {card.label} cost {'less' if is_cheaper else 'more'}?"
    why = f"{bills[0] or 'Nothing is paid.'} {reads(by)}"
    holds = paid < usual if is_cheaper else paid > usual
    return Seen(holds, question, (), why, ("cost.pay",), is_explained=abilities.always_reprices(by))


def _bill(trace: Trace) -> str:
    payments = entries.of(trace, E.COST_PAID)
    return " ".join(one.event.text for one in payments if one.tag == entries.ASKED)


def grew(
    trace: Trace, clause: Features, piece: Piece, sources: Iterable[Piece], test: Test
) -> Seen:
    """A passive ability adds Might with no event, so that shows only in how things stand."""
    seen = test(trace)
    for source in sources if seen.holds is False and not trace.refusal else ():
        might, usual = (_might(one, piece) for one in (trace, _comparable(trace, source)))
        if might > usual:
            is_meant = clause.get("amount", might - usual) == might - usual
            if not is_meant or {"again", "times"} & clause.keys():
                raise CannotStage("It is not clear which bonus is meant.")
            why = f"{piece.label} has {might} Might. {reads(source)}"
            return Seen(True, seen.question, (), why, ("might.change",))
    return seen


def _might(trace: Trace, piece: Piece) -> int:
    return trace.step(entries.CHAIN_OVER).state.get(piece.label, {}).get("might") or 0
