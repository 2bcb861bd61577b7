"""Whether it targets, when its choices are made, and what it cannot do without."""

from __future__ import annotations

from collections.abc import Iterator

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.reach import FRIENDLY, affected, is_on_board
from judge.ask.riftbound.questions.printed.subjects import Subject, within
from judge.games.riftbound.language import selectors
from judge.games.riftbound.language.abilities import kinds
from judge.games.riftbound.language.card import targets_a_player, targets_in
from judge.games.riftbound.language.instructions.on_cards import Discard
from judge.games.riftbound.language.instructions.on_units import Deal, Move
from judge.games.riftbound.language.instructions.structure import If
from judge.games.riftbound.language.selectors import Choice, Filter, Pick, Target
from judge.games.riftbound.language.terms import Kind, Place, Side, Word, Zone
from judge.games.riftbound.model.switches import Switch
from judge.names import series

EARLY = "as it goes on the chain, before anybody can react"
LATE = "only as it resolves, when nobody can react any more"
PERMANENTS = {Kind.UNIT, Kind.GEAR}
CHOSEN_PLACES = (Place.ANYWHERE, Place.BATTLEFIELD, Place.YOUR_BATTLEFIELD, Place.OPEN_BATTLEFIELD)
# Whether a side takes in what is lacking.
LACKS = {
    "friendly_unit": (Kind.UNIT, FRIENDLY),
    "enemy_unit": (Kind.UNIT, (Side.ENEMY, Side.NOT_YOURS)),
    "unit_on_the_board": (Kind.UNIT, (None, *Side)),
    "friendly_gear": (Kind.GEAR, FRIENDLY),
    "gear_on_the_board": (Kind.GEAR, (None, *Side)),
}


def _aims(it: Subject, targets: list[Target]) -> str:
    return f"It targets {series(dict.fromkeys(map(it.described, targets)))}."


def _is_permanent(wanted: Filter) -> bool:
    return is_on_board(wanted) and not PERMANENTS.isdisjoint(wanted.kinds)


def _untargeted(it: Subject) -> Fact:
    if it.in_effect(Pick):
        rule = "not-picked-by-others" if it.has("each_player/have") else "choosing"
        return no("What is picked only as it resolves is not a target.", f"targeting.{rule}")
    if it.in_cost(Pick):
        return no("What is picked to pay a cost is not a target.", "targeting.not-a-cost")
    return no("What it reaches without a choice is not a target.", "targeting.not-automatic")


@fact("Does {it} target {units}?")
def targets(it: Subject) -> Fact | None:
    """One that targets only a place or a player is seldom what the asker has in mind."""
    aims = it.in_effect(Target)
    if it.ability is None or it.has("equip"):
        return None
    if not aims:
        steps = it.in_effect(Word)[1:] if not it.has("is_passive") else []
        is_aimed = any(map(targets_a_player, steps)) and "units" not in it.said
        return None if is_aimed else _untargeted(it)
    is_partial = any(_is_permanent(one) and one not in aims for one in affected(it))
    if is_partial and ("units" in it.said or it.said.get("story") or it.is_named):
        return None
    if all(one.kinds == (Kind.BATTLEFIELD,) for one in aims):
        return None
    is_of_units = "units" not in it.said or any(Kind.UNIT in one.kinds for one in aims)
    is_firm = all(one.limits(1)[0] for one in aims) and not it.has("choose_one")
    return yes(_aims(it, aims), "targeting.choosing", is_firm=is_firm) if is_of_units else None


@fact("Is Deflect owed for {it}?", "Does {it} get past Deflect without paying?")
def deflect(it: Subject) -> Fact | None:
    """One that targets some enemies and only reaches others owes it in part."""
    exposed = [
        one
        for one in affected(it)
        if _is_permanent(one) and one.side not in (*FRIENDLY, Side.THEIRS)
    ]
    aims = [one for one in exposed if isinstance(one, Target)]
    if it.ability is None or any(one.key == "ignore_deflect" for one in it.card.words()):
        return None
    if aims:
        why = f"{_aims(it, aims)} An opponent's Deflect is owed for each target."
        is_owed = len(aims) == len(exposed) and "mine" not in it.said
        return yes(why, "keyword.deflect") if is_owed else None
    if it.has("play/make_new_choices/borrow_abilities/activate_conquer_effects"):
        return None
    if it.in_effect(Target):
        return no("It targets no enemy unit, and Deflect is owed only for that.", "keyword.deflect")
    return _untargeted(it)


@fact("Can I refuse to pay Deflect for {it}, and go without it?", of="target")
def refuses_deflect(it: Subject) -> Fact | None:
    why = "A trigger's cost may be refused, and it then leaves the chain."
    is_free = it.has("is_triggered") and it.follows(Switch.PAYING_IS_OPTIONAL)
    return yes(why, "trigger.unpaid") if is_free else None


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


Step = tuple[bool, str, str]  # whether it is early, what is done, and the rule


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
    for one in named or [one for one in (*paid, *done) if one.key in PAYMENTS[:2]] or it.costs:
        if one not in paid:
            yield False, "That is part of its effect, and is done", "cost.within-instruction"
        elif is_up_front:
            rule = "cost.of-a-trigger" if it.has("is_triggered") else "ability.pay"
            yield True, "Its cost is paid", "cost.pay" if it.has("is_spell") else rule


def _options(it: Subject) -> Iterator[Step]:
    if getattr(it.ability, "may", False) and it.follows(Switch.OPTIONAL_TRIGGER_DECIDED_UP_FRONT):
        yield True, 'A "may" that opens a trigger is decided', "trigger.optional"
    if it.has("may"):
        yield False, 'A "may" inside an effect is decided', "resolve.may"


PAYMENTS = ("pay", "pay_any_amount", "discard", "kill", "recycle", "spend_buff", "spend_xp")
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


@fact(
    "Can {it} be used with no {lacking}?",
    "Does it take a {lacking} to use {it}?",
    of="is_card/is_spell/is_activated/optional",
)
def without(it: Subject) -> Fact | None:
    """Targets and costs are needed. The rest is done as far as it can be."""
    lacking, is_ability = it.said["lacking"], it.has("is_activated/is_triggered")
    if it.has("choose_one/equip") or it.has("legend/battlefield") > is_ability:
        return None
    if is_ability and it.card.is_unit and "unit" in lacking:
        return None
    owed = [one for one in it.costs if not getattr(one, "may", False)]
    aims = targets_in(it.ability) if it.ability else ()
    needed = [one for one in (*within(owed, Choice), *aims) if one.limits(1)[0]]
    if lacking == "card_in_hand":
        return _with_an_empty_hand(it, owed, needed)
    missing = [one for one in needed if _is_lacking(one, lacking, needed)]
    branches = [one for one in it.in_effect(If) if one.if_ is not selectors.Fact.YOU_DID]
    if missing and all(one in within(branches, Choice) for one in missing):
        return None
    if missing:
        rule = "targeting.required" if missing[0] in aims else "cost.impossible"
        what = series(dict.fromkeys(map(it.described, needed)))
        return no(f"It cannot be used without {what}.", rule)
    if any(one.at not in (None, Place.BATTLEFIELD) or not _is_permanent(one) for one in needed):
        return None
    if it.has("is_triggered") or ("purpose" in it.said and it.has("if")):
        return None
    if it.ability is None:
        why = "A permanent is played without targets. Its abilities choose their own later."
        return yes(why, "targeting.later-triggers")
    why = "It needs none, and does as much as it can."
    return yes(why, "targeting.up-to" if aims and not needed else "golden.do-as-much-as-you-can")


def _is_lacking(wanted: Choice, lacking: str, needed: list[Choice]) -> bool:
    if lacking == "target":
        return wanted.kinds not in ((Kind.BATTLEFIELD,), (Kind.RUNE,))
    kind, sides = LACKS[lacking.removeprefix("second_")]
    is_so = wanted.side in sides or getattr(wanted, "opposed", False)
    if lacking.startswith("second_"):
        is_further = wanted.other_than or wanted.not_at
        is_twice = sum(one.side in sides for one in needed) > 1 and bool(is_further)
        is_so = wanted.side in sides and (wanted.count > 1 or is_twice)
    return is_so and wanted.kinds == (kind,) and is_on_board(wanted) and not wanted.or_


def _with_an_empty_hand(it: Subject, owed: list[Word], needed: list[Choice]) -> Fact | None:
    if within(owed, Discard) or any(one.in_ is Zone.HAND for one in needed):
        return no("Its cost takes a card from your hand.", "discard.as-a-cost", is_firm=False)
    why = "Its discard is no cost, so it takes as many cards as there are."
    return yes(why, "discard.as-many-as-possible") if it.in_effect(Discard) else None


@fact("With no card to discard, does {it} still draw?", of="discard")
def draws_anyway(it: Subject) -> Fact | None:
    if it.in_cost(Discard):
        return no("The discard is its cost.", "discard.as-a-cost", is_firm=False)
    steps = getattr(it.ability, "spell" if isinstance(it.ability, kinds.Spell) else "do", ())
    why = "It discards as many cards as there are, and the draw does not depend on that."
    is_plain = {"discard", "draw"} <= {one.key for one in steps}
    return yes(why, "discard.as-many-as-possible") if is_plain else None


def _unit_targets(it: Subject) -> list[Target]:
    return [one for one in it.in_effect(Target) if Kind.UNIT in one.kinds and is_on_board(one)]


def _repeated(it: Subject) -> Fact | None:
    is_plain = len(_unit_targets(it)) == 1 and not it.has("mover/choose_one")
    why = "Each execution has its own targets, which may be the same or different."
    is_repeated = it.said.get("how") == "with_Repeat" and is_plain
    return yes(why, "repeat.different-choices") if is_repeated else None


def _may_repeat(it: Subject) -> bool:
    has_repeat = any(one.key == "repeat" for one in it.card.words())
    return has_repeat and it.said.get("how") != "without_Repeat"


@fact("Can {it} target the same unit more than once?", "Must {it} target different units?")
def twice(it: Subject) -> Fact | None:
    aims = _unit_targets(it)
    if _may_repeat(it):
        return _repeated(it)
    if it.has("split/choose_one/do_this/if") or not aims:
        return None
    if len(aims) == 1:
        why = "The targets of one choice are different objects."
        return no(why, "targeting.valid") if aims[0].limits(2)[1] > 1 else None
    if any(one.other_than or one.not_at for one in aims[1:]):
        return no("Its text asks for another unit.", "targeting.valid")
    why = "Each of its instructions has a target of its own, and none says that it must be another."
    return yes(why, "targeting.choose") if len({one.side for one in aims}) == 1 else None


@fact("Can {it} target {several}?", "Is {it} unable to target {several}?")
def several(it: Subject) -> Fact | None:
    aims, is_spread = _unit_targets(it), "locations" in it.said["several"]
    if _may_repeat(it):
        return _repeated(it)
    if len(aims) != len([one for one in affected(it) if _is_permanent(one)]):
        return None
    if not aims or it.has("choose_one/do_this/if") or (is_spread and it.has("here")):
        return None
    if sum(one.limits(2)[1] for one in aims) == 1:
        return no(f"{_aims(it, aims)} It has only the one target.", "targeting.choose")
    if is_spread and any(one.together for one in aims):
        return no("Its targets must all be at one location.", "targeting.group")
    is_free = len({one.side for one in aims}) == 1 and "how" not in it.said
    return yes("Nothing in its text keeps it from that.", "targeting.choose") if is_free else None
