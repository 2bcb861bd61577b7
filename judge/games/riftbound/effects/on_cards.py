"""Instructions that act on cards, on the chain, or on a player's resources."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count, takewhile

from judge.games.decisions import Order
from judge.games.riftbound import (
    abilities,
    cards,
    chain,
    costs,
    keywords,
    naming,
    new_choices,
    play,
    referents,
    replacement,
    resolution,
    runes,
    scoring,
    xp,
    zones,
)
from judge.games.riftbound.effects import one_offs
from judge.games.riftbound.effects.dispatch import execute
from judge.games.riftbound.events import E
from judge.games.riftbound.items import UNDECLARED, Ability, ChainItem, Context, Declared, Terms
from judge.games.riftbound.language import instructions as word
from judge.games.riftbound.language.abilities import CannotBeCountered, PlayInstead, Replaceable
from judge.games.riftbound.language.card import Card, CardType
from judge.games.riftbound.language.selectors import Pick, Selector, Where
from judge.games.riftbound.language.terms import KeywordName, Kind, Place, Reference, Side, Zone
from judge.games.riftbound.objects import GameObject, Location, Player
from judge.games.riftbound.state import Game

# With no runes listed a player can pay any amount; answers past this one are not offered.
MOST_OF_ANY_AMOUNT = 24


async def _leaving(context: Context, selector: Selector) -> list[GameObject]:
    """The objects that an instruction sends to another zone, which it may then look back at."""
    objects = resolution.followed(context, await resolution.select(context, selector))
    context.noted += tuple(objects)
    return objects


def _as(context: Context, player: Player) -> Context:
    return replace(context, controller=player, you=player)


@execute.register
async def _draw(instruction: word.Draw, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    if isinstance(instruction.draw, Selector):
        chosen = [one for one in await _leaving(context, instruction.draw) if one.zone is Zone.DECK]
        return bool([cards.draw_card(context.game, player, card) for card in chosen])
    return bool(
        await cards.draw(context.game, player, await resolution.amount(context, instruction.draw))
    )


@execute.register
async def _discard(instruction: word.Discard, context: Context) -> bool:
    player, number = resolution.player(context, instruction.player), instruction.discard
    if not isinstance(number, int):
        context.it = tuple(cards.discard(context.game, player, await _leaving(context, number)))
        return bool(context.it)
    hand = Pick(pick=(Kind.CARD,), side=Side.FRIENDLY, in_=Zone.HAND, count=number)
    chosen = await resolution.select(_as(context, player), hand)
    context.it = tuple(cards.discard(context.game, player, chosen))
    if len(chosen) < number:
        text = f"{player} has no more cards to discard."
        context.game.log(E.INSTRUCTION_NEGATED, "discard.as-many-as-possible", text)
    return len(chosen) == number


@execute.register
async def _burn(instruction: word.Burn, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    context.it = tuple(await cards.burn(context.game, player, instruction.burn))
    return bool(context.it)


@execute.register
async def _return_to_hand(instruction: word.ReturnToHand, context: Context) -> bool:
    objects = await _leaving(context, instruction.return_to_hand)
    spared = await replacement.spared_from(context, Replaceable.RETURN_TO_HAND, objects)
    return bool(cards.return_to_hand(context.game, [obj for obj in objects if obj not in spared]))


@execute.register
async def _put_in_trash(instruction: word.PutInTrash, context: Context) -> bool:
    game = context.game
    trashed = zones.put_all(game, await _leaving(context, instruction.put_in_trash), Zone.TRASH)
    for card in trashed:
        game.log(E.CARD_TRASHED, "zones.new-object", f"{card} is put into the trash.", card)
    return bool(trashed)


@execute.register
async def _banish(instruction: word.Banish, context: Context) -> bool:
    objects = await _leaving(context, instruction.banish)
    context.it = tuple(cards.banish(context.game, objects, context.controller))
    context.banished += context.it
    context.printed_on.banished_with += context.it
    return bool(context.it)


@execute.register
async def _banish_top(instruction: word.BanishTop, context: Context) -> bool:
    top = await zones.top(context.game, context.controller, instruction.banish_top)
    context.it = tuple(cards.banish(context.game, top, context.controller))
    context.banished += context.it
    return bool(context.it)


@execute.register
async def _recycle(instruction: word.Recycle, context: Context) -> bool:
    objects = await _leaving(context, instruction.recycle)
    return bool(await cards.recycle(context.game, context.controller, objects))


@execute.register
async def _top_or_bottom(instruction: word.TopOrBottom, context: Context) -> bool:
    game, objects = context.game, await _leaving(context, instruction.top_or_bottom)
    options = [naming.word_option(end, end) for end in ("top", "bottom")]
    for obj in objects:
        (card,) = zones.put_all(game, [obj], Zone.DECK)
        text = f"{card} is a token, and ceases to exist."
        if card.zone is Zone.DECK:
            owner, question = _as(context, card.owner), f"Which end of the deck does {card} go to?"
            (end,) = await naming.choose(owner, options, question, "resolve.choices")
            if end == "top":
                deck = card.owner.zones[Zone.DECK]
                deck.insert(0, deck.pop())
            text = f"{card} goes to the {end} of {card.owner}'s deck."
        game.log(E.CARD_PUT_IN_DECK, "zones.new-object", text, card)
    return bool(objects)


async def _see(
    context: Context, player: Player, seen: Sequence[GameObject], *, revealed: bool
) -> bool:
    context.seen = tuple(seen)
    await cards.see(context.game, player, seen, revealed=revealed)
    return bool(seen)


@execute.register
async def _look(instruction: word.Look, context: Context) -> bool:
    player = context.controller
    top = await zones.top(context.game, player, instruction.look)
    return await _see(context, player, top, revealed=False)


@execute.register
async def _reveal(instruction: word.Reveal, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    if not isinstance(instruction.reveal, int):
        chosen = context.revealed = await resolution.select(context, instruction.reveal)
        if any(card.zone is Zone.DECK for card in chosen):
            await cards.before_revealing(context.game, player)
        await cards.see(context.game, player, [one for one in chosen if one.present], revealed=True)
        return bool(chosen)
    await cards.before_revealing(context.game, player)
    top = await zones.top(context.game, player, instruction.reveal)
    return await _see(context, player, top, revealed=True)


@execute.register
async def _reveal_hand(instruction: word.RevealHand, context: Context) -> bool:
    player = resolution.player(context, instruction.reveal_hand)
    return await _see(context, player, list(player.zones[Zone.HAND]), revealed=True)


@execute.register
async def _reveal_until(instruction: word.RevealUntil, context: Context) -> bool:
    await cards.before_revealing(context.game, context.controller)
    seen: list[GameObject] = []
    context.it = ()
    while not context.it and (
        card := await zones.card_at(context.game, context.controller, len(seen))
    ):
        seen.append(card)
        context.it = (card,) if referents.matches(context, instruction.reveal_until, card) else ()
    await _see(context, context.controller, seen, revealed=True)
    return bool(context.it)


@execute.register
async def _predict(instruction: word.Predict, context: Context) -> bool:
    game, player = context.game, resolution.player(context, instruction.predict)
    top = await zones.top(game, player, await resolution.amount(context, instruction.count))
    await cards.see(game, player, top, revealed=False)
    context, there = _as(context, player), [card for card in top if card.present]
    if len(there) > 1:
        await _predict_several(context, there)
    elif there and await naming.may(
        context, f"Does {player} recycle {there[0]}?", "action.predict"
    ):
        await cards.recycle(game, player, there)
    return bool(top)


async def _predict_several(context: Context, top: list[GameObject]) -> None:
    game, player = context.game, context.controller
    options, question = naming.object_options(game, top), f"What does {player} recycle?"
    unwanted = await naming.choose(context, options, question, "action.predict", (0, len(top)))
    await cards.recycle(game, player, unwanted)
    if len(kept := [card for card in top if card.present]) > 1:
        player.zones[Zone.DECK][: len(kept)] = await Order(
            player=player.name,
            source=naming.object_option(game, context.source),
            question="In which order do the cards go back, from the top?",
            rule="action.predict",
            among=naming.object_options(game, kept),
        )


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
        passed_on = tuple(name for name in line.options or () if name in keywords.COST_NAMES)
        place = None if context.chosen.destinations else line.place
        declared = Declared(place=place, passed_on=passed_on)
    terms = replace(terms, played_by=context.source)
    item = play.item_for(context.game, card, player, terms, declared)
    context.it += (play.begin(context.game, item, "play.by-effect"),)


@execute.register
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


@execute.register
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
            else referents.player(ban.context, what) is item.controller
        ):
            text = f"{item} cannot be countered."
            item.context.game.log(E.INSTRUCTION_NEGATED, "golden.cannot-beats-can", text)
            return False
    return True


@execute.register
async def _counter(instruction: word.Counter, context: Context) -> bool:
    spells = await resolution.select(context, instruction.counter)
    context.noted += spells
    spells = tuple(one for one in spells if one.played_as and _can_counter(one.played_as))
    for spell in spells:
        assert spell.played_as
        context.game.log(E.ITEM_COUNTERED, "action.counter", f"{spell} is countered.", spell)
        context.noted += (spell,)
        if spell.played_as.is_spell:
            await chain.clear(context.game, spell.played_as, to_hand=instruction.to_hand)
        else:
            context.game.chain.items.remove(spell.played_as)
    return bool(spells)


@execute.register
async def _make_new_choices(instruction: word.MakeNewChoices, context: Context) -> bool:
    spells = await resolution.select(context, instruction.make_new_choices)
    items = [spell.played_as for spell in spells if spell.played_as]
    return all([await new_choices.make(context.game, item) for item in items])


@execute.register
async def _add(instruction: word.Add, context: Context) -> bool:
    added = runes.added_by(context, instruction.add)
    runes.add(context.game, context.controller, added)
    if instruction.only_for or instruction.only_in_showdowns:
        runes.earmark(context.controller, added, Ability(instruction, context))
    return True


@execute.register
async def _pay(instruction: word.Pay | word.SpendXp, context: Context) -> bool:
    if not costs.can_pay(context, [instruction]):
        text = f"{context.controller} cannot pay for {context.source}."
        context.game.log(E.INSTRUCTION_NEGATED, "cost.pay", text)
        return False
    await costs.pay(context, [instruction])
    return True


@execute.register
async def _pay_any_amount(instruction: word.PayAnyAmount, context: Context) -> bool:
    game, player = context.game, context.controller
    each = runes.resources(context, instruction.pay_any_amount)

    def bill(times: int) -> runes.Resources:
        return runes.Resources(each.energy * times, each.power * times)

    def can_pay(times: int) -> bool:
        return times <= MOST_OF_ANY_AMOUNT and runes.can_afford(game, player, bill(times))

    options = [naming.word_option(times, str(times)) for times in takewhile(can_pay, count())]
    question = f"How much does {player} pay?"
    (context.that_much,) = await naming.choose(
        context, options, question, "cost.within-instruction"
    )
    runes.settle(game, runes.plan(game, player, bill(context.that_much)))
    return context.that_much > 0


@execute.register
async def _channel(instruction: word.Channel, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    number = await resolution.amount(context, instruction.channel)
    exhausted = instruction.exhausted
    return (
        cards.channel(context.game, player, number, "action.channel", exhausted=exhausted) == number
    )


@execute.register
async def _gain_xp(instruction: word.GainXp, context: Context) -> bool:
    amount = await resolution.amount(context, instruction.gain_xp)
    return xp.gain(context.game, context.controller, amount)


@execute.register
async def _gain_points(instruction: word.GainPoints, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    for _ in range(instruction.gain_points):
        scoring.gain_point(context.game, player, "score.by-effect")
    return True


@execute.register
async def _win(instruction: word.Win, context: Context) -> bool:
    scoring.win(context.game, resolution.player(context, instruction.win), "win.by-effect")


@execute.register
async def _take_turn(instruction: word.TakeTurn, context: Context) -> bool:
    player = resolution.player(context, instruction.take_turn)
    context.game.additional_turns.append(player)
    text = f"{player} will take a turn after this one."
    context.game.log(E.EFFECT_CREATED, "turn.additional", text, player=player)
    return True


@execute.register
async def _name_a(instruction: word.NameA, context: Context) -> bool:
    """The cards outside the scenario make one option, since naming them does nothing."""
    game = context.game
    copies: dict[str, list[GameObject]] = {}
    for piece in game.pieces:
        if not piece.card.is_token and instruction.name_a in (piece.card.type, Kind.CARD):
            copies.setdefault(piece.card.name, []).append(piece.object)
    options = [
        naming.word_option(name, objects[0].piece.handle, *naming.all_keys(game, objects))
        for name, objects in copies.items()
    ]
    options.append(naming.word_option("", "another name"))
    question = f"Which {instruction.name_a} does {context.controller} name?"
    (context.source.named,) = await naming.choose(context, options, question, "action.name")
    return True
