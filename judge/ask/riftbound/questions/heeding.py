"""The words that a play would pass over, and so would answer another question than was asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import are_one, has, is_spell, things_in
from judge.ask.riftbound.questions.records.happening import COUNTED

# In what is asked, each of these is heeded only with some verbs.
ONLY_WITH = {
    "size": ("use", "pump", "shrink", "be", "see"),
    "alone": ("attack", "defend", "move", "conquer", "be"),
    "times": ("use", "trigger", "empower", *COUNTED),
    "option": ("use", "cheapen", "tax", "be", "trigger", "kill", "damage", "cost"),
}
# And each of these verbs heeds none of its words.
NEVER_WITH = {
    "be": ("again", "must"),
    "counter": ("lacking", "with"),
    "discard": ("from",),
    "work": ("at", "back"),
    "combat": ("response",),
    "showdown": ("response",),
}
NEVER_TOLD_WITH = {"be": ("phase",), "hold": ("with",)}
SOONER_OR_LATER = ("showdown_end", "conquer", "score", "kill")
# These may be so of a unit, but no spell can be staged to be so.
OF_UNITS = ("alone", "standing")


def is_heeded(told: Sequence[Features], asked: Sequence[Features]) -> bool:
    things = [thing for one in (*told, *asked) for thing in things_in(one)]
    doubts = (
        any("ambiguous" in one for one in things),
        any(is_spell(one) and not one.keys().isdisjoint(OF_UNITS) for one in things),
        "later" in asked[0] and not told,
        not told and any(map(_has_a_past, things)),
        *(any(_in_a_story(one, last, asked[0])) for last, one in pairwise([{}, *told])),
        *(any(_in_a_question(one, has_story=bool(told))) for one in asked),
    )
    return not any(doubts)


def _has_a_past(thing: Features) -> bool:
    """As "a bounced unit" has."""
    return {"fresh", "known", "kind"} <= thing.keys() and "target" not in thing


def _in_a_story(clause: Features, last: Features, question: Features) -> Iterator[object]:
    verb, thing = clause["verb"], clause.get("object", {})
    yield not clause.keys().isdisjoint(NEVER_TOLD_WITH.get(verb, ()))
    # Linking did not find what "both" or "its target" are.
    yield {"it", {"kill": "every", "be": "target"}.get(verb)} <= thing.keys()
    # What one spell kills at once would be killed in turn.
    yield verb == "kill" and {"with", "by_a_spell"} <= clause.keys()
    # In "I kill a unit to play it" the first is a part of the second.
    is_bare = last.get("verb") in ("kill", "choose") and "by" not in last
    yield is_bare and "purpose" in clause and "by" not in clause
    # "Does it die when that resolves?" and "after that resolves?" are about the moment.
    if question["asks"] == "does" and "after_asking" in clause and "response" not in clause:
        is_its_own = are_one(clause.get("by") or thing, question.get("by", {}))
        is_before = "earlier" in clause
        yield (
            is_its_own and "still" not in question if is_before else verb in ("resolve", "pending")
        )


def _in_a_question(clause: Features, *, has_story: bool) -> Iterator[object]:
    verb, is_can = clause.get("verb", ""), clause.get("asks", "can") == "can"
    by, thing = clause.get("by", {}), clause.get("object", {})
    yield from (key in clause and verb not in verbs for key, verbs in ONLY_WITH.items())
    yield not clause.keys().isdisjoint(("only", *NEVER_WITH.get(verb, ())))
    yield clause.get("amount") == 0 or ("denied" in clause and "asks" in clause)
    yield "immediately" in clause and not (clause.get("asks") == "can" or verb in SOONER_OR_LATER)
    yield verb == "order" and "again" in clause["first"]
    yield clause.get("first") is True and not (has_story and (is_can or verb == "focus"))
    # That a thing happens shows that it must only where the story has left no choice.
    has_choice = not has_story or not clause.keys().isdisjoint(("to", "at", "from"))
    yield "must" in clause and (has_choice or (by and "still" not in clause))
    # "Does it still hit a unit that moved in response?" does not ask about a response.
    yield not is_can and {"response", "still"} <= clause.keys()
    # Only the first of several would be watched.
    is_fought = verb == "kill" and clause.get("during") == "combat"
    yield (
        ("count" in by and not is_fought)
        or "every" in by
        or (verb == "trigger" and "count" in thing)
    )
    yield verb == "attack" and clause.get("to", {}).get("area") == "base"
    yield verb == "affect" and "gist" in thing
    yield verb == "save" and is_can and not (by or "who" in clause)
    yield verb == "legion" and by.get("side") == "B"
    yield "counts" in clause and has_story and {"fresh", "kind"} <= by.keys()
    yield "paying" in clause and "card" in clause and not has(clause["card"], "additional_cost")
