"""Instructions that play cards and tokens, or act on what is on the chain."""

from __future__ import annotations

from dataclasses import replace

from judge.games.riftbound.actions import cards, zones
from judge.games.riftbound.chain import new_choices, play
from judge.games.riftbound.costs import additional
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.effects import one_offs
from judge.games.riftbound.language.abilities.one_offs import PlayInstead
from judge.games.riftbound.language.abilities.restrictions import CannotBeCountered
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.instructions import on_the_chain as word
from judge.games.riftbound.language.selectors import Where
from judge.games.riftbound.language.terms import KeywordName, Place, Reference, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import (
    UNDECLARED,
    Ability,
    ChainItem,
    Context,
    Declared,
    Terms,
)
from judge.games.riftbound.model.objects import GameObject, Location, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import executes


def _has_a_choice_of_location(card: Card) -> bool:
    return card.type is CardType.UNIT or KeywordName.DEPLOY in card.keywords


def _locations(
    context: Context, where: Where | None, card: Card, player: Player
) -> tuple[Location, ...] | None:
    """Where an effect requires a permanent to be played, if anywhere in particular."""
    if not _has_a_choice_of_location(card):
        return None
    if context.hidden_at and card.type is CardType.UNIT:
        return (context.hidden_at,)
    if where is Place.BASE:
        return (player.base,)
    found = None if where is None else tuple(referents.locations(context, where, context.source))
    if found == ():
        raise resolution.Ignored("its location is not available")
    return found


def _begin_playing(context: Context, card: GameObject, player: Player, terms: Terms) -> None:
    declared = UNDECLARED
    if context.item and context.item.controller is player and _has_a_choice_of_location(card.card):
        line = context.item.declared
        passed_on = tuple(name for name in line.options or () if name in additional.COST_NAMES)
        place = None if context.chosen.destinations else line.place
        declared = Declared(place=place, passed_on=passed_on)
    terms = replace(terms, played_by=context.source)
    item = play.item_for(context.game, card, player, terms, declared)
    context.it += (play.begin(context.game, item, "play.by-effect"),)


@executes(word.Play)
async def _play(instruction: word.Play, context: Context) -> bool:
    game, player = context.game, resolution.player(context, instruction.player)
    chosen = resolution.followed(context, await resolution.select(context, instruction.play))
    context.it = ()
    for card in chosen:
        if source := play.forbidder(game, player, card):
            text = f"{source} stops {player} from playing {card}."
            game.log(E.INSTRUCTION_NEGATED, "golden.cannot-beats-can", text)
        elif (
            card.zone is Zone.GONE
            or card.card.type is CardType.OTHER
            or instruction.from_ not in (None, card.zone)
        ):
            game.log(E.INSTRUCTION_NEGATED, "resolve.negated", f"{card} cannot be played.")
        else:
            where = instruction.also_to
            also_to = referents.locations(context, where, context.source) if where else ()
            terms = Terms(
                ignoring=instruction.ignoring,
                price=Ability(instruction.for_, context) if instruction.for_ else None,
                discount=Ability(instruction.discount, context) if instruction.discount else None,
                locations=_locations(context, instruction.to, card.card, player),
                also_to=tuple(also_to),
                then_recycle=instruction.then_recycle,
                then_banish=instruction.then_banish,
            )
            _begin_playing(context, card, player, terms)
    return bool(context.it)


@executes(word.PlayToken)
async def _play_token(instruction: word.PlayToken, context: Context) -> bool:
    game, player = context.game, context.controller
    number = await resolution.amount(context, instruction.count)
    context.it = ()
    card = game.setting.card(instruction.play_token)
    locations = _locations(context, instruction.to, card, player)
    if instruction.together and locations and number:
        options = naming.location_options(locations)
        locations = await naming.choose(context, options, "Where do they go?", "play.location")
    terms = Terms(locations=locations, ready=instruction.ready, exhausted=instruction.exhausted)
    for _ in range(number):
        played = await _token_to_play(game, player, card)
        token = zones.create(game, naming.new_piece(game, played, player), Zone.CHAIN)
        _begin_playing(context, token, player, terms)
        for _ in range(await one_offs.extra_copies(context, token)):
            extra = zones.create(game, naming.new_piece(game, played, player), Zone.CHAIN)
            _begin_playing(context, extra, player, terms)
    return True


async def _token_to_play(game: Game, player: Player, card: Card) -> Card:
    """The token that is played once its player has applied any effects that replace it."""
    for effect in abilities.active(game, PlayInstead) if card.type is CardType.UNIT else ():
        name, source = effect.text.play_instead, effect.context.source
        question = f"Does {player} play a {name} in place of the {card.name}?"
        applies = effect.context.you is player and name != card.name
        if applies and await naming.may(effect.context, question, "replacement.optional"):
            text = f"{source} replaces the {card.name} with a {name}."
            game.log(E.REPLACEMENT_APPLIED, "replacement.apply", text)
            card = game.setting.card(name)
    return card


def _can_counter(item: ChainItem) -> bool:
    for ban in abilities.bearing_on(item.context, CannotBeCountered):
        what = ban.text.cannot_be_countered
        if (
            referents.covers(ban.context, what, item.source)
            if isinstance(what, Reference)
            else item.controller in referents.players(ban.context, what)
        ):
            text = f"{item} cannot be countered."
            item.context.game.log(E.INSTRUCTION_NEGATED, "golden.cannot-beats-can", text)
            return False
    return True


@executes(word.Counter)
async def _counter(instruction: word.Counter, context: Context) -> bool:
    spells = await resolution.select(context, instruction.counter)
    context.noted += spells
    items = {one: one.played_as for one in spells if one.played_as and _can_counter(one.played_as)}
    for spell, item in items.items():
        context.game.log(E.ITEM_COUNTERED, "action.counter", f"{spell} is countered.", spell)
        await cards.clear_from_chain(context.game, item, to_hand=instruction.to_hand)
    return bool(items)


@executes(word.MakeNewChoices)
async def _make_new_choices(instruction: word.MakeNewChoices, context: Context) -> bool:
    spells = await resolution.select(context, instruction.make_new_choices)
    items = [spell.played_as for spell in spells if spell.played_as]
    return all([await new_choices.make(context.game, item) for item in items])
