"""Whose each thing is likely to be, and which of several namesakes it is."""

from __future__ import annotations

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import ABLE, HARMS, KEYS, traits_named
from judge.ask.riftbound.questions.linking.pronouns import OWN_DEEDS
from judge.ask.riftbound.questions.linking.things import (
    Said,
    first_mention,
    has,
    is_token,
    is_unit,
    name,
    roles,
)
from judge.ask.riftbound.staging import other
from judge.library.timeline import InForce

SEATS = ("A", "B", "C")
HARMFUL = ("kill", "deal", "stun", "shrinks", "counter", "take_control", "return_to_hand")
# What one player may come by through a card of the other's.
GAINS = ("draw", "score", "deflect", "token", "channel", "xp", "win", "discard")
HELPS = ("use", "pump", "buff", "save", "ready", "heal", "fetch")
OWN_ZONES = ("base", "hand", "trash", "champion", "deck")
PARTS = {"trigger": ("when",), "activated": ("activate",)}


def hint(clause: Said) -> None:
    """A thing that nobody is said to own is likeliest the user's, or the enemy of what harms it."""
    _own(clause)
    verb = clause.get("verb")
    who = clause["who"] if clause.get("who") in SEATS else None
    tool = first_mention(clause.get("card") or clause.get("by") or {})
    is_own_deed = verb in OWN_DEEDS and verb != "move"
    own = tool or (first_mention(clause.get("object", {})) if is_own_deed else {})
    if who and own and verb not in GAINS and not has(own, "battlefield"):
        own.setdefault("side", who)
    if verb == "attack" and own and "me" in clause.get("against", ()):
        own.setdefault("side", "B")
    if verb == "trigger" and {"by", "object"} <= clause.keys() and not has(tool, *HARMFUL):
        # Most triggers wait for what their own player does.
        waiting = first_mention(clause["object"])
        side = waiting.get("side") or tool.get("side") or "A"
        tool.setdefault("hint", side)
        waiting.setdefault("hint", side)
    if who in ("A", "B") and "threat" in clause:
        first_mention(clause["threat"]).setdefault("side", other(who))
    if verb == "fetch" and "asked" in clause and not tool:
        first_mention(clause.get("object", {})).setdefault("hint", "A")
    aimed = clause.get("on") or clause.get("object")
    if aimed and not aimed.keys().isdisjoint(("ones_own", "friendly")) and tool and not who:
        tool.setdefault("side", "A")
    if aimed and "friendly" in aimed and "B" in (who, tool.get("side")):
        aimed["ambiguous"] = True  # friendly to the asker, or to that card
    if verb not in (*HARMS, *HELPS, "choose", "steal") or not aimed:
        return
    patient = first_mention(aimed)
    if "his" in patient and who == "B":
        patient.setdefault("side", "B")
    is_friendly = has(tool, "targets_friendly") and not has(tool, "targets_enemy")
    is_harm = verb in (*HARMS, "steal") or (verb in ("use", "choose") and has(tool, *HARMFUL))
    is_harm = (is_harm or has(tool, "targets_enemy")) and not is_friendly and "own" not in clause
    if verb == "choose" and not who and (side := patient.get("side")):
        tool.setdefault("side", other(side) if is_harm or side == "B" else "A")
    elif verb in ("choose", "use") and not who and tool.get("side") == "B" and not is_friendly:
        patient.setdefault("side", "A")
    elif verb == "choose" and not is_harm:
        patient |= {"hint": "A"} if (tool.get("side") or who) == "B" else {}
    elif doer := who or tool.get("side"):
        patient.setdefault("hint", other(doer) if is_harm else doer)
    elif side := patient.get("side"):
        tool.setdefault("hint", other(side) if is_harm else side.replace("C", "A"))


def _own(clause: Said) -> None:
    """What is in a player's trash is theirs, and "his" unit is a player's unless it is a token."""
    for _, _, thing in roles(clause):
        is_a_players = is_unit(thing) and "cards" in thing and not is_token(thing)
        if "personal_owner" in thing and is_a_players and "part" not in thing:
            thing.setdefault("side", "B")
        if thing.get("at", {}).get("area") in OWN_ZONES and "side" in thing["at"]:
            thing.setdefault("side", thing["at"]["side"])
    place = clause.get("at", {})
    is_told_there = clause.get("verb") in ("have", "be") and "asked" not in clause
    if is_told_there and "side" in place and place["area"] in OWN_ZONES:
        first_mention(clause.get("object", {})).setdefault("side", place["side"])


def narrow(holder: Features, role: str, thing: Said, setting: InForce) -> None:
    """Of several namesakes, only those that suit their place are meant."""
    named = first_mention(thing)
    if len(named.get("cards", ())) < 2 or "kind" in named or "either" in named:
        return
    for traits in _suiting(holder, role, thing):
        able = (one for one in named["cards"] if not traits_named(setting, one).isdisjoint(traits))
        if cards := list(able):
            name(named, cards, setting)
            name(thing, cards, setting)
            return


def _suiting(holder: Features, role: str, thing: Features) -> list[tuple[str, ...]]:
    verb, part = holder.get("verb", ""), thing.get("part")
    if role == "by" and verb not in ("trigger", "score"):
        return [KEYS.get(verb, (verb,)), ABLE]
    if part in PARTS:
        return [PARTS[part]]
    if role == "for" or (role == "object" and verb == "trigger"):
        return [("when",)]
    if part or role == "response_to" or (role == "card" and holder.get("how") == "use"):
        return [ABLE]
    if role == "card" and ("hidden" in holder or "ambush" in holder):
        return [("hidden",) if "hidden" in holder else ("ambush",)]
    return [("unit", "gear", "spell")]
