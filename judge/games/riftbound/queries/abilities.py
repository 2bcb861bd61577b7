"""Which abilities are active, and on what."""

from __future__ import annotations

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import TypeVar

from judge.games.riftbound.language.abilities import Ability as CardText
from judge.games.riftbound.language.abilities.kinds import (
    Activated,
    Dependent,
    EmpowerCost,
    Equip,
    Limited,
    Triggered,
)
from judge.games.riftbound.language.abilities.one_offs import BorrowAbilities, CopyTextOfWearer
from judge.games.riftbound.language.abilities.passives import Grant, MaxEmpowered
from judge.games.riftbound.language.abilities.restrictions import ActivateOnlyWhile
from judge.games.riftbound.language.instructions.on_units import Attach, Exhaust
from judge.games.riftbound.language.selectors import Fact, Target
from judge.games.riftbound.language.terms import Kind, Occasion, Reference, Side
from judge.games.riftbound.model.items import Ability, Context
from judge.games.riftbound.model.objects import FACEDOWN, GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import conditions, empower, referents

Text = TypeVar("Text", bound=Dependent)

EQUIP = (Attach(attach=Reference.ME, to=Target(target=(Kind.UNIT,), side=Side.YOURS)),)


def written_on(game: Game, obj: GameObject, kind: type[Text]) -> Iterator[Ability[Text]]:
    """An object's own text of one kind, whether or not its `while` condition is true."""
    if kind in obj.card.kinds_of_text and obj.attached_to is None:
        for text in obj.card.abilities or ():
            if isinstance(text, kind):
                yield Ability(text, game.context(obj))
    for modifier in obj.modifiers:
        for given in modifier.text:
            if isinstance(given, kind):
                yield Ability(given, game.context(obj))
    for granted in obj.granted:
        if isinstance(granted.text, kind):
            yield Ability(granted.text, game.context(obj, granted.context.printed_on))


def _lent_by(game: Game, obj: GameObject, kind: type[Text]) -> Iterator[Ability[Text]]:
    for text in obj.card.effect_text:
        if isinstance(text, kind) and obj.attached_to:
            yield Ability(text, game.context(obj.attached_to, obj))
    for text in copied_text(obj):
        if isinstance(text, kind) and obj.attached_to:
            yield Ability(text, game.context(obj.attached_to))


def in_play(game: Game, kind: type[Text]) -> Iterator[Ability[Text]]:
    """All the text of one kind on the board or delayed, whatever its `while` condition."""
    if kind not in game.vocabulary:
        return
    for obj in game.board:
        may_have = kind in obj.card.kinds_of_text or obj.modifiers or obj.granted
        if may_have and obj.zone is not FACEDOWN:
            yield from written_on(game, obj, kind)
        if obj.attached_to:
            yield from _lent_by(game, obj, kind)
    for delayed in game.delayed:
        if isinstance(delayed.ability.text, kind) and not delayed.waits_for:
            yield Ability(delayed.ability.text, delayed.ability.context)


def written_as_keywords(game: Game, obj: GameObject) -> tuple[Triggered, ...]:
    """An object's Deathknells, which are keywords that carry their own effects."""
    own = (one.text for one in in_play(game, Triggered) if one.context.source is obj)
    return tuple(text for text in own if Occasion.DEATHKNELL in text.when)


def is_active(ability: Ability[Dependent]) -> bool:
    condition = ability.text.while_
    is_met = condition is None or conditions.holds(ability.context, condition)
    return is_met and not is_at_its_limit(ability.text, ability.context)


def is_at_its_limit(text: Dependent | None, context: Context) -> bool:
    """Whether it works once each turn, and already has."""
    reached = context.game.turn.limits_reached
    return bool(reached) and (text, context.source, context.printed_on) in reached


def count_use(text: Dependent | None, context: Context) -> None:
    if isinstance(text, Limited) and text.once_each_turn:
        context.game.turn.limits_reached.append((text, context.source, context.printed_on))


def active(game: Game, kind: type[Text]) -> list[Ability[Text]]:
    return list(filter(is_active, in_play(game, kind))) if kind in game.vocabulary else []


def covering(game: Game, kind: type[Text], obj: GameObject) -> list[Ability[Text]]:
    """The active text that is about an object, of a kind whose key says what it is about."""
    scoped = ((one, getattr(one.text, one.text.key)) for one in active(game, kind))
    return [one for one, scope in scoped if referents.covers(one.context, scope, obj)]


def bearing_on(context: Context, kind: type[Text]) -> list[Ability[Text]]:
    """The active text that could apply to a card being played: the board's, and its own on "me"."""
    game, card = context.game, context.source
    if kind not in game.vocabulary:
        return []
    written = () if card.on_board else written_on(game, card, kind)
    own = [
        Ability(ability.text, ability.context.but(choices=context.choices))
        for ability in written
        if Reference.ME in vars(ability.text).values()
    ]
    if context.item and context.item.pending:
        own += [
            Ability(waiting.text, game.context(card, waiting.context.printed_on))
            for waiting in waiting_for(context)
            if isinstance(waiting.text, kind)
        ]
    return [ability for ability in own if is_active(ability)] + active(game, kind)


def waiting_for(context: Context) -> list[Ability[Dependent]]:
    """The delayed abilities that go to "the next card you play", if that is this card."""
    return [
        delayed.ability
        for delayed in context.game.delayed
        if delayed.waits_for
        and delayed.ability.context.controller is context.controller
        and referents.covers(delayed.ability.context, delayed.waits_for, context.source)
    ]


def use_up(game: Game, ability: Ability[Dependent]) -> None:
    """End a delayed ability that works only once. Any other is left alone."""
    for delayed in game.delayed:
        if delayed.ability.context is ability.context and delayed.further_uses:
            delayed.further_uses -= 1
            return
    game.delayed = [
        delayed
        for delayed in game.delayed
        if not (delayed.ability.context is ability.context and (delayed.once or delayed.waits_for))
    ]


def activated(game: Game, obj: GameObject) -> list[Ability[Activated]]:
    """An object's activated abilities, with Equip spelt out and borrowed ones included."""
    found = _own_activated(game, obj)
    for borrow in written_on(game, obj, BorrowAbilities):
        for lender in referents.objects(borrow.context, borrow.text.borrow_abilities):
            found += [
                Ability(ability.text, game.context(obj, ability.context.printed_on))
                for ability in _own_activated(game, lender)
                if lender is not obj and exhausts_source(ability.text)
            ]
    return found


def is_usable_by(game: Game, obj: GameObject, player: Player) -> bool:
    """Whether a player may activate an object's abilities."""
    return game.controller_of(obj) is player or any(
        isinstance(text, Activated) and text.by_anyone for text in obj.card.abilities or ()
    )


def can_use(ability: Ability[Activated]) -> bool:
    game, player = ability.context.game, ability.context.controller
    limits = filter(is_active, written_on(game, ability.context.source, ActivateOnlyWhile))
    if not all(conditions.holds(one.context, one.text.activate_only_while) for one in limits):
        return False
    if ability.text.while_ is Fact.LEGION and not game.follows(Switch.LEGION_NEEDS_ANOTHER_CARD):
        return bool(conditions.cards_played(game, player))
    return is_active(ability) and not empower.is_spent(ability)


def _own_activated(game: Game, obj: GameObject) -> list[Ability[Activated]]:
    """In the order in which they are printed, and then those that it is given."""
    found = [one for own in written_on(game, obj, Dependent) for one in _spelt_out(own)]
    for grant in in_play(game, Grant):
        applies = grant.text.text and referents.covers(grant.context, grant.text.grant, obj)
        if applies and is_active(grant):
            context = game.context(obj, grant.context.printed_on)
            found += [Ability(text, context) for text in grant.text.text]
    for equipment in game.attachments(obj):
        found += _lent_by(game, equipment, Activated)
    return found


def _spelt_out(ability: Ability[Dependent]) -> Iterator[Ability[Activated]]:
    """The activated abilities that some text is or stands for."""
    match text := ability.text:
        case Activated():
            yield Ability(text, ability.context)
        case EmpowerCost():
            yield from empower.spelt_out(Ability(text, ability.context))
        case Equip():
            for cost in filter(None, (text.equip, text.or_)):
                equip = Activated(activate=cost, less=text.less, name="equip", do=EQUIP)
                yield Ability(replace(equip, while_=text.while_), ability.context)


def exhausts_source(text: Activated) -> bool:
    return any(isinstance(cost, Exhaust) and cost.exhaust is Reference.ME for cost in text.activate)


def copied_text(card: GameObject) -> tuple[CardText, ...]:
    """What an attached card has copied from its wearer: new abilities, each used apart."""
    if card.copied_text is None:
        wearer = card.attached_to if copies_its_wearer(card) else None
        card.copied_text = deepcopy(wearer.card.abilities or ()) if wearer else ()
    return card.copied_text


def copies_its_wearer(card: GameObject) -> bool:
    return any(isinstance(text, CopyTextOfWearer) for text in card.card.abilities or ())


def most_empowered(game: Game, obj: GameObject) -> int:
    """How many Empowered statuses an object can have."""
    permits = filter(is_active, written_on(game, obj, MaxEmpowered))
    return max((permit.text.max_empowered for permit in permits), default=1)
