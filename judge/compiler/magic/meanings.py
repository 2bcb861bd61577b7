"""From what the grammar makes of a line to the card language."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from judge.compiler.reading import NotUnderstood
from judge.games.magic.selectors import That

UNCLEAR = "It is not clear what it refers to."
RIVALS = ("create", "among", "tapping", "one_or_more")
TOKENS: dict[str, dict[str, Any]] = {
    "Clue": {"pay": "2", "do": {"draw": 1}},
    "Food": {"pay": "2", "tap": True, "do": {"gain_life": 3}},
    "Treasure": {"pay": "0", "tap": True, "do": {"add_mana": "one mana of any color"}},
}


def finish(line: dict[str, Any]) -> dict[str, Any]:
    fields: dict[str, Any] = _spelt(line)
    if "do" in fields:
        fields["do"] = _Referring(None).effects(fields["do"])
    if "abilities" in fields:
        fields["abilities"] = [one for said in fields["abilities"] for one in _abilities(said)]
    return fields


def _spelt(part: Any) -> Any:
    """With the grammar's own keys for selectors and numbers worked out."""
    if isinstance(part, list):
        return [_spelt(one) for one in part]
    if not isinstance(part, dict):
        return part
    found = {key: _spelt(value) for key, value in part.items()}
    if "quoted" in found:
        if found["quoted"].keys() != {"abilities"}:
            raise NotUnderstood("Only an ability can be given in quotes.")
        return [one for said in found["quoted"]["abilities"] for one in _abilities(said)]
    if "where" in found:
        return _with_x(found["in"], found["where"])
    if "bound" in found:
        return f"{found['bound']} or {found['way']}"
    if "so_many" in found:
        return found["so_many"] * found["of"]
    if base := found.pop("base", None):
        return {**found, **{f"base_{name}": number for name, number in base.items()}}
    if "any" in found:
        return " or ".join(found["any"])
    if "as" in found:
        return {found.pop("as"): found.pop("kinds"), **found}
    if "create" in found:
        name = " ".join(found.pop("create"))
        return {"create": name, **found, **({} if "power" in found else _predefined(name))}
    if found.pop("both", None) not in (None, ["shadow", "shadow"]):
        raise NotUnderstood("Only shadow can be blocked as though the blocker had it.")
    return found


def _with_x(part: Any, x: Any) -> Any:
    if isinstance(part, dict):
        return {key: _with_x(value, x) for key, value in part.items()}
    return (
        [_with_x(one, x) for one in part] if isinstance(part, list) else x if part == "x" else part
    )


def _predefined(name: str) -> dict[str, Any]:
    if name not in TOKENS:
        raise NotUnderstood(f"A {name} token is not played.")
    return {"abilities": [{"sacrifice": True, **TOKENS[name]}]}


def _abilities(said: dict[str, Any]) -> Iterator[dict[str, Any]]:
    rest = {key: said[key] for key in said if key not in ("occasions", "activated", "self_too")}
    if "occasions" in said:
        if "who" in said and _is_own_state(said.get("if", said.get("while"))):
            raise NotUnderstood(UNCLEAR)
        for occasion in said["occasions"]:
            if occasion.keys() & rest.keys():
                raise NotUnderstood("It has two conditions.")
            ability = {**occasion, **rest}
            ability["do"] = _Referring(ability).effects(said["do"])
            yield ability
            yield from [{**ability, "who": "self"}] * ("self_too" in said)
    elif "activated" in said:
        yield {"pay": "0", **rest, "do": _Referring(said).effects(said["do"])}
    else:
        for rule in _flattened(said):
            subject = rule.get("modify", rule.get("who", "self"))
            # With a group for its subject, "as long as it's attacking" is said of each member.
            is_own_state = _is_own_state(rule.get("if", rule.get("unless")))
            if (is_own_state and subject not in ("self", "it")) or "that creature" in rule.values():
                raise NotUnderstood(UNCLEAR)
            if "it" in rule.values() and not is_own_state:
                raise NotUnderstood(UNCLEAR)
            if "'of': 'it'" in str(rule):
                raise NotUnderstood(UNCLEAR)
            yield {key: "self" if value == "it" else value for key, value in rule.items()}


def _is_own_state(condition: object) -> bool:
    return condition in tuple(That)


def _flattened(said: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """One effect for each thing that a sentence says. A target is named only in the first."""
    shared = {key: said[key] for key in said if key not in ("all", "each_of")}
    if "all" in said or "each_of" in said:
        for part in said.get("all") or said["each_of"]:
            yield from ({**one, **shared} for one in _flattened(part))
    elif "says" in said:
        who = said["who"]
        for part in (one for predicate in said["says"] for one in _flattened(predicate)):
            key = next((one for one in ("modify", "skip_untap") if one in part), "who")
            yield {**part, key: who}
            who = "it" if _is_target(who) else who
    else:
        yield said


def _is_target(part: object) -> bool:
    return part == "any target" or (isinstance(part, dict) and "target" in part)


class _Referring:
    """Settles "it", "that creature" and "that player" through the effects of one ability."""

    def __init__(self, ability: dict[str, Any] | None) -> None:
        self._when = (ability or {}).get("when", "")
        self._is_about_self = ability is not None and "who" not in ability
        self._is_about_one = (ability or {}).get("who", "self") in ("self", "attached")
        self._is_spell = ability is None
        self._is_of_players = self._when == "casts a spell" or self._when.startswith("you")
        self._targets: list[Any] = []
        # Whether something has been named that "it" could mean as well.
        self._has_rival = any(key in (ability or {}) for key in RIVALS)
        self._has_token = False

    def effects(self, said: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [self._effect(one) for part in said for one in _flattened(part)]

    def _effect(self, effect: dict[str, Any]) -> dict[str, Any]:
        found, targets = {}, len(self._targets)
        for key, part in effect.items():
            found[key] = self.effects(part) if key in ("do", "otherwise") else self._meant(part)
            self._has_rival |= key in RIVALS
        if "at" in effect and self._targets[targets:]:
            raise NotUnderstood("A delayed effect cannot choose its target now.")
        if found.pop("dealer", "self") != "self":
            raise NotUnderstood("Only the card itself can deal a stated amount of damage.")
        # The engine counts once it has picked every target, and means the latest by "it".
        if len(self._targets) > targets > 0 and "'it'" in str(found) and "bite" not in found:
            raise NotUnderstood(UNCLEAR)
        self._has_token |= "create" in effect
        return found

    def _meant(self, part: Any) -> Any:
        if isinstance(part, dict) and "count" in part and "of" in part:
            is_shadowed = self._targets and part["of"] == "it"
            if is_shadowed and self._is_about_self:
                raise NotUnderstood(UNCLEAR)
            return {**part, "of": self._meant(part["of"])}
        self._targets += [part] * _is_target(part)
        self._has_rival |= part == "attached" and self._is_about_self
        if part == "that player":
            return self._player()
        if part == "that token":
            if not self._has_token or self._targets:
                raise NotUnderstood(UNCLEAR)
            return "it"
        if part in ("its controller", "that creature's controller"):
            whose = self._object("it" if part == "its controller" else "that creature")
            return {"self": "you", "it": "its controller"}.get(whose, "the other's controller")
        return self._object(part) if part in ("it", "that creature") else part

    def _player(self) -> str:
        if not self._targets and self._when.endswith("to a player"):
            return "the other"
        if not self._targets and self._when == "casts a spell" and not self._has_token:
            return "it"
        raise NotUnderstood(UNCLEAR)

    def _object(self, word: str) -> str:
        is_pair = self._when.endswith(" a creature")
        is_player = any(
            "player" in str(one) and "creature" not in str(one) for one in self._targets
        )
        if self._has_rival or is_player or self._targets[1:]:
            raise NotUnderstood(UNCLEAR)
        if self._targets:
            return "it"
        if is_pair and self._is_about_one and word == "that creature":
            return "the other"
        if is_pair or self._is_spell or self._is_of_players:
            raise NotUnderstood(UNCLEAR)
        return "self" if self._is_about_self else "it"
