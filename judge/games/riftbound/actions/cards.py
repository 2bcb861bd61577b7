"""Game actions that take cards from one zone to another."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import Choose, Option, Order, Reply
from judge.games.riftbound.actions import points, zones
from judge.games.riftbound.decisions import naming
from judge.games.riftbound.language.abilities.kinds import AsSeen
from judge.games.riftbound.language.abilities.one_offs import (
    BanishInsteadOfTrash,
    ChannelMore,
    LookBeforeRevealing,
)
from judge.games.riftbound.language.card import CardType
from judge.games.riftbound.language.terms import Zone
from judge.games.riftbound.model.events import E
from judge.games.riftbound.model.items import ChainItem
from judge.games.riftbound.model.objects import UNKNOWN_RUNE, GameObject, Player
from judge.games.riftbound.model.state import Game
from judge.games.riftbound.queries import abilities, referents
from judge.games.riftbound.resolving import resolution
from judge.names import fold

Objects = Sequence[GameObject]


async def draw(game: Game, player: Player, number: int, rule: str = "action.draw") -> Objects:
    return [draw_card(game, player, await _next_card(game, player), rule) for _ in range(number)]


def draw_card(
    game: Game, player: Player, card: GameObject, rule: str = "action.draw"
) -> GameObject:
    drawn = zones.put(game, card, Zone.HAND)
    what = "a card" if card.card.type is CardType.OTHER else card
    game.log(E.CARD_DRAWN, rule, f"{player} draws {what}.", drawn, player=player)
    return drawn


async def burn(game: Game, player: Player, number: int) -> Objects:
    burned = []
    for _ in range(number):
        card = zones.put(game, await _next_card(game, player), Zone.TRASH)
        game.log(E.CARD_BURNED, "action.burn", f"{player} burns {card}.", card, player=player)
        burned.append(card)
    return burned


async def _next_card(game: Game, player: Player) -> GameObject:
    """The top card of a Main Deck, after burning out as often as it takes to have one."""
    repeated = False
    while not (card := await zones.card_at(game, player, 0)):
        await burn_out(game, player, repeated=repeated)
        repeated = True
    return card


async def burn_out(game: Game, player: Player, *, repeated: bool) -> None:
    game.log(E.BURNED_OUT, "burn-out.steps", f"{player} has no deck, and burns out.", player=player)
    await recycle(game, player, list(player.zones[Zone.TRASH]))
    opponent = await _opponent_to_gain(player)
    if repeated:
        points.gain_regardless(game, opponent, "burn-out.repeated")
        points.check_for_winner(game, "burn-out.repeated")
    else:
        points.gain(game, opponent, "burn-out.steps", by_burn_out=True)


async def _opponent_to_gain(player: Player) -> Player:
    if len(player.opponents) == 1:
        return player.opponents[0]
    chosen: tuple[Player] = await Choose(
        player=player.name,
        question="Which opponent gains the point?",
        rule="burn-out.steps",
        among=[
            Option(one, one.name, frozenset({fold(one.name)}), frozenset(one.team))
            for one in player.opponents
        ],
    )
    return chosen[0]


def left_for_trash(game: Game, cards: Objects) -> Objects:
    """Banish those of some cards that an effect keeps from the trash, and return the others."""
    for effect in abilities.active(game, BanishInsteadOfTrash):
        context, scope = effect.context, effect.text.banish_instead_of_trash
        for card in [one for one in cards if one.present and referents.covers(context, scope, one)]:
            text = f"{context.source} keeps {card} from the trash."
            game.log(E.REPLACEMENT_APPLIED, "replacement.apply", text, card)
            banish(game, [card], context.controller)
    return [card for card in cards if card.present]


def discard(game: Game, player: Player, cards: Objects) -> Objects:
    discarded = zones.put_all(game, left_for_trash(game, cards), Zone.TRASH)
    for card in discarded:
        text = f"{player} discards {card}."
        game.log(E.CARD_DISCARDED, "action.discard", text, card, player=player)
    return discarded


def banish(game: Game, objects: Objects, player: Player, rule: str = "action.banish") -> Objects:
    banished = zones.put_all(game, objects, Zone.BANISHMENT)
    for card in banished:
        game.log(E.CARD_BANISHED, rule, f"{card} is banished{_fate(card)}.", card, player=player)
    return banished


def return_to_hand(game: Game, objects: Objects) -> Objects:
    returned = zones.put_all(game, objects, Zone.HAND)
    for was, card in zip(objects, returned, strict=True):
        location = was.location if was.zone is Zone.BOARD else None
        text = f"{card} goes to {card.owner}'s hand{_fate(card)}."
        game.log(E.CARD_RETURNED, "zones.new-object", text, card, location=location)
    return returned


def _fate(obj: GameObject) -> str:
    return ", and as a token ceases to exist" if obj.zone is Zone.GONE else ""


async def recycle(game: Game, player: Player, objects: Objects) -> Objects:
    runes = [obj for obj in objects if obj.card.type is CardType.RUNE]
    if len(runes) > 1:
        runes = await Order(
            player=runes[0].owner.name,
            question="In which order do the runes go under the rune deck?",
            rule="recycle.rune-order",
            # The bottom of a Rune Deck that never runs out is never reached.
            presumed=Reply(tuple(runes)) if runes[0].owner.endless_runes else None,
            among=naming.object_options(game, runes),
        )
    recycled = [recycle_rune(game, rune) for rune in runes]
    cards = zones.put_all(game, [obj for obj in objects if obj not in runes], Zone.DECK)
    for owner in game.players:
        theirs = [card for card in cards if card.owner is owner]
        zones.shuffle(game, [card for card in theirs if card.zone is Zone.DECK])
        rule = "recycle.random-order" if len(theirs) > 1 else "action.recycle"
        for card in theirs:
            text = f"{card} is recycled under {owner}'s deck{_fate(card)}."
            game.log(E.CARD_RECYCLED, rule, text, card, player=player)
    return [*recycled, *cards]


def recycle_rune(game: Game, rune: GameObject, rule: str = "action.recycle") -> GameObject:
    recycled = zones.put(game, rune, Zone.RUNE_DECK)
    game.log(E.RUNE_RECYCLED, rule, f"{rune} is recycled.", recycled, player=rune.controller)
    return recycled


def channel(game: Game, player: Player, number: int, rule: str, *, exhausted: bool = False) -> int:
    """How many of the runes asked for were channeled. Any that an effect adds do not count."""
    channeled = _channel(game, player, number, rule, exhausted=exhausted)
    for more in abilities.active(game, ChannelMore) if channeled else ():
        if more.context.you is player:
            _channel(game, player, more.text.channel_more, "replacement.apply", exhausted=True)
    return channeled


def _channel(game: Game, player: Player, number: int, rule: str, *, exhausted: bool) -> int:
    deck = player.zones[Zone.RUNE_DECK]
    number = number if player.endless_runes else min(number, len(deck))
    for _ in range(number):
        if player.endless_runes:
            piece = naming.new_piece(game, UNKNOWN_RUNE, player)
            rune = zones.create(game, piece, Zone.BOARD, player, player.base)
        else:
            rune = zones.put(game, deck[0], Zone.BOARD, player, player.base)
        rune.exhausted = exhausted
        what = "a rune" if player.endless_runes else rune
        text = f"{player} channels {what}{' exhausted' if exhausted else ''}."
        game.log(E.RUNE_CHANNELED, rule, text, rune, player=player)
    return number


async def before_revealing(
    game: Game, player: Player, deck: Zone = Zone.DECK, *, owner: Player | None = None
) -> None:
    """Apply the effects that let a player look at, and recycle, the top card of a deck first."""
    owner = owner or player
    for effect in abilities.active(game, LookBeforeRevealing):
        if player not in referents.players(effect.context, effect.text.look_before_revealing):
            continue
        top = await zones.top(game, owner, 1) if deck is Zone.DECK else owner.zones[deck][:1]
        await see(game, player, top, revealed=False)
        for card in (card for card in top if card.present):
            question = f"Does {player} recycle {card}?"
            if await naming.may(effect.context, question, "replacement.apply"):
                await recycle(game, player, [card])


async def see(game: Game, player: Player, cards: Objects, *, revealed: bool) -> None:
    """Look at or reveal cards, which stay where they are."""
    for card in cards:
        if revealed:
            game.log(E.CARD_REVEALED, "action.reveal", f"{player} reveals {card}.", card)
        else:
            game.log(E.CARD_LOOKED_AT, "action.look", f"{player} looks at {card}.", card)
    for card in cards:
        for ability in list(abilities.written_on(game, card, AsSeen)):
            text = ability.text
            applies = card.zone is Zone.DECK and (text.by_anyone or card.owner is player)
            if applies and not (text.only_looked_at if revealed else text.only_revealed):
                await resolution.follow(ability.context.but(), ability.text.as_seen)


async def clear_from_chain(game: Game, item: ChainItem, *, to_hand: bool = False) -> None:
    """Take an item off the chain, unless it is a spell that has already sent itself elsewhere."""
    card = item.source
    if not item.is_spell:
        game.chain.items.remove(item)
    elif not card.present:
        return
    elif item.terms.flow:
        banish(game, [card], item.controller, "keyword.flow")
    elif item.terms.then_banish:
        banish(game, [card], item.controller)
    elif item.terms.then_recycle:
        await recycle(game, item.controller, [card])
    elif to_hand:
        return_to_hand(game, [card])
    elif left_for_trash(game, [card]):
        zones.put(game, card, Zone.TRASH)
