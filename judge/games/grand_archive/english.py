"""A card's definition in English."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.grand_archive.ability_text import Effect, Trigger
from judge.games.grand_archive.cards import Card, CardType
from judge.games.grand_archive.descriptions import THIS
from judge.games.grand_archive.instructions import Do
from judge.games.protocol import Wording


def wording(card: Card) -> Wording:
    facts = {
        "Class": ", ".join(card.classes) or None,
        "Element": ", ".join(card.elements) or None,
        "Subtypes": ", ".join(card.subtypes) or None,
        "Memory cost" if card.is_material else "Reserve cost": card.cost,
        "Speed": ("fast" if card.is_fast else "slow") if card.speed or card.effects else None,
        "Level": card.level,
        "Power": card.power,
        "Life": card.life,
        "Durability": card.durability,
    }
    abilities = [keyword.to_text().capitalize() for keyword in card.keywords]
    abilities += [f"While {one.while_}, this has {one.power:+} power." for one in card.bonuses]
    abilities += [sentence(effect, effect.recipient, "") for effect in card.always]
    if card.ally_may_wield:
        is_weapon = card.type is CardType.WEAPON
        abilities.append("Allies may wield this." if is_weapon else "This may wield weapons.")
    abilities += [f"Link to {card.link}."] if card.link else []
    abilities += [f"Only {card.performer} can perform this."] if card.performer else []
    abilities += [f"Level this from {card.leveled_from}."] if card.leveled_from else []
    abilities += [f"As a further cost: {_text(card.also_costs)}"] if card.also_costs else []
    abilities += [f"As a cost to attack: {_text(card.attack_costs)}"] if card.attack_costs else []
    abilities += [f"Instead of its cost: {_text(card.other_cost)}"] if card.other_cost else []
    abilities += [f"As this enters: {sentence(one, THIS, '')}" for one in card.enters_with]
    abilities += map(_triggered, card.triggers)
    for one in card.activated:
        cost = ", ".join(sentence(part, part.recipient, "")[:-1] for part in one.cost) or "Free"
        cost += f", in the {one.where.replace('_', ' ')}" if one.where else ""
        cost += ", at slow speed" * one.slow + ", only once" * one.once
        abilities.append(f"{cost}{', once a turn' * one.once_a_turn}: {_text(one.effects)}")
    abilities += [_text(card.effects)] if card.effects else []
    for title, other in (("Its other face", card.back), ("Its token", card.summons)):
        if its := other and wording(other):
            told = (f"{name} {value}." for name, value in its.facts)
            abilities.append(" ".join((f"{title}: {its.type}.", *told, *its.abilities)))
    return Wording(
        f"{'regalia ' * card.regalia}{card.type}",
        tuple((name, str(value)) for name, value in facts.items() if value is not None),
        tuple(abilities),
    )


def _triggered(ability: Trigger) -> str:
    return f"On {ability.on.title()}{ability.narrowing}: {_text(ability.effects)}"


def _text(effects: Iterable[Effect]) -> str:
    sentences, has_target = [], False
    for effect in effects:
        to: object = effect.recipient
        if effect.is_targeted and not (effect.to and effect.to.nth):
            to, has_target = "that target" if has_target else to, True
        sentences.append(sentence(effect, to, " this turn"))
    return " ".join(sentences)


def sentence(effect: Effect, to: object, span: str) -> str:
    ability = effect.ability and f"({_triggered(effect.ability)})"
    text = effect.do.english.format(
        to=to,
        by=f" with {effect.by} as its source" * bool(effect.by),
        against=f" against {effect.against}" * bool(effect.against),
        using=f" using any {effect.element}" * bool(effect.element),
        life=effect.life,
        n=effect.amount,
        s="s" * (effect.amount != 1),
        keyword=effect.keyword.to_text() if effect.keyword else ability,
        who=f"have the player of {to} " * bool(effect.to),
        tokens=f"{effect.amount} of its tokens"
        if effect.life is None
        else f"a {effect.amount}/{effect.life} ally token",
        part=f"{effect.amount} of " * (effect.amount is not None),
        source=f"{effect.element} " * bool(effect.element),
        damage=" ".join(filter(None, (effect.kind, effect.element, "damage"))),
        span=f" {effect.span}" if effect.span else span,
    )
    text = f"{'optionally, ' * effect.may}{text}{f', {effect.for_each}' * bool(effect.per)}"
    brackets = "".join(f"[{_capitalized(one.to_text())}] " for one in effect.conditions)
    rider = f" {ability}" if ability and effect.do is not Do.GRANT else ""
    return f"{brackets}{_capitalized(text)}{rider}."


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]
