"""Replacement effects."""

from __future__ import annotations

from collections.abc import Container, Hashable, Sequence

from judge.games.decisions import First, Option
from judge.games.riftbound.costs import paying
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import Replaceable, Replacement
from judge.games.riftbound.model.events import E, Event
from judge.games.riftbound.model.items import Ability, Context
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.model.switches import Switch
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.resolving import resolution

Effect = Ability[Replacement]
WHAT = {
    Replaceable.DIE: "the death of",
    Replaceable.TIE: "the recall of",
    Replaceable.STUN: "the stunning of",
    Replaceable.LOSE_MIGHT: "a loss of Might by",
    Replaceable.RETURN_TO_HAND: "the return of",
}


async def unreplaced(
    game: Game,
    event: Replaceable,
    objects: Sequence[GameObject],
    targets: Container[GameObject] = (),
) -> list[GameObject]:
    """Apply replacement effects to simultaneous events, and return the objects left to them."""
    left = list(objects)
    for player in game.turn_order():
        finished: list[Hashable] = []
        while effects := [
            effect
            for effect in abilities.active(game, Replacement)
            if effect.text.instead_of is event
            and _identity(effect) not in finished + game.replacing
            and _applies_to(effect, left, player, targets)
        ]:
            effect = await _first(game, player, effects, left)
            finished.append(_identity(effect))
            await _apply_in_sequence(effect, left, player, targets)
    return [obj for obj in left if obj.on_board]


async def spared_from(
    context: Context, event: Replaceable, objects: Sequence[GameObject]
) -> list[GameObject]:
    """Those of some permanents for which what a spell or ability would do is replaced."""
    permanents = [obj for obj in objects if obj.on_board]
    left = await unreplaced(context.game, event, permanents, context.chosen.targeted)
    return [obj for obj in permanents if obj not in left]


def _identity(effect: Effect) -> Hashable:
    return (effect.text, effect.context.source, effect.context.printed_on, effect.context.it)


def _applies_to(
    effect: Effect, objects: list[GameObject], orderer: Player, targets: Container[GameObject]
) -> list[GameObject]:
    game = effect.context.game

    def ordered_by(obj: GameObject) -> Player:
        stolen = obj.owner is not obj.controller
        by_owner = stolen and not game.follows(Switch.CONTROLLER_ORDERS_REPLACEMENTS)
        return obj.owner if by_owner else obj.controller

    return [
        obj
        for obj in objects
        if obj.on_board
        and referents.covers(effect.context, effect.text.of, obj)
        and (obj in targets or not effect.text.if_targeted)
        and ordered_by(obj) is orderer
    ]


async def _first(
    game: Game, player: Player, effects: list[Effect], objects: list[GameObject]
) -> Effect:
    if len(effects) == 1:
        return effects[0]
    options = []
    for index, effect in enumerate(effects):
        source = naming.object_option(game, effect.context.printed_on)
        likeness = (effect.text, source.likeness, effect.context.it)
        options.append(Option(index, source.name, source.keys, likeness))
    chosen: tuple[int] = await First(
        player=player.name,
        question="Which replacement effect applies first?",
        rule="replacement.order",
        also_for=naming.all_keys(game, [*objects, *(one.context.printed_on for one in effects)]),
        among=options,
    )
    return effects[chosen[0]]


async def _apply_in_sequence(
    effect: Effect, left: list[GameObject], orderer: Player, targets: Container[GameObject]
) -> None:
    """Apply one effect to as many of the events as it can and its controller wants."""
    game, text = effect.context.game, effect.text
    while _is_still_there(effect) and (objects := _applies_to(effect, left, orderer, targets)):
        payable = [obj for obj in objects if paying.can_pay(_about(effect, obj), text.cost)]
        question = f"Does {effect.context.printed_on} replace it?"
        asking = _about(effect, objects[0])
        if text.may and not await naming.may(
            asking,
            question,
            "replacement.optional",
            possible=bool(payable),
            leads_to=payable,
        ):
            # "The next time" has come and gone, even though nothing was done about it.
            abilities.use_up(game, effect)
            return
        if not payable:
            return
        (obj,) = await naming.choose(
            asking,
            naming.object_options(game, payable),
            f"Which does {effect.context.printed_on} apply to first?",
            "replacement.simultaneous",
        )
        left.remove(obj)
        await _apply(effect, obj)
        if not any(paying.can_pay(_about(effect, other), text.cost) for other in left):
            return


def _is_still_there(effect: Effect) -> bool:
    active = abilities.active(effect.context.game, Replacement)
    return any(_identity(other) == _identity(effect) for other in active)


def _about(effect: Effect, obj: GameObject) -> Context:
    event = Event(E.REPLACEMENT_APPLIED, "replacement.apply", "", (obj,), location=obj.location)
    context = effect.context.but(subject=obj, event=event)
    chooser = referents.player(context, effect.text.run_by) if effect.text.run_by else None
    return context.of(chooser) if chooser else context


async def _apply(effect: Effect, obj: GameObject) -> None:
    game, context = effect.context.game, _about(effect, obj)
    text = f"{context.printed_on} replaces {WHAT[effect.text.instead_of]} {obj}."
    game.log(E.REPLACEMENT_APPLIED, "replacement.apply", text, obj)
    abilities.use_up(game, effect)
    game.replacing.append(_identity(effect))
    abilities.count_use(effect.text, effect.context)
    await paying.pay(context, effect.text.cost)
    await resolution.follow(context, effect.text.do)
    game.replacing.pop()
