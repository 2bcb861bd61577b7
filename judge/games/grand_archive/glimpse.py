"""Glimpsing at the top of a deck, and starcalling a card from there."""

from __future__ import annotations

from collections.abc import Sequence

from judge.games.decisions import CannotTell, Choose, May, Order
from judge.games.grand_archive import objects, playing
from judge.games.grand_archive.cards import BLANK
from judge.games.grand_archive.conditions import If
from judge.games.grand_archive.instructions import On
from judge.games.grand_archive.keywords import Word
from judge.games.grand_archive.state import Game, Piece, Player, Zone

RULE = "effect.instructions"


async def glimpse(game: Game, player: Player, number: int) -> None:
    """Among blank cards it changes nothing."""
    if all(one.card is BLANK for one in game.cards(Zone.DECK, player)):
        return
    seen = objects.top_of_deck(game, player, number)
    if any(one.has(Word.AETHERCALLING) for one in seen):
        raise CannotTell("Aethercalling is outside the engine's scope.")
    under: Sequence[Piece]
    if called := await _starcall(game, player, seen):
        under = [one for one in seen if one is not called]
    else:
        under = await Choose(
            player=player.name,
            question="Which cards go to the bottom of the deck?",
            rule=RULE,
            among=[one.option for one in seen],
            least=0,
            most=len(seen),
        )
    kept = await _ordered(player, [one for one in seen if one not in (called, *under)])
    places = sorted(map(game.pieces.index, kept))
    for place, card in zip(places, kept, strict=True):
        game.pieces[place] = card
    for card in await _ordered(player, under):
        objects.put_under_deck(game, card, RULE)


async def _ordered(player: Player, cards: Sequence[Piece]) -> Sequence[Piece]:
    if len(cards) < 2:
        return cards
    question, among = "In what order do these lie, from the top?", [one.option for one in cards]
    order: Sequence[Piece] = await Order(
        player=player.name, question=question, rule=RULE, among=among
    )
    return order


async def _starcall(game: Game, player: Player, seen: Sequence[Piece]) -> Piece | None:
    for card in (one for one in seen if one.has(Word.STARCALLING)):
        if card.card.also_costs or not card.card.effects:
            raise CannotTell("Starcalling is played only for an action with no further cost.")
        card.marks = frozenset([If.STARCALLED])
        question, rule = f"Is {card} starcalled?", "starcalling.activates"
        offer = May(player=player.name, question=question, rule=rule, source=card.option)
        if not playing.why_not_starcall(game, player, card) and await offer:
            await playing.activate(game, player, playing.Play(card))
            objects.notice(game, On.PLAY, card)
            return card
        card.marks = frozenset()
    return None
