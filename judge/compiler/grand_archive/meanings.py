"""From what the grammar makes of a line to the card language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.compiler.reading import NotUnderstood
from judge.games.grand_archive.descriptions import COUNTS

UNCLEAR = "It is not clear what it refers to."


def finish(card_type: str, conditions: list[str], line: dict[str, Any]) -> dict[str, Any]:
    """A keyword behind a restriction becomes a static ability that grants it."""
    [(key, said)] = _spelt(line).items()
    if key in ("link", "also_costs") and conditions:
        raise NotUnderstood("A link or a cost cannot be restricted.")
    if key in ("keywords", "link", "also_costs") and not conditions:
        return {key: said}
    if key == "keywords":
        key, said = "always", [{"to": "this", "grants": said}]
    if key in ("always", "effects"):
        return {key: _ability(card_type, said, conditions)}
    return {
        key: [{**one, "effects": _ability(card_type, one["effects"], conditions)} for one in said]
    }


def _spelt(part: Any) -> Any:
    """With descriptions and conditions as text."""
    if isinstance(part, list):
        return [_spelt(one) for one in part]
    if not isinstance(part, dict):
        return part
    found = {key: _spelt(value) for key, value in part.items()}
    if "less" in found:
        found["amount"] = -found.pop("less")
    if "stat" in found and "bound" in found:
        return f"{found['stat']} {found['number']}{found['bound']}"
    if "at_least" in found:
        return f"{found['of']} {'>=' if found['at_least'] else '<='} {found['number']}"
    if "some" in found:
        return [f"{found.get('least', 1)}+ {found['some']}", *filter(None, [found.get("also")])]
    if "noun" not in found:
        return found
    pick = found.get("pick", "all")
    if isinstance(pick, int) and not 1 <= pick <= len(COUNTS):
        raise NotUnderstood("It chooses too many.")
    words = (
        "up to" * ("at_most" in found),
        COUNTS[pick - 1] if isinstance(pick, int) else pick,
        "target" * ("at_most" in found),
        *found.get("states", ()),
        *found.get("tags", ()),
        "/".join(found.get("either", ())),
        found["noun"],
        *(
            f"{word} {found[key]}"
            for word, key in (("with", "sized"), ("with", "keyword"), ("in", "place"))
            if key in found
        ),
    )
    return " ".join(filter(None, words))


def _ability(card_type: str, said: list[Any], conditions: list[str]) -> list[dict[str, Any]]:
    effects = list(_effects({"says": said, "conditions": conditions}))
    targets = [one["to"] for one in effects if "target " in one.get("to", "")]
    for effect in effects:
        if effect.pop("in_intent", False) and card_type != "attack":
            raise NotUnderstood("It does not say how long it lasts.")
        if not targets and (effect.get("to") == "that" or "targeted" in str(effect["conditions"])):
            raise NotUnderstood(UNCLEAR)
        if effect.get("to") == "that":
            effect["to"] = targets[0]
        if granted := effect.get("ability"):
            effect["ability"] = {**granted, "effects": _ability("", granted["effects"], [])}
    return effects


def _effects(said: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """One for each thing that a sentence says."""
    shared = {key: said[key] for key in said if key not in ("says", "grants", "late")}
    late = (f"if {one}" for one in _flat(said.get("late", ())))
    shared["conditions"] = [*_flat(said.get("conditions", ())), *late]
    parts = said.get("says") or [{"do": "grant", "keyword": one} for one in said.get("grants", ())]
    effects = [one for part in parts for one in _effects(part)]
    if said.get("may") and effects[1:]:
        raise NotUnderstood("Only one instruction at a time can be optional.")
    for effect in effects or [{"conditions": []}]:
        yield {**shared, **effect, "conditions": shared["conditions"] + effect["conditions"]}


def _flat(conditions: list[Any]) -> list[str]:
    return [one for some in conditions for one in (some if isinstance(some, list) else [some])]
