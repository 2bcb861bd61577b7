"""What a description tells, as "the unit that I Gust" or "the Sprite from Sprite Call" does."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.grammar import Features
from judge.ask.riftbound.questions.lexicon import KEYS
from judge.ask.riftbound.questions.linking.joining import with_roles
from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_gear,
    is_item,
    is_spell,
    is_token,
    is_unit,
    kind,
    only,
    roles,
    things_in,
    without,
)

# What may be done to stop something that is on the chain.
INTERFERING = ("use", "move", "remove", "bounce", "kill", "counter")
# For each thing that may be kept: the state, and the verb and the trait that would bring it about.
KEPT = {
    "buffs": ("buffed", "buff", "buff"),
    "gear": ("equipped", "equip", "equipment"),
    "damage": ("damaged", "damage", "deal"),
}
# For each state that may last, the verb that would bring it about.
LASTING = {"buffed": "buff", "stunned": "stun", "empowered": "empower", "exhausted": "exhaust"}
EFFECTS = ("move", "stun", "bounce", "pump", "shrink", "buff", "ready", "damage")
SCORING = ("conquer", "hold", "score", "attack", "move")
OF_A_PLAY = ("to", "at", "from", "by", "hidden", "option")
VICTORY, ONE_TOLD, TWICE = 8, 2, 2
THERE = {"area": "battlefield", "known": True}


def spelt_out(clauses: Sequence[Said]) -> list[Said]:
    """The clauses, each after those that it implies."""
    told: list[Said] = []
    for clause in clauses:
        if len(clauses) == ONE_TOLD:
            _take_as_lost_target(clause)
        _put_in_order(clause, clauses)
        if giver := clause.pop("giver", None):
            clause["object"]["of"] = giver
            clause |= {"ambiguous": True} if "on" in clause or has(giver, "battlefield") else {}
        told += _circumstances(clause, told)
        results = []
        _describe(clause)
        _take_as_granted(clause, told)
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
        told += [*_earlier_plays(clause), *_first_of_both(clause)]
        _mark_new_tokens(clause, told)
        told += [clause, *results]
    _give_deflect(told)
    _give_what_is_kept(told)
    _give_what_lasts(told)
    _give_a_wearer(told)
    return told


def _take_as_lost_target(clause: Said) -> None:
    """A spell that is only said to fizzle has lost its target."""
    spell = clause.get("object", {})
    is_told = clause.get("verb") == "work" and "negated" in clause and "asked" not in clause
    if (
        is_told
        and is_spell(spell)
        and has(spell, "target")
        and not has(spell, "several", "counter")
    ):
        del clause["negated"]
        target = {"kind": "unit", "target": True, "of": spell}
        clause |= {"verb": "remove", "response": True, "object": target}


def _put_in_order(clause: Said, clauses: Sequence[Said]) -> None:
    """Of two spells, the one that resolves "first" resolves before the other."""
    spell = clause.get("object", {})
    if (clause.get("asks"), clause.get("verb"), clause.get("first")) != ("does", "resolve", True):
        return
    items = (thing for one in clauses for thing in things_in(one) if is_item(thing))
    others = {id(first_mention(one)): one for one in items if not are_one(one, spell)}
    if len(others) == 1 and all(map(is_spell, (spell, *others.values()))):
        del clause["first"]
        clause["then"] = {"verb": "resolve", "object": again(*others.values(), with_part=True)}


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


def _take_as_granted(clause: Said, told: Sequence[Said]) -> None:
    """With no combat told of, to "get Assault" is to get it from the spell that gives it."""
    is_fought = any(one.get("verb") in (*SCORING, "defend") or "during" in one for one in told)
    if not clause.pop("gained", None) or is_fought or clause.keys() & {"by", "role", "during"}:
        return
    spells = (one["card"] for one in told if is_spell(one.get("card", {})))
    if spell := next((one for one in spells if has(one, f"has_{clause['keyword']}")), None):
        clause |= {"by": again(spell)} if "asked" in clause else {}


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
    if (
        "on_play" in clause
        and clause.get("verb") == "trigger"
        and "cards" in clause.get("object", ())
    ):
        how = {key: clause.pop(key) for key in OF_A_PLAY if key in clause}
        yield {"verb": "use", "how": "play", "card": again(clause["object"]), **how}
        del clause["on_play"]
    if clause.get("verb") in ("conquer", "hold") and "size" in clause:
        clause["reaching"] = clause.pop("size")
    reached = clause.pop("reaching", None) if clause.get("verb") in SCORING else None
    reached = reached or (VICTORY if "final" in clause else None)
    if reached and not any(one.get("verb") == "points" for one in told):
        yield {"verb": "points", "amount": reached - 1, **who}


def _earlier_plays(clause: Said) -> Iterator[Said]:
    """A spell that "makes" a unit so, or is played on it "twice" or with another, comes first."""
    tool, aim = ("card", "on") if "card" in clause else ("by", "object")
    spell, unit = clause.get(tool, {}), clause.get(aim, {})
    if not (is_spell(spell) and has(spell, "target") and is_unit(unit)):
        return
    if "made_so" in clause and not unit.keys().isdisjoint(("cards", "might", "same")):
        first = clause.pop("by")
    elif "one" in clause:
        first = clause.pop("one")
    elif spell.get("count") == TWICE or (clause.get("times") == TWICE and "asked" not in clause):
        clause.pop("times", None)
        first = without(spell, "count")
        clause[tool] = {**first, "other": True, "fresh": True}
    else:
        return
    yield {"verb": "use", "card": first, "on": unit, "who": clause.get("who", "A")}
    clause |= {aim: again(unit), "later": True}


def _first_of_both(clause: Said) -> Iterator[Said]:
    """To conquer both battlefields is to conquer one, and then the other with another unit."""
    is_told = clause.keys().isdisjoint(("asked", "object", "by"))
    if is_told and clause.get("verb") == "conquer" and "both" in clause.get("to", ()):
        yield {**clause, "to": {"area": "battlefield", "fresh": True}}
        clause |= {"to": {"area": "battlefield", "other": True}, "later": True}
        clause["object"] = {"kind": "unit", "fresh": True, "other": True}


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


def _give_deflect(clauses: Sequence[Said]) -> None:
    """To ask whether Deflect is owed for a unit is to say that it has Deflect."""
    things = [(role, thing) for one in clauses for _, role, thing in roles(one)]
    is_asked = any(one.get("verb") == "deflect" and "as_told" not in one for one in clauses)
    is_given = any(has(one, "has_deflect") or one.get("keyword") == "deflect" for _, one in things)
    aimed = (first_mention(one) for role, one in things if role in ("on", "object"))
    unit = next((one for one in aimed if "cards" not in one and is_unit(one)), None)
    if is_asked and unit and not is_given:
        unit["keyword"] = "deflect"


def _give_what_is_kept(clauses: Sequence[Said]) -> None:
    """To ask whether a unit keeps its buff is to say that it has one, unless the story gives it."""
    things = [thing for one in clauses for thing in things_in(one)]
    for clause in (one for one in clauses if "object" in one):
        is_healed = clause.get("verb") == "heal" and "asks" in clause and "by" not in clause
        if (kept := "damage" if is_healed else clause.get("kept")) not in KEPT:
            continue
        state, verb, trait = KEPT[kept]
        is_given = any(has(one, trait) or trait in (one.get("kind"), *one) for one in things)
        if not (is_given or any(one.get("verb") == verb or verb in one for one in clauses)):
            first_mention(clause["object"])[state] = True


def _give_what_lasts(clauses: Sequence[Said]) -> None:
    """To ask whether a unit stays stunned is to say that it is, unless the story stuns it."""
    things = [thing for one in clauses for thing in things_in(one)]
    question = next((one for one in clauses if {"stays", "asked"} <= one.keys()), {})
    for state in question.keys() & LASTING.keys():
        verb = LASTING[state]
        if not any(has(one, verb) or one.get("verb") == verb for one in (*things, *clauses)):
            first_mention(question["object"])[state] = True


def _give_a_wearer(clauses: Sequence[Said]) -> None:
    """To ask what becomes of Equipment when "the unit" dies is to say that it wears it."""
    question = next((one for one in clauses if "asks" in one), {})
    gear = question.get("object", {})
    is_loose = gear.keys().isdisjoint(("same", "wearer", "equipped", "standing", "part"))
    for unit in (one.get("object", {}) for one in clauses if "aside" in one):
        is_the_unit = is_unit(unit) and unit.keys() <= {"kind", "known", "it", "equipped"}
        if is_the_unit and is_loose and is_gear(gear):
            gear |= {} if "cards" in gear else {"kind": "equipment"}
            unit |= {"wearing": gear} if kind(gear) == "equipment" or has(gear, "equipment") else {}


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
