"""Naming each `Thing` as the card language does: by a selector at first, and then by a reference.

The engine's `it` is whatever the latest instruction acted on, so this follows the instructions in
the order in which they are carried out. A thing that no reference would reach is not understood.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any

from judge.compiler.reading import NotUnderstood
from judge.compiler.riftbound.things import (
    BRANCHES,
    CHOSEN_DESTINATIONS,
    LEAVING,
    MODES,
    Data,
    Role,
    Thing,
    branches,
    holds,
    slots,
    things_in,
    without,
)

SELECTORS = {Role.TARGET: "target", Role.PICK: "pick", Role.PAID: "pick", Role.ALL: "all"}
COSTS = ("cost", "activate", "equip", "empower_cost", "additional_cost", "repeat", "or")
NUMBERED = ("first_target", "second_target")
# A target is checked again whenever it is named as one, and these instructions can spoil that.
SPOILS = {
    **dict.fromkeys(("move", "recall", "swap_locations"), ("at", "not_at")),
    **dict.fromkeys(("ready", "exhaust", "stun", "spend_buff", "heal", "disempower"), ("is",)),
    **dict.fromkeys(("attach", "detach"), ("is", "attached_to")),
    **dict.fromkeys(
        ("give", "buff", "double_might"), ("max_might", "min_might", "without_keyword")
    ),
    "take_control": ("side",),
}
OUT_OF_REACH = "The card language cannot refer to one of its objects at that point."


@dataclass
class Naming:
    """What the engine knows at one point of one chain item."""

    it: Thing | None = None
    subject: Thing | None = None
    targets: list[Thing | None] = field(default_factory=list)
    inherited: list[Thing | None] = field(default_factory=list)
    named: set[Thing] = field(default_factory=set)
    lost: set[Thing] = field(default_factory=set)
    banished: list[Thing] = field(default_factory=list)
    seen: Thing | None = None
    paid: list[Thing] = field(default_factory=list)
    is_reflexive: bool = False

    def ability(self, ability: Data) -> Data:
        """An ability's own keys, and then its instructions."""
        self.subject = ability.get("subject")
        if self.subject and self.subject.several and self.it is None:
            self.it = self.subject
        found: Data = {}
        for key, value in ability.items():
            if key in ("do", "spell", "as_seen", "then"):
                found[key] = self.steps(value)
            elif key in COSTS and isinstance(value, list):
                found[key] = self._costs(value)
            elif key == "of" and isinstance(value, Thing):
                found[key] = "it"
            elif key != "subject":
                found[key] = self._part(value)
        return found

    def _costs(self, costs: list[Any]) -> list[Any]:
        before = self.it
        found = [one if isinstance(one, str) else self._action(one) for one in costs]
        self.it = before
        return found

    def steps(self, steps: list[Data]) -> list[Data]:
        found: list[Data] = []
        after_may = None
        for step in _without_needless_choices(steps):
            early = self._chosen_early(step)
            if early and holds(step.get("if"), "you_did"):
                raise NotUnderstood(OUT_OF_REACH)
            found += [self._action({"choose": thing}) for thing in early]
            before, seen, banished = self.it, self.seen, list(self.banished)
            if "delay" in step:
                found += self._delay(step)
            elif "do_this" in step:
                found.append(self._do_this(step))
            elif branches(step):
                named, ends = self._branching(step, after_may)
                found.append(named)
                after_may = ends[0] if "may" in step or "if" in step else None
                is_whole = "else" in step or not step.keys().isdisjoint((*MODES, "choose_player"))
                # Another player follows instructions with knowledge of their own.
                if "have" in step or "each_player" in step:
                    ends, self.seen = [before], seen
                    self.banished = banished if "have" in step else self.banished
                self.it = _the_same(ends if is_whole else [*ends, before])
                continue
            else:
                found.append(self._action(step))
            after_may = None
        return found

    def _chosen_early(self, step: Data) -> list[Thing]:
        """The choices that an instruction speaks of before, or apart from, acting on them."""
        inner = branches(step)
        if inner:
            own = [value for key, value in step.items() if key in ("if", "have", "player")]
            spread = [set(things_in(branch)) for branch in inner]
            wanted = [
                *things_in(own),
                *(t for t in things_in(inner) if sum(t in s for s in spread) > 1),
            ]
        else:
            wanted = [step["by"]] if isinstance(step.get("by"), Thing) else []
            wanted += [one for one in things_in(step.get("deal")) if one is step["to"]]
        fresh = (one for one in wanted if one.role in SELECTORS and one not in self.named)
        return [one for one in dict.fromkeys(fresh) if one.role is not Role.PAID]

    def _branching(self, step: Data, after_may: Thing | None) -> tuple[Data, list[Thing | None]]:
        found: Data = {}
        ends: list[Thing | None] = []
        before, count = self.it, len(self.targets)
        # Where only one branch has its targets chosen, later ones have no certain number.
        is_exclusive = "choose_one" in step or step.get("if") == "paid_additional_cost"
        is_exclusive = is_exclusive or holds(step.get("if"), "level")
        has_targets = False

        def follow(steps: list[Data], it: Thing | None) -> list[Data]:
            nonlocal has_targets
            self.it = it
            named = self.steps(steps)
            ends.append(self.it)
            if is_exclusive and len(self.targets) > count:
                has_targets = True
                del self.targets[count:]
            self.it = before
            return named

        for key, value in step.items():
            if key in MODES:
                found[key] = [mode | {"do": follow(mode["do"], before)} for mode in value]
            elif key in BRANCHES:
                goes_on = key == "then" and step["if"] == "you_did" and after_may
                found[key] = follow(value, after_may if goes_on else before)
            else:
                found[key] = self._part(value)
        self.targets += [None] * len(NUMBERED) * has_targets
        return found, ends

    def _do_this(self, step: Data) -> Data:
        rest = without(step, "do_this", "cost")
        found: Data = self._part(rest)
        if found.get("if_this_kills", "it") != "it":
            raise NotUnderstood(OUT_OF_REACH)
        inner = replace(self, targets=[], inherited=self.targets, is_reflexive=True)
        if "if_this_kills" in step:
            inner.it, inner.inherited = None, []
        if "cost" in step:
            found["cost"] = inner._costs(step["cost"])
        has_own = any(
            one.role is Role.TARGET and one not in self.named for one in things_in(step["do_this"])
        )
        inner.inherited = [] if has_own else inner.inherited
        return {"do_this": inner.steps(step["do_this"])} | found

    def _delay(self, step: Data) -> list[Data]:
        """A delayed ability keeps only `it` of all that its maker knew."""
        ability = step["delay"]
        own = without(ability, "do", "cost")
        kept = [one for one in things_in(ability) if one in self.named or one is self.subject]
        about = [one for one in things_in(own) if one in kept]
        wanted = next(iter(about or [one for one in kept if one not in self.banished]), self.it)
        first = [self._action({"choose": wanted})] if wanted is not self.it else []
        inner = Naming(self.it, named=self.named, banished=self.banished, is_reflexive=True)
        rest = self._part(without(step, "delay"))
        return [*first, {"delay": inner.ability(ability)} | rest]

    def _action(self, step: Data) -> Data:
        verb, selecting = next(iter(step)), slots(step)
        found: Data = {}
        for key, value in step.items():
            if key in selecting and isinstance(value, Thing) and verb == "move":
                found[key] = self._moved(value, step.get("to", "anywhere"))
            elif key == "to" and key not in selecting:
                # By then the instruction has made its own objects `it`.
                found[key] = self._part(value, has_it=False)
            elif key not in ("yields", "from_trash"):
                found[key] = self._part(value)
        if "from_trash" in step and verb == "play" and "ignoring" not in step:
            found["from"] = "trash"
        acted_on = [step[key] for key in selecting if not _is_an_amount(step[key])]
        for thing in (one for one in acted_on if isinstance(one, Thing)):
            self._note(thing, verb)
        if acted_on:
            self.it = acted_on[-1] if isinstance(acted_on[-1], Thing) else None
        for thing in step.get("yields", ()):
            self.named.add(thing)
            self.banished += [thing] if verb == "banish_top" else []
            if thing.role is Role.SEEN:
                self.seen = thing
            else:
                self.it = thing
        return found

    def _moved(self, thing: Thing, to: Any) -> Any:
        """A destination is chosen with the targets, when `it` is the latest of them."""
        if to not in CHOSEN_DESTINATIONS:
            return self._name(thing)
        if thing.role in (Role.PICK, Role.ALL, Role.MADE) and not self.is_reflexive:
            raise NotUnderstood("Its destination would be chosen before what it moves is known.")
        return self._name(thing, has_it=self.targets[-1:] in ([], [thing]))

    def _note(self, thing: Thing, verb: str) -> None:
        for one in (thing, *thing.members):
            if verb in LEAVING or any(key in one.criteria for key in SPOILS.get(verb, ())):
                self.lost.add(one)
        if verb == "banish":
            self.banished.append(thing)
        elif verb == "play" and thing in self.banished:
            self.banished.remove(thing)

    def _part(self, value: Any, *, has_it: bool = True) -> Any:
        if isinstance(value, Thing):
            return self._name(value, has_it=has_it)
        if isinstance(value, dict):
            return {key: self._part(part, has_it=has_it) for key, part in value.items()}
        if isinstance(value, list):
            return [self._part(part, has_it=has_it) for part in value]
        return value

    def _name(self, thing: Thing, *, has_it: bool = True) -> Any:
        if thing.role in SELECTORS and thing not in self.named and thing not in self.paid:
            return self._selector(thing)
        is_untouched = thing is self.subject and not thing.several and thing not in self.lost
        if is_untouched and (thing is not self.it or thing.role is not Role.SUBJECT or not has_it):
            return "subject"
        if thing.role is Role.SHOWN_OFF:
            return "shown_off"
        if thing is self.seen:
            return "seen"
        if thing is self.it and has_it:
            return "it"
        if thing is self.subject and not thing.several:
            return "subject"
        if self.paid == [thing]:
            return "paid"
        targets = self.targets or self.inherited
        if thing in targets[:2] and thing not in self.lost:
            return NUMBERED[targets.index(thing)]
        if thing.members and list(thing.members) == targets and thing not in self.lost:
            return "targets"
        if self.banished == [thing]:
            return "banished"
        if thing is self.it and (self.is_reflexive or thing is self.subject):
            return "it"
        raise NotUnderstood(OUT_OF_REACH)

    def _selector(self, thing: Thing) -> Data:
        # A target's criteria are tested before any instruction is followed, and again later.
        criteria = {key: self._criterion(thing, key) for key in thing.criteria}
        if thing.role is Role.TARGET and (holds(criteria, "killed") or holds(criteria, "seen")):
            raise NotUnderstood("A target would depend on what happens only after it is chosen.")
        self.named.add(thing)
        if thing.role is Role.TARGET:
            self.targets.append(thing)
        elif thing.role is Role.PAID:
            self.paid.append(thing)
        return {SELECTORS[thing.role]: thing.kinds, **criteria}

    def _criterion(self, thing: Thing, key: str) -> Any:
        value = thing.criteria[key]
        if key == "other_than" and thing.role is Role.TARGET and value in self.targets[:2]:
            return NUMBERED[self.targets.index(value)]
        return self._part(value, has_it=thing.role is not Role.TARGET)


def _is_an_amount(value: Any) -> bool:
    return isinstance(value, dict) or value == "that_much"


def _the_same(things: list[Thing | None]) -> Thing | None:
    return things[0] if len(set(things)) == 1 else None


def _without_needless_choices(steps: list[Data]) -> list[Data]:
    """ "Choose a unit. Stun it." is one instruction."""
    kept: list[Data] = []
    merged = 0
    for step in reversed(steps):
        following = kept[0] if kept else {"": None}
        selected = [following[key] for key in slots(following)] if "choose" not in following else []
        selected = [one for one in selected if isinstance(one, Thing)]
        waiting = selected[: len(selected) - merged]
        chosen = step.get("choose")
        times = sum(one is chosen for one in things_in(following))
        if chosen is not None and waiting[-1:] == [chosen] and times == 1:
            merged += 1
        else:
            kept.insert(0, step)
            merged = 0
    return kept
