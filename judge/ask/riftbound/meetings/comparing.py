"""How a card plays differently under two definitions, such as before and after an erratum."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from judge.ask.riftbound.meetings.facts import facts
from judge.ask.riftbound.meetings.findings import Finding
from judge.ask.riftbound.meetings.outcomes import Outcome
from judge.ask.riftbound.staging.scene import definition
from judge.ask.situations import play
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.model.events import E
from judge.library.timeline import InForce


@dataclass(frozen=True)
class Difference:
    """One question that now has another answer."""

    question: str
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.question}\n  Before: {self.before}\n  Now: {self.after}"


def differences(name: str, before: InForce, after: InForce, limit: int = 4) -> list[Difference]:
    """The likeliest to matter first. None found does not prove that the card plays as it did.

    Each situation of either fact sheet is played under both definitions.
    """
    old, new = (
        {one.question: one for one in facts(definition(setting, name), setting)}
        for setting in (before, after)
    )
    found = sorted(_compared(old, new, before, after), key=lambda one: -one[0])
    distinct = {(one.before, one.after): one for _, one in reversed(found)}
    return [one for _, one in found if distinct[one.before, one.after] is one][:limit]


def _compared(
    old: dict[str, Finding], new: dict[str, Finding], before: InForce, after: InForce
) -> Iterator[tuple[float, Difference]]:
    for question, fact in (old | new).items():
        is_general = fact.point != "effect"
        verdicts = {sheet[question].verdict for sheet in (old, new) if question in sheet}
        if verdicts == {"Yes.", "No."}:
            yield fact.weight + 3, Difference(question, _said(old[question]), _said(fact))
        elif difference := _played_under_both(fact, before, after):
            yield fact.weight - 3 * is_general, difference


def _said(fact: Finding) -> str:
    return phrase(fact.verdict, fact.account)


def _played_under_both(fact: Finding, before: InForce, after: InForce) -> Difference | None:
    situation = fact.trace.situation
    old, new = (Outcome(play(situation, one, quickly=True)) for one in (before, after))
    if old.trace.broken or new.trace.broken:
        return None
    changed = [*old.beyond(new.tally), *new.beyond(old.tally)]
    costs = any(one.what is E.COST_PAID for one in changed)
    told = [_told(one, costs=costs) for one in (old, new)]
    if told[0] == told[1]:
        return None
    whole = new if new.is_whole else old
    return Difference(whole.asking("What happens?"), *told)


def _told(outcome: Outcome, *, costs: bool) -> str:
    if outcome.trace.refusal:
        return f"That is not allowed: {outcome.why_refused}"
    return outcome.told(costs=costs) or "Nothing."
