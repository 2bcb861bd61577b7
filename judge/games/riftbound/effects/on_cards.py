"""Instructions that look at cards, or take them from one zone to another."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import Order
from judge.games.riftbound.actions import cards, zones
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import Replaceable
from judge.games.riftbound.language.instructions import on_cards as word
from judge.games.riftbound.language.selectors import Pick, Selector
from judge.games.riftbound.language.terms import Kind, Side, Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import Context
from judge.games.riftbound.model.objects import GameObject, Player
from judge.games.riftbound.queries import criteria
from judge.games.riftbound.replacement import applying
from judge.games.riftbound.resolving import resolution
from judge.games.riftbound.resolving.dispatch import executes


async def _leaving(context: Context, selector: Selector) -> list[GameObject]:
    """The objects that an instruction sends to another zone, which it may then look back at."""
    objects = resolution.followed(context, await resolution.select(context, selector))
    context.noted += tuple(objects)
    return objects


@executes(word.Draw)
async def _draw(instruction: word.Draw, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    if isinstance(instruction.draw, Selector):
        chosen = [one for one in await _leaving(context, instruction.draw) if one.zone is Zone.DECK]
        return bool([cards.draw_card(context.game, player, card) for card in chosen])
    return bool(
        await cards.draw(context.game, player, await resolution.amount(context, instruction.draw))
    )


@executes(word.Discard)
async def _discard(instruction: word.Discard, context: Context) -> bool:
    player, number = resolution.player(context, instruction.player), instruction.discard
    if not isinstance(number, int):
        context.it = tuple(cards.discard(context.game, player, await _leaving(context, number)))
        return bool(context.it)
    hand = Pick(pick=(Kind.CARD,), side=Side.YOURS, in_=Zone.HAND, count=number)
    chosen = await resolution.select(context.of(player), hand)
    context.it = tuple(cards.discard(context.game, player, chosen))
    if len(chosen) < number:
        text = f"{player} has no more cards to discard."
        context.game.log(E.INSTRUCTION_NEGATED, "discard.as-many-as-possible", text)
    return len(chosen) == number


@executes(word.Burn)
async def _burn(instruction: word.Burn, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    context.it = tuple(await cards.burn(context.game, player, instruction.burn))
    return bool(context.it)


@executes(word.ReturnToHand)
async def _return_to_hand(instruction: word.ReturnToHand, context: Context) -> bool:
    objects = await _leaving(context, instruction.return_to_hand)
    spared = await applying.spared_from(context, Replaceable.RETURN_TO_HAND, objects)
    return bool(cards.return_to_hand(context.game, [obj for obj in objects if obj not in spared]))


@executes(word.PutInTrash)
async def _put_in_trash(instruction: word.PutInTrash, context: Context) -> bool:
    game = context.game
    trashed = zones.put_all(game, await _leaving(context, instruction.put_in_trash), Zone.TRASH)
    for card in trashed:
        game.log(E.CARD_TRASHED, "zones.new-object", f"{card} is put into the trash.", card)
    return bool(trashed)


@executes(word.Banish)
async def _banish(instruction: word.Banish, context: Context) -> bool:
    objects = await _leaving(context, instruction.banish)
    context.it = tuple(cards.banish(context.game, objects, context.controller))
    context.banished += context.it
    context.printed_on.banished_with += context.it
    return bool(context.it)


@executes(word.BanishTop)
async def _banish_top(instruction: word.BanishTop, context: Context) -> bool:
    top = await zones.top(context.game, context.controller, instruction.banish_top)
    context.it = tuple(cards.banish(context.game, top, context.controller))
    context.banished += context.it
    return bool(context.it)


@executes(word.Recycle)
async def _recycle(instruction: word.Recycle, context: Context) -> bool:
    objects = await _leaving(context, instruction.recycle)
    return bool(await cards.recycle(context.game, context.controller, objects))


@executes(word.TopOrBottom)
async def _top_or_bottom(instruction: word.TopOrBottom, context: Context) -> bool:
    game, objects = context.game, await _leaving(context, instruction.top_or_bottom)
    options = [naming.word_option(end, end) for end in ("top", "bottom")]
    for obj in objects:
        (card,) = zones.put_all(game, [obj], Zone.DECK)
        text = f"{card} is a token, and ceases to exist."
        if card.zone is Zone.DECK:
            owner, question = context.of(card.owner), f"Which end of the deck does {card} go to?"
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


@executes(word.Look)
async def _look(instruction: word.Look, context: Context) -> bool:
    player = context.controller
    top = await zones.top(context.game, player, instruction.look)
    return await _see(context, player, top, revealed=False)


@executes(word.Reveal)
async def _reveal(instruction: word.Reveal, context: Context) -> bool:
    player = resolution.player(context, instruction.player)
    if not isinstance(instruction.reveal, int):
        chosen = context.revealed = await resolution.select(context, instruction.reveal)
        if any(card.zone is Zone.DECK for card in chosen):
            await cards.before_revealing(context.game, player)
        await cards.see(context.game, player, [one for one in chosen if one.present], revealed=True)
        return bool(chosen)
    owner = resolution.player(context, instruction.deck_of or instruction.player)
    await cards.before_revealing(context.game, player, owner=owner)
    top = await zones.top(context.game, owner, instruction.reveal)
    return await _see(context, player, top, revealed=True)


@executes(word.RevealHand)
async def _reveal_hand(instruction: word.RevealHand, context: Context) -> bool:
    player = resolution.player(context, instruction.reveal_hand)
    return await _see(context, player, list(player.zones[Zone.HAND]), revealed=True)


@executes(word.RevealUntil)
async def _reveal_until(instruction: word.RevealUntil, context: Context) -> bool:
    await cards.before_revealing(context.game, context.controller)
    seen: list[GameObject] = []
    context.it = ()
    while not context.it and (
        card := await zones.card_at(context.game, context.controller, len(seen))
    ):
        seen.append(card)
        context.it = (card,) if criteria.matches(context, instruction.reveal_until, card) else ()
    await _see(context, context.controller, seen, revealed=True)
    return bool(context.it)


@executes(word.Predict)
async def _predict(instruction: word.Predict, context: Context) -> bool:
    game, player = context.game, resolution.player(context, instruction.predict)
    top = await zones.top(game, player, await resolution.amount(context, instruction.count))
    await cards.see(game, player, top, revealed=False)
    context, there = context.of(player), [card for card in top if card.present]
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


@executes(word.NameA)
async def _name_a(instruction: word.NameA, context: Context) -> bool:
    """The cards outside the scenario make one option, since naming them does nothing."""
    game = context.game
    copies: dict[str, list[GameObject]] = {}
    game.in_zone(Zone.DECK)  # which deals any blank deck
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
