"""What it cannot be played or used without."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.reach import FRIENDLY, is_on_board
from judge.ask.riftbound.questions.printed.subjects import Subject, within
from judge.ask.riftbound.questions.printed.targets import is_permanent
from judge.games.riftbound.language import selectors
from judge.games.riftbound.language.abilities import kinds
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.instructions.on_cards import Discard
from judge.games.riftbound.language.instructions.structure import If
from judge.games.riftbound.language.selectors import Choice
from judge.games.riftbound.language.terms import Kind, Place, Side, Word, Zone
from judge.names import series

# Whether a side takes in what is lacking.
LACKS = {
    "friendly_unit": (Kind.UNIT, FRIENDLY),
    "enemy_unit": (Kind.UNIT, (Side.ENEMY, Side.NOT_YOURS)),
    "unit_on_the_board": (Kind.UNIT, (None, *Side)),
    "friendly_gear": (Kind.GEAR, FRIENDLY),
    "gear_on_the_board": (Kind.GEAR, (None, *Side)),
}


@fact(
    "Can {it} be {used} with no {lacking}?",
    "Does it take a {lacking} for {it} to be {used}?",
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
    if any(one.at not in (None, Place.BATTLEFIELD) or not is_permanent(one) for one in needed):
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


@fact("With no card to discard, does {it} still draw?", of="discard draw")
def draws_anyway(it: Subject) -> Fact | None:
    if it.in_cost(Discard):
        return no("The discard is its cost.", "discard.as-a-cost", is_firm=False)
    steps = getattr(it.ability, "spell" if isinstance(it.ability, kinds.Spell) else "do", ())
    why = "It discards as many cards as there are, and the draw does not depend on that."
    is_plain = {"discard", "draw"} <= {one.key for one in steps}
    return yes(why, "discard.as-many-as-possible") if is_plain else None
