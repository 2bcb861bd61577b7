"""A card in English, rendered from its definition."""

from __future__ import annotations

from collections.abc import Iterable

from judge.games.magic import language as say
from judge.games.magic.terms import ANY_TARGET, Each, Kind, Ref, Selector, Target, That, Who
from judge.games.protocol import Wording
from judge.names import series

PLAYERS = {
    Who.YOU: "you",
    Who.OPPONENT: "your opponent",
    Who.DEFENDING_PLAYER: "the defending player",
}
SIDES = {
    Who.YOU: "of yours",
    Who.OPPONENT: "of your opponent's",
    Who.DEFENDING_PLAYER: "of the defending player's",
}
STATES = {
    That.IS_ATTACKING: "that is attacking",
    That.IS_BLOCKING: "that is blocking",
    That.ATTACKED: "that has attacked this turn",
}
OCCASIONS = {
    say.When.YOU_ATTACK: "When you declare one or more attackers",
    say.When.YOUR_CREATURE_ATTACKS: "When a creature of yours attacks",
    say.When.LANDFALL: "When a land of yours enters",
    say.When.BEGINNING_OF_COMBAT: "As each combat begins",
    say.When.END_OF_COMBAT: "As each end of combat step begins",
}
NUMBERS = dict(enumerate(("two", "three", "four", "five"), 2))
# The effects that need only their subjects put in.
CLAUSES: dict[type, str] = {
    say.Tap: "tap {0}",
    say.Untap: "untap {0}",
    say.Destroy: "destroy {0}",
    say.Exile: "exile {0}",
    say.ReturnToHand: "put {0} into its owner's hand",
    say.RemoveFromCombat: "remove {0} from combat",
    say.Reselect: "choose anew what {0} is attacking",
    say.GainControl: "you control {0} for the turn",
    say.Fight: "{0} fights {1}",
    say.Bite: "{0} deals its power in damage to {1}",
    say.Poison: "give {0} a poison counter",
    say.Damage: "this deals {effect.damage} damage to {0}",
    say.GainLife: "you gain {effect.gain_life} life",
}


def wording(card: say.Card) -> Wording:
    kind = " ".join(["legendary"] * card.legendary + list(card.type))
    has_body = card.toughness is not None
    body = f"{'*' if card.power is None else card.power}/{card.toughness}" if has_body else None
    facts = {
        "Cost": card.cost,
        "Subtypes": " ".join(card.subtypes) or None,
        "Power/toughness": body,
        "Loyalty": card.loyalty,
        "Defense": card.defense,
    }
    keywords = [*card.keywords, *([] if card.crew is None else [f"crew {card.crew}"])]
    lines = [_sentence(", ".join(keywords))] if keywords else []
    lines += map(_ability, card.abilities)
    lines += [_sentences(card.do)] if card.do else []
    stated = tuple((name, str(value)) for name, value in facts.items() if value is not None)
    return Wording(kind, stated, tuple(lines))


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _sentences(effects: Iterable[say.Effect], opening: str = "") -> str:
    first, *rest = [_clause(effect) for effect in effects] or ["nothing happens"]
    return " ".join(map(_sentence, [opening + first, *rest]))


def _ability(ability: say.Ability) -> str:
    match ability:
        case say.Triggered():
            occasion = OCCASIONS.get(ability.when, f"When this {ability.when}")
            condition = f", if it is {ability.if_}" if ability.if_ else ""
            return _sentences(ability.do, f"{occasion}{condition}, ")
        case say.Activated():
            return f"{ability.pay}{', {T}' * ability.tap}: {_sentences(ability.do)}"
        case say.PowerEquals():
            return f"This has 1 power for {_noun(ability.power_equals)}."
        case say.PowerPerAttack():
            bonus = f"{ability.power_per_attack:+}/+0"
            return _sentence(f"{_noun(ability.to)} has {bonus} per attack that it made this turn")


def _clause(effect: say.Effect) -> str:
    nouns = [_noun(selector) for selector in say.selectors(effect)]
    match effect:
        case say.Modify():
            return f"{nouns[0]} {changes(effect)} for the turn"
        case say.Animate():
            body = "" if effect.power is None else f" {effect.power}/{effect.toughness}"
            return f"{nouns[0]} is also a{body} creature for the turn"
        case say.Prevent():
            return " to ".join([f"for the turn, prevent {effect.prevent}", *nouns])
        case say.Draw():
            return "draw a card" if effect.draw == 1 else f"draw {effect.draw} cards"
        case say.Create():
            return _tokens(effect)
        case say.AddCombat():
            phases = "a combat phase" + " and then a main phase" * effect.then_main
            opening = series(map(_clause, effect.beginning))
            return f"add {phases} {effect.add_combat}" + (opening and f"; as it begins, {opening}")
    return CLAUSES[type(effect)].format(*nouns, effect=effect)


def changes(effect: say.Modify) -> str:
    """What a modification does, worded to follow the name of one permanent."""
    parts = [f"gets {effect.power:+}/{effect.toughness:+}"] * bool(effect.power or effect.toughness)
    parts += [f"gains {series(effect.gains)}"] * bool(effect.gains)
    parts += [f"loses {series(effect.loses)}"] * bool(effect.loses)
    return series(parts) or "gets +0/+0"


def _tokens(effect: say.Create) -> str:
    number, plural = (
        ("a", "") if effect.count == 1 else (NUMBERS.get(effect.count, effect.count), "s")
    )
    body = f"{'tapped ' * effect.tapped}{effect.power}/{effect.toughness}"
    text = f"create {number} {body} {effect.create} token{plural}"
    text += f" with {series(effect.keywords)}" if effect.keywords else ""
    if effect.attacking is say.Attacking.NO_BATTLE:
        return f"{text}, attacking your opponent or a planeswalker of theirs"
    return f"{text}, already attacking" if effect.attacking else text


def _noun(selector: Selector) -> str:
    if isinstance(selector, Ref):
        return "this" if selector is Ref.SELF else "it"
    if isinstance(selector, Who):
        return PLAYERS[selector]
    if selector == Target(target=ANY_TARGET):
        return "any target"
    if isinstance(selector, Each):
        article, kinds = "each", series(selector.each)
    else:
        article, kinds = "up to one " * selector.optional + "target", series(selector.target, "or")
    if selector.subtype:
        kinds = selector.subtype if kinds == Kind.PERMANENT else f"{selector.subtype} {kinds}"
    side = selector.controller and SIDES[selector.controller]
    return " ".join(filter(None, (article, kinds, side, selector.that and STATES[selector.that])))
