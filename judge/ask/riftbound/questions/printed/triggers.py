"""What sets a trigger off."""

from __future__ import annotations

from judge.ask.riftbound.questions.printed.facts import Fact, fact, no, yes
from judge.ask.riftbound.questions.printed.subjects import Subject
from judge.games.riftbound.language.abilities.kinds import Triggered
from judge.games.riftbound.language.selectors import A, Filter, Quantity
from judge.games.riftbound.language.terms import Kind, Occasion, Person, Reference, Status, Word

OF_A_COMBAT = {Occasion.ATTACK, Occasion.DEFEND, Occasion.WIN_COMBAT, Occasion.COMBAT_BEGINS}
IN_COMBAT = {Status.ATTACKING, Status.DEFENDING, Status.IN_COMBAT}
# Each is taken for the other of its pair.
PAIRS = ({Occasion.ATTACK, Occasion.DEFEND}, {Occasion.CONQUER, Occasion.HOLD})


def _trigger(it: Subject) -> Triggered:
    assert isinstance(it.ability, Triggered)
    return it.ability


def _is_sure(trigger: Triggered) -> bool:
    """Whether its occasion is all that it takes."""
    limits = (trigger.if_, trigger.while_, trigger.nth, trigger.after_attack, trigger.from_facedown)
    is_narrow = isinstance(trigger.of, Filter) and (trigger.of.is_ or trigger.of.min_energy)
    return not (any(limits) or is_narrow or trigger.was_uncontrolled or trigger.from_)


@fact("Is {it} set off by a {event}?", of="is_triggered")
def triggers_on(it: Subject) -> Fact | None:
    trigger, event = _trigger(it), it.said["event"]
    if event == "recall":
        is_of_moves = trigger.when == (Occasion.MOVE,)
        return no("A recall is not a move.", "recall.no-move-triggers") if is_of_moves else None
    if event in trigger.when:
        why = "That is what it waits for."
        return yes(why, "trigger.condition") if _is_sure(trigger) else None
    is_mistaken = any({event, *trigger.when} - {Occasion.PLAY} == pair for pair in PAIRS)
    why = "That is not what it waits for."
    return no(why, "trigger.condition", is_firm=False) if is_mistaken else None


@fact(
    "Does {it} work when a unit takes an empty battlefield?",
    of="when_attack/when_defend/when_conquer/when_win_combat/when_move/when_showdown/grant",
)
def at_an_empty_battlefield(it: Subject) -> Fact | None:
    why = "With no enemy unit there is no combat, and so no attacker, defender or winner."
    refusal = no(why, "showdown.non-combat", is_firm=False)
    if not isinstance(text := it.ability, Triggered):
        return refusal if any(IN_COMBAT & set(one.is_) for one in it.in_effect(Filter)) else None
    is_excess = any(Quantity.EXCESS_DAMAGE in one.values() for one in it.in_effect(Word))
    if OF_A_COMBAT.issuperset(text.when) or text.after_attack or is_excess:
        return refusal
    why = "What it waits for needs no combat."
    is_plain = _is_sure(text) and not (
        it.has("target") or (text.at and text.of is not Reference.ME)
    )
    return yes(why, "trigger.condition") if is_plain else None


def _watches_spells(trigger: Triggered) -> bool:
    kinds = trigger.of.kinds if isinstance(trigger.of, Filter) else ()
    return trigger.when == (Occasion.PLAY,) and (Kind.SPELL in kinds or Kind.CARD in kinds)


@fact("Is {it} set off by a spell that is countered?", of="is_triggered when_play/when_choose")
def for_a_countered_spell(it: Subject) -> Fact | None:
    trigger = _trigger(it)
    if Occasion.CHOOSE in trigger.when:
        why = "It triggers as the target is chosen, and resolves before the spell can be countered."
        return yes(why, "trigger.on-being-chosen")
    why = "A spell is played for a trigger only once it resolves."
    return no(why, "play.countered-triggers-nothing") if _watches_spells(trigger) else None


@fact("Is {it} set off by every spell that you play?", of="is_triggered when_play")
def for_every_spell(it: Subject) -> Fact | None:
    trigger = _trigger(it)
    is_so = _watches_spells(trigger) and _is_sure(trigger) and trigger.by is Person.YOU
    is_free = not (trigger.cost or trigger.once_each_turn)
    is_any = isinstance(trigger.of, Filter) and vars(trigger.of) == vars(A(a=trigger.of.kinds))
    return yes("It has no limit.", "trigger.condition") if is_so and is_free and is_any else None


@fact("Is {it} set off by hiding a card?", of="is_triggered when_play")
def for_hiding(it: Subject) -> Fact | None:
    why = "Hiding a card is not playing it."
    return None if it.has("when_hide") else no(why, "hidden.not-playing")


@fact("Is {it} set off by a card that is played from facedown?", of="is_triggered when_play")
def for_a_hidden_card(it: Subject) -> Fact | None:
    trigger = _trigger(it)
    is_plain = isinstance(trigger.of, Filter) and not trigger.of.played_from
    why = "A card that is played from facedown is played like any other."
    is_sure = is_plain and (_is_sure(trigger) or trigger.from_facedown)
    return yes(why, "glossary.hidden") if is_sure else None


@fact("Is {it} set off twice by a repeated spell?", of="is_triggered when_play")
def for_a_repeat(it: Subject) -> Fact | None:
    why = "A repeated spell is played only once."
    return no(why, "repeat.played-once") if _watches_spells(_trigger(it)) else None


# For each moment, whether a trigger for some occasions resolves before it, and why.
MOMENTS = {
    "combat_damage": (
        {Occasion.ATTACK, Occasion.DEFEND},
        yes("It goes on the chain as the combat opens, and damage comes last.", "combat.triggers"),
    ),
    "holds_are_scored": (
        {Occasion.BEGINNING_PHASE},
        yes("The start of the Beginning Phase comes before scoring.", "turn.beginning"),
    ),
    "the_draw_for_the_turn": (
        {Occasion.BEGINNING_PHASE, Occasion.HOLD},
        yes("The Beginning Phase comes before the Draw Phase.", "overview.turn-phases"),
    ),
    "the_spell_resolves": (
        {Occasion.CHOOSE},
        yes("It goes on the chain above the spell that chose.", "trigger.on-being-chosen"),
    ),
}


@fact(
    "Does {it} resolve before {moment}?",
    "Does {it} wait until after {moment}?",
    "Does {it} resolve before or after {moment}?",
    of="is_triggered",
)
def comes_before(it: Subject) -> Fact | None:
    trigger, moment = _trigger(it), it.said["moment"]
    if moment == "the_spell_resolves" and _watches_spells(trigger):
        return no("It triggers only once the spell has resolved.", "play.complete")
    occasions, found = MOMENTS[moment]
    return found if occasions.intersection(trigger.when) and not it.has("delay") else None
