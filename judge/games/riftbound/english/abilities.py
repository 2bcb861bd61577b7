"""Abilities in English."""

from __future__ import annotations

from dataclasses import replace

from judge.games.riftbound.english import (
    amounts,
    nouns,
    occasions,
    on_costs,
    one_offs,
    passives,
    restrictions,
    structure,
)
from judge.games.riftbound.english.conditions import condition
from judge.games.riftbound.english.grammar import phrase, sentences
from judge.games.riftbound.english.voice import Voice
from judge.games.riftbound.language.abilities import Ability
from judge.games.riftbound.language.abilities import kinds as word
from judge.games.riftbound.language.abilities.on_costs import (
    AdditionalCost,
    OnCost,
    OwnCost,
    Repeat,
)
from judge.games.riftbound.language.abilities.one_offs import OneOff
from judge.games.riftbound.language.abilities.passives import Passive
from judge.games.riftbound.language.abilities.restrictions import Restriction
from judge.games.riftbound.language.card import targets_in
from judge.games.riftbound.language.instructions.structure import If
from judge.games.riftbound.language.keywords import Keyword
from judge.games.riftbound.language.selectors import Filter, Scope
from judge.games.riftbound.language.terms import Reference, Side
from judge.names import series

EVENTS = {
    word.Replaceable.DIE: "would die",
    word.Replaceable.STUN: "would be stunned",
    word.Replaceable.LOSE_MIGHT: "would be given less Might",
    word.Replaceable.RETURN_TO_HAND: "would be returned to hand",
    word.Replaceable.TIE: "would be recalled as an attacker from a tied combat",
}


def ability(text: Ability, voice: Voice, *, once: bool = False) -> str:
    """An ability with no capital or stop. `once` is for a delayed one that ends after one use."""
    if isinstance(text, Keyword):
        return amounts.keyword(text)
    if targets := targets_in(text):
        voice = replace(voice, targets=nouns.of_targets(targets))
    active = text.while_ and condition(text.while_, voice)
    limit = once and "once only,"
    if isinstance(text, word.Limited) and text.once_each_turn:
        return f"once each turn, {ability(replace(text, once_each_turn=False), voice, once=once)}"
    match text:
        case word.Triggered():
            body = _triggered(text, voice, once=once)
        case word.Replacement():
            body = _replacement(text, voice, once=once)
        case word.Spell():
            body = phrase(limit, structure.steps(text.spell, voice).text)
        case word.Activated():
            body = phrase(limit, _activated(text, voice))
        case word.Equip():
            other = text.or_ and f"or {structure.costs(text.or_, voice)}"
            body = phrase(limit, f"Equip: {structure.costs(text.equip, voice)}", other)
        case word.EmpowerCost():
            ways = (structure.costs(one, voice) for one in (text.empower_cost, text.or_) if one)
            less = phrase(
                text.less and f"reduced by {amounts.so_much(text.less, 'Energy', voice)}",
                text.less_if and f"if {condition(text.less_if, voice)}",
            )
            body = phrase(limit, "Empower:", " or ".join(ways), less and f"({less})")
        case Repeat():
            body = phrase(limit, _repeat(text, voice))
        case word.AsSeen():
            how = "looked at" if text.only_looked_at else "looked at or revealed"
            how = "revealed" if text.only_revealed else how
            how = phrase(how, text.by_anyone and "by any player")
            effect = structure.steps(text.as_seen, voice).text
            body = phrase(limit, f"as {voice.me} is {how} from the top of its deck, {effect}")
        case word.ShowOff():
            body = phrase(limit, "Show Off", nouns.objects(text.show_off, voice))
        case AdditionalCost():
            body = phrase(limit, _additional_cost(text, voice))
        case _:
            return phrase(limit, active and f"while {active},", _passive(text, voice))
    if isinstance(text, word.Activated | word.Equip) and text.less:
        less = amounts.so_much(text.less, "Energy", replace(voice, it="the chosen unit"))
        body = sentences(body, f"the cost of this ability is reduced by {less}")
    return sentences(body, f"this ability is active only while {active}" if active else "")


def _passive(text: Passive | OnCost | Restriction | OneOff, voice: Voice) -> str:
    if isinstance(text, OnCost):
        return on_costs.on_cost(text, voice)
    if isinstance(text, Restriction):
        return restrictions.restriction(text, voice)
    if isinstance(text, OneOff):
        return one_offs.ability(text, voice)
    return passives.passive(text, voice)


def _about(scope: Scope | None, voice: Voice) -> Voice:
    """The voice of an ability whose event happens to this object."""
    if isinstance(scope, Filter):
        return replace(voice, subject=(that := f"that {nouns.kind(scope)}"), that=that, it="it")
    if scope is Reference.IT:
        return replace(voice, subject=voice.that)
    subject = voice.reference(scope or Reference.ME)
    return replace(voice, subject=subject, that=subject)


def _triggered(trigger: word.Triggered, voice: Voice, *, once: bool) -> str:
    opening = occasions.opening(trigger, voice, once=once)
    zone = trigger.in_ and nouns.zone(trigger.in_, Side.YOURS, voice)
    voice = _about(trigger.of, voice)
    voice.it = "them" if trigger.one_or_more and isinstance(trigger.of, Filter) else voice.it
    return phrase(
        zone and f"while {voice.me} is {zone}:",
        f"{opening},",
        trigger.if_ and f"if {condition(trigger.if_, voice)},",
        _opens_with_a_test(trigger) and "on resolution,",
        _offer(trigger, voice),
    )


def _opens_with_a_test(trigger: word.Triggered) -> bool:
    """Whether its effect starts with an "if", which would read as the trigger's own condition."""
    is_plain = not (trigger.may or trigger.cost)
    return is_plain and any(isinstance(first, If) for first in trigger.do[:1])


def _replacement(text: word.Replacement, voice: Voice, *, once: bool) -> str:
    event = f"{nouns.objects(text.of, voice)} {EVENTS[text.instead_of]}"
    event = phrase(event, text.if_targeted and "by a spell or ability that targets it")
    effect = _offer(text, replace(_about(text.of, voice), nested=True))
    effect = f"{effect} instead" if text.may else f"instead {effect}"
    return f"{'the next time' if once else 'if'} {event}, {effect}"


def _offer(text: word.Triggered | word.Replacement, voice: Voice) -> str:
    """The effect, after the choice and the cost on which all of it depends."""
    if text.run_by:
        offer = _offer(replace(text, run_by=None), replace(voice, you="they"))
        return f"{voice.player(text.run_by)} runs this: {offer}"
    cost = text.cost and structure.costs(text.cost, replace(voice))
    # A second sentence would read as if it happened whatever the condition, choice or cost.
    depends = text.may or cost or (isinstance(text, word.Triggered) and text.if_)
    effect = structure.steps(text.do, replace(voice, nested=True) if depends else voice)
    if not text.may and not cost:
        return effect.text
    may = text.may and f"{voice.you} may"
    if not cost and effect.text.startswith("choose "):
        return phrase(may, effect.text)
    return phrase(may, cost or "choose", "to", structure.infinitive(effect))


def _activated(text: word.Activated, voice: Voice) -> str:
    cost = structure.costs(text.activate, replace(voice))
    notes = (
        text.timing and text.timing.title(),
        "any player may use it" * text.by_anyone,
    )
    label = ", ".join(filter(None, notes))
    return f"{phrase(cost, label and f'({label})')}: {structure.steps(text.do, voice).text}"


def _repeat(text: Repeat, voice: Voice) -> str:
    lent = text.of is not Reference.ME and f"for {nouns.objects(text.of, voice)},"
    parts = (
        "pay its printed cost" if isinstance(one, OwnCost) else structure.costs([one], voice)
        for one in text.repeat
    )
    return phrase(lent, f"Repeat: {series(parts)}")


def _additional_cost(text: AdditionalCost, voice: Voice) -> str:
    cost = phrase(text.may and f"{voice.you} may", structure.costs(text.additional_cost, voice))
    whose = f"{voice.me}'s" if text.of is Reference.ME else "that card's"
    results = (
        text.then and f"{structure.inner(text.then, voice).text} as it is paid",
        text.then_ignore_cost and f"ignore {voice.me}'s cost",
        text.then_discount
        and phrase(
            f"reduce {whose} cost by {amounts.price(text.then_discount, voice)}",
            text.takes_any_number and "for each",
        ),
        text.then_enter_ready and f"{voice.me} enters ready",
    )
    result = ", and ".join(one for one in results if one)
    return sentences(
        phrase(
            f"to play {nouns.objects(text.of, voice)}, {cost} as an additional cost",
            text.per_target and "for each target",
        ),
        result and f"if {voice.you} do, {result}",
    )
