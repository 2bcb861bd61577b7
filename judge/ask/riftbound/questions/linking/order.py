"""The order in which a story happens, which need not be the order in which it is told."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    has,
    is_item,
    is_spell,
    roles,
)

STANDING = ("have", "be", "lack", "points", "control", "setting")
# What may be done to stop something that is on the chain.
INTERFERING = ("use", "move", "remove", "bounce", "kill", "counter")


def as_they_happen(clauses: Sequence[Said]) -> list[Said]:
    ordered: list[Said] = []
    for clause in clauses:
        ordered += _implied(clause, ordered)
        last = ordered[-1] if ordered else None
        if last and "earlier" in clause and "opens" not in clause and "asked" not in last:
            ordered[-1:] = [clause, {**last, "later": True}]
        else:
            _tie_to_its_deed(clause, ordered)
            ordered.append(clause)
    asked = [one for one in ordered if "asked" in one]
    if not asked:
        return ordered
    place = next(n for n, one in enumerate(ordered) if "asked" in one)
    after = [one for one in ordered[place:] if "asked" not in one]
    return _around(ordered[:place], asked, after)


def _deed_with(thing: Features, told: Sequence[Said]) -> Said | None:
    deeds = (one for one in reversed(told) if "asked" not in one)
    return next(
        (one for one in deeds if are_one(one.get("card") or one.get("by", {}), thing)), None
    )


def _implied(clause: Said, told: Sequence[Said]) -> Iterator[Said]:
    """What a description tells, as "the unit that I Gust" or "with Cleave on it" does."""
    for holder, role, thing in list(roles(clause)):
        if spell := thing.pop("under", None):
            yield {"verb": "use", "card": spell, "on": thing, "beforehand": True}
            holder[role] = again(thing)
        if thing.pop("countered", None):
            yield {"verb": "counter", "object": thing}
            holder[role] = again(thing)
        if not (tool := thing.pop("of", None)):
            continue
        deed = _deed_with(tool, told)
        if deed and (aimed := deed.get("on") or deed.get("object")):
            holder[role] = again(aimed)
            continue
        holder[role] = again(thing)
        if deed:
            deed["on" if "card" in deed else "object"] = thing
            continue
        yield {"verb": "use", "card": tool, "on": thing}
        if "asked" not in clause and clause["verb"] in INTERFERING and "later" not in clause:
            clause["response"] = True


def _tie_to_its_deed(clause: Said, told: Sequence[Said]) -> None:
    """A card that an earlier deed has played must be there for it from the start."""
    if clause.get("verb") == "use" and "same" in (card := clause.get("card", {})):
        plays = (one for one in told if has(one.get("card") or one.get("by", {}), "play"))
        deed = next((one for one in plays if are_one(one.get("on", {}), card)), None)
        if deed and "hidden" not in clause:
            tool = deed.get("card") or deed["by"]
            clause |= {"verb": "fetch", "by": again(tool), "object": clause.pop("card")}
    elif clause.get("verb") == "fetch" and (deed := _deed_with(clause["by"], told)):
        if not are_one(deed.get("on", {}), clause["object"]):
            deed["fetches"] = clause["object"]
        clause["object"] = again(clause["object"])


def _around(before: list[Said], asked: list[Said], after: list[Said]) -> list[Said]:
    """The story is told before the question or after it, and happens before it."""
    question = asked[0]
    deed = next((one for one in after if one.get("verb") not in STANDING), None)
    subject = question.get("by") or (question.get("object") if _is_of_an_item(question) else None)
    if question["asks"] == "allowed" and (before or after):
        asked[0] = {**(after or before).pop(), "asks": "can", "asked": True}
    elif deed and subject and is_item(subject) and _interferes(deed, question, subject, before):
        # To ask whether a spell still does something if that happens is to say that it was played.
        before = [*before, {"verb": "pending", "object": subject}]
        question["by" if "by" in question else "object"] = again(subject, with_part=True)
        deed["response"] = True
    elif deed and deed["verb"] in ("end_turn", "use") and "earlier" not in deed:
        # To ask to do one thing when the other player does another is to ask to respond.
        question |= {"as": True} if deed.get("who", "A") != question.get("who", "A") else {}
    told = [*before, *after]
    return [*sorted(told, key=lambda one: one.get("verb") != "lack"), *asked]


def _is_of_an_item(question: Features) -> bool:
    return question.get("verb") in ("work", "resolve")


def _interferes(deed: Features, question: Features, subject: Features, told: list[Said]) -> bool:
    if _deed_with(subject, [*told, dict(deed)]) or "response_to" in deed:
        return False
    is_still = "still" in question and is_spell(subject)
    return deed["verb"] in INTERFERING and (is_still or "response" in deed)
