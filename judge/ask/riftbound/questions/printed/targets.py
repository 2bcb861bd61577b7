"""Whether it targets, how often, and whether Deflect is owed."""

from __future__ import annotations

from judge.ask.riftbound.questions.lexicon import traits_of
from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.reach import FRIENDLY, affected, is_on_board
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.card import targets_a_player
from judge.games.riftbound.language.selectors import Filter, Pick, Target
from judge.games.riftbound.language.terms import Kind, Side, Word
from judge.games.riftbound.model.switches import Switch
from judge.names import series

PERMANENTS = {Kind.UNIT, Kind.GEAR}


def _aims(it: Subject, targets: list[Target]) -> str:
    return f"It targets {series(dict.fromkeys(map(it.described, targets)))}."


def is_permanent(wanted: Filter) -> bool:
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
    is_partial = "sided" in it.said or any(
        is_permanent(one) and one not in aims for one in affected(it)
    )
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
        if is_permanent(one) and one.side not in (*FRIENDLY, Side.THEIRS)
    ]
    aims = [one for one in exposed if isinstance(one, Target)]
    if it.ability is None or any(one.key == "ignore_deflect" for one in it.card.words()):
        return None
    # A unit may be named as the one that has Deflect.
    is_doer = "doer" in it.said and "has_deflect" not in traits_of(it.card)
    if it.has("unit/gear") and not (is_doer or "part" in it.said):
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


def _unit_targets(it: Subject) -> list[Target]:
    return [one for one in it.in_effect(Target) if Kind.UNIT in one.kinds and is_on_board(one)]


def _repeated(it: Subject) -> Fact | None:
    is_plain = len(_unit_targets(it)) == 1 and not it.has("mover/choose_one")
    why = "Each execution has its own targets, which may be the same or different."
    is_repeated = it.said.get("how") == "with_Repeat" and is_plain
    return yes(why, "repeat.different-choices") if is_repeated else None


def _may_repeat(it: Subject) -> bool:
    has_repeat = any(one.key == "repeat" for one in it.card.words())
    how = it.said.get("how")
    return how == "with_Repeat" or (has_repeat and how != "without_Repeat")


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
    if len(aims) != len([one for one in affected(it) if is_permanent(one)]):
        return None
    if not aims or it.has("choose_one/do_this/if") or (is_spread and it.has("here")):
        return None
    if sum(one.limits(2)[1] for one in aims) == 1:
        return no(f"{_aims(it, aims)} It has only the one target.", "targeting.choose")
    if is_spread and any(one.together for one in aims):
        return no("Its targets must all be at one location.", "targeting.group")
    is_free = len({one.side for one in aims}) == 1 and "how" not in it.said
    if "enemy" in it.said["several"] and (aims[0].side in FRIENDLY or aims[0].opposed):
        return None
    return yes("Nothing in its text keeps it from that.", "targeting.choose") if is_free else None
