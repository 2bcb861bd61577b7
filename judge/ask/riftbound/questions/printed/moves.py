"""What comes with being moved, recalled or sent away by an effect."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.instructions.on_units import Exhaust, Move
from judge.games.riftbound.language.selectors import Filter
from judge.games.riftbound.language.terms import Place, Reference, Word


@fact("Does {it} {change} the unit that it moves?", "Does {it} move a unit and not {change} it?")
def on_moving(it: Subject) -> Fact | None:
    change = it.said["change"]
    if not it.has("mover/recall") or any(
        one.exhaust is not Reference.ME for one in it.in_cost(Exhaust)
    ):
        return None
    if it.has("battlefield") and "part" not in it.said:
        return None
    if "still" in it.said and change == "exhaust" and "opposite" not in it.said:
        return None  # it may have been exhausted before
    steps = getattr(it.ability, "spell", None) or getattr(it.ability, "do", ())
    if any(one.key == change for one in steps):
        return yes(f"Its text says to {change} it.", f"action.{change}")
    if any(one.key in ("ready", "exhaust") for one in it.in_effect(Word)):
        is_ready = change == "exhaust" and any(one.key == "ready" for one in steps)
        return no("It readies the unit.", "action.ready") if is_ready else None
    why = "It leaves the unit as ready or exhausted as it was. Only a standard move exhausts."
    is_tapped = it.card.is_unit and it.in_cost(Exhaust)
    return (
        None
        if is_tapped
        else no(why, "move.by-effect" if it.has("mover") else "glossary.recall", is_firm=False)
    )


@fact(
    "Can {it} move a unit with no Ganking from one battlefield to another?",
    "Does a unit need Ganking for {it} to move it between battlefields?",
    of="mover",
)
def between_battlefields(it: Subject) -> Fact | None:
    """A unit or a battlefield may be named only as the one that is moved, or moved to."""
    if it.has("unit/battlefield") and it.said.keys().isdisjoint(("part", "units")):
        return None
    moves = it.in_effect(Move)
    is_by_base = [
        one.to in (Place.BASE, Place.TO_OR_FROM_BASE)
        or any(wanted.at is Place.BASE for wanted in it.in_effect(Filter))
        for one in moves
    ]
    if not any(is_by_base):
        why = "Ganking matters only to a standard move. An effect sets its own limits."
        is_hidden = it.said.get("how") == "from_facedown"
        return None if is_hidden else yes(why, "move.limits-of-an-effect")
    if "opposite" in it.said or not all(is_by_base):
        return None
    return no("It moves a unit only to or from its base.", "move.limits-of-an-effect")


@fact("Can {it} leave the unit where it is?", "Must {it} move the unit?", of="move")
def stays(it: Subject) -> Fact | None:
    moves = it.in_effect(Move)
    if it.has("may/optional/up_to/if") or any(one.to is not Place.ANYWHERE for one in moves):
        return None
    return no("A destination must be chosen, and cannot be where it is.", "play.valid-destination")


@fact(
    "Does a unit keep its {kept} through {it}?",
    "Does a unit lose its {kept} through {it}?",
    of="mover/recall/swap_might/banish/return_to_hand/take_control",
)
def keeps(it: Subject) -> Fact | None:
    """What saves a unit may use up its buff or some of its Equipment."""
    if it.has("spend_buff/detach/attach/is_passive") or it.ability in it.card.effect_text:
        return None
    if it.has("banish/return_to_hand"):
        rule = "attach.leaves-board" if it.said["kept"] == "Equipment" else "zones.changes-are-lost"
        is_sure = not it.has("mover/recall/look/reveal/reveal_until/delay")
        return no("It leaves the board, and is a new object.", rule) if is_sure else None
    rule = "recall.keeps-state" if it.has("recall") else "move.not-a-zone-change"
    return yes("It never leaves the board, and so stays the same object.", rule)
