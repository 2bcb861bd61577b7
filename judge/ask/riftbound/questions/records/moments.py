"""Questions about which of two moments in a play comes first."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.entries import Entry
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.records.states import ROLES
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace, play
from judge.games.riftbound.model.events import E

WORDS = {
    "trigger": "{it} triggers",
    "resolve": "{it} resolves",
    "damage": "{it} is dealt damage",
    "pump": "{it} gets more Might",
    "shrink": "{it} gets less Might",
    "bonus": "{it} has its extra Might",
    "stun": "{it} is stunned",
    "buff": "{it} is buffed",
    "bounce": "{it} is returned to hand",
    "move": "{it} moves",
    "kill": "{it} dies",
    "save": "{it} is saved",
    "fetch": "{it} is played",
    "token": "the token is played",
    "conquer": "the battlefield is conquered",
    "showdown": "the showdown begins",
    "showdown_end": "the showdown ends",
    "draw": "the card is drawn",
    "see": "the cards are seen",
    "discard": "the card is discarded",
    "priority": "an opponent can respond",
    "heal": "the units heal",
    "combat_damage": "combat damage is dealt",
    "score": "the point is scored",
}


class Moment(NamedTuple):
    clause: Features
    piece: Piece | None
    by: Piece | None

    def __str__(self) -> str:
        if self.clause["verb"] not in WORDS:
            raise CannotStage("There is no telling when that is.")
        words = WORDS[self.clause["verb"]].format(it=self.piece.label if self.piece else "a unit")
        return f"{words} by {self.by.label}" if self.by and self.by is not self.piece else words

    def each_in(self, trace: Trace) -> list[Entry]:
        clause = self.clause
        if clause["verb"] == "bonus":
            clause = {"verb": ROLES[clause["keyword"]][0] if "keyword" in clause else "join"}
        found = str(self) and entries.signs(trace, clause, self.piece, self.by, clause.get("who"))
        if not found:
            raise CannotStage("One of them does not happen.")
        return found


def ordered(trace: Trace, moments: Sequence[Moment], *, is_open: bool) -> Seen:
    one, another = moments
    found = [moment.each_in(trace)[0] for moment in moments]
    if found[0].place == found[1].place or _is_within(found, moments):
        raise CannotStage("They are the same.")
    if (
        any(one.clause["verb"] == "priority" for one in moments)
        and entries.of(trace, E.ITEM_RESOLVED)[1:]
    ):
        raise CannotStage("It is not clear what they would respond to.")
    is_before = found[0].place < found[1].place
    sooner, later = moments if is_before else moments[::-1]
    why = f"First {sooner}, and then {later}."
    if is_open:
        return Seen(None, f"Which comes first: {one}, or {another}?", found, why)
    question, opposite = (f"Is it {word} {another} that {one}?" for word in ("before", "after"))
    return Seen(is_before, question, found, why, opposite=opposite)


def _is_within(found: Sequence[Entry], moments: Sequence[Moment]) -> bool:
    """Whether one is the resolving of the very item that does the other, or a death by it."""
    is_whole = [one.clause["verb"] in ("resolve", "kill") for one in moments]
    return sum(is_whole) == 1 and found[0].source is not None and found[0].source is found[1].source


def in_time(trace: Trace, test: Test, moment: Moment) -> Seen:
    """Whether something can be done before a moment, which must come if it is not done."""
    seen = test(trace)
    entries.before(trace, entries.ASKED)
    found = moment.each_in(play(trace.situation.without(entries.ASKED), trace.setting))[-1]
    question = f"Is that allowed, before {moment}?"
    if seen.holds and found.place < entries.start_of(trace, entries.ASKED):
        why = f"Nobody has priority before {moment}."
        return Seen(False, question, (), why, ("priority.exclusive",))
    return replace(seen, question=question)
