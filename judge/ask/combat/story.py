"""Working out who is who in a question's clauses.

A clause mentions units under keys: `a` attacks, `d`, `d2` and `d3` face it, and `x` and `y` may be
on either side. Each way to cast the mentions in those four parts that makes sense is a story.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from judge.ask.grammar import Features

LABELS = {"a": "attacker", "d": "defender", "d2": "second defender", "d3": "third defender"}
ATTACKER, DEFENDER = LABELS["a"], LABELS["d"]
MOST_MENTIONS = 9
ACTS = {"attack": "me", "block": "them", "retaliate": "them", "intercept": "them"}
# How a unit is referred to, which says nothing about it.
REFERRING = ("it", "new", "owner", "role")
# What the reader adds to a clause, and what only joins it to its mentions.
JOINING = ("end", "aside", "opens", "earlier", "later", "asked", "cost", "x", "y", "gets", "owner")


@dataclass(frozen=True)
class Story:
    """Each unit under its label, and all else that is told or asked. Units `in_combat` take part.

    Among the `facts`, "subject" and "target" are labels, and "me" and "them" have become seats.
    """

    units: Mapping[str, Features]
    in_combat: frozenset[str]
    facts: Features


class _Mention(NamedTuple):
    clause: int
    key: str
    how: Features
    said: Features

    @property
    def is_full(self) -> bool:
        return "it" not in self.how and "implied" not in self.how


def stories(clauses: Sequence[Features]) -> dict[str, Story]:
    """Those with the fewest units, each under words that tell it from the others, or blanks."""
    mentions = [*_mentions(clauses)]
    if len(mentions) > MOST_MENTIONS or sum("asks" in one for one in clauses) != 1:
        return {}
    found: list[tuple[tuple[str, ...], Story]] = []
    for attacks in _attackers(clauses, mentions):
        for parts in product(*(_parts(one, attacks) for one in mentions)):
            cast = dict(zip(map(_place, mentions), parts, strict=True))
            story = _story(clauses, cast, mentions, attacks)
            if story and all(story != other for _, other in found):
                found.append((parts, story))
    fewest = min((len(set(parts)) for parts, _ in found), default=0)
    found = [one for one in found if len(set(one[0])) == fewest]
    open_ = [n for n in range(len(mentions)) if len({parts[n] for parts, _ in found}) > 1]
    named = {_difference(mentions, parts, open_): story for parts, story in found}
    if len(named) == len(found):
        return named
    return {" " * number: story for number, (_, story) in enumerate(found)}


def _attackers(clauses: Sequence[Features], mentions: Sequence[_Mention]) -> Sequence[str]:
    """Where nothing says whose a unit is, one that is asked to act is the asker's."""
    is_told = any("owner" in one.how for one in mentions) or any("attacks" in c for c in clauses)
    asks = next(one["asks"] for one in clauses if "asks" in one)
    return ("me", "them") if is_told or asks not in ACTS else (ACTS[asks],)


def _place(mention: _Mention) -> tuple[int, str]:
    return mention.clause, mention.key


def _mentions(clauses: Sequence[Features]) -> Iterator[_Mention]:
    """In place of features, a key may have "it" or "implied", for a unit that has no words."""
    for number, clause in enumerate(clauses):
        for key in (key for key in ("x", "y", *LABELS) if key in clause):
            if isinstance(unit := clause[key], str):
                yield _Mention(number, key, {unit: True}, {})
                continue
            how = {"owner": clause["owner"]} if "owner" in clause else {}
            how |= {name: unit[name] for name in REFERRING if name in unit}
            yield _Mention(number, key, how, {k: unit[k] for k in unit if k not in REFERRING})


def _parts(mention: _Mention, attacks: str) -> list[str]:
    roles = {mention.how["role"]} if "role" in mention.how else set()
    if "owner" in mention.how:
        roles.add("a" if mention.how["owner"] == attacks else "d")
    parts = [mention.key] if mention.key in LABELS else LABELS
    return [part for part in parts if roles <= {part[0]}]


def _story(
    clauses: Sequence[Features],
    cast: Mapping[tuple[int, str], str],
    mentions: Sequence[_Mention],
    attacks: str,
) -> Story | None:
    units: dict[str, Any] = {ATTACKER: {}}
    for part, label in LABELS.items():
        if its := [one for one in mentions if cast[_place(one)] == part]:
            units[label] = _unit(its, clauses)
    if None in units.values() or [*units] != [*LABELS.values()][: len(units)]:
        return None
    facts: dict[str, Any] = {}
    in_combat = {part for (_, key), part in cast.items() if key in LABELS}
    seats = {"me": "B", "them": "B", attacks: "A"}
    for number, clause in enumerate(clauses):
        if (number, "y") in cast:
            in_combat |= (pair := {cast[number, "x"], cast[number, "y"]})
            if "a" not in pair:
                return None
        if clause.get("attacks", attacks) != attacks:
            return None
        for key in clause.keys() - {*JOINING, *LABELS, "attacks"}:
            fact = clause[key]
            if key in ("subject", "target"):
                fact = LABELS[cast[number, fact]]
            elif isinstance(fact, str):
                fact = seats.get(fact, fact)
            if facts.setdefault(key, fact) != fact:
                return None
    facing = {LABELS[part] for part in in_combat}
    if (copies := units.get(DEFENDER, {}).pop("copies", 1)) > 1:
        if len(units) > 2 or facts.get("subject") == DEFENDER or "target" in facts:
            return None
        units |= dict.fromkeys([*LABELS.values()][2 : copies + 1], units[DEFENDER])
        facing |= units.keys() if DEFENDER in facing else set()
    if any("copies" in one for one in units.values()):
        return None
    return Story(units, frozenset(facing), facts)


def _unit(mentions: Sequence[_Mention], clauses: Sequence[Features]) -> dict[str, Any] | None:
    """What some mentions say of one unit, or None if they cannot be of the same.

    One that the question never describes is `implied`.
    """
    if len({one.clause for one in mentions}) < len(mentions):
        return None
    if not (full := [one for one in mentions if one.is_full]):
        return None if any("it" in one.how for one in mentions) else {"implied": True}
    unit = dict(max(full, key=lambda one: len(one.said)).said)
    new = [one for one in full if "new" in one.how]
    if new[1:] or (new and new[0].key == "x" and new[0] is not full[0]):
        return None
    if not all(one.said.items() <= unit.items() for one in full):
        return None
    for one in mentions:
        unit |= one.said
    for one in (one for one in mentions if one.key == "x"):
        for key, value in clauses[one.clause].get("gets", {}).items():
            if unit.setdefault(key, value) != value:
                return None
    is_absurd = unit.get("lacking", {}).keys() & unit.keys() or unit.get("cards", ())[1:]
    return None if is_absurd else unit


def _difference(mentions: Sequence[_Mention], parts: Sequence[str], open_: Sequence[int]) -> str:
    if not open_:
        return ""
    if mentions[open_[0]].is_full and any(mentions[n].key == "y" for n in open_):
        return f"the {'first' if parts[open_[0]] == 'a' else 'second'} attacks"
    return f"you mean the {LABELS[parts[open_[0]]]}"
