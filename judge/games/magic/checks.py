"""What can be wrong with a definition beyond its shape, and what puts one out of scope."""

from __future__ import annotations

from collections.abc import Iterator

from judge.faults import Faults, quoted
from judge.games.magic.instructions import Animate, Much
from judge.games.magic.keywords import Phrase
from judge.games.magic.language import (
    Activated,
    Card,
    Characteristics,
    Create,
    PowerEquals,
    Prevent,
    Put,
    Rule,
    Triggered,
    mentions,
    selectors,
    targets,
)
from judge.games.magic.lasting import Act, Barred, Cant, End, Lasting, Modify, Must, Shield
from judge.games.magic.occasions import OF_A_PAIR, OF_AN_OBJECT, OF_DAMAGE
from judge.games.magic.selectors import Counted, Filter, Kind, Quantity, Ref, Target
from judge.games.magic.terms import SOME, Keyword, Type
from judge.names import Names, fold

REFERRING = (Ref.IT, Ref.OTHER, Ref.ITS_CONTROLLER, Ref.OTHERS_CONTROLLER)


def flaws(card: Characteristics) -> Iterator[tuple[str, str]]:
    """Each flaw, worded to follow the card's name, with a hint."""
    has_body = Type.CREATURE in card.type or card.crew is not None
    counted = [one for one in card.abilities if isinstance(one, PowerEquals)]
    has_power = card.power is not None or bool(counted)
    has_toughness = card.toughness is not None or any(one.toughness_too for one in counted)
    if not card.type:
        yield "has no type.", "Give it a type, or a power and a toughness."
    elif has_body and not (has_power and has_toughness):
        yield "needs both a power and a toughness.", "Add what is missing."
    elif not has_body and (has_power or card.toughness is not None):
        yield "has a power or toughness, but is no creature or Vehicle.", "Add the type creature."
    for kind, name in ((Type.PLANESWALKER, "loyalty"), (Type.BATTLE, "defense")):
        if (kind in card.type) != (getattr(card, name) is not None):
            yield f"needs both the type {kind} and a {name}, or neither.", "Add what is missing."
    if card.is_permanent and card.do:
        yield 'is a permanent, so it cannot have "do".', 'Put the effects under "abilities".'
    if not card.is_permanent and (len(card.type) > 1 or card.abilities or card.crew is not None):
        yield "mixes an instant or sorcery with a permanent.", 'Give it one type, and only "do".'
    yield from ability_flaws(card)


def ability_flaws(card: Characteristics) -> Iterator[tuple[str, str]]:
    """Keys that would be passed over where they stand."""
    parts = list(card.parts())
    statics = [
        *card.abilities,
        *(a for one in parts if isinstance(one, Create) for a in one.abilities),
    ]
    if mentions(card.do, Much.THAT):
        yield 'says "that much" where no damage was dealt.', "Give a number."
    for part in parts:
        if isinstance(part, Triggered | Activated):
            yield from _use_flaws(part)
        elif isinstance(part, Lasting):
            yield from _rule_flaws(part)
            yield from _standing_flaws(part, is_static=any(part is one for one in statics))
        if isinstance(part, Animate | Create) and (part.power is None) != (part.toughness is None):
            yield "makes a creature with only one of power and toughness.", "Give both, or neither."
        if isinstance(part, Create) and not fold(part.create)[:1].isalpha():
            yield "creates a token with no name.", "Name it by its creature type, such as Human."
        if isinstance(part, Put) and isinstance(part.put, Filter) and not part.put.in_:
            yield (
                'does not say where "put" takes a card from.',
                'Add "in: hand" or "in: graveyard".',
            )
        if isinstance(part, Prevent) and targets(part.then):
            yield "has a target in what follows a prevention.", "Use it, the other or self."


def _use_flaws(ability: Triggered | Activated) -> Iterator[tuple[str, str]]:
    when = ability.when if isinstance(ability, Triggered) else None
    if when not in OF_DAMAGE and mentions(ability.do, Much.THAT):
        yield 'says "that much" where no damage was dealt.', "Give a number."
    if isinstance(ability, Triggered):
        if ability.who is not Ref.SELF and when not in OF_AN_OBJECT:
            yield f'cannot give "who" for "{when}".', "Leave it out."
        is_paired = ability.other or mentions(ability.do, Ref.OTHER, Ref.OTHERS_CONTROLLER)
        if is_paired and when not in OF_A_PAIR:
            yield f'speaks of another, but "{when}" has none.', "Change the occasion."


def _standing_flaws(rule: Rule, *, is_static: bool) -> Iterator[tuple[str, str]]:
    if not is_static:
        if isinstance(rule, Modify) and (rule.if_ or rule.unless):
            yield 'has a condition on "modify" as an effect.', 'Use "provided".'
        return
    if any(isinstance(one, Target) or one in REFERRING for one in selectors(rule)):
        yield "has a static ability with a target.", "Use self, attached, a player or each."
    is_spent = isinstance(rule, Shield) and (rule.next is not None or rule.once)
    if is_spent or rule.until is not End.OF_TURN:
        yield "has a static ability that runs out.", 'Put it under "do".'


def _rule_flaws(rule: Rule) -> Iterator[tuple[str, str]]:
    if isinstance(rule, Shield) and rule.next is not None and not (rule.next and rule.to):
        yield "has a shield for nothing.", 'Give "next" a number above 0, and a "to".'
    if isinstance(rule, Shield) and rule.for_each and not rule.next:
        yield 'gives "for_each" to a shield with no "next".', 'Add "next: 1".'
    if not isinstance(rule, Cant | Must):
        return
    acts = set(rule.cant if isinstance(rule, Cant) else rule.must)
    has_number = isinstance(rule, Must) and rule.number != SOME
    if (rule.by or has_number) and acts != {Act.BE_BLOCKED}:
        yield 'gives "by" or "number" for more than "be blocked".', 'Use "what", or two rules.'
    if rule.what and not acts <= {Act.ATTACK, Act.BLOCK}:
        yield 'gives "what" for more than attacking and blocking.', 'Use "by", or two rules.'
    if isinstance(rule, Cant):
        is_narrowed = rule.what or rule.except_ or rule.is_cost
        is_whole = rule.unless_with or not acts.isdisjoint(Barred)
        is_multiplied = rule.given_up and rule.for_each
        if (
            is_multiplied
            or (is_whole and is_narrowed)
            or (rule.unless_with and not acts <= {Act.ATTACK, Act.BLOCK})
        ):
            yield "has a restriction with keys that do not go together.", "Write two rules."


def unsupported(card: Characteristics) -> Iterator[str]:
    """What the card has or gives that the engine does not know."""
    if card.enchant and Kind.PLAYER in card.enchant.kinds:
        yield "an Aura on a player"
    statics = [one for one in card.abilities if isinstance(one, Modify)]
    parts = [part for one in statics for part in (one.modify, one.if_, one.unless, one.for_each)]
    parts += [one.power_equals for one in card.abilities if isinstance(one, PowerEquals)]
    if any(map(_looks_at_size, parts)):
        yield "a static ability that depends on power or toughness"
    for modify in (one for one in statics if one.loses_abilities):
        is_picky = isinstance(modify.modify, Filter) and (
            modify.modify.with_ or modify.modify.without
        )
        if is_picky or modify.if_ or modify.unless:
            yield "a loss of all abilities that has a condition"
    words, changed = list(card.keywords), list[Keyword | Phrase]()
    for effect in card.parts():
        if isinstance(effect, Modify):
            changed += effect.gains + effect.loses
        elif isinstance(effect, Create):
            words += effect.keywords
    yield from (one.text for one in words + changed if isinstance(one, Phrase) and not one.word)
    yield from (
        f"gaining or losing {o}" for o in changed if o in (Keyword.CHANGELING, Keyword.DEVOID)
    )


def _looks_at_size(part: object) -> bool:
    if isinstance(part, Counted):
        is_size = part.count in (Quantity.POWER, Quantity.TOUGHNESS)
        return is_size or _looks_at_size(part.of) or _looks_at_size(part.this)
    return isinstance(part, Filter) and bool(
        part.power or part.toughness or _looks_at_size(part.this)
    )


def check_card(card: Card, names: Names[str], faults: Faults) -> None:
    for flaw, hint in flaws(card) if card.supported else ():
        faults.add(f"{quoted(card.name)} {flaw}", hint, at=card.name)
