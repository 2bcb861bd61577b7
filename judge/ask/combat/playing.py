"""Playing one attack, and reading the answer from every way in which it can go."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from judge.ask.combat.story import ATTACKER, Story, stories
from judge.ask.grammar import Features
from judge.ask.reading import Question
from judge.ask.situations import Move, Situation, Trace, branches
from judge.ask.varying import Outcome, Variant, Way, vary
from judge.library.timeline import InForce
from judge.names import series

MEANT, SIZE = "which is meant", "size"
# A stat that is not told is tried small and large.
STATS, EXTREMES, MOST_OPEN = ("power", "toughness"), (1, 30), 4
# Trample past two blockers can be assigned in dozens of ways.
MOST_ASSIGNMENTS = 80
UNSIZED = "A stat that is not told is shown as 1. The answer is the same if it is large."
OF_DAMAGE = ("fate", "takes", "through", "deals", "gain", "poison")


class NotPlayed(Exception):
    """The question leaves open something that could change the answer."""


@dataclass(frozen=True)
class Bout:
    """A board on which one unit attacks. `names` has what the asker calls each label."""

    game: str
    setting: InForce
    board: Any
    names: Mapping[str, str]
    premise: str
    assumed: tuple[str, ...]
    # The kinds of event that explain an outcome.
    telling: Sequence[str]
    watched: tuple[str, ...] = ()

    def play(self, *lines: str, attempt: str | None = None) -> list[Trace]:
        moves = [*map(Move, lines), *([Move(attempt, attempt=True)] if attempt else [])]
        watched = (*self.names, *self.watched)
        situation = Situation(
            self.game, self.setting, self.board, (*moves,), (), watched, MOST_ASSIGNMENTS
        )
        traces = branches(situation, self.setting)
        if not traces or any(trace.broken for trace in traces):
            raise NotPlayed
        return traces

    def can(self, question: str, lines: Sequence[str], attempt: str, rule: str) -> Outcome:
        traces = self.play(*lines, attempt=attempt)
        has_left = any(t.end[one]["at"] != t.start[one]["at"] for t in traces for one in self.names)
        if has_left or len({trace.refusal is None for trace in traces}) > 1:
            raise NotPlayed
        refusal = traces[0].refusal
        why = self.said(refusal.text) if refusal else "Nothing forbids it."
        rules = (refusal.rule if refusal else rule,)
        return Outcome(not refusal, question, why, rules, traces[0], self.assumed)

    def outcome(
        self, question: str, traces: Sequence[Trace], test: Callable[[Trace], Any]
    ) -> Outcome:
        """`test` gives yes or no, or a sentence. Where the branches differ, each is told."""
        cases = {test(trace): trace for trace in reversed(traces)}
        (found, trace), *others = reversed(cases.items())
        told = (self._told(one, value, bool(others)) for value, one in reversed(cases.items()))
        rules = dict.fromkeys(e.rule for e in reversed(trace.events) if e.kind in self.telling)
        return Outcome(
            holds=found if isinstance(found, bool) and not others else None,
            question=f"{self.premise} {question}",
            why=" Or else: ".join(told),
            rules=tuple(rules)[:4],
            trace=trace,
            assumed=self.assumed,
            depends_on="what is chosen along the way" if others else None,
        )

    def result(self, traces: Sequence[Trace], facts: Features) -> Outcome:
        """What damage one unit takes, whether it dies or survives, whether all die, or which do."""
        if facts["asks"] == "takes":
            name, taken = self.names[facts["subject"]], partial(damage_to, facts["subject"])
            if "any" in facts:
                return self.outcome(f"Does {name} take damage?", traces, lambda t: taken(t) > 0)
            question = f"How much damage does {name} take?"
            return self.outcome(question, traces, lambda one: f"{taken(one)} damage.")
        if facts["asks"] == "outcome":
            return self.outcome("What happens?", traces, self._losses)
        if facts["asks"] == "win":
            rivals = [label for label in self.names if label != facts["subject"]]
            question = f"Does only {series(map(self.names.get, rivals))} die?"
            return self.outcome(question, traces, lambda one: self._dead(one) == rivals)
        labels = [facts["subject"]] if "subject" in facts else [*self.names]
        fate, could = facts["fate"], "could" in facts and facts["fate"] == "die"

        def is_so(trace: Trace) -> bool:
            return all((label in self._dead(trace)) == (fate == "die") for label in labels)

        traces = [one for one in traces if could and is_so(one)] or traces
        verb = "Can" if could else "Do" if labels[1:] else "Does"
        return self.outcome(f"{verb} {series(map(self.names.get, labels))} {fate}?", traces, is_so)

    def rests(self, attack: str, state: str, rule: str) -> Outcome:
        """Whether declaring the attack leaves the attacker tapped or rested."""
        name, (trace, *_) = self.names[ATTACKER], self.play(attack)
        if trace.start[ATTACKER][state] or not self.can("", [], attack, rule).holds:
            raise NotPlayed
        holds = bool(trace.end[ATTACKER][state])
        why = sentence(f"{name} is {'not ' * (not holds)}{state} once it attacks.")
        return Outcome(holds, f"Is {name} {state} by attacking?", why, (rule,), trace, self.assumed)

    def _dead(self, trace: Trace) -> list[str]:
        for label in self.names:
            is_back = any(event.text.startswith(f"{label} enters") for event in trace.events)
            if is_back or trace.end[label]["at"] not in ("graveyard", trace.start[label]["at"]):
                raise NotPlayed  # it neither simply died nor simply survived
        return [label for label in self.names if trace.end[label]["at"] == "graveyard"]

    def _losses(self, trace: Trace) -> str:
        dead = sorted(self._dead(trace), key=self.names.__getitem__)
        return f"{series(dead) or 'nothing'} {'die' if dead[1:] else 'dies'}."

    def _told(self, trace: Trace, value: object, has_rivals: bool) -> str:
        choices = [f"{one.taken}." for one in trace.decisions if has_rivals]
        events = [event.text for event in trace.events if event.kind in self.telling]
        lead = [value] if isinstance(value, str) else []
        return " ".join(map(self.said, (*lead, *choices, *events)))

    def said(self, text: str) -> str:
        """With each label as the asker would know it."""
        for label in sorted(self.names, key=len, reverse=True):
            text = text.replace(label, f"\0{list(self.names).index(label)}")
        for number, name in enumerate(self.names.values()):
            text = text.replace(f"\0{number}", name)
        return sentence(text)


def answer(question: Question, play: Callable[[Story, Variant], Outcome | None]) -> Outcome | None:
    """Only a question with no word left over is played, in each way that it can be read."""
    if question.unread or question.skipped or not (readings := stories(question.clauses)):
        return None
    sentences = set()

    def variant(ways: Variant) -> Outcome | None:
        story = ways.pick(Way.ALL, readings, MEANT)
        outcome = play(sized := _sized(story, ways), ways)
        if outcome and sized != story:
            outcome = replace(outcome, assumed=(*outcome.assumed, UNSIZED))
        if outcome and outcome.holds is None:
            sentences.add(outcome.why.partition(".")[0])
        return outcome

    try:
        outcome = vary(variant)
    except NotPlayed:
        return None
    if outcome and outcome.depends_on and any(map(_open_stats, readings.values())):
        return None
    if outcome and outcome.depends_on == MEANT and not all(map(str.strip, readings)):
        return None  # we have no words for how the readings differ
    # Answers that are neither yes nor no count as one in `vary`, though they may differ.
    return outcome if len(sentences) < 2 else None


def _open_stats(story: Story) -> list[tuple[str, str]]:
    """The stats that the question leaves out, where it is about damage."""
    if story.facts["asks"] not in OF_DAMAGE:
        return []
    units = {k: one for k, one in story.units.items() if k != ATTACKER or "hero" not in story.facts}
    return [
        (k, s) for k, one in units.items() for s in STATS if one.keys().isdisjoint((s, "cards"))
    ]


def _sized(story: Story, variant: Variant) -> Story:
    units = dict(story.units)
    if (open_ := _open_stats(story))[MOST_OPEN:]:
        raise NotPlayed
    for label, stat in open_:
        least = units[label].get("damage", 0) + units[label].get("minus_counters", 0)
        number = variant.pick(Way.ALL, {str(one): least + one for one in EXTREMES}, SIZE)
        units[label] = {**units[label], stat: number, "unsized": True}
    return replace(story, units=units)


def damage_to(label: str, trace: Trace) -> int:
    return total(rf"deals (\d+) (?:\w+ )?damage to {label}\.", trace)


def total(pattern: str, trace: Trace) -> int:
    """The sum of the numbers that a pattern finds in the events."""
    return sum(int(number) for one in trace.events for number in re.findall(pattern, one.text))


def sentence(text: str) -> str:
    return text[0].upper() + text[1:]


def told_apart(names: Mapping[str, str]) -> dict[str, str]:
    alike = len(set(names.values())) < len(names)
    return {label: f"{name} ({label})" if alike else name for label, name in names.items()}
