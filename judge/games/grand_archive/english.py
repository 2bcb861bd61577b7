"""A card's definition in English."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.grand_archive.ability_text import Effect, Trigger
from judge.games.grand_archive.cards import Card, CardType
from judge.games.grand_archive.descriptions import THIS
from judge.games.grand_archive.instructions import Do
from judge.games.protocol import Wording

SENTENCES = {
    Do.WAKE: "wake {to}",
    Do.REST: "rest {to}",
    Do.DESTROY: "destroy {to}",
    Do.BANISH: "banish {to}",
    Do.RETURN: "return {to} to its owner's hand",
    Do.TAKE_CONTROL: "take control of {to}",
    Do.DEAL: "deal {n} {damage} to {to}{by}",
    Do.PREVENT_ALL: "prevent all {damage} to {to}{span}",
    Do.PREVENT_NEXT: "prevent {part}the next instance of {damage} to {to}{span}",
    Do.PREVENT: "prevent the next {n} {damage} to {to}{span}",
    Do.REDUCE: "prevent {n} of each instance of {damage} to {to}{span}",
    Do.DOUBLE: "double the {damage} that {to} deals{span}",
    Do.INCREASE: "add {n} to the {damage} that {to} deals{span}",
    Do.UNPREVENTABLE: "nothing prevents the {damage} that {to} deals{span}",
    Do.INSTEAD: "in place of {damage} to {to}{span}, do this at once",
    Do.TRIGGER: "this triggers",
    Do.ROLL: "roll {n} six-sided dice",
    Do.PRESERVE: "put {to} into its owner's material deck, preserved",
    Do.BOTTOM: "put {to} on the bottom of its owner's deck",
    Do.BECOME_ALLY: "{to} is also a {n}/{life} ally{span}",
    Do.DIVERT: "{damage} to {to} is dealt instead to this, or what it is linked to{span}",
    Do.SUFFER: "add {n} to each instance of {damage} to {to}{span}",
    Do.SUFFER_DOUBLE: "double each instance of {damage} to {to}{span}",
    Do.BASE_POWER: "the base power of {to} is {n}{span}",
    Do.BASE_LIFE: "the base life of {to} is {n}{span}",
    Do.HIT_WITH_LIFE: "{to} assigns damage by life, not power{span}",
    Do.NO_RECOVERY: "{to} cannot recover{span}",
    Do.IGNORE_TAUNT: "attacks with {to} ignore taunt{span}",
    Do.ADD_TYPE: "{to} counts as {source}too{span}",
    Do.PLAYABLE: "{to} may be activated from where it is{span}",
    Do.EMPOWER: "{who}empower {n}",
    Do.SHIFT: "turn your Shifting Currents {source}from where they face",
    Do.CHOOSE: "choose or reveal {to}",
    Do.LOOK: "{who}look at {n} card{s} on top of the deck",
    Do.HEAL: "remove all damage from {to}",
    Do.BUFF: "{to} gains {n:+} in buff counters",
    Do.ENLIGHTEN: "{to} gains {n} enlighten counter{s}",
    Do.DISTANT: "{to} becomes distant",
    Do.TAX: "each attack by {to} takes a payment of {n}{span}",
    Do.ATTACK_COST: "an attack with {to} costs {n} more{span}",
    Do.MUST_ATTACK: "{to} must attack if able{span}",
    Do.NO_RETALIATION: "no {source}unit can retaliate against an attack with {to}{span}",
    Do.POWER: "{to} gets {n:+} power{span}",
    Do.LIFE: "{to} gets {n:+} life{span}",
    Do.GRANT: "{to} has {keyword}{span}",
    Do.NEGATE: "negate {to} on the effects stack",
    Do.LEVEL: "{to} gets {n:+} level{span}",
    Do.RECOVER: "recover {n}",
    Do.PREPARE: "{to} gains {n} preparation counter{s}",
    Do.DRAW: "{who}draw {n} card{s}",
    Do.DRAW_INTO_MEMORY: "{who}draw {n} card{s} into memory",
    Do.DISCARD: "{who}discard {n} card{s}",
    Do.MILL: "{who}put {n} card{s} from the deck into the graveyard",
    Do.GLIMPSE: "{who}glimpse {n}",
    Do.PAY: "{who}pay {n}",
    Do.COST: "the cost of {to} changes by {n:+}",
    Do.TOLL: "each attack on {to} takes a payment of {n}{span}",
    Do.NO_ATTACK: "no attack can be made with {to}{span}",
    Do.WIELD: "{to} may wield {source}weapons{span}",
    Do.NO_INTERCEPT: "nothing can intercept an attack with {to}{span}",
    Do.CANNOT_RETALIATE: "{to} cannot retaliate{span}",
    Do.REDIRECT: "redirect the attack to {to}",
    Do.DURABILITY: "{to} gains {n:+} in durability counters",
    Do.BULWARK: "{to} gains {n} bulwark counter{s}",
    Do.FOSTER: "{to} becomes fostered",
    Do.LOAD: "load this into {to}",
    Do.LOAD_FROM: "load {to} into a weapon of yours",
    Do.RESERVE: "put {to} into its owner's memory",
    Do.SUPPRESS: "suppress {to}",
    Do.STAY_RESTED: "{to} misses its next wake up",
    Do.LOSE_ABILITIES: "{to} loses all abilities{span}",
    Do.LOSE: "{to} loses {keyword}{span}",
    Do.BECOME_PHANTASIA: "{to} becomes a phantasia",
    Do.PREVENT_HALF: "prevent half of each instance of {damage} to {to}, rounded up{span}",
    Do.COUNTERS: "{to} gains {n:+} in other counters",
    Do.ENTER: "put {to} onto the field",
    Do.EPHEMERAL: "{to} becomes ephemeral",
    Do.SUMMON: "summon {tokens}",
    Do.TRANSFORM: "transform {to}",
    Do.JOIN_LINEAGE: "put this into the lineage of {to}",
    Do.END_COMBAT: "end the combat phase",
    Do.MATERIALIZE_WEAPON: "pick a weapon that costs {n} in your material deck, and materialize it",
    Do.GATHER: "gather {n} time{s}",
}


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
        abilities.append(
            f"{cost}{', at slow speed' * one.slow}{', only once' * one.once}: {_text(one.effects)}"
        )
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
        if effect.is_targeted and not (effect.to and effect.to.is_second):
            to, has_target = "that target" if has_target else to, True
        sentences.append(sentence(effect, to, " this turn"))
    return " ".join(sentences)


def sentence(effect: Effect, to: object, span: str) -> str:
    ability = effect.ability and f"({_triggered(effect.ability)})"
    text = SENTENCES[effect.do].format(
        to=to,
        by=f" with {effect.by} as its source" * bool(effect.by),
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
    rider = ", and enlighten your champion by as much" * effect.enlightens
    rider += f" {ability}" if ability and effect.do is not Do.GRANT else ""
    return f"{brackets}{_capitalized(text)}{rider}."


def _capitalized(text: str) -> str:
    return text[0].upper() + text[1:]
