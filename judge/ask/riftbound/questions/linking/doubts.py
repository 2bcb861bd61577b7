"""What was read and has no form that is staged. It is dropped only where it cannot matter."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import (
    Said,
    are_one,
    first_mention,
    has,
    is_unit,
    roles,
    things_in,
)

# What should by now have been given a part in the story.
UNPLACED = ("reaching", "on_play", "spends", "worn")
# What only the linking goes by.
OF_LINKING = (
    *("unanswered", "unprompted", "passed", "final", "losing", "last_thing", "subjectless"),
    *("free", "by_combat", "just_as", "begins", "drawn", "on_own", "fails", "gender", "any_one"),
    *("answered", "stolen", "along", "textless"),
)
GAINS = ("pump", "buff", "ready")
OTHER_TIMES = ("turn", "phase", "end_turn")


def mark(clauses: Sequence[Said]) -> None:
    """A question is `ambiguous` if a play of its clauses might answer another."""
    told = [one for one in clauses if "asked" not in one]
    question = next((one for one in clauses if "asked" in one), None)
    if question is not None and _is_in_doubt(told, question, clauses):
        question["ambiguous"] = True
    things = [thing for one in clauses for _, _, thing in roles(one)]
    for said in (*clauses, *things, *(moment for one in clauses for moment in _moments(one))):
        for key in OF_LINKING:
            said.pop(key, None)


def _moments(clause: Said) -> list[Said]:
    return [one for one in clause.values() if isinstance(one, dict) and "verb" in one]


def _is_in_doubt(told: Sequence[Said], question: Features, clauses: Sequence[Said]) -> bool:
    said = {word for one in clauses for word in (*one, one.get("verb"))}
    things = [thing for one in clauses for thing in things_in(one)]
    last, verb, is_can = told[-1] if told else {}, question.get("verb"), question["asks"] == "can"
    is_then = "aside" in last and "opens" not in last
    doubts = (
        not said.isdisjoint(UNPLACED),
        any("ambiguous" in one for one in (*clauses, *things)),
        any("passive" in one and "option" in one for one in clauses),
        # What is not on the chain cannot be answered, though what led to it can.
        "response" in question and last.get("verb") in ("save", "hide") and "answered" in last,
        any(one.get("verb") == "control" and "at" not in one for one in told),
        # Only whoever has just acted has priority before the other player.
        "unanswered" in question and question.get("who", "A") != last.get("who", "A"),
        # With nothing on the chain there may still be a showdown, or a trigger to come.
        "unprompted" in said and ("response" in question or not said.isdisjoint(OTHER_TIMES)),
        "unprompted" in said and any(one.get("job") == "counter" for one in things),
        "end_turn" in said and "first" in question and is_can,
        # Once both have passed, it may be an item that resolves or the showdown that ends.
        "passed" in said and is_can,
        # We pay whatever is owed, and try one card for all.
        "free" in question and verb in ("use", "choose", "equip", "hide", "affect"),
        verb in ("be", "lose_control") and "by" in question and "entering" not in question,
        # "Do I still get to play a unit?" is of the one that a card would play.
        verb == "use" and "still" in question and _is_any_unit(question) and _is_fetching(told),
        is_can and any("any_one" in one for one in things_in(question)),
        "textless" in question,
        "later" in question and (verb == "counter" or has(question.get("card", {}), "counter")),
        # A spell that is only said to be countered may have been aimed at anything.
        last.get("verb") == "counter" and verb in GAINS and _is_by_that(question, last),
        verb == "attack" and "against" in question and not is_unit(question["against"]),
        verb == "move" and "plural" in question.get("object", ()) and "also" not in question,
        "by_combat" in question and verb == "use",
        # "Do I discard as I play it?" and "... after it has resolved?" ask about the moment.
        is_then and not is_can and not last.keys().isdisjoint(("just_as", "begins")),
        is_then and "earlier" in last and are_one(_doer(last), question.get("by", {})),
        # A play does not show whose hand, trash or base it is.
        any(has(one, "take_control") or "stolen" in one for one in things) and "going" in question,
    )
    return any(doubts)


def _is_by_that(question: Features, countering: Features) -> bool:
    spell = first_mention(countering.get("object", {}))
    return "on" not in spell and "cards" not in spell and are_one(spell, question.get("by", {}))


def _is_any_unit(clause: Features) -> bool:
    card = clause.get("card", {})
    return card.get("kind") == "unit" and "fresh" in card


def _is_fetching(told: Sequence[Said]) -> bool:
    return any(has(one.get("card") or one.get("by", {}), "play") for one in told)


def _doer(clause: Features) -> Features:
    found: Features = clause.get("object" if clause["verb"] == "resolve" else "by", {})
    return found
