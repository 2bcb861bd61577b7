"""Clauses that tell of one deed become one, as "I play Gust" does with "to save it"."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_spell,
    only,
    without,
)

DEEDS = ("use", "equip", "hide")
OF_ASKING = ("asks", "asked", "negated")
# What may be told of a play after the play itself.
AFTERTHOUGHTS = ("option", "nth")
STATES = ("keep", "be", "stay", "survive", "has_keyword")


def joined(clauses: Sequence[Said]) -> list[Said]:
    found: list[Said] = []
    for clause in (one for each in clauses for one in _after_a_spell(each)):
        found += [_given(clause)] if "given" in clause else []
        last = found[-1] if found else {}
        found[-1:] = _together(last, with_roles(clause)) if last else [with_roles(clause)]
    return found


def _given(clause: Said) -> Said:
    """In "does being moved trigger it", it is what is moved."""
    deed: Said = clause.pop("given")
    thing = clause.get("object", {})
    if clause["verb"] == "trigger" and has(thing, "unit") and deed.pop("impersonal", None):
        deed["object"] = again(thing)
    return deed


def _after_a_spell(clause: Said) -> list[Said]:
    """In "does it keep its buff after Gust", the spell is played on it and no order is asked."""
    first, then = clause.get("first", {}), clause.get("then", {})
    is_after = clause.get("verb") == "order" and "negated" in clause and then["verb"] == "resolve"
    if not (is_after and is_spell(then.get("object", {})) and "object" in first):
        return [clause]
    if "again" not in first and first["verb"] not in STATES:
        return [clause]
    play = {"verb": "use", "card": then["object"], "on": {"it": True}, "aside": True}
    return [{**first, **only(clause, "asks", "asked")}, {**play, "earlier": True}]


def with_roles(clause: Said) -> Said:
    """The subject of a sentence may be what is played, or what gains by an ability."""
    is_of_a_state = clause.get("verb") in ("be", "have") or "lacking" in clause
    if "it" in clause.get("on", ()) and (is_of_a_state and "card" not in clause):
        del clause["on"]  # as in "has 2 damage on it"
    if clause.get("lacking") == "cards" and clause.get("at", {}).get("area") == "hand":
        del clause["at"]
    if clause.get("verb") == "be" and {"defending", "on"} <= clause.keys() and "asks" not in clause:
        del clause["defending"]
        clause |= {"verb": "defend", "against": clause.pop("on")}
    if clause.keys() >= {"denied", "response", "response_to"} and not clause.keys() & {
        "asks",
        "card",
    }:
        return {"verb": "pending", "object": clause["response_to"]}  # which nobody answers
    if "itself" in clause and "object" in clause:
        clause |= {"ambiguous": True} if "card" in clause else {}  # "stop it from being played"
        clause["card"] = clause.pop("object")
    if "object_part" in clause and "object" in clause:
        clause |= {"by_itself": clause.pop("object"), "object": clause.pop("object_part")}
    return clause


def _together(last: Said, clause: Said) -> list[Said]:
    is_use = last.get("verb") == "use"
    if "prevents" in clause and "purpose" in clause:
        return _to_prevent(last, clause)
    if is_use and "same_player" in clause and "card" not in last and "response" in last:
        is_how = "means" in clause or "aside" in clause or "purpose" in clause
        if is_how or "asked" not in last:
            return [{**last, **without(clause, "aside")}]
    if is_use and clause.get("verb") == "use" and "purpose" in clause and "card" not in clause:
        return [{**last, **only(clause, "response", "response_to")}]
    if is_use and "purpose" in clause and "card" in last and clause["verb"] not in DEEDS:
        return [_with_purpose(last, clause)]
    if "purpose" in clause and has(last.get("object", {}), f"costs_{last.get('verb')}"):
        return [
            {
                **clause,
                **only(last, *OF_ASKING, "who", "lacking"),
                "by": last["object"],
            }
        ]
    if last.get("verb") == clause.get("verb") == "have" and "opens" not in clause:
        return [last, {**only(last, "who"), **clause}]
    if last.get("verb") == "deflect" and clause.get("verb") == "use" and "by" not in last:
        aim = {"object": clause["on"]} if "on" in clause else {}
        return [{**last, "by": clause["card"], **aim}]
    return [last, clause]


def _to_prevent(deed: Said, purpose: Said) -> list[Said]:
    """To ask whether one may do something to stop another is to ask whether that stops it."""
    if "asked" not in deed:
        return [deed]
    attempt = without(deed, *OF_ASKING)
    return [{**attempt, "attempted": True}, {**purpose, "asks": "does"}]


def _with_purpose(deed: Said, purpose: Said) -> Said:
    """To use a card to kill a unit is to kill it with that card."""
    is_another = purpose["verb"] == "save" and deed.get("on", {}).get("side") != deed.get("who")
    if "on" in deed and "it" in purpose.get("object", ()) and not is_another:
        purpose["object"] = deed["on"]
    kept = without(deed, "card", "on", "verb")
    aim = {"aim": deed["on"]} if "on" in deed else {}
    return {**kept, "by": deed["card"], **purpose, **aim}


def told_once(clauses: Sequence[Said]) -> list[Said]:
    """In "I play it and pay Repeat" there is only one play."""
    found: list[Said] = []
    for clause in clauses:
        more = only(clause, *AFTERTHOUGHTS)
        if spell := _repeated(found, clause):
            spell["repeated"] = True
        elif more and (play := next((one for one in found if _is_retold(one, clause)), None)):
            play |= more
        else:
            found.append(clause)
    return found


def _repeated(earlier: Sequence[Said], clause: Said) -> Said | None:
    """In "can it be countered if they paid Repeat", it is what is countered that was paid for."""
    if (clause.get("verb"), clause.get("option")) != ("pay", "repeat") or not earlier:
        return None
    aimed = earlier[-1].get("on") or earlier[-1].get("object", {})
    return first_mention(aimed) if "asked" in earlier[-1] and has(aimed, "repeat") else None


def _is_retold(play: Said, clause: Said) -> bool:
    card = play.get("card") or play.get("by")
    if not card or ("asked" in clause and "asked" not in play):
        return False
    if clause["verb"] == "pay":
        is_theirs = play.get("who", clause.get("who")) == clause.get("who")
        return is_theirs and (is_spell(card) or clause["option"] != "repeat")
    return clause["verb"] == "use" and "on" not in clause and are_one(card, clause.get("card", {}))
