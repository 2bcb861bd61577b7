"""What a description tells, as "the unit that I Gust" or "the Sprite from Sprite Call" does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS
from judge.ask.riftbound.questions.linking import presumed, shorthand
from judge.ask.riftbound.questions.linking.joining import with_roles
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_spell,
    is_token,
    is_unit,
    only,
    roles,
    things_in,
    without,
)

# What may be done to stop something that is on the chain.
INTERFERING = ("use", "move", "remove", "bounce", "kill", "counter")
EFFECTS = ("move", "stun", "bounce", "pump", "shrink", "buff", "ready", "damage")
SCORING = ("conquer", "hold", "score", "attack", "move")
OF_ITS_TEXT = ("trigger", "pump", "buff")
OF_A_PLAY = ("to", "at", "from", "by", "hidden", "option")
VICTORY = 8
THERE = {"area": "battlefield", "known": True}


def spelt_out(clauses: Sequence[Said]) -> list[Said]:
    """The clauses, each after those that it implies."""
    told: list[Said] = []
    for clause in clauses:
        shorthand.complete(clause, told, clauses)
        if giver := clause.pop("giver", None):
            clause["object"]["of"] = giver
            clause |= {"ambiguous": True} if "on" in clause or has(giver, "battlefield") else {}
        told += _circumstances(clause, told)
        results = []
        _describe(clause)
        _take_as_effect(clause, told[-1] if told else {})
        if deed := clause.get("card", {}).pop("does", None):
            results.append({"by": again(clause["card"]), **deed, **only(clause, "asked")})
        for holder, role, thing in list(roles(clause)):
            if deeds := list(_deeds(thing, clause, told)):
                # "Does it still kill a unit that moved in response?" has the move come last.
                is_answer = clause.get("asks") == "does" and "response_to" not in clause
                if is_answer and "by" in clause and clause.pop("response", None):
                    results += [one | {"response": True, "aside": True} for one in deeds]
                else:
                    told += deeds
                holder[role] = again(thing)
        if neighbour := clause.pop("beside", None):
            told.append({"verb": "be", "object": neighbour, "at": dict(THERE)})
            clause.setdefault("to", dict(THERE))
        told += shorthand.earlier_deeds(clause)
        _mark_new_tokens(clause, told)
        told += [clause, *results]
    presumed.supply(told)
    return told


def _take_as_effect(clause: Said, last: Said) -> None:
    """In "I play it and move their unit", the card does what it is able to."""
    card, verb = last.get("card", {}), clause.get("verb", "")
    is_bare = "same_player" in clause and clause.keys().isdisjoint(("by", "later", "asked"))
    if is_bare and verb in EFFECTS and "object" in clause and has(card, *KEYS.get(verb, (verb,))):
        clause["by"] = again(card)
        aims = [role for role in ("on", "also") if role not in last]
        if aims and not any(
            are_one(last.get(role, {}), clause["object"]) for role in ("on", "also")
        ):
            last[aims[0]] = clause["object"]
            clause["object"] = again(clause["object"])


def _describe(clause: Said) -> None:
    """To tell that a unit has a keyword is only to say what it is like."""
    thing = first_mention(clause.get("object", {}))
    if not clause.pop("already", None) or not clause.keys().isdisjoint(("asked", "by", "denied")):
        return
    if has(thing, f"has_{clause['keyword']}") or ("cards" not in thing and is_unit(thing)):
        thing |= {} if "cards" in thing else only(clause, "keyword", "value")
        clause["verb"] = "be"
        del clause["keyword"]


def _circumstances(clause: Said, told: Sequence[Said]) -> Iterator[Said]:
    """Whoever scores "to reach 7" had 6 points, and "as Diana" they have that legend."""
    who = only(clause, "who")
    if legend := clause.pop("as_legend", None):
        yield {"verb": "have", "object": {**legend, "kind": "legend"}, **who}
    if thing := clause.pop("present", None):
        yield {"verb": "have", "object": thing, "standing": True}
    if clause.pop("just_hidden", None) and "card" in clause:
        card = without(clause["card"], "hidden")
        yield {"verb": "hide", "card": card, "same_turn": True, **who}
        clause |= {"card": again(card), "hidden": True}
    is_named = "cards" in clause.get("object", ())
    if is_named and clause.get("verb") in OF_ITS_TEXT and clause.pop("on_play", None):
        how = {key: clause.pop(key) for key in OF_A_PLAY if key in clause}
        yield {"verb": "use", "how": "play", "card": again(clause["object"]), **how}
    if clause.get("verb") in ("conquer", "hold") and "size" in clause:
        clause["reaching"] = clause.pop("size")
    reached = clause.pop("reaching", None) if clause.get("verb") in SCORING else None
    reached = reached or (VICTORY if "final" in clause else None)
    if reached and not any(one.get("verb") == "points" for one in told):
        yield {"verb": "points", "amount": reached - 1, **who}


def deed_with(thing: Features, told: Sequence[Said]) -> Said | None:
    deeds = (one for one in reversed(told) if "asked" not in one)
    return next(
        (one for one in deeds if are_one(one.get("card") or one.get("by", {}), thing)), None
    )


def _deeds(thing: Said, clause: Said, told: Sequence[Said]) -> Iterator[Said]:
    if "on" in thing and (thing is clause.get("card") or thing is clause.get("by")):
        clause.setdefault("on", thing.pop("on"))
    if spell := thing.pop("under", None):
        yield {"verb": "use", "card": spell, "on": thing, "beforehand": not is_spell(thing)}
    if thing.pop("dying", None):
        yield {"verb": "kill", "object": thing}
    if "nth" in thing and thing is clause.get("card"):
        clause["nth"] = thing.pop("nth")
    elif "nth" in thing:
        yield {"verb": "use", "card": thing, "nth": thing.pop("nth"), "who": "A"}
    if thing.pop("countered", None):
        yield {"verb": "counter", "object": thing}
    if deed := thing.pop("did", None):
        yield with_roles({"object": thing, **deed})
    if deed := thing.pop("does", None):
        yield {"by": thing, **deed}
    if "brought" in thing:
        yield from _bringing(thing, clause, told)
    elif tool := thing.pop("of", None):
        yield from _aiming(tool, thing, clause, told)


def _aiming(tool: Said, thing: Said, clause: Said, told: Sequence[Said]) -> Iterator[Said]:
    deed = deed_with(tool, told)
    if deed and (aimed := deed.get("on") or deed.get("object")):
        thing |= again(aimed)
    elif deed:
        deed["on" if "card" in deed else "object"] = thing
    elif has(tool, "saves") and not is_spell(tool):
        yield {"verb": "save", "by": tool, "object": thing}
    else:
        if has(tool, "counter") and "side" not in tool:
            thing.setdefault("side", "A")
        yield {"verb": "use", "card": tool, "on": thing}
        if "asked" not in clause and clause["verb"] in INTERFERING and "later" not in clause:
            clause["response"] = True


def _bringing(thing: Said, clause: Said, told: Sequence[Said]) -> Iterator[Said]:
    known = [one for clause in told for one in things_in(clause)]
    trait = "play_token" if is_token(thing) else "play"
    tool = thing.pop("of", None) or next((one for one in known[::-1] if has(one, trait)), None)
    is_the_question = clause.get("verb") == "fetch" and "asked" in clause and "by" not in clause
    if tool is None:
        thing |= {"fresh": True, "other": True}
    elif is_token(thing):
        thing["maker"] = again(tool)
        if not any(are_one(one, tool) for one in known):
            yield {"verb": "token", "by": tool}
    elif is_the_question:
        clause["by"] = again(tool) if any(one is tool for one in known) else tool
    elif not (deed := deed_with(tool, told)):
        yield {"verb": "fetch", "by": tool, "object": thing}
    elif deed["verb"] in ("fetch", "affect"):
        thing |= again(deed["object"])
    else:
        deed["fetches"] = thing


def _mark_new_tokens(clause: Said, told: Sequence[Said]) -> None:
    """A token that is spoken of after a card that makes it is one that the card has made."""
    known = [one for each in told for one in things_in(each)]
    for _, role, thing in list(roles(clause)):
        is_plain = thing.keys().isdisjoint(("same", "maker", "at", "area")) and role != "token"
        if is_token(thing) and is_plain and ("side" not in thing or "other" in thing):
            traits = [f"makes {name}" for name in thing.get("cards", ())] or ["play_token"]
            maker = next((one for one in known[::-1] if has(one, *traits)), None)
            is_old = any(is_token(one) and are_one(one, thing) for one in known)
            thing |= {"maker": again(maker)} if maker and not is_old else {}
        known.append(thing)
