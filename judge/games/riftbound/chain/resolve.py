"""Resolving a chain item: a permanent enters, and anything else has its effect."""

from __future__ import annotations

from judge.games.protocol import Illegal, Reason
from judge.games.riftbound.actions import battlefields, cards, contesting, tags, zones
from judge.games.riftbound.chain import choosing, optional_triggers
from judge.games.riftbound.costs import paying
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.keywords import repeat
from judge.games.riftbound.language.abilities.kinds import Activated, Triggered
from judge.games.riftbound.language.abilities.passives import EnterExhausted, EnterReady
from judge.games.riftbound.language.card import CardType, targets_a_player
from judge.games.riftbound.language.terms import Duration, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Ability, ChainItem, Declared
from judge.games.riftbound.model.objects import GameObject, Location, Modifier
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents, targeting
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.triggering import triggers


async def resolve(game: Game, item: ChainItem) -> None:
    if item.is_permanent:
        await _enter(game, item)
        return
    rule = "chain.add-resolves-at-once" if item.adds_resources else "chain.resolve"
    game.log(E.ITEM_RESOLVED, rule, f"{item} resolves.", item.source)
    if await optional_triggers.goes_ahead(game, item):
        await repeat.execute(item)
    await cards.clear_from_chain(game, item)
    if item.is_spell:
        _played(game, item, item.source)
    if isinstance(item.ability, Activated):
        paying.ability_played(Ability(item.ability, item.context))


async def _enter(game: Game, item: ChainItem) -> None:
    played_to, readying = item.context.chosen.location, await _readying(item)
    battlefields.add_as_played(game, item)
    exhausted = not readying and _enters_exhausted(item)
    location = item.context.chosen.location
    permanent = zones.put(game, item.source, Zone.BOARD, item.controller, location)
    permanent.exhausted, permanent.played_as = exhausted, item
    if given := tuple(one.text for one in item.source.granted if isinstance(one.text, Triggered)):
        permanent.modifiers += (Modifier(Duration.THIS_TURN, text=given),)
    await tags.name_as_played(game, permanent)
    what = E.UNIT_ENTERED if permanent.is_a(CardType.UNIT) else E.GEAR_ENTERED
    text = f"{permanent} enters at {location}, {'exhausted' if exhausted else 'ready'}."
    game.log(what, "chain.permanent-resolves-at-once", text, permanent)
    for ability in readying:
        await resolution.follow(game.context(permanent), ability.text.then)
    contesting.contest(game, permanent)
    _played(game, item, permanent, played_to)
    _aim_play_effect(game, item, permanent)


async def _readying(item: ChainItem) -> list[Ability[EnterReady]]:
    """The abilities that have a permanent enter ready, without any that its player declines."""
    card, found = item.source, []
    for ability in abilities.bearing_on(item.context, EnterReady):
        text, theirs = ability.text, ability.context
        places = referents.locations(theirs, text.at, card) if text.at else None
        applies = referents.covers(theirs, text.enter_ready, card)
        if applies and (places is None or item.context.chosen.location in places):
            question = f"Does {card} enter ready?"
            if not text.may or await naming.may(item.context, question, "replacement.optional"):
                found.append(ability)
    return found


def _enters_exhausted(item: ChainItem) -> bool:
    context, card = item.context, item.source
    ready = item.terms.ready or any(c.then_enter_ready for c in context.chosen.additional_costs)
    exhausted = item.terms.exhausted or card.is_a(CardType.UNIT)
    exhausted = exhausted or any(
        referents.covers(ability.context, ability.text.enter_exhausted, card)
        for ability in abilities.bearing_on(context, EnterExhausted)
    )
    return exhausted and not ready


def _played(game: Game, item: ChainItem, card: GameObject, to: Location | None = None) -> None:
    what = E.TOKEN_PLAYED if card.card.is_token else E.CARD_PLAYED
    if what is E.CARD_PLAYED:
        game.turn.resolved.append((item.controller, card.piece))
    text = f"{card} has been played."
    game.log(what, "play.complete", text, card, player=item.controller, location=to)
    triggers.collect(game)


def _aim_play_effect(game: Game, item: ChainItem, permanent: GameObject) -> None:
    """The targets on a line that plays a permanent are those of its play effect."""
    for effect in triggers.play_effects(game, permanent) if item.declared.player else ():
        if any(map(targets_a_player, effect.instructions)):
            effect.declared = Declared(player=item.declared.player)
    if item.declared.targets is None:
        return
    effects = [
        one for one in triggers.play_effects(game, permanent) if targeting.takes_declared(one)
    ]
    if not effects:
        text = f"Playing {permanent} triggers nothing that has a target. {choosing.NO_TARGETS}"
        raise Illegal(Reason.TARGET, "targeting.what-is-targeted", text)
    shares: dict[ChainItem, list[GameObject]] = {} if item.declared.targets else {effects[0]: []}
    for named in item.declared.targets:
        obj = permanent if named.piece is permanent.piece else named
        # With several play effects, each object goes to the first that could target it.
        able = (one for one in effects if len(effects) > 1 and targeting.could_target(one, obj))
        shares.setdefault(next(able, effects[0]), []).append(obj)
    for effect, targets in shares.items():
        effect.declared, effect.discretionary = Declared(targets=tuple(targets)), True
