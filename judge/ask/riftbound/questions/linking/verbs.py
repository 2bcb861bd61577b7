"""The many ways to say one thing, each brought to the form that is staged."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS
from judge.ask.riftbound.questions.linking.joining import DEEDS, OF_ASKING
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    first_mention,
    has,
    is_item,
    is_spell,
    is_unit,
    kind,
)

# What going to a zone is called.
GOING = {"hand": "bounce", "trash": "kill"}
# What comes before one of these comes during a combat or a showdown.
ENDINGS = {"combat_damage": "combat", "showdown_end": "showdown", "conquer": "showdown"}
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
    is_split = "by" not in clause or "asked" in clause
    if "also" in clause and "object" in clause and is_outcome and is_split:
        also = clause.pop("also")
        yield {**clause, "with": again(also)}
        first, rest = clause["object"], {key: clause[key] for key in clause if key != "asks"}
        if "side" in first and "trading" not in clause:
            first_mention(also).setdefault("hint", first["side"])
        yield rest | {"object": also, "with": again(first)}
    else:
        yield clause


def _gist(clause: Said) -> None:
    """To ask whether a card's draw happens is to ask whether it draws."""
    part = clause.get("object", {})
    if clause["verb"] in ("work", "resolve", "trigger") and "gist" in part and "by" not in clause:
        clause |= {"verb": part.pop("gist"), "by": clause.pop("object")}
        clause |= {"object": clause.pop("by_itself")} if "by_itself" in clause else {}
    elif (
        clause["verb"] == "trigger"
        and {"still", "happens"} & clause.keys()
        and part.get("part") == "any"
    ):
        clause["verb"] = "trigger" if "on" in clause else "work"


def _going(clause: Said) -> None:
    verb, means, thing = clause["verb"], clause.get("by", {}), clause.get("object", {})
    if verb == "move" and clause.get("at", {}).get("area") == "hand":
        clause["to"] = clause.pop("at")
    area = clause.get("to", {}).get("area")
    if "between" in clause:
        clause["from"] = {"area": "battlefield", "fresh": True}
        clause["to"] = {"area": "battlefield", "other": True}
    if verb in ("move", "recall") and has(means, "saves") and not has(means, "mover"):
        clause["verb"] = "save"
        clause.pop("to", None)
    elif (verb == "kill" and is_spell(thing)) or area in ("champion", "deck"):
        clause |= {"verb": "be", "at": clause.pop("to", {"area": "trash"})}
    elif verb in ("move", "bounce") and area:
        clause["verb"] = GOING.get(area, "move")
    if clause["verb"] in ("kill", "bounce"):
        clause.pop("to", None)


def _marching(clause: Said) -> None:
    """A player does with a unit what the unit does."""
    if clause["verb"] == "win" and "asked" not in clause:
        clause["verb"] = "win_combat"
    if clause["verb"] in MARCHES and "object" not in clause and is_unit(clause.get("by", {})):
        clause["object"] = clause.pop("by")
    means = clause.get("by", {})
    is_dealt = is_unit(means) and "part" not in means and not has(means, *KEYS["kill"])
    is_at_once = "together" in clause and not means
    if clause["verb"] in ("kill", "damage") and (is_dealt or is_at_once):
        clause.setdefault("during", "combat")


def _fetching(clause: Said) -> None:
    verb, card, means = clause["verb"], clause.get("card", {}), clause.get("by", {})
    plays, is_from_trash = has(means, "play"), clause.get("from", {}).get("area") == "trash"
    if (verb in ("move", "bounce") and (is_from_trash or (plays and not has(means, "mover")))) or (
        verb in ("affect", "see") and plays and has(means, "reveal_until") and "object" in clause
    ):
        clause["verb"] = "fetch"
    elif verb == "use" and "maker" in card and "who" in clause and "to" not in clause:
        clause |= {"verb": "token", "by": card["maker"]}
        del clause["card"]
    elif verb == "use" and has(means, "play", "deathknell") and card and "passive" not in clause:
        clause |= {"verb": "fetch", "object": clause.pop("card")}
    elif verb == "fetch" and has(means, "play_token") and "maker" in clause.get("object", ()):
        token = clause.pop("object")
        clause |= (
            {"verb": "token", "token": {"cards": token["cards"]}}
            if "cards" in token
            else {"verb": "token"}
        )
    elif (
        verb == "fetch"
        and is_unit(means)
        and "part" not in means
        and "who" not in clause
        and not has(means, *KEYS["fetch"])
    ):
        # A unit that "plays" a spell stands for its player.
        clause |= {"verb": "use", "card": clause.pop("object"), "by_itself": clause.pop("by")}


def _using(clause: Said) -> None:
    verb, card, means = clause["verb"], clause.get("card", {}), clause.get("by", {})
    if verb == "use" and means and not card:
        clause["card"] = clause.pop("by")
    elif verb == "use" and "leaving" in clause and is_item(means):
        clause |= {"response": True, "response_to": clause.pop("by")}
    elif verb == "choose" and is_spell(means) and "asked" not in clause and "object" in clause:
        clause |= {"verb": "use", "card": clause.pop("by"), "on": clause.pop("object")}
    elif (
        verb == "exhaust"
        and "who" in clause
        and has(clause["object"], "costs_exhaust")
        and not means
    ):
        clause |= {"verb": "use", "how": "use", "card": clause.pop("object")}
    elif (
        verb == "use"
        and {"asked", "later", "response"} <= clause.keys()
        and "response_to" not in clause
    ):
        del clause["response"]
    elif verb == "equip" and not card:
        clause["card"] = {"kind": "equipment", "fresh": True}
    elif "paying" in clause:
        is_ability = has(card, "activate") and not has(card, "additional_cost")
        clause["how"] = "use" if is_ability else "play"
    elif means.get("kind") == "spell" and means.keys() <= PLAIN and "asked" not in clause:
        # We supply a plain card for whatever is only said to be done with a spell.
        is_fast = clause.pop("by").get("keyword") == "reaction"
        clause |= {"by_a_spell": True} | ({"if_waiting": True} if is_fast else {})


def _countering(clause: Said) -> None:
    """A counter works on what it counters, and any other card counters what it stops."""
    means = clause.get("by", {})
    is_aimed = clause["verb"] == "affect" or (
        clause["verb"] == "choose" and is_item(clause.get("object", {}))
    )
    is_another_card = "cards" in means and not has(means, "counter")
    if is_aimed and has(means, "counter"):
        clause["verb"] = "counter"
    elif clause["verb"] == "counter" and is_another_card and {"asked", "object"} <= clause.keys():
        clause |= {"verb": "work", "prevents": True, "asks": "does", "card": clause.pop("by")}
        _gist(clause)


def _stopping(clause: Said) -> None:
    """To stop a card is to counter it or to save a unit from it, for a card that does that."""
    verb, thing, means = clause["verb"], clause.get("object", {}), clause.get("by")
    if verb == "survive" and is_spell(thing) and means:
        clause |= {"verb": "affect", "prevents": True, "card": thing, "object": {"kind": "unit"}}
    elif "dodges" in clause and verb == "work" and is_spell(thing) and "card" in clause:
        clause |= {"verb": "affect", "by": thing, "object": {"kind": "unit"}}
    card = clause.get("card", {})
    if "prevents" in clause and clause["verb"] == "work" and has(card, "counter", "saves"):
        del clause["prevents"]
        clause |= {"by": clause.pop("card"), "asks": "can"}
        clause |= (
            {"verb": "counter"}
            if has(card, "counter")
            else {"verb": "save", "threat": clause.pop("object")}
        )
    if "prevents" in clause:
        _gist(clause)
    if clause["verb"] == "save":
        clause.setdefault("object", {"kind": "unit"})


def _bearing(clause: Said) -> None:
    """What a card does to a spell, other than to counter it, is to bear on it."""
    thing, means = clause.get("object", {}), clause.get("by", {})
    if clause["verb"] in ("pump", "buff") and is_spell(thing):
        clause["verb"] = "affect"
    if clause["verb"] == "affect" and is_spell(thing) and has(means, "when") and "asked" in clause:
        clause |= {"verb": "trigger", "object": means, "by": thing}
    if "counts" in clause and "same" in means and clause["verb"] in MARCHES and not is_unit(means):
        del clause["by"]


def _being(clause: Said) -> None:
    thing = clause.get("object", {})
    if "might_is" in clause:
        clause["might"] = clause.pop("size")
    elif clause["verb"] == "stay" and "at" in clause:
        clause["verb"] = "be"
    elif clause["verb"] == "stay":
        is_worn = has(thing, "equipment") or kind(thing) in ("equipment", "gear")
        clause |= {"verb": "be", "equipped" if is_worn else "unmoved": True}
    elif clause["verb"] == "heal" and "by_then" in clause:
        clause |= {"verb": "keep", "kept": "damage", "negated": True}


def _sources(clause: Said) -> None:
    """A player draws from a battlefield's text, and conquers with what a unit wears."""
    if clause["verb"] in ("draw", "xp", "token") and "cards" in clause.get("from", ()):
        clause.setdefault(
            "by", {key: one for key, one in clause.pop("from").items() if key != "area"}
        )
    if clause["verb"] in MARCHES and "who" in clause and has(clause.get("object", {}), "equipment"):
        is_worn = clause["verb"] != "move"
        clause |= {"object": {"kind": "unit", "wearing": clause["object"]}} if is_worn else {}


def _whereabouts(clause: Said) -> None:
    """Where something is acted on, or taken from, is where it is."""
    thing = clause.get("object")
    if not thing or "by" not in clause or "at" in first_mention(thing) or "same" in thing:
        return
    if "from" in clause and clause["verb"] in (*WHERE_IT_IS, "move", "fetch", "save", "recall"):
        thing["at"] = clause.pop("from")
    elif "at" in clause and clause["verb"] in WHERE_IT_IS and "part" not in thing:
        thing["at"] = clause.pop("at")


REWRITES = (
    _gist,
    _going,
    _marching,
    _fetching,
    _using,
    _stopping,
    _countering,
    _bearing,
    _being,
    _sources,
    _whereabouts,
)


def _ordered(clause: Said) -> Said:
    """To ask whether one thing happens before another is to ask for their order.

    To do something before another thing happens is to do it in response, or in the showdown.
    """
    then: Features = clause.pop("then")
    if clause.get("asks") == "does" and clause["verb"] != "use":
        first = {key: one for key, one in clause.items() if key not in OF_ASKING}
        if first["verb"] == "heal" and first.get("object", {}).keys().isdisjoint(("cards", "same")):
            first.pop("object", None)
        return {"verb": "order", "asks": "does", "asked": True, "first": first, "then": then}
    if then["verb"] == "score" and ("who" in then or "by" in then):
        return {"during": "showdown", **clause}
    if then["verb"] in ENDINGS:
        return {"during": ENDINGS[then["verb"]], **clause}
    is_an_item = then["verb"] in ("resolve", "work")
    cause = then.get("object") if is_an_item else then.get("by")
    answered = {"response_to": cause} if cause else {}
    return {**answered, **clause, "response": True, **({} if is_an_item else {"racing": then})}
