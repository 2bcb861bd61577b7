"""How each later sentence of an effect bears on those before it."""

from __future__ import annotations

from typing import Any

from judge.compiler.reading import NotUnderstood
from judge.compiler.riftbound import instructions
from judge.compiler.riftbound.descriptions import bound
from judge.compiler.riftbound.mentions import OPPOSED, Mentions
from judge.compiler.riftbound.sentences import Sentence
from judge.compiler.riftbound.things import Data, Role, Thing, branches, holds, things_in, without

DID, DID_NOT = "you_did", {"not": "you_did"}


class Effect:
    """The instructions of one spell or ability. `is_optional` marks a trigger's "you may"."""

    def __init__(self, mentions: Mentions, steps: list[Data], *, is_optional: bool = False) -> None:
        self.mentions, self.steps = mentions, steps
        self._is_optional = is_optional
        self._latest = (steps, 0)  # the list that the latest sentence went into, and where
        self._can_be_replaced = all(map(_is_unconditional, steps))
        self._line: list[Data] | None = None  # where the rest of a mode or a Level line goes
        self._before_modes: tuple[list[list[Thing]], list[Any]] | None = None
        self._has_bullets = False

    def add(self, meaning: Data, sentence: Sentence) -> None:
        if sentence.opens_line:
            self._line = self._mode(sentence)
        elif self._modes() == []:
            raise NotUnderstood("Each mode needs a line of its own.")
        home = self.steps if self._line is None else self._line
        if meaning.get("joins") == "instead":
            self._instead(meaning)
            return
        said = meaning["steps"]
        if meaning.get("joins") == "otherwise" or self._is_the_other_case(said):
            del self.mentions.clauses[self.mentions.before_branch :]
            self._otherwise(
                instructions.instructions(
                    said if meaning.get("joins") == "otherwise" else said[0]["then"], self.mentions
                )
            )
            return
        steps = instructions.instructions(said, self.mentions)
        if len(steps) == 1 and self._excludes_the_latest(steps[0].get("if")):
            self._otherwise(steps)
            self._latest = (steps, 0)
            return
        if steps and steps[0].get("if") in (DID, DID_NOT):
            home = self._after_a_deed(steps[0]["if"])
        elif not self._is_a_rider(steps, meaning):
            home = self._home(home, steps, sentence)
        else:
            return
        self._latest = (home, len(home))
        self._can_be_replaced = all(map(_is_unconditional, steps))
        home += steps
        if meaning.get("whole_line"):
            self._line = steps[0]["then"]

    def ride(self, rider: Data) -> bool:
        """Add keys to the latest instruction, if it is the one that they belong to."""
        home, _ = self._latest
        while home and rider["rides"] not in home[-1] and "may" in home[-1]:
            home = home[-1]["may"]
        if not home or next(iter(home[-1])) != rider["rides"]:
            return False
        keys = without(rider, "rides")
        home[-1] |= bound(self.mentions, "", keys)
        return True

    def _modes(self) -> list[Data] | None:
        steps = self.steps
        while steps and "choose_one" not in steps[-1] and branches(steps[-1]):
            steps = branches(steps[-1])[-1]
        return steps[-1].get("choose_one") if steps else None

    def _mode(self, sentence: Sentence) -> list[Data] | None:
        """Where a line goes if it is a mode. No mode can speak of what another has."""
        modes, mentions = self._modes(), self.mentions
        if modes is None and sentence.is_bullet:
            raise NotUnderstood("It lists a mode, but nothing is said of choosing one.")
        if modes is None:
            return None
        if not modes:
            self._before_modes = (mentions.clauses, mentions.places)
            self._has_bullets = sentence.is_bullet
        assert self._before_modes
        mentions.clauses, mentions.places = map(list, self._before_modes)
        if self._has_bullets and not sentence.is_bullet:
            return None
        modes.append({"do": []})
        self._latest = (modes[-1]["do"], 0)
        return self._latest[0]

    def _after_a_deed(self, condition: Any) -> list[Data]:
        """Where "if you do" goes: straight after the instruction that it asks about."""
        home, start = self._latest
        if len(home) == start:
            raise NotUnderstood('It is not clear what "if you do" asks about.')
        if condition == DID_NOT and self._is_optional and home is self.steps and not start:
            raise NotUnderstood("A trigger that is declined does not resolve.")
        if "delay" in home[-1] or "do_this" in home[-1] or "each_player" in home[-1]:
            raise NotUnderstood('It is not clear what "if you do" asks about.')
        return home

    def _is_the_other_case(self, steps: list[Data]) -> bool:
        home, start = self._latest
        earlier = home[-1].get("if") if len(home) > start else None
        return len(steps) == 1 and steps[0].get("if") == DID_NOT and earlier == DID

    def _excludes_the_latest(self, condition: Any) -> bool:
        """Whether it asks if an object is of another kind or side than was just asked."""
        home, start = self._latest
        earlier = home[-1].get("if") if len(home) > start and "else" not in home[-1] else None
        if not all(isinstance(one, dict) and "that" in one for one in (earlier, condition)):
            return False
        assert earlier
        sides = {one["is"].get("side") for one in (earlier, condition)}
        kinds = [one["is"]["a"] for one in (earlier, condition)]
        is_apart = sides in OPPOSED or (
            ["spell"] in kinds and kinds[0] != kinds[1] and ["card"] not in kinds
        )
        return earlier["that"] is condition["that"] and is_apart

    def _otherwise(self, steps: list[Data]) -> None:
        home, start = self._latest
        if len(home) == start or "if" not in home[-1] or "else" in home[-1]:
            raise NotUnderstood('It is not clear what "otherwise" is opposed to.')
        if home[-1]["if"] == DID and self._is_optional and home is self.steps:
            raise NotUnderstood("A trigger that is declined does not resolve.")
        home[-1]["else"] = steps
        self._can_be_replaced = False

    def _instead(self, meaning: Data) -> None:
        home, start = self._latest
        if not self._can_be_replaced or len(home) == start:
            raise NotUnderstood('It is not clear what "instead" replaces.')
        earlier = home[start:]
        deeds = {thing: list(thing.deeds) for thing in things_in(earlier)}
        for thing in deeds:
            thing.deeds.clear()
        self.mentions.clauses.append([])
        condition = bound(self.mentions, "if", meaning["provided"])
        steps = instructions.instructions(meaning["steps"], self.mentions)
        for thing, done in deeds.items():
            thing.deeds += done
        verb = next(iter(steps[0])) if steps else ""
        alike = [index for index, one in enumerate(home) if index >= start and verb in one]
        if not steps or (len(earlier) > 1 and (len(alike) != 1 or len(steps) > 1)):
            raise NotUnderstood('It is not clear what "instead" replaces.')
        if "choose" in earlier[-1]:
            raise NotUnderstood('It is not clear what "instead" replaces.')
        index = alike[0] if len(earlier) > 1 else start
        if verb == "deal" and "to" not in steps[0] and "to" in home[index]:
            steps[0]["to"] = home[index]["to"]
        is_known_early = condition == "paid_additional_cost" or holds(condition, "level")
        if not is_known_early and any(
            one.role is Role.TARGET and one not in things_in(home) for one in things_in(steps)
        ):
            raise NotUnderstood("It is not clear which of its targets are chosen.")
        home[index] = {"if": condition, "then": steps, "else": [home[index]]}

    def _is_a_rider(self, steps: list[Data], meaning: Data) -> bool:
        home, _ = self._latest
        while home and "may" in home[-1]:
            home = home[-1]["may"]
        is_next = meaning.get("joins") == "then" and len(steps) == 1
        return bool(home) and is_next and instructions.sends_on(home[-1], steps[0], self.mentions)

    def _home(self, home: list[Data], steps: list[Data], sentence: Sentence) -> list[Data]:
        """A sentence that speaks of what a branch brought in belongs to that branch."""
        wanted = set(things_in(steps))
        known = set(things_in(self.steps[:-1]))
        while home and steps and (inner := branches(home[-1])):
            last = home[-1]
            known |= set(things_in(home[:-1]))
            shared = wanted.intersection(things_in(last))
            if "do_this" in last and not shared and not sentence.opens_line:
                raise NotUnderstood('It is not clear whether it is part of the "do this".')
            if "instead_of" in last.get("delay", ()) and shared and not sentence.opens_line:
                raise NotUnderstood("It is not clear whether it is part of the replacement.")
            outer = set(things_in([value for key, value in last.items() if key == "if"]))
            brought_in = {one for one in shared - known - outer if not _is_given(one, last)}
            belongs = "choose_player" in last or brought_in or ("do_this" in last and shared)
            if not belongs or len(inner) > 1 or "have" in last or "each_player" in last:
                break
            if "choose_player" not in last and not all(shared & set(things_in(s)) for s in steps):
                raise NotUnderstood("It is not clear how much of it depends on what comes before.")
            home = inner[0]
        return home


def _is_unconditional(step: Data) -> bool:
    return "delay" in step or not branches(step)


def _is_given(thing: Thing, step: Data) -> bool:
    """Whether a thing is there before any instruction is followed."""
    is_its_own = step.get("delay", {}).get("subject") is thing and thing.role is Role.SUBJECT
    return thing.role in (Role.SUBJECT, Role.PAID, Role.SHOWN_OFF) and not is_its_own
