"""The order in which a story happens, which need not be the order in which it is told."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.implied import INTERFERING, deed_with
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_item,
    is_spell,
    only,
)

STANDING = ("have", "be", "lack", "points", "control", "setting", "wait")
WAITED = ("later", "after_combat", "unprompted", "passed", "during", "turn")


def as_they_happen(clauses: Sequence[Said]) -> list[Said]:
    ordered: list[Said] = []
    for clause in clauses:
        last = ordered[-1] if ordered else None
        if last and "earlier" in clause and "opens" not in clause and "asked" not in last:
            ordered[-1:] = [clause, {**last, "later": True}]
        elif last and "meanwhile" in clause and _is_a_state_for(clause, last):
            ordered[-1:] = [clause, last]
        else:
            is_after = last and {"earlier", "opens"} <= last.keys() and "response" not in clause
            clause |= {"after_that": True} if is_after else {}
            _tie_to_its_deed(clause, ordered)
            ordered.append(clause)
    if not (asked := [one for one in ordered if "asked" in one]):
        return ordered
    place = next(n for n, one in enumerate(ordered) if "asked" in one)
    after = [one for one in ordered[place:] if "asked" not in one]
    if any(one.get("verb") == "setting" and one.get("during") == "calm" for one in ordered):
        asked[0].setdefault("during", "calm")
    told = _around(ordered[:place], asked, after)
    return _without_waits([*sorted(told, key=lambda one: one.get("verb") != "lack"), *asked])


def _is_a_state_for(clause: Features, deed: Features) -> bool:
    """As in "I Flash it while it is in base", where it is there first."""
    return clause["verb"] == "be" and deed.get("verb") == "use" and "asked" not in deed


def _without_waits(clauses: Sequence[Said]) -> list[Said]:
    """To tell that the chain resolves, or the combat ends, is to say when the next thing is."""
    for wait, following in pairwise(clauses):
        following |= only(wait, *WAITED) if wait.get("verb") == "wait" else {}
    return [one for one in clauses if one.get("verb") != "wait"]


def _tie_to_its_deed(clause: Said, told: Sequence[Said]) -> None:
    """A card that an earlier deed has played must be there for it from the start."""
    verb, role = clause.get("verb"), "card" if clause.get("verb") == "use" else "object"
    thing = clause.get(role, {})
    is_entering = verb == "use" or ("going" in clause and "later" not in clause)
    last = told[-1].get("card") or told[-1].get("by", {}) if told else {}
    is_aimless = clause.keys().isdisjoint(("to", "from", "by", "inward", "leaving", "asked"))
    if verb == "move" and is_aimless and has(last, "play") and has(last, "look", "reveal_until"):
        # What a player "pulls" with a card that looks through their deck is played.
        clause |= {"verb": (verb := "fetch"), "by": again(last)}
    if is_entering and "hidden" not in clause and _is_played_for_it(thing, clause, told):
        clause |= {"verb": "fetch", "object": clause.pop(role)}
    elif verb == "fetch" and thing and (deed := deed_with(clause.get("by", {}), told)):
        if not are_one(deed.get("on") or deed.get("object", {}), thing):
            deed["fetches"] = thing
        clause["object"] = again(thing)


def _is_played_for_it(thing: Features, clause: Features, told: Sequence[Said]) -> bool:
    if "part" in thing or clause.get("how") == "use":
        return False
    if not {"maker", "brought"}.isdisjoint(first_mention(thing)):
        return "asked" in clause
    deeds = (one for one in told if has(one.get("card") or one.get("by", {}), "play"))
    is_aimed_at = any(
        are_one(one.get("on") or one.get("object", {}), thing)
        and not has(one.get("card", {}), "kill")
        for one in deeds
    )
    return "same" in thing and is_aimed_at and ("asked" in clause or clause["verb"] == "use")


def _around(before: list[Said], asked: list[Said], after: list[Said]) -> list[Said]:
    """The story is told before the question or after it, and happens before it."""
    question = asked[0]
    deed = next((one for one in after if one.get("verb") not in STANDING), None)
    role = "object" if question.get("verb") in ("work", "resolve") else "by"
    subject = question.get(role)
    if question["asks"] == "allowed" and (before or after):
        asked[0] = {**(after or before).pop(), "asks": "can", "asked": True}
    elif "prevents" in question and "card" not in question and subject and (before or after):
        *story, last = (*before, *after)
        return _answered(story, subject, last, question, role)
    elif deed and subject and is_item(subject) and _interferes(deed, question, subject, before):
        return [*_answered(before, subject, deed, question, role)[:-1], *after]
    elif deed and deed["verb"] in ("end_turn", "use") and "earlier" not in deed:
        # To ask to do one thing when the other player does another is to ask to respond.
        is_others = deed.get("who", "A") != question.get("who", "A")
        question |= {"as": True} if is_others or "response" in question else {}
    return [*before, *after]


def _answered(told: list[Said], item: Said, deed: Said, question: Said, role: str) -> list[Said]:
    """To ask whether an item still works after some deed is to say that the deed answered it."""
    is_told = deed_with(item, [*told, deed]) or "response_to" in deed
    if is_told or not is_item(item):
        deed |= {"response": True} if deed_with(item, told) else {}
        return [*told, deed]
    question[role] = again(item, with_part=True)
    deed["response"] = True
    return [*told, {"verb": "pending", "object": item}, deed]


def _interferes(deed: Features, question: Features, subject: Features, told: list[Said]) -> bool:
    if deed_with(subject, [*told, dict(deed)]) or "response_to" in deed:
        return False
    is_still = "still" in question and is_spell(subject)
    return deed["verb"] in INTERFERING and (is_still or "response" in deed)
