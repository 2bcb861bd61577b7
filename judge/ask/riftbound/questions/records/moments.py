"""Questions about which of two moments in a play comes first."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.records import entries
from judge.ask.riftbound.questions.records.entries import Entry
from judge.ask.riftbound.questions.records.seen import Seen, Test
from judge.ask.riftbound.questions.records.states import ROLES
from judge.ask.riftbound.staging import CannotStage, Piece
from judge.ask.situations import Trace, play
from judge.games.riftbound.model.events import E

CLOSE = ("showdown.close",)
# A unit that has died does none of these.
FORESTALLED = ("damage", "combat_damage", "score")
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

    def signs(self, trace: Trace) -> list[Entry]:
        clause = self.clause
        if clause["verb"] == "bonus":
            clause = {"verb": ROLES[clause["keyword"]][0] if "keyword" in clause else "join"}
        return entries.signs(trace, clause, self.piece, self.by, clause.get("who"))

    def each_in(self, trace: Trace) -> list[Entry]:
        if not (found := str(self) and self.signs(trace)):
            raise CannotStage("One of them does not happen.")
        return found


def ordered(trace: Trace, moments: Sequence[Moment], *, is_open: bool) -> Seen:
    one, another = moments
    for death, never in (moments, moments[::-1]) if not is_open else ():
        is_forestalled = never.clause["verb"] in FORESTALLED and not never.signs(trace)
        if death.clause["verb"] == "kill" and is_forestalled and never.by in (None, death.piece):
            question, opposite = _questions(one, another)
            why = f"First {death}, and so it is never that {never}."
            return Seen(death is one, question, death.each_in(trace), why, opposite=opposite)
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
    question, opposite = _questions(one, another)
    return Seen(is_before, question, found, why, opposite=opposite)


def _questions(one: Moment, another: Moment) -> list[str]:
    return [f"Is it {word} {another} that {one}?" for word in ("before", "after")]


def _is_within(found: Sequence[Entry], moments: Sequence[Moment]) -> bool:
    """Whether one is the resolving of the very item that does the other, or a death by it."""
    is_whole = [one.clause["verb"] in ("resolve", "kill") for one in moments]
    return sum(is_whole) == 1 and found[0].source is not None and found[0].source is found[1].source


def at_once(trace: Trace, test: Test) -> Seen:
    """What waits for a showdown to close does not happen at once. Little else can be told."""
    seen = test(trace)
    question = seen.question.replace("?", " at once?")
    deeds = [one for one in seen.shown_by if one.event.what is not E.ABILITY_TRIGGERED]
    closings = entries.of(trace, E.SHOWDOWN_ENDED)
    if seen.holds and deeds and closings and closings[0].place < deeds[0].place:
        why = "The showdown has to close first, which takes every player passing."
        return replace(seen, holds=False, question=question, why=why, rules=CLOSE, is_caused=True)
    if seen.holds and not (deeds and deeds[0].event.what is E.UNIT_DIED):
        raise CannotStage("It is not clear how soon is meant.")
    return replace(seen, question=question)


def _showdown_after_the_chain(trace: Trace) -> Mapping[str, Any]:
    game = trace.step(entries.CHAIN_OVER).state["game"]
    if trace.refusal or not game["focus"] or entries.of(trace, E.SHOWDOWN_BEGAN)[1:]:
        raise CannotStage("It is not clear which showdown is meant.")
    return game


def showdown_ended(trace: Trace) -> Seen:
    focus = _showdown_after_the_chain(trace)["focus"]
    why = f"It goes on until every player has passed in a row, and {focus} now has focus."
    question, opposite = "Does that end the showdown?", "Does the showdown go on?"
    return Seen(False, question, (), why, CLOSE, opposite, is_caused=True)


def has_focus(trace: Trace, who: str) -> Seen:
    focus = _showdown_after_the_chain(trace)["focus"]
    question, why = f"Does {who} have focus once the chain is over?", f"{focus} has it then."
    return Seen(focus == who, question, (), why, ("showdown.focus-after-chain",), is_caused=True)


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
