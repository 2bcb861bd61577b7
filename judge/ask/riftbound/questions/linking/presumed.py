"""What a question takes for granted: to ask if a unit keeps its buff is to say that it has one."""

from __future__ import annotations

from collections.abc import Sequence

from judge.ask.riftbound.questions.linking.things import (
    Said,
    first_mention,
    has,
    is_gear,
    is_unit,
    kind,
    roles,
    things_in,
)

# For each thing that may be kept: the state, and the verb and the trait that would bring it about.
KEPT = {
    "buffs": ("buffed", "buff", "buff"),
    "gear": ("equipped", "equip", "equipment"),
    "damage": ("damaged", "damage", "deal"),
}
# For each state that may last, the verb that would bring it about.
LASTING = {"buffed": "buff", "stunned": "stun", "empowered": "empower", "exhausted": "exhaust"}


def supply(clauses: Sequence[Said]) -> None:
    _give_deflect(clauses)
    _give_what_is_kept(clauses)
    _give_what_lasts(clauses)
    _give_a_wearer(clauses)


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
    """A unit has it from the start, unless the story gives it."""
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
