"""Words that stand for more of a story than they tell, such as "twice", "both" and "first"."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from judge.ask.riftbound.questions.linking.things import (
    Said,
    again,
    are_one,
    first_mention,
    has,
    is_item,
    is_spell,
    is_unit,
    things_in,
    without,
)

FIGHTING = ("attack", "defend", "move", "conquer")
TWICE = 2


def complete(clause: Said, told: Sequence[Said], clauses: Sequence[Said]) -> None:
    """Give a clause what it leaves to the others."""
    _take_as_lost_target(clause, clauses)
    _put_in_order(clause, clauses)
    _take_as_granted(clause, told)


def earlier_deeds(clause: Said) -> list[Said]:
    return [*_earlier_plays(clause), *_first_of_both(clause)]


def _take_as_lost_target(clause: Said, clauses: Sequence[Said]) -> None:
    """A spell that is only said to fizzle has lost its target."""
    spell = clause.get("object", {})
    is_told = clause.get("verb") == "work" and "negated" in clause and "asked" not in clause
    is_all_that_is_told = is_told and sum("asked" not in one for one in clauses) == 1
    if is_all_that_is_told and has(spell, "one_unit"):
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


def _take_as_granted(clause: Said, told: Sequence[Said]) -> None:
    """With no combat told of, to "get Assault" is to get it from the spell that gives it."""
    is_fought = any(one.get("verb") in FIGHTING or "during" in one for one in told)
    if not clause.pop("gained", None) or is_fought or clause.keys() & {"by", "role", "during"}:
        return
    spells = (one["card"] for one in told if is_spell(one.get("card", {})))
    if spell := next((one for one in spells if has(one, f"has_{clause['keyword']}")), None):
        clause |= {"by": again(spell)} if "asked" in clause else {}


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
