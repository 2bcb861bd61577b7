"""From the meanings of a passage's sentences to its abilities."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from judge.compiler.reading import NotUnderstood, Senseless
from judge.compiler.riftbound import effects, instructions, passives, references, triggers
from judge.compiler.riftbound.amounts import with_for_each
from judge.compiler.riftbound.descriptions import bound
from judge.compiler.riftbound.facts import Facts
from judge.compiler.riftbound.mentions import Mentions
from judge.compiler.riftbound.sentences import Sentence
from judge.compiler.riftbound.things import Data, Role, Thing, all_of, branches, holds, without

COST_KEYS = ("activate", "equip", "empower_cost", "repeat", "additional_cost", "or")
RIDDEN = {"activate": ("activate", "empower_cost", "equip")}
ONLY_ON = {
    **dict.fromkeys(("repeat", "flow"), ("spell",)),
    **dict.fromkeys(("equip", "deploy", "quick_draw"), ("gear",)),
    **dict.fromkeys(("accelerate", "ambush", "weaponmaster"), ("unit",)),
    **dict.fromkeys(
        ("additional_cost", "name_tag", "show_off", "hidden", "action", "reaction"),
        ("unit", "gear", "spell"),
    ),
}
IN_YOUR_CONTROL = {"exists": {"a": ["battlefield"], "side": "yours", "at": "here"}}
UNDER_THE_KEYWORD = "It is not clear whether it needs what its line begins with."


class Draft:
    """One passage as it is read. `paid` has what the card's additional cost picks."""

    def __init__(self, facts: Facts, paid: Sequence[Thing] = ()) -> None:
        self.facts = facts
        self.mentions = Mentions(facts, list(paid))
        self._paid_earlier = list(paid)
        self._abilities: list[Any] = []
        self._effect: effects.Effect | None = None
        self._level: Any = None
        self._said: Data = {}

    def add(self, meaning: Data, sentence: Sentence, following: Data | None) -> None:
        if "ability" in meaning:
            self._begin(meaning, following)
        elif "rides" in meaning:
            self._ride(meaning)
        elif self._effect:
            self._effect.add(meaning, sentence)
        else:
            self._begin_effect(meaning, sentence)

    def abilities(self) -> list[Any]:
        found: list[Any] = []
        paid = self._paid_earlier
        for ability in self._abilities:
            for one in _where_they_work(ability, self.facts):
                naming = references.Naming(paid=list(paid))
                found.append(one if isinstance(one, str) else naming.ability(one))
                paid = naming.paid if "additional_cost" in one else paid
        return found

    def _begin(self, meaning: Data, following: Data | None) -> None:
        said = meaning["ability"]
        if self._level and "level" not in meaning:
            raise NotUnderstood(UNDER_THE_KEYWORD)
        self._level = meaning.get("level")
        self._effect = None
        if meaning.get("supersedes"):
            said = self._about_the_same(said)
        self._said = said
        found = self._read(said, following)
        for ability in found:
            _check_type(ability, self.facts)
        condition = all_of(self._level, bound(self.mentions, "while", said.get("while")))
        if meaning.get("supersedes"):
            self._supersede(found, condition)
        self._abilities += [self._dependent(one, condition) for one in found]

    def _about_the_same(self, said: Data) -> Data:
        """In "they have +2 instead", they are whatever the sentence before was about."""
        rule, earlier = said["rules"][0], (self._said.get("rules") or [""])[0]
        if (
            holds(earlier, "about")
            and holds(rule, "about")
            and rule["about"] == {"pronoun": "several"}
        ):
            return said | {"rules": [rule | {"about": earlier["about"]}, *said["rules"][1:]]}
        return said

    def _read(self, said: Data, following: Data | None) -> list[Any]:
        mentions = self.mentions
        if "rules" in said:
            found = [one for rule in said["rules"] for one in passives.passives(rule, mentions)]
            for ability in found if self.facts.speaker == "spell" else ():
                passives.check_on_a_spell(ability)
            return found
        own = without(said, "while", "do")
        if "triggers" in said:
            return self._triggered(said, following)
        if "instead_of" in said:
            ability = triggers.replacement(own | {"do": said["do"]}, mentions)
            mentions.role = Role.PICK
        else:
            ability = {key: self._part(key, value) for key, value in own.items()}
            if "do" in said:
                ability["do"] = instructions.instructions(said["do"], mentions)
        if (steps := ability.get("do", ability.get("as_seen"))) is not None:
            if self.facts.speaker == "spell" and "as_seen" not in said:
                raise NotUnderstood("A spell is never on the board for this to apply.")
            self._effect = effects.Effect(mentions, steps)
        return [ability]

    def _part(self, key: str, value: Any) -> Any:
        if key in COST_KEYS:
            return instructions.costs(value, self.mentions)
        if key == "as_seen":
            self.mentions.role = Role.PICK
            return instructions.instructions(value, self.mentions)
        return bound(self.mentions, key, value)

    def _triggered(self, said: Data, following: Data | None) -> list[Data]:
        heads = _joined([triggers.head(event, self.mentions) for event in said["triggers"]])
        if len(heads) > 1 and (said.get("once_each_turn") or holds(heads, "nth")):
            raise NotUnderstood("The card language cannot count two kinds of trigger together.")
        # A condition after Deathknell, or with an "otherwise", is part of the effect.
        is_open = following is not None and following.get("joins") == "otherwise"
        is_open = is_open or heads[0]["when"] == ["deathknell"]
        effect = triggers.effect(said["do"], self.mentions, has_condition=not is_open)
        self._effect = effects.Effect(self.mentions, effect["do"], is_optional="may" in effect)
        limit = {"once_each_turn": True} if said.get("once_each_turn") else {}
        return [head | limit | effect for head in heads]

    def _dependent(self, ability: Any, condition: Any) -> Any:
        if condition is None:
            return ability
        if isinstance(ability, str):
            ability = {"grant": "me", "keywords": [ability]}
        is_implied = any(holds(ability, word) for word in ("you", "yours", "friendly"))
        if condition == IN_YOUR_CONTROL and is_implied and self.facts.type == "battlefield":
            return ability
        ability["while"] = all_of(condition, ability.get("while"))
        return ability

    def _supersede(self, found: list[Any], condition: Any) -> None:
        """A line that ends in "instead" switches off the earlier ones of its kind."""
        if any(isinstance(one, str) for one in found + self._abilities):
            raise NotUnderstood('It is not clear what "instead" replaces.')
        heads = {next(iter(one)) for one in found}
        earlier = [one for one in self._abilities if next(iter(one)) in heads]
        gives = {frozenset(one.keys() - {"while"}) for one in found + earlier}
        if not earlier or len(gives) > 1:
            raise NotUnderstood('It is not clear what "instead" replaces.')
        for ability in earlier:
            ability["while"] = all_of(ability.get("while"), {"not": condition})

    def _begin_effect(self, meaning: Data, sentence: Sentence) -> None:
        last = self._abilities[-1] if self._abilities else {}
        first = meaning["steps"][0]
        if "additional_cost" in last and first.get("if") == "you_did":
            if self.facts.speaker != "spell":
                self.mentions.role = Role.PICK
                last["then"] = instructions.instructions(first["then"], self.mentions)
                return
            meaning = meaning | {"steps": [first | {"if": "paid_additional_cost"}]}
        if self._level:
            raise NotUnderstood(UNDER_THE_KEYWORD)
        if self.facts.speaker != "spell":
            raise Senseless("It gives instructions, but not when to follow them.")
        self._effect = effects.Effect(self.mentions, [])
        self._abilities.append({"spell": self._effect.steps})
        self._effect.add(meaning, sentence)

    def _ride(self, rider: Data) -> None:
        if self._effect and self._effect.ride(rider):
            return
        last = self._abilities[-1] if self._abilities else {}
        if next(iter(last), None) not in RIDDEN.get(rider["rides"], (rider["rides"],)):
            raise NotUnderstood("It is not clear what it adds to.")
        keys = with_for_each(bound(self.mentions, "", rider))
        del keys["rides"]
        if "additional_cost" in last:
            takes_any_number = holds(last["additional_cost"], "any_number")
            if keys.pop("for_any_number", False) != takes_any_number or "may" not in last:
                raise NotUnderstood("It does not fit the cost that it follows.")
        if "while" in keys:
            keys["while"] = all_of(last.get("while"), keys["while"])
        last |= keys


def quoted(said: list[Data], facts: Facts) -> list[Any]:
    """The abilities in quotation marks that a card gives to a unit or another object."""
    draft = Draft(replace(facts, type="unit", lent=False))
    for ability in said:
        draft._begin({"ability": ability}, None)
    return draft.abilities()


def _check_type(ability: Any, facts: Facts) -> None:
    head = ability.split()[0] if isinstance(ability, str) else next(iter(ability))
    is_its_own = isinstance(ability, str) or ability.get("of", "me") == "me"
    if is_its_own and facts.speaker not in ONLY_ON.get(head, (facts.speaker,)):
        raise NotUnderstood(f"A {facts.speaker} cannot have that.")


def _joined(heads: list[Data]) -> list[Data]:
    """Triggers that differ only in their occasion are one."""
    first, *others = heads
    if others and first | {"when": []} == others[0] | {"when": []}:
        return [first | {"when": first["when"] + others[0]["when"]}]
    return heads


def _where_they_work(ability: Any, facts: Facts) -> list[Any]:
    """A trigger that takes its card from the trash, or waits for its discard, works from there."""
    if isinstance(ability, str):
        return [ability]
    if "when" not in ability:
        if holds(ability, "from_trash") and "activate" in ability:
            raise NotUnderstood("The card language has no activated ability in the trash.")
        if any(holds(branches(step), "add") for step in ability.get("do", ())):
            raise NotUnderstood("The engine cannot tell beforehand what this would add.")
        return [ability]
    when = ability["when"]
    is_own = ability.get("of") == "me" or when == ["deathknell"]
    if is_own and not {"recycle", "banish", "return_to_hand"}.isdisjoint(when):
        raise NotUnderstood("The card language has no trigger from where this then is.")
    in_trash = ability | {"in": "trash"}
    if is_own and "discard" in when:
        others = [one for one in when if one != "discard"]
        return [ability | {"when": others}] * bool(others) + [in_trash | {"when": ["discard"]}]
    if holds(ability["do"], "from_trash") and not is_own:
        return [in_trash]
    if facts.speaker == "spell":
        raise NotUnderstood("A spell is never on the board for this to trigger.")
    return [ability]
