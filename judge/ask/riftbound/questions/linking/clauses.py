"""The many ways to say one thing, each brought to the form that is staged."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.linking.things import Said, has, is_spell, is_unit

# What going to a zone is called.
GOING = {"hand": "bounce", "trash": "kill", "base": "move", "battlefield": "move"}
# What comes before one of these comes during a combat or a showdown.
ENDINGS = {
    "combat_damage": "combat",
    "showdown_end": "showdown",
    "conquer": "showdown",
}
DEEDS = ("use", "equip", "hide")
PLAIN = {"kind", "keyword", "fresh", "side", "job"}
MARCHES = ("attack", "defend", "conquer", "hold", "move", "showdown", "win_combat")
OF_ASKING = ("asks", "asked", "negated")


def joined(clauses: Sequence[Said]) -> Iterator[Said]:
    """Clauses that tell of one deed become one, as "I play Gust" does with "to save it"."""
    last: Said = {}
    for clause in clauses:
        if "given" in clause:
            yield from [last] if last else []
            last = clause.pop("given")
        if "itself" in clause and "object" in clause:
            clause["card"] = clause.pop("object")
        if "object_part" in clause:
            clause |= {"by_itself": clause.pop("object"), "object": clause.pop("object_part")}
        is_tied = last.get("verb") == "use" and "same_player" in clause
        if is_tied and "card" not in last and "response" in last:
            clause.pop("aside", None)
            last = {**last, **clause}
        elif is_tied and "purpose" in clause and clause["verb"] not in DEEDS:
            last = _with_purpose(last, clause)
        elif last.get("verb") == "deflect" and clause.get("verb") == "use" and "by" not in last:
            last |= {"by": clause["card"]} | ({"object": clause["on"]} if "on" in clause else {})
        else:
            yield from [last] if last else []
            last = clause
    yield from [last] if last else []


def _with_purpose(deed: Said, purpose: Said) -> Said:
    """To use a card to kill a unit is to kill it with that card."""
    if "on" in deed and "it" in purpose.get("object", ()) and purpose["verb"] != "save":
        purpose["object"] = deed["on"]
    kept = {key: value for key, value in deed.items() if key not in ("card", "on", "verb")}
    aim = {"aim": deed["on"]} if "on" in deed else {}
    return {**kept, "by": deed["card"], **purpose, **aim}


def plain(clause: Said) -> Iterator[Said]:
    """It may become two, one for each thing that it is about."""
    _plain_verb(clause)
    for key in ("first", "then"):
        if isinstance(clause.get(key), dict):
            _plain_verb(clause[key])
    if "then" in clause and clause.get("verb") != "order":
        clause = _ordered(clause)
    is_outcome = clause.get("verb") not in (*DEEDS, "have", "attack", "defend", "move", "conquer")
    if "also" in clause and is_outcome and ("by" not in clause or "asked" in clause):
        yield {**clause, "object": clause["object"]}
        yield {key: one for key, one in clause.items() if key not in ("also", "asks")} | {
            "object": clause["also"]
        }
    else:
        yield clause


def _plain_verb(clause: Said) -> None:
    verb, card, means = clause.get("verb"), clause.get("card", {}), clause.get("by", {})
    if verb in ("move", "bounce") and (area := clause.get("to", {}).get("area")) in GOING:
        clause["verb"] = GOING[area]
    if verb in MARCHES and "object" not in clause and is_unit(means):
        clause["object"] = clause.pop("by")
    elif verb == "move" and _is_fetching(clause):
        clause["verb"] = "fetch"
    elif verb == "use" and has(means, "play", "deathknell") and card and "passive" not in clause:
        clause |= {"verb": "fetch", "object": clause.pop("card")}
    elif verb == "fetch" and is_unit(means) and "part" not in means and not has(means, "play"):
        # A unit that "plays" a spell stands for its player.
        clause |= {"verb": "use", "card": clause.pop("object"), "by_itself": clause.pop("by")}
    elif verb == "use" and means and not card:
        clause["card"] = clause.pop("by")
    elif verb == "choose" and is_spell(means) and "asked" not in clause and "object" in clause:
        clause |= {"verb": "use", "card": clause.pop("by"), "on": clause.pop("object")}
    elif "paying" in clause:
        clause["how"] = (
            "use" if has(card, "activate") and not has(card, "additional_cost") else "play"
        )
    elif means.get("kind") == "spell" and means.keys() <= PLAIN and "asked" not in clause:
        # We supply a plain card for whatever is only said to be done with a spell.
        is_fast = clause.pop("by").get("keyword") == "reaction"
        clause |= {"by_a_spell": True} | ({"if_waiting": True} if is_fast else {})
    elif (
        verb == "trigger"
        and "on" not in clause
        and "still" in clause
        and "part" in clause["object"]
    ):
        clause["verb"] = "work" if clause["object"]["part"] == "any" else verb
    elif "might_is" in clause:
        clause["might"] = clause.pop("size")
    elif verb == "stay":
        is_worn = has(clause["object"], "equipment") or clause["object"].get("kind") == "equipment"
        clause |= {"verb": "be", "equipped" if is_worn else "unmoved": True}


def _is_fetching(clause: Features) -> bool:
    means = clause.get("by", {})
    is_from_a_pile = clause.get("from", {}).get("area") == "trash"
    return bool(means) and (is_from_a_pile or (has(means, "play") and not has(means, "mover")))


def _ordered(clause: Said) -> Said:
    """To ask whether one thing happens before another is to ask for their order.

    To do something before another thing happens is to do it in response, or in the showdown.
    """
    then: Features = clause.pop("then")
    if clause.get("asks") == "does":
        first = {key: one for key, one in clause.items() if key not in OF_ASKING}
        return {"verb": "order", "asks": "does", "asked": True, "first": first, "then": then}
    if then["verb"] == "score" and ("who" in then or "by" in then):
        return {"during": "showdown", **clause}
    if then["verb"] in ENDINGS:
        return {"during": ENDINGS[then["verb"]], **clause}
    cause = then.get("object") if then["verb"] in ("resolve", "work") else then.get("by")
    answered = {"response_to": cause} if cause else {}
    racing = {} if then["verb"] in ("resolve", "work") else {"racing": then}
    return {**answered, **clause, "response": True, **racing}
