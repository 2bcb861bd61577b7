"""What a play shows about one question, and putting that into words."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from judge.ask.riftbound.questions.records import entries, signs
from judge.ask.riftbound.questions.records.entries import Entry
from judge.ask.riftbound.questions.stories import abilities
from judge.ask.riftbound.staging import CannotStage, Piece, Use
from judge.ask.riftbound.telling import Names, passages, tell
from judge.ask.situations import Trace
from judge.games.riftbound.model.events import E, Event

MOST_RULES = 4
MOST_PASSAGES = 4


@dataclass(frozen=True)
class Seen:
    """`shown_by` are the deciding events, and `why` what is to be said besides telling them.

    A no `is_explained` if the play shows why, and `is_caused` if that is something that was told.
    The `deed` is what is asked about, as it would follow "stop".
    """

    holds: bool | None
    question: str
    shown_by: Sequence[Entry] = ()
    why: str = ""
    rules: tuple[str, ...] = ()
    opposite: str = ""
    is_negated: bool = False
    is_explained: bool = True
    is_caused: bool = False
    deed: str = "that"


Test = Callable[[Trace], Seen]


def all_of(tests: Sequence[Test], trace: Trace) -> Seen:
    first, *rest = [test(trace) for test in tests]
    if not rest:
        return first
    every = [first, *rest]
    if any(one.is_negated for one in every):
        raise CannotStage("Too much is asked at once.")
    question = " And: ".join(dict.fromkeys(one.question for one in every))
    if failed := next((one for one in every if not one.holds), None):
        return replace(failed, question=question)
    shown_by = [entry for one in every for entry in one.shown_by]
    return Seen(True, question, shown_by, first.why, first.rules)


def explain(trace: Trace, seen: Seen) -> str:
    names = Names(trace)
    events = [one.event for one in seen.shown_by]
    told = [one for one in passages(trace) if any(_is_among(event, one.events) for event in events)]
    story = tell(told[-MOST_PASSAGES:], names)
    # The telling leaves out what is a matter of course, unless that is what was asked.
    routine = [
        one
        for one in events[:1]
        if seen.holds and (one.what is E.UNIT_HEALED or one.rule in signs.ROUTINE)
    ]
    story = " ".join(names.say(one.text) for one in routine) or story
    story = story or ("" if seen.why else " ".join(names.say(one.text) for one in events[:2]))
    why = " ".join(filter(None, (names.say(seen.why), story))) or "Nothing brings that about."
    return why[0].upper() + why[1:]


def _is_among(event: Event, events: Sequence[Event]) -> bool:
    return any(one is event for one in events)


def rules(seen: Seen) -> tuple[str, ...]:
    telling = sorted(seen.shown_by, key=lambda one: one.event.what not in signs.FAILURES)
    found = (*seen.rules, *(one.event.rule for one in telling))
    return tuple(dict.fromkeys(found))[:MOST_RULES]


def doings(trace: Trace, by: Piece | None = None, about: Piece | None = None) -> list[Entry]:
    """What was done, or failed to be: by a piece, or to one, or else all of it."""
    found = entries.of(
        trace, (*signs.EFFECTS, *signs.FAILURES, E.DAMAGE_PREVENTED, E.POINT_WITHHELD)
    )
    found = [one for one in found if one.event.rule not in (*signs.ROUTINE, "play.to-chain")]
    own = [
        one
        for one in found
        if (by and (one.is_by(by) or one.is_about(by))) or (about and one.is_about(about))
    ]
    return own or found


def refused(trace: Trace, question: str) -> Seen | None:
    refusal = trace.refusal
    if refusal is None:
        return None
    is_caused = refusal.reason in ("timing", "priority")
    return Seen(False, question, (), refusal.text, (refusal.rule,), is_caused=is_caused)


def reads(piece: Piece | None, use: Use | None = None) -> str:
    text = abilities.text_of(piece, use) if piece and piece.card else ""
    return f'{piece.label} reads: "{text}"' if piece and text else ""
