"""A card in English, rendered from its definition."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from judge.games.magic import instructions as do
from judge.games.magic import language as say
from judge.games.magic import lasting
from judge.games.magic.occasions import OF_AN_OBJECT, When
from judge.games.magic.selectors import (
    ANY_TARGET,
    Condition,
    Counted,
    Each,
    Filter,
    Kind,
    PlayerHas,
    Ref,
    Selector,
    Some,
    Target,
    That,
    Who,
)
from judge.games.magic.terms import SOME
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
REFS = {Ref.SELF: "this", Ref.ATTACHED: "what this is attached to"}
SPANS = {lasting.End.OF_TURN: "for the turn", lasting.End.OF_COMBAT: "for the combat"}
OCCASIONS = {
    When.YOU_ATTACK: "When you declare one or more attackers",
    When.YOUR_CREATURE_ATTACKS: "When a creature of yours attacks",
    When.LANDFALL: "When a land of yours enters",
    When.BEGINNING_OF_COMBAT: "As each combat begins",
    When.END_OF_COMBAT: "As each end of combat step begins",
    When.END_STEP: "As each end step begins",
    When.YOUR_UPKEEP: "As your upkeep begins",
}
NUMBERS: dict[object, str] = {1: "a", 2: "two", 3: "three", 4: "four", 5: "five"}
# The effects that need only their subjects put in.
CLAUSES: dict[type, str] = {
    do.Tap: "tap {0}",
    do.Untap: "untap {0}",
    do.Destroy: "destroy {0}",
    do.Exile: "exile {0}",
    do.ReturnToHand: "put {0} into its owner's hand",
    do.ToLibrary: "put {0} into its owner's library",
    do.RemoveFromCombat: "remove {0} from combat",
    do.Reselect: "choose anew what {0} is attacking",
    do.GainControl: "control of {0} passes to {player}",
    do.Fight: "{0} fights {1}",
    do.Bite: "{0} deals its power in damage to {1}",
    do.Regenerate: "regenerate {0}",
    do.MakeBlocked: "{0} becomes blocked",
    do.LoseLife: "take {lose_life} life from {0}",
    do.AddMana: "add {add_mana}",
    do.Damage: "this deals {damage} damage to {0}",
    do.GainLife: "give {0} {gain_life} life",
    do.Draw: "have {0} draw {draw}",
    do.Discard: "have {0} discard {discard}",
    do.Mill: "have {0} mill {mill}",
    do.Scry: "scry {scry}",
    do.Poison: "give {0} {count} poison",
    do.LoseGame: "have {0} lose the game",
    do.AddTurn: "give {0} an extra turn",
    do.Monarch: "make {0} the monarch",
    do.Attach: "attach {1} to {0}",
    do.PhaseOut: "{0} phases out",
    do.SkipUntap: "{0} misses its next untap step",
    do.Renown: "this gets {renown} in +1/+1 counters, and is renowned",
    do.Counter: "counter that spell or ability",
}


def wording(card: say.Card) -> Wording:
    kind = " ".join(
        [*(one for one in ("legendary", "basic", "snow") if getattr(card, one)), *card.type]
    )
    has_body = card.toughness is not None
    body = f"{'*' if card.power is None else card.power}/{card.toughness}" if has_body else None
    facts = {
        "Cost": card.cost,
        "Colors": series(card.colors) or None,
        "Subtypes": " ".join(card.subtypes) or None,
        "Power/toughness": body,
        "Loyalty": card.loyalty,
        "Defense": card.defense,
    }
    keywords = [*map(str, card.keywords), *card.options]
    keywords += [
        f"{key} {it}" for key in ("crew", "equip") if (it := getattr(card, key)) is not None
    ]
    keywords += [_described(card.enchant, "enchant", "or")] if card.enchant else []
    lines = [sentence(", ".join(keywords))] if keywords else []
    lines += [f"This costs less by {_number(card.costs_less)}."] if card.costs_less else []
    lines += ["This enters tapped."] * card.enters_tapped
    lines += [f"This enters with {_counters(card.enters_with)}."] * bool(card.enters_with)
    lines += [f"This enters with {n} other counter(s)." for n in [card.enters_with_other] if n]
    lines += [f"Cast this only if {_condition(card.only)}."] if card.only else []
    lines += map(_ability, card.abilities)
    lines += [_sentences(card.do)] if card.do else []
    stated = tuple((name, str(value)) for name, value in facts.items() if value is not None)
    return Wording(kind, stated, tuple(lines))


def sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _sentences(effects: Iterable[say.Effect], opening: str = "") -> str:
    first, *rest = [_clause(effect) for effect in effects] or ["nothing happens"]
    return " ".join(map(sentence, [opening + first, *rest]))


def _ability(ability: say.Ability) -> str:
    match ability:
        case say.Triggered():
            subject = _noun(ability.who, "one or more" if ability.one_or_more else "any")
            subject = f"{subject} " * (ability.when in OF_AN_OBJECT)
            opening = OCCASIONS.get(ability.when, f"When {subject}{ability.when}")
            opening += f" ({_noun(ability.other, 'any')})" if ability.other else ""
            opening += f" while {_condition(ability.while_)}" if ability.while_ else ""
            opening += f", if {_condition(ability.if_)}" if ability.if_ else ""
            opening += ", once a turn" * ability.once
            return _sentences(ability.do, f"{opening}, {'if you choose, ' * ability.may}")
        case say.Activated():
            terms = {
                "{T}": ability.tap,
                "discard this" if ability.from_hand else "sacrifice this": ability.sacrifice,
                f"{ability.loyalty} loyalty": ability.loyalty is not None,
                "from your hand": ability.from_hand,
                "once a turn": ability.once,
                "as a sorcery": ability.sorcery,
                f"only if {ability.only and _condition(ability.only)}": ability.only,
            }
            costs = [*_costs(ability), *(text for text in terms if terms[text])]
            return f"{', '.join(costs)}: {_sentences(ability.do)}"
        case say.PowerEquals():
            stats = f"1 power{' and 1 toughness' * ability.toughness_too}"
            return f"This has {stats} for {_each(ability.power_equals)}."
        case say.PowerPerAttack():
            bonus = f"{ability.power_per_attack:+}/+0"
            return sentence(f"{_noun(ability.to)} has {bonus} per attack that it made this turn")
    return sentence(ruled(ability, {}))


def _costs(cost: say.Cost) -> list[str]:
    parts = {"life": cost.life, "discarded": cost.discard, "energy": cost.energy}
    parts[f"in {'other' if cost.inert else '+1/+1'} counters"] = cost.counters
    return [
        str(cost.pay),
        *(f"{number} {what}" for what, number in parts.items() if number),
        *(f"{verb} {_noun(thing, 'one')}" for verb, thing in cost.given_up),
    ]


def _number(number: object) -> str:
    if not isinstance(number, Counted):
        return PLAYERS[number] if isinstance(number, Who) else str(number)
    pool = "greatest " * number.greatest + "variety in " * number.different
    text = f"the {pool}{number.count} of {_noun(number.of)}"
    text = f"half {text} ({number.half})" if number.half else text
    return (
        text
        + f" times {number.times}" * (number.times != 1)
        + f" {number.plus:+}" * bool(number.plus)
    )


def _each(counted: Each | Counted) -> str:
    return _noun(counted) if isinstance(counted, Each) else f"each point of {_number(counted)}"


def _clause(effect: say.Effect) -> str:
    if not isinstance(effect, lasting.Timed):
        return _bare_clause(effect)
    span = SPANS.get(effect.until, f"until {effect.until}")
    if isinstance(effect, say.Prevent):
        return f"{span}, {ruled(effect, {})}"
    if isinstance(effect, lasting.Lasting):
        return f"{ruled(effect, {})} {span}"
    return f"{_bare_clause(effect)} {span}"


def _bare_clause(effect: say.Effect) -> str:
    nouns = [_noun(selector) for selector in say.selectors(effect)]
    match effect:
        case do.Destroy() if effect.no_regeneration:
            return f"destroy {nouns[0]}, with no regeneration"
        case do.Sacrifice():
            if not isinstance(effect.sacrifice, Who) and not effect.among:
                return f"sacrifice {nouns[0]}"
            among = _noun(effect.among, "any") if effect.among else "their permanents"
            return f"have {nouns[0]} sacrifice {_number(effect.count)} of {among}"
        case do.Revive():
            counters = f" with {_counters(effect.revive)}" * bool(effect.revive)
            return f"return it to the battlefield{counters}{', as yours' * effect.yours}"
        case do.Exile(until_this_leaves=True):
            return f"exile {nouns[0]} until this leaves"
        case do.Pick():
            return f"have {nouns[0]} choose {_noun(effect.choose, 'one')}"
        case do.Counters(inert=True):
            return f"{nouns[0]} {'loses' if effect.remove else 'gets'} {effect.counters} counter(s)"
        case do.Counters():
            what = _counters(effect.counters) + f" times {_number(effect.times)}" * (
                effect.times != 1
            )
            return (
                f"remove {what} from {nouns[0]}" if effect.remove else f"put {what} on {nouns[0]}"
            )
        case do.Recolor() | do.Retype():
            return f"{nouns[0]} {changes(effect)}"
        case do.Animate():
            body = "" if effect.power is None else f" {effect.power}/{effect.toughness}"
            return f"{nouns[0]} is also a{body} creature"
        case do.Draw(draw=1, who=Who.YOU):
            return "draw a card"
        case say.Later():
            return f"at {effect.at}, {series(map(_clause, effect.do))}"
        case say.Either():
            first, second = (series(map(_clause, some)) for some in (effect.either, effect.or_))
            return f"either {first}; or {second or 'do nothing'}"
        case say.Offer() | say.Provided():
            return _branches(effect)
        case say.Create() | say.Copy() | say.Put():
            return _arrival(effect)
        case say.AddCombat():
            phases = "a combat phase" + " and then a main phase" * effect.then_main
            opening = series(map(_clause, effect.beginning))
            return f"add {phases} {effect.add_combat}" + (opening and f"; as it begins, {opening}")
    numbers = {key: _number(part) for key, part in vars(effect).items()}
    return CLAUSES[type(effect)].format(*nouns, **numbers)


def _branches(effect: say.Offer | say.Provided) -> str:
    if isinstance(effect, say.Offer):
        test = f"{_noun(effect.offer)} will pay {series(_costs(effect))}"
    else:
        test = _condition(effect.provided)
    parts = {
        f"if {test}": effect.do,
        "otherwise" if effect.do else f"unless {test}": effect.otherwise,
    }
    return "; ".join(
        f"{lead}, {series(map(_clause, some))}" for lead, some in parts.items() if some
    )


def ruled(rule: say.Rule, names: Mapping[str, str]) -> str:
    """What a rule says, with `names` in place of the selectors under some of its keys."""
    nouns = {key: series(map(_noun, some), "or") for key, some in say.roles(rule).items()}
    words = [*_rule_words(rule, {**nouns, **names})]
    words += [f"while {_condition(rule.if_)}"] if rule.if_ else []
    words += [f"unless {_condition(rule.unless)}"] if rule.unless else []
    return " ".join(filter(None, words))


def _rule_words(rule: say.Rule, nouns: Mapping[str, str]) -> Iterator[str]:
    def after(word: str, key: str) -> str:
        return f"{word} {nouns[key]}".strip() if key in nouns else ""

    yield nouns.get("who", "")
    match rule:
        case lasting.Modify():
            yield f"{nouns['modify']} {changes(rule)}"
        case lasting.Cant():
            yield from ("cannot", series(rule.cant, "or"), after("", "what"), after("by", "by"))
            yield after("except by" if lasting.Act.BE_BLOCKED in rule.cant else "except", "except_")
            yield f"without a payment of {rule.unless_pay}" if rule.unless_pay else ""
            yield f"without a payment of {rule.unless_pay_life} life" * bool(rule.unless_pay_life)
            yield from (
                f"unless its controller will {v} {_noun(one, 'one')}" for v, one in rule.given_up
            )
            yield f"for {_each(rule.for_each)}" if rule.for_each else ""
            yield f"unless joined by {_some(rule.unless_with)}" if rule.unless_with else ""
        case lasting.Must():
            yield from ("must", series(rule.must), after("", "what"), after("by", "by"))
            yield f"({rule.number.to_text()} of them)" * (rule.number != SOME)
            yield "if able"
        case lasting.BlockedBy():
            yield f"can be blocked only by {rule.blocked_by.to_text()}"
        case lasting.MostAttackers():
            yield from (f"no more than {rule.most_attackers} can attack", after("", "what"))
        case lasting.MostBlockers():
            yield f"no more than {rule.most_blockers} can block"
        case lasting.Can():
            yield f"can {rule.can}"
        case lasting.Assigns():
            yield f"assigns as combat damage {'its ' * (rule.assigns != 'nothing')}{rule.assigns}"
        case lasting.Shield():
            kind = rule.damages.removeprefix("all ")
            amount = f"the next {rule.next} {kind}" if rule.next else rule.damages
            yield f"{rule.key} {f'{rule.up_to} of any {kind}' if rule.up_to else amount}"
            yield from (
                after("to", "to"),
                after("by", "by"),
                after("onto", "onto"),
                "once" * rule.once,
            )
            yield f"but for {rule.all_but}" * bool(rule.all_but)
            yield f"for {_each(rule.for_each)}" if rule.for_each else ""
            if isinstance(rule, say.Prevent):
                yield "and gain that much life" * rule.then_gain_life
                yield from (f"and {_clause(effect)}" for effect in rule.then)
        case lasting.Repeat():
            yield f"sets your abilities off once more when it {series(rule.repeat, 'or')}"
        case lasting.Increase():
            yield from (f"add {rule.plus} to {rule.increase}", after("to", "to"), after("by", "by"))
        case say.Grant():
            yield f"has {_quoted(rule.grant)}"
        case lasting.Double():
            yield from (
                f"multiply {rule.double} by {rule.times}",
                after("to", "to"),
                after("by", "by"),
            )
        case lasting.Unpreventable():
            yield from (rule.unpreventable, after("to", "to"), after("by", "by"))
            yield "is unpreventable"
        case lasting.ExileInstead():
            yield f"{nouns['exile_instead']} is exiled if it would go to a graveyard"
        case lasting.DoubleLifeGain():
            yield f"double the life gained by {PLAYERS[rule.double_life_gain]}"
        case lasting.LeastLife():
            yield f"damage cannot take you below {rule.least_life} life"


def _condition(condition: Condition) -> str:
    if isinstance(condition, Some):
        return f"the battlefield has {_some(condition)}"
    if isinstance(condition, Counted):
        this = _number(condition.this) if condition.this else "this"
        return f"{_number(condition)} is {condition.number.to_text().replace('this', this)}"
    if isinstance(condition, PlayerHas):
        keys = ("life", "poison", "hand", "graveyard")
        numbers = (f"{key} {it.to_text()}" for key in keys if (it := getattr(condition, key)))
        shown = [*numbers, *["the monarchy"] * condition.monarch]
        return f"{PLAYERS[condition.player]} can show {series(shown)}"
    return f"this {condition}" if isinstance(condition, That) else f"it is {condition}"


def _some(some: Some) -> str:
    return _described(some, "some" if some.number == SOME else some.number.to_text(), "or")


def _counters(number: int) -> str:
    return f"{abs(number)} {'+1/+1' if number > 0 else '-1/-1'} counter{'s' * (abs(number) != 1)}"


def _quoted(abilities: Iterable[say.Ability]) -> str:
    return series(f"[{_ability(one).rstrip('.')}]" for one in abilities)


def changes(effect: lasting.Modify | do.Recolor | do.Retype) -> str:
    """What a modification does, worded to follow the name of one permanent."""
    if isinstance(effect, do.Recolor):
        return f"is {series(effect.colors)}"
    if isinstance(effect, do.Retype):
        return f"is only of the type {' '.join((*effect.subtypes, *effect.type))}"
    bonus = f"gets {effect.power:+}/{effect.toughness:+}"
    if effect.for_each:
        bonus += f" for {_each(effect.for_each)}{f' beyond {effect.beyond}' * bool(effect.beyond)}"
    parts = {
        "loses all abilities": effect.loses_abilities,
        f"has base power {effect.base_power}": effect.base_power is not None,
        f"has base toughness {effect.base_toughness}": effect.base_toughness is not None,
        bonus: effect.power or effect.toughness,
        "has its power and toughness switched": effect.switch,
        f"gains {series(effect.gains)}": effect.gains,
        f"loses {series(effect.loses)}": effect.loses,
    }
    return series(text for text in parts if parts[text]) or bonus


def _arrival(effect: say.Create | say.Copy | say.Put) -> str:
    tapped = "tapped " * effect.tapped
    if isinstance(effect, say.Put):
        text = f"put {_noun(effect.put, 'one')} {tapped}onto the battlefield"
    elif isinstance(effect, say.Copy):
        text = f"create a {tapped}token that copies {_noun(effect.copy)}"
    else:
        size = [f"{_number(effect.power)}/{_number(effect.toughness)}"] * (effect.power is not None)
        body = " ".join((*size, *effect.colors, *["artifact"] * effect.artifact, effect.create))
        number = NUMBERS.get(effect.count) or _number(effect.count)
        having = [*effect.keywords, *[_quoted(effect.abilities)] * bool(effect.abilities)]
        text = f"create {number} {tapped}{body} token{'s' * (effect.count != 1)}"
        text += f" with {series(having)}" * bool(having)
    text += f", for {_noun(effect.who)}" * (effect.who is not Who.YOU)
    text += f", blocking {_noun(effect.blocking)}" if effect.blocking else ""
    if effect.attacking is say.Attacking.NO_BATTLE:
        return f"{text}, attacking your opponent or a planeswalker of theirs"
    return f"{text}, already attacking" if effect.attacking else text


def _noun(selector: Selector, each: str = "each") -> str:
    if isinstance(selector, Ref):
        return REFS.get(selector, selector)
    if isinstance(selector, Who):
        return PLAYERS[selector]
    if selector == Target(target=ANY_TARGET):
        return "any target"
    if isinstance(selector, Each):
        return _described(selector, each, "and")
    return _described(selector, "up to one " * selector.optional + "target", "or")


def _described(selector: Filter, article: str, conjunction: str) -> str:
    kinds = series(selector.kinds, conjunction)
    if selector.subtype:
        kinds = selector.subtype if kinds == Kind.PERMANENT else f"{selector.subtype} {kinds}"
    that = selector.that and f"that {'has ' * (selector.that is That.ATTACKED)}{selector.that}"
    stats = {
        "power": selector.power,
        "toughness": selector.toughness,
        "mana value": selector.mana_value,
    }
    having = [*selector.with_, *(f"{name} {it.to_text()}" for name, it in stats.items() if it)]
    words = (
        article,
        "other" * selector.other,
        *(one.to_text() for one in selector.is_),
        kinds,
        selector.controller and SIDES[selector.controller],
        f"with {series(having)}" * bool(having),
        f"without {series(selector.without, 'or')}" * bool(selector.without),
        that,
        selector.in_ and f"in a {selector.in_}",
        f"(where this is {_number(selector.this)})" if selector.this else "",
    )
    return " ".join(filter(None, words))
