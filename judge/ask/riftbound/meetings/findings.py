"""A played situation that has been put into words, and is yet to be confirmed."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from judge.ask.riftbound.staging.pieces import BATTLEFIELDS
from judge.ask.scenarios import Shown, scenario
from judge.ask.situations import State, Trace, play
from judge.games.riftbound.english.grammar import phrase
from judge.games.riftbound.model.events import E
from judge.library.digests import digests
from judge.names import series

# The tag of the last move, in which everything settles.
END = "the end"
# What an answer may rest on, and the board does not show.
COUNTED = (E.ABILITY_TRIGGERED, E.ITEM_COUNTERED, E.TARGET_ILLEGAL, E.REPLACEMENT_APPLIED)


@dataclass(frozen=True)
class Finding:
    """The `verdict` answers the question in a few words, and the `account` says how.

    `weight` is how likely a judge is to be asked it, from 0 to 10. Of the findings that make one
    `point`, the first is worth more than the rest. An answer that denies an event is `counting`
    its kind, so that the scenario expects none. Of those with one `likeness`, one is enough.
    """

    trace: Trace
    point: str
    question: str
    verdict: str
    account: str
    rule: str
    weight: float
    cards: tuple[str, ...]
    counting: tuple[E, ...] = ()
    likeness: object = None

    @property
    def answer(self) -> str:
        rule = digests(self.trace.situation.game).get(self.rule)
        number = rule and rule.numbers.get(self.trace.situation.written_for.edition)
        cited = rule and number and f"Rule {number}: {rule.digest}"
        read = [name for name in self.cards if name in self.trace.situation.written_for.compiled]
        caution = read and f"This rests on our automatic reading of {series(read)}."
        return phrase(self.verdict, self.account, cited, caution)

    def confirmed(self) -> Shown | None:
        happened = {event.what for event in self.trace.events}
        kinds = [*(kind for kind in COUNTED if kind in happened), *self.counting]
        answer, rules = self.answer, (self.rule,)
        whole = play(self.trace.situation, self.trace.setting)
        text = scenario(
            whole, self.question, answer, rules, {END: _at_the_end(whole)}, [k.label for k in kinds]
        )
        is_same = whole.refusal == self.trace.refusal
        return Shown(self.question, answer, rules, text, self.cards) if text and is_same else None


def _at_the_end(trace: Trace) -> State:
    """An answer may rest on what stays as it was, such as a unit that does not move."""
    return {
        name: {key: values[key] for key in keys}
        for name, values in trace.end.items()
        if name in trace.start and (keys := _lasting(values))
    }


def _lasting(values: Mapping[str, Any]) -> tuple[str, ...]:
    if values.get("might") is not None and values["at"] in ("base", *BATTLEFIELDS):
        return ("at", "might", "damage")
    return ("points",) if "points" in values else ()
