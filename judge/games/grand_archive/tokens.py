"""Tokens and copies."""

from __future__ import annotations

from dataclasses import replace

from judge.games.decisions import CannotTell
from judge.games.grand_archive import objects
from judge.games.grand_archive.ability_text import Effect
from judge.games.grand_archive.cards import Card, CardType
from judge.games.grand_archive.events import E
from judge.games.grand_archive.state import Game, Item, Piece, Player, Zone

MAX_TOKENS = 20


def summon(game: Game, item: Item, effect: Effect) -> None:
    """With a life, the number is one token's power. Otherwise it says how many there are."""
    card, count = item.source.piece.card.summons, effect.amount or 0
    if effect.life is not None:
        card, count = Card(type=CardType.ALLY, power=effect.amount, life=effect.life), 1
    if not card:
        raise CannotTell(f"{item} does not say what it summons.")
    item.chosen = tuple(_new(game, card, item.controller, Zone.GONE) for _ in range(count))
    for token in item.chosen:
        objects.enter(game, token)


def copy(game: Game, player: Player, piece: Piece) -> Piece:
    """Of an object, an intent or a card's activation."""
    is_intent = piece.zone is Zone.INTENT
    is_there = piece.zone in (Zone.FIELD, Zone.INTENT, Zone.STACK)
    if not is_there or piece.is_a(CardType.CHAMPION) or piece.card.link:
        raise CannotTell(f"A copy of {piece} there is outside the engine's scope.")
    token = _new(game, piece.card, player, piece.zone)
    game.log(E.EFFECT_APPLIED, "copy.same-zone", f"{token} is a copy of {piece}.")
    if piece.on_field:
        token.zone = Zone.GONE
        objects.enter(game, token)
    elif is_intent and game.combat:
        game.combat.loaded += (token,)
    else:
        token.marks, token.empower = piece.marks, piece.empower
        its = [one for one in game.stack if one.source == piece.ref and not one.ability]
        game.stack += [replace(one, source=token.ref, controller=player) for one in its]
    return token


def _new(game: Game, card: Card, player: Player, zone: Zone) -> Piece:
    if (number := 1 + sum(piece.is_token for piece in game.pieces)) > MAX_TOKENS:
        raise CannotTell(f"The engine summons at most {MAX_TOKENS} tokens.")
    token = Piece(f"token {number}", card, player, zone, is_token=True)
    game.pieces.append(token)
    game.bearers.append(token)
    return token
