"""The many ways to say one thing, each brought to the form that is staged."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import HARMS, KEYS
from judge.ask.riftbound.questions.linking.implied import THERE
from judge.ask.riftbound.questions.linking.joining import DEEDS, OF_ASKING
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_item,
    is_spell,
    is_unit,
    kind,
    only,
    without,
)
from judge.ask.riftbound.staging import other

# What comes before one of these comes during a combat or a showdown.
ENDINGS = {"combat_damage": "combat", "showdown_end": "showdown", "conquer": "showdown"}
ROLES = {"attacking": "attacker", "defending": "defender"}
PLAIN = {"kind", "keyword", "fresh", "side", "job"}
MARCHES = ("attack", "defend", "conquer", "hold", "move", "showdown", "win_combat")
# With these, a place is where the object is.
WHERE_IT_IS = ("kill", "damage", "affect", "stun", "buff", "bounce", "choose", "pump", "shrink")


def plain(clause: Said) -> Iterator[Said]:
    """It may become two, one for each thing that it is about."""
    moments = (clause[key] for key in ("first", "then") if isinstance(clause.get(key), dict))
    for one, rewrite in product((clause, *moments), REWRITES) if "verb" in clause else ():
        rewrite(one)
    if "then" in clause and clause.get("verb") != "order":
        clause = _ordered(clause)
    is_outcome = clause.get("verb") not in (*DEEDS, "have", "attack", "defend", "move", "conquer")
    is_split = is_outcome and ("by" not in clause or "asked" in clause)
    if not (is_split and {"object", "also"} <= clause.keys()):
        yield clause
        return
    first, second = clause["object"], clause.pop("also")
    if "side" in first and "trading" not in clause:
        first_mention(second).setdefault("hint", first["side"])
    yield {**clause, "with": again(second)}
    yield without(clause, "asks") | {"object": second, "with": again(first)}


def _polarity(clause: Said) -> None:
    """What is stated for us to confirm is asked, and to ask if it fails is to ask the opposite."""
    if "asks" not in clause:
        clause |= {"denied": True} if "fails" in clause else {}
    else:
        is_stated = clause.pop("stated", False)
        turns = ("reversed", "fails", "negated", *["denied"] * is_stated)
        clause |= {"negated": True} if sum(bool(clause.pop(one, None)) for one in turns) % 2 else {}
        is_allowed = "allowed" in clause and clause["verb"] in (*DEEDS, "fetch")
        if is_allowed or (is_stated and clause.pop("able", None)):
            clause["asks"] = "can"
    clause.pop("allowed", None)


def _means(clause: Said) -> None:
    """What something is done "with" may be only worn, or aimed at, or be the unit's own text."""
    verb, by, thing = clause["verb"], clause.get("by", {}), clause.get("object", {})
    is_worn = (has(by, "equipment") or kind(by) == "equipment") and "along" in clause
    is_idle = verb in (*MARCHES, "trigger") or (verb == "kill" and not has(by, *KEYS["kill"]))
    if is_worn and "part" not in by and ("times" in clause if "asks" in clause else is_idle):
        clause["worn"] = clause.pop("by")
        thing = clause.setdefault("object", {"kind": "unit"})
    if "worn" in clause and is_unit(thing):
        first_mention(thing).setdefault("wearing", clause.pop("worn"))
    if "on_play" in clause and by:
        by |= {"part": "trigger", "occasion": "play"}
        del clause["on_play"]
    if "part_used" in clause and verb != "use" and "cards" in thing and not by:
        clause["by"] = again(thing, part="any")
    card = clause.get("card", {})
    if verb == "use" and is_spell(card) and is_unit(by) and not has(by, "play"):
        clause |= {} if "on" in clause or "passive" in clause else {"on": clause.pop("by")}
    if "spends" in clause and is_spell(card) and has(card, "additional_cost"):
        payer = first_mention(clause.pop("spends"))
        clause |= {"option": "additional", "on": clause.get("on") or again(payer)}
        payer["buffed"] = True


def _gist(clause: Said) -> None:
    """To ask whether a card's draw happens is to ask whether it draws."""
    match clause:
        case {"verb": "work" | "resolve" | "trigger", "object": {"gist": _}} if "by" not in clause:
            part = clause.pop("object")
            is_its_own = are_one(clause.get("by_itself", {}), part)
            clause |= {"verb": part.pop("gist"), "by": part}
            if "by_itself" in clause and not (clause["verb"] in HARMS and is_its_own):
                clause["object"] = clause.pop("by_itself")
        case {"verb": "trigger", "object": {"part": "any"}} if "on" not in clause:
            clause["verb"] = "work" if {"still", "happens"} & clause.keys() else "trigger"


def _going(clause: Said) -> None:
    """What going to each zone is called."""
    match clause:
        case {"against": {"it": _}}:
            # With no unit to stand for, "into it" is of the battlefield or its combat.
            del clause["against"]
            clause.setdefault("to", dict(THERE))
        case {"verb": "move" | "attack" | "conquer", "lacking": "enemy", "to": place}:
            place["open"] = True
            del clause["lacking"]
        case {"between": _}:
            clause["from"] = {"area": "battlefield", "fresh": True}
            clause["to"] = {"area": "battlefield", "other": True}
        case {"returning": _, "to": {"area": "hand" | "base"}, "object": thing}:
            if not (has(thing, *KEYS["fetch"]) or {"by", "from"} & clause.keys()):
                clause |= {"verb": "move", "pushed": True, "going": True}
        case {"verb": "move", "at": {"area": "hand"}}:
            clause["to"] = clause.pop("at")
    match clause:
        case {"to": {"area": "hand"}, "verb": "move"}:
            clause["verb"] = "bounce"
        case {"verb": "move" | "recall", "by": by} if has(by, "saves") and not has(by, "mover"):
            clause |= {} if "counts" in clause else {"verb": "save"}
        case {"to": {"area": "base", "side": "B"}, "asks": "can"} if "by" not in clause:
            # Nobody asks whether the other player's unit can go to its own base.
            first_mention(clause.get("object") or clause.get("card", {})).setdefault("side", "A")
        case {"to": {"area": "champion" | "deck"}}:
            clause |= {"verb": "be", "at": clause.pop("to")}
        case {"verb": "move" | "bounce", "to": {"area": area}}:
            clause["verb"] = {"hand": "bounce", "trash": "kill"}.get(area, "move")
    if clause["verb"] in ("kill", "bounce", "save"):
        clause.pop("to", None)
    if clause["verb"] == "kill" and is_spell(clause.get("object", {})):
        clause |= {"verb": "be", "at": {"area": "trash"}}


def _marching(clause: Said) -> None:
    """A player does with a unit what it does, and a unit with no such text kills in combat."""
    if clause["verb"] == "win" and "asked" not in clause:
        clause["verb"] = "win_combat"
    if clause.pop("held", None) and "asked" not in clause:
        clause["verb"] = "hold"
    if "lost" in clause and "asked" not in clause and clause.get("who") in ("A", "B"):
        clause["who"] = other(clause["who"])
        del clause["lost"]
    if "losing" in clause:
        clause.pop("who", None)
    is_march = clause["verb"] in MARCHES
    match clause:
        case {"verb": "move", "inward": _, "object": _, "on": _} if "by" not in clause:
            clause["against"] = clause.pop("on")
        case {"verb": "move", "gank": _, "who": who} if "object" not in clause and "asks" in clause:
            clause["object"] = {"kind": "unit", "side": who}
        case {"verb": "move" | "attack", "asks": "can", "again": _} if "during" not in clause:
            clause["after_combat"] = True
        case {"verb": "lose_control", "by": {"kind": "unit"} as by} if by.keys() & ROLES:
            clause["who"] = ROLES[(by.keys() & ROLES).pop()]
            del clause["by"]
        case {"verb": "conquer", "who": _, "object": spell} if is_spell(spell):
            clause["by"] = clause.pop("object")
        case {"by": by} if is_march and is_unit(by) and "object" not in clause:
            clause["object"] = clause.pop("by")
        case {"verb": verb, "who": _, "object": gear} if is_march and has(gear, "equipment"):
            clause |= {"object": {"kind": "unit", "wearing": gear}} if verb != "move" else {}
        case {"verb": "kill" | "damage", "by": by}:
            if is_unit(by) and "part" not in by and not has(by, *KEYS["kill"]):
                clause.setdefault("during", "combat")
        case {"verb": "kill" | "damage", "together": _}:
            clause.setdefault("during", "combat")


def _fetching(clause: Said) -> None:
    """A card that an effect plays is fetched, whatever the word for it."""
    match clause:
        case {"verb": "move" | "bounce", "from": {"area": "trash"}}:
            clause["verb"] = "fetch"
        case {"verb": "move" | "bounce", "by": by} if has(by, "play") and not has(by, "mover"):
            clause["verb"] = "fetch"
        case {"verb": "affect" | "see", "by": by, "object": _} if has(by, "reveal_until"):
            clause["verb"] = "fetch" if has(by, "play") else clause["verb"]
        case {"verb": "use", "who": _, "card": {"maker": _}} if "to" not in clause:
            clause |= {"verb": "token", "by": clause.pop("card")["maker"]}
        case {"verb": "use", "card": _, "by_itself": by} if is_spell(by) and has(by, "play"):
            clause |= {"verb": "fetch", "object": clause.pop("card"), "by": clause.pop("by_itself")}
        case {"verb": "use", "card": _, "by": by} if has(by, "play", "deathknell"):
            if "passive" not in clause:
                clause |= {"verb": "fetch", "object": clause.pop("card")}
        case {"verb": "fetch", "by": by, "object": {"maker": _}} if has(by, "play_token"):
            clause |= {"verb": "token", "token": only(clause.pop("object"), "cards")}
        case {"verb": "fetch", "by": by, "object": _} if is_unit(by) and "part" not in by:
            # A unit that "plays" a spell stands for its player.
            if "who" not in clause and not has(by, *KEYS["fetch"]):
                clause |= {
                    "verb": "use",
                    "card": clause.pop("object"),
                    "by_itself": clause.pop("by"),
                }


def _using(clause: Said) -> None:
    is_told = "asked" not in clause
    match clause:
        case {"verb": "use", "by": _} if "card" not in clause:
            clause["card"] = clause.pop("by")
        case {"verb": "use", "leaving": _, "by": by} if is_item(by):
            clause |= {"response": True, "response_to": clause.pop("by")}
        case {"verb": "use", "asked": _, "later": _, "response": _} if "response_to" not in clause:
            del clause["response"]
        case {"verb": "choose", "by": by, "object": _} if is_told and is_spell(by):
            clause |= {"verb": "use", "card": clause.pop("by"), "on": clause.pop("object")}
        case {"verb": "exhaust", "who": _, "object": card} if has(card, "costs_exhaust"):
            if "by" not in clause:
                clause |= {"verb": "use", "how": "use", "card": clause.pop("object")}
        case {"verb": "use", "ambush": _} if "card" not in clause:
            clause["card"] = {"kind": "unit", "fresh": True}
        case {"verb": "equip"}:
            clause.setdefault("card", {"kind": "equipment", "fresh": True})
        case {"paying": _, "card": card}:
            is_ability = has(card, "activate") and not has(card, "additional_cost")
            clause["how"] = "use" if is_ability else "play"
        case {"by": {"kind": "spell"} as spell} if is_told and spell.keys() <= PLAIN:
            # We supply a plain card for whatever is only said to be done with a spell.
            is_fast = clause.pop("by").get("keyword") == "reaction"
            clause |= {"by_a_spell": True} | ({"if_waiting": True} if is_fast else {})


def _dodging(clause: Said) -> None:
    """To dodge a spell is to keep it from affecting a unit."""
    dodged = {"verb": "affect", "prevents": True, "object": {"kind": "unit"}}
    match clause:
        case {"verb": "survive", "object": card, "by": _} if is_spell(card):
            clause |= {**dodged, "card": card}
        case {"verb": "survive", "dodges": _, "by": by} if not has(by, *KEYS["kill"]):
            clause["ambiguous"] = True
        case {"verb": "work", "dodges": _, "card": _, "object": spell} if is_spell(spell):
            clause |= {**dodged, "by": spell}


def _stopping(clause: Said) -> None:
    """A counter stops what it counters, and a card that saves stops what would kill."""
    match clause:
        case {"verb": "work", "prevents": _, "card": card} if has(card, "counter", "saves"):
            del clause["prevents"], clause["card"]
            clause |= {"verb": "counter", "by": card, "asks": "can"}
            if not has(card, "counter"):
                clause |= {"verb": "save", "threat": clause.pop("object")}
        case {"verb": "affect" | "choose" as verb, "by": by} if has(by, "counter"):
            is_an_item = verb == "affect" or is_item(clause.get("object", {}))
            clause["verb"] = "counter" if is_an_item else verb
        case {"verb": "counter", "asked": _, "object": _, "by": {"cards": _} as by}:
            if not has(by, "counter"):
                clause |= {
                    "verb": "work",
                    "prevents": True,
                    "asks": "does",
                    "card": clause.pop("by"),
                }
                _gist(clause)
    if clause["verb"] == "save":
        clause.setdefault("object", {"kind": "unit"})
    if clause["verb"] == "save" and has(clause.get("response_to", {}), *KEYS["kill"]):
        clause.setdefault("threat", clause.pop("response_to"))


def _bearing(clause: Said) -> None:
    """A card bears on a spell by triggering for it, or else by changing it."""
    match clause:
        case {"verb": "affect" | "pump" | "buff", "object": spell} if is_spell(spell):
            by = clause.get("by", {})
            is_triggered = has(by, "when") and "asked" in clause
            clause |= (
                {"verb": "trigger", "object": by, "by": spell}
                if is_triggered
                else {"verb": "affect"}
            )
        case {"counts": _, "verb": verb, "by": {"same": _} as by}:
            if verb in MARCHES and not is_unit(by):
                del clause["by"]


def _being(clause: Said) -> None:
    match clause:
        case {"verb": "move" | "shrink", "size": _, "object": {"me": _}}:
            clause["reaching"] = clause.pop("size")
        case {"verb": "move" | "shrink", "size": _, "by": by} if not has(by, "shrinks", "mover"):
            clause["verb"] = "pump" if has(by, "pumps") else clause["verb"]
        case {"verb": "deflect", "on_own": _}:
            unit = clause.setdefault("object", {"kind": "unit", "keyword": "deflect"})
            unit.setdefault("side", "A")
        case {"verb": "deflect", "by": _, "on": _} if "object" not in clause:
            clause["object"] = clause.pop("on")
        case {"verb": "tax", "by": by, "object": spell} if has(by, "has_deflect"):
            clause |= (
                {} if has(by, *KEYS["tax"]) else {"verb": "deflect", "by": spell, "object": by}
            )
        case {"verb": "cheapen", "by": by, "object": unit} if has(by, "shrinks") and is_unit(unit):
            clause["verb"] = "shrink"
        case {"verb": "control", "object": place} if has(place, "battlefield"):
            clause["at"] = {**clause.pop("object"), "area": "battlefield"}
        case {"verb": "be", "asks": "can", "by": _, "stunned": _} if "entering" not in clause:
            clause["verb"] = "stun"
            del clause["stunned"]
        case {"might_is": _}:
            clause["might"] = clause.pop("size")
        case {"verb": "stay", "at": _}:
            clause["verb"] = "be"
        case {"verb": "stay"}:
            thing = clause.get("object", {})
            is_worn = has(thing, "equipment") or kind(thing) in ("equipment", "gear")
            clause |= {"verb": "be", "equipped" if is_worn else "unmoved": True}
        case {"verb": "heal", "by_then": _}:
            clause |= {"verb": "keep", "kept": "damage", "negated": True}


def _whereabouts(clause: Said) -> None:
    """Where a thing is acted on, or taken from, is where it is. A draw is from a card's text."""
    match clause:
        case {"verb": "draw" | "xp" | "token" | "pump", "from": {"cards": _}}:
            clause.setdefault("by", without(clause.pop("from"), "area"))
        case {"verb": "use", "card": card, "on": thing} if is_spell(card) and is_unit(thing):
            is_loose = thing.keys().isdisjoint(("at", "same")) and "also" not in clause
            place = next((key for key in ("at", "from") if key in clause), "")
            is_there = place and clause[place]["area"] in ("base", "battlefield")
            if is_loose and is_there and "hidden" not in {*clause, *card}:
                thing["at"] = clause.pop(place)
        case {"verb": verb, "by": _, "object": thing} if thing.keys().isdisjoint(("at", "same")):
            if "from" in clause and verb in (*WHERE_IT_IS, "move", "fetch", "save", "recall"):
                thing["at"] = clause.pop("from")
            elif "at" in clause and verb in WHERE_IT_IS and "part" not in thing:
                thing["at"] = clause.pop("at")


REWRITES = (
    _polarity,
    _means,
    _gist,
    _going,
    _marching,
    _fetching,
    _using,
    _dodging,
    _stopping,
    _bearing,
    _being,
    _whereabouts,
)


def _ordered(clause: Said) -> Said:
    """To ask whether one thing happens before another is to ask for their order.

    To do something before another thing happens is to do it in response, or in the showdown.
    """
    then: Features = clause.pop("then")
    if clause.get("asks") == "does" and clause["verb"] != "use":
        first = without(clause, *OF_ASKING)
        if first["verb"] == "heal" and first.get("object", {}).keys().isdisjoint(("cards", "same")):
            first.pop("object", None)  # all units heal at once
        return {"verb": "order", "asks": "does", "asked": True, "first": first, "then": then}
    if then["verb"] == "score" and ("who" in then or "by" in then):
        return {"during": "showdown", **clause}
    if then["verb"] in ENDINGS:
        return {"during": ENDINGS[then["verb"]], **clause}
    is_an_item = then["verb"] in ("resolve", "work")
    cause = then.get("object") if is_an_item else then.get("by")
    answered = {"response_to": cause} if cause else {}
    return {**answered, **clause, "response": True, **({} if is_an_item else {"racing": then})}
