"""When its choices are made and its costs are paid."""

from __future__ import annotations

from collections.abc import Iterator

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject, within
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.instructions.on_units import Deal, Move
from judge.games.riftbound.language.selectors import Choice, Pick, Target
from judge.games.riftbound.language.terms import Place, Word
from judge.games.riftbound.model.switches import Switch

EARLY = "as it goes on the chain, before anybody can react"
LATE = "only as it resolves, when nobody can react any more"
CHOSEN_PLACES = (Place.ANYWHERE, Place.BATTLEFIELD, Place.YOUR_BATTLEFIELD, Place.OPEN_BATTLEFIELD)


PAYMENTS = ("pay", "pay_any_amount", "discard", "kill", "recycle", "spend_buff", "spend_xp")


Step = tuple[bool, str, str]  # whether it is early, what is done, and the rule


@fact(
    "With {it}, is the {step} settled before anybody can react?",
    "With {it}, does the {step} wait until it resolves?",
    "With {it}, when is the {step} settled?",
    of="is_spell/is_triggered/is_activated",
)
def early(it: Subject) -> Fact | None:
    """A permanent's trigger has its choices made neither as the card is played, nor late."""
    found = set(STEPS[it.said["step"]](it))
    if len({is_early for is_early, _, _ in found}) != 1 or it.has("add"):
        return None
    # To ask if it is paid "when I play it" may be to ask if it is paid at all.
    is_doubtful = it.has("is_triggered") or (it.said["step"] == "payment" and "when" in it.said)
    if "as_played" in it.said and is_doubtful and "open" not in it.said:
        return None
    is_early, what, rule = min(found)
    return Fact(is_early, f"{what} {EARLY if is_early else LATE}.", rule, is_firm=True)


def _choices(it: Subject) -> Iterator[Step]:
    """If it has targets, "the target" means no pick."""
    assert it.ability
    chosen = [*it.in_cost(Choice), *it.in_effect(Choice)]
    holders = (one for one in within([it.ability, *it.costs], Word) if it.is_pointed_at(one))
    meant = [part for one in holders for part in one.parts() if part in chosen] or chosen
    aims = [one for one in meant if isinstance(one, Target)]
    if it.said["step"] == "target" and not aims:
        # To be told that a target is chosen late would be to learn that there is one.
        meant = [one for one in meant if one not in it.in_cost(Choice)]
    for one in aims if aims and it.said["step"] == "target" else meant:
        if one in targets_in(it.ability):
            yield True, "Its targets are chosen", "targeting.choose"
        elif one in it.in_cost(Choice):
            yield True, "What pays its cost is picked", "cost.non-standard"
        elif isinstance(one, Pick):
            yield False, "That is no target, and is picked", "resolve.choices"
        else:
            yield from ((is_early, "", "") for is_early in (True, False))


def _destinations(it: Subject) -> Iterator[Step]:
    if any(one.to in CHOSEN_PLACES for one in it.in_effect(Move)):
        yield True, "A move's targets and its destination are chosen", "play.destination"


def _modes(it: Subject) -> Iterator[Step]:
    if it.has("choose_one"):
        yield True, "Its mode is chosen", "play.modes"
    if it.has("either"):
        yield False, "That is no mode, and is decided", "resolve.choices"


def _splits(it: Subject) -> Iterator[Step]:
    if any(one.split for one in it.in_effect(Deal)):
        yield False, "The targets come first, but the damage is divided", "split.amounts-later"


def _payments(it: Subject) -> Iterator[Step]:
    """Those that the question names, or else all that are in resources."""
    paid, done = it.in_cost(Word), it.in_effect(Word)[1:]
    named = [one for one in (*paid, *done) if one.key in PAYMENTS and it.is_pointed_at(one)]
    is_up_front = not it.has("is_triggered") or it.follows(Switch.TRIGGER_COST_PAID_UP_FRONT)
    is_late = not it.has("is_triggered") or it.follows(Switch.LATER_TRIGGER_COST_PAID_ON_RESOLUTION)
    for one in named or [one for one in (*paid, *done) if one.key in PAYMENTS[:2]] or it.costs:
        if one not in paid and is_late:
            yield False, "That is part of its effect, and is done", "cost.within-instruction"
        elif one in paid and is_up_front:
            rule = "cost.of-a-trigger" if it.has("is_triggered") else "ability.pay"
            yield True, "Its cost is paid", "cost.pay" if it.has("is_spell") else rule


def _options(it: Subject) -> Iterator[Step]:
    if getattr(it.ability, "may", False) and it.follows(Switch.OPTIONAL_TRIGGER_DECIDED_UP_FRONT):
        yield True, 'A "may" that opens a trigger is decided', "trigger.optional"
    if it.has("may"):
        yield False, 'A "may" inside an effect is decided', "resolve.may"


STEPS = {
    "target": _choices,
    "choice": _choices,
    "destination": _destinations,
    "mode": _modes,
    "division_of_damage": _splits,
    "payment": _payments,
    "decision_to_use_it": _options,
}


@fact(
    "With {it}, is the {deed} a cost?",
    "With {it}, is the {deed} part of the effect?",
    "With {it}, is the {deed} a cost or an effect?",
)
def is_cost(it: Subject) -> Fact | None:
    paid, done = (any(map(it.is_pointed_at, part(Word))) for part in (it.in_cost, it.in_effect))
    if paid == done:
        return None
    if paid:
        return yes("It must be done in full, to get the effect.", "cost.kinds", is_firm=True)
    why = "It is an instruction, which is followed as far as it can be on resolution."
    return no(why, "text.when-instructions-happen")
