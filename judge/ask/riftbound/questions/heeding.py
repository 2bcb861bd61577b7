"""The words that a play would pass over, and so would answer another question than was asked."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking import things_in
from judge.ask.riftbound.questions.linking.things import is_spell

# The only verbs with which each of these is heeded in what is asked.
ONLY_WITH = {
    "size": ("use", "pump", "shrink", "be", "see"),
    "alone": ("attack", "defend", "move", "conquer", "be", "kill"),
    "times": ("use", "trigger", "damage", "pump", "shrink", "draw", "score", "token", "xp", "buff"),
}
AT_ONCE = ("kill", "counter", "hold")
# These may be so of a unit, but no spell can be staged to be so.
OF_UNITS = ("alone", "standing")


def is_heeded(told: Sequence[Features], asked: Sequence[Features]) -> bool:
    things = [thing for one in (*told, *asked) for thing in things_in(one)]
    doubts = (
        any("ambiguous" in one for one in things),
        any(is_spell(one) and not one.keys().isdisjoint(OF_UNITS) for one in things),
        any(map(_is_of_nothing_known, (*told, *asked))),
        # In "I kill a unit to play it" the first is a cost or a part of the second.
        any(
            "purpose" in one and "by" not in one and _is_bare(last) for last, one in pairwise(told)
        ),
        # Only a combat does a thing to several at once.
        any(
            "with" in one and one["verb"] in AT_ONCE and "during" not in one
            for one in (*told, *asked)
        ),
        "later" in asked[0] and not told,
        *(doubt for one in asked for doubt in _doubts(one, has_story=bool(told))),
    )
    return not any(doubts)


def _is_of_nothing_known(clause: Features) -> bool:
    """Whether it tells of "both" or of "its target", and linking did not find them."""
    needed = {"kill": "every", "be": "target"}.get(clause.get("verb", ""))
    return {"it", needed}.issubset(clause.get("object", ()))


def _is_bare(clause: Features) -> bool:
    return clause["verb"] in ("kill", "choose") and "by" not in clause


def _doubts(clause: Features, *, has_story: bool) -> Iterator[object]:
    verb, is_can = clause.get("verb"), clause.get("asks", "can") == "can"
    yield from (key in clause and verb not in verbs for key, verbs in ONLY_WITH.items())
    yield "only" in clause or ("denied" in clause and "asks" in clause)
    yield "immediately" in clause and clause.get("asks") != "can"
    # That a thing happens shows that it must only where the story has left no choice.
    has_choice = not has_story or not clause.keys().isdisjoint(("to", "at", "from"))
    yield "must" in clause and (
        verb == "be" or has_choice or ("by" in clause) > ("still" in clause)
    )
    yield clause.get("first") is True and not (
        has_story and (is_can or verb in ("resolve", "work"))
    )
    yield clause.get("amount") == 0
    yield "again" in clause and verb == "be"
    yield "lacking" in clause and verb == "counter"
    # "Does it hit a unit that moved in response?" does not ask about a response.
    yield (
        "response" in clause
        and not is_can
        and ("still" in clause or verb in ("combat", "showdown"))
    )
    yield not {"count", "every"}.isdisjoint(clause.get("by", ()))
    yield verb == "trigger" and "count" in clause.get("object", ())
    yield verb == "attack" and clause.get("to", {}).get("area") == "base"
    yield verb == "affect" and "part" in clause.get("object", ()) and "gist" in clause["object"]
    yield verb == "save" and is_can and not ("by" in clause or "who" in clause)
    yield "counts" in clause and has_story and {"fresh", "kind"} <= clause.get("by", {}).keys()
